import { times } from '../../../core/math';
import { hitDiceRank, wholeHitDice } from '../../model/hit-dice';
import type { Effect } from '../../model/schemas/effect';
import type { Use } from '../../model/schemas/power';
import type { Creature } from '../creature';
import type { Fight } from '../fight';
import { canSee } from '../senses';
import { isDead, traitsOf } from '../status';
import { causeLevel, type Cause } from './cause';
import { canAffect } from './defenses';
import { fits, isAboveCrowd, matches } from './match';
import { noEffect } from './notes';

/** Which of those named a use takes in. */

function reachesTheDead(effects: readonly Effect[]): boolean {
  return effects.some(
    (each) =>
      each.kind === 'raise' || (each.kind === 'if' && reachesTheDead([...each.effects, ...(each.otherwise ?? [])])),
  );
}

// ruling: sleep-order
function withinHitDice(targets: readonly Creature[], hitDice: number): Creature[] {
  let left = hitDice;
  return targets
    .toSorted((one, other) => hitDiceRank(one.profile.hitDice) - hitDiceRank(other.profile.hitDice))
    .filter((target) => (left -= wholeHitDice(target.profile.hitDice)) >= 0);
}

/** Why the use could not reach it even if it were alone, to finish "The ogre ...". */
export function whyPassedOver(user: Creature, use: Use, target: Creature, name = 'it'): string | undefined {
  if (!fits(use.only, target, user)) return `is not a creature that ${name} affects`;
  return use.needsSight && !canSee(user, target) ? `cannot be seen by ${user.name}` : undefined;
}

function isOneTooMany(use: Use, target: Creature, named: readonly Creature[]): boolean {
  if (named.length === 1 || (use.aloneAbove ?? use.aloneIf) === undefined) return false;
  const isLesser = (creature: Creature): boolean => !isAboveCrowd(use, creature);
  if (!isLesser(target)) return target !== named[0] || named.some(isLesser);
  return use.aloneIf !== undefined && target !== named[0] && (fits(use.aloneIf, target) || fits(use.aloneIf, named[0]));
}

export function selectTargets(
  fight: Fight,
  user: Creature,
  use: Use,
  named: readonly Creature[],
  cause: Cause,
): Creature[] {
  const obstacleTo = (target: Creature): string | undefined =>
    isDead(target) && !reachesTheDead(use.effects) ? 'is dead' : whyPassedOver(user, use, target, cause.name);
  const eligible =
    (use.aloneAbove ?? use.aloneIf) === undefined ? named : named.filter((target) => obstacleTo(target) === undefined);
  let targets = named.filter((target) => {
    const obstacle = obstacleTo(target);
    if (obstacle !== undefined) noEffect(fight, target, obstacle);
    else if (isOneTooMany(use, target, eligible))
      noEffect(fight, target, `is more than ${cause.name} can take in with the others`);
    else return true;
    return false;
  });
  const rollNumber = (notation: string): number => Math.max(0, fight.dice.roll('number', notation, user.key));
  if (use.count !== undefined && targets.length > 1) targets = targets.slice(0, rollNumber(use.count));
  if (use.hitDice !== undefined && targets.some((target) => !isAboveCrowd(use, target))) {
    const immune = targets.filter((target) => !use.effects.some((effect) => canAffect(effect, target, cause)));
    const others = targets.filter((target) => !immune.includes(target));
    targets = [
      ...immune,
      ...withinHitDice(others, use.hitDice === 'LEVEL' ? causeLevel(cause) : rollNumber(use.hitDice)),
    ];
  }
  if (use.volley === undefined || targets.length === 0) return targets;
  // ruling: magic-missile-count
  const shots = 1 + use.volley.more * Math.floor((causeLevel(cause) - 1) / use.volley.levels);
  return times(shots, (index) => targets[index % targets.length] ?? user);
}

export function shutsOut(fight: Fight, target: Creature, { name, natures = [] }: Cause): boolean {
  const guard = traitsOf(target).guard.findLast((trait) => matches(trait, natures));
  if (guard === undefined || fight.dice.percent('chance', guard.percent, target.key)) return false;
  noEffect(fight, target, `shuts ${name} out`);
  return true;
}
