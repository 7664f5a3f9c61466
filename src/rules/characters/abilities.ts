import { ruleViolation, type Problem } from '../../core/errors';
import { sumBy } from '../../core/math';
import { capitalized, counted, listed } from '../../core/words';
import type { Dice, Notation } from '../../dice/dice';
import { chanceAtLeast } from '../../dice/odds/distribution';
import { notationOdds } from '../../dice/odds/notation';
import { ABILITIES, eachAbility, type Abilities, type Ability } from '../model/basics';
import { classWithArticle } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';

const HIGHEST_SCORE = 18;
const AVERAGE_FROM = 9;
const POINTS_PER_POINT = 2;

export type SomeScores = Readonly<Partial<Record<Ability, number | undefined>>>;

/** What is added to each score, or with a minus taken from it. */
export type Trades = SomeScores;

export function abilityDice(options: Options): Notation {
  return options.fourD6DropLowest === true ? '4d6dl1' : '3d6';
}

export function rollAbilities(dice: Dice, options: Options, actor?: string, given: SomeScores = {}): Abilities {
  return eachAbility((ability) => given[ability] ?? dice.roll('abilities', abilityDice(options), actor));
}

/** Rolls again each score that is too low, which gives the same odds as rolling whole sets until one qualifies. */
export function rollUpTo(
  dice: Dice,
  options: Options,
  least: Partial<Abilities>,
  rolled: Abilities,
  actor?: string,
): Abilities {
  return eachAbility((ability) => {
    let score = rolled[ability];
    while (score < (least[ability] ?? 0)) score = dice.roll('abilities', abilityDice(options), actor);
    return score;
  });
}

/** The class's minimums, and no prime requisite so low that it costs experience (ruling: party-members). */
export function capableScores(record: ClassRecord): Abilities {
  return eachAbility((ability) =>
    record.primeRequisites.includes(ability) ? atLeastAverage(record, ability) : (record.minimumScores[ability] ?? 0),
  );
}

/** The exact chance that a set rolled in order qualifies. */
export function qualifyingChance(record: ClassRecord, options: Options): number {
  const odds = notationOdds(abilityDice(options));
  return Object.values(record.minimumScores).reduce((chance, least) => chance * chanceAtLeast(odds, least), 1);
}

/** Each minimum that the scores miss. The path is the ability. */
export function shortfalls(record: ClassRecord, abilities: SomeScores): Problem[] {
  return ABILITIES.filter((ability) => (abilities[ability] ?? Infinity) < (record.minimumScores[ability] ?? 0)).map(
    (ability) => ({
      path: ability,
      message: `${classWithArticle(record)} needs ${capitalized(ability)} ${record.minimumScores[ability]} or more, not ${abilities[ability]}.`,
    }),
  );
}

function atLeastAverage(record: ClassRecord, ability: Ability): number {
  return Math.max(AVERAGE_FROM, record.minimumScores[ability] ?? 0);
}

function checkTrade(record: ClassRecord, ability: Ability, score: number, change: number): void {
  const name = capitalized(ability);
  const only = (abilities: readonly Ability[]): string => listed(abilities.map(capitalized), 'or');
  if (change > 0 && !record.primeRequisites.includes(ability)) {
    throw ruleViolation(
      `${classWithArticle(record)} may raise only ${only(record.primeRequisites)}, not ${name}.`,
      ability,
    );
  }
  if (change < 0 && !record.tradesFrom.includes(ability)) {
    throw ruleViolation(`${classWithArticle(record)} may lower only ${only(record.tradesFrom)}, not ${name}.`, ability);
  }
  if (score + change > HIGHEST_SCORE) throw ruleViolation(`${name} cannot be raised past ${HIGHEST_SCORE}.`, ability);
  if (change < 0 && score + change < atLeastAverage(record, ability)) {
    throw ruleViolation(`${name} is ${score}, and cannot be traded below ${atLeastAverage(record, ability)}.`, ability);
  }
}

// ruling: ability-exchange
export function applyTrades(record: ClassRecord, abilities: Abilities, trades: Trades): Abilities {
  for (const ability of ABILITIES) checkTrade(record, ability, abilities[ability], trades[ability] ?? 0);
  const gained = sumBy(ABILITIES, (ability) => Math.max(0, trades[ability] ?? 0));
  const paid = sumBy(ABILITIES, (ability) => Math.max(0, -(trades[ability] ?? 0)));
  if (paid !== POINTS_PER_POINT * gained) {
    throw ruleViolation(
      `Each point gained costs ${POINTS_PER_POINT}, but these trades gain ${gained} and give up ${counted(paid, 'point')}.`,
    );
  }
  return eachAbility((ability) => abilities[ability] + (trades[ability] ?? 0));
}

/** Trades only what costs no modifier, and only as much as lifts a prime requisite into a better band. */
export function tradeSensibly(ruleset: Ruleset, record: ClassRecord, abilities: Abilities): Abilities {
  const bandStarts = ruleset.characters.abilities
    .map((band) => band.upTo + 1)
    .filter((start) => start <= HIGHEST_SCORE);
  const scores = { ...abilities };
  const spare = (ability: Ability): number => {
    const start = bandStarts.findLast((each) => each <= scores[ability]) ?? 0;
    return Math.max(0, scores[ability] - Math.max(start, atLeastAverage(record, ability)));
  };
  for (const prime of record.primeRequisites) {
    const reach = scores[prime] + Math.floor(sumBy(record.tradesFrom, spare) / POINTS_PER_POINT);
    const goal = Math.max(scores[prime], bandStarts.findLast((start) => start <= reach) ?? 0);
    let owed = (goal - scores[prime]) * POINTS_PER_POINT;
    scores[prime] = goal;
    for (const ability of record.tradesFrom) {
      const paid = Math.min(owed, spare(ability));
      scores[ability] -= paid;
      owed -= paid;
    }
  }
  return scores;
}

/** Of the classes that the scores qualify for, those whose prime requisites are about the best. A rare class always is. */
export function suitedClasses(open: readonly ClassRecord[], abilities: Abilities): ClassRecord[] {
  const fit = ({ primeRequisites }: ClassRecord): number =>
    sumBy(primeRequisites, (ability) => abilities[ability]) / primeRequisites.length;
  const best = Math.max(...open.map(fit));
  return open.filter((record) => record.supplement !== undefined || fit(record) >= best - 1);
}
