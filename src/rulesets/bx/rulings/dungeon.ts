import type { Ruling } from '../../../rules/model/ruling';
import { SHARED_DUNGEON_RULINGS } from '../../common/dungeon-rulings';

export const DUNGEON_RULINGS: readonly Ruling[] = [
  ...SHARED_DUNGEON_RULINGS,
  {
    id: 'bx-exploration-gaps',
    topic: 'EXPLORATION',
    question:
      'The tables say nothing of how NPC parties react, how a chase is run, how long a door takes to break, a halfling hiding underground, or the price of a failed skill.',
    answer: 'The 1991 procedures are used for all of these.',
    basis: 'OTHER_EDITION',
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
