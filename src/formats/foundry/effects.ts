/** The save and the dice of a spell or power, in the terms of the `ose` system. */

import { signed } from '../../core/words';
import { parseNotation } from '../../dice/notation/formula';
import type { Save } from '../../rules/model/basics';
import { amountIn } from '../../rules/model/effects/duration';
import type { DamageEffect, Effect, HealEffect } from '../../rules/model/schemas/effect';
import type { Use } from '../../rules/model/schemas/power';
import { formulaOf } from './formula';

export const SAVE_KEYS = {
  death: 'death',
  wands: 'wand',
  paralysis: 'paralysis',
  breath: 'breath',
  spells: 'spell',
} as const satisfies Record<Save, string>;

/** The system hands every formula its actor. Only a character has a level there. */
const LEVEL = '@actor.system.details.level';
const HIT_POINTS = '@actor.system.hp.value';

export interface Roll {
  readonly formula: string;
  /** What it decides, with its dice. */
  readonly text: string;
}

/** All that may befall a target, outermost first. */
function flattened(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    if (effect.kind === 'save')
      return [effect, ...flattened([...effect.failed, ...(effect.passed === 'HALF' ? [] : (effect.passed ?? []))])];
    if (effect.kind !== 'if' && effect.kind !== 'chance') return effect;
    return flattened([...effect.effects, ...(effect.otherwise ?? [])]);
  });
}

export function saveOf(effects: readonly Effect[]): string {
  const save = flattened(effects).find((effect) => effect.kind === 'save');
  return save === undefined ? '' : SAVE_KEYS[save.against];
}

function damageRoll({ dice, perLevel }: DamageEffect, level: number | undefined): Roll {
  if (dice === 'HIT_POINTS') return { formula: HIT_POINTS, text: 'Damage: the user’s hit points' };
  const plain = perLevel ? parseNotation(dice).plain : undefined;
  if (plain === undefined) return { formula: formulaOf(dice), text: `Damage: ${formulaOf(dice)}` };
  const scaled = (each: number): string =>
    level === undefined ? `(${each === 1 ? '' : `${each}*`}${LEVEL})` : String(each * level);
  const pool = plain.count === 0 ? '0' : `${scaled(plain.count)}d${plain.sides}`;
  const bonus = plain.bonus === 0 ? '' : `${plain.bonus < 0 ? '-' : '+'}${scaled(Math.abs(plain.bonus))}`;
  return { formula: pool + bonus, text: `Damage: ${formulaOf(dice)} a level` };
}

function healingRoll({ dice, perLevelPast }: HealEffect, level: number | undefined): Roll {
  const formula = formulaOf(dice);
  if (perLevelPast === undefined) return { formula, text: `Healing: ${formula}` };
  return {
    formula: formula + (level === undefined ? `+${LEVEL}-${perLevelPast}` : signed(level - perLevelPast)),
    text: `Healing: ${formula}, and 1 for each level past ${perLevelPast}`,
  };
}

/** Nothing for a figure that is not rolled. */
function rolled(what: string, dice: string | undefined): Roll[] {
  if (dice === undefined || dice === 'LEVEL' || parseNotation(dice).dice === 0) return [];
  return [{ formula: formulaOf(dice), text: `${what}: ${formulaOf(dice)}` }];
}

function timeRoll(duration = ''): Roll[] {
  return rolled('Lasts', amountIn(duration)).map((roll) => ({ ...roll, text: `Lasts: ${duration}` }));
}

function hitPointRolls(effect: Effect, level: number | undefined): Roll[] {
  if (effect.kind === 'damage') return [damageRoll(effect, level)];
  if (effect.kind === 'heal') return [healingRoll(effect, level)];
  if (effect.kind !== 'condition' || effect.damage === undefined) return [];
  return [{ formula: formulaOf(effect.damage), text: `Damage each round: ${formulaOf(effect.damage)}` }];
}

function otherRolls(effect: Effect): Roll[] {
  switch (effect.kind) {
    case 'condition':
      return [...rolled('How many', effect.amount), ...timeRoll(effect.lasts)];
    case 'summon':
      return effect.monsters.length === 1 ? rolled('How many come', effect.monsters[0]?.number) : [];
    case 'referee':
      return Object.entries(effect.figures ?? {}).flatMap(([what, dice]) => rolled(`For the referee, ${what}`, dice));
    default:
      return [];
  }
}

/** Every roll of a use, the chief one first. With no `level`, a formula reads it from the character who rolls. */
export function rollsOf(use: Pick<Use, 'effects' | 'hitDice' | 'count' | 'lasts'>, level?: number): Roll[] {
  const effects = flattened(use.effects);
  return [
    ...effects.flatMap((effect) => hitPointRolls(effect, level)),
    ...rolled('Hit Dice of creatures', use.hitDice),
    ...rolled('Creatures', use.count),
    ...effects.flatMap(otherRolls),
    ...timeRoll(use.lasts),
  ];
}
