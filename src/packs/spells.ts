import { SPELLS } from '../catalog/catalogs';
import { findSpell } from '../catalog/find';
import { definedFields } from '../core/fields';
import { spoken } from '../core/words';
import { referee } from '../rules/model/effects/build';
import type { SpellClass } from '../rules/model/kinds';
import type { Ruleset } from '../rules/model/ruleset';
import type { Use } from '../rules/model/schemas/power';
import type { Spell } from '../rules/model/schemas/spell';
import { spellDraftSchema, type WrittenSpell } from './drafts';
import type { Report } from './findings';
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

function refereedUse(name: string, description: string): Use {
  return {
    target: 'SELF',
    effects: [referee(description === '' ? `${name} is for the referee to settle.` : description)],
  };
}

function complete(written: Omit<WrittenSpell, keyof Written>, { id, name, base }: Making<Spell>): Spell {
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
