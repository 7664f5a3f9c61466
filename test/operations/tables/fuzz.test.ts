import fc from 'fast-check';
import { TenfootError } from '../../../src/core/errors';
import type { Operation } from '../../../src/operations/define';
import { stockDungeon } from '../../../src/operations/dungeon';
import { rollTable } from '../../../src/operations/tables';
import { generateHoard } from '../../../src/operations/treasure';
import { call } from '../../support/call';
import { FUZZ_TIMEOUT_MS, RUNS, SEED } from '../../support/fuzzing';
import { under } from './support';

const ANY_ROW = [{ text: 'Dust [1d4]' }, { table: 'a' }, { table: 'b', number: '2' }, { text: '[a] and [b]' }];
const GIVING = [
  {
    replaces: [1, 4, 'level 2-9', 'wilderness-woods'],
    rows: [
      'Bear',
      { npcParty: 'BASIC' },
      { monster: 'hydra', weight: 9 },
      { table: 'wandering-monsters-level-4-5' },
      { table: 'traps' },
    ],
  },
  {
    replaces: ['magic-items', 'magic-armor', 'magic-scrolls'],
    rows: ['Sword +1', { item: 'Shield +1', number: '2' }, { table: 'magic-armor' }, { table: 'magic-items' }],
  },
];

test(
  'a pack of any tables is refused, or else stocks, fills hoards and rolls',
  () => {
    const table = fc.constantFrom(...GIVING).chain(({ replaces, rows }) =>
      fc.record(
        {
          replaces: fc.constantFrom<string | number>(...replaces),
          rows: fc.array(fc.constantFrom<string | object>(...rows, ...ANY_ROW), { minLength: 1, maxLength: 4 }),
        },
        { requiredKeys: ['rows'] },
      ),
    );
    const calls: [Operation, object][] = [
      [rollTable, { table: 'a' }],
      [stockDungeon, { rooms: 4, dungeonLevel: 4 }],
      [generateHoard, { type: 'H', dice: [{ label: 'treasureChance', faces: [99, 99, 99, 99, 99, 99, 99, 1] }] }],
    ];
    let accepted = 0;
    fc.assert(
      fc.property(table, table, (a, b) => {
        const input = { ...under({ name: 'a', ...a }, { name: 'b', ...b }), ruleset: 'BX' };
        try {
          for (const [operation, more] of calls) call(operation, { ...input, ...more });
          accepted++;
        } catch (error) {
          if (!(error instanceof TenfootError && error.errors[0]?.path.startsWith('packs.0.tables'))) throw error;
        }
      }),
      { seed: Buffer.from(SEED).reduce((sum, byte) => sum + byte, 0), numRuns: RUNS },
    );
    expect(accepted).toBeGreaterThan(0);
  },
  FUZZ_TIMEOUT_MS,
);
