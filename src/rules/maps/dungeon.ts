import { required } from '../../core/errors';
import { sumBy, times } from '../../core/math';
import type { Labels } from '../../dice/dice';
import type { PlacedMonster, Room } from '../dungeon/room';
import { stockFloor, STOCKING_LABELS, type StockedFloor, type StockingRequest } from '../dungeon/stock';
import { inSecret, type RulesContext } from '../model/context';
import type { Ruleset } from '../model/ruleset';
import type { Monster } from '../model/schemas/monster';
import { ADVENTURE_LABELS, belongsIn, goalOf, rollPremise, rollSpecialMonsters, type Premise } from './adventure';
import { LAYOUT_LABELS } from './chance';
import type { FloorPlan } from './floor-plan';
import { deepRooms, layOut } from './layout';

export const DUNGEON_LABELS = { ...ADVENTURE_LABELS, ...STOCKING_LABELS, ...LAYOUT_LABELS } as const satisfies Labels;

interface DungeonRequest extends StockingRequest, Partial<Omit<Premise, 'hook'>> {
  readonly floors: number;
}

export interface MappedFloor {
  readonly number: number;
  readonly stock: StockedFloor;
  readonly plan: FloorPlan;
}

export interface Dungeon extends Premise {
  readonly entrance: string;
  readonly goal: string;
  /** All on the lowest floor. The first is the chief. A dungeon that was written may have none. */
  readonly specialMonsters: readonly PlacedMonster[];
  readonly floors: readonly MappedFloor[];
}

/** Squares of ten feet. */
const SMALLEST_ROOM = 4;
const SQUARES_BY_SIZE = { SMALL: 1, MEDIUM: 1, LARGE: 2 } as const;
const SQUARES_IF_HUGE = 6;
/** Space for a lair's beds and hoard, and for a party to walk in. */
const SPARE_SQUARES = { lair: 6, room: 2 };

function squaresFor({ size, tags }: Monster): number {
  return tags?.includes('HUGE') ? SQUARES_IF_HUGE : SQUARES_BY_SIZE[size];
}

// ruling: room-size
function leastArea(ruleset: Ruleset, { groups, npcParty, lair }: Room): number {
  const monsters = sumBy(
    groups,
    ({ monsterId, members }) => members.length * squaresFor(ruleset.monsters.get(monsterId)),
  );
  return Math.max(SMALLEST_ROOM, monsters + (npcParty?.length ?? 0) + SPARE_SQUARES[lair ? 'lair' : 'room']);
}

/** A room whose sight has been rolled before takes the next on the list, until the whole list has been seen. */
function withFreshSights(floor: StockedFloor, sights: readonly string[]): StockedFloor {
  const seen = new Set<string>();
  const rooms = floor.rooms.map((room) => {
    const [rolled = '', ...rest] = room.details;
    if (seen.size === sights.length) seen.clear();
    const sight = [...sights.slice(sights.indexOf(rolled)), ...sights].find((each) => !seen.has(each)) ?? rolled;
    seen.add(sight);
    return { ...room, details: [sight, ...rest] };
  });
  return { ...floor, rooms };
}

/** The book's steps in order, but that the rooms are stocked before they are drawn, so that their dwellers fit. */
export function makeDungeon(open: RulesContext, request: DungeonRequest): Dungeon {
  const context = inSecret(open);
  const { adventures } = context.ruleset;
  const premise = rollPremise(adventures, context.dice, request);
  const setting = adventures.settings[premise.setting];
  const theme = { suits: belongsIn(setting), details: setting.details };
  const specialMonsters =
    request.placed.length > 0
      ? request.placed
      : rollSpecialMonsters(context, deepRooms(request.rooms), request.partyLevel, theme.suits);

  const stocked = times(request.floors, (index) => {
    const dice = context.dice.stream(`floor-${index + 1}`);
    const neighbors = { UP: index > 0, DOWN: index < request.floors - 1 };
    const placed = neighbors.DOWN ? [] : specialMonsters;
    const stock = stockFloor(
      { ...context, dice },
      { ...request, dungeonLevel: request.dungeonLevel + index, theme, placed, neighbors },
    );
    return {
      stock,
      dice: dice.stream('layout'),
      leastAreas: stock.rooms.map((room) => leastArea(context.ruleset, room)),
    };
  });
  const plans = layOut(premise.setting, stocked);

  const chief = required(specialMonsters[0], 'special monster');
  return {
    ...premise,
    entrance: setting.entrance,
    goal: goalOf(adventures, premise.scenario, chief, request.floors),
    specialMonsters,
    floors: stocked.map(({ stock }, index) => ({
      number: index + 1,
      stock: withFreshSights(stock, setting.details),
      plan: required(plans[index], 'plan'),
    })),
  };
}
