import { GAME_RULINGS } from '../../common/game-rulings';
import { MAP_RULINGS } from '../../common/map-rulings';
import { SPELL_RULINGS } from '../../common/spell-rulings';
import { BATTLE_RULINGS } from './battle';
import { CAMPAIGN_RULINGS } from './campaign';
import { CHARACTERS_RULINGS } from './characters';
import { COMBAT_RULINGS } from './combat';
import { DUNGEON_RULINGS } from './dungeon';
import { MONSTERS_RULINGS } from './monsters';
import { TREASURE_RULINGS } from './treasure';

export const RULINGS = [
  ...CHARACTERS_RULINGS,
  ...CAMPAIGN_RULINGS,
  ...COMBAT_RULINGS,
  ...SPELL_RULINGS,
  ...BATTLE_RULINGS,
  ...MONSTERS_RULINGS,
  ...TREASURE_RULINGS,
  ...DUNGEON_RULINGS,
  ...MAP_RULINGS,
  ...GAME_RULINGS,
];
