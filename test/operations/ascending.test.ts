import {
  generateDungeon,
  importMonsters,
  monster,
  monsters,
  resolveAttack,
  rollCharacter,
  rollMonsters,
  rollNpcParty,
  rollParty,
} from '../../src/operations/all';
import { call, text } from '../support/call';
import { supplied } from '../support/dice';

const options = { ascendingArmorClass: true };

describe('with ascendingArmorClass', () => {
  // A troll has Armor Class 4 and THAC0 13.
  test('a stat block, a list and a stat line count upward', () => {
    expect(text(monster, { id: 'troll', options })).toMatch(/Armor class\W+15\n.*\nAttack bonus\W+\+6\n/);
    expect(text(monsters, { q: 'troll', limit: 1, options })).toMatch(/Troll +15 /);
    expect(text(rollMonsters, { monster: 'troll', options })).toContain('AC 15, HD 6+3*, attack bonus +6');
  });

  test('a sheet and its summary count upward, and its state remembers to', () => {
    const input = { class: 'FIGHTER', kit: ['chain mail'], abilities: { dexterity: 10 }, startingGold: 100, options };
    const { summary, result } = call(rollCharacter, input);
    expect([summary, result.armorClass]).toEqual([expect.stringContaining('AC 14'), 5]);
    expect(text(rollCharacter, input)).toMatch(/Armor class\W+14\nAttack bonus\W+\+0\n/);
    // A fighter's 15 hits Armor Class 4.
    const attacker = { character: result.state, abilities: { strength: 10 } };
    expect(call(resolveAttack, { attacker, dice: supplied({ attack: [15] }) }).summary).toContain('hits AC 15');
  });

  test.each([rollParty, rollNpcParty, generateDungeon])('$name prints no THAC0', (operation) => {
    expect(text(operation)).toContain('THAC0');
    expect(text(operation, { options })).not.toContain('THAC0');
  });

  test('what is printed is imported with the same figures', () => {
    for (const printed of [
      text(monster, { id: 'troll', options }),
      text(rollMonsters, { monster: 'troll', options }),
    ]) {
      expect(call(importMonsters, { text: printed }).monsters).toMatchObject([
        { armorClass: 4, record: { thac0: 13 } },
      ]);
    }
  });
});
