import { z } from 'zod';
import { at, badInput, limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { quoted, spoken } from '../../core/words';
import type { Labels } from '../../dice/dice';
import type { View } from '../../formats/card';
import type { Creature } from '../../rules/combat/creature';
import { characterOf } from '../../rules/combat/creatures';
import { armorClassOf } from '../../rules/combat/figures';
import { isDead } from '../../rules/combat/status';
import { ascending } from '../../rules/model/basics';
import { CONDITIONS } from '../../rules/model/effects/conditions';
import type { Ruleset } from '../../rules/model/ruleset';
import { freeKey } from '../../rules/model/state';
import { keyOf, type Combatant } from '../../rules/monsters/combatant';
import { CharacterStateType } from '../characters/character-shape';
import { ClassType, HitPointsType } from '../common/basics';
import { PoolType, poolViews } from '../common/body';
import { ConditionType, conditionViews } from '../common/event';
import { objectType, type Frozen } from '../define';
import type { CombatantFields } from './combatant-input';
import { combatantsOf, type Setting } from './combatant-sources';

/** What making combatants from inputs can roll. */
export const COMBATANT_LABELS = {
  hitPoints: 'Hit points of combatants that are given none',
  size: 'Which size, for a monster that comes in several',
  talks: 'd100 for a dragon to talk and cast spells',
  spell: 'Each spell that a monster has ready',
} as const satisfies Labels;

/** How many combatants some inputs stand for, before any is made. */
export function headcount(inputs: readonly (CombatantFields | undefined)[]): number {
  return sumBy(inputs, (input) => {
    if (input?.group === undefined) return input === undefined ? 0 : (input.count ?? 1);
    return input.member === undefined ? Math.min(input.group.members.length, input.count ?? Infinity) : 1;
  });
}

export function checkHeadcount(count: number): void {
  if (count <= LIMITS.combatants) return;
  throw limitExceeded(`A fight has at most ${LIMITS.combatants} combatants, and this one has ${count}. Split it up.`);
}

/** One made from a class and given no name is numbered like its key: Fighter 2. */
function withKey(combatant: Combatant, key: string, { class: made, name: given }: CombatantFields): Combatant {
  if (!('character' in combatant)) return { ...combatant, key };
  const number = made !== undefined && given === undefined ? /-(\d+)$/.exec(key)?.[1] : undefined;
  const { name } = combatant.character;
  return {
    ...combatant,
    character: { ...combatant.character, key, name: number === undefined ? name : `${name} ${number}` },
  };
}

/**
 * The combatants of one input, each under a key that is not in `taken`, to which the keys are added. A key that the
 * caller gave must be free. Give each input its own stream of dice.
 */
export function enlist(
  setting: Setting,
  input: CombatantFields,
  taken: Set<string>,
  fallbackKey?: string,
): Combatant[] {
  checkHeadcount(taken.size + headcount([input]));
  const combatants = combatantsOf(setting, input, fallbackKey);
  return combatants.map((combatant) => {
    const wanted =
      input.group !== undefined && combatants.length === 1 ? (input.key ?? keyOf(combatant)) : keyOf(combatant);
    if (input.key !== undefined && input.group === undefined && taken.has(wanted)) {
      throw badInput(`Two combatants have the key ${quoted(wanted)}. Give each its own.`, 'key');
    }
    const stem = /^(.+)-\d+$/.exec(wanted)?.[1] ?? wanted;
    const key = taken.has(wanted) ? freeKey(stem, { has: (each) => each === stem || taken.has(each) }) : wanted;
    taken.add(key);
    return withKey(combatant, key, input);
  });
}

/** A list of inputs, as `enlist`. Paths start at the index. */
export function combatantsFrom(
  inputs: readonly CombatantFields[],
  setting: Setting,
  taken = new Set<string>(),
): Combatant[] {
  return inputs.flatMap((input, index) => {
    const dice = setting.dice?.stream(`combatant-${taken.size}`);
    return at(String(index), () => enlist({ ...setting, dice }, input, taken));
  });
}

export const COMBATANT_SHAPE = {
  key: z.string().describe('Names it in orders, events and dice.'),
  name: z.string().describe('Its name.'),
  monsterId: z.string().nullable().describe('The id of its kind, for a monster.'),
  class: ClassType.nullable().describe('Its class, for a character.'),
  level: z.int().describe('Its level, or its whole Hit Dice.'),
  hitPoints: HitPointsType.describe('Its hit points.'),
  armorClass: z.int().nullable().describe('Descending. Null when it is always hit.'),
  ascendingArmorClass: z.int().nullable().describe('19 minus `armorClass`.'),
  dead: z.boolean().describe('Whether it is at 0 hit points.'),
  conditions: z.array(ConditionType).describe('What ails or aids it now.'),
  bodyParts: z.array(PoolType).describe('Under hit location, every part of its body, once any has been hit.'),
  state: CharacterStateType.nullable().describe('The new state of a character; null for a monster.'),
};

export const CombatantType = objectType('Combatant', 'Someone in a fight, as they now stand.', COMBATANT_SHAPE);
export type CombatantView = Frozen<z.output<typeof CombatantType>>;

export function combatantView(ruleset: Ruleset, creature: Creature): CombatantView {
  const armorClass = armorClassOf(creature);
  return {
    key: creature.key,
    name: creature.name,
    monsterId: creature.monster?.id ?? null,
    class: creature.character?.class ?? null,
    level: creature.profile.level,
    hitPoints: { current: creature.hitPoints, max: creature.maxHitPoints },
    armorClass,
    ascendingArmorClass: armorClass === null ? null : ascending(armorClass),
    dead: isDead(creature),
    conditions: conditionViews(creature.conditions),
    bodyParts: poolViews(ruleset, creature),
    state: characterOf(creature),
  };
}

/** `12/30 hp, paralyzed for 3 turns`. Players are not told a monster's hit points, or how long anything will last. */
export function standingText(combatant: Omit<CombatantView, 'state'>, view: View): string {
  const { hitPoints, conditions, bodyParts, dead } = combatant;
  if (dead) return 'dead';
  const isHidden = view === 'PLAYER' && combatant.class === null;
  const parts = bodyParts.flatMap(({ part, hitPoints: { current, max }, lost }) => {
    if (lost) return `${spoken(part)} lost`;
    return isHidden || current === max ? [] : `${spoken(part)} ${current}/${max}`;
  });
  const vague = hitPoints.current < hitPoints.max || bodyParts.length > 0 ? 'wounded' : 'unhurt';
  const health = isHidden ? vague : `${hitPoints.current}/${hitPoints.max} hp`;
  const states = conditions.flatMap((condition) => {
    const { kind, text } = condition;
    const { stacks, text: plain } = CONDITIONS[kind];
    const alike = stacks ? conditions.filter((other) => other.kind === kind) : [condition];
    if (condition !== alike.at(-1)) return [];
    return (view === 'PLAYER' ? plain : text) + (alike.length > 1 ? ` (×${alike.length})` : '');
  });
  return [health, ...parts, ...states].join(', ');
}
