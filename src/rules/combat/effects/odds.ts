/** The exact odds of effects. Each case mirrors the resolver's, and asks the same functions for its figures. */
import { spend, WORK } from '../../../core/work';
import type { Notation } from '../../../dice/dice';
import { parseNotation } from '../../../dice/notation/formula';
import { certain, combined, mapped, mixture, repeated, type Distribution } from '../../../dice/odds/distribution';
import { notationOdds } from '../../../dice/odds/notation';
import { CONDITIONS } from '../../model/effects/conditions';
import type { DamageEffect, Effect } from '../../model/schemas/effect';
import type { Creature } from '../creature';
import type { Fight } from '../fight';
import { strengthOf } from '../figures';
import { saveChance, saveFigures } from '../save';
import { afterSave, saveRequestOf } from './apply';
import type { Cause } from './cause';
import { afterPerDie, branchFor, canAffect, damageTaken, half, naturesOf, perDieChange } from './defenses';
import { breathRoll, damageNotation, poisonDamage } from './inflict';

/** A distribution of damage, with `FELLED` added wherever the target is put out of the fight by other means, or `SLAIN`. */
export type Harm = Distribution;
export const FELLED = 2 ** 40;
export const SLAIN = 2 * FELLED;
export const NO_HARM: Harm = certain(0);

export function together(one: Harm, other: Harm): Harm {
  if (other === NO_HARM) return one;
  spend(one.length * other.length * WORK.draw);
  return combined(one, other, (a, b) =>
    a < FELLED || b < FELLED ? a + b : a + b - (a >= SLAIN && b >= SLAIN ? SLAIN : FELLED),
  );
}

export function damageIn(harm: Harm): Distribution {
  return mapped(harm, (total) => (total < FELLED ? total : total % FELLED));
}

/** The odds of some dice, with `change` on each. */
export function rollOdds(notation: Notation, change: number): Distribution {
  const { plain, dice, min, max } = parseNotation(notation);
  if (change === 0 || dice === 0) return notationOdds(notation);
  // What is not plain dice is a multiple of them, as in 1d6*10.
  const [sides, times, bonus] = plain === undefined ? [max / min, min / dice, 0] : [plain.sides, 1, plain.bonus];
  const die = mapped(notationOdds(`1d${Math.round(sides)}`), (face) =>
    afterPerDie({ total: face * times, faces: [face] }, change),
  );
  return mapped(repeated(die, dice), (total) => total + bonus);
}

function damageOdds(target: Creature, effect: DamageEffect, cause: Cause): Harm {
  const natures = naturesOf(effect, cause);
  const change = perDieChange(target, natures);
  const rolled =
    effect.dice === 'HIT_POINTS'
      ? certain(afterPerDie(breathRoll(cause), change))
      : rollOdds(damageNotation(effect, cause), change);
  return mapped(rolled, (total) =>
    damageTaken(target, cause.halved ? half(Math.max(0, total)) : Math.max(0, total), natures),
  );
}

export function either(chance: number, one: Harm, other: Harm): Harm {
  if (chance === 0 || chance === 1) return chance === 1 ? one : other;
  return mixture([
    [chance, one],
    [1 - chance, other],
  ]);
}

function slainIf(slain: boolean): Harm {
  return slain ? certain(SLAIN) : NO_HARM;
}

function oneEffectOdds(fight: Fight, target: Creature, effect: Effect, cause: Cause): Harm {
  switch (effect.kind) {
    case 'damage':
      return damageOdds(target, effect, cause);
    case 'save': {
      const chance = saveChance(saveFigures(fight, target, effect.against, saveRequestOf(effect, cause)));
      const after = (made: boolean): Harm => effectOdds(fight, target, ...afterSave(target, effect, cause, made));
      return either(chance, after(true), after(false));
    }
    case 'chance': {
      const { percent, effects, otherwise = [] } = effect;
      return either(
        percent / 100,
        effectOdds(fight, target, effects, cause),
        effectOdds(fight, target, otherwise, cause),
      );
    }
    case 'if':
      return effectOdds(fight, target, branchFor(effect, target, cause), cause);
    case 'condition': {
      const { helpless, out } = CONDITIONS[effect.condition];
      if (helpless ?? out) return certain(FELLED);
      return slainIf(effect.condition === 'STRENGTH_DRAINED' && strengthOf(target) <= 1);
    }
    case 'poison':
      return fight.options.poisonDamage
        ? damageOdds(target, poisonDamage(cause), cause)
        : slainIf(effect.onset === undefined);
    case 'drain':
      return slainIf(effect.levels >= target.profile.level);
    default:
      return slainIf(effect.kind === 'kill');
  }
}

export function effectOdds(fight: Fight, target: Creature, effects: readonly Effect[], cause: Cause): Harm {
  return effects
    .filter((effect) => canAffect(effect, target, cause))
    .reduce((harm, effect) => together(harm, oneEffectOdds(fight, target, effect, cause)), NO_HARM);
}
