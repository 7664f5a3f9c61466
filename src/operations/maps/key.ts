import { sumBy } from '../../core/math';
import { capitalized, counted, listed, spoken } from '../../core/words';
import type { Block, Card, View } from '../../formats/card';
import type { FoundryDocument } from '../../formats/foundry/document';
import { foundryJournal, type JournalPage } from '../../formats/foundry/journal';
import type { RoomShape } from '../../rules/maps/floor-plan';
import { FEET_PER_SQUARE } from '../../rules/maps/grid';
import type { RulesContext } from '../../rules/model/context';
import type { Options } from '../../rules/model/options';
import { totalsText, wanderingBlock } from '../dungeon/floor';
import { roomBlock } from '../dungeon/room-card';
import type { DungeonView, MappedFloorView, MappedRoom } from './types';

const SHAPE_NAMES: Readonly<Record<RoomShape, string>> = {
  RECTANGLE: 'Chamber',
  L_SHAPED: 'L-shaped chamber',
  CROSS: 'Cross-shaped hall',
  ROUND: 'Round chamber',
  OCTAGON: 'Eight-sided chamber',
  PILLARED_HALL: 'Pillared hall',
  NICHED_HALL: 'Hall of burial niches',
  GALLERY: 'Timbered gallery',
  CAVERN: 'Cavern',
};
const STAIR_NAMES = { ENTRANCE: 'stairs up to the entrance', UP: 'stairs up', DOWN: 'stairs down' };

function exitText({ direction, door, stairs, leadsTo, oneWayFrom }: MappedRoom['exits'][number]): string {
  if (stairs !== null) return `${spoken(direction)}, ${STAIR_NAMES[stairs]}`;
  const way = door === null ? 'passage' : door === 'CLOSED' ? 'door' : `${spoken(door).replace(' ', '-')} door`;
  const ends = [
    ...(leadsTo.length > 0 ? [`to ${listed(leadsTo.map(String))}`] : []),
    ...(oneWayFrom.length > 0 ? [`only from ${listed(oneWayFrom.map(String))}`] : []),
  ];
  return `${spoken(direction)}, ${way} ${ends.length === 0 ? 'to a dead end' : ends.join(', and ')}`;
}

function mappedRoomBlock(room: MappedRoom, options: Options): { heading: string; items: string[] } {
  const {
    heading,
    items: [details = '', ...rest],
  } = roomBlock(room, 'REFEREE', options);
  const size = `${SHAPE_NAMES[room.shape]}, ${room.width * FEET_PER_SQUARE} by ${room.height * FEET_PER_SQUARE} feet.`;
  return { heading, items: [`${size} ${details}`, ...rest, `Exits: ${room.exits.map(exitText).join('; ')}.`] };
}

export function floorTitle({ number, dungeonLevel }: Pick<MappedFloorView, 'number' | 'dungeonLevel'>): string {
  return `Floor ${number}, dungeon level ${dungeonLevel}`;
}

function floorSummary(floor: MappedFloorView): string {
  return `${counted(floor.rooms.length, 'room')}, ${totalsText(floor.totals)}.`;
}

export function floorBlocks(floor: MappedFloorView, options: Options): Block[] {
  return [
    { heading: floorTitle(floor), text: floorSummary(floor) },
    ...floor.rooms.map((room) => mappedRoomBlock(room, options)),
    wanderingBlock(floor),
  ];
}

export function openingBlocks({ hook, entrance, goal, specialMonsters, floors }: DungeonView, view: View): Block[] {
  const told = [
    { heading: 'The story so far', text: hook },
    { heading: 'The way in', text: entrance },
  ];
  if (view === 'PLAYER') return told;
  const specials = specialMonsters.map(
    ({ name, floor, room }) => `${name} in room ${room}${floors.length > 1 ? ` of floor ${floor}` : ''}`,
  );
  return [...told, { heading: 'For the referee', text: `${goal}\nSpecial monsters: ${specials.join('; ')}.` }];
}

/** Players are not told how large it is. */
export function subtitleOf({ setting, scenario, floors, totals }: DungeonView, view: View): string {
  const place = capitalized(spoken(setting));
  if (view === 'PLAYER') return place;
  const rooms = counted(
    sumBy(floors, (floor) => floor.rooms.length),
    'room',
  );
  return `${place}, ${spoken(scenario)}: ${rooms} on ${counted(floors.length, 'floor')}, ${totalsText(totals)}`;
}

/** A link would give the players the seed, so their card has no picture. */
export function dungeonCard(dungeon: DungeonView, view: View, { options }: RulesContext): Card {
  const head = { title: dungeon.name, subtitle: subtitleOf(dungeon, view) };
  if (view === 'PLAYER') return { ...head, blocks: openingBlocks(dungeon, view) };
  const imageUrl = dungeon.floors[0]?.links?.png;
  return {
    ...head,
    blocks: [...openingBlocks(dungeon, view), ...dungeon.floors.flatMap((floor) => floorBlocks(floor, options))],
    ...(imageUrl?.startsWith('http') && { imageUrl }),
  };
}

export function dungeonJournal(
  dungeon: DungeonView,
  { options }: RulesContext,
  view: View = 'REFEREE',
): FoundryDocument {
  const floors = view === 'PLAYER' ? [] : dungeon.floors;
  const pages = floors.flatMap((floor): JournalPage[] => [
    { title: floorTitle(floor), level: 1, blocks: [{ text: floorSummary(floor) }, wanderingBlock(floor)] },
    ...floor.rooms
      .map((room) => mappedRoomBlock(room, options))
      .map(({ heading, items }) => ({ title: heading, level: 2 as const, blocks: [{ items }] })),
  ]);
  return foundryJournal(dungeon.name, [
    { title: 'The adventure', level: 1, blocks: openingBlocks(dungeon, view) },
    ...pages,
  ]);
}
