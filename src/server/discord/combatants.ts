/** Who a user means, in a chat where nobody has a stored character. */
import { CLASS_RECORDS, MONSTERS } from '../../catalog/catalogs';
import { matchMonster } from '../../catalog/find';
import { TenfootError } from '../../core/errors';
import { nearest } from '../../core/nearest';
import { quoted } from '../../core/words';
import { isStatLine } from '../../imports/monsters';
import { classedAs, type Classed } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { RULESETS } from '../../rulesets';

/** `fighter 3`, `level 3 fighter`, `3rd-level fighter`. */
const LEVEL = /(?:\b(?:level|lvl)[\s-]*)?(\d+)(?:st|nd|rd|th)?(?:[\s-]*level\b)?/i;
/** `Hask, fighter 3`, `Hask: fighter 3`, `Hask (fighter 3)`, `Hask the fighter`. */
const AFTER_NAME = [/^([^,:(]+)[,:(](.*?)\)?$/, /^(.+) the (.*)$/i];
const MOST_WORDS_IN_A_NAME = 4;
const ANY_COMBATANT =
  'Give a monster (ogre), a class and level (fighter 3), either of them after a name (Hask, fighter 3), ' +
  'or a stat line (Hask: AC 4, HD 3, Att 1 × sword (1d8)).';

export type Adventurer = Classed & { readonly level?: number; readonly name?: string };
export type Combatant = Adventurer | { readonly monster: string; readonly name?: string };

export function withoutLevel(typed: string): { kind: string; level: number | undefined } {
  const digits = LEVEL.exec(typed)?.[1];
  return { kind: typed.replace(LEVEL, ' ').trim(), level: digits === undefined ? undefined : Number(digits) };
}

/** Each way to read the text as a name and then what its bearer is. */
export function namings(typed: string): { name: string; kind: string }[] {
  return AFTER_NAME.flatMap((pattern) => {
    const [, name, kind = ''] = pattern.exec(typed.trim()) ?? [];
    return name === undefined ? [] : { name: name.trim(), kind: kind.trim() };
  });
}

export function classAndLevel(ruleset: Ruleset, typed: string): Adventurer | undefined {
  const { kind, level } = withoutLevel(typed);
  const [record] = CLASS_RECORDS.match(ruleset, kind);
  return record && { ...classedAs(record), level };
}

/** A class with its level, and with any name before it. */
export function adventurerIn(ruleset: Ruleset, typed: string): Adventurer | undefined {
  const words = typed.trim().split(/\s+/);
  // With nothing but a space after the name, only a level tells `Hask elf 3` from `dark elf`.
  const unmarked = words
    .slice(0, /\d/.test(typed) ? MOST_WORDS_IN_A_NAME : 0)
    .map((_word, index) => ({ name: words.slice(0, index + 1).join(' '), kind: words.slice(index + 1).join(' ') }));
  for (const { name, kind } of [{ name: undefined, kind: typed }, ...namings(typed), ...unmarked]) {
    const adventurer = classAndLevel(ruleset, kind);
    if (adventurer !== undefined) return { ...adventurer, name };
  }
  return undefined;
}

export function isMonster(ruleset: Ruleset, typed: string): boolean {
  return isStatLine(typed) || matchMonster(ruleset, typed)?.ignored.length === 0;
}

/** A bare `dwarf` is the monster, since it is that monster's id. `dwarf 1` and `Gimel, dwarf` are the class. */
export function combatantNamed(ruleset: Ruleset, typed: string, takes = ANY_COMBATANT): Combatant {
  if (isStatLine(typed) || MONSTERS.records(ruleset).find(typed.toLowerCase()) !== undefined) return { monster: typed };
  const plain = classAndLevel(ruleset, typed);
  if (plain !== undefined) return plain;
  if (isMonster(ruleset, typed)) return { monster: typed };
  const adventurer = adventurerIn(ruleset, typed);
  if (adventurer !== undefined) return adventurer;
  const named = namings(typed).find(({ kind }) => isMonster(ruleset, kind));
  if (named !== undefined) return { monster: named.kind, name: named.name };
  checkMonster(ruleset, typed, takes, 'monster or class');
  return { monster: typed };
}

/** `takes` says what the option would have taken. */
export function checkMonster(ruleset: Ruleset, typed: string, takes: string, noun = 'monster'): void {
  if (isStatLine(typed) || matchMonster(ruleset, typed) !== undefined) return;
  const refusal = MONSTERS.refusal(ruleset, typed, MONSTERS.match(ruleset, typed));
  const isElsewhere = Object.values(RULESETS).some((book) => MONSTERS.match(book, typed).length > 0);
  if (refusal.code === 'AMBIGUOUS_NAME' || isElsewhere) throw refusal;
  throw notKept(ruleset, typed, noun, takes, refusal.suggestions[0]?.name);
}

/** For a text that may well be the name of a player's character. */
export function notKept(ruleset: Ruleset, typed: string, noun: string, takes: string, like?: string): TenfootError {
  const classes = ruleset.classes.all.map(({ name }) => name);
  const { kind } = withoutLevel(namings(typed)[0]?.kind ?? typed);
  const [near = like] = classAndLevel(ruleset, kind) === undefined ? nearest(kind, classes) : [];
  const sentences = [
    `${quoted(typed)} is no ${noun} of ${ruleset.id}, and this bot keeps no characters.`,
    takes,
    'The reference bot, in Tenfoot’s examples/discord-bot, does keep them.',
    ...(near === undefined ? [] : [`If it was a slip, the nearest name is ${near}.`]),
  ];
  return new TenfootError('NOT_FOUND', sentences.join(' '));
}
