import { spellsOfLevel } from '../rules/characters/spells';
import type { SpellClass } from '../rules/model/kinds';
import type { Ruleset } from '../rules/model/ruleset';
import type { Spell } from '../rules/model/schemas/spell';
import type { WrittenSpell } from './drafts';
import type { Report } from './findings';
import type { Laid } from './lay';

type Levels = readonly (readonly string[])[];

/**
 * Keeps the lists that random spells are drawn from true to a pack's spells. A new spell joins them only when it asks
 * to, so that adding one moves no seed's result; a book's spell follows its new class or level.
 */
export function withSpellLists(
  before: Ruleset,
  after: Ruleset,
  laid: readonly Laid<WrittenSpell, Spell>[],
  report: Report,
): Ruleset {
  const leaving = new Set<string>();
  const joining: Spell[] = [];
  for (const { written, record, path } of laid) {
    const old = before.spells.find(record.id);
    const hasMoved = old !== undefined && (old.class !== record.class || old.level !== record.level);
    if (!hasMoved && written.random === undefined) continue;
    leaving.add(record.id);
    const fits = record.level <= after.characters.stapleSpells[record.class].length;
    if (written.random !== false && fits) joining.push(record);
    if (written.random === true && !fits)
      report(`${path}.random`, `${after.id} rolls no spells of level ${record.level}. Leave "random" out.`);
  }
  if (leaving.size === 0) return after;

  const scrollLists = after.treasure.scrollLists.map((list) => {
    const levels = list.levels.map((ids, index) => [
      ...ids.filter((id) => !leaving.has(id)),
      ...joining.filter((spell) => spell.level === index + 1 && list.casters.includes(spell.class)).map(({ id }) => id),
    ]);
    const emptied = levels.findIndex((ids) => ids.length === 0);
    if (emptied >= 0)
      report(
        'spells',
        `No ${list.name.toLowerCase()} spell of level ${emptied + 1} is left to roll. Keep one, or add one with "random": true.`,
      );
    return { ...list, levels };
  });
  const rolled = { ...after, treasure: { ...after.treasure, scrollLists } };
  const staples = (list: SpellClass): Levels =>
    after.characters.stapleSpells[list].map((ids, index) => {
      const kept = ids.filter((id) => spellsOfLevel(rolled, list, index).includes(id));
      return kept.length > 0 ? kept : spellsOfLevel(rolled, list, index).slice(0, 1);
    });
  const stapleSpells = { CLERIC: staples('CLERIC'), MAGIC_USER: staples('MAGIC_USER') };
  return { ...rolled, characters: { ...after.characters, stapleSpells } };
}
