import { times } from '../../core/math';
import type { Labels } from '../../dice/dice';
import { inSecret, onStream, type RulesContext } from '../model/context';
import { DWELLER_LABELS } from '../monsters/dwellers';
import { rollDetails } from './details';
import { stockRoom, type DungeonLevel, type PlacedMonster, type Room } from './room';
import { rollWanderingList, type Wanderer } from './wandering';

export const STOCKING_LABELS = {
  ...DWELLER_LABELS,
  contents: 'd6 for what each room holds',
  roomTreasure: 'Whether a room has treasure: d100 under BASIC, d6 under BX',
  trap: 'Which trap',
  special: 'Which special',
  twist: 'What form a special takes',
  detail: 'The sights, sounds and smells of a room',
  wanderingList: 'The picks for the wandering monster list',
} as const satisfies Labels;

export interface StockingRequest extends DungeonLevel {
  readonly rooms: number;
  readonly placed: readonly PlacedMonster[];
}

export interface StockedFloor {
  readonly dungeonLevel: number;
  readonly rooms: readonly Room[];
  readonly wandering: readonly Wanderer[];
}

export function stockFloor(context: RulesContext, request: StockingRequest): StockedFloor {
  const { dungeonLevel, partyLevel, theme } = request;
  const secret = inSecret(context);
  const { dice } = secret;
  const placed = new Map(request.placed.map((each) => [each.room, each]));
  const stocked = times(request.rooms, (index) =>
    stockRoom(onStream(secret, `room-${index + 1}`), request, index + 1, placed.get(index + 1)),
  );
  const dressing = rollDetails(context.ruleset.dungeon.details, dice.stream('details'), request.rooms, theme?.details);
  const rooms = stocked.map((room, index) => ({ ...room, details: dressing[index] ?? [] }));
  const list = { dungeonLevel, partyLevel, suits: theme?.suits };
  return { dungeonLevel, rooms, wandering: rollWanderingList(context.ruleset, dice.stream('wandering'), list) };
}
