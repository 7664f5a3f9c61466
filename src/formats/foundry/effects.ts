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
  /** An aside, such as how long it lasts, is the referee's to roll when it matters. */
  readonly of: 'HIT_POINTS' | 'NUMBER' | 'ASIDE';
}

type Said = Omit<Roll, 'of'>;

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

function damageRoll({ dice, perLevel }: DamageEffect, level: number | undefined): Said {
  if (dice === 'HIT_POINTS') return { formula: HIT_POINTS, text: 'Damage: the user’s hit points' };
  const plain = perLevel ? parseNotation(dice).plain : undefined;
  if (plain === undefined) return { formula: formulaOf(dice), text: `Damage: ${formulaOf(dice)}` };
  const scaled = (each: number): string =>
    level === undefined ? `(${each === 1 ? '' : `${each}*`}${LEVEL})` : String(each * level);
  const pool = plain.count === 0 ? '0' : `${scaled(plain.count)}d${plain.sides}`;
  const bonus = plain.bonus === 0 ? '' : `${plain.bonus < 0 ? '-' : '+'}${scaled(Math.abs(plain.bonus))}`;
  return { formula: pool + bonus, text: `Damage: ${formulaOf(dice)} a level` };
}

function healingRoll({ dice, perLevelPast }: HealEffect, level: number | undefined): Said {
  const formula = formulaOf(dice);
  if (perLevelPast === undefined) return { formula, text: `Healing: ${formula}` };
  return {
    formula: formula + (level === undefined ? `+${LEVEL}-${perLevelPast}` : signed(level - perLevelPast)),
    text: `Healing: ${formula}, and 1 for each level past ${perLevelPast}`,
  };
}

/** Nothing for a figure that is not rolled. */
function rolled(what: string, dice: string | undefined): Said[] {
  if (dice === undefined || dice === 'LEVEL' || parseNotation(dice).dice === 0) return [];
  return [{ formula: formulaOf(dice), text: `${what}: ${formulaOf(dice)}` }];
}

function timeRoll(duration = ''): Said[] {
  return rolled('Lasts', amountIn(duration)).map((roll) => ({ ...roll, text: `Lasts: ${duration}` }));
}

/** The dice that a record leaves to the referee. Only their wording tells which are damage, as for crossing a wall of fire. */
function refereeRolls(effect: Effect, areDamage: boolean): Said[] {
  const figures = effect.kind === 'referee' ? Object.entries(effect.figures ?? {}) : [];
  return figures.flatMap(([what, dice]) =>
    what.includes('damage') === areDamage ? rolled(`For the referee, ${what}`, dice) : [],
  );
}

function hitPointRolls(effect: Effect, level: number | undefined): Said[] {
  if (effect.kind === 'damage') return [damageRoll(effect, level)];
  if (effect.kind === 'heal') return [healingRoll(effect, level)];
  if (effect.kind !== 'condition' || effect.damage === undefined) return refereeRolls(effect, true);
  return [{ formula: formulaOf(effect.damage), text: `Damage each round: ${formulaOf(effect.damage)}` }];
}

function numberRolls(effect: Effect): Said[] {
  if (effect.kind === 'condition') return rolled('How many', effect.amount);
  return effect.kind === 'summon' && effect.monsters.length === 1
    ? rolled('How many come', effect.monsters[0]?.number)
    : [];
}

function asides(effect: Effect): Said[] {
  return effect.kind === 'condition' ? timeRoll(effect.lasts) : refereeRolls(effect, false);
}

/** Every roll of a use, the chief one first. With no `level`, a formula reads it from the character who rolls. */
export function rollsOf(use: Pick<Use, 'effects' | 'hitDice' | 'count' | 'lasts'>, level?: number): Roll[] {
  const effects = flattened(use.effects);
  const all = (of: Roll['of'], ...rolls: Said[][]): Roll[] => rolls.flat().map((roll) => ({ ...roll, of }));
  return [
    ...all(
      'HIT_POINTS',
      effects.flatMap((effect) => hitPointRolls(effect, level)),
    ),
    ...all(
      'NUMBER',
      rolled('Hit Dice of creatures', use.hitDice),
      rolled('Creatures', use.count),
      effects.flatMap(numberRolls),
    ),
    ...all('ASIDE', effects.flatMap(asides), timeRoll(use.lasts)),
  ];
}
