import { sumBy, times } from '../../core/math';
import { spend, WORK } from '../../core/work';
import { certain, type Distribution, mapped, mixture } from '../../dice/odds/distribution';
import type { CarriedItem } from '../items/carried';
import type { Nature } from '../model/effects/terms';
import { skipsRoll } from './attack';
import type { Creature, Strike } from './creature';
import { asRolled, highestRoll } from './critical';
import { damageTaken, isStopped, perDieChange } from './effects/defenses';
import { matches } from './effects/match';
import { effectOdds, type Harm, NO_HARM, rollOdds, SLAIN, together } from './effects/odds';
import { causeOfHit, type Hit, slaysSleeper, triggeredBy } from './hit';
import { saveChance, saveFigures } from './save';
import type { AttackTurn } from './situation';
import { readyShield, splinter, wouldSplinter } from './splinter';
import { hasCondition, isHelpless, traitsOf } from './status';
import { damageDealt, hits, strikeFigures } from './strike-figures';
import { BURNING_OIL } from './weapons';

/** The ways in which one attack of a routine can fall out. */

/** What the attacks so far have left that a later one depends on. */
export interface HitHistory {
  readonly landed: readonly string[];
  readonly images: number;
  /** As the loss of its shield, or of its shield's magic, has left it. */
  readonly target: Creature;
  readonly splinters: number;
  /** Weighted by the chance of this history, so that the harm of them all adds up to 1. */
  readonly harm: Harm;
}

/** Its `harm` is those of the earlier totals that it can follow. */
export interface Branch extends HitHistory {
  readonly chance: number;
  readonly hit: boolean;
  readonly added: Harm;
}

export type Matchup = Omit<AttackTurn, 'landed'> & { readonly target: Creature; readonly certain: boolean };

export function dodgeChance({ fight, attacker, target }: Matchup, natures: readonly Nature[]): number {
  const dodge = traitsOf(target).dodge.find((trait) => matches(trait, natures));
  if (dodge === undefined || isHelpless(target)) return 0;
  return saveChance(saveFigures(fight, target, dodge.save, { natures, from: attacker }));
}

/** What the target takes from the blow itself. */
function blowOdds({ target, figures }: Hit): Distribution {
  const { dice, natures, critical } = figures;
  if (dice === undefined) return NO_HARM;
  const change = perDieChange(target, natures);
  const rolls = critical === 'MAXIMUM_DAMAGE' ? certain(highestRoll(dice, change)) : rollOdds(dice, change);
  return mapped(rolls, (rolled) => damageTaken(target, damageDealt(rolled, figures), natures));
}

/** The blow, and all that comes with it. */
function hitHarm(hit: Hit, blow: Distribution): Harm {
  const { turn, target, strike, figures } = hit;
  const { fight, attacker } = turn;
  const slays = slaysSleeper(target, figures.natures) && !turn.situation.subduing;
  let harm = slays ? mapped(blow, (taken) => (taken > 0 ? taken + SLAIN : taken)) : blow;
  if (figures.natures.includes('FIRE') && hasCondition(target, 'OILED')) {
    harm = together(harm, effectOdds(fight, target, BURNING_OIL, { name: strike.name, user: attacker }));
  }
  return triggeredBy(hit).reduce(
    (sum, trait) => together(sum, effectOdds(fight, target, trait.effects, causeOfHit(hit, trait))),
    harm,
  );
}

/** Only the hits that some trait counts are remembered, which keeps the histories few. */
function remembered(attacker: Creature, landed: readonly string[], name: string): readonly string[] {
  const counts = traitsOf(attacker).onHit.map((trait) => (trait.with === name ? (trait.hits ?? -1) + 1 : 0));
  const enables = traitsOf(attacker).modifier.some((trait) => trait.after === name) ? 1 : 0;
  return landed.filter((each) => each === name).length < Math.max(enables, ...counts) ? [...landed, name] : landed;
}

/** A hit, and the share of all hits that do as it does. */
type HitCase = readonly [share: number, hit: Hit];

/** Faces of the d20 are told apart only where a trait or a critical hit does so. */
function hitCases(plain: Omit<Hit, 'natural'>, hitting: readonly (number | null)[]): HitCase[] {
  const { fight, attacker } = plain.turn;
  const all = hitting.map((natural) => ({
    ...plain,
    natural,
    figures: asRolled(fight.options, plain.figures, natural),
  }));
  if (traitsOf(attacker).onHit.some((trait) => (trait.natural ?? trait.margin) !== undefined))
    return all.map((hit) => [1 / all.length, hit]);
  return [false, true].flatMap((isCritical): HitCase[] => {
    const alike = all.filter(({ figures }) => (figures.critical !== undefined) === isCritical);
    return alike.slice(0, 1).map((hit) => [alike.length / all.length, hit]);
  });
}

function afterSplinter({ fight }: Matchup, history: HitHistory, shield: CarriedItem): HitHistory {
  const target = { ...history.target };
  splinter({ ...fight, events: null }, target, shield, 0);
  return { ...history, target, splinters: history.splinters + 1 };
}

/** Whether the shield is given up depends on the blow and on the harm before it, so each blow is a branch. */
function againstShield(landing: Branch, blocked: HitHistory, cases: readonly HitCase[]): Branch[] {
  const { target, harm } = landing;
  return cases.flatMap(([share, hit]) =>
    blowOdds(hit).flatMap(({ total: damage, chance: ofBlow }) => {
      spend(WORK.effect * (1 + harm.length));
      const chance = landing.chance * share * ofBlow;
      const where = (isSplintered: boolean): Harm =>
        harm.filter(({ total }) => wouldSplinter(target, damage, total) === isSplintered);
      return [
        { ...blocked, chance, harm: where(true), hit: true, added: NO_HARM },
        { ...landing, chance, harm: where(false), added: hitHarm(hit, certain(damage)) },
      ].filter((branch) => branch.harm.length > 0);
    }),
  );
}

export function strikeBranches(matchup: Matchup, strike: Strike, history: HitHistory): Branch[] {
  const { fight, attacker } = matchup;
  const { landed, images, target } = history;
  const figures = strikeFigures({ ...matchup, landed }, target, strike);
  const { needed } = figures;
  const naturals =
    skipsRoll(fight, strike, matchup.certain) || needed === null ? [null] : times(20, (index) => index + 1);
  const hitting = naturals.filter((natural) => natural === null || hits(natural, figures.hit.total, needed ?? 0));
  const hitChance = hitting.length / naturals.length;
  const miss = { ...history, hit: false, added: NO_HARM };
  if (images > 0) {
    const lost = fight.ruleset.combat.missesDispelImages ? 1 : hitChance;
    return [
      { ...miss, chance: 1 - lost },
      { ...miss, chance: lost, images: images - 1 },
    ];
  }
  const turn = { ...matchup, landed: [...landed, strike.name] };
  const cases = hitCases({ turn, target, strike, figures }, hitting);
  const chance = hitChance * (1 - dodgeChance({ ...matchup, target }, figures.natures));
  const counted = isStopped(target, figures.natures) ? landed : remembered(attacker, landed, strike.name);
  const landing = { ...miss, landed: counted, chance, hit: true };
  const shield = readyShield(matchup, target);
  const landings =
    shield === undefined
      ? [{ ...landing, added: mixture(cases.map(([share, hit]) => [share, hitHarm(hit, blowOdds(hit))])) }]
      : againstShield(landing, afterSplinter(matchup, history, shield), cases);
  return [{ ...miss, chance: 1 - chance }, ...landings];
}

export function weightOf(harm: Harm): number {
  return sumBy(harm, (outcome) => outcome.chance);
}
