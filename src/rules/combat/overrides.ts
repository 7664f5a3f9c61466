/** Lays a request's hit points, conditions and traits over the state that it starts from. */
import { badInput, limitExceeded } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { times } from '../../core/math';
import type { CharacterState } from '../characters/state';
import { maxHitPoints } from '../characters/statistics';
import { MOST_CONDITIONS, type Condition } from '../model/effects/condition';
import { type Member } from '../monsters/combatant';
import { withPowers } from '../monsters/own-record';
import { type CombatantRequest } from './combatant-request';

function conditionsGiven(request: CombatantRequest, own: readonly Condition[] = []): Condition[] {
  const conditions = [...own, ...(request.conditions ?? [])];
  if (conditions.length <= MOST_CONDITIONS) return conditions;
  throw limitExceeded(
    `A creature has at most ${MOST_CONDITIONS} conditions, and this one would have ${conditions.length}. End some.`,
    'conditions',
  );
}

/** `kept` is the maximum of a state, which stands unless it is too low. */
function hitPointsGiven(
  request: CombatantRequest,
  now: number,
  kept: number | undefined,
): [current: number, max: number] {
  const current =
    request.hitPoints ??
    (kept === undefined ? (request.maxHitPoints ?? now) : Math.min(now, request.maxHitPoints ?? now));
  const max = request.maxHitPoints ?? Math.max(current, kept ?? 0);
  if (current > max) throw badInput(`${current} hit points are more than the maximum of ${max}.`, 'hitPoints');
  return [current, max];
}

export function shapeCharacter(request: CombatantRequest, base: CharacterState): CharacterState {
  const [hitPoints, max] = hitPointsGiven(request, base.hitPoints, request.character && maxHitPoints(base));
  const level = Math.max(1, base.level);
  const spread = (index: number): number => Math.floor((max + level - 1 - index) / level);
  return {
    ...base,
    ...definedFields({ name: request.name, alignment: request.alignment, preparedSpells: request.spells }),
    abilities: { ...base.abilities, ...definedFields(request.abilities ?? {}) },
    hitPoints,
    hitPointsByLevel: max === maxHitPoints(base) ? base.hitPointsByLevel : times(level, spread),
    conditions: conditionsGiven(request, base.conditions),
  };
}

export function shapeMember(request: CombatantRequest, base: Member, kept: number | undefined): Member {
  const [hitPoints, max] = hitPointsGiven(request, base.hitPoints, kept);
  const conditions = conditionsGiven(request, base.conditions);
  const { name, alignment, size, tags, spells, record } = request;
  const powers = request.powers && withPowers(base.powers, request.powers);
  const abilities = request.abilities && { ...base.abilities, ...definedFields(request.abilities) };

  return {
    ...base,
    ...definedFields({
      name,
      alignment,
      abilities,
      size,
      tags,
      hitDice: request.hitDice?.text,
      spells,
      record,
      powers,
    }),
    hitPoints,
    maxHitPoints: max,
    ...(conditions.length > 0 && { conditions }),
  };
}
