import type { Ruling } from '../../../rules/model/ruling';
import { COMMON_TREASURE_RULINGS, treasureRuling as ruling } from '../../common/treasure-rulings';

export const TREASURE_RULINGS: readonly Ruling[] = [
  ruling(
    'treasure-l-to-o',
    'OTHER_EDITION',
    'In our copy the treasure table breaks off in row L, and rows M to O are lost.',
    'Those four rows come from the one-volume rules of the same year, without their column for special treasure.',
  ),
  ruling(
    'treasure-u-v-gems',
    'OTHER_EDITION',
    'Types U and V list jewelry and no gems, unlike every related table.',
    'Each may hold 1d2 gems: 5% of the time for U and 10% for V.',
  ),
  ruling(
    'treasure-g-h-dice',
    'TEXT',
    'Types G and H roll ten dice where related books roll one and multiply by ten.',
    'The ten dice stay. The mean is the same either way.',
  ),
  ruling(
    'gem-percentages',
    'OTHER_EDITION',
    'The gem table is rolled on percentile dice, but that column is lost.',
    'The 1981 odds are used: 20% for 10 gp, 25% for 50, 30% for 100, 20% for 500 and 5% for 1,000.',
  ),
  ruling(
    'gem-example',
    'TEXT',
    'The example of splitting gems turns 500 gp into 50 onyx, which are worth 50 gp each.',
    'It makes 10.',
  ),
  ruling(
    'treasure-averages',
    'TEXT',
    'The printed averages do not all follow from the table. Those of C, I and K are far off.',
    'They are shown as listedValue and used for nothing. expectedValue is worked out from the dice.',
  ),
  ruling(
    'unguarded-treasure',
    'OTHER_EDITION',
    'Stocking a dungeon calls for a table of random treasures that the book does not print.',
    'The table by dungeon level comes from the one-volume rules of the same year. It also serves a room whose monster has no lair treasure.',
  ),
  ruling(
    'carried-treasure',
    'TEXT',
    'Carried treasure is supposed to be in brackets, but types P to V often are not.',
    'P to V are carried however they are printed. P to T are rolled for each creature, and U and V once for the group.',
  ),
  ruling(
    'doppleganger-treasure',
    'TEXT',
    'The doppleganger’s entry puts its brackets last.',
    'It carries Q, R and S, and its lair holds E.',
  ),
  ruling(
    'ogre-treasure',
    'JUDGMENT',
    'The ogre’s figures give it multiples of type S, and its description a sack of 1d6 × 100 gp.',
    'The figures win. Each ogre carries 2d4 × 10 gp, and a lair holds type C and one roll of 2d4 × 100 gp.',
  ),
  ruling(
    'ooze-treasure',
    'JUDGMENT',
    'Green slime has a lair type and no lair, and the black pudding has no type at all.',
    'Treasure found with a slime is type B. A pudding has none.',
  ),
  ruling(
    'sword-powers',
    'JUDGMENT',
    'Four swords cast spells, but only two are explained, and none has a level.',
    'Each casts its spell once a day, at level 5. Light and cure light wounds are the cleric’s spells.',
  ),
  ruling(
    'cursed-armor',
    'TEXT',
    'Cursed armor is mentioned, but no roll produces it.',
    'Only a referee places it. On a d20, a sword is cursed on 1 to 3 and another weapon on 1 or 2.',
  ),
  ruling(
    'scroll-table-headers',
    'TEXT',
    'The two small tables for scrolls have each other’s column headings.',
    'Their titles are right: the first gives a spell’s level and the second the number of spells.',
  ),
  ruling(
    'scroll-spell-count',
    'JUDGMENT',
    'Both the scroll subtable and a d6 say how many spells a scroll has.',
    'The subtable decides. The d6 is for a referee who places a scroll without rolling for it.',
  ),
  ruling(
    'scroll-cleric-level-3',
    'JUDGMENT',
    'A scroll’s spell may be of the third level, and clerics have only two.',
    'On a cleric’s scroll that roll gives a spell of the second level.',
  ),
  ruling(
    'protection-scroll-size',
    'TEXT',
    'Protection scrolls guard a circle 10 feet across, but the one against magic has a radius of 10 feet.',
    'Each keeps its printed size.',
  ),
  ruling(
    'staff-charges',
    'OTHER_EDITION',
    'Only wands are given charges, though a staff of striking spends them too.',
    'A wand has 1d10, a staff of striking 3d10 and a rod one. The other staves need none.',
  ),
  ruling(
    'staff-users',
    'TEXT',
    'Staves are for clerics alone, yet a magic-user summons elementals with one.',
    'The staves that are found as treasure are for clerics, wands are for magic-users and elves, and the rod is for anyone. The summoning staff is on no table.',
  ),
  ruling(
    'potion-versus-spell',
    'TEXT',
    'Some potions are said to copy a spell and then give other figures.',
    'The potion’s own figures hold. Every potion with a duration lasts 1d6+6 turns, invisibility too.',
  ),
  ...COMMON_TREASURE_RULINGS,
];
