/** A game, settled as in `settle.ts`. */

import type { CharacterState } from '../rules/characters/state';
import type { GameState } from '../rules/game/state';
import type { Ruleset } from '../rules/model/ruleset';
import { settleCharacter, settleEach, settleField } from './settle';
import { settleDungeon, settleHoldings } from './settle-dungeon';
import { settleBattle, settleTreasure } from './settle-nested';

export function settleGame(ruleset: Ruleset, sent: GameState): GameState {
  const character = (each: CharacterState): CharacterState => settleCharacter(ruleset, each);
  let game = settleField(sent, 'characters', (characters) => settleEach(characters, character));
  game = settleField(game, 'leftBehind', (lost) =>
    settleEach(lost, (each) => settleField(each, 'character', character)),
  );
  game = settleField(game, 'battle', (battle) => settleBattle(ruleset, battle));
  game = settleField(game, 'spots', (spots) => settleEach(spots, (spot) => settleHoldings(ruleset, spot)));
  game = settleField(game, 'store', (store) => settleTreasure(ruleset, store));
  return settleField(game, 'dungeon', (dungeon) => settleDungeon(ruleset, dungeon));
}
