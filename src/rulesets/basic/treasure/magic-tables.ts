import type { MagicColumn } from '../../../rules/model/edition/treasure';
import type { ItemRow } from '../../../rules/model/schemas/treasure';
import { bundle, row } from '../../../rules/treasure/entries';

const SWORDS: readonly ItemRow[] = [
  row(8, 'sword-plus-1'),
  row(10, 'sword-plus-1-plus-2-vs-lycanthropes'),
  row(11, 'sword-plus-1-plus-2-vs-spell-users'),
  row(13, 'sword-plus-1-plus-3-vs-undead'),
  row(15, 'sword-plus-1-plus-3-vs-dragons'),
  row(16, 'sword-plus-1-light'),
  row(17, 'sword-plus-1-cure-light-wounds'),
  row(18, 'sword-plus-1-locate-object'),
  row(19, 'sword-plus-2'),
  row(20, 'sword-plus-2-charm-person'),
];

const WEAPONS: readonly ItemRow[] = [
  bundle(4, 'arrows-plus-1', '10'),
  row(6, 'axe-plus-1'),
  row(9, 'dagger-plus-1'),
  row(10, 'dagger-plus-2'),
  row(13, 'mace-plus-1'),
  bundle(16, 'quarrels-plus-1', '10'),
  row(17, 'sling-plus-1'),
  row(20, 'war-hammer-plus-1'),
];

const ARMOR: readonly ItemRow[] = [
  row(2, 'leather-armor-plus-2'),
  row(4, 'leather-armor-plus-1'),
  row(9, 'chain-mail-plus-1'),
  row(11, 'plate-mail-plus-1'),
  row(17, 'shield-plus-1'),
  row(19, 'shield-plus-2'),
  row(20, 'chain-mail-plus-1', 'shield-plus-1'),
];

const POTIONS: readonly ItemRow[] = [
  row(4, 'potion-of-diminution'),
  row(6, 'potion-of-esp'),
  row(8, 'potion-of-gaseous-form'),
  row(10, 'potion-of-giant-strength'),
  row(12, 'potion-of-growth'),
  row(16, 'potion-of-healing'),
  row(17, 'potion-of-invisibility'),
  row(19, 'potion-of-levitation'),
  row(20, 'potion-of-poison'),
];

// ruling: scroll-spell-count
const SCROLLS: readonly ItemRow[] = [
  row(4, 'scroll-of-1-spell'),
  row(7, 'scroll-of-2-spells'),
  row(8, 'scroll-of-3-spells'),
  row(10, 'cursed-scroll'),
  row(13, 'scroll-of-protection-from-lycanthropes'),
  row(16, 'scroll-of-protection-from-magic'),
  row(18, 'scroll-of-protection-from-undead'),
  row(19, 'treasure-map-to-a-small-hoard'),
  row(20, 'treasure-map-to-a-magic-item'),
];

const RINGS: readonly ItemRow[] = [
  row(1, 'cursed-ring'),
  row(3, 'ring-of-animal-control'),
  row(8, 'ring-of-fire-resistance'),
  row(10, 'ring-of-invisibility'),
  row(14, 'ring-of-protection-plus-1'),
  row(16, 'ring-of-telekinesis'),
  row(18, 'ring-of-water-walking'),
  row(20, 'ring-of-weakness'),
];

const WANDS: readonly ItemRow[] = [
  row(6, 'wand-of-enemy-detection'),
  row(10, 'wand-of-magic-detection'),
  row(12, 'wand-of-paralyzation'),
  row(13, 'wand-of-secret-door-detection'),
  row(14, 'wand-of-trap-detection'),
  row(16, 'staff-of-healing'),
  row(17, 'staff-of-striking'),
  row(18, 'snake-staff'),
  row(20, 'rod-of-cancellation'),
];

const MISCELLANY: readonly ItemRow[] = [
  row(2, 'bag-of-devouring'),
  row(4, 'bag-of-holding'),
  row(5, 'boots-of-levitation'),
  row(6, 'crystal-ball'),
  row(8, 'elven-cloak'),
  row(10, 'elven-boots'),
  row(11, 'gauntlets-of-ogre-power'),
  row(13, 'helm-of-alignment-changing'),
  row(16, 'helm-of-telepathy'),
  row(18, 'medallion-of-esp'),
  row(20, 'rope-of-climbing'),
];

export const MAGIC_TABLES: MagicColumn = {
  upTo: Infinity,
  subtables: [
    { upTo: 20, name: 'Swords', rows: SWORDS },
    { upTo: 30, name: 'Weapons', rows: WEAPONS },
    { upTo: 40, name: 'Armor', rows: ARMOR },
    { upTo: 65, name: 'Potions', rows: POTIONS },
    { upTo: 85, name: 'Scrolls', rows: SCROLLS },
    { upTo: 90, name: 'Rings', rows: RINGS },
    { upTo: 95, name: 'Wands, Staves and Rods', rows: WANDS },
    { upTo: 100, name: 'Miscellany', rows: MISCELLANY },
  ],
  // ruling: scroll-table-headers
  spellLevels: [
    { upTo: 3, level: 1 },
    { upTo: 5, level: 2 },
    { upTo: 6, level: 3 },
  ],
};
