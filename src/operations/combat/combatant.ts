import { z } from 'zod';
import { spoken } from '../../core/words';
import type { View } from '../../formats/card';
import type { Creature } from '../../rules/combat/creature';
import { characterOf } from '../../rules/combat/creatures';
import { armorClassOf } from '../../rules/combat/figures';
import { isDead, isDying } from '../../rules/combat/status';
import { ascending } from '../../rules/model/basics';
import { CONDITIONS } from '../../rules/model/effects/conditions';
import { classOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { CharacterStateType } from '../characters/character-shape';
import { ClassType, HitPointsType } from '../common/basics';
import { PoolType, poolViews } from '../common/body';
import { ConditionType, conditionViews } from '../common/event';
import { objectType, type Frozen } from '../define';

export const COMBATANT_SHAPE = {
  key: z.string().describe('Names it in orders, events and dice.'),
  name: z.string().describe('Its name.'),
  monsterId: z.string().nullable().describe('The id of its kind, for a monster.'),
  class: ClassType.nullable().describe('Its class, for a character.'),
  classId: z.string().nullable().describe('The id of that class, or of the pack’s class that is based on it.'),
  level: z.int().describe('Its level, or its whole Hit Dice.'),
  hitPoints: HitPointsType.describe('Its hit points.'),
  armorClass: z.int().nullable().describe('Descending. Null when it is always hit.'),
  ascendingArmorClass: z.int().nullable().describe('19 minus `armorClass`.'),
  dead: z.boolean().describe('Whether it is dead.'),
  dying: z.boolean().describe('Whether it is down but not dead, under the option `deathAt`.'),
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
    classId: creature.character && classOf(ruleset, creature.character).id,
    level: creature.profile.level,
    hitPoints: { current: creature.hitPoints, max: creature.maxHitPoints },
    armorClass,
    ascendingArmorClass: ascending(armorClass),
    dead: isDead(creature),
    dying: isDying(creature),
    conditions: conditionViews(creature.conditions),
    bodyParts: poolViews(ruleset, creature),
    state: characterOf(creature),
  };
}

/** `12/30 hp, paralyzed for 3 turns`. Players are not told a monster's hit points, or how long anything will last. */
export function standingText(combatant: Omit<CombatantView, 'state'>, view: View): string {
  const { hitPoints, conditions, bodyParts, dead, dying } = combatant;
  if (dead) return 'dead';
  const isHidden = view === 'PLAYER' && combatant.class === null;
  const parts = bodyParts.flatMap(({ part, hitPoints: { current, max }, lost }) => {
    if (lost) return `${spoken(part)} lost`;
    return isHidden || current === max ? [] : `${spoken(part)} ${current}/${max}`;
  });
  const vague = hitPoints.current < hitPoints.max || bodyParts.length > 0 ? 'wounded' : 'unhurt';
  const health = isHidden ? vague : `${dying ? 'dying at ' : ''}${hitPoints.current}/${hitPoints.max} hp`;
  const states = conditions.flatMap((condition) => {
    const { kind, text } = condition;
    const { stacks, text: plain } = CONDITIONS[kind];
    const alike = stacks ? conditions.filter((other) => other.kind === kind) : [condition];
    if (condition !== alike.at(-1)) return [];
    return (view === 'PLAYER' ? plain : text) + (alike.length > 1 ? ` (×${alike.length})` : '');
  });
  return [health, ...parts, ...states].join(', ');
}
