import { capitalized, counted, slug, spoken } from '../../core/words';
import { ALIGNMENTS } from '../model/basics';
import type { SentienceRules, SwordPowerRow } from '../model/edition/treasure';
import type { Table } from '../model/schemas/table';
import { pickedRows, rolledRows } from '../model/table-rows';

function table(title: string, description: string, columns: string[], rolled: Pick<Table, 'die' | 'rows'>): Table {
  const name = `Sentient Sword ${title}`;
  return { id: slug(name), name, description, columns, ...rolled };
}

function powerCells(row: SwordPowerRow): { cells: string[] } {
  if ('name' in row) return { cells: [row.name, row.description] };
  const [count, kind] = row.sensory > 0 ? [row.sensory, 'sensory'] : [row.extraordinary, 'extraordinary'];
  return { cells: ['Roll again', `Roll for ${counted(count, `${kind} power`)}.`] };
}

export function sentienceTables(rules: SentienceRules): Table[] {
  const sides = ALIGNMENTS.map((alignment) => capitalized(spoken(alignment)));
  return [
    table(
      'Minds',
      `One magic sword in ${rules.purposeOneIn} has a special purpose, the last of these minds and an ego of ` +
        `${rules.egoDie}. Of the rest, ${rules.percent}% have one of these minds and an ego of 1d${rules.egoDie}.`,
      ['Intelligence', 'Communicates by', 'Reads', 'Sensory powers', 'Extraordinary powers'],
      pickedRows(rules.minds, ({ intelligence, speaks, reads, sensory, extraordinary }) => ({
        cells: [intelligence, speaks ? 'Speech' : 'Empathy', reads ? 'Yes' : 'No', sensory, extraordinary],
      })),
    ),
    table(
      'Languages',
      'How many languages a speaking sword knows besides that of its alignment.',
      ['Languages'],
      rolledRows(rules.languages, ({ count }) => ({ cells: [count ?? 'Roll twice and add'] })),
    ),
    table(
      'Alignment',
      'A sword’s alignment, the damage that it does each round to whoever holds it, and its power in its purpose.',
      ['Alignment', ...sides.map((side) => `Damage to ${side}`), 'In its special purpose'],
      rolledRows(rules.alignments, ({ alignment, damage, purposePower }) => ({
        cells: [capitalized(spoken(alignment)), ...ALIGNMENTS.map((holder) => damage[holder] ?? '-'), purposePower],
      })),
    ),
    table(
      'Sensory Powers',
      'A sword’s lesser powers. A repeat is rolled again.',
      ['Power', 'Effect'],
      rolledRows(rules.sensory, powerCells),
    ),
    table(
      'Extraordinary Powers',
      'A sword’s greater powers. A repeat is rolled again unless it adds to the first.',
      ['Power', 'Effect'],
      rolledRows(rules.extraordinary, powerCells),
    ),
    table(
      'Purposes',
      'Whom a sword was made to slay. One that rolls its own alignment hunts the opposite one.',
      ['Made to slay'],
      pickedRows(rules.purposes, ({ foes }) => ({ cells: [capitalized(foes)] })),
    ),
  ];
}
