/** Makes a block's record. */
import { LIMITS } from '../../core/limits';
import { spend, WORK } from '../../core/work';
import { sumBy } from '../../core/math';
import { slug } from '../../core/words';
import { clipped } from '../../formats/plain';
import type { HitDice } from '../../rules/model/hit-dice';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Attack } from '../../rules/model/schemas/attack';
import type { MonsterDraft } from '../../rules/model/schemas/monster';
import type { Block, Fields } from './block';
import { readArmorClass, type ArmorClasses } from './fields/armor-class';
import { attackOf, readRoutines, type Strike } from './fields/attacks';
import { readAlignments, readMorale, readThac0, readXp, sizeIn } from './fields/figures';
import { readHitDice, readHitPoints } from './fields/hit-dice';
import { readMovement } from './fields/movement';
import { readNumberAppearing } from './fields/number-appearing';
import { readSaves } from './fields/saves';
import { sizesOf } from './fields/sizes';
import { readTreasure } from './fields/treasure';
import { warnOfGaps } from './gaps';
import { LONGEST_TEXT, readPowers } from './powers';
import type { Finding } from './powers/clues';
import { checkGame, Reading } from './reading';

export interface ImportedMonster extends ArmorClasses {
  readonly hitDice: HitDice;
  /** How many there are, and their hit points, where a module lists them. */
  readonly count?: number | undefined;
  readonly hitPoints?: readonly number[] | undefined;
  readonly record: MonsterDraft;
  readonly warnings: string[];
}

/** Leaves room for what tells two of a name apart. */
const LONGEST_NAME = LIMITS.nameLength - 30;
export const NAMELESS = 'Monster';

/** A record goes into JSON and is compared with others, so it holds no `undefined`. */
function tidy(record: MonsterDraft): MonsterDraft {
  return JSON.parse(JSON.stringify(record));
}

function attackWith(findings: readonly Finding[], strike: Strike): Attack {
  const power = findings.find(({ usedAs }) => usedAs === strike.name)?.power.name;
  return { ...attackOf(strike), count: strike.count === 1 ? undefined : strike.count, power };
}

function nameOf(reading: Reading): string {
  const { name = '' } = reading.fields;
  if (slug(name) === '') reading.warn(`No name was found, so it is called ${NAMELESS}.`);
  else if (name.length > LONGEST_NAME) reading.warn('Its name was cut short.');
  return slug(name) === '' ? NAMELESS : clipped(name, LONGEST_NAME);
}

function descriptionOf(reading: Reading): string | undefined {
  const prose = reading.block.notes.filter(({ label }) => label === undefined).map(({ text }) => text);
  const remarks = [...reading.remarks].join(' ');
  const whole = [...prose, remarks].join('\n').trim();
  if (whole.length <= LONGEST_TEXT) return whole || undefined;
  reading.warn('Its description was cut short.');
  return clipped([remarks, ...prose].join('\n').trim(), LONGEST_TEXT);
}

function readFields(ruleset: Ruleset, block: Block, fields: Fields): ImportedMonster {
  const texts = [...Object.values(fields), ...block.notes.map(({ text }) => text)];
  spend(WORK.statBlock + sumBy(texts, (text = '') => text.length) * WORK.statBlockCharacter);
  const reading = new Reading(ruleset, block, fields);
  const name = nameOf(reading);
  const classes = readArmorClass(reading);
  const hitDice = readHitDice(reading);
  const routines = readRoutines(reading);
  const figures = {
    thac0: readThac0(reading),
    movement: readMovement(reading),
    ...readSaves(reading),
    morale: readMorale(reading),
    alignments: readAlignments(reading),
    xp: readXp(reading),
    numberAppearing: readNumberAppearing(reading),
    treasure: readTreasure(reading),
  };
  const { powers, findings } = readPowers(reading, routines.flat());
  const [attacks = [], ...others] = routines.map((routine) => routine.map((strike) => attackWith(findings, strike)));
  const tags = findings.flatMap(({ tag }) => tag ?? []);
  const record = tidy({
    name,
    plural: block.count !== undefined && block.count !== '1' && /[^su]s$|men$/i.test(name) ? name : undefined,
    description: descriptionOf(reading),
    size: block.notes.map(sizeIn).find(Boolean),
    tags: tags.length > 0 ? tags : undefined,
    armorClass: classes.armorClass,
    hitDice: hitDice.text,
    attacks,
    otherAttacks: others.length > 0 ? others.map((each) => ({ attacks: each })) : undefined,
    ...figures,
    powers: powers.length > 0 ? powers : undefined,
  });
  warnOfGaps(reading, record);
  const count = /^\d{1,3}$/.test(block.count ?? '') ? Number(block.count) : undefined;
  const warnings = [...block.warnings, ...reading.warnings];
  return { ...classes, hitDice, count, hitPoints: readHitPoints(reading), record, warnings };
}

/** One monster, or one for each of its sizes. */
export function readBlock(ruleset: Ruleset, block: Block): ImportedMonster[] {
  checkGame(block);
  const sizes = sizesOf(block.fields);
  if (sizes.length === 0) return [readFields(ruleset, block, block.fields)];
  return sizes.map((fields) => {
    const monster = readFields(ruleset, block, fields);
    const { record, hitDice, warnings } = monster;
    return {
      ...monster,
      record: {
        ...record,
        name: `${record.name} (${hitDice.text.replaceAll('*', '')} HD)`,
        sizeOf: slug(record.name).slice(0, LONGEST_NAME),
      },
      warnings: [
        `Hit Dice ${block.fields.hitDice} stand for ${sizes.length} sizes, and this is one of them.`,
        ...warnings,
      ],
    };
  });
}
