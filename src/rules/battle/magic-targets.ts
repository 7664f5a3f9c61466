/** Whom a spell, power or item would do most to. */
import { sumBy } from '../../core/math';
import { notationMean } from '../../dice/odds/notation';
import { causeLevel, type Cause } from '../combat/effects/cause';
import { fits } from '../combat/effects/match';
import { mostTargets, reachOf } from '../combat/effects/use';
import { can, hasCondition } from '../combat/status';
import type { Use } from '../model/schemas/power';
import type { Battle, Participant } from './battle';
import type { MagicAction } from './magic-actions';
import { alliesOf, feetBetween, isFoe, STRIKING_FEET } from './positions';
import { ASSUMED_HIT_CHANCE, harmScore, helpScore, isTactical } from './scores';

interface TargetChoice {
  readonly targets: readonly Participant[];
  readonly score: number;
}

interface ScoredTarget {
  readonly creature: Participant;
  readonly score: number;
}

const NOBODY: TargetChoice = { targets: [], score: 0 };

export function reachOfMagic(action: MagicAction, use: Use): number {
  return Math.max(STRIKING_FEET, reachOf(use, causeLevel(action)));
}

function volleyOf({ volley }: Use, cause: Cause): number {
  return volley === undefined ? 1 : 1 + volley.more * Math.floor((causeLevel(cause) - 1) / volley.levels);
}

function scoreFor(creature: Participant, user: Participant, use: Use, cause: Cause): number {
  if (!fits(use.only, creature, user)) return 0;
  if (use.target !== 'FOE') {
    return hasCondition(creature, 'TREATED', cause.name) ? 0 : helpScore(creature, use.effects, cause);
  }
  if (!can(creature, 'ACT') || creature.running) return 0;
  const harm = Math.min(creature.hitPoints, volleyOf(use, cause) * harmScore(creature, use.effects, cause));
  return use.hitRoll ? ASSUMED_HIT_CHANCE * harm : harm;
}

/** The share of the targets that a count, or a number of Hit Dice, can be expected to cover. */
function coverage({ count, hitDice }: Use, scored: readonly ScoredTarget[], cause: Cause): number {
  if (count !== undefined) return Math.min(1, notationMean(count) / scored.length);
  if (hitDice === undefined) return 1;
  const budget = hitDice === 'LEVEL' ? causeLevel(cause) : notationMean(hitDice);
  return Math.min(1, budget / sumBy(scored, ({ creature }) => creature.profile.level));
}

/** The highest score first, and among equals the earliest. */
function highestScoring(scored: ScoredTarget[], count: number): ScoredTarget[] {
  if (count > 1) return scored.sort((one, other) => other.score - one.score).slice(0, count);
  return [scored.reduce((best, each) => (each.score > best.score ? each : best))];
}

/** Whoever is in reach, of the friends or the foes that it is meant for. */
export function inReachOf(battle: Battle, user: Participant, action: MagicAction, use: Use): Participant[] {
  if (use.target !== 'FOE') return use.target === 'SELF' ? [user] : alliesOf(battle, user);
  const reach = reachOfMagic(action, use);
  return battle.creatures.filter((other) => isFoe(user, other) && feetBetween(user, other) <= reach);
}

export function chooseTargets(battle: Battle, user: Participant, action: MagicAction): TargetChoice {
  const { use } = action;
  if (use === undefined || !isTactical(use)) return NOBODY;
  const natures = use.nature === undefined ? action.natures : [...(action.natures ?? []), ...use.nature];
  const cause = { name: action.name, user, level: action.level, natures };
  const scored: ScoredTarget[] = [];
  for (const creature of inReachOf(battle, user, action, use)) {
    const score = scoreFor(creature, user, use, cause);
    if (score > 0) scored.push({ creature, score });
  }
  if (scored.length === 0) return NOBODY;
  const best = highestScoring(scored, use.volley ? 1 : mostTargets(use));
  return {
    targets: best.map(({ creature }) => creature),
    score: sumBy(best, ({ score }) => score) * coverage(use, best, cause),
  };
}
