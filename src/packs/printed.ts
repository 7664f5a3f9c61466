/** A monster's fields that are written as a stat block prints them, which the importer's readers turn into figures. */
import { TenfootError } from '../core/errors';
import { definedFields } from '../core/fields';
import { capitalized, quoted } from '../core/words';
import { spend, WORK } from '../core/work';
import type { Fields, Note } from '../imports/monsters/block';
import { readArmorClass } from '../imports/monsters/fields/armor-class';
import { attackOf, readRoutines, type Strike } from '../imports/monsters/fields/attacks';
import { readAlignments, readThac0 } from '../imports/monsters/fields/figures';
import { readMovement } from '../imports/monsters/fields/movement';
import { readNumberAppearing } from '../imports/monsters/fields/number-appearing';
import { readSaves } from '../imports/monsters/fields/saves';
import { readTreasure } from '../imports/monsters/fields/treasure';
import { readPowers } from '../imports/monsters/powers';
import { Reading } from '../imports/monsters/reading';
import type { Tag } from '../rules/model/effects/terms';
import type { Attack } from '../rules/model/schemas/attack';
import type { Monster } from '../rules/model/schemas/monster';
import type { Power } from '../rules/model/schemas/power';
import type { WrittenMonster } from './drafts';
import type { Making } from './kind';

type Context = Pick<Making<Monster>, 'ruleset' | 'report' | 'warn'>;

const ADVICE = {
  armorClass: 'Write it as in 5, or "5 [14]".',
  thac0: 'Write it as in 16, or "16 [+3]".',
  movement: `Write it as in 120, or "90' (30'), fly 180' (60')".`,
  numberAppearing: 'Write dice, with those of a lair in brackets: 1d6 (2d6).',
  saveAs: 'Write F4, Cleric 3 or Normal Man.',
  treasure: 'Write letters from A to V, or None.',
  alignment: 'Write Lawful, Neutral, Chaotic or Any.',
  attacks: 'Write them as in "2 claws (1d4), bite (1d8)".',
  powers: 'Write it out, with a name and traits.',
} as const;

/** An import keeps what it cannot read as a remark. A pack's author can mend it, so here it is a problem. */
function read<T>(
  { ruleset, report, warn }: Context,
  path: keyof typeof ADVICE,
  { fields = {}, notes = [] }: { fields?: Fields; notes?: readonly Note[] },
  reader: (reading: Reading) => T,
): T | undefined {
  const text = [...Object.values(fields), ...notes.map((note) => `${note.label} ${note.text}`)].join(' ').trim();
  spend(text.length * WORK.statBlockCharacter);
  const reading = new Reading(ruleset, { line: 1, fields, labels: ['att'], notes, warnings: [] }, fields);
  try {
    const figures = reader(reading);
    if (reading.remarks.size > 0) report(path, `${quoted(text)} cannot be read in full. ${ADVICE[path]}`);
    else for (const message of reading.warnings) warn(path, message);
    return figures;
  } catch (error) {
    if (!(error instanceof TenfootError)) throw error;
    report(path, error.message);
    return undefined;
  }
}

/** Each is left out unless it was given as text. */
export function printedFigures(written: WrittenMonster, context: Context): Partial<Monster> {
  const from = <T>(path: keyof typeof ADVICE, field: keyof Fields, reader: (reading: Reading) => T): T | undefined => {
    const text = written[path];
    return typeof text === 'string' ? read(context, path, { fields: { [field]: text } }, reader) : undefined;
  };
  return {
    armorClass: from('armorClass', 'armorClass', readArmorClass)?.armorClass,
    thac0: from('thac0', 'thac0', readThac0),
    movement: from('movement', 'movement', readMovement),
    numberAppearing: from('numberAppearing', 'numberAppearing', readNumberAppearing),
    treasure: from('treasure', 'treasure', readTreasure),
    alignments: from('alignment', 'alignment', readAlignments),
    ...from('saveAs', 'saves', readSaves),
  };
}

/** The usual routine first, and then those that follow an "or". */
export function printedRoutines(lines: readonly string[], damage: string | undefined, context: Context): Strike[][] {
  const fields = { attacks: lines.join(', '), damage };
  return read(context, 'attacks', { fields }, readRoutines) ?? [];
}

export interface Armed {
  readonly routines: readonly (readonly Attack[])[];
  readonly powers: readonly Power[];
  readonly tags: readonly Tag[];
}

/** The powers that `words` name, or that printed attacks do, as in `bite (1d4 + poison)`. */
export function printedPowers(
  words: readonly string[],
  routines: readonly (readonly (Attack | Strike)[])[],
  context: Context,
): Armed {
  const strikes = routines.map((routine) => routine.map((attack) => ({ effects: [], ...attack })));
  const isPrinted = routines.flat().some((attack) => 'effects' in attack);
  if (words.length === 0 && !isPrinted) return { routines, powers: [], tags: [] };
  const notes = words.map((word) => ({ label: capitalized(word), text: '' }));
  const open = strikes.flat().filter(({ power }) => power === undefined);
  const { powers = [], findings = [] } =
    read(context, words.length > 0 ? 'powers' : 'attacks', { notes }, (reading) => readPowers(reading, open)) ?? {};
  const withPower = (strike: Strike): Attack => ({
    ...attackOf(strike),
    power: strike.power ?? findings.find(({ usedAs }) => usedAs === strike.name)?.power.name,
  });
  return {
    routines: strikes.map((routine) => routine.map((strike) => definedFields(withPower(strike)) as Attack)),
    powers,
    tags: findings.flatMap(({ tag }) => tag ?? []),
  };
}
