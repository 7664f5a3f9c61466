import { badInput } from '../../core/errors';
import { wornArmor } from '../characters/load';
import type { CarriedItem } from '../items/carried';
import { loosened } from '../items/inventory';
import { apparentName, isCursed, plusOf } from '../items/item';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import { armorClassSchema } from '../monsters/combatant';
import type { Creature, SplinterChoice } from './creature';
import { refreshProfile } from './creatures';
import { updateItem, useUp } from './effects/gear';
import { madePlain } from './effects/ruin';
import type { Fight } from './fight';
import { shieldBonus } from './figures';
import { isFromBehind } from './hit-modifiers';
import type { AttackTurn } from './situation';
import { hitPointsLeft, inFight, isHelpless } from './status';

/** The `splinterShields` option. Rolls and odds both ask `wouldSplinter`, and both call `splinter`. */

export function checkSplinterChoice({ splinterShields }: Options, choice: SplinterChoice | undefined): void {
  if (choice === undefined || choice === 'NEVER' || splinterShields === true) return;
  throw badInput('No shield is given up without the option "splinterShields". Set it, or leave this out.', 'splinter');
}

/** The shield that it could put in the way of this attacker's blows. */
export function readyShield(
  { fight, situation }: Omit<AttackTurn, 'landed'>,
  bearer: Creature,
): CarriedItem | undefined {
  const { ruleset, options } = fight;
  const { character } = bearer;
  if (options.splinterShields !== true || character === null || bearer.splinter === 'NEVER') return undefined;
  if (shieldBonus(bearer) <= 0 || !inFight(bearer) || isHelpless(bearer)) return undefined;
  if (isFromBehind(situation) || situation.retreating || situation.subduing) return undefined;
  const shield = wornArmor(ruleset, character, 'SHIELD');
  return shield === undefined || isCursed(ruleset, shield) ? undefined : shield;
}

/** For one with a shield ready. `taken` is damage that has yet to come off its hit points. */
export function wouldSplinter(bearer: Creature, damage: number, taken = 0): boolean {
  const left = hitPointsLeft(bearer) - taken;
  return left > 0 && damage >= (bearer.splinter === 'ALWAYS' ? 1 : left);
}

/** A magic shield pays with one plus, and any other with itself. Gives what became of it. */
function pay(ruleset: Ruleset, bearer: Creature, shield: CarriedItem): string {
  const plus = plusOf(ruleset, shield);
  if (plus > 0) {
    updateItem(bearer, plus > 1 ? { ...shield, plus: plus - 1 } : (madePlain(ruleset, shield) ?? shield));
    return plus > 1 ? 'loses some of its magic' : 'loses its magic';
  }
  updateItem(bearer, loosened(shield));
  useUp(bearer, shield.key);
  return 'is splintered';
}

export function splinter({ ruleset, events }: Fight, bearer: Creature, shield: CarriedItem, damage: number): void {
  const fate = pay(ruleset, bearer, shield);
  const { armorClass } = bearer.origin;
  // An Armor Class that the caller gave had the shield in it.
  if (armorClass !== undefined)
    bearer.origin = { ...bearer.origin, armorClass: Math.min(armorClassSchema.maxValue ?? Infinity, armorClass + 1) };
  refreshProfile(ruleset, bearer);
  events?.push({
    kind: 'SPLINTER',
    text: `${bearer.name}'s ${apparentName(ruleset, shield).toLowerCase()} turns aside ${damage} damage, and ${fate}.`,
    target: bearer.key,
    amount: damage,
  });
}
