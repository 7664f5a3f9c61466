import type { ExpeditionState } from '../../rules/exploration/state';
import { header } from '../../rules/model/state';

export const EXAMPLE_EXPEDITION: ExpeditionState = {
  ...header('EXPEDITION', 'BASIC', {}),
  turn: 0,
  dungeonLevel: 1,
  characters: [],
  lights: [{ source: 'TORCH', turnsLeft: 6 }],
  alarm: false,
  wanderingChance: 1,
  wanderingMonsters: [],
  turnsSinceRest: 0,
  turnsRested: 0,
};
