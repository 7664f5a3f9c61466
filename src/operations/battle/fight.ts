import { z } from 'zod';
import { at, badInput, limitExceeded, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted, grouped } from '../../core/words';
import type { Dice } from '../../dice/dice';
import type { Battle } from '../../rules/battle/battle';
import { NO_ORDERS, type Orders } from '../../rules/battle/order';
import { isOver } from '../../rules/battle/outcome';
import { playRound, ROUND_LABELS } from '../../rules/battle/round';
import { OPENING_LABELS, rollOpening } from '../../rules/battle/start';
import { MOST_BATTLE_ROUNDS } from '../../rules/battle/state';
import type { CombatEvent } from '../../rules/combat/events';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { COMBATANT_LABELS } from '../combat/combatant';
import { EventType, eventView } from '../common/event';
import { defineAction, objectType, type ActionContext, type Parsed } from '../define';
import { battleCard, battleSummary, stepCard } from './battle-card';
import { BATTLE_SHAPE, BattleStateType, BattleType, battleView, checkRoom, sentBattle } from './battle-view';
import { eventParagraphs } from './event-text';
import { EXAMPLE_BATTLE, EXAMPLE_SIDES } from './examples';
import { OrderInput, ordersFrom } from './orders';
import { checkNoSideEmpty, deploy, OPENING_FIELDS, sidesField, sidesHeadcount, type SideFields } from './sides';

/** One call stops at the end of the round that brings its account to this many events. */
const MOST_EVENTS = 20_000;

export const maxRoundsField = z.int().min(1).max(1_000).default(100);

/** Reading or making so many combatants, some rounds among them, and writing them out. */
export function battleCost(combatants: number, rounds: number): number {
  return 10 + combatants * (15 + rounds * (1 + combatants / 200));
}

function begin(context: ActionContext, sides: readonly SideFields[], input: Parsed<typeof OPENING_FIELDS>): Battle {
  checkNoSideEmpty(sides);
  const { battle } = deploy(context, sides, input.surroundings);
  at('sides', () => checkRoom(battle));
  battle.dice = context.dice.stream('opening');
  rollOpening(battle, input.distance);
  return battle;
}

function checkOngoing(battle: Battle): void {
  if (isOver(battle))
    throw ruleViolation('This battle is over. Start another, or reopen it with adjustBattle.', 'battle');
  if (battle.round < MOST_BATTLE_ROUNDS) return;
  throw limitExceeded(`A battle lasts at most ${grouped(MOST_BATTLE_ROUNDS)} rounds. Start another.`, 'battle.round');
}

/** Each round has its own stream, so one seed gives the same battle whether it is stepped or fought at once. */
function fightRound(battle: Battle, dice: Dice, orders: Orders): CombatEvent[] {
  const events: CombatEvent[] = [];
  battle.dice = dice.stream(`round-${battle.round + 1}`);
  battle.events = events;
  playRound(battle, orders);
  return events;
}

export const startBattle = defineAction({
  name: 'startBattle',
  route: '/v1/battles/start',
  topic: 'Battles',
  description: 'Start a battle. It settles hit points, distance and surprise, and gives the state for `resolveRound`.',
  input: { sides: sidesField.describe('Who fights whom.'), ...OPENING_FIELDS },
  example: { sides: EXAMPLE_SIDES, seed: 'ambush' },
  labels: { ...COMBATANT_LABELS, ...OPENING_LABELS },
  result: BattleType,
  cost: ({ sides }) => battleCost(sidesHeadcount(sides), 0),
  run: (input, context) => battleView(begin(context, input.sides, input)),
  summary: battleSummary,
  card: (battle, view) => stepCard(battle, view),
});

export const resolveRound = defineAction({
  name: 'resolveRound',
  route: '/v1/battles/resolve-round',
  topic: 'Battles',
  description:
    'Fight the next round of a battle. Whoever has no order follows its `defaultOrder`, or else the default tactics.',
  input: {
    battle: BattleStateType.describe('The battle.'),
    orders: z.array(OrderInput).max(LIMITS.combatants).default([]).describe('At most one for each combatant.'),
  },
  example: {
    battle: EXAMPLE_BATTLE,
    orders: [{ combatant: EXAMPLE_FIGHTER.key, kind: 'ATTACK', target: 'orc' }],
    seed: 'ambush',
  },
  labels: ROUND_LABELS,
  result: BattleType,
  cost: ({ battle, orders }) => battleCost(battle.combatants.length, orders.length === 0 ? 1 : 3),
  run(input, context) {
    const battle = sentBattle(context, input.battle);
    checkOngoing(battle);
    const orders = at('orders', () => ordersFrom(battle, input.orders));
    fightRound(battle, context.dice, orders);
    return battleView(battle);
  },
  summary: battleSummary,
  card: (battle, view) => stepCard(battle, view, `Round ${battle.round}`),
});

export const RoundType = objectType('BattleRound', 'One round of a battle.', {
  round: z.int().describe('Its number, from 1.'),
  events: z.array(EventType).describe('What happened in it, in order.'),
});

const RESOLVE_FIELDS = {
  sides: sidesField.optional().describe('Who fights whom, for a new battle.'),
  battle: BattleStateType.optional().describe('A battle to fight on with, in place of `sides`.'),
  ...OPENING_FIELDS,
  maxRounds: maxRoundsField.describe('The most rounds to fight in this call.'),
};

function takeUp(context: ActionContext, input: Parsed<typeof RESOLVE_FIELDS>): Battle {
  if (input.battle === undefined) {
    if (input.sides !== undefined) return begin(context, input.sides, input);
    throw badInput('Send the "sides" of a new battle, or the state of a "battle" that has begun.', 'sides');
  }
  const stray = (['sides', 'distance', 'surroundings'] as const).find((field) => input[field] !== undefined);
  if (stray !== undefined) throw badInput(`"${stray}" is for a new battle. Change this one with adjustBattle.`, stray);
  return sentBattle(context, input.battle);
}

export const resolveBattle = defineAction({
  name: 'resolveBattle',
  route: '/v1/battles/resolve',
  topic: 'Battles',
  description: 'Fight a battle to its end, or to a round limit, on standing orders and the default tactics.',
  input: RESOLVE_FIELDS,
  example: { sides: EXAMPLE_SIDES, seed: 'ambush' },
  labels: { ...OPENING_LABELS, ...ROUND_LABELS, ...COMBATANT_LABELS },
  result: objectType('FoughtBattle', 'A battle, and the rounds that brought it to where it stands.', {
    ...BATTLE_SHAPE,
    rounds: z.array(RoundType).describe('Each round fought in this call.'),
  }),
  // Few battles pass 20 rounds, and an idle round costs a fraction of a busy one.
  cost: ({ sides, battle, maxRounds }) =>
    battleCost(sidesHeadcount(sides) + (battle?.combatants.length ?? 0), Math.min(maxRounds, 18 + maxRounds / 10)),
  run(input, context) {
    const battle = takeUp(context, input);
    const opening = battle.events;
    const last = Math.min(MOST_BATTLE_ROUNDS, battle.round + input.maxRounds);
    const rounds: { round: number; events: CombatEvent[] }[] = [];
    for (let told = 0; battle.round < last && told < MOST_EVENTS && !isOver(battle);) {
      const events = fightRound(battle, context.dice, NO_ORDERS);
      rounds.push({ round: battle.round, events });
      told += events.length;
    }
    battle.events = opening;
    const view = battleView(
      battle,
      rounds.flatMap(({ events }) => events),
    );
    const why =
      battle.round < last
        ? `its account passed ${grouped(MOST_EVENTS)} events`
        : `the limit is ${counted(input.maxRounds, 'round')}`;
    const stopped =
      view.outcome === 'ONGOING' ? [`The fight stopped because ${why}. Send its state as "battle" to go on.`] : [];
    return {
      ...view,
      notes: [...view.notes, ...stopped],
      rounds: rounds.map(({ round, events }) => ({ round, events: events.map(eventView) })),
    };
  },
  summary: battleSummary,
  card: (battle, view) =>
    battleCard(battle, view, [
      { text: eventParagraphs(battle, battle.events, view).join(' ') },
      ...battle.rounds.map(({ round, events }) => ({
        heading: `Round ${round}`,
        items: eventParagraphs(battle, events, view),
      })),
    ]),
});
