import { MAP_RULINGS } from '../../common/map-rulings';
import { CHARACTERS_RULINGS } from './characters';
import { CAMPAIGN_RULINGS } from './campaign';
import { COMBAT_RULINGS } from './combat';
import { BATTLE_RULINGS } from './battle';
import { MONSTERS_RULINGS } from './monsters';
import { TOWN_RULINGS } from './town';
import { TREASURE_RULINGS } from './treasure';
import { DUNGEON_RULINGS } from './dungeon';
import { WILDERNESS_RULINGS } from './wilderness';

export const RULINGS = [
  ...CHARACTERS_RULINGS,
  ...CAMPAIGN_RULINGS,
  ...COMBAT_RULINGS,
  ...BATTLE_RULINGS,
  ...MONSTERS_RULINGS,
  ...TREASURE_RULINGS,
  ...DUNGEON_RULINGS,
  ...MAP_RULINGS,
  ...WILDERNESS_RULINGS,
  ...TOWN_RULINGS,
];
