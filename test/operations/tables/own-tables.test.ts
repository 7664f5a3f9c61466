import { table } from '../../../src/operations/lookups';
import { rollTable } from '../../../src/operations/tables';
import type { TableDraft } from '../../../src/rules/model/schemas/table-draft';
import { call, formatted } from '../../support/call';
import { supplied, type Script } from '../../support/dice';
import { problemsOf, under } from './support';

function rolled(script: Script, ...tables: TableDraft[]) {
  const answer = call(rollTable, { ...under(...tables), table: tables[0]!.name, dice: supplied(script) });
  expect(answer.unusedDice).toEqual([]);
  return answer.result.entries[0]!;
}

describe('a pack’s table', () => {
  const sixOf = (text: string) => ({ text, weight: 6 });

  test.each<[string, Omit<TableDraft, 'name'>, string, string]>([
    ['bare rows', { rows: ['a', 'b', 'c'] }, '1d3', '1-1 2-2 3-3'],
    ['weights', { rows: [{ text: 'a', weight: 3 }, 'b'] }, '1d4', '1-3 4-4'],
    [
      'only the tops',
      {
        die: 'd%',
        rows: [
          { to: 90, text: 'a' },
          { to: 0, text: 'b' },
        ],
      },
      '1d100',
      '1-90 91-100',
    ],
    [
      'rows from 2 to 12',
      {
        rows: [
          { from: 7, to: 12, text: 'b' },
          { from: 2, to: 6, text: 'a' },
        ],
      },
      '2d6',
      '2-6 7-12',
    ],
    ['d66', { die: 'd66', rows: [sixOf('a'), { text: 'b', weight: 30 }] }, '1d6*10+1d6', '11-16 21-66'],
    ['66 sides', { die: 'd66', rows: [{ from: 1, to: 66, text: 'a' }] }, '1d66', '1-66'],
  ])('takes its die and ranges from %s', (_, draft, die, ranges) => {
    const shown = call(table, { ...under({ name: 'Spoil', ...draft }), id: 'spoil' });
    expect([shown.die, shown.rows.map(({ min, max }) => `${min}-${max}`).join(' ')]).toEqual([die, ranges]);
  });

  test('rolls how many of a monster there are, by the row or else by the monster', () => {
    const draft = { name: 'Adit', rows: [{ monster: 'stirges', number: '2-8' }, { monster: 'goblin' }] };
    expect(rolled({ table: [1], number: [3, 4] }, draft)).toMatchObject({
      text: 'Stirge (7)',
      steps: [{ monsterId: 'stirge', number: 7 }],
    });
    expect(rolled({ table: [2], number: [1, 1] }, draft).text).toBe('Goblin (2)');
  });

  test('rolls the dice that count a row’s monsters only once', () => {
    const draft = { name: 'Adit', rows: [{ monster: 'orc', text: '1d6 orcs asleep' }] };
    expect(rolled({ number: [5] }, draft)).toMatchObject({ text: '5 orcs asleep', steps: [{ number: 5 }] });
  });

  test('rolls dice and tables in place, and keeps dice that stand amid words in sight', () => {
    const draft = { name: 'Cart', rows: ['[[1d4*10]] bars of [Ore], {@ ore} dust [sic], and a spike for 1d8 damage'] };
    const entry = rolled({ table: [1, 2, 1], inline: [3, 6] }, draft, { name: 'Ore', rows: ['tin', 'lead'] });
    expect(entry.text).toBe('30 bars of lead, tin dust [sic], and a spike for 6 (1d8) damage');
  });

  test('leads to a table as many times as the row says', () => {
    const draft = { name: 'Ore', rows: ['tin', 'lead', { text: 'Both', table: 'ore', number: '2' }] };
    expect(rolled({ table: [3, 2, 1] }, draft).text).toBe('Both: lead; tin');
  });

  test('tries each row alone when rows have a chance, and goes to Foundry as a treasure table', () => {
    const draft = {
      name: 'Pockets',
      rows: [
        { chance: 40, text: 'a key' },
        { chance: 10, text: 'a ring' },
      ],
    };
    expect(rolled({ chance: [40, 11] }, draft).text).toBe('a key');
    expect(rolled({ chance: [41, 11] }, draft).text).toBe('Nothing');
    expect(formatted(table, { ...under(draft), id: 'pockets' }, 'foundry')).toMatchObject({
      flags: { ose: { treasure: true } },
      results: [{ weight: 40 }, { weight: 10 }],
    });
  });

  test('that all but always calls itself is cut short, and says so', () => {
    const draft = { name: 'Echo', rows: [{ text: '[Echo] [Echo] [Echo]', weight: 9_999 }, 'hush'] };
    const { cutShort, steps } = rolled({}, draft);
    expect([cutShort, steps.length]).toEqual([true, 100]);
  });

  test('is found before a book’s table of the same name', () => {
    expect(rolled({}, { name: 'Traps', rows: ['a tripwire'] }).text).toBe('a tripwire');
    expect(rolled({}, { id: 'my-traps', name: 'Room Contents', rows: ['dust'] }).text).toBe('dust');
    const own = under({ id: 'my-traps', name: 'Room Contents', rows: ['dust'] });
    expect(call(table, { ...own, id: 'Room Contents' }).id).toBe('my-traps');
  });

  test('takes the rolls that its rows open with, but not their counts', () => {
    expect(rolled({ table: [3] }, { name: 'Ores', rows: ['1-3 tin', '4 lead'] }).text).toBe('tin');
    expect(rolled({ table: [2] }, { name: 'Ores', rows: ['1 bar', '2 bars'] }).text).toBe('2 bars');
  });
});

describe('the problems of a pack’s tables', () => {
  test.each<[Omit<TableDraft, 'name'>, string, RegExp]>([
    [{ rows: ['a', { monster: 'gobiln' }] }, '0.rows.1.monster', /Did you mean goblin/],
    [
      {
        rows: [
          { from: 1, to: 3, text: 'a' },
          { from: 3, to: 4, text: 'b' },
        ],
      },
      '0.rows.1.from',
      /overlap at 3/,
    ],
    [{ die: '1d6', rows: [{ from: 1, to: 4, text: 'a' }] }, '0.rows', /No row is for 5-6/],
    [{ die: '1d4', rows: [{ from: 1, to: 5, text: 'a' }] }, '0.rows.0.to', /never 5/],
    [{ die: '1d6', rows: ['a', 'b'] }, '0.die', /6 faces, and the rows take 2/],
    [{ die: '30d6', rows: ['a'] }, '0.die', /at most 20 dice/],
    [{ rows: [{ table: 'spoil' }, '[Spoil] again'] }, '0.rows', /without end/],
    [{ rows: ['{@ nowhere}'] }, '0.rows.0.text', /no table called "nowhere"/],
    [{ rows: [{ monster: 'orc', item: 'rope' }] }, '0.rows.0', /names one thing/],
    [{ rows: [{}] }, '0.rows.0', /is empty/],
    [{ id: 'traps', rows: ['a'] }, '0.id', /cannot be replaced/],
    [{ replaces: 'traps', rows: ['a'] }, '0.replaces', /cannot be replaced/],
    [{ replaces: 1, rows: [{ text: 'Dust' }] }, '0.rows', /needs a monster/],
    [{ replaces: 1, rows: ['orc', 'gobiln'] }, '0.rows.1.monster', /Did you mean goblin/],
    [{ replaces: 1, rows: [{ monster: 'orc', number: '1d4-1' }] }, '0.rows.0.number', /1 to 500/],
    [{ replaces: 'magic rings', rows: [{ item: 'rope' }] }, '0.rows.0.item', /not among the magic items/],
    [{ replaces: 'magic rings', column: 'Master', rows: ['a'] }, '0.column', /Basic or Expert/],
    [{ replaces: [1, 'magic rings'], rows: ['a'] }, '0.replaces', /both monsters and magic items/],
  ])('%j is refused at %s', (draft, path, message) => {
    expect(problemsOf({ name: 'Spoil', ...draft })).toEqual([{ path, message: expect.stringMatching(message) }]);
  });

  test('are all listed at once', () => {
    const first = { name: 'Spoil', replaces: 2, rows: [{ monster: 'gobiln' }, { table: 'nowhere' }] };
    const paths = problemsOf(first, { name: 'Spoil', rows: ['a'] }, { name: 'Slag', replaces: 2, rows: ['orc'] }).map(
      ({ path }) => path,
    );
    expect(paths).toEqual(['0.rows.0.monster', '0.rows.1.table', '1.name', '2.replaces']);
  });
});
