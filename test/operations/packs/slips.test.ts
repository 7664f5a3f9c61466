import { adjustCharacter, checkPack, magicItem, rollCharacter } from '../../../src/operations/all';
import { call, text } from '../../support/call';
import { problemsOf, rulesetUnder, under } from './support';

const NEWT = { name: 'Newt', armorClass: 7, hitDice: 1 };

function warnedOf(content: object): string[] {
  const { valid, warnings } = call(checkPack, { pack: { id: 'ours', ...content } });
  expect(valid).toBe(true);
  return warnings.map(({ path }) => path);
}

describe('what would play otherwise than it reads', () => {
  const fighter = (fields: object) => ({ classes: [{ name: 'Reaver', basedOn: 'fighter', ...fields }] });
  const ring = (name: string) => ({ magicItems: [{ name, basedOn: 'ring of protection +1' }] });

  test.each<[object, string[]]>([
    [{ spells: [{ id: 'sleep', range: '10 feet', duration: '1 round' }] }, ['spells.0.range', 'spells.0.duration']],
    [{ spells: [{ id: 'sleep', range: '10 feet', use: { reach: 10 } }] }, []],
    [{ spells: [{ name: 'Whistle', class: 'cleric', level: 1, range: 'A mile' }] }, []],
    [ring('Ring of Protection +3'), ['magicItems.0.name']],
    [ring('Signet +1'), []],
    [{ monsters: [{ ...NEWT, attacks: [{ name: 'bite' }] }] }, ['monsters.0.attacks.0']],
    [fighter({ xp: [0, 9_000] }), ['classes.0.xp']],
    [fighter({ xp: [0, 9_000], maxLevel: 2 }), []],
    [fighter({ xp: [0, 1_000] }), []],
  ])('%j warns of %j', (content, paths) => {
    expect(warnedOf(content)).toEqual(paths);
  });

  test.each<[object, string]>([
    [{ monsters: [{ ...NEWT, hitDice: '3-5' }] }, 'monsters.0.hitDice'],
    [{ monsters: [{ ...NEWT, damage: '2d6', attacks: [{ damage: '1d4' }] }] }, 'monsters.0.damage'],
    [{ tables: [{ name: 'Moor', replaces: 1, rows: ['1-3 Goblin', '4-6 Wraithling'] }] }, 'tables.0.rows.1.monster'],
  ])('%j has a problem at %s', (content, path) => {
    expect(Object.keys(problemsOf(content))).toEqual([path]);
  });
});

test.each([
  ['{"id": "ours", "monsters": [],\n"name": "{\\"id\\": 1}", "monsters": []}', 'key "monsters" twice, at line 2'],
  ['```yaml\nid: ours\n```', 'code fence'],
  ['// Ours\n{"id": "ours", "name": "Ours"}', 'starts with a comment'],
  ['id:\u00a0ours\nname: Ours', 'no-break spaces'],
  ['id: ours\rname: Ours\r', 'carriage return'],
])('the file %j is refused for its cause', (file, cause) => {
  expect(problemsOf(file)['']).toContain(cause);
});

test('a key may stand once in each of several objects', () => {
  expect(problemsOf(JSON.stringify({ name: 'Ours', monsters: [NEWT, { ...NEWT, name: 'Eft' }] }))).toEqual({});
});

test('a monster that saved as a normal human saves by its new Hit Dice', () => {
  const { monsters } = rulesetUnder({
    monsters: [{ name: 'Hulk', basedOn: 'goblin', HD: 4, THAC0: '15 [+4]', XP: 90 }],
  });
  expect(monsters.get('hulk')).toMatchObject({ saveAs: ['FIGHTER', 4], thac0: 15, xp: 90 });
});

test('an item’s charges go to each use that has no other limit', () => {
  const powers = [
    { name: 'Spin', casts: 'web' },
    { name: 'Glow', casts: 'light', limit: '1/day' },
  ];
  const { magicItems } = rulesetUnder({ magicItems: [{ name: 'Wand of Silk', charges: 2, powers }] });
  expect(magicItems.get('wand-of-silk').powers?.map(({ charged }) => charged)).toEqual([true, undefined]);
});

test('a wand that is added with no count of its charges is warned of', () => {
  const { state: character } = call(rollCharacter, { class: 'ELF' }).result;
  const warnings = (item: string) => call(adjustCharacter, { character, addItems: [item] }).warnings;
  expect(warnings('wand of paralyzation')).toEqual([expect.stringContaining('never runs out')]);
  expect(warnings('wand of paralyzation (3 charges)')).toEqual([]);
});

test('a magic item names a pack’s class among its users, and its base once', () => {
  const input = { id: 'wand of paralyzation', ...under({ classes: [{ name: 'Witch', basedOn: 'magic-user' }] }) };
  expect(text(magicItem, input)).toContain('Magic-user, elf and witch');
  expect(call(magicItem, input).usableBy).toEqual(['MAGIC_USER', 'ELF']);
});
