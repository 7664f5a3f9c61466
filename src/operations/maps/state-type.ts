import { dungeonStateSchema } from '../../rules/maps/state';
import { stateType } from '../define';

export const DungeonStateType = stateType(
  'DungeonState',
  'A dungeon’s map and contents. Store it, edit it or write one, and send it to be stocked, drawn, exported or played.',
  dungeonStateSchema,
);
