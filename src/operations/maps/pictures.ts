import { z } from 'zod';
import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { capitalized, counted, slug, spoken } from '../../core/words';
import type { View } from '../../formats/card';
import { FEWEST_PIXELS_PER_SQUARE } from '../../formats/maps/png';
import { drawSheet, type Picture } from '../../formats/maps/svg';
import type { Dungeon, MappedFloor } from '../../rules/maps/dungeon';
import type { Point } from '../../rules/maps/grid';
import { playerSight, refereeSight, type Sight } from '../../rules/maps/sight';
import { floorTitle } from './key';

const MOST_PIXELS_PER_SQUARE = 200;

export const floorField = z.int().min(1).max(LIMITS.floors).default(1).describe('Which floor; 1 is the top.');

export const revealedRoomsField = z
  .array(z.int().min(1).max(LIMITS.roomsPerFloor))
  .max(LIMITS.roomsPerFloor)
  .optional()
  .describe(
    'The rooms that the party has seen. The picture is then the players’, whatever `view` says, and shows only these, and the corridors and secret doors between them.',
  );

export function pixelsField(usual: number, least = FEWEST_PIXELS_PER_SQUARE): z.ZodDefault<z.ZodInt> {
  return z
    .int()
    .min(least)
    .max(MOST_PIXELS_PER_SQUARE)
    .default(usual)
    .describe('Pixels to a square. Fewer are used if the image would pass the pixel cap.');
}

export function floorOf({ floors }: Dungeon, number: number): MappedFloor {
  const floor = floors[number - 1];
  if (floor !== undefined) return floor;
  throw badInput(
    `There is no floor ${number}: the dungeon has ${counted(floors.length, 'floor')}. Choose one of them, or make more with "floors".`,
    'floor',
  );
}

export function revealedSight({ plan }: MappedFloor, revealedRooms: readonly number[]): Sight {
  const index = revealedRooms.findIndex((room) => room > plan.rooms.length);
  if (index < 0) return playerSight(plan, revealedRooms);
  throw badInput(
    `There is no room ${revealedRooms[index]}. Choose from 1 to ${plan.rooms.length}.`,
    `revealedRooms.${index}`,
  );
}

export function refereeSheet(dungeon: Dungeon, { number, stock, plan }: MappedFloor, party?: Point): Picture {
  const trapped = new Set(stock.rooms.filter(({ trap }) => trap !== null).map((room) => room.number));
  return drawSheet({
    title: dungeon.name,
    subtitle: floorTitle({ number, ...stock }),
    sight: refereeSight(plan, trapped, party),
  });
}

/** The players' sheet has no figure on it at all, not even the floor's. */
export function sheetFor(dungeon: Dungeon, floor: MappedFloor, view: View, revealedRooms?: readonly number[]): Picture {
  if (view === 'REFEREE' && revealedRooms === undefined) return refereeSheet(dungeon, floor);
  const sight = revealedRooms === undefined ? playerSight(floor.plan) : revealedSight(floor, revealedRooms);
  return drawSheet({ title: dungeon.name, subtitle: capitalized(spoken(dungeon.setting)), sight });
}

/** Plain letters only, and no dot, since some importers cut a file's name at the first. */
export function fileStem(name: string, floor?: number): string {
  const letters = slug(
    slug(name)
      .replace(/[^a-z0-9]/g, ' ')
      .slice(0, 50),
  );
  return `${letters === '' ? 'dungeon' : letters}${floor === undefined ? '' : `-floor-${floor}`}`;
}

/** The players' file must not take the place of the referee's in a folder, nor be taken for it. */
export function viewSuffix(view: View, revealedRooms?: readonly number[]): string {
  return view === 'PLAYER' || revealedRooms !== undefined ? '-players' : '';
}
