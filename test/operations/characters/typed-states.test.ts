import { carriedFrom } from '../../../src/catalog/carried';
import { settleCharacter } from '../../../src/catalog/settle';
import { resolveRound, startBattle } from '../../../src/operations/battle';
import { awardExperience } from '../../../src/operations/campaign';
import { characterSheet, rollCharacter } from '../../../src/operations/characters';
import { resolveAttack } from '../../../src/operations/combat';
import { advanceTurn, startExpedition } from '../../../src/operations/exploration';
import { divideTreasure } from '../../../src/operations/treasure';
import { RULESETS } from '../../../src/rulesets';
import { call, refusal, text } from '../../support/call';
import { hero, hoard, sheet, type Typed } from '../../support/characters';

const { BASIC } = RULESETS;

describe('things that are on no list', () => {
  test.each([
    ['chalk', 1, 0],
    ['Chalk x3', 3, 0],
    [{ itemId: 'chalk' }, 1, 0],
    [{ key: 'chalk', itemId: 'chalk', weight: 2 }, 1, 2],
    [{ name: 'Chalk', weight: 1, quantity: 3 }, 3, 3],
    [{ key: 'chalk', name: 'Chalk', weight: 0.1, quantity: 30 }, 30, 3],
  ])('%j is carried', (item, quantity, weight) => {
    const { equipment, load, state } = sheet(hero({ equipment: [item] }));
    expect(equipment).toMatchObject([{ key: expect.stringMatching(/^chalk/), name: 'Chalk', quantity, weight }]);
    expect([load, equipment[0]?.listed, equipment[0]?.magic]).toEqual([weight, false, false]);
    expect(sheet(state).state).toEqual(state);
  });

  test.each([
    ['3 candles', 'Candles', 3],
    ['Marbles (12)', 'Marbles', 12],
    ['10 foot chain', '10 foot chain', 1],
    ['2 of cups', '2 of cups', 1],
    ['🗝', '🗝', 1],
  ])('the text %s is read', (typed, name, quantity) => {
    expect(carriedFrom(BASIC, typed)).toMatchObject({ name, quantity });
  });

  test('items with no key get free ones, and may be packed', () => {
    const { equipment } = sheet(
      hero({ equipment: ['chalk', { key: 'chalk', itemId: 'backpack' }, { name: 'Chalk', container: 'chalk' }] }),
    );
    expect(equipment.map(({ key }) => key)).toEqual(['chalk-2', 'chalk', 'chalk-3']);
  });

  test('a pouch holds things once it has a capacity, and the card lists them either way', () => {
    const packed = (pouch: object): Typed =>
      hero({
        equipment: [
          { name: 'Pouch', ...pouch },
          { name: 'Chalk', weight: 6, container: 'pouch' },
        ],
      });
    expect(sheet(packed({ capacity: 50 })).containers).toMatchObject([{ key: 'pouch', load: 6, capacity: 50 }]);
    expect(call(characterSheet, { character: packed({}) }).violations[0]?.message).toContain('"capacity"');
    expect(text(characterSheet, { character: packed({}) })).toContain('Pouch, Chalk');
  });

  test('a listed item takes a name, a weight and a value of its own', () => {
    const blade = { itemId: 'sword', name: 'Widow', weight: 45, value: 30, equipped: true };
    expect(sheet(hero({ equipment: [blade] }))).toMatchObject({ load: 45, attacks: [{ name: 'Widow (Sword)' }] });
    expect(text(characterSheet, { character: hero({ equipment: [blade] }) })).toContain('Widow (Sword) (30 gp)');
  });

  test('a key from typed text does not give a magic item away', () => {
    expect(carriedFrom(BASIC, 'Potion of Healing')).toEqual({
      key: 'potion',
      itemId: 'potion-of-healing',
      quantity: 1,
    });
  });

  test('they and the notes last through a battle, an expedition and a share of treasure', () => {
    const character = hero({ notes: 'Owes the ferryman.', equipment: ['sword', 'a glass eye'] });
    const sides = [{ combatants: [{ character }] }, { combatants: [{ monster: 'kobold' }] }];
    const battle = call(startBattle, { sides, distance: 100 }).result.state;
    const expedition = call(startExpedition, { characters: [character] }).result.state;
    const kept = { notes: 'Owes the ferryman.', equipment: [{ name: 'Sword' }, { name: 'A glass eye' }] };
    expect(call(resolveRound, { battle }).result).toMatchObject({ characters: [kept] });
    expect(call(advanceTurn, { expedition }).result).toMatchObject({ characters: [kept] });
    expect(call(divideTreasure, { characters: [character], hoard: hoard({ items: ['idol'] }) }).result).toMatchObject({
      characters: [{ notes: 'Owes the ferryman.' }],
    });
    expect(text(characterSheet, { character })).toContain('Owes the ferryman.');
  });
});

describe('names in a state', () => {
  test('an item is found by its name', () => {
    const { armorClass, state } = sheet(hero({ equipment: [{ key: 'mail', itemId: 'Plate Mail', equipped: true }] }));
    expect(armorClass).toBe(3);
    expect(state.equipment).toEqual([{ key: 'mail', itemId: 'plate-mail', quantity: 1, equipped: true }]);
    expect(sheet(hero({ equipment: [{ name: '+2 long bow' }] })).equipment).toMatchObject([{ name: 'Long Bow +2' }]);
  });

  test('light is the cleric’s spell for a cleric, and the magic-user’s for a magic-user', () => {
    const lightOf = (caster: Typed): unknown => {
      const { legal, character } = call(characterSheet, { character: caster });
      return [legal, BASIC.spells.get(character.spells[0]?.spellId ?? '').class];
    };
    const preparedSpells = [{ spellId: 'light' }];
    expect(lightOf(hero({ class: 'CLERIC', level: 2, xp: 1_500, preparedSpells }))).toEqual([true, 'CLERIC']);
    expect(lightOf(hero({ class: 'MAGIC_USER', spellBook: ['Light'], preparedSpells }))).toEqual([true, 'MAGIC_USER']);
  });

  test('a reversed name prepares the reversed spell', () => {
    const cleric = hero({ class: 'CLERIC', level: 2, preparedSpells: [{ spellId: 'Cause Light Wounds' }] });
    expect(sheet(cleric).state.preparedSpells).toEqual([{ spellId: 'cure-light-wounds', reversed: true }]);
  });

  test('an unknown spell is refused at its place, however deep', () => {
    const { state } = call(startExpedition, { characters: [hero()] }).result;
    const expedition = { ...state, characters: [hero({ spellBook: ['sleap'] })] };
    expect(refusal(advanceTurn, { expedition })).toMatchObject({
      path: 'expedition.characters.0.spellBook.0',
      message: expect.stringContaining('Did you mean sleep?'),
    });
  });

  test('a state that needs nothing is given back as it is', () => {
    const { state } = sheet({ ...call(rollCharacter, { class: 'ELF', level: 3 }).result.state, notes: 'Hums.' });
    const { equipment } = sheet(hero({ equipment: ['chalk'] })).state;
    for (const each of [state, { ...state, equipment }]) expect(settleCharacter(BASIC, each)).toBe(each);
  });
});

describe('a total of hit points', () => {
  const { hitPointsByLevel: _levels, hitPoints: _now, ...bare } = hero({ level: 4, xp: 15_000 });

  test.each([{ hitPointsByLevel: [26] }, { maxHitPoints: 26 }])('%j is shared among the levels', (total) => {
    const character = { ...bare, ...total };
    expect(call(characterSheet, { character })).toMatchObject({
      legal: true,
      character: { hitPoints: { current: 26, max: 26 }, state: { hitPointsByLevel: [7, 7, 6, 6] } },
    });
    const award = { characters: [character], xp: 1_000, dice: [{ label: 'hitPoints', faces: [3] }] };
    expect(call(awardExperience, award).result.characters).toMatchObject([{ level: 5, hitPoints: { max: 29 } }]);
  });

  test('levels past the last Hit Die keep their flat figure', () => {
    const { state } = sheet({ ...bare, ruleset: 'BX', level: 11, maxHitPoints: 49 });
    expect(state.hitPointsByLevel).toEqual([5, 5, 5, 5, 5, 5, 5, 5, 5, 2, 2]);
  });

  test('two totals that differ are refused', () => {
    const character = hero({ maxHitPoints: 9 });
    expect(refusal(characterSheet, { character }).path).toBe('character.maxHitPoints');
  });
});

describe('characters who share a key', () => {
  const [first, second] = [hero({ name: 'Brom Ash' }), hero({ name: 'Brom Oak' })];
  const keysOf = (characters: readonly Typed[]): unknown[] =>
    call(startExpedition, { characters }).result.characters.map(({ state }) =>
      state.retainer === undefined ? state.key : [state.key, state.retainer.employer],
    );

  test('the second gets a suffix that nobody has, and keeps it', () => {
    expect(keysOf([first, second, hero({ key: 'hero-2' })])).toEqual(['hero', 'hero-3', 'hero-2']);
    const { result } = call(resolveAttack, { attacker: { character: first }, target: { character: second } });
    expect([result.attacker.state?.key, result.target.state?.key]).toEqual(['hero', 'hero-2']);
  });

  test('the same character twice is still refused, even when one copy is hurt', () => {
    const characters = [first, { ...first, hitPoints: 1 }];
    expect(refusal(startExpedition, { characters }).path).toBe('characters.1.key');
  });

  test('a retainer follows its employer’s new key, and a condition its own source', () => {
    const retainer = { employer: 'hero', morale: 7 };
    expect(keysOf([{ ...first, retainer }, second])).toEqual([['hero', 'hero-2'], 'hero-2']);
    const page = hero({ key: 'page', retainer });
    const invisible = { ...second, conditions: [{ kind: 'INVISIBLE', source: 'hero' }] };
    const sides = [
      { combatants: [{ character: first }] },
      { combatants: [{ character: invisible }, { character: page }] },
    ];
    expect(call(startBattle, { sides }).result.characters.map(({ state }) => state)).toMatchObject([
      { key: 'hero' },
      { key: 'hero-2', conditions: [{ source: 'hero-2' }] },
      { retainer: { employer: 'hero-2' } },
    ]);
  });
});

describe('items in an input', () => {
  test('rollCharacter adds what is owned to what is bought, and keeps notes', () => {
    const equipment = ['Chalk (2)', { name: 'Chalk' }, { itemId: 'wand of fear (7)' }, '3 torches'];
    const { result } = call(rollCharacter, {
      ruleset: 'BX',
      kit: ['12 torches'],
      equipment,
      notes: 'Afraid of geese.',
    });
    expect(result.notes).toBe('Afraid of geese.');
    expect(result.equipment).toMatchObject([
      { itemId: 'torch', quantity: 15 },
      { name: 'Chalk', quantity: 3 },
      { key: 'wand', charges: 7 },
    ]);
  });

  test.each([['arrows (2d6)'], [{ weight: 5 }]])('%j is refused', (item) => {
    expect(refusal(rollCharacter, { equipment: [item] })).toMatchObject({ code: 'BAD_INPUT', path: 'equipment.0' });
  });
});

describe('warnings on the sheet', () => {
  const warningsOf = (...equipment: NonNullable<Typed['equipment']>): string[] =>
    call(characterSheet, { character: hero({ equipment }) }).warnings;

  test('a slip of the pen names what was meant, for as long as it is carried', () => {
    const { state, warnings } = sheet(hero({ equipment: ['swrod'] }));
    expect(warnings).toEqual([expect.stringContaining('Did you mean sword')]);
    expect(text(characterSheet, { character: state })).toMatch(/Warnings[^]+"Swrod"/);
  });

  test('what may be a missing pack’s says so', () => {
    expect(warningsOf('reed-pike')).toEqual([expect.stringMatching(/"Reed pike".*pack/)]);
    expect(warningsOf({ name: 'Reed pike', weight: 30, equipped: true })).toEqual([
      expect.stringContaining('does nothing'),
    ]);
  });

  test('a name that ends as a listed one does may be that', () => {
    expect(warningsOf('Rusty sword', 'Sack')).toEqual([
      expect.stringContaining('mean sword'),
      expect.stringMatching(/mean \w+-sack/),
    ]);
  });

  test('what only the other ruleset has says so', () => {
    expect(warningsOf('wand of fear')).toEqual([expect.stringContaining('BX has it')]);
  });

  test('a plain thing with a weight needs none', () => {
    expect(warningsOf({ name: 'Candle', weight: 1 }, { name: 'Chalk', weight: 0 }, 'sword')).toEqual([]);
  });
});
