/** Short ways to write the common effects and traits, so that data reads like the book. */
import type { Notation } from '../../../dice/dice';
import type { Save } from '../basics';
import type { ConditionEffect, DamageEffect, Effect, RefereeEffect, SaveEffect } from '../schemas/effect';
import type { Filter } from '../schemas/filter';
import type { Power } from '../schemas/power';
import type { ModifierTrait, OnHitTrait, Trait } from '../schemas/trait';
import type { ConditionKind } from './condition-kinds';
import type { Duration } from './duration';
import type { Nature } from './terms';

type Effects = Effect | readonly Effect[];

function listOf(effects: Effects): readonly Effect[] {
  return 'kind' in effects ? [effects] : effects;
}

/** `damage('2d6', 'FIRE')`. */
export function damage(dice: Notation, ...nature: Nature[]): DamageEffect {
  return { kind: 'damage', dice, nature };
}

/** `condition('PARALYZED', '2d4 turns')`; `condition('GRABBED', undefined, { damage: '1d6' })`. */
export function condition(
  kind: ConditionKind,
  lasts?: Duration,
  more: Pick<ConditionEffect, 'damage' | 'amount' | 'irresistible' | 'newSaves' | 'keepsOut'> = {},
): ConditionEffect {
  return { kind: 'condition', condition: kind, lasts, ...more };
}

export function cure(...conditions: ConditionKind[]): Effect {
  return { kind: 'cure', conditions };
}

/** `saveOr('paralysis', condition('PETRIFIED'))`. */
export function saveOr(
  against: Save,
  failed: Effects,
  more: Pick<SaveEffect, 'modifier' | 'alone' | 'passed' | 'ifUnwilling'> = {},
): SaveEffect {
  return { kind: 'save', against, failed: listOf(failed), ...more };
}

export function saveForHalf(against: Save, failed: Effects): SaveEffect {
  return saveOr(against, failed, { passed: 'HALF' });
}

/** Save against poison or die: `poison()`, `poison('1d4 turns', 2)`. */
export function poison(onset?: Duration, modifier?: number): SaveEffect {
  return saveOr('death', { kind: 'poison', onset }, { modifier });
}

export function chance(percent: number, effects: Effects, otherwise: Effects = []): Effect {
  return { kind: 'chance', percent, effects: listOf(effects), otherwise: listOf(otherwise) };
}

export function ifTarget(target: Filter, effects: Effects, otherwise: Effects = []): Effect {
  return { kind: 'if', target, effects: listOf(effects), otherwise: listOf(otherwise) };
}

export function referee(note: string, figures?: RefereeEffect['figures']): RefereeEffect {
  return { kind: 'referee', note, figures };
}

/** `onHit(poison(), { with: 'sting' })`; a hug is `onHit(damage('2d8'), { with: 'claw', hits: 2 })`. */
export function onHit(effects: Effects, only: Omit<OnHitTrait, 'kind' | 'effects'> = {}): OnHitTrait {
  return { kind: 'onHit', effects: listOf(effects), ...only };
}

/** A charge is `modifier({ times: 2, with: 'horn', when: 'CHARGING' })`. */
export function modifier(fields: Omit<ModifierTrait, 'kind'>): ModifierTrait {
  return { kind: 'modifier', ...fields };
}

export function immune(...to: Nature[]): Trait {
  return { kind: 'immune', to };
}

export function harmedOnlyBy(...natures: Nature[]): Trait {
  return { kind: 'harmedOnlyBy', natures };
}

/** A power that is all traits. */
export function power(name: string, description: string, ...traits: Trait[]): Power {
  return { name, description, traits };
}

/** A power that is left to the referee. */
export function refereed(name: string, description: string, bearsOn: 'FIGHT' | 'OTHER' = 'OTHER'): Power {
  return { name, description, referee: bearsOn };
}
