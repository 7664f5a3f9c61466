import fc from 'fast-check';
import { TenfootError } from '../../../src/core/errors';
import { unloggedDice } from '../../../src/dice/roller';
import { readTables } from '../../../src/imports/tables/import';
import { table } from '../../../src/operations/lookups';
import { withTables } from '../../../src/packs/tables';
import { tableDraftSchema } from '../../../src/rules/model/schemas/table-draft';
import { tablesOf } from '../../../src/rules/tables/all';
import { rollOnTable } from '../../../src/rules/tables/roll';
import { RULESETS } from '../../../src/rulesets';
import { formatted } from '../../support/call';
import { FUZZ_TIMEOUT_MS, RUNS, SEED } from '../../support/fuzzing';
import { under } from '../tables/support';

const { BX } = RULESETS;
const FORMATS = ['markdown', 'text', 'foundry'] as const;
const FILES = 15 * RUNS;

function printed(input: object, format: (typeof FORMATS)[number]): string {
  const output = formatted(table, { ruleset: 'BX', ...input }, format);
  return typeof output === 'string' ? output : JSON.stringify(output);
}

describe.each(FORMATS)('a table printed as %s comes back', (format) => {
  // Tables that differ only in their monsters or spells are stood for by one.
  const kinds = new Map(
    tablesOf(BX).all.flatMap((each) =>
      each.die === undefined ? [] : [[`${each.die} ${each.columns}`, each] as const],
    ),
  );

  test('with the same die and rows, if it is the book’s', () => {
    for (const { id, die, rows } of kinds.values()) {
      const [back] = readTables(BX, printed({ id }, format)).tables;
      const expected = rows.map(({ min, max, cells }) => [min, max, String(cells[0])]);
      expect([id, back!.record.die, back!.rows.map(({ from, to, text }) => [from, to, text])]).toEqual([
        id,
        die,
        expected,
      ]);
    }
  });

  test.each([
    {
      die: '1d6*10+1d6',
      rows: [
        { from: 11, to: 36, text: 'Orc', monster: 'orc', number: '1d6' },
        { from: 41, to: 66, text: '*Tin* | [[1d4]] <b>', description: 'Dull.' },
      ],
    },
    {
      rows: [
        { chance: 15, text: 'A key' },
        { chance: 15, text: '2d6 nails' },
      ],
    },
  ])('whole, if it is a pack’s: %#', (draft) => {
    const record = { id: 'spoil', name: 'Spoil', ...draft };
    const { tables } = readTables(BX, printed({ ...under(record), id: 'spoil' }, format));
    expect(tables.map((each) => each.record)).toEqual([record]);
  });
});

test(
  'any text gives a refusal, or records that a pack takes and rolls',
  () => {
    const opening = fc.constantFrom(
      '',
      '',
      '1 ',
      '2. ',
      '3-6: ',
      '00 ',
      '11-66 ',
      '5+ ',
      '- ',
      '  ',
      '# ',
      '### ',
      ';',
      '2,',
      '| ',
      '|-|-|',
      ': ',
      'd6 ',
      'd66 ',
      '2d6 ',
    );
    const word = fc.constantFrom(
      'a',
      'Traps',
      '[a]',
      '{@ a}',
      '[[1d4]]',
      '2-5 ',
      'orc',
      'Hydra',
      'Sword +1',
      ' (0)',
      'd4',
      '|',
      ',',
      '\t',
      '"',
      '**',
      'Roll twice',
      '1',
      '…',
      ' ',
    );
    const line = fc.tuple(opening, fc.array(word, { maxLength: 3 })).map(([first, words]) => first + words.join(''));
    const figure = fc.oneof(fc.integer({ min: -1, max: 7 }), fc.constantFrom(null, '3', 1e9, 0.5));
    const result = fc.record(
      {
        range: fc.array(figure, { maxLength: 2 }),
        weight: figure,
        text: line,
        documentUuid: fc.constant('RollTable.a'),
      },
      { requiredKeys: ['text'] },
    );
    const foundry = fc.record({ _id: word, name: line, formula: opening, results: fc.array(result, { maxLength: 3 }) });
    const file = fc.oneof(
      { weight: 3, arbitrary: fc.array(line, { maxLength: 8 }).map((lines) => lines.join('\n')) },
      foundry.map((each) => JSON.stringify(each)),
    );
    let accepted = 0;
    fc.assert(
      fc.property(file, (text) => {
        let records;
        try {
          records = readTables(BX, text).tables.map(({ record }) => tableDraftSchema.parse(record));
        } catch (error) {
          return void expect(error).toBeInstanceOf(TenfootError);
        }
        const { ruleset, problems } = withTables(BX, records);
        expect(problems).toEqual([]);
        const context = { ruleset, options: {}, dice: unloggedDice(text) };
        for (const each of ruleset.tables) expect(rollOnTable(context, each, 0, true).text).not.toBe('');
        accepted++;
      }),
      { seed: Buffer.from(SEED).reduce((sum, byte) => sum + byte, 0), numRuns: FILES },
    );
    expect(accepted).toBeGreaterThan(FILES / 4);
  },
  FUZZ_TIMEOUT_MS,
);
