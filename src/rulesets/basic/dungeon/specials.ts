import type { Special } from '../../../rules/model/edition/dungeon';
import { ALARM, leadingDown, POOL, PORTALS, SHIFTING_WALL, TRAPDOORS, TURNING_ROOM } from '../../common/specials';

export const SPECIALS: readonly Special[] = [
  ALARM,
  SHIFTING_WALL,
  {
    name: 'Movement',
    description: 'Part of the room moves without warning. A party that is not surprised can stop it in time.',
    twists: [
      'The floor sinks ten feet, leaving the doors overhead.',
      'The doors swing shut and stick.',
      'The steps inside the door fold flat into a ramp.',
      'A pedestal rises into the ceiling with whatever was put on it.',
    ],
  },
  POOL,
  {
    name: 'Sound',
    description: 'The room makes a dreadful noise at whoever enters, and nothing comes of it.',
    twists: ['It screams.', 'It sobs, then giggles.', 'It counts down from ten.', 'It roars like a lion.'],
  },
  TURNING_ROOM,
  {
    name: 'Statue',
    description: 'A large statue stands here.',
    twists: [
      'It is a jade queen worth 1,000 gp, and it weighs as much as three mules can carry.',
      'It is a lonely philosopher who talks, and answers one question truly.',
      'It is a smiling merchant who talks, and always lies.',
      leadingDown('It is a kneeling bull that pivots to uncover a shaft going down.'),
      'It is an archer who slowly turns to aim at the nearest treasure.',
      'It is an engine of stone cogs that radiates magic and does nothing.',
    ],
  },
  {
    name: 'Transportation',
    description: 'There is an unexpected way out.',
    twists: [
      ...TRAPDOORS,
      leadingDown('A false pillar hides a stair to the next level down.'),
      leadingDown('A lever lowers the whole floor by one level, and raises it a turn later.'),
      ...PORTALS,
    ],
  },
];
