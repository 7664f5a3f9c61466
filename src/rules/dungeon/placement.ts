import { badInput, required } from '../../core/errors';
import { times } from '../../core/math';
import { counted } from '../../core/words';
import { inSecret, onStream, type RulesContext } from '../model/context';
import type { Monster } from '../model/schemas/monster';
import { pickSize } from '../monsters/dwellers';
import type { PlacedMonster } from './room';

export interface Placement extends Omit<PlacedMonster, 'room' | 'monster'> {
  /** One monster, or its sizes to roll among. */
  readonly sizes: readonly Monster[];
  /** Left out, the deepest room that is free. */
  readonly room?: number | undefined;
}

function namedRooms(rooms: number, placements: readonly Placement[], bare: readonly number[]): Set<number> {
  const taken = new Set<number>();
  for (const [index, { room }] of placements.entries()) {
    if (room === undefined) continue;
    const path = `specialMonsters.${index}.room`;
    if (room > rooms) throw badInput(`There is no room ${room}. Choose 1 to ${rooms}, or ask for more rooms.`, path);
    if (taken.has(room)) throw badInput(`Room ${room} already has a special monster. Choose another room.`, path);
    if (!bare.includes(room)) throw badInput(`Room ${room} is stocked already. Choose a bare room, or empty it.`, path);
    taken.add(room);
  }
  return taken;
}

/** Gives each special monster its size, and its room among those that are `bare`. */
export function placeMonsters(
  context: RulesContext,
  rooms: number,
  placements: readonly Placement[],
  bare: readonly number[] = times(rooms, (index) => index + 1),
): PlacedMonster[] {
  if (placements.length > bare.length) {
    const supply = bare.length === rooms ? `${rooms}. Ask for more` : `${bare.length} bare ones. Empty some`;
    const message = `${counted(placements.length, 'special monster')} need as many rooms, and there are ${supply}.`;
    throw badInput(message, 'specialMonsters');
  }
  const taken = namedRooms(rooms, placements, bare);
  const free = bare.filter((room) => !taken.has(room));
  return placements.map(({ sizes, room, count, lair }) => ({
    room: room ?? required(free.pop(), 'free room'),
    monster: pickSize(onStream(inSecret(context), 'special-monsters'), sizes),
    count,
    lair,
  }));
}
