import { limitExceeded } from '../../core/errors';
import { sumBy, times } from '../../core/math';
import { grouped } from '../../core/words';
import { parseNotation } from '../../dice/notation/formula';
import { certain, mapped, mixture, type Distribution } from '../../dice/odds/distribution';
import { notationOdds } from '../../dice/odds/notation';
import type { Nature } from '../model/effects/terms';
import type { Power } from '../model/schemas/power';
import { holdsOf, needsNoHitRoll, skipsRoll } from './attack';
import type { Creature, Strike, StrikeRoutine } from './creature';
import { damageTaken, isStopped, perDieChange } from './effects/defenses';
import { matches } from './effects/match';
import { damageIn, effectOdds, either, FELLED, NO_HARM, rollOdds, together, type Harm } from './effects/odds';
import { whyPassedOver } from './effects/targets';
import { SPELL_NATURES, useOf } from './effects/use';
import { causeOfHit, slaysSleeper, triggeredBy, type Hit } from './hit';
import { attacksAtRate, powerOf, reachOfStrike, shotsLeft } from './routines';
import { saveChance, saveFigures } from './save';
import type { AttackTurn } from './situation';
import { amountOf, hasCondition, hitPointsLeft, traitsOf } from './status';
import { damageDealt, hits, strikeFigures, type StrikeFigures } from './strike-figures';
import { BURNING_OIL } from './weapons';

const MOST_DAMAGE = 2_000;

interface StrikeOdds {
  readonly name: string;
  readonly strike: Strike;
  /** As it stands before any attack has hit. Null for a power or a hold, which takes no hit roll. */
  readonly figures: StrikeFigures | null;
  readonly hitChance: number;
  readonly damage: Distribution;
}

interface RoutineOdds {
  readonly attacks: readonly StrikeOdds[];
  readonly damage: Distribution;
  /** That the target ends the round dead, helpless or gone. */
  readonly dropChance: number;
}

/** What the attacks so far have left that a later one depends on. */
interface HitHistory {
  readonly landed: readonly string[];
  readonly images: number;
}

interface Branch extends HitHistory {
  readonly chance: number;
  readonly hit: boolean;
  readonly harm: Harm;
}

type AttackOnTarget = Omit<AttackTurn, 'landed'> & { readonly target: Creature; readonly certain: boolean };

function dodgeChance({ fight, attacker, target }: AttackOnTarget, natures: readonly Nature[]): number {
  const dodge = traitsOf(target).dodge.find((trait) => matches(trait, natures));
  if (dodge === undefined || target.status.helpless) return 0;
  return saveChance(saveFigures(fight, target, dodge.save, { natures, from: attacker }));
}

function hitHarm(hit: Hit): Harm {
  const { turn, target, strike, figures } = hit;
  const { fight, attacker } = turn;
  const notation = figures.dice;
  const slays = slaysSleeper(target, figures.natures) && !turn.situation.subduing;
  let harm =
    notation === undefined
      ? NO_HARM
      : mapped(rollOdds(notation, perDieChange(target, figures.natures)), (rolled) => {
          const taken = damageTaken(target, damageDealt(rolled, figures), figures.natures);
          return slays && taken > 0 ? taken + FELLED : taken;
        });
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

function strikeBranches(matchup: AttackOnTarget, strike: Strike, { landed, images }: HitHistory): Branch[] {
  const { fight, attacker, target } = matchup;
  const figures = strikeFigures({ ...matchup, landed }, target, strike);
  const { needed } = figures;
  const naturals =
    skipsRoll(fight, strike, matchup.certain) || needed === null ? [null] : times(20, (index) => index + 1);
  const hitting = naturals.filter((natural) => natural === null || hits(natural, figures.hit.total, needed ?? 0));
  const hitChance = hitting.length / naturals.length;
  const miss = { landed, images, hit: false, harm: NO_HARM };
  if (images > 0) {
    const lost = fight.ruleset.combat.missesDispelImages ? 1 : hitChance;
    return [
      { ...miss, chance: 1 - lost },
      { ...miss, chance: lost, images: images - 1 },
    ];
  }
  const turn = { ...matchup, landed: [...landed, strike.name] };
  const varies = traitsOf(attacker).onHit.some((trait) => (trait.natural ?? trait.margin) !== undefined);
  const cases = varies ? hitting : hitting.slice(0, 1);
  const harm = mixture(cases.map((natural) => [1 / cases.length, hitHarm({ turn, target, strike, figures, natural })]));
  const chance = hitChance * (1 - dodgeChance(matchup, figures.natures));
  return [
    { ...miss, chance: 1 - chance },
    {
      landed: isStopped(target, figures.natures) ? landed : remembered(attacker, landed, strike.name),
      images,
      chance,
      hit: true,
      harm,
    },
  ];
}

function powerHarm(matchup: AttackOnTarget, power: Power): Harm {
  const { fight, attacker: user, target } = matchup;
  const use = useOf(fight.ruleset, power);
  if (use?.target !== 'FOE' || whyPassedOver(user, use, target) !== undefined) return NO_HARM;
  const natures = [...(power.casts ? SPELL_NATURES : []), ...(use.nature ?? [])];
  const cause = { name: power.name, user, level: power.casts?.level, natures, alone: true };
  return either(dodgeChance(matchup, natures), NO_HARM, effectOdds(fight, target, use.effects, cause));
}

/** The harm of each history, weighted by its chance, so that all of them together add up to 1. */
type Histories = Map<string, HitHistory & { readonly harm: Harm }>;

function weightOf(harm: Harm): number {
  return sumBy(harm, (outcome) => outcome.chance);
}

function merged(histories: Iterable<readonly [number, HitHistory & { readonly harm: Harm }]>): Histories {
  const result: Histories = new Map();
  for (const [chance, { landed, images, harm }] of histories) {
    if (chance === 0) continue;
    const key = `${images} ${landed.join()}`;
    result.set(key, {
      landed,
      images,
      harm: mixture([
        [chance, harm],
        [1, result.get(key)?.harm ?? []],
      ]),
    });
  }
  return result;
}

/** The chance of each number of attacks. */
function countOdds({ fight, attacker, situation }: AttackOnTarget, strike: Strike): Distribution {
  if ((situation.distance ?? 0) > reachOfStrike(fight.ruleset, attacker, strike)) return certain(0);
  const { count = 1 } = strike;
  const usual = typeof count === 'number' ? certain(count) : notationOdds(count);
  return mapped(usual, (each) => Math.min(shotsLeft(attacker, strike), attacksAtRate(fight, attacker, strike, each)));
}

function checkWork(matchup: AttackOnTarget, { attacks }: StrikeRoutine): void {
  const most = sumBy(
    attacks,
    (strike) => (countOdds(matchup, strike).at(-1)?.total ?? 0) * parseNotation(strike.damage ?? '0').max,
  );
  if (most <= MOST_DAMAGE) return;
  throw limitExceeded(
    `Exact odds cover up to ${grouped(MOST_DAMAGE)} damage a round, and these attacks can do ${grouped(most)}.`,
  );
}

/** The exact odds of one whole routine on one target. */
export function routineOdds(turn: Omit<AttackTurn, 'landed'>, target: Creature, routine: StrikeRoutine): RoutineOdds {
  const { fight, attacker } = turn;
  const holds = holdsOf(fight, attacker);
  const matchup = { ...turn, target, certain: needsNoHitRoll(target, holds) };
  checkWork(matchup, routine);
  const attacks: StrikeOdds[] = [];
  let histories = merged([[1, { landed: [], images: amountOf(target, 'MIRROR_IMAGES'), harm: NO_HARM }]]);

  for (const strike of routine.attacks) {
    const counts = countOdds(matchup, strike);
    const power = powerOf(attacker, strike);
    const held = holds.filter(({ condition }) => condition.cause === strike.name);
    const stages = [histories];
    for (let made = 0; made < (counts.at(-1)?.total ?? 0); made++) {
      const squeeze = held[made]?.condition;
      const crush = { kind: 'damage', dice: squeeze?.damage ?? '0', nature: strike.nature } as const;
      const sure = power
        ? powerHarm(matchup, power)
        : squeeze && effectOdds(fight, target, [crush], { name: strike.name });
      const ways = [...histories.values()].flatMap((history) =>
        (sure ? [{ ...history, chance: 1, hit: true, harm: sure }] : strikeBranches(matchup, strike, history)).map(
          (branch) => ({ history, branch }),
        ),
      );
      const happens = sumBy(counts, ({ total, chance }) => (total > made ? chance : 0));
      const weighted = ways.map(({ history, branch }) => ({
        ...branch,
        chance: happens * weightOf(history.harm) * branch.chance,
      }));
      attacks.push({
        name: strike.name,
        strike,
        figures: sure ? null : strikeFigures({ ...matchup, landed: [] }, target, strike),
        hitChance: sumBy(weighted, ({ hit, chance }) => (hit ? chance : 0)),
        damage: mixture(
          [
            [1 - happens, NO_HARM] as const,
            ...weighted.map(({ chance, harm }) => [chance, damageIn(harm)] as const),
          ].filter(([chance]) => chance > 1e-12),
        ),
      });
      histories = merged(
        ways.map(({ history, branch }) => [branch.chance, { ...branch, harm: together(history.harm, branch.harm) }]),
      );
      stages.push(histories);
    }
    histories = merged(
      counts.flatMap(({ total, chance }) =>
        [...(stages[total]?.values() ?? [])].map((history) => [chance, history] as const),
      ),
    );
  }

  const harm = mixture([...histories.values()].map((history) => [1, history.harm]));
  const left = hitPointsLeft(target) - (turn.situation.subduing ? amountOf(target, 'BATTERED') : 0);
  return { attacks, damage: damageIn(harm), dropChance: weightOf(harm.filter(({ total }) => total >= left)) };
}
