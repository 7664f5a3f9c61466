import { SPELLS } from '../catalog/catalogs';
import { findSpell } from '../catalog/find';
import { definedFields } from '../core/fields';
import { spoken } from '../core/words';
import { referee } from '../rules/model/effects/build';
import type { SpellClass } from '../rules/model/kinds';
import type { Ruleset } from '../rules/model/ruleset';
import type { ClassRecord, Spellcasting } from '../rules/model/schemas/class';
import type { Use } from '../rules/model/schemas/power';
import type { Spell } from '../rules/model/schemas/spell';
import { spellDraftSchema, type WrittenClass, type WrittenSpell } from './drafts';
import { Findings, type Report } from './findings';
import type { Kind, Making, Written } from './kind';

/** Random spells are drawn from the book's lists, which go only so high. */
export function checkSpellSlots(
  ruleset: Ruleset,
  list: SpellClass,
  slots: readonly number[],
  path: string,
  report: Report,
): void {
  const highest = ruleset.characters.stapleSpells[list].length;
  if (slots.length <= highest) return;
  report(
    path,
    `${ruleset.id} has ${spoken(list)} spells of up to level ${highest}. Give slots for no more levels than that.`,
  );
}

/** A class's spells, with its base's list where it names none, and ids for the names in `only`. */
export function spellcastingOf(
  ruleset: Ruleset,
  written: NonNullable<WrittenClass['spellcasting']>,
  { spellcasting: inherited }: ClassRecord,
  report: Report,
): Spellcasting {
  const list = written.list ?? inherited?.list ?? 'MAGIC_USER';
  const kept = list === inherited?.list ? inherited : { list, book: list === 'MAGIC_USER' };
  if ((written.list ?? inherited) === undefined)
    report('spellcasting.list', 'Say whose spells it casts: CLERIC or MAGIC_USER.');
  const findings = new Findings();
  const only = written.only?.flatMap((name, index) => {
    const path = `spellcasting.only.${index}`;
    const spell = findings.attempt(path, () => findSpell(ruleset, name, list).spell);
    if (spell === undefined || spell.class === list) return spell?.id ?? [];
    findings.report(
      path,
      `${spell.name} is no ${spoken(list)} spell. Add one that is based on it, with the class ${list}.`,
    );
    return [];
  });
  for (const { path, message } of findings.problems) report(path, message);
  return { ...kept, ...definedFields({ book: written.book, only: only && [...new Set(only)] }) };
}

function refereedUse(name: string, description: string): Use {
  return {
    target: 'SELF',
    effects: [referee(description === '' ? `${name} is for the referee to settle.` : description)],
  };
}

/** Each printed field, with the field of `use` that the rules play in its place. */
const PLAYED_AS = [
  ['range', 'reach'],
  ['duration', 'lasts'],
  ['area', 'area'],
] as const;

function warnOfUnplayed(written: Omit<WrittenSpell, keyof Written>, { base, warn }: Making<Spell>): void {
  const effects = written.use?.effects ?? base?.use.effects ?? [];
  if (effects.every(({ kind }) => kind === 'referee')) return;
  for (const [field, played] of PLAYED_AS) {
    const isOwn = written[field] !== undefined && written[field] !== base?.[field];
    if (isOwn && written.use?.[played] === undefined)
      warn(field, `It is only printed. For the rules to play it, give use.${played}.`);
  }
}

function complete(written: Omit<WrittenSpell, keyof Written>, making: Making<Spell>): Spell {
  const { id, name, base } = making;
  warnOfUnplayed(written, making);
  const { use, reversed, random: _random, ...plain } = written;
  const description = written.description ?? base?.description ?? '';
  const inherited = base?.use ?? { ...refereedUse(name, description), ...(use?.effects && { target: 'FOE' }) };
  const ownUse: Use = { ...inherited, ...definedFields(use ?? {}) };
  const { reach, lasts = 'Instant', area, target } = ownUse;
  const printed = {
    range: reach === undefined ? (target === 'SELF' ? '0' : 'Touch') : `${reach} feet`,
    duration: lasts,
    area: area === undefined ? (target === 'SELF' ? 'The caster' : 'One creature') : `${area[0]} by ${area[1]} feet`,
  };
  return {
    class: 'MAGIC_USER',
    level: 1,
    ...printed,
    ...base,
    // What is printed follows a figure that was changed.
    ...(use?.reach !== undefined && { range: printed.range }),
    ...(use?.lasts !== undefined && { duration: printed.duration }),
    ...(use?.area !== undefined && { area: printed.area }),
    ...definedFields(plain),
    id,
    name,
    description,
    use: ownUse,
    ...(reversed && {
      reversed: {
        name: reversed.name,
        description: reversed.description ?? '',
        use: reversed.use ?? refereedUse(reversed.name, reversed.description ?? ''),
      },
    }),
  };
}

export const SPELL_KIND: Kind<WrittenSpell, Spell> = {
  list: 'spells',
  catalog: SPELLS,
  schema: spellDraftSchema,
  needs: [['class'], ['level']],
  ownFields: ['reversed'],
  findBase(ruleset, name, written) {
    const { spell, reversed } = findSpell(ruleset, name, written.class);
    return reversed ? { ...spell, ...spell.reversed } : spell;
  },
  complete,
};
