import type { Ruling } from '../../rules/model/ruling';

export function treasureRuling(id: string, basis: Ruling['basis'], question: string, answer: string): Ruling {
  return { id, topic: 'TREASURE', question, answer, basis };
}

/** What both editions leave open about treasure. */
export const COMMON_TREASURE_RULINGS: readonly Ruling[] = [
  treasureRuling(
    'part-lair',
    'JUDGMENT',
    'How is a hoard cut down for a lair that is not full?',
    'The chances stay as they are. Every amount, of coins, gems, jewelry and magic items alike, is multiplied by the scale and rounded to the nearest whole piece.',
  ),
  treasureRuling(
    'magic-item-filters',
    'JUDGMENT',
    'Some treasure types allow only certain magic items, and give no way to roll them.',
    'Where only some kinds are allowed, as in type B, each of their subtables is equally likely. Where some are barred, as swords and other weapons are in type F, the main table is rolled again.',
  ),
  treasureRuling(
    'magic-weapon-kinds',
    'JUDGMENT',
    'No table says what size a magic sword is, or what kind of axe or bow is meant.',
    'A sword is short on a 1 on a d6, two-handed on a 6, and otherwise normal. An axe is a hand axe. A bow is short or long at even odds.',
  ),
  treasureRuling(
    'magic-item-weights',
    'JUDGMENT',
    'Rings and miscellaneous items have no listed weight.',
    'A ring or a small sack weighs 1 coin, and most other things 10, as jewelry does. Bulkier ones are estimated: 50 for a helm, a rope or a crystal ball, and up to 200 for a carpet.',
  ),
  treasureRuling(
    'bag-of-holding-weight',
    'JUDGMENT',
    'A bag of holding has a weight only for when it is full.',
    'It weighs 6% of what is in it, rounded up, and never less than 1 coin.',
  ),
  treasureRuling(
    'treasure-map-value',
    'JUDGMENT',
    'When is the treasure at the end of a map rolled, and how?',
    'With the map. A value of 1,000 to 4,000 gp is 1d4 × 1,000. The magic items there are named at once, and none of them is another map.',
  ),
  treasureRuling(
    'potion-mixing',
    'JUDGMENT',
    'A second potion makes the drinker sick, yet growth and diminution are said to undo each other.',
    'That pair cancels with no sickness. A potion with no duration, such as healing, never causes any.',
  ),
  treasureRuling(
    'control-range',
    'JUDGMENT',
    'Some items command creatures in sight, with no range in feet.',
    'In a fight they reach 120 feet.',
  ),
  treasureRuling(
    'elven-cloak-odds',
    'JUDGMENT',
    'An elven cloak hides its wearer five times in six, and a skill that an item lends is rolled on d100.',
    'As a check to hide in shadows it is 83%. Used in a fight, it rolls its d6 for the referee.',
  ),
  treasureRuling(
    'staff-blows',
    'JUDGMENT',
    'Does Strength add to the blow of a staff that strikes or coils by its own power?',
    'To the hit roll only. The damage is the figure printed for the staff.',
  ),
  treasureRuling(
    'dividing-valuables',
    'JUDGMENT',
    'Treasure should be shared evenly, but a gem cannot be cut in three.',
    'Gems and jewelry are dealt whole, the dearest first, each to the share that has least. Coins then bring the shares as near to equal as they can.',
  ),
];
