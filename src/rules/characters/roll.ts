import { at, ruleViolation } from '../../core/errors';
import { sum } from '../../core/math';
import { slug } from '../../core/words';
import { spend, WORK } from '../../core/work';
import type { Dice } from '../../dice/dice';
import { eachAbility, type Abilities, type Alignment, type CharacterClass } from '../model/basics';
import type { RulesContext } from '../model/context';
import { classedAs, classLevel, classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import { freeKey, header } from '../model/state';
import { fromCopper } from '../treasure/coins';
import { MAGIC_ITEM_LABELS } from '../treasure/magic-items';
import {
  applyTrades,
  capableScores,
  rollAbilities,
  rollUpTo,
  shortfalls,
  suitedClasses,
  tradeSensibly,
  type SomeScores,
} from './abilities';
import { allowsAlignment, checkLevel, classesOf, classNameAt, whyNotAlignment } from './class';
import { hitPointLevels, rollLevelHitPoints } from './hit-points';
import { rollExtraLanguages } from './languages';
import type { CharacterRequest } from './request';
import { rollGear, rollStartingGold, usualKit, type Gear } from './roll-gear';
import { chooseSpells, preparationProblems } from './spells';
import type { CharacterState } from './state';
import { meetsScores } from './statistics';

export type { CharacterRequest } from './request';

export const ABILITY_LABELS = {
  abilities: '3d6 (or 4d6) for Strength, Intelligence, Wisdom, Dexterity, Constitution and Charisma, then any rerolls',
  gold: '3d6 for starting gold',
} as const;

export const CHARACTER_LABELS = {
  ...ABILITY_LABELS,
  class: 'which of the suitable classes',
  hitPoints: 'a Hit Die for each level',
  alignment: 'd6 for alignment, or d100 for a monk’s',
  language: 'each extra language',
  spell: 'each spell that is not chosen by the caller',
  name: 'a given name, then a family name',
  veteranItem: 'd100 for each kind of magic item that a seasoned character may own',
  ...MAGIC_ITEM_LABELS,
} as const;

function pickClass(ruleset: Ruleset, dice: Dice, request: CharacterRequest, abilities: Abilities): ClassRecord {
  const { level = 1, alignment, supplements = [] } = request;
  const classes = classesOf(ruleset, supplements).filter(
    (each) => alignment === undefined || allowsAlignment(each, alignment),
  );
  const possible = classes.filter((each) => each.levels.length >= level);
  if (possible.length === 0) {
    const top = Math.max(...classes.map((each) => each.levels.length));
    throw ruleViolation(
      `No class goes past level ${top} under ${ruleset.id}. Choose a level from 1 to ${top}, not ${level}.`,
      'level',
    );
  }
  const open = possible.filter((each) => meetsScores(abilities, each.minimumScores));
  return dice.pick('class', open.length === 0 ? possible : suitedClasses(open, abilities));
}

export function checkChoices(
  ruleset: Ruleset,
  record: ClassRecord,
  { level = 1, alignment, abilities }: CharacterRequest,
): void {
  checkLevel(ruleset, record, level);
  const refusal = alignment === undefined ? undefined : whyNotAlignment(record, alignment);
  if (refusal !== undefined) throw ruleViolation(refusal, 'alignment');
  const [short] = abilities === undefined ? [] : shortfalls(record, abilities); // ruling: minimums-before-trades
  if (short !== undefined) throw ruleViolation(`${short.message} Choose another class.`, `abilities.${short.path}`);
}

function nameAndKey(
  ruleset: Ruleset,
  dice: Dice,
  record: ClassRecord,
  request: CharacterRequest,
): { name: string; key: string } {
  const { takenKeys = new Set<string>(), name, key } = request;
  if (name !== undefined) return { name, key: key ?? freeKey(slug(name) === '' ? record.id : slug(name), takenKeys) };
  const names = ruleset.characters.names[record.race];
  const unused = takenKeys.size === 0 ? [] : names.given.filter((each) => !takenKeys.has(each.toLowerCase()));
  const given = dice.pick('name', unused.length === 0 ? names.given : unused, key);
  return {
    name: `${given} ${dice.pick('name', names.family, key)}`,
    key: key ?? freeKey(given.toLowerCase(), takenKeys),
  };
}

/** What `rollCharacter` would start from under the same seed, for a player to choose a class by. */
export function rollScoresAndGold({ ruleset, options, dice }: RulesContext): {
  abilities: Abilities;
  startingGold: number;
} {
  return { abilities: rollAbilities(dice.stream('abilities'), options), startingGold: rollStartingGold(ruleset, dice) };
}

type Magic = Pick<CharacterState, 'spellBook' | 'preparedSpells'>;

// ruling: spell-book-growth
function startingSpells(
  ruleset: Ruleset,
  dice: Dice | undefined,
  record: ClassRecord,
  request: CharacterRequest,
  actor: string,
): Magic {
  const { level = 1 } = request;
  const { list, only, book = false } = record.spellcasting ?? {};
  const counts = classLevel(record, level).spellSlots;
  const given = request.spells?.(record);
  const picked =
    given !== undefined || list === undefined
      ? []
      : chooseSpells(ruleset, dice, { list, only, counts, book: book ? [] : undefined, actor });
  const preparedSpells = given === undefined ? picked.map((spellId) => ({ spellId })) : [...given];
  const spellBook = book ? [...new Set(preparedSpells.map(({ spellId }) => spellId))] : [];
  const [problem] = preparationProblems(ruleset, { level, spellBook, ...classedAs(record) }, given ?? []);
  if (problem !== undefined) throw ruleViolation(problem.message, `spells.${problem.path}`);
  return { spellBook, preparedSpells };
}

type Person = Pick<CharacterState, 'key' | 'name' | 'alignment' | 'abilities' | 'extraLanguages'>;

function assemble(
  ruleset: Ruleset,
  dice: Dice,
  record: ClassRecord,
  request: CharacterRequest,
  parts: Person & Magic & Gear,
): CharacterState {
  const { level = 1, options, notes } = request;
  const { classId } = classedAs(record);
  const { key, name, alignment, abilities, ...rest } = parts;
  const hitPointsByLevel = hitPointLevels(level).map((each) =>
    rollLevelHitPoints(ruleset, dice, {
      record,
      level: each,
      constitution: abilities.constitution,
      options,
      actor: key,
    }),
  );
  // Adding this many fields after a spread would cost as much as all the dice.
  return Object.assign(
    header('CHARACTER', ruleset.id, options),
    {
      key,
      name,
      class: record.class,
      level,
      xp: classLevel(record, level).xp,
      alignment,
      abilities,
      hitPointsByLevel,
      hitPoints: sum(hitPointsByLevel),
      conditions: [],
      ...rest,
      gems: [],
      jewelry: [],
    },
    classId === undefined ? undefined : { classId },
    notes === undefined ? undefined : { notes },
  );
}

/** The whole checklist, from ability scores to a name. */
export function rollCharacter(ruleset: Ruleset, dice: Dice, request: CharacterRequest): CharacterState {
  spend(WORK.character);
  const { options, trades } = request;
  const [scoreDice, choices] = [dice.stream('abilities'), dice.stream('choices')];
  const rolled = rollAbilities(scoreDice, options, request.key, request.abilities);
  const { class: base = request.level === 0 ? 'FIGHTER' : undefined, classId } = request; // ruling: normal-humans
  const record =
    base === undefined ? pickClass(ruleset, choices, request, rolled) : classOf(ruleset, { class: base, classId });
  checkChoices(ruleset, record, request);
  const qualified = rollUpTo(
    scoreDice,
    options,
    request.capable === true ? capableScores(record) : record.minimumScores,
    rolled,
    request.key,
  );
  const untouched =
    request.abilities === undefined && request.level !== 0 ? tradeSensibly(ruleset, record, qualified) : qualified;
  const abilities = trades === undefined ? untouched : at('trades', () => applyTrades(record, qualified, trades));
  const { name, key } = nameAndKey(ruleset, dice.stream('name'), record, request);
  const open = record.alignments;
  const alignment =
    request.alignment ??
    (open.length === 1 ? choices.pick('alignment', open) : choices.row('alignment', open, key)).alignment;
  return assemble(ruleset, dice.stream('hitPoints'), record, request, {
    key,
    name,
    alignment,
    abilities,
    extraLanguages: rollExtraLanguages(ruleset, choices, record, abilities.intelligence, key),
    ...startingSpells(ruleset, choices, record, request, key),
    ...rollGear(ruleset, dice, record, request, key),
  });
}

const PLAIN_SCORE = 10;
const PLAIN_GOLD = 150;

interface PlainRequest extends Pick<CharacterRequest, 'options' | 'classId' | 'level' | 'alignment' | 'name'> {
  readonly class: CharacterClass;
  readonly key: string;
  readonly abilities?: SomeScores | undefined;
}

function plainAlignment(record: ClassRecord): Alignment {
  return allowsAlignment(record, 'NEUTRAL') ? 'NEUTRAL' : (record.alignments[0]?.alignment ?? 'NEUTRAL');
}

/** An unremarkable member of a class, with the standard kit and the staple spells. Only its hit points are rolled. */
export function plainCharacter(ruleset: Ruleset, given: PlainRequest, dice: Dice): CharacterState {
  const record = classOf(ruleset, given);
  const abilities = eachAbility(
    (ability) => given.abilities?.[ability] ?? Math.max(PLAIN_SCORE, record.minimumScores[ability] ?? 0),
  );
  const request = { ...given, abilities };
  checkChoices(ruleset, record, request);
  const { key, name = classNameAt(record, given.level ?? 1), alignment = plainAlignment(record) } = given;
  return assemble(ruleset, dice, record, request, {
    key,
    name,
    alignment,
    abilities,
    extraLanguages: [],
    ...startingSpells(ruleset, undefined, record, request, key),
    equipment: usualKit(ruleset, record, request, PLAIN_GOLD).equipment,
    coins: fromCopper(0),
  });
}
