/** Whom a spell, power or item would do most to. */
import { sumBy } from '../../core/math';
import { notationMean } from '../../dice/odds/notation';
import { can, hasCondition } from '../combat/status';
import { levelOf, type Cause } from '../effects/cause';
import { fits } from '../effects/match';
import type { Use } from '../effects/power';
import { caughtBy, reachOf } from '../effects/use';
import type { Battle, Participant } from './battle';
import type { Feat } from './feats';
import { alliesOf, feetBetween, isFoe, STRIKING_FEET } from './field';
import { EVEN_ODDS, harmTo, helpTo, isTactical } from './worth';

export interface Aim {
  readonly targets: readonly Participant[];
  readonly worth: number;
}

interface Mark {
  readonly creature: Participant;
  readonly worth: number;
}

const NOBODY: Aim = { targets: [], worth: 0 };

export function reachOfFeat(feat: Feat, use: Use): number {
  return Math.max(STRIKING_FEET, reachOf(use, levelOf(feat)));
}

function volleyOf({ volley }: Use, cause: Cause): number {
  return volley === undefined ? 1 : 1 + volley.more * Math.floor((levelOf(cause) - 1) / volley.levels);
}

function worthTo(creature: Participant, user: Participant, use: Use, cause: Cause): number {
  if (!fits(use.only, creature, user)) return 0;
  if (use.target !== 'FOE') {
    return hasCondition(creature, 'TREATED', cause.name) ? 0 : helpTo(creature, use.effects, cause);
  }
  if (!can(creature, 'ACT') || creature.running) return 0;
  const harm = Math.min(creature.hitPoints, volleyOf(use, cause) * harmTo(creature, use.effects, cause));
  return use.hitRoll ? EVEN_ODDS * harm : harm;
}

/** The part of the marks that a count, or a number of Hit Dice, can be expected to cover. */
function coverage({ count, hitDice }: Use, marks: readonly Mark[], cause: Cause): number {
  if (count !== undefined) return Math.min(1, notationMean(count) / marks.length);
  if (hitDice === undefined) return 1;
  const budget = hitDice === 'LEVEL' ? levelOf(cause) : notationMean(hitDice);
  return Math.min(1, budget / sumBy(marks, ({ creature }) => creature.profile.level));
}

/** The worthiest first, and among equals the earliest. */
function foremost(marks: Mark[], count: number): Mark[] {
  if (count > 1) return marks.sort((one, other) => other.worth - one.worth).slice(0, count);
  return [marks.reduce((best, mark) => (mark.worth > best.worth ? mark : best))];
}

/** Whoever is in reach, of the friends or the foes that it is meant for. */
export function inReachOf(battle: Battle, user: Participant, feat: Feat, use: Use): Participant[] {
  if (use.target !== 'FOE') return use.target === 'SELF' ? [user] : alliesOf(battle, user);
  const reach = reachOfFeat(feat, use);
  return battle.creatures.filter((other) => isFoe(user, other) && feetBetween(user, other) <= reach);
}

export function aim(battle: Battle, user: Participant, feat: Feat): Aim {
  const { use } = feat;
  if (use === undefined || !isTactical(use)) return NOBODY;
  const natures = use.nature === undefined ? feat.natures : [...(feat.natures ?? []), ...use.nature];
  const cause = { name: feat.name, user, level: feat.level, natures };
  const marks: Mark[] = [];
  for (const creature of inReachOf(battle, user, feat, use)) {
    const worth = worthTo(creature, user, use, cause);
    if (worth > 0) marks.push({ creature, worth });
  }
  if (marks.length === 0) return NOBODY;
  const best = foremost(marks, use.volley ? 1 : caughtBy(use));
  return {
    targets: best.map(({ creature }) => creature),
    worth: sumBy(best, ({ worth }) => worth) * coverage(use, best, cause),
  };
}
