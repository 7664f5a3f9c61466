import type { Special } from '../../../rules/model/edition/dungeon';
import { ALARM, plain, POOL, PORTALS, SHIFTING_WALL, TRAPDOORS, TURNING_ROOM } from '../../common/specials';

export const SPECIALS: readonly Special[] = [
  ALARM,
  {
    name: 'Animated object',
    description: 'Something here moves by itself.',
    twists: [
      plain('A broom sweeps away tracks, chalk marks and dropped coins.'),
      plain('A chair follows the party and nudges the backs of their knees.'),
      plain('A quill writes down all that is said.'),
      {
        text: 'An empty suit of armor bars one door until it is saluted.',
        sight: 'An empty suit of armor turns its helm toward you.',
        trigger: 'approach the armor',
      },
    ],
  },
  { ...SHIFTING_WALL, name: 'Blocking stone', description: 'A slab drops across the way back behind the party.' },
  {
    name: 'Illusory passage',
    description: 'One way out is not what it seems.',
    twists: [
      {
        text: 'A wide stair is really blank wall.',
        sight: 'A wide stair climbs from one corner.',
        trigger: 'try the wide stair',
      },
      {
        text: 'A corridor seems to run on for ever, and ends in ten feet.',
        sight: 'Through a low arch, a corridor seems to run on for ever.',
        trigger: 'try the low arch',
      },
    ],
  },
  { ...TURNING_ROOM, name: 'Moving room' },
  { ...POOL, name: 'Magic pool' },
  { name: 'Teleporter', description: 'Magic here moves people in an instant.', twists: PORTALS },
  { name: 'Trapdoor', description: 'There is a hidden way to another level.', twists: TRAPDOORS },
  {
    name: 'Voice',
    description: 'Something speaks that should not.',
    twists: [
      {
        text: 'A skull on a shelf trades one true rumor for a joke.',
        sight: 'A skull on a shelf asks whether you know any jokes.',
        trigger: 'answer the skull',
      },
      {
        text: 'The door warns of a trap in the next room, whether or not there is one.',
        sight: 'A voice whispers: "Mind the trap in the next room."',
      },
      {
        text: 'A well repeats whatever was last said in this room.',
        sight: 'A well mutters to itself.',
        trigger: 'listen at the well',
      },
      {
        text: 'A carved mouth asks the way out, and weeps when it is told.',
        sight: 'A carved mouth asks you the way out.',
        trigger: 'answer the mouth',
      },
    ],
  },
];
