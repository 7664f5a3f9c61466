import type { MagicColumn } from '../../../rules/model/edition/treasure';
import type { ItemRow } from '../../../rules/model/schemas/treasure';
import { bundle, row } from '../../../rules/treasure/entries';
import { armor, ARMOR_AC_9 } from './armor-kinds';

const ARMOR: readonly ItemRow[] = [
  row(1, armor(1)),
  row(2, armor(1), 'shield-plus-1'),
  row(3, ARMOR_AC_9),
  row(4, 'shield-plus-1'),
];

const MISCELLANY: readonly ItemRow[] = [
  row(1, 'bag-of-devouring'),
  row(2, 'bag-of-holding'),
  row(3, 'broom-of-flying'),
  row(4, 'crystal-ball'),
  row(5, 'elven-cloak-and-boots'),
  row(6, 'gauntlets-of-ogre-power'),
  row(7, 'helm-of-alignment-changing'),
  row(8, 'helm-of-telepathy'),
  row(9, 'medallion-of-esp'),
  row(10, 'rope-of-climbing'),
];

const POTIONS: readonly ItemRow[] = [
  row(1, 'potion-of-diminution'),
  row(2, 'potion-of-esp'),
  row(3, 'potion-of-gaseous-form'),
  row(4, 'potion-of-growth'),
  row(5, 'potion-of-healing'),
  row(6, 'potion-of-invisibility'),
  row(7, 'potion-of-levitation'),
  row(8, 'potion-of-poison'),
];

const RINGS: readonly ItemRow[] = [
  row(1, 'ring-of-animal-control'),
  row(2, 'ring-of-fire-resistance'),
  row(3, 'ring-of-invisibility'),
  row(4, 'ring-of-protection-plus-1'),
  row(5, 'ring-of-water-walking'),
  row(6, 'ring-of-weakness'),
];

const WANDS: readonly ItemRow[] = [
  row(1, 'rod-of-cancellation'),
  row(2, 'staff-of-healing'),
  row(3, 'snake-staff'),
  row(4, 'wand-of-enemy-detection'),
  row(5, 'wand-of-magic-detection'),
  row(6, 'wand-of-paralyzation'),
];

const SCROLLS: readonly ItemRow[] = [
  row(1, 'scroll-of-1-spell'),
  row(2, 'scroll-of-2-spells'),
  row(3, 'scroll-of-3-spells'),
  row(4, 'cursed-scroll'),
  row(5, 'scroll-of-protection-from-lycanthropes'),
  row(6, 'scroll-of-protection-from-undead'),
  row(7, 'treasure-map-to-a-magic-item'),
  row(8, 'treasure-map-to-a-small-hoard'),
];

const SWORDS: readonly ItemRow[] = [
  row(1, 'sword-minus-1'),
  row(2, 'sword-plus-1'),
  row(3, 'sword-plus-1-plus-2-vs-lycanthropes'),
  row(4, 'sword-plus-1-plus-2-vs-spell-users'),
  row(5, 'sword-plus-1-plus-3-vs-dragons'),
  row(6, 'sword-plus-1-plus-3-vs-undead'),
  row(7, 'sword-plus-1-light'),
  row(8, 'sword-plus-2'),
];

const WEAPONS: readonly ItemRow[] = [
  bundle(1, 'arrows-plus-1', '10'),
  row(2, 'axe-plus-1'),
  row(3, 'dagger-plus-1'),
  row(4, 'mace-plus-1'),
];

export const BASIC_COLUMN: MagicColumn = {
  upTo: 3,
  name: 'Basic',
  subtables: [
    { upTo: 10, name: 'Armor', rows: ARMOR },
    { upTo: 15, name: 'Miscellany', rows: MISCELLANY },
    { upTo: 40, name: 'Potions', rows: POTIONS },
    { upTo: 45, name: 'Rings', rows: RINGS },
    { upTo: 50, name: 'Wands, Staves and Rods', rows: WANDS },
    { upTo: 70, name: 'Scrolls', rows: SCROLLS },
    { upTo: 90, name: 'Swords', rows: SWORDS },
    { upTo: 100, name: 'Weapons', rows: WEAPONS },
  ],
  spellLevels: [
    { upTo: 3, level: 1 },
    { upTo: 5, level: 2 },
    { upTo: 6, level: 3 },
  ],
};
