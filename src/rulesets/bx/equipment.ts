import type { Equipment } from '../../rules/model/schemas/equipment';
import { ammunition, armor, bulky, fired, gear, mule, packAnimal, shield, weapon } from '../common/goods';
import { RAMS, VESSELS } from './vessels';

const SLOW = { slow: true };

export const EQUIPMENT: readonly Equipment[] = [
  // Cost, weight, damage.
  weapon('battle-axe', 7, 50, '1d8', SLOW),
  weapon('hand-axe', 4, 30, '1d6'),
  weapon('crossbow', 30, 50, '1d6', { ...SLOW, missile: fired(80, 160, 240) }),
  weapon('long-bow', 40, 30, '1d6'),
  weapon('short-bow', 25, 30, '1d6'),
  weapon('dagger', 3, 10, '1d4'),
  weapon('silver-dagger', 30, 10, '1d4'),
  weapon('short-sword', 7, 30, '1d6'),
  weapon('sword', 10, 60, '1d8'),
  weapon('two-handed-sword', 15, 150, '1d10', SLOW),
  weapon('club', 3, 50, '1d4'),
  weapon('javelin', 1, 20, '1d4'),
  weapon('lance', 5, 120, '1d6'),
  weapon('mace', 5, 30, '1d6'),
  weapon('pole-arm', 7, 150, '1d10', { ...SLOW, braces: true }),
  { ...weapon('sling', 2, 20, '1d4', { ammunition: ['sling-stone'] }), comesWith: 'sling-stone' },
  weapon('spear', 3, 30, '1d6', { braces: true }),
  weapon('staff', 2, 40, '1d4', SLOW),
  weapon('war-hammer', 5, 30, '1d6'),

  ammunition('arrow', 5),
  ammunition('quarrel', 10),
  ammunition('silver-arrow', 5),
  ammunition('sling-stone', 1),

  // Armor class, cost, weight.
  armor('leather-armor', 7, 20, 200),
  armor('chain-mail', 5, 40, 400),
  armor('plate-mail', 3, 60, 500),
  armor('padded-armor', 8, 10, 120),
  armor('splinted-armor', 6, 30, 300),
  armor('banded-mail', 4, 50, 450),
  shield(10, 100),

  // Cost, weight. On a character, all of it together counts as one flat weight (ruling: gear-weight).
  gear('backpack', 5, 20),
  gear('crowbar', 10, 50),
  gear('oil', 2, 10),
  gear('garlic', 5, 10),
  gear('grappling-hook', 25, 100),
  gear('hammer', 2, 10),
  gear('holy-symbol', 25, 1),
  gear('holy-water', 25, 10),
  gear('iron-spike', 1, 10),
  gear('lantern', 10, 50),
  gear('mirror', 5, 10),
  gear('pole', 1, 30),
  gear('iron-rations', 15, 140),
  gear('standard-rations', 5, 140),
  gear('rope', 1, 50),
  gear('small-sack', 1, 10),
  gear('large-sack', 2, 20),
  gear('stakes-and-mallet', 3, 30),
  gear('thieves-tools', 25, 10),
  gear('tinder-box', 3, 30),
  { ...gear('torch', 1, 60), weapon: { damage: '1d4', size: 'SMALL', melee: true, blunt: true } },
  gear('waterskin', 1, 1),
  gear('wine', 1, 20),
  gear('wolfsbane', 10, 10),

  // Cost, feet per turn, the load that it carries at that speed.
  packAnimal(
    'camel',
    'Camel',
    100,
    150,
    3_000,
    'A mount and pack animal that keeps its speed in dry country, and goes two weeks without water.',
  ),
  packAnimal('draft-horse', 'Draft Horse', 40, 90, 4_500, 'A slow, strong horse for hauling and packs.'),
  packAnimal(
    'riding-horse',
    'Riding Horse',
    75,
    240,
    3_000,
    'The fastest mount for sale, with no stomach for a fight.',
  ),
  packAnimal('war-horse', 'War Horse', 250, 120, 4_000, 'A heavy horse trained for battle and the charge.'),
  mule(30, 2_000),
  {
    ...bulky('TACK', 'Horse Barding', 150, 'Armor that gives a horse armor class 5.'),
    aliases: ['barding'],
    weight: 600,
  },
  { ...bulky('TACK', 'Saddle and Bridle', 25, 'What a mount needs to be ridden.'), aliases: ['saddle', 'bridle'] },
  {
    ...bulky('TACK', 'Saddle Bags', 5, 'A pair of bags to sling across a mount. They hold 300 coins of weight.'),
    capacity: 300,
  },
  {
    ...bulky('VEHICLE', 'Cart', 100, 'A two-wheeled vehicle for roads and open ground.'),
    vehicle: { speed: 60, horses: 1, load: 4_000, doubleTeamLoad: 8_000, armorClass: 9, hullPoints: '1d4' },
  },
  {
    ...bulky('VEHICLE', 'Wagon', 200, 'A four-wheeled vehicle for heavy loads, drawn by a team.'),
    vehicle: { speed: 60, horses: 2, load: 15_000, doubleTeamLoad: 25_000, armorClass: 9, hullPoints: '2d4' },
  },

  ...VESSELS,

  {
    ...bulky('SIEGE', 'Light Catapult', 100, 'A stone-thrower small enough to mount on a deck.'),
    aliases: ['catapult'],
  },
  bulky('SIEGE', 'Catapult Shot', 5, 'One dressed stone for a catapult.'),
  {
    ...bulky('SIEGE', 'Pitch Shot', 25, 'One ball of burning pitch for a catapult.'),
    aliases: ['catapult shot, pitch'],
  },
  ...RAMS,
];
