import { onHit, power, refereed } from '../../../rules/model/effects/build';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import type { Power } from '../../../rules/model/schemas/power';
import { ARMOR, axe, quarrels, SWORDS, WEAPONS } from '../../common/magic-items/arms';
import {
  armor,
  ARMOR_CURSE,
  ARMOR_KINDS,
  bane,
  maker,
  sword,
  weapon,
  type ArmorKind,
} from '../../common/magic-items/build';
import { WISH } from './rings';

const GLOW: Power = {
  ...refereed('Light', 'At a word it lights 30 feet around.'),
  traits: [{ kind: 'light', feet: 30 }],
};

// ruling: sword-commands
const FLAMES: readonly Power[] = [
  power('Flames', 'At a word it burns like a torch, and its wounds count as fire.', {
    kind: 'imbued',
    natures: ['FIRE'],
  }),
  GLOW,
  bane(1, 2, 'trolls', { monsterIds: ['troll'] }),
  bane(1, 2, 'pegasi, hippogriffs, rocs and their feathered kin', { any: ['BIRD'] }),
  bane(1, 3, 'plant creatures and the undead', { any: ['PLANT', 'UNDEAD'] }),
];

const DRAIN: Power = {
  ...power(
    'Energy drain',
    'A hit can also take a level or Hit Die. After 1d4+4 of these it is an ordinary sword +1.',
    onHit({ kind: 'drain', levels: 1, toBottom: true }),
  ),
  charged: true,
};

const OWN_SWORDS: readonly MagicItem[] = [
  sword(-2, undefined, [], { aliases: ['Cursed Sword -2'] }),
  sword(1, '+3 vs Enchanted Creatures', [
    bane(1, 3, 'creatures made, animated or summoned by magic', { any: ['ENCHANTED'] }),
  ]),
  sword(1, '+3 vs Regenerating Creatures', [bane(1, 3, 'creatures that regenerate', { any: ['REGENERATING'] })]),
  sword(1, 'Energy Drain', [DRAIN], { charges: '1d4+4' }),
  sword(1, 'Flaming', FLAMES, { aliases: ['Flaming Sword'] }),
  sword(1, 'Light', [GLOW]),
  sword(1, 'Locate Object', [
    {
      name: 'Locate Object',
      description: 'Once a day it finds an object within 120 feet, as the spell does.',
      casts: { spellId: 'locate-object', level: 6 },
      limit: { times: 1, per: '1 day' },
      referee: 'OTHER',
    },
  ]),
  sword(1, 'Wishes', [{ ...WISH, name: 'Wish', description: 'It grants 1d4 spoken wishes.' }], { charges: '1d4' }),
  sword(2, 'Charm Person', [
    {
      name: 'Charm Person',
      description: 'Three times a week its wielder can cast charm person with it.',
      casts: { spellId: 'charm-person', level: 1 },
      limit: { times: 3, per: '1 week' },
    },
  ]),
  sword(3),
];

const OWN_WEAPONS: readonly MagicItem[] = [
  weapon('Arrows', 'arrow', 2),
  axe(2),
  // ruling: magic-weapon-kinds
  weapon('Bow', 'long-bow', 1, undefined, [], {
    found: {
      forms: [
        { upTo: 1, baseId: 'short-bow' },
        { upTo: 2, baseId: 'long-bow' },
      ],
    },
  }),
  quarrels(2),
  weapon('Dagger', 'dagger', 2, '+3 vs Orcs, Goblins and Kobolds', [
    bane(2, 3, 'orcs, goblins and kobolds', { any: ['GOBLINOID'] }),
  ]),
  ...[2, 3].map((plus) => weapon('Mace', 'mace', plus)),
  ...[1, 2, 3].map((plus) => weapon('Spear', 'spear', plus)),
  weapon('War Hammer', 'war-hammer', 2),
  weapon('War Hammer', 'war-hammer', 3, 'Dwarven Thrower', [
    refereed('Returning throw', 'A dwarf can throw it 60 feet, and it flies back to the hand.', 'FIGHT'),
  ]),
];

const { leather, chain, plate, shield } = ARMOR_KINDS;
const UNARMORED = 9;

function useless({ name, baseId }: ArmorKind, powers: readonly Power[], plus?: number): MagicItem {
  return maker('ARMOR', { baseId, plus, cursed: true })(
    `Cursed ${name}, AC ${UNARMORED}`,
    `It leaves its wearer at Armor Class ${UNARMORED}, before Dexterity. ${ARMOR_CURSE.description}`,
    [...powers, ARMOR_CURSE],
  );
}

const OWN_ARMOR: readonly MagicItem[] = [
  armor(chain, 2),
  armor(plate, 2),
  ...[leather, chain, plate, shield].flatMap((kind) => [armor(kind, 3), armor(kind, -2)]),
  ...[leather, chain, plate].map((kind) => armor(kind, -1)),
  // Each penalty undoes exactly what the suit would give.
  useless(leather, [], -2),
  useless(chain, [], -4),
  useless(plate, [], -6),
  useless(shield, [
    power('No defense', 'No armor counts while it is carried.', { kind: 'armorClass', value: UNARMORED, fixed: true }),
  ]),
];

export const ARMS: readonly MagicItem[] = [
  ...SWORDS,
  ...OWN_SWORDS,
  ...WEAPONS,
  ...OWN_WEAPONS,
  ...ARMOR,
  ...OWN_ARMOR,
];
