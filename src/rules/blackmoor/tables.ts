import { times } from '../../core/math';
import { capitalized, grouped, listed, slug, spoken } from '../../core/words';
import { isPaired, type Body, type LocationColumn, type PartKind } from '../model/edition/bodies';
import { BODY_PLANS, type BodyPlan } from '../model/kinds';
import { classLevel, bookClass } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';
import { printRange } from '../model/table-rows';

function named(kinds: readonly string[]): string {
  return capitalized(listed(kinds.map(spoken), 'or'));
}

function rollsText({ upTo }: LocationColumn, row: number): string {
  const highest = upTo[row] ?? null;
  return highest === null ? '-' : printRange((upTo.slice(0, row).findLast((each) => each !== null) ?? 0) + 1, highest);
}

function locationTable(plan: BodyPlan, { areas, columns }: Body): Table {
  return {
    id: `hit-location-${slug(plan)}`,
    name: `Hit location: ${spoken(plan)}`,
    description: 'The d100 rolls that strike each area, by the side that the attack comes from.',
    columns: ['Area', ...columns.map(({ facings, winged }) => `${named(facings)}${winged ? ', winged' : ''}`)],
    rows: areas.map((kinds, row) => ({ cells: [named(kinds), ...columns.map((column) => rollsText(column, row))] })),
  };
}

function partsTable({ blackmoor: { bodies } }: Ruleset): Table {
  const yes = (is: boolean | undefined): string => (is ? 'Yes' : 'No');
  const partName = (kind: PartKind): string => (isPaired(kind) ? `Each ${spoken(kind)}` : named([kind]));
  return {
    id: 'body-parts',
    name: 'Body parts',
    description: 'The share of a creature’s hit points that each part can take, under hit location.',
    columns: ['Body plan', 'Part', 'Pool', 'Vital', 'Costs hit points'],
    rows: BODY_PLANS.flatMap((plan) =>
      bodies[plan].parts.map(({ kind, share, vital, apart }) => ({
        cells: [named([plan]), partName(kind), `${share}%`, yes(vital), yes(!apart)],
      })),
    ),
  };
}

function heightTable({ blackmoor: { heights } }: Ruleset): Table {
  return {
    id: 'height-matrix',
    name: 'Height matrix',
    description:
      'By the attacker’s height and the defender’s, in feet. N is the plain hit location table, A a vital part and W any other. A number takes that many rolls off the top of the table for a taller attacker, and off the bottom for a shorter one.',
    columns: ['Attacker', ...times(heights.matrix.length, (index) => String(index + 1))],
    rows: heights.matrix.map((cells, index) => ({ cells: [index + 1, ...cells] })),
  };
}

function assassinationTable(ruleset: Ruleset): Table {
  const { victims, contracts } = ruleset.blackmoor.assassin;
  const record = bookClass(ruleset, 'ASSASSIN');
  const headings = victims.map(({ upTo }, index) => {
    const from = (victims[index - 1]?.upTo ?? -1) + 1;
    return upTo === Infinity ? `${from}+` : printRange(from, upTo);
  });
  return {
    id: 'assassination',
    name: 'Assassination',
    description: 'An assassin’s fee in gp, and the percentage that a mission succeeds, by the level of the victim.',
    columns: ['Level', 'Title', 'Fee', ...headings],
    rows: contracts.slice(0, record.levels.length).map(({ fee, percents }, index) => ({
      cells: [index + 1, classLevel(record, index + 1).title, grouped(fee), ...percents],
    })),
  };
}

export function blackmoorTables(ruleset: Ruleset): Table[] {
  return [
    assassinationTable(ruleset),
    ...BODY_PLANS.map((plan) => locationTable(plan, ruleset.blackmoor.bodies[plan])),
    partsTable(ruleset),
    heightTable(ruleset),
  ].map((table) => ({ ...table, supplement: 'BLACKMOOR' }));
}
