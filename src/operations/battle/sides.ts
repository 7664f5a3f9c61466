import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import type { BattleRequest, UnitRequest } from '../../rules/battle/deploy';
import { frontageSchema, MOST_FEET, MOST_SIDES, sideNameSchema } from '../../rules/battle/state';
import { checkCombatantCount, combatantCount } from '../../rules/combat/combatant-request';
import { SURROUNDINGS } from '../../rules/model/effects/terms';
import type { Ruleset } from '../../rules/model/ruleset';
import { COMBATANT_FIELDS, COMBATANT_READING } from '../combat/combatant-input';
import { combatantRequest } from '../combat/combatant-request';
import { heftOf } from '../combat/heft';
import { SurroundingType } from '../common/event';
import { inputType, type Parsed } from '../define';
import { orderFrom, StandingOrderInput } from './orders';
import { formationField, TacticsType } from './tactics';

const MOST_FEET_BEHIND = 1_000;

const BattleCombatantInput = inputType(
  'BattleCombatantInput',
  'A combatant, with its place and standing order.',
  {
    ...COMBATANT_FIELDS,
    defaultOrder: StandingOrderInput.optional().describe('What it does with no order. When it cannot, tactics decide.'),
    tactics: TacticsType.optional().describe('Its own, in place of its side’s.'),
    feetBehind: z
      .int()
      .min(0)
      .max(MOST_FEET_BEHIND)
      .default(0)
      .describe('How far behind the front of its side it stands. With none above 0, the side’s `formation` decides.'),
  },
  COMBATANT_READING,
);
type BattleCombatantFields = z.output<typeof BattleCombatantInput>;

export const combatantsField = z.array(BattleCombatantInput).max(LIMITS.combatants);

const SideInput = inputType('SideInput', 'Those who fight together.', {
  name: sideNameSchema.optional().describe('Names it in events, and is the actor of its dice.'),
  combatants: combatantsField.default([]).describe('Who is on it. A battle needs someone on each side.'),
  surprised: z.boolean().optional().describe('Whether it is surprised. Rolled when left out.'),
  tactics: TacticsType.optional().describe('For those of it who have none of their own. Left out, STANDARD.'),
  formation: formationField,
});
export type SideFields = z.output<typeof SideInput>;

export const sidesField = z.array(SideInput).min(2).max(MOST_SIDES);
export const battleDistanceField = z.int().min(0).max(MOST_FEET).optional();
export const surroundingsField = z
  .array(SurroundingType)
  .max(SURROUNDINGS.length)
  .optional()
  .describe('Where it happens, for the monsters that care. Under BX, OUTDOORS makes ranges and moves yards.');

export const OPENING_FIELDS = {
  distance: battleDistanceField.describe(
    'Feet between the sides; 5 is hand to hand. Left out, 2d6 × 10, or 4d6 × 30 OUTDOORS under BX.',
  ),
  surroundings: surroundingsField,
  frontage: frontageSchema
    .optional()
    .describe('The most of a side who fight abreast: 2 or 3 in a 10-foot passage. Left out, all.'),
};

export function sidesCount(sides: readonly SideFields[] = []): number {
  return sumBy(sides, ({ combatants }) => combatantCount(combatants));
}

export function sidesHeft(ruleset: Ruleset, sides: readonly SideFields[] = []): number {
  return heftOf(
    ruleset,
    sides.flatMap(({ combatants }) => combatants),
  );
}

/** Of one trial among so many. Each looks the others over for a target, so large battles cost more a head. */
export function trialCost(combatants: number): number {
  return 1 + combatants * (1.5 + combatants / 25);
}

export function unitRequests(ruleset: Ruleset, inputs: readonly BattleCombatantFields[], path: string): UnitRequest[] {
  return inputs.map(({ defaultOrder, feetBehind, tactics, ...input }, index) => ({
    ...at(`${path}.${index}`, () => combatantRequest(ruleset, input, true)),
    feetBehind,
    tactics,
    standingOrder:
      defaultOrder &&
      ((battle, member) => at(`${path}.${index}.defaultOrder`, () => orderFrom(battle, member, defaultOrder))),
  }));
}

export function battleRequest(
  ruleset: Ruleset,
  sides: readonly SideFields[],
  { distance, surroundings, frontage }: Parsed<typeof OPENING_FIELDS>,
): BattleRequest {
  at('sides', () => checkCombatantCount(sidesCount(sides)));
  return {
    sides: sides.map((side, index) => ({
      ...side,
      combatants: unitRequests(ruleset, side.combatants, `sides.${index}.combatants`),
    })),
    distance,
    surroundings,
    frontage,
  };
}
