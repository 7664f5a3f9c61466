import { listed } from '../../core/words';
import { plansOf } from '../../rules/maps/load';
import { unreachedRooms } from '../../rules/maps/reach';
import { dungeonStateSchema, type DungeonState } from '../../rules/maps/state';
import { stateType } from '../define';

const MOST_ROOMS_NAMED = 10;

/** Warnings are asked for after an operation has run, and so after it has checked the state. */
function warnings(state: DungeonState): string[] {
  return unreachedRooms(plansOf(state)).flatMap((rooms, index) => {
    if (rooms.length === 0) return [];
    const more = rooms.length - MOST_ROOMS_NAMED;
    const names = listed([...rooms.slice(0, MOST_ROOMS_NAMED).map(String), ...(more > 0 ? [`${more} more`] : [])]);
    return `No way leads from an entrance to ${rooms.length === 1 ? 'room' : 'rooms'} ${names} of floor ${index + 1}.`;
  });
}

export const DungeonStateType = stateType(
  'DungeonState',
  'A dungeon’s map and contents. Store it, edit it or write one, and send it to be stocked, drawn, exported or played.',
  dungeonStateSchema,
  { warnings },
);
