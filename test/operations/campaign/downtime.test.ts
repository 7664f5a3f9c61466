import { copyScroll, hireRetainer, prepareSpells, restCharacters } from '../../../src/operations/campaign';
import { characterSheet } from '../../../src/operations/characters';
import { table } from '../../../src/operations/lookups';
import { times } from '../../../src/core/math';
import { call, refusal, text } from '../../support/call';
import { assassin, carried, hero, monk, type Traits, type Typed } from '../../support/characters';
import { withFaces } from '../../support/rolled';

describe('resting', () => {
  const hurt = (traits: Traits = {}) => hero({ level: 3, hitPoints: 1, ...traits });
  const rested = (character: Typed, input: object, healing: number[]) =>
    withFaces(restCharacters, { characters: [character], ...input }, { healing });

  test('a day heals 1d4, or 1d3 under BX, and never past the maximum', () => {
    expect(rested(hurt(), {}, [4])).toMatchObject({ result: { healed: [4] }, rolls: [{ notation: '1d4' }] });
    expect(rested(hurt({ ruleset: 'BX' }), {}, [3]).rolls).toMatchObject([{ notation: '1d3' }]);
    expect(rested(hurt(), { days: 30 }, [4, 4, 4]).result).toMatchObject({ days: 30, healed: [11] });
  });

  test('untilHealed stops on the day that the last is well, and the dead stay dead', () => {
    const characters = [hurt(), hurt({ key: 'b', hitPoints: 11 }), hurt({ key: 'c', hitPoints: 0 })];
    const { result } = withFaces(restCharacters, { characters, untilHealed: true }, { 'healing:hero': [4, 4, 2, 2] });
    expect(result).toMatchObject({ days: 4, healed: [11, 1, 0] });
  });

  test('a night brings back spells and ends exhaustion, but heals nothing', () => {
    const preparedSpells = [{ spellId: 'sleep', cast: true }];
    const conditions = [{ kind: 'EXHAUSTED' }, { kind: 'BLISTERED', rounds: 24 * 360 }] as const;
    const elf = hurt({ class: 'ELF', spellBook: ['sleep'], preparedSpells, conditions: [...conditions] });
    expect(rested(elf, { days: 0 }, []).result.characters[0]).toMatchObject({
      hitPoints: { current: 1 },
      spells: [{ cast: false }],
      state: { conditions: [{ kind: 'BLISTERED', rounds: 16 * 360 }] },
    });
  });

  test('a mortal illness runs its course', () => {
    const sick = hurt({ conditions: [{ kind: 'DISEASED', rounds: 8_640 + 1 }] });
    expect(rested(sick, { days: 5 }, [1]).result.characters[0]!.hitPoints.current).toBe(0);
  });

  test('slow-healing: a roll in ten days with rot, in two with wasting, and none while recovering', () => {
    const rolls = (days: number, kind: 'ROTTING' | 'WASTING' | 'RECOVERING', rounds?: number) =>
      call(restCharacters, { characters: [hurt({ ruleset: 'BX', conditions: [{ kind, rounds }] })], days }).rolls
        .length;
    expect([rolls(9, 'ROTTING'), rolls(20, 'ROTTING'), rolls(5, 'WASTING')]).toEqual([0, 2, 2]);
    expect([14, 15].map((days) => rolls(days, 'RECOVERING', 14 * 8_640))).toEqual([0, 1]);
  });
});

describe('preparing spells', () => {
  const conjurer = hero({ class: 'MAGIC_USER', level: 3, spellBook: ['light', 'sleep', 'knock', 'fire-ball'] });
  const names = (input: object) => call(prepareSpells, input).result.character.spells.map(({ name }) => name);

  test('a magic-user picks from the book, twice over if it likes', () => {
    expect(names({ character: conjurer, spells: ['sleep', 'Sleep', 'knock'] })).toEqual(['Sleep', 'Sleep', 'Knock']);
  });

  test('with no list, what it had is kept and the free slots are filled', () => {
    const character = { ...conjurer, preparedSpells: [{ spellId: 'sleep', cast: true }] };
    expect(call(prepareSpells, { character }).result.character.state.preparedSpells).toEqual(
      ['sleep', 'light', 'knock'].map((spellId) => ({ spellId })),
    );
    expect(names({ character: hero({ class: 'CLERIC', level: 2 }) })).toEqual(['Cure Light Wounds']);
  });

  test.each([
    [conjurer, ['web'], 'spells.0', /not in the spell book/],
    [conjurer, ['fireball'], 'spells.0', /no slot/],
    [conjurer, ['knock', 'knock'], 'spells.1', /one too many/],
    [hero({ class: 'CLERIC', level: 2 }), ['sleep'], 'spells.0', /not on the list/],
    [hero({ class: 'CLERIC' }), ['light'], 'character', /level 1 has no spells/],
  ])('refuses what the rules forbid (%#)', (character, spells, path, message) => {
    expect(refusal(prepareSpells, { character, spells })).toMatchObject({
      path,
      message: expect.stringMatching(message),
    });
  });

  test('reversed-spells: from level 4 under BASIC, and at once under BX', () => {
    const cleric = (traits: Traits) => ({
      character: hero({ class: 'CLERIC', ...traits }),
      spells: ['cause light wounds'],
    });
    expect(refusal(prepareSpells, cleric({ level: 3 })).message).toMatch(/at level 4/);
    expect(names(cleric({ level: 4 }))).toEqual(['Cause Light Wounds']);
    expect(names(cleric({ level: 2, ruleset: 'BX' }))).toEqual(['Cause Light Wounds']);
  });
});

describe('copying a scroll (spell-book-growth)', () => {
  const scroll = carried('scroll-of-3-spells', { key: 'scroll', spellIds: ['sleep', 'web', 'shield'] });
  const medium = hero({ class: 'MAGIC_USER', spellBook: ['sleep'], equipment: [scroll] });

  test('the spell moves from the scroll to the book', () => {
    expect(call(copyScroll, { character: medium, scroll: 'scroll' }).result.character.state).toMatchObject({
      spellBook: ['sleep', 'shield'],
      equipment: [{ spellIds: ['sleep', 'web'] }],
    });
  });

  test('a typed book that is full of repeats still takes a spell', () => {
    const character = { ...medium, spellBook: Array(200).fill('sleep') };
    expect(call(copyScroll, { character, scroll: 'scroll' }).result.character.state.spellBook).toEqual([
      'sleep',
      'shield',
    ]);
  });

  test('a scroll with nothing left on it is gone, and only one of a stack is used', () => {
    const copy = (spellIds: string[]) =>
      call(copyScroll, {
        character: { ...medium, equipment: [{ ...scroll, spellIds, quantity: 2 }] },
        scroll: 'scroll',
      });
    expect(copy(['light']).result.character.state.equipment).toMatchObject([{ quantity: 1, spellIds: ['light'] }]);
    expect(copy(['light', 'web']).result.character.state.equipment).toMatchObject([
      { quantity: 1, spellIds: ['light', 'web'] },
      { quantity: 1, spellIds: ['web'] },
    ]);
  });

  test.each([
    [medium, 'sleep', /already/],
    [medium, 'web', /no slot/],
    [medium, 'light', /That scroll has Sleep, Web and Shield/],
    [hero({ class: 'CLERIC', level: 2, equipment: [scroll] }), 'shield', /keeps no spell book/],
    [{ ...medium, equipment: [carried('rope', { key: 'scroll' })] }, 'shield', /Rope has no spell/],
  ])('refuses what the rules forbid (%#)', (character, spell, message) => {
    expect(refusal(copyScroll, { character, scroll: 'scroll', spell }).message).toMatch(message);
  });
});

describe('hiring', () => {
  /** Hires until there is no room, with offers that are always taken. */
  function fill(party: Typed[], input: object = {}): Typed[] {
    const characters = [...party];
    for (let places = 1; places > 0;) {
      const dice = [{ label: 'reaction', faces: [6, 6] }];
      const { retainer, placesLeft } = call(hireRetainer, { characters, dice, ...input }).result;
      characters.push(retainer!.state);
      places = placesLeft;
    }
    expect(refusal(hireRetainer, { characters, ...input }).message).toMatch(/no room/);
    return characters.slice(party.length);
  }
  const party = (size: number) => times(size, (index) => hero({ key: `pc-${index}` }));

  test('retainer-limits: up to four in all, or six for a party of four or five', () => {
    expect([1, 2, 3, 4, 5].map((size) => fill(party(size)).length)).toEqual([3, 2, 1, 2, 1]);
    expect(refusal(hireRetainer, { characters: party(6) }).message).toMatch(
      /6 player characters may have no retainers/,
    );
    expect(fill([...party(5), hero({ hitPoints: 0 })])).toHaveLength(1);
    expect(call(table, { id: 'retainer-limits' }).rows).toHaveLength(6);
  });

  test('a retainer is of level 1, with a key of its own and morale by its employer’s Charisma', () => {
    const characters = [hero(), hero({ key: 'face', abilities: { charisma: 16 } })];
    expect(fill(characters, { name: 'Hero' })).toMatchObject([
      { key: 'hero-2', level: 1, retainer: { employer: 'face', morale: 9 } },
      { key: 'hero-3' },
    ]);
    expect(refusal(hireRetainer, { characters: [hero({ level: 3 })], level: 2 }).path).toBe('level');
    expect(refusal(hireRetainer, { characters, employer: 'nobody' })).toMatchObject({
      code: 'BAD_INPUT',
      path: 'employer',
    });
  });

  describe('bx-retainers', () => {
    const boss = (charisma: number, level = 1) => hero({ ruleset: 'BX', level, abilities: { charisma } });
    const offer = (reaction: number[], charisma = 10, modifier = 0) =>
      withFaces(hireRetainer, { characters: [boss(charisma)], modifier }, { reaction }).result;

    test('the answer goes by 2d6, and 6 to 8 is rolled again', () => {
      expect(offer([1, 1])).toMatchObject({ answer: 'INSULTED', hired: false, retainer: null });
      expect(offer([3, 3, 4, 4, 2, 3])).toMatchObject({ answer: 'REFUSES', totals: [6, 8, 5] });
      expect(offer([4, 5])).toMatchObject({ answer: 'ACCEPTS', dailyFee: 1, retainer: { retainer: { morale: 7 } } });
      expect(offer([6, 6])).toMatchObject({ answer: 'EAGER', retainer: { retainer: { morale: 8 } } });
    });

    test('Charisma and the offer adjust every roll, past the ends of the table too', () => {
      expect(offer([2, 2, 6, 6], 18, 1)).toMatchObject({ totals: [7, 15], retainer: { retainer: { morale: 11 } } });
      expect(offer([1, 1], 3, -1)).toMatchObject({ totals: [-1], answer: 'INSULTED' });
    });

    test('Charisma sets the number, and the employer’s level the highest level', () => {
      expect([3, 10, 18].map((charisma) => fill([boss(charisma)]).length)).toEqual([1, 4, 7]);
      expect(fill([boss(3, 3)], { level: 3 })).toMatchObject([{ level: 3 }]);
      expect(refusal(hireRetainer, { characters: [boss(10, 3)], level: 4 }).path).toBe('level');
    });
  });

  test('bm-follower-limit: a monk has none until level 6, and then monks and fighters of lower level', () => {
    expect(refusal(hireRetainer, { characters: [monk({ level: 5 })] }).message).toMatch(/no followers before level 6/);
    const master = [monk({ level: 6 })];
    const followers = fill(master, { level: 5 });
    expect(followers).toHaveLength(4 + 6);
    expect(new Set(followers.map((each) => each.class))).toEqual(new Set(['MONK', 'FIGHTER']));
    expect(refusal(hireRetainer, { characters: master, class: 'DWARF' }).message).toMatch(
      /must be a monk or a fighter/,
    );
    expect(refusal(hireRetainer, { characters: master, level: 6 }).path).toBe('level');
  });

  test('only a guildmaster among assassins has followers: fifty novices of the guild', () => {
    expect(refusal(hireRetainer, { characters: [assassin({ level: 13 })] }).message).toMatch(/before level 14/);
    expect(call(hireRetainer, { characters: [assassin({ level: 14 })] }).result).toMatchObject({
      retainer: { class: 'ASSASSIN', level: 1 },
      placesLeft: 49,
    });
  });
});

test('a retainer’s sheet names its employer, by key only if the state has no name', () => {
  const characters = [hero({ key: 'pc-7', name: 'Maud Thorn' })];
  const { state } = call(hireRetainer, { characters }).result.retainer!;
  expect(text(characterSheet, { character: state })).toContain('Serves Maud Thorn,');
  const typed = hero({ retainer: { employer: 'pc-7', morale: 7 } });
  expect(text(characterSheet, { character: typed })).toContain('Serves pc-7,');
});
