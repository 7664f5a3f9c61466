import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { clipped } from '../../formats/plain';
import { applyAdjustment } from '../../rules/battle/adjust';
import { MOST_SIDES } from '../../rules/battle/state';
import { combatantCount } from '../../rules/combat/combatant-request';
import { COMBATANT_LABELS } from '../../rules/combat/enlist';
import { COMBAT_LABELS } from '../../rules/combat/fight';
import { keySchema } from '../../rules/model/state';
import { ADJUSTMENT_FIELDS } from '../combat/adjust';
import { applyGearFields, GEAR_FIELDS, gearCost } from '../combat/gear-input';
import { eventLines } from '../common/event';
import { defineAction, enumType, inputType } from '../define';
import { battleSummary, stepCard } from './battle-card';
import { BattleStateType, BattleType, battleView, sentBattle } from './battle-view';
import { EXAMPLE_BATTLE } from './examples';
import { battleCost } from './fight';
import { orderFrom, StandingOrderInput } from './orders';
import { battleDistanceField, combatantsField, unitRequests } from './sides';
import { TacticsType } from './tactics';

const AdjustmentInput = inputType('BattleAdjustmentInput', 'The referee’s word on one combatant.', {
  combatant: keySchema.describe('Its key.'),
  returns: z.boolean().optional().describe('It comes back after fleeing, surrendering or leaving.'),
  ...ADJUSTMENT_FIELDS,
  ...GEAR_FIELDS,
  defaultOrder: StandingOrderInput.optional().describe('A new standing order.'),
  clearDefaultOrder: z.boolean().optional().describe('Puts it back on the default tactics.'),
  tactics: TacticsType.optional().describe('What it goes by from now on, with no order.'),
  leaves: enumType('Departure', 'A way out of a battle. Surrender earns XP, and under BX so does flight.', [
    'LEFT',
    'FLED',
    'SURRENDERED',
  ])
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

export const adjustBattle = defineAction({
  name: 'adjustBattle',
  route: '/v1/battles/adjust',
  topic: 'Battles',
  description:
    'Apply the referee’s word between rounds: damage, healing, conditions, a character’s equipment, standing orders, the distance, and who joins or leaves.',
  input: {
    battle: BattleStateType.describe('The battle. One that is over can be reopened.'),
    join: z.array(JoiningInput).max(MOST_SIDES).default([]).describe('Newcomers, who come in first.'),
    adjustments: z.array(AdjustmentInput).max(LIMITS.combatants).default([]).describe('Applied in order.'),
    distance: battleDistanceField.describe('Moves the sides to this many feet apart, away from any pools of oil.'),
  },
  example: {
    battle: EXAMPLE_BATTLE,
    adjustments: [{ combatant: 'orc', damage: 2, addConditions: [{ kind: 'BLINDED', rounds: 3 }] }],
    join: [{ side: 1, combatants: [{ monster: 'wolf', count: 2 }] }],
    seed: 'ambush',
  },
  labels: { ...COMBAT_LABELS, ...COMBATANT_LABELS },
  result: BattleType,
  cost: ({ battle, join, adjustments }) =>
    sumBy(adjustments, gearCost) +
    battleCost(battle.combatants.length + sumBy(join, (each) => combatantCount(each.combatants)), 1 + join.length),
  run({ battle: state, join, adjustments, distance }, context) {
    const battle = sentBattle(context, state);
    applyAdjustment(battle, {
      join: join.map(({ side, combatants }, index) => ({
        side,
        combatants: unitRequests(context.ruleset, combatants, `join.${index}.combatants`),
      })),
      adjustments: adjustments.map(({ defaultOrder, ...adjustment }) => ({
        ...adjustment,
        changeGear: (participant) => applyGearFields(battle, participant, adjustment),
        standingOrder: defaultOrder && ((_, participant) => orderFrom(battle, participant, defaultOrder)),
      })),
      distance,
    });
    return battleView(battle);
  },
  summary(battle, view) {
    const changes = clipped(eventLines(battle.events, view).join(' '), 200);
    return battle.outcome === 'ONGOING' && changes !== '' ? changes : `${changes} ${battleSummary(battle)}`.trim();
  },
  card: (battle, view) => stepCard(battle, view),
});
