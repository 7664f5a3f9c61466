import * as operations from '../../src/operations/all';
import { times } from '../../src/core/math';
import type { Character } from '../../src/operations/characters/character-shape';
import { resolveAttack } from '../../src/operations/combat';
import { RULESET_IDS } from '../../src/rules/model/basics';
import { RULESETS } from '../../src/rulesets';
import { call, refusal, text } from '../support/call';
import { assassin, AVERAGE, carried, hero, monk, sheet, worn, type Traits, type Typed } from '../support/characters';
import { withFaces } from '../support/rolled';
import { FUZZ_TIMEOUT_MS, RUNS } from '../support/fuzzing';

const { characterSheet, classOdds, equipment, rollAbilities, rollCharacter, rollNpcParty, rollParty } = operations;

const roll = (input: object): Character => call(rollCharacter, input).result;
const violations = (character: Typed) => call(characterSheet, { character }).violations;
const table = (id: string, ruleset = 'BASIC') => call(operations.class, { id, ruleset }).levels;
const ids = ({ equipment: items }: Character): string[] => items.map(({ itemId }) => itemId);

/** Three faces for each score. */
function faces(...scores: number[]): number[] {
  return scores.flatMap((score) => [0, 1, 2].map((die) => Math.floor((score + die) / 3)));
}

describe('rolling a character', () => {
  test('ex-dice-sum: scores are 3d6 in order, and gold is 3d6 × 10', () => {
    const script = { abilities: [3, 5, 1, ...faces(10, 11, 12, 13, 14)], gold: [6, 5, 1], hitPoints: [6] };
    const { result } = withFaces(rollCharacter, { class: 'FIGHTER', trades: {}, kit: [] }, script);
    expect(Object.values(result.abilities)).toEqual([9, 10, 11, 12, 13, 14]);
    expect(result).toMatchObject({ startingGold: 120, gold: 120, hitPoints: { current: 7, max: 7 }, equipment: [] });
  });

  test('the options drop the lowest of 4d6 and give a full first Hit Die', () => {
    const options = { fourD6DropLowest: true, fullHitPointsAtLevel1: true };
    const script = { abilities: times(6, () => [1, 4, 3, 4]).flat(), hitPoints: [2] };
    const { result } = withFaces(rollCharacter, { class: 'FIGHTER', level: 2, trades: {}, options }, script);
    expect(Object.values(result.abilities)).toEqual(Array(6).fill(11));
    expect(result.state.hitPointsByLevel).toEqual([8, 2]);
  });

  test('the floor of one hit point is for each die', () => {
    const input = { class: 'FIGHTER', level: 3, abilities: { ...AVERAGE, constitution: 4 } };
    expect(withFaces(rollCharacter, input, { hitPoints: [1, 1, 8] }).result.hitPoints.max).toBe(8);
  });

  test('under BX, levels past the ninth add a flat figure and no Constitution', () => {
    const input = { ruleset: 'BX', class: 'DWARF', level: 12, abilities: { ...AVERAGE, constitution: 18 } };
    const { result } = withFaces(rollCharacter, input, { hitPoints: Array(9).fill(1) });
    expect(result).toMatchObject({ hitDice: '9d8+9', hitPoints: { max: 9 * 4 + 9 }, xp: 660_000, nextLevelXp: null });
  });

  test('minimums-before-trades: a rolled score is rolled again, and a given one is refused', () => {
    const script = { abilities: faces(10, 10, 10, 10, 8, 10, 5, 9) };
    expect(withFaces(rollCharacter, { class: 'DWARF' }, script).result.abilities.constitution).toBe(9);
    const abilities = { ...AVERAGE, intelligence: 8, wisdom: 15 };
    expect(refusal(rollCharacter, { class: 'ELF', abilities, trades: { intelligence: 1, wisdom: -2 } })).toMatchObject({
      code: 'RULE_VIOLATION',
      path: 'abilities.intelligence',
    });
  });

  test('given scores are left alone, and suit the class that is picked', () => {
    const abilities = { ...AVERAGE, intelligence: 15, wisdom: 17, strength: 12 };
    expect(roll({ abilities })).toMatchObject({ abilities, class: 'CLERIC' });
  });

  test('scores that are left out are rolled, and rolled again if too low for the class', () => {
    const input = { class: 'HALFLING', abilities: { strength: 12, wisdom: 12, charisma: 3 } };
    const { result } = withFaces(rollCharacter, input, { abilities: faces(12, 8, 10, 14) });
    expect(Object.values(result.abilities)).toEqual([12, 12, 12, 14, 10, 3]);
    expect(refusal(rollCharacter, { class: 'DWARF', abilities: { constitution: 4 } }).path).toBe(
      'abilities.constitution',
    );
  });

  test('rolled scores are traded only where no modifier is lost', () => {
    const { result } = withFaces(rollCharacter, { class: 'FIGHTER' }, { abilities: faces(12, 13, 12, 10, 10, 10) });
    expect(result.abilities).toMatchObject({ strength: 13, intelligence: 13, wisdom: 10 });
  });

  test('rollAbilities lists the open classes, and its seed gives rollCharacter the same scores and gold', () => {
    const script = { abilities: faces(12, 8, 15, 15, 8, 10) };
    const open = (supplements: string[]) =>
      withFaces(rollAbilities, { supplements }, script).result.classes.map((each) => each.class);
    expect(open([])).toEqual(['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF']);
    expect(open(['BLACKMOOR'])).toEqual(['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF', 'MONK']);
    const { abilities, startingGold } = call(rollAbilities, { seed: 'one' }).result;
    expect(roll({ seed: 'one', class: 'FIGHTER', trades: {} })).toMatchObject({ abilities, startingGold });
  });

  test('a chosen kit is paid for and put on, and chosen spells make the book', () => {
    const kit = [{ item: 'chain mail' }, { item: 'sword' }, { item: 'shield' }, { item: 'torches', count: 2 }];
    const elf = roll({ class: 'ELF', abilities: AVERAGE, startingGold: 100, kit, spells: ['light'] });
    expect(elf).toMatchObject({ gold: 38, armorClass: 4, spellBook: [{ spellId: 'light' }] });
    expect(elf.equipment.at(-1)).toMatchObject({ itemId: 'torch', quantity: 12 });
  });

  test.each([
    ['a level 9 fighter under BASIC', { class: 'FIGHTER', level: 9 }, 'level', /stops at level 5/],
    ['a level 9 halfling under BX', { ruleset: 'BX', class: 'HALFLING', level: 9 }, 'level', /stops at level 8/],
    ['a cleric with a sword', { class: 'CLERIC', kit: [{ item: 'sword' }] }, 'kit.0.item', /blunt/],
    ['a monk in armor', { class: 'MONK', kit: [{ item: 'leather' }] }, 'kit.0.item', /wears no armor/],
    ['a Lawful assassin', { class: 'ASSASSIN', alignment: 'LAWFUL' }, 'alignment', /must be Neutral/],
    ['a magic kit', { kit: [{ item: 'sword +1' }] }, 'kit.0.item', /no shop sells magic/],
    ['too dear a kit', { class: 'ELF', startingGold: 50, kit: [{ item: 'plate' }] }, 'kit', /60 gp.*50 gp/],
    ['a fighter with a spell', { class: 'FIGHTER', spells: ['sleep'] }, 'spells.0', /has no spells/],
    ['a spell too many', { class: 'ELF', spells: ['sleep', 'shield'] }, 'spells.1', /room for 1 spell/],
  ])('refuses %s', (_case, input, path, message) => {
    expect(refusal(rollCharacter, input)).toMatchObject({
      code: 'RULE_VIOLATION',
      path,
      message: expect.stringMatching(message),
    });
  });
});

describe('ability-exchange', () => {
  const abilities = { ...AVERAGE, strength: 17, intelligence: 14, wisdom: 10, dexterity: 14 };

  test('two abilities may pay for one point', () => {
    const trades = { strength: 1, intelligence: -1, wisdom: -1 };
    expect(roll({ class: 'FIGHTER', abilities, trades }).abilities).toMatchObject({
      strength: 18,
      intelligence: 13,
      wisdom: 9,
    });
  });

  test.each([
    [{ strength: 2, intelligence: -4 }, /past 18/],
    [{ strength: 1, wisdom: -2 }, /below 9/],
    [{ strength: 1, dexterity: -2 }, /may lower only/],
    [{ wisdom: 1, intelligence: -2 }, /may raise only Strength/],
    [{ strength: 1, intelligence: -1 }, /costs 2/],
  ])('refuses %j', (trades, message) => {
    expect(refusal(rollCharacter, { class: 'FIGHTER', abilities, trades }).message).toMatch(message);
  });

  test('a thief may give up Strength under BASIC, but not under BX', () => {
    const input = { class: 'THIEF', abilities, trades: { dexterity: 1, strength: -2 } };
    expect(roll(input).abilities.dexterity).toBe(15);
    expect(refusal(rollCharacter, { ...input, ruleset: 'BX' }).path).toBe('trades.strength');
  });
});

describe.each(RULESET_IDS)('every %s character is legal', (ruleset) => {
  const { classes, equipment: goods } = RULESETS[ruleset];

  function expectLegal(character: Character): void {
    expect(violations(character.state)).toEqual([]);
    expect(character.movement).toBeGreaterThan(0);
    expect(new Set(character.languages).size).toBe(character.languages.length);
    expect(character.spells).toHaveLength(character.spellSlots.reduce((all, slots) => all + slots, 0));
    expect(
      character.equipment.some(
        ({ key, equipped }) => equipped && character.attacks.some((each) => each.itemKey === key),
      ),
    ).toBe(true);
    for (const shots of ids(character).map((id) => goods.find(id)?.weapon?.ammunition)) {
      if (shots !== undefined) expect(ids(character)).toContain(shots[0]);
    }
  }

  test.each(classes.all.map((record) => [record.class, record.levels.length] as const))(
    '%s, at each of %i levels',
    (name, top) => {
      for (let seed = 0; seed < Math.max(top, RUNS); seed++) {
        const level = 1 + (seed % top);
        const character = roll({ ruleset, class: name, level, seed });
        expect(character).toMatchObject({ class: name, level });
        expectLegal(character);
      }
    },
    FUZZ_TIMEOUT_MS,
  );

  test('a kit costs what is gone from the purse, whatever the gold', () => {
    for (const { class: name } of classes.all) {
      for (let startingGold = 30; startingGold <= 180; startingGold += 10) {
        const character = roll({ ruleset, class: name, startingGold });
        const bought = character.equipment.filter(({ itemId }) => itemId !== 'sling-stone');
        const costs = bought.map(
          ({ itemId, quantity }) => (goods.get(itemId).cost * quantity) / (goods.get(itemId).bundle ?? 1),
        );
        expect(costs.reduce((sum, cost) => sum + cost, character.gold)).toBe(startingGold);
        expectLegal(character);
      }
    }
  });

  test('whatever class the scores suggest, and in a party of NPCs', () => {
    const picked = times(100, (seed) => roll({ ruleset, seed }));
    picked.forEach(expectLegal);
    expect(new Set(picked.map((each) => each.class)).size).toBe(7);
    for (let seed = 0; seed < 10; seed++) {
      for (const npc of call(rollNpcParty, { ruleset, seed, partyLevel: 1 + (seed % 5) }).result.characters) {
        expect(violations(npc.state)).toEqual([]);
      }
    }
  });

  test('party-members: a party is balanced, has distinct keys, and has no prime requisite under 9', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { characters } = call(rollParty, { ruleset, seed, count: 8 }).result;
      expect(characters.slice(0, 4).map((each) => each.class)).toEqual(['FIGHTER', 'CLERIC', 'MAGIC_USER', 'THIEF']);
      expect(new Set(characters.map(({ key }) => key)).size).toBe(8);
      expect(Math.min(...characters.map(({ xpBonusPercent }) => xpBonusPercent))).toBeGreaterThanOrEqual(0);
    }
  });
});

describe('veteran-gear', () => {
  const input = { ruleset: 'BX', class: 'FIGHTER', abilities: AVERAGE };

  test('from level 4 there are 150 gp more, and 5% a level on each table', () => {
    const script = (first: number) => ({ gold: [1, 1, 1], veteranItem: [21, 21, first, 21, 21, 21, 21, 21] });
    const magic = (first: number) => withFaces(rollCharacter, { ...input, level: 4 }, script(first));
    expect(magic(21).result.startingGold).toBe(180);
    expect(magic(21).result.equipment.filter((item) => item.magic)).toEqual([]);
    expect(magic(20).rolls.map(({ label }) => label)).toContain('magicItem');
    expect(withFaces(rollCharacter, { ...input, level: 3 }, { gold: [1, 1, 1] }).result.startingGold).toBe(30);
  });

  test('a spare bow is not what slows a veteran to 30 feet', () => {
    const veterans = times(30, (seed) => roll({ ...input, level: 9, seed }));
    const archers = veterans.filter((each) => ids(each).includes('long-bow'));
    expect(archers.length).toBeLessThan(veterans.length);
    // Without its bow and arrows, a veteran has 30 cn less to carry, and their price as up to 9 pp more.
    expect(archers.filter(({ load }) => load > 800 && load - 30 + 9 <= 800)).toEqual([]);
  });

  test('the items are known, and never cursed', () => {
    const items = times(30, (seed) =>
      roll({ ...input, level: 14, seed }).equipment.filter(({ magic }) => magic),
    ).flat();
    expect(items.length).toBeGreaterThan(30);
    expect(items.filter(({ cursed, identified }) => cursed || !identified)).toEqual([]);
  });
});

describe('the sheet', () => {
  test.each<[string, Traits, number]>([
    ['ex-ac-shield', { equipment: [worn('chain-mail'), worn('shield')] }, 4],
    ['ex-ac-magic', { equipment: [worn('chain-mail', { plus: 2 })] }, 3],
    ['ex-ac-best, dex-ac-sign', { equipment: [worn('plate-mail', { plus: 2 })], abilities: { dexterity: 18 } }, -2],
    ['ex-ac-cursed', { equipment: [worn('chain-mail', { plus: -1 })], abilities: { dexterity: 4 } }, 8],
    ['ex-hobgoblin-plate', { equipment: [worn('plate-mail')] }, 3],
    ['hobgoblin-plate, with a shield', { equipment: [worn('plate-mail'), worn('shield')] }, 2],
    ['armor that is only carried', { equipment: [carried('plate-mail')] }, 9],
  ])('%s', (_case, traits, armorClass) => {
    expect(sheet(hero(traits))).toMatchObject({ armorClass, ascendingArmorClass: 19 - armorClass });
  });

  test.each([
    [{ strength: 13, intelligence: 12 }, 0],
    [{ strength: 13, intelligence: 13 }, 5],
    [{ strength: 13, intelligence: 16 }, 10],
    [{ strength: 12, intelligence: 18 }, 0],
    [{ strength: 8, intelligence: 18 }, -10],
    [{ strength: 5, intelligence: 18 }, -20],
  ])('elf-xp-adjustment: %j gives %i%%', (abilities, percent) => {
    expect(sheet(hero({ class: 'ELF', abilities })).xpBonusPercent).toBe(percent);
  });

  test.each([
    [{ strength: 13, dexterity: 9 }, 5],
    [{ strength: 9, dexterity: 18 }, 5],
    [{ strength: 13, dexterity: 13 }, 10],
    [{ strength: 8, dexterity: 18 }, -10],
    [{ strength: 3, dexterity: 18 }, -20],
  ])('halfling-xp-adjustment: %j gives %i%%', (abilities, percent) => {
    expect(sheet(hero({ class: 'HALFLING', abilities })).xpBonusPercent).toBe(percent);
  });

  test('a weapon that can be thrown has two rows, and the text tells them apart', () => {
    const character = hero({ abilities: { strength: 16, dexterity: 13 }, equipment: [worn('hand-axe')] });
    expect(sheet(character).attacks).toMatchObject([
      { hitBonus: 2, damage: '1d6+2', ranges: null, thrown: false },
      { hitBonus: 1, damage: '1d6', ranges: { short: 10, medium: 20, long: 30 }, thrown: true },
    ]);
    expect(text(characterSheet, { character })).toMatch(/Movement +120' \(40'\)[^]*Hand Axe, thrown +\+1 +1d6 /);
  });

  test.each<[string, Typed, string, string]>([
    ['too high a level', hero({ level: 6, xp: 32_000 }), 'LEVEL', 'level'],
    ['too little XP', hero({ level: 2, xp: 1_999 }), 'EXPERIENCE', 'xp'],
    ['a level not yet taken', hero({ xp: 2_000 }), 'EXPERIENCE', 'xp'],
    ['a frail dwarf', hero({ class: 'DWARF', abilities: { constitution: 8 } }), 'ABILITIES', 'abilities.constitution'],
    ['a Lawful assassin', assassin({ alignment: 'LAWFUL' }), 'ALIGNMENT', 'alignment'],
    ['a 9 on a d8', hero({ hitPointsByLevel: [9] }), 'HIT_POINTS', 'hitPointsByLevel.0'],
    ['a language too many', hero({ extraLanguages: ['Orc'] }), 'LANGUAGES', 'extraLanguages'],
    [
      'a spell out of the book',
      hero({ class: 'ELF', preparedSpells: [{ spellId: 'sleep' }] }),
      'SPELLS',
      'preparedSpells.0',
    ],
    ['a monk in armor', monk({ equipment: [worn('leather-armor')] }), 'EQUIPMENT', 'equipment.0'],
    ['optional armor', hero({ ruleset: 'BX', equipment: [worn('banded-mail')] }), 'EQUIPMENT', 'equipment.0'],
    [
      'an overfull sack',
      hero({ coins: { cp: 201 }, equipment: [carried('small-sack', { coinsHeld: 201 })] }),
      'LOAD',
      'equipment.0',
    ],
  ])('reports %s, and nothing else', (_case, character, kind, path) => {
    expect(violations(character)).toMatchObject([{ kind, path }]);
  });

  test('lists every fault at once, but refuses a spell that it cannot find', () => {
    const character = hero({ class: 'CLERIC', xp: 5_000, equipment: [worn('sword')] });
    expect(call(characterSheet, { character })).toMatchObject({
      legal: false,
      violations: [{ kind: 'EXPERIENCE' }, { kind: 'EQUIPMENT' }],
    });
    expect(refusal(characterSheet, { character: hero({ spellBook: ['laser'] }) })).toMatchObject({
      code: 'BAD_INPUT',
      path: 'character.spellBook.0',
    });
  });
});

describe('load and speed', () => {
  const speed = (cp: number, traits: Traits = {}) => sheet(hero({ coins: { cp }, ...traits })).movement;

  test('encumbrance-edges: each band holds its top figure, and 2,400 still moves', () => {
    expect([400, 401, 800, 1_200, 1_600, 2_400, 2_401].map((cp) => speed(cp))).toEqual([120, 90, 90, 60, 30, 15, 0]);
    const mule = (coinsHeld: number) =>
      sheet(hero({ coins: { cp: coinsHeld }, equipment: [carried('mule', { coinsHeld })] })).containers[0]!.movement;
    expect([3_000, 3_001, 6_000, 6_001].map(mule)).toEqual([120, 60, 60, 0]);
  });

  test('BX has its own bands', () => {
    expect([400, 600, 800, 1_600, 1_601].map((cp) => speed(cp, { ruleset: 'BX' }))).toEqual([120, 90, 60, 30, 0]);
  });

  test('encumbrance-blanks: arrows, wolfsbane and a mule weigh nothing; magic armor weighs half', () => {
    const weightless = [carried('arrow', { quantity: 40 }), carried('wolfsbane'), carried('mule')];
    expect(sheet(hero({ equipment: weightless })).load).toBe(0);
    const jewelry = [{ name: 'Torc', value: 900, count: 2 }];
    expect(sheet(hero({ equipment: [worn('plate-mail', { plus: 1 })], jewelry })).load).toBe(250 + 20);
  });

  test('gear-weight: under BX all ordinary gear is 80 coins', () => {
    const load = (...names: string[]) => sheet(hero({ ruleset: 'BX', equipment: names.map((id) => carried(id)) })).load;
    expect([load('sword'), load('sword', 'mirror'), load('sword', 'rope', 'grappling-hook')]).toEqual([60, 140, 140]);
  });

  test('treasure-burden: by armor, 200 coins cost one row', () => {
    const by = (armor: string): Traits => ({
      ruleset: 'BX',
      options: { encumbranceByArmor: true },
      equipment: [worn(armor)],
    });
    expect([199, 200].map((cp) => speed(cp, by('leather-armor')))).toEqual([90, 60]);
    expect([199, 200].map((cp) => speed(cp, by('chain-mail')))).toEqual([60, 30]);
  });

  test('monk-load: a load takes the same share of a monk’s speed', () => {
    expect([0, 401].map((cp) => sheet(monk({ level: 5, coins: { cp } })).movement)).toEqual([160, 120]);
  });
});

describe('classes and equipment', () => {
  const score = (id: string, ruleset: string, skill: string) =>
    table(id, ruleset).map(({ skills }) => skills.find((each) => each.skill === skill)!.score);
  const weapons = (name: string) =>
    call(equipment, { category: ['WEAPON'], class: name, sort: 'name' }).items.map(({ id }) => id);

  test('class-weapons', () => {
    expect(weapons('CLERIC')).toEqual(['club', 'mace', 'sling', 'staff', 'war-hammer']);
    expect(weapons('MAGIC_USER')).toEqual(['dagger', 'silver-dagger']);
    expect(weapons('HALFLING')).toEqual(['dagger', 'hand-axe', 'short-bow', 'short-sword', 'silver-dagger', 'sling']);
    const barred = (name: string) => weapons('FIGHTER').filter((id) => !weapons(name).includes(id));
    expect(barred('DWARF')).toEqual(['battle-axe', 'long-bow', 'pole-arm', 'staff', 'two-handed-sword']);
    expect(barred('THIEF')).toEqual(['battle-axe', 'pole-arm', 'staff', 'two-handed-sword']);
    expect(violations(hero({ class: 'MAGIC_USER', equipment: [worn('oil')] }))).toEqual([]);
  });

  test.each(['short-bow', 'long-bow', 'crossbow', 'staff'])(
    'two-handed-weapons: a %s leaves no hand for a shield',
    (id) => {
      expect(violations(hero({ equipment: [worn(id), worn('shield')] }))).toMatchObject([
        { message: expect.stringMatching(/take 3 hands/) },
      ]);
    },
  );

  test('sling-stones: a sling needs no stones under BASIC, and does under BX', () => {
    const attack = (ruleset: Typed['ruleset']) => ({
      attacker: { character: hero({ ruleset, equipment: [worn('sling')] }) },
      weapon: 'sling',
      distance: 50,
    });
    expect(call(resolveAttack, attack('BASIC')).result.attacks).toHaveLength(1);
    expect(refusal(resolveAttack, attack('BX')).code).toBe('RULE_VIOLATION');
  });

  test('dwarf-level-5-xp', () => {
    expect(table('dwarf').map(({ xp }) => xp)).toEqual([0, 2_200, 4_400, 8_800, 17_000]);
  });

  test('halfling-hit-row: the hit roll improves at level 5 under BASIC, and at 4 under BX', () => {
    expect(table('halfling').map(({ thac0 }) => thac0)).toEqual([19, 19, 19, 19, 17]);
    expect(table('halfling', 'BX').map(({ thac0 }) => thac0)).toEqual([19, 19, 19, 17, 17, 17, 14, 14]);
  });

  test('thief-table-repeats, thief-hide-values: the table of the class description is the one used', () => {
    expect(table('thief')[4]!.skills.map((each) => each.score)).toEqual([35, 30, 30, 40, 40, 91, 28, 50]);
    expect(score('thief', 'BASIC', 'HIDE_IN_SHADOWS')).toEqual([10, 15, 20, 24, 28]);
  });

  test('thief-find-traps: under BX one column finds and removes, and listening is on a d6', () => {
    const column = [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99];
    expect([score('thief', 'BX', 'FIND_TRAPS'), score('thief', 'BX', 'REMOVE_TRAPS')]).toEqual([column, column]);
    expect(table('thief', 'BX')[2]!.skills.at(-1)).toEqual({ skill: 'HEAR_NOISE', sides: 6, score: 3 });
  });

  test('the rulesets differ in top levels, a cleric’s saves and Charisma', () => {
    const tops = (ruleset: string) => call(operations.classes, { ruleset }).items.map(({ maxLevel }) => maxLevel);
    expect([tops('BASIC'), tops('BX')]).toEqual([Array(7).fill(5), [14, 14, 14, 14, 12, 10, 8]]);
    const cleric = (ruleset: Typed['ruleset']) =>
      sheet(hero({ ruleset, class: 'CLERIC', level: 5, abilities: { charisma: 18 } }));
    expect(cleric('BASIC')).toMatchObject({ saves: { spells: 13 }, modifiers: { charisma: 3 } });
    expect(cleric('BX')).toMatchObject({ saves: { spells: 12 }, modifiers: { charisma: 2 } });
  });

  test('the chance to qualify is that of counting 3d6', () => {
    const totals = times(216, (n) => 3 + (n % 6) + (Math.floor(n / 6) % 6) + Math.floor(n / 36));
    const atLeast = (least: number) => totals.filter((total) => total >= least).length / 216;
    const chance = (name: string) => call(classOdds, { class: name }).classes[0]!.chance;
    expect(chance('HALFLING')).toBeCloseTo(atLeast(9) ** 2, 12);
    expect(chance('MONK')).toBeCloseTo(atLeast(12) * atLeast(15) ** 2, 12);
    expect(chance('FIGHTER')).toBe(1);
  });
});
