/** Spells as compendiums and character sheets name them. */
import type { SpellClass } from '../rules/model/kinds';
import type { Spell } from '../rules/model/schemas/spell';
import { readParts, type Names, type Reading } from './loose';
import { NameIndex } from './name-index';
import { partsOf, SORT_KEY } from './name-parts';
import { reversedNamesOf } from './ranking';

export type SpellReading = Reading<{
  readonly spells: readonly Spell[];
  /** The part of the text that is their name. */
  readonly name: string;
}> & {
  /** Whether the text asks for the reverse, whichever form it names. */
  readonly reversed?: boolean;
  readonly list?: SpellClass;
};

const REVERSED = /\b(?:reversed?|rev)\b\.?|\(r\)/i;
const LIST_TAG = /^(?:(c|cl|cleric|clerical|divine)|m|m-?u|magic[ -]user|elf|arcane)(?: ?\d)?$/i;
/** A tag that makes it another spell, or several castings. */
const ALTERING = /\b(?:mass|greater|lesser|improved|radius|rad)\b|^[x×] ?\d|\d ?[x×]$/i;

export function isReversedName(spell: Spell, name: string): boolean {
  return spell.reversed !== undefined && new NameIndex([spell], reversedNamesOf).match(name).length > 0;
}

function listCalled(text: string): SpellClass | undefined {
  const found = LIST_TAG.exec(text);
  return found === null ? undefined : found[1] === undefined ? 'MAGIC_USER' : 'CLERIC';
}

/** For a text that is no spell's name as it stands. */
export function readSpell(names: Names<Spell>, text: string): SpellReading | undefined {
  const [key = '', keyList = '', keyReversed = ''] = SORT_KEY.exec(text) ?? [];
  const parts = partsOf(text.slice(key.length).replace(REVERSED, ' '));
  if (parts === undefined) return undefined;
  const reversed = keyReversed !== '' || REVERSED.test(text);
  const list = [keyList, ...parts.tags].map(listCalled).find((each) => each !== undefined);
  const tags = parts.tags.filter((tag) => listCalled(tag) === undefined);
  const reading = readParts(
    names,
    { ...parts, tags },
    {
      find(name) {
        const spells = names.exact(name).filter((spell) => !reversed || spell.reversed !== undefined);
        return spells.length > 0 ? { spells, name } : undefined;
      },
      mayIgnore: (tag) => !ALTERING.test(tag),
      // `Protection (Fire Ball)` is no fire ball.
      mayName: () => false,
    },
  );
  return reading && { ...reading, reversed, ...(list !== undefined && { list }) };
}
