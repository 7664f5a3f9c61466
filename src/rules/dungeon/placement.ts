import { badInput } from '../../core/errors';
import { counted } from '../../core/words';
import { inSecret, onStream, type RulesContext } from '../model/context';
import type { Monster } from '../model/schemas/monster';
import { pickSize } from '../monsters/dwellers';
import type { PlacedMonster } from './room';

interface Placement extends Omit<PlacedMonster, 'room' | 'monster'> {
  /** One monster, or its sizes to roll among. */
  readonly sizes: readonly Monster[];
  /** Left out, the deepest room that is free. */
  readonly room?: number | undefined;
}

function namedRooms(rooms: number, placements: readonly Placement[]): Set<number> {
  const taken = new Set<number>();
  for (const [index, { room }] of placements.entries()) {
    if (room === undefined) continue;
    const path = `specialMonsters.${index}.room`;
    if (room > rooms) throw badInput(`There is no room ${room}. Choose 1 to ${rooms}, or ask for more rooms.`, path);
    if (taken.has(room)) throw badInput(`Room ${room} already has a special monster. Choose another room.`, path);
    taken.add(room);
  }
  return taken;
}

/** Gives each special monster its room and its size. */
export function placeMonsters(context: RulesContext, rooms: number, placements: readonly Placement[]): PlacedMonster[] {
  if (placements.length > rooms) {
    const message = `${counted(placements.length, 'special monster')} need as many rooms, and there are ${rooms}. Ask for more.`;
    throw badInput(message, 'specialMonsters');
  }
  const taken = namedRooms(rooms, placements);
  let free = rooms + 1;
  return placements.map(({ sizes, room, count, lair }) => {
    if (room === undefined) for (free--; taken.has(free);) free--;
    return {
      room: room ?? free,
      monster: pickSize(onStream(inSecret(context), 'special-monsters'), sizes),
      count,
      lair,
    };
  });
}
