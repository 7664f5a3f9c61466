import { isStatLine, readStatLine } from '../../../../src/imports/monsters';
import { importMonsters } from '../../../../src/operations/imports';
import { RULESETS } from '../../../../src/rulesets';
import { call, refusal, text } from '../../../support/call';
import { DUST_MITE, KILN_DRAKE, STYLES } from './fixtures';
import { figures, one, read } from './support';

describe('the styles of stat block', () => {
  test.each(STYLES)('%s', (_, sample, expected) => {
    expect(read(sample).map(figures)).toEqual(expected);
    const saved = `\ufeffOur monsters\n\n${sample}\n\n`.replaceAll('\n', '\r\n');
    expect(read(saved).map(figures)).toEqual(expected);
  });

  test('all of them in one file', () => {
    const mixed = STYLES.map(([, sample]) => sample).join('\n\n');
    expect(read(mixed).map(figures)).toEqual(STYLES.flatMap(([, , expected]) => expected));
  });

  test.each([',', ';', '\t'])('a sheet parted by %j, in either letter case', (separator) => {
    const rows = [
      ['MONSTER', 'armor_class', 'HitDice', '#AT', 'Dmg', 'Page'],
      [],
      ['"Newt, Red"', '6', '2', '2', '1-4', '9'],
    ];
    const newt = one(rows.map((row) => row.join(separator)).join('\n'));
    expect(figures(newt)).toBe('Newt, Red | 6 [13] | 2 | 2 × attack (1d4) | null');
    expect(newt.warnings).toContain('Kept in the description, unread: "Page".');
  });

  test('runs of spaces part columns, but no figure from its brackets', () => {
    const page = '       Imp   Oaf\nArmor Class:  5  [14]   7\nHit Dice:  1   3  + 1';
    expect(read(page).map(figures)).toEqual(['Imp | 5 [14] | 1 | None | null', 'Oaf | 7 [12] | 3+1 | None | null']);
  });

  test('a whole block has a whole record, and nothing to warn of', () => {
    const line = `Gnat Lord: AC 4 [15], HD 3, Att 1 × jab (1d6), THAC0 17 [+2], MV 60' (20') / 180' (60') flying,
      SV D12 W13 P14 B15 S16 (C2), ML 8, AL Lawful or Neutral, XP 1,035, NA 1d4 (1d6 × 10), TT P (B)`;
    expect(one(line).warnings).toEqual([]);
    expect(one(line).record).toEqual({
      name: 'Gnat Lord',
      armorClass: 4,
      hitDice: '3',
      attacks: [{ name: 'jab', damage: '1d6' }],
      thac0: 17,
      movement: { walk: 60, fly: 180 },
      saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 },
      saveAs: ['CLERIC', 2],
      morale: 8,
      alignments: ['LAWFUL', 'NEUTRAL'],
      xp: 1035,
      numberAppearing: { dungeon: '1d4', lair: '1d6*10' },
      treasure: { carried: ['P'], lair: ['B'] },
    });
  });

  test('a line break may fall at any space', () => {
    const line =
      "AC 4 [15], HD 3+1* (14hp), Att 2 × paw (1d3), 1 × jab (1d6), MV 60' (20'), ML 8, AL Neutral, NA 1d4 (2d6)";
    for (const { index } of line.matchAll(/ /g)) {
      expect(one(`Imp\n${line.slice(0, index)}\n${line.slice(index + 1)}`).record).toEqual(one(`Imp\n${line}`).record);
    }
  });

  test.each<[string, object, string?]>([
    ['MV 15"', { movement: { walk: 150 } }],
    ['MV 9', { movement: { walk: 90 } }, 'read as 90 feet a turn'],
    ["MV (30')", { movement: { walk: 90 } }],
    ['Move 6 (Swim 15)', { movement: { walk: 60, swim: 150 } }],
    ['Speed 40', { movement: { walk: 120 } }, 'read as 120 feet a turn'],
    ['CL/XP 3/60', { xp: 60 }],
    ['#AT 5, D 4x1d3/1d8', { attacks: [{ count: 4, damage: '1d3' }, { damage: '1d8' }] }],
    ['D 1d6 + 1 point of Wisdom', { attacks: [{ damage: '1d6' }] }, 'Wisdom'],
    ['Attacks: None, but it hums', { attacks: [] }, 'was read as none'],
    ['XP 450l', { xp: 450 }, 'XP "450l" was read as 450'],
    ['THAC0 20 [-1]', { thac0: 20 }],
    ['THAC0 By HD', { description: 'THAC0: By HD.' }, 'Left to the tables: THAC0'],
    ['ML Varies', { morale: null }, 'Morale "Varies" was not read'],
    ['Save NM', { saveAs: ['FIGHTER', 0] }],
    ['No. App 2-5', { numberAppearing: { dungeon: '1d4+1', lair: '1d4+1' } }, '2-5 as 1d4+1'],
    ['D 10-60', { attacks: [{ damage: '1d6*10' }] }, '10-60 as 1d6*10'],
    ['D 6-48 (6d8)', { attacks: [{ damage: '6d8' }] }],
    ['Att 1 × weapon (1d4 or by weapon – 1)', { attacks: [{ damage: '1d4', weapon: true, armedBonus: -1 }] }],
    ...[
      'axe (+2, 1d8)',
      'axe +2 (1d8)',
      '+2 axe (1d8)',
      '1 × +2 axe (1d8)',
      'axe (1d8, +2 to hit)',
      'axe (1d8) +2',
    ].map((attack): [string, object, string] => [
      `Att ${attack}`,
      { attacks: [expect.not.objectContaining({ count: 2 })], description: 'The bonus of its axe: +2.' },
      'The bonus of its axe "+2" was not read',
    ]),
    ['Att 2 or 4 × jab (1d4)', { attacks: [{ count: 2 }], otherAttacks: [{ attacks: [{ count: 4, damage: '1d4' }] }] }],
    ['#AT 2 (claws) or 1 (bite), D 1d4/1d4 or 2d6', { otherAttacks: [{ attacks: [{ name: 'bite', damage: '2d6' }] }] }],
    ['AL NE, SZ L', { size: 'LARGE', alignments: ['NEUTRAL'] }, 'Advanced game'],
    ['Hoard Class: I', { description: 'Hoard Class: I.' }, 'not a treasure type'],
  ])('%s', (field, record, warning = '') => {
    const imp = one(`Imp: AC 4 [15], HD 3, ${field}`);
    expect(imp.record).toMatchObject(record);
    expect(imp.warnings.join(' ')).toContain(warning);
  });

  test.each([
    ['AC 3 [16] (9 [10] asleep), HD 1d4 hp', '3 [16] | 1/2'],
    ['AC 8 [11] to 2 [17], HD 1/2 (1d4 HP)', '8 [11] | 1/2'],
    ['AC No hit roll required, HD 6d8+1', 'null [null] | 6+1'],
    ['AC 15 [4], HD 1hp', '4 [15] | 1 hp'],
    ['AC 6, hp 18', '6 [13] | 4'],
    ['AC 6 • SV D10 W11 P12 B13 S14 (F4) • hp 9', '6 [13] | 4'],
  ])('%s', (fields, expected) => {
    expect(figures(one(`Imp: ${fields}, ML 7`))).toContain(`Imp | ${expected} |`);
  });

  test('Basic Fantasy counts from 20, and gives speeds by the round', () => {
    const [mare] = read(STYLES.find(([style]) => style === 'Basic Fantasy')?.[1] ?? '');
    const numberAppearing = { dungeon: '1', lair: '2d6' };
    expect(mare?.record).toMatchObject({ thac0: 11, movement: { walk: 180, fly: 240 }, numberAppearing });
    expect(mare?.warnings[0]).toBe(
      'Armor Class 17 was read as ascending, as Basic Fantasy prints it, which is descending 3 here.',
    );
  });

  test('a block of several sizes gives each, with its share of the figures', () => {
    const sizes = read('Gale: AC 4 [15] / 1 [18], HD 6 / 9* (27 / 40hp), Att 1 × gust (1d6 / 2d6), XP 500 / 1,600');
    expect(sizes.map(({ record }) => record)).toMatchObject([
      { name: 'Gale (6 HD)', sizeOf: 'gale', armorClass: 4, hitDice: '6*', attacks: [{ damage: '1d6' }], xp: 500 },
      { name: 'Gale (9 HD)', sizeOf: 'gale', armorClass: 1, hitDice: '9*', attacks: [{ damage: '2d6' }], xp: 1600 },
    ]);
    expect(read('Knot: AC 5, HD 3 to 5, Att 3 to 5 × bite (1d4)').map(({ attacks }) => attacks[0]?.count)).toEqual([
      3, 4, 5,
    ]);
  });

  test('Foundry actors come alone, in a list, or a line each', () => {
    const drake = 'Kiln Drake | 3 [16] | 5+2** | 2 × claw (1d4), bite (2d6); or roar | 9';
    const mite = 'Dust Mite | 3 [16] | 1 hp** | nip | 9';
    expect(one(JSON.stringify(KILN_DRAKE)).record.powers).toContainEqual(
      expect.objectContaining({ name: 'Soot', description: 'Blinds for 1d4 rounds - see Smoke.' }),
    );
    expect(read(JSON.stringify([KILN_DRAKE, DUST_MITE], null, 2)).map(figures)).toEqual([drake, mite]);
    const log = [KILN_DRAKE, DUST_MITE, { _id: 'Dust Mite', $$deleted: true }, { name: 'Una', type: 'character' }];
    const { monsters, warnings } = call(importMonsters, { text: log.map((each) => JSON.stringify(each)).join('\n') });
    expect(monsters.map(({ name }) => name)).toEqual(['Kiln Drake']);
    expect(warnings).toEqual([expect.stringMatching(/^"Una" at line 4 .*importCharacter/)]);
  });
});

describe('what cannot be read', () => {
  test.each([
    ['Nothing but prose.', 'No stat block was found'],
    ['Imp: AC 12, HP 4, ATK 1 pin +1 (1d4), MV near, AL C, LV 1', 'another game'],
    ['Imp: AC 6, HD 1, ML 13', 'morale of 13 belongs to another game'],
    ['**imp** HD [dice] AC [armor] 1d6 ML 7', 'placeholder'],
    ['Imp: AC 6, HD many, ML 7', '"many" is not Hit Dice'],
    ['Name,AC,HD\nImp,6,2-Jan', '"2-Jan" is a date'],
    ['Imp: AC 6, HD 1 to 90', 'over 20 sizes'],
    ['Imp: AC 6, HD 1, Att 99 × jab (1d2)', '50 of a kind'],
    ['```statblock\nac: [5\n```', 'not valid YAML'],
    ['{"name": "Imp", ', 'not valid JSON'],
  ])('%j', (sent, cause) => {
    expect(refusal(importMonsters, { text: sent })).toMatchObject({
      path: 'text',
      message: expect.stringContaining(cause),
    });
  });

  test('one bad block is a warning, and the rest are read', () => {
    const sent = 'Imp: AC 6, HD 1\n\nOaf: AC thick, HD 2, ML 7\nImp: AC 5, HD 1';
    const { monsters, warnings } = call(importMonsters, { text: sent });
    expect(monsters.map(({ name }) => name)).toEqual(['Imp', 'Imp (no. 2)']);
    expect(warnings).toEqual([expect.stringMatching(/^"Oaf" at line 3 was not read. Armor Class "thick"/)]);
    expect(text(importMonsters, { text: sent })).toMatch(/^2 monsters read[^]*"Oaf"/);
  });
});

describe('a stat line', () => {
  test('is never a name', () => {
    const names = Object.values(RULESETS).flatMap(({ monsters }) => monsters.all.map(({ name }) => name));
    expect([...names, 'Guard (HD2)', 'Mac 3'].filter(isStatLine)).toEqual([]);
    expect(['Imp: AC5,HD2', 'HD 2, #AT 1, ML 7'].every(isStatLine)).toBe(true);
  });

  test('gives its count and hit points, and is one monster', () => {
    expect(readStatLine(RULESETS.BX, 'Imps (2): AC 5, HD 2, hp 9, 7')).toMatchObject({ count: 2, hitPoints: [9, 7] });
    expect(readStatLine(RULESETS.BX, 'Two imps: AC 5, HD 2 (hp 9, 7)')).toMatchObject({ count: 2, hitPoints: [9, 7] });
    expect(() => readStatLine(RULESETS.BX, 'Imp: AC 5, HD 2-4')).toThrow('several sizes');
    expect(() => readStatLine(RULESETS.BX, 'Imp: AC 5, HD 2. Oaf: AC 4, HD 3')).toThrow('2 stat lines');
  });
});
