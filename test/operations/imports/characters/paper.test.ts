import { resolveAttack } from '../../../../src/operations/combat';
import { importCharacter } from '../../../../src/operations/imports';
import { call, refusal, text } from '../../../support/call';
import { AVERAGE } from '../../../support/characters';
import { gear, paper, saying, typed } from './support';

describe('a paper sheet', () => {
  test.each<[string, string[], RegExp[]]>([
    ['club, Backpack (rope, 3 torches)', ['Club*', 'Backpack', 'Rope @backpack', 'Torch × 3 @backpack'], []],
    ['Backpack: mirror', ['Backpack', 'Steel Mirror @backpack'], []],
    ['Backpack (patched)', ['Backpack'], []],
    ['crossbow + 30 bolts', ['Crossbow*', 'Quarrel × 30'], []],
    ['2. sling w/ a dozen stones', ['Sling*', 'Sling Stone × 12'], []],
    ['Mace 1d6, Chain mail AC 5', ['Mace*', 'Chain Mail*'], []],
    ['Rope, 100 ft', ['Rope × 2'], []],
    ['4 tarred torches', ['Tarred torches (Torch) × 4'], [/played as Torch/]],
    ['Seven Pearls of Ys', ['Seven Pearls of Ys'], [/carried by name/]],
    ['iron rations x2', ['Iron Rations × 2'], [/food for 2 days/]],
    ['opal (300)', ['Opal × 300'], [/carried by name/, /300 pieces of no worth/]],
  ])('reads %s', (entry, items, warnings) => {
    const imported = typed({ items: [entry] });
    expect([gear(imported), imported.warnings]).toEqual([items, saying(...warnings)]);
  });

  test('comes back ready to fight, with no warning when nothing was assumed', () => {
    const { character, warnings } = typed({
      level: 3,
      xp: 4_500,
      abilities: { str: 16, int: 9, wis: 8, dex: 13, con: 10, cha: 11 },
      maxHitPoints: 17,
      hitPoints: 9,
      gold: 12.5,
      items: ['leather armor', 'Plate mail & shield', 'dagger', 'sword +1'],
      notes: 'Owes the ferryman.',
    });
    expect(warnings).toEqual([]);
    expect(gear({ character })).toEqual(['Leather Armor', 'Plate Mail*', 'Shield*', 'Dagger', 'Sword +1*']);
    expect(character).toMatchObject({ armorClass: 1, thac0: 19, hitPoints: { current: 9, max: 17 }, gold: 12.5 });
    expect(character.state).toMatchObject({ key: 'maud-ferris', notes: 'Owes the ferryman.' });
    expect(character.equipment.at(-1)?.identified).toBe(true);
    // 10, with 2 for Strength and 1 for the sword, just hits an orc's Armor Class 6.
    const attack = { attacker: { character: character.state }, target: { monster: 'orc' } };
    const swing = (face: number): string =>
      call(resolveAttack, { ...attack, dice: [{ label: 'attack', faces: [face] }] }).summary;
    expect([swing(9), swing(10)]).toEqual(saying(/miss/, /hits/));
  });

  test.each<[string, string[]]>([
    ['3 torches', ['Torch × 3']],
    ['Torches (6)', ['Torch × 6']],
    ['torch', ['Torch']],
    ['arrows x20', ['Arrow × 20']],
    ['Arrows: 12', ['Arrow × 12']],
    ["50' rope", ['Rope']],
    ['2 weeks of iron rations', ['Iron Rations × 14']],
    ['- lantern; 2 flasks of oil\r\n\r\n- mirror', ['Lantern', 'Flask of Oil × 2', 'Steel Mirror']],
    ['Short bow with 15 arrows', ['Short Bow*', 'Arrow × 15']],
    ['flint and steel, Rations, iron (3)', ['Tinder Box', 'Iron Rations × 3']],
    ['Short Sword +1, +3 vs Undead', ['Short Sword +1, +3 vs Undead*']],
    ['rope, Dagger +2, +3 vs Orcs, Goblins and Kobolds', ['Rope', 'Dagger +2, +3 vs Orcs, Goblins and Kobolds*']],
    ['Widow (Sword +2)', ['Widow (Sword +2)*']],
    ['Scroll of 1 Spell (Shield)', ['Scroll of 1 Spell']],
    ['2 potions of healing', ['Potion of Healing × 2']],
    ['sword +1, mace (in hand)', ['Sword +1', 'Mace*']],
    ['chain mail (worn), plate mail', ['Chain Mail*', 'Plate Mail']],
    ['Carried: shield, ring of protection +1', ['Shield', 'Ring of Protection +1']],
    ['ring of protection +1, ring of weakness', ['Ring of Protection +1*', 'Ring of Weakness']],
    ['backpack, sword (in pack), club', ['Backpack', 'Sword @backpack', 'Club*']],
  ])('reads %j', (entry, expected) => {
    const imported = typed({ items: [entry] });
    expect([gear(imported), imported.warnings]).toEqual([expected, []]);
  });

  test.each<[string, string[], RegExp]>([
    ['3 candles', ['Candles × 3'], /"3 candles" is carried by name/],
    ['mortar and pestle', ['Mortar and pestle'], /carried by name/],
    ['10 foot chain', ['10 foot chain'], /carried by name/],
    ['gold chain', ['Gold chain'], /carried by name/],
    ['lantren', ['Lantren'], /Did you mean Lantern/],
    ['torches', ['Torch × 6'], /no number, and is taken as 6/],
    ['notched short sword +1', ['Notched short sword +1 (Short Sword +1)*'], /played as Short Sword \+1/],
    ['sword +1 (+2 vs giants)', ['Sword +1*'], /note for the referee/],
    ['wand of fear', ['Wand of Fear'], /never runs out/],
    ['two-handed sword & shield', ['Two-Handed Sword*', 'Shield'], /Shield is only carried/],
    ['rope (in saddlebag)', ['Rope'], /carried loose/],
    ['sword -1', ['Sword -1*'], /cursed/],
    ['0 torches', [], /nothing left/],
  ])('reads %j with a warning', (entry, expected, warning) => {
    const imported = typed({ items: [entry] });
    expect([gear(imported), imported.warnings]).toEqual([expected, saying(warning)]);
  });

  test('reads charges, and scrolls by their spells, on the list of their reader', () => {
    const items = ['wand of fireballs (7 charges)', '2 scrolls of sleep', 'Scroll: light, bless', 'light scroll'];
    const { equipment } = typed({ class: 'cleric', items }).character.state;
    expect(equipment.map(({ charges, spellIds }) => charges ?? spellIds)).toEqual([
      7,
      ['sleep'],
      ['sleep'],
      ['light-cleric', 'bless'],
      ['light-cleric'],
    ]);
  });

  test('reads coins, gems and jewelry', () => {
    const items = [
      '1,200 gp',
      '3 pp 15 sp',
      'cp: 8',
      'gem (50 gp)',
      '3 × Onyx, 50 gp each',
      '2 pearls (600 gp in all)',
    ];
    const { character, warnings } = typed({
      gold: 5,
      items: [...items, 'ruby ring worth 700 gp', 'mule, 1,000 gp (on mule)'],
    });
    expect(warnings).toEqual([]);
    expect(character.state).toMatchObject({
      coins: { pp: 3, gp: 2_205, ep: 0, sp: 15, cp: 8 },
      gems: [
        { name: 'Pearls', value: 300, count: 2 },
        { name: 'Gem', value: 50, count: 1 },
        { name: 'Onyx', value: 50, count: 3 },
      ],
      jewelry: [{ name: 'Ruby ring', value: 700, count: 1 }],
    });
    expect(character.load).toBe(3 + 1_205 + 15 + 8 + 6 + 10);
  });

  test.each<[object, string, RegExp]>([
    [{ items: ['rope', 'bow'] }, 'items.1', /Long Bow or Short Bow/],
    [{ items: ['1.200 gp'] }, 'items.0', /two ways/],
    [{ items: ['Arrows +1 (2d6)'] }, 'items.0', /how many/],
    [{ items: ['a,'.repeat(300), 'a;'.repeat(300)] }, 'items', /more than 600 parts/],
    [{ class: 'Lamplighter' }, 'class', /"basedOn"/],
    [{ class: 'F3', level: 2 }, 'level', /says level 3, not 2/],
    [{ abilities: { ...AVERAGE, str: 12 } }, 'abilities.str', /only one/],
    [{ abilities: { strength: 12 } }, 'abilities.intelligence', /all six/],
    [{ maxHitPoints: null }, 'maxHitPoints', /needs maxHitPoints/],
    [{ foundry: {} }, 'name', /whole character/],
  ])('refuses what it cannot read (%#)', (fields, path, message) => {
    expect(refusal(importCharacter, paper(fields))).toMatchObject({ path, message: expect.stringMatching(message) });
  });

  test.each<[string, string, number]>([
    ['MAGIC_USER', 'MAGIC_USER', 1],
    ['m-u', 'MAGIC_USER', 1],
    ['Human thief', 'THIEF', 1],
    ['F3', 'FIGHTER', 3],
    ['2nd-level Dwarf', 'DWARF', 2],
    ['Normal Man', 'FIGHTER', 0],
    ['Normal Human', 'FIGHTER', 0],
  ])('knows the class %s', (name, base, level) => {
    const { character } = typed({ class: name });
    expect([character.class, character.level, character.state.notes]).toEqual([base, level, undefined]);
  });

  test.each<[object, string]>([
    [{ class: 'Ranger' }, 'FIGHTER'],
    [{ class: 'Fighter/Halfling' }, 'HALFLING'],
    [{ class: 'Bell-ringer', spells: ['cure light wounds'] }, 'CLERIC'],
  ])('plays %j as the nearest class, and keeps its name', (fields, base) => {
    const { character, warnings } = typed(fields);
    expect([character.class, warnings[0]]).toEqual([base, expect.stringMatching(/played as the nearest/)]);
    expect(character.state.notes).toContain(`Class: ${Object.values(fields)[0]}`);
  });

  test('takes its level from its XP, or its XP from its level', () => {
    expect(typed({ xp: 8_100 }).character.level).toBe(4);
    expect(typed({ level: 2 })).toMatchObject({ character: { xp: 2_000 }, warnings: saying(/No XP is given/) });
  });

  test('fills a book and its slots in order, and keeps in the notes what cannot be cast', () => {
    const mage = { class: 'MU', xp: 2_500, ruleset: 'BASIC' };
    const { character, warnings } = typed({ ...mage, spells: ['sleep (cast)', 'Shield, light', 'bless', 'Moth Call'] });
    expect(character.state).toMatchObject({
      spellBook: ['sleep', 'shield', 'light'],
      preparedSpells: [{ spellId: 'sleep', cast: true }, { spellId: 'shield' }],
      notes: 'Spell: bless\nSpell: Moth Call',
    });
    expect(warnings).toEqual(saying(/not on the list/, /no such spell/, /Light is not prepared/));
    const prepared = (spells: string[]): string[] =>
      typed({ ...mage, spells }).character.spells.map(({ name }) => name);
    expect(prepared(['light (book)', 'sleep x2'])).toEqual(['Sleep', 'Sleep']);
    expect(prepared(['light', 'sleep (memorized)'])).toEqual(['Sleep']);
  });

  test.each<[object, RegExp, object]>([
    [{ level: 2, xp: 0 }, /Level 2 takes 2,000 XP/, { level: 2, xp: 0 }],
    [{ class: 'monk', abilities: { ...AVERAGE, strength: 12, wisdom: 15, dexterity: 14 } }, /Dexterity/, {}],
    [{ class: 'assassin', abilities: { ...AVERAGE, strength: 12, intelligence: 12, dexterity: 12 } }, /be Neutral/, {}],
    [{ class: 'thief', items: ['chain mail'] }, /heavier than leather/, { armorClass: 5 }],
    [{ class: 'thief', items: ['chain mail', 'leather'] }, /Chain Mail is only carried/, { armorClass: 7 }],
    [{ class: 'cleric', items: ['sword (in hand)', 'club'] }, /Sword is only carried/, { attacks: [{ name: 'Club' }] }],
    [{ class: 'cleric', spells: ['light'] }, /no slot/, { spells: [] }],
    [{ level: 9, xp: 240_000, maxHitPoints: 40, ruleset: 'BASIC' }, /played as 5\. .*BX/, { level: 5, xp: 240_000 }],
    [{ abilities: { ...AVERAGE, strength: 19 } }, /played as 18/, { abilities: { strength: 18 } }],
    [{ maxHitPoints: 9 }, /1 to 8 hit points/, { hitPoints: { max: 9 } }],
    [{ hitPoints: 6 }, /more than the maximum/, { hitPoints: { current: 4 } }],
    [{ alignment: 'Chaotic Good' }, /played as Chaotic/, { alignment: 'CHAOTIC' }],
    [{ alignment: null }, /No alignment/, { alignment: 'NEUTRAL' }],
  ])('warns of %j, and can still fight', (fields, warning, sheet) => {
    const { character, warnings } = typed(fields);
    expect({ character, warnings }).toMatchObject({ character: sheet, warnings: saying(warning) });
    const { rolls } = call(resolveAttack, { attacker: { character: character.state }, target: { monster: 'orc' } });
    expect(rolls.map(({ label }) => label)).toContain('attack');
  });

  test('keeps hit points below 0 only under deathAt', () => {
    expect(typed({ hitPoints: -2 })).toMatchObject({
      character: { hitPoints: { current: 0 } },
      warnings: saying(/deathAt/),
    });
    const dying = typed({ hitPoints: -2, options: { deathAt: -10 } });
    expect(dying).toMatchObject({ character: { hitPoints: { current: -2 } }, warnings: saying(/dying/) });
  });

  test('shows its warnings to the referee, and not to players', () => {
    const sheet = paper({ items: ['wand of fear (unidentified)'] });
    expect(text(importCharacter, sheet)).toContain('never runs out');
    expect(text(importCharacter, { ...sheet, view: 'PLAYER' })).not.toMatch(/fear/i);
  });
});
