import { limitExceeded } from '../../core/errors';
import { sumBy, times } from '../../core/math';
import { grouped } from '../../core/words';
import { parseNotation } from '../../dice/notation/formula';
import { certain, mapped, mixture, type Distribution } from '../../dice/odds/distribution';
import { notationOdds } from '../../dice/odds/notation';
import { damageTaken, perDieChange } from '../effects/defenses';
import { fits, matches } from '../effects/match';
import { damageIn, effectOdds, either, FELLED, NO_HARM, rollOdds, together, type Harm } from '../effects/odds';
import type { Power } from '../effects/power';
import type { Nature } from '../effects/terms';
import { SPELL_NATURES, useOf } from '../effects/use';
import { holdsOf, isAtMercy } from './attack';
import type { Creature, Strike, Strikes } from './creature';
import { damageDealt, hits, planStrike, type Assault, type StrikePlan } from './hit-roll';
import { causeOf, damageNotationOf, slaysSleeper, triggeredBy, type Hit } from './land';
import { attacksAtRate, powerOf, reachOfStrike, shotsLeft } from './routines';
import { planSave, saveChance } from './save';
import { amountOf, hasCondition, hitPointsLeft, traitsOf } from './status';
import { BURNING_OIL } from './weapons';

const MOST_DAMAGE = 2_000;

export interface StrikeOdds {
  readonly name: string;
  readonly strike: Strike;
  /** As it stands before any attack has hit. Null for a power or a hold, which takes no hit roll. */
  readonly plan: StrikePlan | null;
  readonly hitChance: number;
  readonly damage: Distribution;
}

export interface RoutineOdds {
  readonly attacks: readonly StrikeOdds[];
  readonly damage: Distribution;
  /** That the target ends the round dead, helpless or gone. */
  readonly dropChance: number;
}

/** What the attacks so far have left that a later one depends on. */
interface Course {
  readonly landed: readonly string[];
  readonly images: number;
}

interface Branch extends Course {
  readonly chance: number;
  readonly hit: boolean;
  readonly harm: Harm;
}

type Duel = Omit<Assault, 'landed'> & { readonly target: Creature; readonly certain: boolean };

function dodgeChance({ fight, attacker, target }: Duel, natures: readonly Nature[]): number {
  const dodge = traitsOf(target).dodge.find((trait) => matches(trait, natures));
  if (dodge === undefined || target.status.helpless) return 0;
  return saveChance(planSave(fight, target, dodge.save, { natures, from: attacker }));
}

function hitHarm(hit: Hit): Harm {
  const { assault, target, strike, plan } = hit;
  const { fight, attacker } = assault;
  const notation = damageNotationOf(fight, strike);
  const slays = slaysSleeper(target, plan.natures) && !assault.situation.subduing;
  let harm =
    notation === undefined
      ? NO_HARM
      : mapped(rollOdds(notation, perDieChange(target, plan.natures)), (rolled) => {
          const taken = damageTaken(target, damageDealt(rolled, plan), plan.natures);
          return slays && taken > 0 ? taken + FELLED : taken;
        });
  if (plan.natures.includes('FIRE') && hasCondition(target, 'OILED')) {
    harm = together(harm, effectOdds(fight, target, BURNING_OIL, { name: strike.name, user: attacker }));
  }
  return triggeredBy(hit).reduce(
    (sum, trait) => together(sum, effectOdds(fight, target, trait.effects, causeOf(hit, trait))),
    harm,
  );
}

/** Only the hits that some trait counts are remembered, which keeps the courses few. */
function remembered(attacker: Creature, landed: readonly string[], name: string): readonly string[] {
  const counts = traitsOf(attacker).onHit.map((trait) => (trait.with === name ? (trait.hits ?? -1) + 1 : 0));
  const enables = traitsOf(attacker).modifier.some((trait) => trait.after === name) ? 1 : 0;
  return landed.filter((each) => each === name).length < Math.max(enables, ...counts) ? [...landed, name] : landed;
}

function strikeBranches(duel: Duel, strike: Strike, { landed, images }: Course): Branch[] {
  const { fight, attacker, target } = duel;
  const plan = planStrike({ ...duel, landed }, target, strike);
  const { needed } = plan;
  const naturals = duel.certain || strike.automatic || needed === null ? [null] : times(20, (index) => index + 1);
  const hitting = naturals.filter((natural) => natural === null || hits(natural, plan.hit.total, needed ?? 0));
  const hitChance = hitting.length / naturals.length;
  const miss = { landed, images, hit: false, harm: NO_HARM };
  if (images > 0) {
    const lost = fight.ruleset.combat.missesDispelImages ? 1 : hitChance;
    return [
      { ...miss, chance: 1 - lost },
      { ...miss, chance: lost, images: images - 1 },
    ];
  }
  const assault = { ...duel, landed: [...landed, strike.name] };
  const varies = traitsOf(attacker).onHit.some((trait) => (trait.natural ?? trait.margin) !== undefined);
  const cases = varies ? hitting : hitting.slice(0, 1);
  const harm = mixture(cases.map((natural) => [1 / cases.length, hitHarm({ assault, target, strike, plan, natural })]));
  const chance = hitChance * (1 - dodgeChance(duel, plan.natures));
  return [
    { ...miss, chance: 1 - chance },
    { landed: remembered(attacker, landed, strike.name), images, chance, hit: true, harm },
  ];
}

function powerHarm(duel: Duel, power: Power): Harm {
  const { fight, attacker: user, target } = duel;
  const use = useOf(fight.ruleset, power);
  if (use?.target !== 'FOE' || !fits(use.only, target, user)) return NO_HARM;
  const natures = [...(power.casts ? SPELL_NATURES : []), ...(use.nature ?? [])];
  const cause = { name: power.name, user, level: power.casts?.level, natures, alone: true };
  return either(dodgeChance(duel, natures), NO_HARM, effectOdds(fight, target, use.effects, cause));
}

/** The harm of each course, weighted by its chance, so that all of them together add up to 1. */
type Courses = Map<string, Course & { readonly harm: Harm }>;

function weightOf(harm: Harm): number {
  return sumBy(harm, (outcome) => outcome.chance);
}

function merged(courses: Iterable<readonly [number, Course & { readonly harm: Harm }]>): Courses {
  const result: Courses = new Map();
  for (const [chance, { landed, images, harm }] of courses) {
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
function countOdds({ fight, attacker, situation }: Duel, strike: Strike): Distribution {
  if ((situation.distance ?? 0) > reachOfStrike(fight.ruleset, attacker, strike)) return certain(0);
  const { count = 1 } = strike;
  const usual = typeof count === 'number' ? certain(count) : notationOdds(count);
  return mapped(usual, (each) => Math.min(shotsLeft(attacker, strike), attacksAtRate(fight, attacker, strike, each)));
}

function checkWork(duel: Duel, { attacks }: Strikes): void {
  const most = sumBy(
    attacks,
    (strike) => (countOdds(duel, strike).at(-1)?.total ?? 0) * parseNotation(strike.damage ?? '0').max,
  );
  if (most <= MOST_DAMAGE) return;
  throw limitExceeded(
    `Exact odds cover up to ${grouped(MOST_DAMAGE)} damage a round, and these attacks can do ${grouped(most)}.`,
  );
}

/** The exact odds of one whole routine on one target. */
export function routineOdds(assault: Omit<Assault, 'landed'>, target: Creature, routine: Strikes): RoutineOdds {
  const { fight, attacker } = assault;
  const holds = holdsOf(fight, attacker);
  const duel = { ...assault, target, certain: isAtMercy(target, holds) };
  checkWork(duel, routine);
  const attacks: StrikeOdds[] = [];
  let courses = merged([[1, { landed: [], images: amountOf(target, 'MIRROR_IMAGES'), harm: NO_HARM }]]);

  for (const strike of routine.attacks) {
    const counts = countOdds(duel, strike);
    const power = powerOf(attacker, strike);
    const held = holds.filter(({ condition }) => condition.cause === strike.name);
    const stages = [courses];
    for (let made = 0; made < (counts.at(-1)?.total ?? 0); made++) {
      const squeeze = held[made]?.condition;
      const crush = { kind: 'damage', dice: squeeze?.damage ?? '0', nature: strike.nature } as const;
      const sure = power
        ? powerHarm(duel, power)
        : squeeze && effectOdds(fight, target, [crush], { name: strike.name });
      const ways = [...courses.values()].flatMap((course) =>
        (sure ? [{ ...course, chance: 1, hit: true, harm: sure }] : strikeBranches(duel, strike, course)).map(
          (branch) => ({ course, branch }),
        ),
      );
      const happens = sumBy(counts, ({ total, chance }) => (total > made ? chance : 0));
      const weighted = ways.map(({ course, branch }) => ({
        ...branch,
        chance: happens * weightOf(course.harm) * branch.chance,
      }));
      attacks.push({
        name: strike.name,
        strike,
        plan: sure ? null : planStrike({ ...duel, landed: [] }, target, strike),
        hitChance: sumBy(weighted, ({ hit, chance }) => (hit ? chance : 0)),
        damage: mixture(
          [
            [1 - happens, NO_HARM] as const,
            ...weighted.map(({ chance, harm }) => [chance, damageIn(harm)] as const),
          ].filter(([chance]) => chance > 1e-12),
        ),
      });
      courses = merged(
        ways.map(({ course, branch }) => [branch.chance, { ...branch, harm: together(course.harm, branch.harm) }]),
      );
      stages.push(courses);
    }
    courses = merged(
      counts.flatMap(({ total, chance }) =>
        [...(stages[total]?.values() ?? [])].map((course) => [chance, course] as const),
      ),
    );
  }

  const harm = mixture([...courses.values()].map((course) => [1, course.harm]));
  const left = hitPointsLeft(target) - (assault.situation.subduing ? amountOf(target, 'BATTERED') : 0);
  return { attacks, damage: damageIn(harm), dropChance: weightOf(harm.filter(({ total }) => total >= left)) };
}
