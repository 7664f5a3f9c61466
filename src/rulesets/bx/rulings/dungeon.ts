import type { Ruling } from '../../../rules/model/ruling';
import { SHARED_DUNGEON_RULINGS } from '../../common/dungeon-rulings';

export const DUNGEON_RULINGS: readonly Ruling[] = [
  ...SHARED_DUNGEON_RULINGS,
  {
    id: 'bx-exploration-gaps',
    topic: 'EXPLORATION',
    question:
      'The sources say nothing of how NPC parties react, how long a door takes to break, or what follows a failure to remove a trap.',
    answer: 'The 1991 procedures are used for these.',
    basis: 'OTHER_EDITION',
  },
  {
    id: 'pursuit-rounds',
    topic: 'EXPLORATION',
    question: 'Both sides of a chase run at their whole speed. When is the quarry caught, and what halts a faster one?',
    answer:
      'Both move at once, and the quarry is caught when the gap closes. Bait is dropped before anyone moves. Only a dead end halts a faster quarry. The party keeps to its slowest, and monsters run at their best speed.',
    basis: 'JUDGMENT',
  },
  {
    id: 'giving-chase',
    topic: 'EXPLORATION',
    question:
      'Whether monsters give chase is left to the referee, with a low reaction roll as a guide. Most stop once they lose sight.',
    answer:
      'Unless the caller decides, they chase on a 2d6 of 5 or less. Those that were already fighting, or whose morale never breaks, chase with no roll. All stop at the first turning, unless the caller says that they track.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-missed-rest',
    topic: 'EXPLORATION',
    question: 'A party rests one turn in six, and the tables give no penalty for pressing on.',
    answer:
      'From the sixth turn without a rest everyone is weary, at -1 to hit and damage, until the party rests for a turn.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-bait',
    topic: 'EXPLORATION',
    question:
      'Food tempts the unintelligent and treasure the intelligent, but no monster is rated so. Burning oil “usually” works.',
    answer:
      'People, giants and dragons ignore food; animals and plants ignore treasure; the undead, constructs and elementals ignore both. Oil stops a pursuer 75% of the time, unless it is a creature of fire.',
    basis: 'JUDGMENT',
  },
  {
    id: 'bx-trap-figures',
    topic: 'DUNGEONS',
    question: 'There are two lists of traps and no way to choose, no depth for the pit, and no skill for the blade.',
    answer:
      'A room with treasure rolls a treasure trap, and any other a room trap. The pit is 10 feet deep and does 1d6. The blade attacks with THAC0 19.',
    basis: 'JUDGMENT',
  },
  {
    id: 'elemental-control',
    topic: 'SPELLS',
    question:
      'A conjured elemental turns on a caster who stops concentrating, but what breaks concentration is not listed.',
    answer:
      'A wound does, as does being unable to act, or doing anything but wait or withdraw. The elemental then fights beside the caster’s foes.',
    basis: 'JUDGMENT',
  },
  {
    id: 'classed-leaders',
    topic: 'MONSTERS',
    question: 'Some bands have leaders who are given only a class and a level.',
    answer:
      'Each is a member of the group, with the hit points, THAC0, saves and random spells of that class and level, and the weapon of its band. Any magic items are left to the referee.',
    basis: 'JUDGMENT',
  },
];
