/** One room's entry in the key of a mapped dungeon. */

import { capitalized, listed, spoken } from '../../core/words';
import { paragraphs } from '../../formats/plain';
import { SHAPE_NAMES } from '../../rules/maps/floor-plan';
import { FEET_PER_SQUARE } from '../../rules/maps/grid';
import type { DoorState, RoomState } from '../../rules/maps/state';
import type { Options } from '../../rules/model/options';
import type { RoomSpecial } from '../../rules/model/schemas/encounter';
import { roomTitle, treasureLines } from '../dungeon/room-card';
import { dwellerLines } from '../monsters/dwellers';
import type { MonsterGroup } from '../monsters/group-shape';
import type { MappedRoom } from './types';

export interface RoomEntry {
  readonly heading: string;
  readonly items: readonly string[];
}

type Doors = ReadonlyMap<string | null, DoorState>;

const STAIR_NAMES = { ENTRANCE: 'stairs up to the entrance', UP: 'stairs up', DOWN: 'stairs down' };
const FASTENING_NAMES = { HELD: 'hold portal', WIZARD_LOCKED: 'wizard lock' };

function doorText({ kind, spiked, spell, opensToward }: DoorState): string {
  const marks = [
    ...(opensToward === undefined ? [] : [`opens ${spoken(opensToward)}`]),
    ...(spiked === true ? ['spiked'] : []),
    ...(spell === undefined ? [] : [`${FASTENING_NAMES[spell.fastening]} cast at level ${spell.level}`]),
  ];
  const name = kind === 'CLOSED' ? 'door' : `${spoken(kind).replace(' ', '-')} door`;
  return marks.length === 0 ? name : `${name} (${marks.join(', ')})`;
}

function exitText(
  { direction, doorId, stairs, leadsTo, oneWayFrom }: MappedRoom['exits'][number],
  doors: Doors,
): string {
  const door = doors.get(doorId);
  if (stairs !== null) return `${spoken(direction)}, ${door ? `${doorText(door)} to ` : ''}${STAIR_NAMES[stairs]}`;
  const ends = [
    ...(leadsTo.length > 0 ? [`to ${listed(leadsTo.map(String))}`] : []),
    ...(oneWayFrom.length > 0 ? [`only from ${listed(oneWayFrom.map(String))}`] : []),
  ];
  const way = door === undefined ? 'passage' : doorText(door);
  return `${spoken(direction)}, ${way} ${ends.length === 0 ? 'to a dead end' : ends.join(', and ')}`;
}

/** The rank and file whom the referee has named, or put under a condition. The others' lines are their group's. */
function singledOut({ name: kind, members, state }: MonsterGroup): string[] {
  return members.flatMap(({ name, leader, dragon, hitPoints }, index) => {
    const { name: given = kind, conditions = [] } = state.members[index] ?? {};
    const marks = dragon === null ? conditions.map((condition) => spoken(condition.kind)) : [];
    if (marks.length === 0 && (leader || given === kind)) return [];
    return `${name}: ${[`hp ${hitPoints.current}`, ...marks].join(', ')}.`;
  });
}

/** A trap or special that does not give the room its heading has its name in its line. */
function featureLine(
  label: string,
  { name, description }: { name: string; description: string },
  title: string,
): string {
  return `${label}${title.includes(name) ? '' : ` (${name})`}: ${description}`;
}

function specialLines(special: RoomSpecial, title: string): string[] {
  const { sight, trigger, alarm, sends } = special;
  const workings = [
    ...(trigger === undefined ? [] : [`to set it off, ${trigger}`]),
    ...(alarm === true ? ['it raises the alarm'] : []),
    ...(sends === undefined ? [] : [`it sends the party to the ${spoken(sends)}`]),
  ];
  return [
    featureLine('Special', special, title),
    ...(sight === undefined ? [] : [`The party notices: ${sight}`]),
    ...(workings.length === 0 ? [] : [`${capitalized(workings.join('; '))}.`]),
  ];
}

function hoardLines({ treasure, treasureHidden, cache, lair }: MappedRoom): string[] {
  const hidden = treasureHidden ? treasure : cache;
  return [
    ...(treasure === null || treasureHidden ? [] : treasureLines(treasure, lair ? 'LAIR' : 'LOOSE')),
    ...(hidden === null ? [] : treasureLines(hidden, 'HIDDEN')),
  ];
}

export function roomEntry(room: MappedRoom, written: RoomState, doors: Doors, options: Options): RoomEntry {
  const { name, notes = '', reaction, special } = written;
  const title = name ?? roomTitle(room);
  const size = `${SHAPE_NAMES[room.shape]}, ${room.width * FEET_PER_SQUARE} by ${room.height * FEET_PER_SQUARE} feet.`;
  const exits = room.exits.map((exit) => exitText(exit, doors));
  return {
    heading: `${room.number}. ${title}`,
    items: [
      [size, ...room.details].join(' '),
      ...dwellerLines(room, 'REFEREE', options),
      ...room.monsters.flatMap(singledOut),
      ...(reaction === undefined ? [] : [`Reaction: ${spoken(reaction)}.`]),
      ...(room.trap === null ? [] : [featureLine('Trap', room.trap, title)]),
      ...(special === undefined ? [] : specialLines(special, title)),
      ...hoardLines(room),
      ...paragraphs(notes).map((paragraph, index) => (index === 0 ? `Notes: ${paragraph}` : paragraph)),
      `Exits: ${exits.length === 0 ? 'none' : exits.join('; ')}.`,
    ],
  };
}
