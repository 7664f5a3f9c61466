import type { Equipment } from '../../rules/model/schemas/equipment';
import { ammunition, armor, fired, gear, mule, shield, weapon } from '../common/goods';

export const EQUIPMENT: readonly Equipment[] = [
  // Cost, weight, damage.
  weapon('battle-axe', 7, 70, '1d8'),
  weapon('hand-axe', 4, 30, '1d6'),
  weapon('crossbow', 30, 50, '1d6', { missile: fired(60, 120, 180) }),
  weapon('long-bow', 40, 30, '1d6'),
  weapon('short-bow', 25, 20, '1d6'),
  weapon('dagger', 3, 10, '1d4'),
  weapon('silver-dagger', 30, 10, '1d4'),
  weapon('short-sword', 7, 30, '1d6'),
  weapon('sword', 10, 60, '1d8'),
  weapon('two-handed-sword', 15, 100, '1d10'),
  weapon('mace', 5, 30, '1d6'),
  weapon('club', 3, 50, '1d4'),
  weapon('pole-arm', 7, 150, '1d10'),
  weapon('sling', 2, 20, '1d4'), // ruling: sling-stones
  weapon('spear', 3, 30, '1d6'),
  weapon('staff', 2, 40, '1d6'),
  weapon('war-hammer', 5, 50, '1d6'),

  ammunition('quarrel', 10),
  ammunition('arrow', 5),
  ammunition('silver-arrow', 5),

  // Armor class, cost, weight.
  armor('leather-armor', 7, 20, 200),
  armor('chain-mail', 5, 40, 400),
  armor('plate-mail', 3, 60, 500),
  shield(10, 100),

  // Cost, weight.
  gear('backpack', 5, 20),
  gear('oil', 2, 10),
  gear('hammer', 2, 10),
  gear('holy-symbol', 25, 1),
  gear('holy-water', 25, 1),
  gear('iron-spike', 1, 60),
  gear('lantern', 10, 30),
  gear('mirror', 5, 5),
  mule(30, 3_000),
  gear('iron-rations', 15, 70),
  gear('standard-rations', 5, 200),
  gear('rope', 1, 50),
  gear('small-sack', 1, 1),
  gear('large-sack', 2, 5),
  gear('thieves-tools', 25, 10),
  gear('tinder-box', 3, 5),
  gear('torch', 1, 120),
  gear('waterskin', 1, 5),
  gear('wine', 1, 30),
  gear('wolfsbane', 10, 0),
  gear('pole', 1, 20),
];
