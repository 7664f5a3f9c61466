import type { Special } from '../../../rules/model/edition/dungeon';
import { ALARM, POOL, PORTALS, SHIFTING_WALL, TRAPDOORS, TURNING_ROOM } from '../../common/specials';

export const SPECIALS: readonly Special[] = [
  ALARM,
  {
    name: 'Animated object',
    description: 'Something here moves by itself.',
    twists: [
      'A broom sweeps away tracks, chalk marks and dropped coins.',
      'A chair follows the party and nudges the backs of their knees.',
      'A quill writes down all that is said.',
      'An empty suit of armor bars one door until it is saluted.',
    ],
  },
  { ...SHIFTING_WALL, name: 'Blocking stone', description: 'A slab drops across the way back behind the party.' },
  {
    name: 'Illusory passage',
    description: 'One way out is not what it seems.',
    twists: ['A wide stair is really blank wall.', 'A corridor seems to run on for ever, and ends in ten feet.'],
  },
  { ...TURNING_ROOM, name: 'Moving room' },
  { ...POOL, name: 'Magic pool' },
  { name: 'Teleporter', description: 'Magic here moves people in an instant.', twists: PORTALS },
  { name: 'Trapdoor', description: 'There is a hidden way to another level.', twists: TRAPDOORS },
  {
    name: 'Voice',
    description: 'Something speaks that should not.',
    twists: [
      'A skull on a shelf trades one true rumor for a joke.',
      'The door warns of a trap in the next room, whether or not there is one.',
      'A well repeats whatever was last said in this room.',
      'A carved mouth asks the way out, and weeps when it is told.',
    ],
  },
];
