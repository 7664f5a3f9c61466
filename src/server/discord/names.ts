import { CLASS_RECORDS, EQUIPMENT, MAGIC_ITEMS, MONSTERS, SPELLS, TREASURE_TYPES } from '../../catalog/catalogs';
import { isIncluded, search } from '../../catalog/search';
import { slug, spoken } from '../../core/words';
import { clipped } from '../../formats/plain';
import { SUPPLEMENTS } from '../../rules/model/basics';
import type { Ruleset } from '../../rules/model/ruleset';
import type { CatalogRecord } from '../../rules/model/schemas/fields';
import { RULESETS } from '../../rulesets';
import { isMonster, namings, withoutLevel } from './combatants';
import type { Choice, Suggester } from './option';

const MOST_CHOICES = 25;
const CHOICE_LENGTH = 100;
const WEAPON_CATEGORIES: readonly unknown[] = ['WEAPON', 'SWORD'];

const OFFERED = {
  MONSTER: MONSTERS,
  SPELL: SPELLS,
  CLASS: CLASS_RECORDS,
  EQUIPMENT,
  MAGIC_ITEM: MAGIC_ITEMS,
  TREASURE_TYPE: TREASURE_TYPES,
};
type Kind = keyof typeof OFFERED;

/** Before anything is typed, the records that packs add, and then the book's as they are listed. */
function matching(ruleset: Ruleset, typed: string, kinds: readonly Kind[]): readonly CatalogRecord[] {
  if (typed.trim() !== '') return search(ruleset, typed, { kinds, supplements: SUPPLEMENTS }).map((hit) => hit.record);
  const listed = (inBook: boolean): CatalogRecord[] =>
    kinds.flatMap<CatalogRecord>((kind) => {
      const book = OFFERED[kind].records(RULESETS[ruleset.id]);
      return OFFERED[kind].records(ruleset).all.filter(({ id }) => (book.find(id) !== undefined) === inBook);
    });
  return [...listed(false), ...listed(true)].filter((record) => isIncluded(record, []));
}

/** Records that share a name show what tells them apart: a spell's class, or else the id. */
function choicesOf(records: readonly CatalogRecord[]): Choice[] {
  const shown = records.slice(0, MOST_CHOICES);
  return shown.map((record) => {
    const { id, name } = record;
    const mark = 'class' in record ? spoken(String(record.class)) : id;
    const shared = shown.some((other) => other.name === name && other.id !== id);
    return { name: clipped(shared ? `${name} (${mark})` : name, CHOICE_LENGTH), value: id };
  });
}

export function suggesting(...kinds: Kind[]): Suggester {
  return (ruleset, typed) => choicesOf(matching(ruleset, typed, kinds));
}

export function suggestWeapons(ruleset: Ruleset, typed: string): Choice[] {
  const items = matching(ruleset, typed, ['EQUIPMENT', 'MAGIC_ITEM']);
  return choicesOf(items.filter((item) => 'category' in item && WEAPON_CATEGORIES.includes(item.category)));
}

export function suggestUndead(ruleset: Ruleset, typed: string): Choice[] {
  const monsters = matching(ruleset, typed, ['MONSTER']);
  return choicesOf(monsters.filter(({ id }) => ruleset.monsters.find(id)?.tags?.includes('UNDEAD')));
}

/** The classes that begin as the text does, at its level and after its name. Any other word is taken for a name. */
function classChoices(classes: readonly CatalogRecord[], typed: string): { choices: Choice[]; isGuess: boolean } {
  const [named] = namings(typed);
  const { kind, level = 1 } = withoutLevel(named?.kind ?? typed);
  const begun = classes.filter(({ name }) => slug(name).startsWith(slug(kind)));
  const isGuess = begun.length === 0;
  const name = named?.name ?? (isGuess ? kind : undefined);
  const lead = name === undefined ? '' : `${name}, `;
  const choices = (isGuess ? classes : begun)
    .map((record) => ({ name: `${lead}${record.name}, level ${level}`, value: `${lead}${record.id} ${level}` }))
    .filter((choice) => Math.max(choice.name.length, choice.value.length) <= CHOICE_LENGTH);
  return { choices: choices.slice(0, MOST_CHOICES), isGuess };
}

export function suggestAdventurers(ruleset: Ruleset, typed: string): Choice[] {
  return classChoices(ruleset.classes.all, typed).choices;
}

export function suggestTurners(ruleset: Ruleset, typed: string): Choice[] {
  return classChoices(
    ruleset.classes.all.filter(({ turnsUndead }) => turnsUndead),
    typed,
  ).choices;
}

export function suggestCombatants(ruleset: Ruleset, typed: string): Choice[] {
  const { choices, isGuess } = classChoices(ruleset.classes.all, typed);
  const monsters = choicesOf(matching(ruleset, typed, ['MONSTER']));
  const isBegun = monsters.some(({ name }) => slug(name).includes(slug(typed))) || isMonster(ruleset, typed);
  if (!isGuess) return [...choices, ...monsters].slice(0, MOST_CHOICES);
  return isBegun ? monsters : [...monsters, ...choices].slice(0, MOST_CHOICES);
}
