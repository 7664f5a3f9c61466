/** A One Page Dungeon file into a dungeon's state: one floor, with nothing stocked. */
import { limitExceeded, TenfootError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted, grouped, listed, quoted } from '../../core/words';
import type { Rules } from '../../rules/characters/rules';
import { checkDungeon } from '../../rules/maps/check';
import { squareKey, type Point } from '../../rules/maps/grid';
import type { DungeonState, FloorState } from '../../rules/maps/state';
import type { Setting } from '../../rules/model/edition/maps';
import type { Ruleset } from '../../rules/model/ruleset';
import { header } from '../../rules/model/state';
import { placeColumns, placeNotes, placeWater } from './contents';
import { distinctDoors, hangDoors, makeWallsForDoors } from './doors';
import { Draft, type DraftRoom } from './draft';
import { parseFile, type DungeonFile } from './file';
import { floorOf } from './floor';
import { walkingOrder, type Order } from './order';
import { layOut } from './rooms';
import { patchesOf, squareAt } from './squares';
import { digStairs, takeStairs } from './stairs';
import { LONGEST_PROSE, shortened } from './text';

const MOST_WARNINGS = 100;
const UNTITLED = 'Untitled dungeon';

/** Caves and mines are drawn with rough walls, which these maps do not have. */
function settingOf(title: string): Setting {
  if (/\b(crypt|tomb|catacomb|mausoleum|sepulch(er|re)|pyramid|barrow)s?\b/i.test(title)) return 'CRYPT';
  return /\b(temple|shrine|chapel|abbey|sanctum|monastery)\b/i.test(title) ? 'TEMPLE' : 'CASTLE_CELLAR';
}

function keepCorridors(draft: Draft, leadsToRoom: (square: Point) => boolean): Point[][] {
  const lost = [...draft.passages.values()].filter((square) => !leadsToRoom(square));
  for (const square of lost) draft.passages.delete(squareKey(square));
  if (lost.length > 0)
    draft.warnings.push(`Left out: ${counted(lost.length, 'square')} of corridor with no way to a room.`);
  return patchesOf(draft.passages.values());
}

function orderWarnings({ rooms, unreached }: Order): string[] {
  const named = (some: readonly DraftRoom[]): string =>
    `${some.length === 1 ? 'room' : 'rooms'} ${listed(some.map((room) => String(rooms.indexOf(room) + 1)))}`;
  const narrow = rooms.filter(({ isNarrow }) => isNarrow);
  return [
    ...(unreached.length > 0 ? [`No way leads from an entrance to ${named(unreached)}.`] : []),
    ...(narrow.length > 0
      ? [`Only a room can hold a door, stairs or a note, so corridor became ${named(narrow)}.`]
      : []),
  ];
}

function readFloor(draft: Draft, file: DungeonFile): FloorState {
  const notes = file.notes ?? [];
  const squareDoors = distinctDoors(file.doors ?? [], draft.warnings);
  layOut(draft, file);

  // Whatever can turn corridor into room comes first, since all that follows depends on where the rooms are.
  const flights = takeStairs(draft, squareDoors);
  const doors = squareDoors.filter((door) => draft.isFloor(door));
  for (const { pos } of notes) draft.roomFor(squareAt(pos));
  makeWallsForDoors(draft, doors);
  if (draft.rooms.length === 0) [...draft.passages.values()].some((square) => draft.roomFor(square));

  const approaches = draft.approaches();
  const corridors = keepCorridors(draft, (square) => approaches.has(squareKey(square)));
  digStairs(draft, flights);
  placeNotes(draft, notes, approaches);
  hangDoors(draft, doors, approaches);
  placeColumns(draft, file.columns ?? []);
  placeWater(draft, file.water ?? [], approaches);

  const order = walkingOrder(draft, corridors);
  draft.warnings.unshift(...orderWarnings(order));
  return floorOf(draft, order.rooms, corridors);
}

/** A state has limits of its own, such as the ways into one corridor. Its paths would mean nothing in the file. */
function checkLimits(ruleset: Ruleset, state: DungeonState): void {
  try {
    checkDungeon(ruleset, state);
  } catch (error) {
    if (!(error instanceof TenfootError)) throw error;
    throw limitExceeded(`The map is more than a dungeon can hold. ${error.message}`);
  }
}

export function readDungeon({ ruleset, options }: Rules, text: string): { state: DungeonState; warnings: string[] } {
  const warnings: string[] = [];
  const file = parseFile(text, warnings);
  const title = file.title?.trim() ?? '';
  if (title === '') warnings.push(`The file has no title, so it is called ${quoted(UNTITLED)}.`);
  const name = shortened(title || UNTITLED, LIMITS.nameLength, 'The title', warnings);
  const hook = shortened(file.story?.trim() ?? '', LONGEST_PROSE, 'The story', warnings);
  const draft = new Draft(warnings);
  const floor = readFloor(draft, file);
  const state: DungeonState = {
    ...header('DUNGEON', ruleset.id, options),
    name,
    setting: settingOf(name),
    scenario: 'EXPLORATION',
    hook,
    entrance: '',
    goal: shortened(draft.strayNotes.join(' '), LONGEST_PROSE, 'The notes that are in no room', warnings),
    specialMonsters: [],
    floors: [floor],
  };
  checkLimits(ruleset, state);
  const more =
    warnings.length > MOST_WARNINGS ? [`And ${grouped(warnings.length - MOST_WARNINGS)} more warnings.`] : [];
  return { state, warnings: [...warnings.slice(0, MOST_WARNINGS), ...more] };
}
