import { checkLoyalty, inherit, payRetainers } from '../../../src/operations/campaign';
import { payroll, researchMagic } from '../../../src/operations/town';
import { divideTreasure } from '../../../src/operations/treasure';
import { call, refusal, text } from '../../support/call';
import { carried, hero, type Traits } from '../../support/characters';
import type { Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

const person = (traits: Traits = {}) => hero({ ruleset: 'BX', ...traits });
const hired = (key: string, morale: number, traits: Traits = {}) =>
  person({ key, name: key, retainer: { employer: 'hero', morale }, ...traits });
const PARTY = [person({ coins: { gp: 30 } }), hired('ash', 7), hired('elm', 9)];

describe('retainer-loyalty', () => {
  const tried = (input: object, script: Script) => withFaces(checkLoyalty, input, script).result;

  test('after an adventure, one who rolls over its score leaves for good', () => {
    const { checks, characters, departed } = tried(
      { characters: PARTY },
      { 'loyalty:ash': [4, 4], 'loyalty:elm': [4, 5] },
    );
    expect(checks.map(({ outcome }) => outcome)).toEqual(['LEAVES', 'STAYS']);
    expect(characters.map(({ key }) => key)).toEqual(['hero', 'elm']);
    expect(departed).toMatchObject([{ key: 'ash', retainer: null }]);
  });

  test('in peril it flees, and is still in service', () => {
    const { characters } = tried({ characters: PARTY, retainers: ['ash'], occasion: 'PERIL' }, { loyalty: [4, 4] });
    expect(characters[1]?.state).toMatchObject({
      retainer: { morale: 7 },
      conditions: [{ kind: 'AFRAID', rounds: 60 }],
    });
  });

  test('treatment moves the score for good, and a modifier for one roll', () => {
    const { characters } = tried(
      { characters: PARTY, retainers: ['ash'], treatment: 1, modifier: 3 },
      { loyalty: [5, 6] },
    );
    expect(characters[1]?.state.retainer?.morale).toBe(8);
  });

  test('a score of 2 is rolled for, and 12 can fail with a modifier', () => {
    expect(tried({ loyalty: 2 }, { loyalty: [1, 1] }).checks[0]?.success).toBe(true);
    expect(tried({ loyalty: 12, modifier: -1 }, { loyalty: [6, 6] }).checks[0]?.success).toBe(false);
  });

  test('players see only what the retainer does', () => {
    expect(text(checkLoyalty, { loyalty: 7, view: 'PLAYER' })).not.toMatch(/\d(?!d)/);
  });

  test.each([
    [{}, 'characters'],
    [{ characters: [person()] }, 'characters'],
    [{ characters: PARTY, retainers: ['hero'] }, 'retainers'],
    [{ loyalty: 7, ruleset: 'BASIC' }, 'ruleset'],
  ])('a bad request %# is refused', (input, path) => {
    expect(refusal(checkLoyalty, input).path).toBe(path);
  });
});

describe('wages and shares', () => {
  test('a retainer gets 1 gp a day from its employer, who also pays its upkeep', () => {
    const { total, characters } = call(payRetainers, { characters: PARTY, days: 10, dailyUpkeep: 0.5 }).result;
    expect([total, ...characters.map(({ state }) => state.coins.gp)]).toEqual([30, 0, 10, 10]);
  });

  test('an employer who is short, or absent, is named', () => {
    expect(refusal(payRetainers, { characters: PARTY, days: 16 }).message).toMatch(/costs 32 gp, and Hero has only 30/);
    expect(refusal(payRetainers, { characters: PARTY.slice(1) }).message).toMatch(
      /employer, "hero", is not among them/,
    );
  });

  test('treasure goes by the sum of the shares', () => {
    const values = (input: object) =>
      call(divideTreasure, { ruleset: 'BX', coins: { gp: 2_750 }, ...input }).result.shares.map(({ value }) => value);
    expect(values({ shares: 5, portions: [{ portion: 0.5 }] })).toEqual([500, 500, 500, 500, 500, 250]);
    expect(
      values({
        characters: PARTY,
        portions: [
          { key: 'hero', portion: 2 },
          { key: 'ash', portion: 0.25 },
        ],
        halfSharers: ['elm'],
      }),
    ).toEqual([2_000, 250, 500]);
  });

  test.each([
    [{ characters: PARTY, portions: [{ portion: 2 }] }],
    [{ shares: 2, portions: [{ key: 'ash', portion: 2 }] }],
    [{ characters: PARTY, halfSharers: ['ash'], portions: [{ key: 'ash', portion: 2 }] }],
  ])('a portion with no one owner %# is refused', (input) => {
    expect(refusal(divideTreasure, { coins: { gp: 1 }, ...input }).path).toBe('portions.0.key');
  });
});

describe('specialists-work', () => {
  const staff = (counts: Record<string, number>, months = 1) =>
    call(payroll, { months, hirelings: Object.entries(counts).map(([hireling, count]) => ({ hireling, count })) });

  test.each([
    [{ armorer: 1 }, 1],
    [{ armorer: 1, 'assistant armorer': 2 }, 1],
    [{ armorer: 1, 'assistant armorer': 2, smith: 1 }, 2],
    [{ armorer: 1, 'assistant armorer': 4, smith: 2 }, 4],
    [{ armorer: 1, 'assistant armorer': 6, smith: 3 }, 4],
    [{ armorer: 2, 'assistant armorer': 6, smith: 3 }, 6],
  ])('%j work as %d armorers', (counts, times) => {
    expect(staff(counts).armory).toEqual({ troops: 50 * times, weapons: 5 * times, shields: 3 * times, suits: times });
  });

  test('the troops’ upkeep comes first', () => {
    expect(staff({ armorer: 2, 'heavy foot': 50, peasant: 90 }, 3)).toMatchObject({
      armory: { weapons: 15, suits: 3 },
      notes: [],
    });
    expect(staff({ armorer: 1, archer: 51 })).toMatchObject({
      armory: { weapons: 0 },
      notes: [expect.stringContaining('1 soldier has no armorer')],
    });
    expect(staff({ 'assistant armorer': 2 })).toMatchObject({ total: 30, armory: null });
  });

  test('a trainer teaches six beasts a trick in a month, and one more each two weeks', () => {
    expect([1, 2].map((months) => staff({ 'animal trainer': 2 }, months).training)).toEqual([
      { animals: 12, tricks: 1 },
      { animals: 12, tricks: 3 },
    ]);
  });

  test('mercenaries have their armor class', () => {
    const expected = {
      peasant: 9,
      'mounted bowman': 9,
      'mounted crossbowman': 9,
      'light horseman': 7,
      'wolf rider': 7,
      archer: 6,
      'light foot': 6,
      crossbowman: 5,
      longbowman: 5,
      'medium horseman': 5,
      'elf heavy foot': 4,
      'heavy horseman': 3,
    };
    expect(staff(expected).hirelings.map(({ armorClass }) => armorClass)).toEqual(Object.values(expected));
  });

  test('an alchemist copies a potion at half, and devises one at double, for an employer of any class', () => {
    const brew = (alchemist: string) =>
      call(researchMagic, { alchemist, spellLevel: 3, character: person({ coins: { pp: 600 } }) }).result;
    expect(brew('COPIES')).toMatchObject({
      kind: 'MAGIC_ITEM',
      cost: 750,
      days: 11,
      weeks: 2,
      character: { state: { coins: { pp: 450 } } },
    });
    expect(brew('DEVISES')).toMatchObject({ cost: 3_000, days: 42, weeks: 6 });
    expect(refusal(researchMagic, { alchemist: 'COPIES', item: 'crystal ball' }).path).toBe('item');
    expect(refusal(researchMagic, { alchemist: 'COPIES', spellLevel: 3, uses: 10 }).path).toBe('uses');
  });
});

describe('inheritance-tax', () => {
  const dead = (traits: Traits) => person({ key: 'elder', name: 'Elder', level: 5, hitPoints: 0, ...traits });
  const heir = person({ coins: { gp: 10 }, notes: 'A cousin.' });

  test('takes a tenth of the treasure, and none of the items or of the heir’s own', () => {
    const deceased = dead({
      coins: { gp: 500 },
      gems: [{ name: 'Opal', value: 500 }],
      equipment: [carried('sword', { equipped: true })],
    });
    expect(call(inherit, { deceased, heir }).result).toMatchObject({
      estate: 1_000,
      tax: 100,
      heir: {
        state: {
          xp: 0,
          notes: 'A cousin.',
          coins: { gp: 410 },
          gems: [{ value: 500 }],
          equipment: [{ itemId: 'sword' }],
        },
      },
      deceased: { state: { coins: { gp: 0 }, gems: [], equipment: [] } },
    });
  });

  test('a gem is sold when the coins fall short', () => {
    const { tax, heir: after } = call(inherit, {
      deceased: dead({ gems: [{ name: 'Opal', value: 500 }] }),
      heir,
      otherWealth: 500,
    }).result;
    const { pp, gp } = after.state.coins;
    expect([tax, after.state.gems, 5 * pp + gp]).toEqual([100, [], 410]);
  });

  test.each([
    [{ deceased: dead({ hitPoints: 1 }), heir }, 'deceased'],
    [{ deceased: dead({}), heir: person({ xp: 1 }) }, 'heir'],
    [{ deceased: dead({}), heir, otherWealth: 101 }, 'otherWealth'],
    [{ deceased: dead({ ruleset: 'BASIC' }), heir: hero() }, 'ruleset'],
  ])('a bad request %# is refused', (input, path) => {
    expect(refusal(inherit, input).path).toBe(path);
  });
});
