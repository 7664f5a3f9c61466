import { characterSheet, classOdds, rollCharacter, rollParty } from '../../../src/operations/characters';
import { call, refusal, text } from '../../support/call';
import { carried, hero, sheet, worn, type Traits } from '../../support/characters';

describe('encumbranceBySlots', () => {
  const options = { encumbranceBySlots: true };
  const slotted = (traits: Traits): ReturnType<typeof sheet> =>
    call(characterSheet, { character: hero(traits), options }).character;
  const daggers = (quantity: number): Traits => ({ equipment: [carried('dagger', { quantity })] });

  test.each<[string, Traits, number]>([
    ['leather, chain and plate', { equipment: ['leather armor', 'chain mail', 'plate mail'] }, 1 + 2 + 3],
    ['a two-handed sword and a bow', { equipment: ['two-handed sword', 'long bow'] }, 2 + 1],
    ['seven torches, which are two bundles', { equipment: [carried('torch', { quantity: 7 })] }, 2],
    ['thirty arrows', { equipment: [carried('arrow', { quantity: 30 })] }, 1],
    ['101 coins in a backpack', { coins: { gp: 101 }, equipment: [carried('backpack', { coinsHeld: 60 })] }, 2],
    ['small things among the coins', { coins: { gp: 90 }, equipment: [{ name: 'Chalk', weight: 1, quantity: 10 }] }, 1],
    ['an anvil', { equipment: [{ name: 'Anvil', weight: 700 }] }, 4],
    ['a load on a mule', { equipment: [carried('mule'), carried('sword', { container: 'mule' })] }, 0],
    [
      'a full bag of holding',
      {
        coins: { gp: 5_000 },
        equipment: [carried('bag-of-holding', { coinsHeld: 5_000 }), carried('sword', { container: 'bag-of-holding' })],
      },
      1,
    ],
  ])('%s', (_name, traits, used) => {
    expect(slotted(traits).slots?.used).toBe(used);
  });

  test('speed falls by bands, which Strength moves', () => {
    const speeds = [10, 11, 13, 14, 16, 17, 20, 21].map((count) => slotted(daggers(count)).movement);
    expect(speeds).toEqual([120, 90, 90, 60, 60, 30, 30, 0]);
    expect(slotted({ ...daggers(12), abilities: { strength: 16 } })).toMatchObject({
      slots: { used: 12, unburdened: 12, limit: 22 },
      movement: 120,
    });
  });

  test('the card and the violations speak of slots, and without the option there are none', () => {
    const character = hero(daggers(21));
    expect(text(characterSheet, { character, options })).toMatch(/Slots:? +21 of 20, slowed past 10/);
    expect(call(characterSheet, { character, options }).violations).toMatchObject([
      { kind: 'LOAD', message: 'Hero can move with 20 slots filled, not 21.' },
    ]);
    expect(sheet(character)).toMatchObject({ slots: null, movement: 120 });
  });

  test('a rolled kit leaves its owner able to move', () => {
    const { characters } = call(rollParty, { count: 8, ruleset: 'BX', level: 4, options }).result;
    expect(characters.filter(({ movement }) => movement < 60)).toEqual([]);
  });
});

describe('rerollLowHitPoints', () => {
  const options = { rerollLowHitPoints: true };

  test('a 1 or a 2 is rolled again at every level', () => {
    const dice = [{ label: 'hitPoints', faces: [1, 2, 3, 2, 8, 5] }];
    const input = { class: 'FIGHTER', level: 3, abilities: { constitution: 10 }, options, dice };
    expect(call(rollCharacter, input).result.state.hitPointsByLevel).toEqual([3, 8, 5]);
  });

  test('classOdds gives the averages', () => {
    const means = (more: object): unknown => call(classOdds, { class: 'FIGHTER', options: more }).classes[0];
    expect(means({})).toMatchObject({ firstHitDie: 4.5, laterHitDie: 4.5 });
    expect(means(options)).toMatchObject({ firstHitDie: 5.5, laterHitDie: 5.5 });
    expect(means({ rerollFirstHitDie: true })).toMatchObject({ firstHitDie: 5.5, laterHitDie: 4.5 });
    expect(means({ ...options, fullHitPointsAtLevel1: true })).toMatchObject({ firstHitDie: 8, laterHitDie: 5.5 });
  });
});

describe('deathAt on the sheet', () => {
  const options = { deathAt: -5 };

  test('a character is dying down to it, and dead at it', () => {
    const [dying, dead] = [hero({ hitPoints: -4, equipment: [worn('sword')] }), hero({ hitPoints: -5 })];
    expect(call(characterSheet, { character: dying, options }).character).toMatchObject({ dying: true, dead: false });
    expect(call(characterSheet, { character: dead, options }).character).toMatchObject({ dying: false, dead: true });
    expect(text(characterSheet, { character: dying, options })).toContain('Dying, -4 of 4 (1d8)');
  });

  test('hit points below 0 need the option', () => {
    expect(refusal(characterSheet, { character: hero({ hitPoints: -1 }) })).toMatchObject({
      path: 'character.hitPoints',
      message: expect.stringContaining('deathAt'),
    });
  });
});
