import { GAME_RULINGS } from '../../common/game-rulings';
import { MAP_RULINGS } from '../../common/map-rulings';
import { BATTLE_RULINGS } from './battle';
import { CAMPAIGN_RULINGS } from './campaign';
import { CHARACTERS_RULINGS } from './characters';
import { COMBAT_RULINGS } from './combat';
import { DUNGEON_RULINGS } from './dungeon';
import { MONSTERS_RULINGS } from './monsters';
import { SEA_RULINGS } from './sea';
import { SPELLS_RULINGS } from './spells';
import { STRONGHOLD_RULINGS } from './strongholds';
import { TOWN_RULINGS } from './town';
import { TREASURE_RULINGS } from './treasure';
import { WILDERNESS_RULINGS } from './wilderness';

export const RULINGS = [
  ...CHARACTERS_RULINGS,
  ...CAMPAIGN_RULINGS,
  ...COMBAT_RULINGS,
  ...SPELLS_RULINGS,
  ...BATTLE_RULINGS,
  ...MONSTERS_RULINGS,
  ...TREASURE_RULINGS,
  ...DUNGEON_RULINGS,
  ...MAP_RULINGS,
  ...GAME_RULINGS,
  ...WILDERNESS_RULINGS,
  ...SEA_RULINGS,
  ...TOWN_RULINGS,
  ...STRONGHOLD_RULINGS,
];
