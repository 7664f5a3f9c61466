import { readSheet } from '../../src/web/client/import/read-sheet';

const SCORES = { strength: 13, intelligence: 9, wisdom: 15, dexterity: 10, constitution: 12, charisma: 11 };

test('labels may share a line, in any case and with or without a colon', () => {
  const text = `Name: Odile Varn
class: Magic-User, LEVEL 2; Alignment: Lawful
STR 13 (+1)  INT: 9  Wisdom 15 (+1) | DEX 10, CON 12, CHA 11
HP 4/9, XP 2,650 / 5,000, Gold: 24.5 gp`;
  expect(readSheet(text)).toEqual({
    input: {
      name: 'Odile Varn',
      class: 'Magic-User',
      level: 2,
      alignment: 'Lawful',
      abilities: SCORES,
      hitPoints: 4,
      maxHitPoints: 9,
      xp: 2_650,
      gold: 24.5,
    },
    warnings: [],
    doubtful: [],
  });
});

test('Markdown has its name in a heading, and its lists under theirs', () => {
  const text = `# Bram of the Ford
**Class:** Elf

## Equipment

- Backpack (rope, 6 torches)
- 1,200 gp, sword +1

## Spells
Level 1: sleep, light
HP 5
Notes: Owes money, and knows it.
Fears geese.`;
  expect(readSheet(text)).toMatchObject({
    input: {
      name: 'Bram of the Ford',
      class: 'Elf',
      items: ['Backpack (rope, 6 torches)', '1,200 gp', 'sword +1'],
      spells: ['sleep', 'light'],
      maxHitPoints: 5,
      notes: 'Owes money, and knows it.\nFears geese.',
    },
    warnings: [],
  });
});

test('a heading may have the class and level too', () => {
  expect(readSheet('Mira Holt, level 3 thief\nHP 8').input).toMatchObject({
    name: 'Mira Holt',
    class: 'thief',
    level: 3,
  });
  expect(readSheet('Mira Holt\nLevel 3 Thief').input).toMatchObject({ name: 'Mira Holt', class: 'Thief', level: 3 });
  expect(readSheet('Mira Holt\n3rd-level Thief').input).toMatchObject({ class: 'Thief', level: 3 });
});

test('whatever is not read is a warning, and so is a figure given twice', () => {
  const { input, warnings } = readSheet('Name: Kit\nItems: rope\nAC 4, HP 6\nSTR 18/76\nLevel 2\nLevel 3');
  expect(input).toMatchObject({ items: ['rope'], maxHitPoints: 6, level: 3, abilities: { strength: undefined } });
  expect(warnings).toEqual([
    'Not read: “AC 4”.',
    'Not read: “STR 18/76”.',
    'The sheet has both 2 and 3 for level. The last is taken.',
  ]);
});
