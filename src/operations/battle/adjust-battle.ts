import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { clipped } from '../../formats/plain';
import { depart, type Battle, type Participant } from '../../rules/battle/battle';
import { admitArrivals, announce } from '../../rules/battle/join';
import { distanceText, frontOf, standApart } from '../../rules/battle/positions';
import { concludeIfOver } from '../../rules/battle/round';
import { MOST_SIDES, type Departure } from '../../rules/battle/state';
import { adjust } from '../../rules/combat/adjust';
import { COMBAT_LABELS } from '../../rules/combat/fight';
import { keySchema } from '../../rules/model/state';
import { ADJUSTMENT_FIELDS } from '../combat/adjust';
import { COMBATANT_LABELS, headcount } from '../combat/combatant';
import { eventLines } from '../common/event';
import { defineAction, enumType, inputType } from '../define';
import { battleSummary, stepCard } from './battle-card';
import { BattleStateType, BattleType, battleView, checkRoom, sentBattle } from './battle-view';
import { EXAMPLE_BATTLE } from './examples';
import { battleCost } from './fight';
import { findParticipant, orderFrom, StandingOrderInput } from './orders';
import { battleDistanceField, bringIn, combatantsField, giveStandingOrders } from './sides';

const MOVES = { LEFT: 'leaves the fight', FLED: 'flees', SURRENDERED: 'surrenders' } as const;
const LAST_STEP = 1_000_000_000;

const AdjustmentInput = inputType('BattleAdjustmentInput', 'The referee’s word on one combatant.', {
  combatant: keySchema.describe('Its key.'),
  returns: z.boolean().optional().describe('It comes back after fleeing, surrendering or leaving.'),
  ...ADJUSTMENT_FIELDS,
  defaultOrder: StandingOrderInput.optional().describe('A new standing order.'),
  clearDefaultOrder: z.boolean().optional().describe('Puts it back on the default tactics.'),
  leaves: enumType('Departure', 'A way out of a battle. Only surrender earns XP.', ['LEFT', 'FLED', 'SURRENDERED'])
    .optional()
    .describe('It goes out of the battle in this way.'),
});

const JoiningInput = inputType('JoiningInput', 'Newcomers to one side.', {
  side: z
    .int()
    .min(0)
    .max(MOST_SIDES - 1)
    .describe('The index of the side.'),
  combatants: combatantsField.min(1).describe('Who joins. They stand with that side’s foremost.'),
});

function sendOff(battle: Battle, participant: Participant, departure: Departure & keyof typeof MOVES): void {
  const kind = departure === 'SURRENDERED' ? departure : 'FLED';
  battle.events?.push({ kind, text: `${participant.name} ${MOVES[departure]}.`, actor: participant.key });
  depart(battle, participant, departure);
}

function decree(battle: Battle, adjustment: z.output<typeof AdjustmentInput>): void {
  const { combatant, returns, defaultOrder, clearDefaultOrder, leaves } = adjustment;
  const participant = at('combatant', () => findParticipant(battle, combatant));
  if (returns && participant.gone) {
    participant.gone = false;
    participant.departure = undefined;
    announce(battle, participant);
  }
  adjust(battle, participant, adjustment);
  if (clearDefaultOrder) participant.defaultOrder = undefined;
  if (defaultOrder) participant.defaultOrder = at('defaultOrder', () => orderFrom(battle, participant, defaultOrder));
  if (leaves !== undefined) sendOff(battle, participant, leaves);
}

function reinforce(battle: Battle, { side, combatants }: z.output<typeof JoiningInput>, path: string): void {
  if (side >= battle.sides.length) {
    throw badInput(`There is no side ${side}. They run from 0 to ${battle.sides.length - 1}.`, `${path}.side`);
  }
  const units = bringIn(battle, side, combatants, `${path}.combatants`, frontOf(battle, side));
  giveStandingOrders(battle, units);
  for (const member of units.flatMap(({ members }) => members)) announce(battle, member);
  at(path, () => checkRoom(battle));
}

export const adjustBattle = defineAction({
  name: 'adjustBattle',
  route: '/v1/battles/adjust',
  topic: 'Battles',
  description:
    'Apply the referee’s word between rounds: damage, healing, conditions, standing orders, the distance, and who joins or leaves.',
  input: {
    battle: BattleStateType.describe('The battle. One that is over can be reopened.'),
    join: z.array(JoiningInput).max(MOST_SIDES).default([]).describe('Newcomers, who come in first.'),
    adjustments: z.array(AdjustmentInput).max(LIMITS.combatants).default([]).describe('Applied in order.'),
    distance: battleDistanceField.describe('Moves the sides to this many feet apart.'),
  },
  example: {
    battle: EXAMPLE_BATTLE,
    adjustments: [{ combatant: 'orc', damage: 2, addConditions: [{ kind: 'BLINDED', rounds: 3 }] }],
    join: [{ side: 1, combatants: [{ monster: 'wolf', count: 2 }] }],
    seed: 'ambush',
  },
  labels: { ...COMBAT_LABELS, ...COMBATANT_LABELS },
  result: BattleType,
  cost: ({ battle, join }) =>
    battleCost(battle.combatants.length + sumBy(join, (each) => headcount(each.combatants)), 1 + join.length),
  run(input, context) {
    const battle = sentBattle(context, input.battle);
    battle.adjustments = (battle.adjustments + 1) % LAST_STEP;
    battle.dice = context.dice.stream(`adjustment-${battle.adjustments}`);
    input.join.forEach((joining, index) => reinforce(battle, joining, `join.${index}`));
    input.adjustments.forEach((adjustment, index) => at(`adjustments.${index}`, () => decree(battle, adjustment)));
    admitArrivals(battle, 0);
    if (input.distance !== undefined) {
      standApart(battle.creatures, input.distance);
      battle.events?.push({ kind: 'MOVE', text: distanceText(input.distance), amount: input.distance });
    }
    concludeIfOver(battle);
    return battleView(battle);
  },
  summary(battle, view) {
    const changes = clipped(eventLines(battle.events, view).join(' '), 200);
    return battle.outcome === 'ONGOING' && changes !== '' ? changes : `${changes} ${battleSummary(battle)}`.trim();
  },
  card: (battle, view) => stepCard(battle, view),
});
