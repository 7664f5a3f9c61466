import { required } from '../../core/errors';
import { sumBy } from '../../core/math';
import { capitalized, counted, spoken } from '../../core/words';
import type { Block, Card, View } from '../../formats/card';
import type { FoundryDocument } from '../../formats/foundry/document';
import { foundryJournal, type KeyPage } from '../../formats/foundry/journal';
import type { RulesContext } from '../../rules/model/context';
import type { Options } from '../../rules/model/options';
import { totalsText, wanderingBlock } from '../dungeon/floor';
import { roomEntry, type RoomEntry } from './room-key';
import type { DungeonView, MappedFloorView } from './types';

export function floorTitle({ number, dungeonLevel }: Pick<MappedFloorView, 'number' | 'dungeonLevel'>): string {
  return `Floor ${number}, dungeon level ${dungeonLevel}`;
}

function floorSummary(floor: MappedFloorView): string {
  return `${counted(floor.rooms.length, 'room')}, ${totalsText(floor.totals)}.`;
}

function roomEntries({ state }: DungeonView, floor: MappedFloorView, options: Options): RoomEntry[] {
  const written = required(state.floors[floor.number - 1], 'floor');
  const doors = new Map(written.doors.map((door) => [door.id, door]));
  return floor.rooms.map((room, index) => roomEntry(room, required(written.rooms[index], 'room'), doors, options));
}

export function floorBlocks(dungeon: DungeonView, floor: MappedFloorView, options: Options): Block[] {
  return [
    { heading: floorTitle(floor), text: floorSummary(floor) },
    ...roomEntries(dungeon, floor, options),
    wanderingBlock(floor),
  ];
}

export function openingBlocks({ hook, entrance, goal, specialMonsters, floors }: DungeonView, view: View): Block[] {
  const specials = specialMonsters.map(
    ({ name, floor, room }) => `${name} in room ${room}${floors.length > 1 ? ` of floor ${floor}` : ''}`,
  );
  const secrets = specials.length === 0 ? goal : `${goal}\nSpecial monsters: ${specials.join('; ')}.`;
  return [
    { heading: 'The story so far', text: hook },
    { heading: 'The way in', text: entrance },
    { heading: 'For the referee', text: view === 'PLAYER' ? '' : secrets },
  ].filter(({ text }) => text.trim() !== '');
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
    blocks: [
      ...openingBlocks(dungeon, view),
      ...dungeon.floors.flatMap((floor) => floorBlocks(dungeon, floor, options)),
    ],
    ...(imageUrl?.startsWith('http') && { imageUrl }),
  };
}

export function keyPages(dungeon: DungeonView, options: Options, view: View): KeyPage[] {
  const floors = view === 'PLAYER' ? [] : dungeon.floors;
  const pages = floors.flatMap((floor): KeyPage[] => [
    {
      title: floorTitle(floor),
      level: 1,
      blocks: [{ text: floorSummary(floor) }, wanderingBlock(floor)],
      floor: floor.number,
    },
    ...roomEntries(dungeon, floor, options).map(({ heading, items }, index) => ({
      title: heading,
      level: 2 as const,
      blocks: [{ items }],
      floor: floor.number,
      room: index + 1,
    })),
  ]);
  return [{ title: 'The adventure', level: 1, blocks: openingBlocks(dungeon, view) }, ...pages];
}

export function dungeonJournal(
  dungeon: DungeonView,
  { options }: RulesContext,
  view: View = 'REFEREE',
): FoundryDocument {
  return foundryJournal(dungeon.name, keyPages(dungeon, options, view));
}
