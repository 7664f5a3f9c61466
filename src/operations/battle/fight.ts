import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted, grouped } from '../../core/words';
import type { Battle } from '../../rules/battle/battle';
import * as rules from '../../rules/battle/deploy';
import { checkOngoing, fightRound, fightRounds, MOST_EVENTS, type FoughtRound } from '../../rules/battle/fight';
import { ROUND_LABELS } from '../../rules/battle/round';
import { OPENING_LABELS } from '../../rules/battle/start';
import { MOST_BATTLE_ROUNDS, type BattleState } from '../../rules/battle/state';
import { COMBATANT_LABELS } from '../../rules/combat/enlist';
import type { RulesContext } from '../../rules/model/context';
import type { Ruleset } from '../../rules/model/ruleset';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { heftOfCombatants } from '../combat/heft';
import { EventType, eventView } from '../common/event';
import { defineAction, objectType, type ActionContext, type Frozen, type Parsed } from '../define';
import { battleCard, battleSummary, stepCard } from './battle-card';
import { BATTLE_SHAPE, BattleStateType, BattleType, battleView, sentBattle } from './battle-view';
import { eventParagraphs } from './event-text';
import { EXAMPLE_BATTLE, EXAMPLE_SIDES } from './examples';
import { OrderInput, ordersFrom } from './orders';
import { battleRequest, OPENING_FIELDS, sidesCount, sidesField, sidesHeft, type SideFields } from './sides';

export const maxRoundsField = z.int().min(1).max(1_000).default(100);

/** Reading or making so many combatants, some rounds among them, and writing them out. */
export function battleCost(combatants: number, rounds: number): number {
  return 10 + combatants * (15 + rounds * (1 + combatants / 200));
}

function stateHeft(ruleset: Ruleset, battle: BattleState | undefined): number {
  return heftOfCombatants(ruleset, battle?.combatants.map(({ combatant }) => combatant) ?? []);
}

function begin(context: RulesContext, sides: readonly SideFields[], opening: Parsed<typeof OPENING_FIELDS>): Battle {
  return rules.startBattle(context, battleRequest(context.ruleset, sides, opening));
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
  cost: ({ sides }, { ruleset }) => battleCost(sidesCount(sides), 0) * sidesHeft(ruleset, sides),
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
  cost: ({ battle, orders }, { ruleset }) =>
    battleCost(battle.combatants.length, orders.length === 0 ? 1 : 3) * stateHeft(ruleset, battle),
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

export function roundView({ round, events }: FoughtRound): Frozen<z.output<typeof RoundType>> {
  return { round, events: events.map(eventView) };
}

const RESOLVE_FIELDS = {
  sides: sidesField.optional().describe('Who fights whom, for a new battle.'),
  battle: BattleStateType.optional().describe('A battle to fight on with, in place of `sides`.'),
  ...OPENING_FIELDS,
  maxRounds: maxRoundsField.describe('The most rounds to fight in this call.'),
};

function battleOf(context: ActionContext, input: Parsed<typeof RESOLVE_FIELDS>): Battle {
  if (input.battle === undefined) {
    if (input.sides !== undefined) return begin(context, input.sides, input);
    throw badInput('Send the "sides" of a new battle, or the state of a "battle" that has begun.', 'sides');
  }
  const stray = (['sides', 'distance', 'surroundings', 'frontage'] as const).find(
    (field) => input[field] !== undefined,
  );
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
  cost: ({ sides, battle, maxRounds }, { ruleset }) =>
    sidesHeft(ruleset, sides) *
    stateHeft(ruleset, battle) *
    battleCost(sidesCount(sides) + (battle?.combatants.length ?? 0), Math.min(maxRounds, 18 + maxRounds / 10)),
  run(input, context) {
    const battle = battleOf(context, input);

    const last = Math.min(MOST_BATTLE_ROUNDS, battle.round + input.maxRounds);
    const rounds = fightRounds(battle, context.dice, input.maxRounds);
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
      rounds: rounds.map(roundView),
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
