import type { KitRules, SlotRules } from '../../rules/model/edition/characters';

export const KIT: KitRules = {
  heavyArmor: ['plate-mail', 'chain-mail'],
  keptForSupplies: 15,
  lightArmor: ['leather-armor'],
  supplies: [['torch'], ['tinder-box'], ['backpack'], ['waterskin'], ['shield'], ['iron-rations', 'standard-rations']],
  extras: ['large-sack', 'rope', 'oil', 'pole', 'iron-spike', 'hammer', 'mirror', 'lantern', 'oil', 'holy-water'],
  humble: ['dagger', 'torch', 'tinder-box', 'waterskin', 'large-sack'], // ruling: normal-humans
};

export const SLOTS: SlotRules = {
  speeds: [
    { upTo: 10, speed: 120 },
    { upTo: 13, speed: 90 },
    { upTo: 16, speed: 60 },
    { upTo: 20, speed: 30 },
  ],
  bulkPerSlot: 200,
  loosePerSlot: 100,
  smallUnder: 10,
  shotsPerSlot: 30,
};
