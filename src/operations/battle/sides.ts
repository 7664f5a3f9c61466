/** From the sides that a caller describes to a battle drawn up. */
import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { quoted } from '../../core/words';
import type { Battle, Participant } from '../../rules/battle/battle';
import { addParticipant } from '../../rules/battle/join';
import { emptyBattle, nameSides } from '../../rules/battle/start';
import { MOST_FEET, MOST_SIDES, sideNameSchema } from '../../rules/battle/state';
import type { RulesContext } from '../../rules/model/context';
import { SURROUNDINGS, type Surrounding } from '../../rules/model/effects/terms';
import { checkGroup } from '../../rules/monsters/check';
import { checkHeadcount, enlist, headcount } from '../combat/combatant';
import { COMBATANT_FIELDS } from '../combat/combatant-input';
import { SurroundingType } from '../common/event';
import { inputType } from '../define';
import { orderFrom, StandingOrderInput } from './orders';

const MOST_FEET_BEHIND = 1_000;

export const BattleCombatantInput = inputType(
  'BattleCombatantInput',
  'A combatant, with its place and standing order.',
  {
    ...COMBATANT_FIELDS,
    defaultOrder: StandingOrderInput.optional().describe('What it does with no order. When it cannot, tactics decide.'),
    feetBehind: z
      .int()
      .min(0)
      .max(MOST_FEET_BEHIND)
      .default(0)
      .describe('How far behind the front of its side it stands.'),
  },
);
export type BattleCombatantFields = z.output<typeof BattleCombatantInput>;

export const combatantsField = z.array(BattleCombatantInput).max(LIMITS.combatants);

const SideInput = inputType('SideInput', 'Those who fight together.', {
  name: sideNameSchema.optional().describe('Names it in events, and is the actor of its dice.'),
  combatants: combatantsField.default([]).describe('Who is on it. A battle needs someone on each side.'),
  surprised: z.boolean().optional().describe('Whether it is surprised. Rolled when left out.'),
});
export type SideFields = z.output<typeof SideInput>;

export const sidesField = z.array(SideInput).min(2).max(MOST_SIDES);
export const battleDistanceField = z.int().min(0).max(MOST_FEET).optional();
export const surroundingsField = z
  .array(SurroundingType)
  .max(SURROUNDINGS.length)
  .optional()
  .describe('Where it happens, for the monsters that care.');

export const OPENING_FIELDS = {
  distance: battleDistanceField.describe('Feet between the sides; 5 is hand to hand. Left out, 2d6 × 10.'),
  surroundings: surroundingsField,
};

/** What one combatant input became. */
export interface Unit {
  readonly input: BattleCombatantFields;
  readonly path: string;
  readonly members: readonly Participant[];
}

export function sidesHeadcount(sides: readonly SideFields[] = []): number {
  return sumBy(sides, ({ combatants }) => headcount(combatants));
}

/** Adds combatants to a side, each as far behind `front` as it asks. Their standing orders come later. */
export function bringIn(
  battle: Battle,
  side: number,
  inputs: readonly BattleCombatantFields[],
  path: string,
  front = 0,
): Unit[] {
  const { ruleset, options } = battle;
  const taken = new Set(battle.creatures.map(({ key }) => key));
  return inputs.map((input, index) =>
    at(`${path}.${index}`, () => {
      const { group, feetBehind } = input;
      if (group !== undefined) at('group', () => checkGroup(ruleset, group));
      const dice = battle.dice.stream(`combatant-${taken.size}`);
      const members = enlist({ ruleset, options, dice }, input, taken).map((combatant, place) => {
        const carried = place === 0 && (input.member ?? input.count) === undefined ? group?.carried : undefined;
        return addParticipant(battle, { side, combatant, position: Math.min(MOST_FEET, front + feetBehind), carried });
      });
      return { input, path: `${path}.${index}`, members };
    }),
  );
}

/** Once everyone is there to be named as a target. */
export function giveStandingOrders(battle: Battle, units: readonly Unit[]): void {
  for (const { input, path, members } of units) {
    const { defaultOrder } = input;
    if (defaultOrder === undefined) continue;
    for (const member of members) {
      member.defaultOrder = at(`${path}.defaultOrder`, () => orderFrom(battle, member, defaultOrder));
    }
  }
}

function checkNames(sides: readonly SideFields[]): void {
  sides.forEach(({ name }, index) => {
    if (name === undefined || sides.findIndex((side) => side.name === name) === index) return;
    throw badInput(`Two sides are called ${quoted(name)}. Give each its own name.`, `sides.${index}.name`);
  });
}

export function checkNoSideEmpty(sides: readonly SideFields[]): void {
  const empty = sides.findIndex(({ combatants }) => combatants.length === 0);
  if (empty < 0) return;
  throw badInput('Each side needs a combatant, such as { "monster": "ogre" }.', `sides.${empty}.combatants`);
}

export interface Deployment {
  readonly battle: Battle;
  readonly units: readonly Unit[];
}

/** Hit points are rolled, but not yet the distance or surprise. */
export function deploy(
  context: RulesContext,
  sides: readonly SideFields[],
  surroundings: readonly Surrounding[] = [],
): Deployment {
  at('sides', () => checkHeadcount(sidesHeadcount(sides)));
  checkNames(sides);
  const battle = emptyBattle(context, surroundings);
  const units = sides.flatMap(({ combatants }, side) => bringIn(battle, side, combatants, `sides.${side}.combatants`));
  nameSides(battle, sides);
  giveStandingOrders(battle, units);
  return { battle, units };
}
