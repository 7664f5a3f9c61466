import { metered, spend } from '../../../src/core/work';
import { Allowance } from '../../../src/imports/tables/allowance';
import { importTables } from '../../../src/operations/imports';
import { rollTable } from '../../../src/operations/tables';
import { call, refusal } from '../../support/call';
import { supplied } from '../../support/dice';
import { under } from '../tables/support';

function read(text: string | object) {
  return call(importTables, { ruleset: 'BX', text: typeof text === 'string' ? text : JSON.stringify(text) });
}

/** Each table as `name, die: 1-2 text | 3 text`. */
function outline(text: string | object): string[] {
  return read(text).tables.map(({ name, die, rows }) => {
    const printed = rows.map(
      ({ from, to, chance, text }) => `${chance ?? (from === to ? from : `${from}-${to}`)} ${text}`,
    );
    return `${name}, ${die}: ${printed.join(' | ')}`;
  });
}

function warningsOf(text: string | object): string {
  const { tables, warnings } = read(text);
  return [...tables.flatMap((table) => table.warnings), ...warnings].join('\n');
}

describe('importTables', () => {
  test('charges the request for its look-ups, and stops long before a request must', () => {
    const allowance = new Allowance();
    const meter = { spend: jest.fn() };
    const lookUp = () => metered(meter, () => allowance.run(() => spend(200_000)));
    lookUp();
    expect(meter.spend.mock.calls).toEqual([[200_000]]);
    expect(lookUp).toThrow(/too many names/);
  });

  test.each([
    ['a title with its die', 'd4 Ores\n1-3 tin\n4 lead'],
    ['marks after the rolls', 'Ores (1D4)\n01–03: tin\n4. lead'],
    ['a die on a line of its own', 'Ores\nRoll 1d4:\n1 - 3) tin\n4 - lead'],
    ['a BOM, CRLF and empty lines', '\ufeff\r\nd4 Ores\r\n\r\n1-3\u00a0tin\r\n\r\n4 lead\r\n'],
    ['a collection’s name', 'Mine tables\n\n**d4 Ores**\n\n1-3 tin\n4 lead'],
    ['rows that run on', 'Ores, roll 1d4: 1-3. tin; 4. lead'],
    ['weights', '# mine\n;Ores\n3,tin # common\n1,lead'],
    [
      'a grid',
      '## Ores\n\n| 1W4 | Metal |\n|:-:|--|\n| 1–3 | [tin](/a,_(b) "c") |\n| 4 | **lead** |\n| … | … |\n| | |',
    ],
    ['a grid in two halves', '# Ores\n| d4 | Metal | d4 | Metal |\n|-|-|-|-|\n| 1-3 | tin | 4 | lead |'],
    ['a grid that lies flat', '# Ores\n| d4 | 1-3 | 4 |\n|-|-|-|\n| Metal | tin | lead |'],
    ['a definition list', '# Ores\n\n1-3\n: tin\n\n4\n: lead'],
    ['bullets with rolls', '# Ores\n- 1-3: tin\n- 4: lead'],
    ['CSV', 'd4,Ores\n1-3,"tin"\n,\n4,lead'],
    ['CSV under a title', 'Ores;\nROLL;RESULT\n1-3;tin\n4;lead'],
    ['CSV with two ends', 'min\tmax\tOres\n1\t3\ttin\n4\t4\tlead'],
    ['CSV with its rolls last, in a code fence', '```csv\nOres,d4\ntin,1-3\nlead,4\n```'],
    ['a grid under an empty header', '# Ores\n| | |\n|-|-|\n| **d4** | **Metal** |\n| 1-3 | tin |\n| 4 | lead |'],
    [
      'a grid with its figures',
      '# Ores\n| | | |\n|-|-|-|\n| Roll | Metal | Price |\n| 1-3 | tin | 2 |\n| 4 | lead | 1 |',
    ],
    [
      'an Obsidian callout',
      '> [!tip] Ores\n> | `dice: 1d4` | Metal |\n> |-|-|\n> | 3- | tin |\n> | 4 | lead |\n\n^ores',
    ],
    ['columns that spaces part', 'Ores\nRoll  Metal  Value\n1-3   tin    2\n4     lead   1'],
    ['CSV with weights', 'weight|Ores\n3|tin\n1|lead'],
    [
      'Foundry 13',
      {
        name: 'Ores',
        formula: '1d4',
        results: [
          { range: [4, 4], name: 'lead' },
          { range: [1, 3], name: '', description: '<p>tin</p>' },
        ],
      },
    ],
    [
      'an older Foundry',
      {
        name: 'Ores',
        formula: '',
        results: [
          { type: 0, rangeL: 1, rangeH: 3, text: 'tin' },
          { type: 0, range: [4, 4], text: 'lead' },
        ],
      },
    ],
  ])('reads %s', (_, text) => {
    expect(outline(text)).toEqual(['Ores, 1d4: 1-3 tin | 4 lead']);
    expect(warningsOf(text)).toBe('');
  });

  test.each<[string | object, ...string[]]>([
    ['Bat, Giant\nLead\n3 nails', 'Table, 1d3: 1 Bat, Giant | 2 Lead | 3 3 nails'],
    ['1d6 orcs\n2d4 bats\n3 nails', 'Table, 1d3: 1 1d6 orcs | 2 2d4 bats | 3 3 nails'],
    [
      'd3 Looks\ntall, thin, sad\nold, grey, glad\nwan, shy, mad',
      'Looks, 1d3: 1 tall, thin, sad | 2 old, grey, glad | 3 wan, shy, mad',
    ],
    ['1d6 orcs\n1 bat\n2d4 rats', 'Table, 1d3: 1 1d6 orcs | 2 1 bat | 3 2d4 rats'],
    ['2d2 Ores\ntin\nlead\niron', 'Ores, 2d2: 2 tin | 3 lead | 4 iron'],
    ['Ores\n1. tin\n1. lead\n1. iron', 'Ores, 1d3: 1 tin | 2 lead | 3 iron'],
    ['Ores\n60% tin\n15% lead', 'Ores, null: 60 tin | 15 lead'],
    ['Bat,1d6\nRat,2', 'Table, 1d2: 1 Bat | 2 Rat'],
    ['d2 Pay\n1 gp\n50 gp', 'Pay, 1d2: 1 1 gp | 2 50 gp'],
    ['1 - 10 nails\n2 - 20 pegs', 'Table, 1d2: 1 10 nails | 2 20 pegs'],
    ['d% Luck\n01-98 no\n99-00 yes', 'Luck, 1d100: 1-98 no | 99-100 yes'],
    ['2d6 Mood\n3 or less sour\n4-9 calm\n10+ glad', 'Mood, 2d6: 2-3 sour | 4-9 calm | 10-12 glad'],
    ['d66 Ores\n11-36 tin\n41-66 lead', 'Ores, d66: 11-36 tin | 41-66 lead'],
    ['Ores\n1. tin\n2. lead\n\nGems\n1. jet\n2. opal', 'Ores, 1d2: 1 tin | 2 lead', 'Gems, 1d2: 1 jet | 2 opal'],
    ['d2 Ores\ntin\nlead\nd2 Gems\njet\nopal', 'Ores, 1d2: 1 tin | 2 lead', 'Gems, 1d2: 1 jet | 2 opal'],
    ['# Ores\n* tin,\n  dull\n* 1d6*10 and 1d4*10', 'Ores, 1d2: 1 tin, dull | 2 1d6*10 and 1d4*10'],
    ['Name, Trade \nIvo,miner\nUna,', 'Name, 1d2: 1 Ivo | 2 Una', 'Trade, 1d1: 1 miner'],
    [
      '# Ores\n| A: d2 | B: d4 | Ore |\n|-|-|-|\n| 1-2 | 1 | tin |\n| | 2-4 | lead |',
      'Ores (A), 1d2: 1-2 tin',
      'Ores (B), 1d4: 1 tin | 2-4 lead',
    ],
    ['| d2 | Day | Night |\n|-|-|-|\n| 1-2 | crow | owl |', 'Day, 1d2: 1-2 crow', 'Night, 1d2: 1-2 owl'],
    [{ name: 'Ores', results: ['tin', 'lead'] }, 'Ores, 1d2: 1 tin | 2 lead'],
    [
      {
        name: 'Purse',
        flags: { ose: { treasure: true } },
        results: [{ range: [0, 0], weight: 35, text: '[[1d6]] sp' }],
      },
      'Purse, null: 35 [[1d6]] sp',
    ],
  ])('reads %j', (text, ...tables) => {
    expect(outline(text)).toEqual(tables);
  });

  test.each<[string | object, string, RegExp]>([
    ['d6 Ores\n1-4 tin\n4-6 lead', '1d6: 1-4 tin | 5-6 lead', /overlaps an earlier row at 4/],
    ['d6 Ores\n1-2 tin\n5-6 lead', '1d6: 1-2 tin | 5-6 lead', /no row is for 3-4/],
    ['Ores\n60% tin\n40% lead', '1d100: 1-60 tin | 61-100 lead', /add up to 100/],
    ['d6,Ores\n4-Jan,tin\n05-Jun,lead', '1d6: 1-4 tin | 5-6 lead', /4-Jan as 1-4/],
    ['Ores\n1|tin|soft\n2|lead|dull', '1d2: 1 tin | 2 lead', /taken for notes/],
    ['d20 Ores\ntin\nlead', '1d2: 1 tin | 2 lead', /given as 1d20/],
    ['d2 Ores\n1. tin\n2. lead\n\nThanks to all.', '1d2: 1 tin | 2 lead', /line 5 went unread/],
    [
      '# Ores\n|d2|Ore|\n|-|-|\n|1-2|tin|\n# Pay\n|Level|Gold|\n|-|-|\n|1|5|\n|2|9|',
      '1d2: 1-2 tin',
      /"Pay" has no die/,
    ],
    [{ name: 'Ores', results: ['{{1d8]] bars'] }, '1d1: 1 {{1d8]] bars', /kept as text/],
    [
      { name: 'Ores', results: [{ type: 1, text: 'Gems', collection: 'RollTable', resultId: 'k' }] },
      '1d1: 1 Gems',
      /"Gems" is not in the file/,
    ],
  ])('warns of %j', (text, table, warning) => {
    expect(outline(text)).toEqual([`Ores, ${table}`]);
    expect(warningsOf(text)).toMatch(warning);
  });

  test.each([
    ['No table is in this sentence.', /holds no random table/],
    ['d6 Ores\n1-3. tin\n6-4. lead', /6-4 of "lead" runs backward/],
    ['{ "name": "Ores", }', /not valid JSON/],
    ['{ "name": "Ivo", "type": "character" }', /holds no roll table/],
    [';a\n1,[b]\n;b\n1,[a]', /without end/],
    [`d2 Ores\n${'tin\n'.repeat(1_001)}`, /limit is 1,000/],
  ])('refuses case %#', (text, message) => {
    expect(refusal(importTables, { text })).toMatchObject({ path: 'text', message: expect.stringMatching(message) });
  });

  test('links monsters, NPC parties and items, with their numbers', () => {
    const rows = [
      '2-5 Ghouls',
      '{2d4} Beetles, Fire',
      'Orc [[1d6]]',
      'Bear (1)',
      '1d4 gnolls at supper',
      'Expert Adventurers (1d6+3)',
      'Sword +1',
      '1-3 voles',
      'Kobolds (2-8), asleep',
      'Three wolves',
      'Long bow +1',
    ];
    const [table] = read(rows.map((row, index) => `${index + 1}. ${row}`).join('\n')).tables;
    expect(
      table!.rows.map(({ monster, npcParty, item, number }) => `${monster ?? npcParty ?? item} ${number}`),
    ).toEqual([
      'ghoul 1d4+1',
      'fire-beetle 2d4',
      'orc 1d6',
      'Bear 1',
      'gnoll 1d4',
      'EXPERT null',
      'sword-plus-1 null',
      'null 1d3',
      'kobold 2d4',
      'wolf 3',
      'bow-plus-1 null',
    ]);
    expect(table!.warnings.join()).toMatch(/rolls its own size.*no monster for "1-3 voles".*2-5 as 1d4\+1/);
  });

  test('keeps what a row says of itself apart from its text', () => {
    const [table] = read('d2 Ores\n### From the pit\n1 tin ### soft\n2 lead').tables;
    expect(table!.record).toMatchObject({
      description: 'From the pit',
      rows: [{ text: 'tin', description: 'soft' }, { text: 'lead' }],
    });
  });

  test('gives records that call one another in a pack, and are sound alone', () => {
    const lines = [
      { _id: 'a', name: 'Cart', results: [{ range: [1, 1], name: 'An old name', documentUuid: 'RollTable.b' }] },
      { _id: 'b', name: 'Ores', results: ['[[1d4]] bars'] },
    ];
    const records = read(lines.map((line) => JSON.stringify(line)).join('\n')).tables.map(({ record }) => record);
    const rolled = (tables: object[]) =>
      call(rollTable, { ...under(...tables), table: 'cart', dice: supplied({ inline: [3] }) }).result.entries[0]!.text;
    expect([rolled(records), rolled(records.slice(0, 1))]).toEqual(['3 bars', '[Ores]']);
  });

  test('gives each record an id that no other table has', () => {
    const { tables } = read(';Magic Items\n1,a\n;Ores\n1,b\n;Ores\n1,c\n;Руда\n1,d');
    expect(tables.map(({ record }) => record.id)).toEqual(['own-magic-items', 'ores', 'ores-2', 'table']);
  });
});
