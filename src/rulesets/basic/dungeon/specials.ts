import type { Special, Twist } from '../../../rules/model/edition/dungeon';
import {
  ALARM,
  leadingDown,
  plain,
  POOL,
  PORTALS,
  SHIFTING_WALL,
  TRAPDOORS,
  TURNING_ROOM,
} from '../../common/specials';

function statueOf(figure: string): string {
  return `There is a large statue of ${figure}.`;
}

function statue(figure: string, text: string): Twist {
  return { text, sight: statueOf(figure) };
}

export const SPECIALS: readonly Special[] = [
  ALARM,
  SHIFTING_WALL,
  {
    name: 'Movement',
    description: 'Part of the room moves without warning. A party that is not surprised can stop it in time.',
    sight: 'Weights and chains rumble behind the walls.',
    twists: [
      plain('The floor sinks ten feet, leaving the doors overhead.'),
      'The doors swing shut and stick.',
      plain('The steps inside the door fold flat into a ramp.'),
      'A pedestal rises into the ceiling with whatever was put on it.',
    ],
  },
  POOL,
  {
    name: 'Sound',
    description: 'The room makes a dreadful noise at whoever enters, and nothing comes of it.',
    twists: [
      { text: 'It screams.', sight: 'A scream comes out of the walls.' },
      { text: 'It sobs, then giggles.', sight: 'Something unseen sobs, and then giggles.' },
      { text: 'It counts down from ten.', sight: 'A voice counts slowly down from ten.' },
      { text: 'It roars like a lion.', sight: 'A lion roars, very close by.' },
    ],
  },
  TURNING_ROOM,
  {
    name: 'Statue',
    description: 'A large statue stands here.',
    trigger: 'examine the statue',
    twists: [
      statue(
        'a queen, in green stone',
        'It is a jade queen worth 1,000 gp, and it weighs as much as three mules can carry.',
      ),
      statue('an old man, deep in thought', 'It is a lonely philosopher who talks, and answers one question truly.'),
      statue('a smiling merchant', 'It is a smiling merchant who talks, and always lies.'),
      leadingDown(
        'It is a kneeling bull that pivots to uncover a shaft going down.',
        statueOf('a kneeling bull'),
        'push the statue, and follow where it leads',
      ),
      statue('an archer', 'It is an archer who slowly turns to aim at the nearest treasure.'),
      statue('an engine, all cogs', 'It is an engine of stone cogs that radiates magic and does nothing.'),
    ],
  },
  {
    name: 'Transportation',
    description: 'There is an unexpected way out.',
    twists: [
      ...TRAPDOORS,
      leadingDown(
        'A false pillar hides a stair to the next level down.',
        'One pillar rings hollow.',
        'open the pillar, and lead the way in',
      ),
      leadingDown(
        'A lever lowers the whole floor by one level, and raises it a turn later.',
        'An iron lever juts from the wall.',
        'pull the lever',
      ),
      ...PORTALS,
    ],
  },
];
