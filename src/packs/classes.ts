import { CLASS_RECORDS } from '../catalog/catalogs';
import { required } from '../core/errors';
import { definedFields } from '../core/fields';
import { LIMITS } from '../core/limits';
import { listed, spoken } from '../core/words';
import { bookClass } from '../rules/model/lookups';
import type { Ruleset } from '../rules/model/ruleset';
import type { ClassLevel, ClassRecord } from '../rules/model/schemas/class';
import { classDraftSchema, type WrittenClass } from './drafts';
import type { Report } from './findings';
import type { Kind, Making, Written } from './kind';
import { completePower, mergedPowers } from './powers';
import { checkSpellSlots, spellcastingOf } from './spells';

type Fields = Omit<WrittenClass, keyof Written>;

/** Past the end of a list that was given, XP is the base's, or else rises by as much as the level before did. */
function xpByLevel(given: readonly number[], base: readonly ClassLevel[], count: number): number[] {
  const xp = given.slice(0, count);
  while (xp.length < count) {
    const [last = 0, before = 0] = [xp.at(-1), xp.at(-2)];
    const usual = base[xp.length]?.xp ?? 0;
    xp.push(xp.length === 0 || usual > last ? usual : Math.min(last + Math.max(1, last - before), LIMITS.xp));
  }
  return xp;
}

function levelsOf(
  { maxLevel, xp = [], titles = [], spellSlots = [], skills = [] }: Fields,
  base: readonly ClassLevel[],
): ClassLevel[] {
  const count = maxLevel ?? Math.max(base.length, xp.length, titles.length, spellSlots.length, skills.length);
  const atOrLast = <T>(rows: readonly T[], index: number): T | undefined => rows[index] ?? rows.at(-1);
  return xpByLevel(xp, base, count).map((needed, index) => ({
    ...required(atOrLast(base, index), 'class level'),
    ...definedFields({
      title: titles[index],
      spellSlots: withoutLastZeros(atOrLast(spellSlots, index)),
      skills: atOrLast(skills, index),
    }),
    xp: needed,
  }));
}

function withoutLastZeros(slots: readonly number[] | undefined): number[] | undefined {
  return slots?.slice(0, slots.findLastIndex((count) => count > 0) + 1);
}

function weaponsText({ only, except, bluntOnly, sizes, oneHandedMelee }: NonNullable<Fields['weapons']>): string {
  const names = (ids: readonly string[]): string => listed(ids.map((id) => id.replaceAll('-', ' ')));
  const kinds = [
    ...(sizes ? [listed(sizes.map(spoken), 'or')] : []),
    ...(bluntOnly ? ['blunt'] : []),
    ...(oneHandedMelee ? ['one-handed'] : []),
  ];
  const allowed = only === undefined ? ['any', ...kinds, 'weapon'].join(' ') : `only ${names(only) || 'bare hands'}`;
  return except === undefined ? allowed : `${allowed} but ${names(except)}`;
}

function check(ruleset: Ruleset, record: ClassRecord, { xp = [] }: Fields, report: Report): void {
  const { name, levels, spellcasting } = record;
  if (xp.length > 0 && xp[0] !== 0)
    report('xp.0', 'The list starts with level 1, which takes 0 XP. Put a 0 before it.');
  const stalled = xp.findIndex((needed, index) => needed <= (xp[index - 1] ?? -1));
  if (stalled > 0)
    report(`xp.${stalled}`, `Level ${stalled + 1} must take more XP than level ${stalled}. Give totals, not steps.`);
  const most = levels.map(({ spellSlots }) => spellSlots).reduce((a, b) => (b.length > a.length ? b : a));
  if (spellcasting !== undefined) checkSpellSlots(ruleset, spellcasting.list, most, 'spellSlots', report);
  if (spellcasting === undefined && most.length > 0) {
    report(
      'spellcasting',
      `${name} has spell slots, so say whose spells it casts: { "list": "CLERIC" } or "MAGIC_USER".`,
    );
  }
  if (spellcasting !== undefined && most.length === 0 && ruleset.classes.find(record.id)?.spellcasting === undefined) {
    report('spellSlots', `${name} casts spells, so give its slots for each level, such as [[], [1], [2]].`);
  }
}

function complete(written: Fields, { id, name, base: given, ruleset, report, warn }: Making<ClassRecord>): ClassRecord {
  const base = given ?? bookClass(ruleset, 'FIGHTER');
  const { maxLevel: _maxLevel, xp: _xp, titles: _titles, spellSlots: _slots, skills: _skills, ...fields } = written;
  const { spellcasting, alignments, weapons, kit, powers = [], without = [], ...plain } = fields;
  const own = powers.map((power) => ({ ...completePower(power), level: power.level ?? 1 }));
  const record: ClassRecord = {
    ...base,
    // The cases of its base are about other abilities.
    ...(written.primeRequisites !== undefined && { xpCases: undefined }),
    ...(written.turnsFromLevel !== undefined && { turnsUndead: true }),
    ...definedFields({
      ...plain,
      spellcasting: spellcasting && spellcastingOf(ruleset, spellcasting, base, report),
      alignments: alignments && [...new Set(alignments)].map((alignment, index) => ({ upTo: index + 1, alignment })),
      weapons: weapons && { ...weapons, text: weapons.text ?? weaponsText(weapons) },
    }),
    id,
    name,
    levels: levelsOf(written, base.levels),
    kit: { ...base.kit, ...definedFields(kit ?? {}) },
    powers: mergedPowers(base.powers, own, without, report),
  };
  const old = ruleset.classes.find(id);
  if (old !== undefined && old.class !== record.class) {
    report('basedOn', `${old.name} is a class already, and stays what it is based on. Give this one another id.`);
  }
  const printed = bookClass(ruleset, record.class);
  if (printed.id === id && record.levels.length < printed.levels.length) {
    report(
      'maxLevel',
      `The book’s tables count on ${printed.levels.length} levels of ${name}. Add a shorter class that is based on it.`,
    );
  }
  const listedLevels = written.xp?.length ?? 0;
  const madeUp = record.levels.findIndex(({ xp }, index) => index >= listedLevels && xp !== base.levels[index]?.xp);
  if (madeUp >= 0) {
    warn(
      'xp',
      `No XP is given for level ${madeUp + 1}, and its base has none that fits. It takes as much more as the level before did. List every level, or give "maxLevel".`,
    );
  }
  check(ruleset, record, written, report);
  return record;
}

export const CLASS_KIND: Kind<WrittenClass, ClassRecord> = {
  list: 'classes',
  catalog: CLASS_RECORDS,
  schema: classDraftSchema,
  needs: [['basedOn']],
  complete,
};
