import { emptyMemory } from '../../rules/game/memory';
import { positionKey } from '../../rules/game/places';
import type { WrittenGame } from '../../rules/game/state';
import { header } from '../../rules/model/state';
import { EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER } from '../characters/example-characters';

/** Two rooms and a door, with a fighter and a magic-user on the stairs. */
export const EXAMPLE_GAME: WrittenGame = {
  ...header('GAME', 'BASIC', {}),
  seed: 'cellar',
  steps: 0,
  clock: 0,
  characters: [EXAMPLE_FIGHTER, { ...EXAMPLE_MAGIC_USER, equipment: [{ key: 'torch', itemId: 'torch', quantity: 5 }] }],
  leftBehind: [],
  position: { floor: 1, x: 3, y: 3 },
  trip: {
    began: 0,
    turn: 0,
    lights: [{ source: 'TORCH', turnsLeft: 6 }],
    alarm: false,
    wanderingChance: 1,
    turnsSinceRest: 0,
    turnsRested: 0,
  },
  senses: [],
  orders: [],
  xp: 0,
  hauls: [],
  forfeited: 0,
  savings: [],
  memory: { ...emptyMemory(), walked: [positionKey({ floor: 1, x: 3, y: 3 })] },
  spots: [],
  dungeon: {
    ...header('DUNGEON', 'BASIC', {}),
    name: 'The Mill Cellar',
    floors: [
      {
        rooms: [
          { x: 4, y: 2, width: 3, height: 3, monsters: [{ monster: 'goblin', count: 2 }] },
          { x: 9, y: 2, width: 3, height: 3, treasure: { coins: { gp: 200 } } },
        ],
        corridors: [
          {
            squares: [
              [7, 3],
              [8, 3],
            ],
          },
        ],
        doors: [{ x: 6, y: 3, direction: 'EAST', kind: 'STUCK' }],
        stairs: [{ kind: 'ENTRANCE', x: 2, y: 3, direction: 'EAST' }],
      },
    ],
  },
};
