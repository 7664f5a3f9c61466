/** Whom a spell, power or item would do most to. */
import { sumBy } from '../../core/math';
import { memoized } from '../../core/memo';
import { notationMean } from '../../dice/odds/notation';
import { causeLevel, type Cause } from '../combat/effects/cause';
import { fits, isAboveCrowd } from '../combat/effects/match';
import { mostTargets, reachOf } from '../combat/effects/use';
import { rangeScale } from '../combat/scale';
import { canSee } from '../combat/senses';
import { can, hasCondition, isDying, isPresent } from '../combat/status';
import type { Use } from '../model/schemas/power';
import { clearOfFriends } from './areas';
import type { Battle, Participant } from './battle';
import { isInert } from './flight';
import type { MagicAction } from './magic-actions';
import { alliesOf, isFoe, MELEE_FEET } from './positions';
import { feetTo, meleeTest, spreadsFromUser } from './reach';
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

/** In true feet. A touch and an area are no longer outdoors. */
export function reachOfMagic(battle: Battle, action: MagicAction, use: Use): number {
  const reach = reachOf(use, causeLevel(action));
  const scale = reach <= MELEE_FEET || spreadsFromUser(use) ? 1 : rangeScale(battle);
  return Math.max(battle.ruleset.battle.round.reach, reach * scale);
}

function volleyOf({ volley }: Use, cause: Cause): number {
  return volley === undefined ? 1 : 1 + volley.more * Math.floor((causeLevel(cause) - 1) / volley.levels);
}

function scoreFor(creature: Participant, user: Participant, use: Use, cause: Cause): number {
  if (use.target === 'FOE' && (!can(creature, 'ACT') || creature.running || isInert(creature))) return 0;
  if (!fits(use.only, creature, user) || (use.needsSight && !canSee(user, creature))) return 0;
  if (use.target !== 'FOE') {
    return hasCondition(creature, 'TREATED', cause.name) ? 0 : helpScore(creature, use.effects, cause);
  }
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
  const reach = reachOfMagic(battle, action, use);
  return battle.creatures.filter((other) => isFoe(user, other) && feetTo(battle, user, other) <= reach);
}

/** Those in reach whom it would work on, at no cost to a friend. */
function candidatesFor(battle: Battle, user: Participant, action: MagicAction, use: Use): Participant[] {
  const near = clearOfFriends(battle, user, use, inReachOf(battle, user, action, use));
  if (use.target === 'ALLY' && battle.options.deathAt)
    near.push(...battle.creatures.filter((each) => each.side === user.side && isDying(each) && isPresent(each)));
  if (!use.outOfMelee) return near;
  const inMelee = meleeTest(battle);
  return near.filter((each) => !inMelee(each));
}

/** Whether it can be taken in only as the sole target. */
function isLoner(use: Use, creature: Participant): boolean {
  return isAboveCrowd(use, creature) || (use.aloneIf !== undefined && fits(use.aloneIf, creature));
}

function choiceAmong(scored: ScoredTarget[], use: Use, cause: Cause): TargetChoice {
  if (scored.length === 0) return NOBODY;
  const best = highestScoring(scored, use.volley ? 1 : mostTargets(use));
  return {
    targets: best.map(({ creature }) => creature),
    score: sumBy(best, ({ score }) => score) * coverage(use, best, cause),
  };
}

/** One hidden class for all, since every field is read for every creature in reach. */
const tacticalShape = memoized((use: Use): Use | null => {
  if (!isTactical(use)) return null;
  const { target, effects, reach, reachPerLevel, hitRoll, area, count, hitDice, volley, only, nature } = use;
  const { needsSight, outOfMelee, aloneAbove, aloneIf } = use;
  return {
    target,
    effects,
    reach,
    reachPerLevel,
    hitRoll,
    area,
    count,
    hitDice,
    volley,
    only,
    nature,
    needsSight,
    outOfMelee,
    aloneAbove,
    aloneIf,
  };
});

export function chooseTargets(battle: Battle, user: Participant, action: MagicAction): TargetChoice {
  const use = action.use && tacticalShape(action.use);
  if (!use) return NOBODY;
  const natures = use.nature === undefined ? action.natures : [...(action.natures ?? []), ...use.nature];
  const cause = { name: action.name, user, level: action.level, natures };
  const crowd: ScoredTarget[] = [];
  let loner = NOBODY;
  for (const creature of candidatesFor(battle, user, action, use)) {
    const score = scoreFor(creature, user, use, cause);
    if (score > 0 && !isLoner(use, creature)) crowd.push({ creature, score });
    else if (score > loner.score) loner = { targets: [creature], score };
  }
  const together = choiceAmong(crowd, use, cause);
  return loner.score > together.score ? loner : together;
}
