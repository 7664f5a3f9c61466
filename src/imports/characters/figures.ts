/** A sheet's figures, brought within what a state can hold. Each change is a warning. */
import { wordsOf } from '../../catalog/spelling';
import { LIMITS } from '../../core/limits';
import { clamp, sumBy, times } from '../../core/math';
import { capitalized, grouped, quoted, spoken } from '../../core/words';
import { allowsAlignment } from '../../rules/characters/class';
import { hitPointRange, spreadHitPoints } from '../../rules/characters/hit-points';
import { nativeLanguages } from '../../rules/characters/languages';
import type { CharacterState } from '../../rules/characters/state';
import { ALIGNMENTS, AVERAGE_SCORE, eachAbility, type Abilities, type Alignment } from '../../rules/model/basics';
import { classLevel, classWithArticle } from '../../rules/model/lookups';
import type { Options } from '../../rules/model/options';
import { RULESETS } from '../../rulesets';
import { shortName } from './complete-item';
import type { Figures } from './draft';
import { tidy } from './html-text';
import type { Reading } from './report';

const [LEAST_SCORE, BEST_SCORE] = [3, 18];
const MOST_LANGUAGES = 10;
const ALIGNMENT_WORDS: Readonly<Record<Alignment, RegExp>> = {
  LAWFUL: /^(?:l|law|lawful|l[gne])$/,
  NEUTRAL: /^(?:n|neutral|neutrality|n[ge]|true)$/,
  CHAOTIC: /^(?:c|chaos|chaotic|c[gne])$/,
};
const ALIGNMENT_TONGUE = /^alignment\b|^(?:law|chaos|neutrality)$/i;
/** `Elvish`, `Dwarven` and `Gnomish` are the tongues of the elf, the dwarf and the gnome. */
const TONGUE_ENDING = /(?:[vf](?:ish|en)|ish|f|e)$/;

export function rankOf({ ruleset, record, report }: Reading, figures: Figures): Pick<CharacterState, 'level' | 'xp'> {
  const earned = record.levels.findLastIndex(({ xp, duel }) => xp <= (figures.xp ?? 0) && duel !== 'TO_GAIN') + 1;
  const claimed = figures.level ?? Math.max(1, earned);
  const level = Math.min(claimed, record.levels.length);
  if (level < claimed) {
    const other = Object.values(RULESETS).find((each) => (each.classes.find(record.id)?.levels.length ?? 0) > level);
    report.keep(
      `Level: ${claimed}`,
      `${classWithArticle(record)} stops at level ${level} under ${ruleset.id}, so level ${claimed} is played as ${level}.` +
        (other === undefined ? '' : ` The ruleset ${other.id} goes higher.`),
    );
  }
  const least = classLevel(record, level).xp;
  if (figures.xp === undefined && least > 0)
    report.warn(`No XP is given, so it has the ${grouped(least)} of its level.`);
  return { level, xp: figures.xp ?? least };
}

export function abilitiesOf({ report }: Reading, { abilities }: Figures): Abilities {
  return eachAbility((ability) => {
    const [name, given] = [capitalized(ability), abilities[ability]];
    if (given === undefined) report.warn(`${name} is not given, and is taken as ${AVERAGE_SCORE}.`);
    const score = clamp(given ?? AVERAGE_SCORE, LEAST_SCORE, BEST_SCORE);
    if (given !== undefined && given !== score) {
      report.keep(
        `${name}: ${given}`,
        `Scores run from ${LEAST_SCORE} to ${BEST_SCORE}, so ${name} ${given} is played as ${score}.`,
      );
    }
    return score;
  });
}

export function alignmentOf({ record, report }: Reading, { alignment: text = '' }: Figures): Alignment {
  const [first = '', ...more] = wordsOf(text);
  const named = ALIGNMENTS.find((each) => ALIGNMENT_WORDS[each].test(first));
  const alignment =
    named ?? (allowsAlignment(record, 'NEUTRAL') ? 'NEUTRAL' : record.alignments[0]?.alignment) ?? 'NEUTRAL';
  const played = capitalized(spoken(alignment));
  if (first === '') report.warn(`No alignment is given, so it is ${played}.`);
  else if (named === undefined || more.length > 0 || first.length === 2) {
    report.keep(`Alignment: ${tidy(text)}`, `The alignment ${quoted(text)} is played as ${played}.`);
  }
  return alignment;
}

export function hitPointsOf(
  { ruleset, record, report }: Reading,
  { maxHitPoints: max, hitPoints: given = max }: Figures,
  { level, abilities }: Pick<CharacterState, 'level' | 'abilities'>,
  { deathAt }: Options,
): Pick<CharacterState, 'hitPoints' | 'hitPointsByLevel'> {
  const ranges = times(Math.max(1, level), (index) =>
    hitPointRange(ruleset, record, Math.min(level, index + 1), abilities.constitution),
  );
  const [least, most] = [sumBy(ranges, ([low]) => low), sumBy(ranges, ([, high]) => high)];
  if (max < least || max > most) {
    report.warn(`The Hit Dice and Constitution give ${least} to ${most} hit points at level ${level}, not ${max}.`);
  }
  const hitPoints = clamp(given, deathAt === undefined ? 0 : -LIMITS.hitPointsBelowZero, max);
  if (given > max) report.warn(`${given} hit points is more than the maximum, so it has ${max}.`);
  else if (given < 0 && deathAt === undefined) {
    report.warn(`${given} hit points is taken as 0, which is dead. The option deathAt keeps hit points below 0.`);
  } else if (given <= 0)
    report.warn(`At ${hitPoints} hit points it is ${hitPoints > (deathAt ?? 0) ? 'dying' : 'dead'}.`);
  return { hitPointsByLevel: spreadHitPoints(record, level, max), hitPoints };
}

/** Those that its class and alignment do not give. */
export function extraLanguagesOf(reading: Reading, { languages = [] }: Figures, character: CharacterState): string[] {
  const root = (language: string): string => wordsOf(language).join('').replace(TONGUE_ENDING, '');
  const known = new Set(nativeLanguages(reading.ruleset, character).map(root));
  const extra = languages.map(tidy).filter((language) => {
    const isNew = language !== '' && !ALIGNMENT_TONGUE.test(language) && !known.has(root(language));
    known.add(root(language));
    return isNew;
  });
  const surplus = extra.splice(MOST_LANGUAGES).join(', ');
  if (surplus !== '') {
    reading.report.keep(
      `Languages: ${surplus}`,
      `The list of languages is longer than the ${MOST_LANGUAGES} that fit.`,
    );
  }
  return extra.map((language) => shortName(reading, language));
}
