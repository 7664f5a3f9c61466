import fc from 'fast-check';
import { sumBy } from '../../../src/core/math';
import { adjustBattle, resolveRound, startBattle } from '../../../src/operations/battle';
import { buyEquipment, dropLoot, sellItems, takeLoot } from '../../../src/operations/campaign';
import type { Character } from '../../../src/operations/characters/character-shape';
import { adjustCharacter } from '../../../src/operations/combat';
import { divideTreasure } from '../../../src/operations/treasure';
import { inCopper } from '../../../src/rules/treasure/coins';
import { call, refusal } from '../../support/call';
import { carried, hero, hoard, worn, type Traits } from '../../support/characters';
import { supplied } from '../../support/dice';

function adjusted(traits: Traits, change: object): Character {
  return call(adjustCharacter, { character: hero(traits), ...change }).result.character;
}

describe('money', () => {
  test('5 sp from a purse of 80 gp leaves 79 gp and 5 sp, whether paid or dropped', () => {
    const left = { cp: 0, sp: 5, ep: 0, gp: 79, pp: 0 };
    expect(adjusted({ coins: { gp: 80 } }, { pay: { sp: 5 } }).state.coins).toEqual(left);
    const { character, moved } = call(dropLoot, { character: hero({ coins: { gp: 80 } }), coins: { sp: 5 } }).result;
    expect([character.state.coins, moved.coins.sp]).toEqual([left, 5]);
  });

  test('the very coins go where the purse has them', () => {
    expect(adjusted({ coins: { gp: 5, sp: 30 } }, { pay: { sp: 20 } }).state.coins).toMatchObject({ gp: 5, sp: 10 });
  });

  test('a hoard makes no change', () => {
    const input = { character: hero(), hoard: hoard({ coins: { gp: 80 } }), coins: { sp: 5 } };
    expect(refusal(takeLoot, input).path).toBe('coins.sp');
  });

  test('gems pay only when told to', () => {
    const character = hero({ coins: { gp: 1 }, gems: [{ name: 'Agate', value: 10 }] });
    expect(refusal(adjustCharacter, { character, pay: { gp: 4 } })).toMatchObject({
      code: 'RULE_VIOLATION',
      path: 'pay',
    });
    expect(call(adjustCharacter, { character, pay: { gp: 4 }, spendValuables: true }).result.character.gold).toBe(7);
  });

  test('not a copper piece is made or lost', () => {
    const coins = fc.record({ cp: fc.nat(20), sp: fc.nat(20), ep: fc.nat(5), gp: fc.nat(5), pp: fc.nat(2) });
    const balances = fc.property(coins, coins, coins, (purse, receive, pay) => {
      const left = inCopper(purse) + inCopper(receive) - inCopper(pay);
      fc.pre(left >= 0);
      expect(inCopper(adjusted({ coins: purse }, { receive, pay }).state.coins)).toBe(left);
    });
    fc.assert(balances, { seed: 1, numRuns: 50 });
  });
});

describe('half shares', () => {
  const values = (input: object): number[] => call(divideTreasure, input).result.shares.map(({ value }) => value);

  test('5.5 shares of 1,100 gp are five of 200 and one of 100', () => {
    expect(values({ coins: { gp: 1_100 }, shares: 5.5 })).toEqual([200, 200, 200, 200, 200, 100]);
    expect(refusal(divideTreasure, { coins: { gp: 1 }, shares: 5.25 }).path).toBe('shares');
  });

  test('several may be on a half, by number or by key', () => {
    expect(values({ coins: { gp: 300 }, shares: 2, halfShares: 2 })).toEqual([100, 100, 50, 50]);
    const characters = [hero({ key: 'page' }), hero()];
    expect(values({ coins: { gp: 300 }, characters, halfSharers: ['page'] })).toEqual([100, 200]);
  });

  test('an odd copper piece is left over, and never made up', () => {
    const { shares, remainder } = call(divideTreasure, { coins: { cp: 8 }, shares: 2.5 }).result;
    expect([shares.map(({ hoard }) => hoard.coins.cp), remainder.coins.cp]).toEqual([[3, 3, 1], 1]);
  });

  test('coins even up what gems have given', () => {
    const shares = values({
      hoard: hoard({ coins: { gp: 300 }, gems: [{ name: 'Opal', value: 100, count: 2 }] }),
      shares: 2.5,
    });
    expect([shares, sumBy(shares, Number)]).toEqual([[200, 200, 100], 500]);
  });
});

describe('experience', () => {
  test('4,000 XP are two levels for a fighter, with no bonus for Strength', () => {
    const { state } = adjusted({ abilities: { strength: 18 } }, { xp: 4_000, dice: supplied({ hitPoints: [7, 3] }) });
    expect(state).toMatchObject({ xp: 4_000, level: 3, hitPointsByLevel: [4, 7, 3], hitPoints: 14 });
  });

  test('falling below a level takes it, with its hit points', () => {
    expect(adjusted({ level: 3, xp: 4_100 }, { xp: -101 }).state).toMatchObject({ xp: 3_999, level: 2, hitPoints: 8 });
    expect(adjusted({ level: 3, xp: 4_100 }, { xp: -100 }).level).toBe(3);
    expect(adjusted({ level: 3, xp: 4_100 }, { xp: -4_100 }).state).toMatchObject({ level: 1, hitPoints: 4 });
  });

  test('a level whose XP the sheet never had is kept', () => {
    expect(adjusted({ level: 3, xp: 50 }, { xp: -10 }).level).toBe(3);
    expect(refusal(adjustCharacter, { character: hero(), xp: -1 }).path).toBe('xp');
  });

  test('a level does not raise the dead', () => {
    expect(adjusted({ hitPoints: 0 }, { xp: 2_000 }).hitPoints.current).toBe(0);
  });
});

describe('items and notes', () => {
  test('anything can be gained, worn and lost', () => {
    const addItems = [
      '6 torches',
      { name: 'river stone', weight: 5, quantity: 3 },
      { name: 'Plate Mail', equipped: true },
    ];
    const richer = adjusted({ equipment: [worn('leather-armor')] }, { addItems });
    expect(richer.armorClass).toBe(3);
    const removeItems = ['leather armor', { item: 'river stone', quantity: 2 }];
    const { equipment } = call(adjustCharacter, { character: richer.state, removeItems }).result.character;
    expect(equipment).toMatchObject([{ quantity: 6 }, { name: 'River stone', weight: 5 }, { equipped: true }]);
  });

  test('an item can go straight into a container', () => {
    const { equipment } = adjusted(
      { equipment: [carried('backpack')] },
      { addItems: [{ name: 'chalk', container: 'backpack' }] },
    );
    expect(equipment[1]?.container).toBe('backpack');
  });

  test('a cursed sword can be removed, but not put away', () => {
    const equipment = [worn('sword', { plus: -1 })];
    expect(refusal(adjustCharacter, { character: hero({ equipment }), unequip: ['sword'] }).path).toBe('unequip.0');
    expect(adjusted({ equipment }, { removeItems: ['sword'] }).equipment).toEqual([]);
  });

  test('notes are set, kept and cleared', () => {
    expect(adjusted({}, { notes: 'Limps.' }).state.notes).toBe('Limps.');
    expect(adjusted({ notes: 'Limps.' }, { damage: 1 }).state.notes).toBe('Limps.');
    expect(adjusted({ notes: 'Limps.' }, { notes: '' }).state).not.toHaveProperty('notes');
  });

  test('a thing of one’s own is carried to market, dropped, and sold for its value or a price', () => {
    const character = adjusted({ coins: { gp: 10 } }, { addItems: ['chalk', { name: 'tin flute', value: 4 }] }).state;
    expect(call(buyEquipment, { character, items: ['dagger'] }).result.character.equipment).toHaveLength(3);
    const { character: lighter, hoard: heap } = call(dropLoot, { character, items: ['chalk'] }).result;
    expect(call(takeLoot, { character: lighter.state, hoard: heap.state }).result.character.equipment[1]?.name).toBe(
      'Chalk',
    );
    expect(call(sellItems, { character, items: ['tin flute', { item: 'chalk', price: 1 }] }).result.proceeds).toBe(5);
    expect(refusal(sellItems, { character, items: ['chalk'] }).path).toBe('items.0.price');
  });
});

describe('equipment in a battle', () => {
  const character = hero({ level: 3, equipment: [worn('sword'), worn('shield'), carried('mace')] });
  const sides = [{ character, weapon: 'sword' }, { monster: 'ogre' }].map((each) => ({
    combatants: [each],
    surprised: false,
  }));
  const battle = call(startBattle, { sides, distance: 5 }).result.state;

  test('Armor Class and the weapon follow', () => {
    const change = {
      combatant: 'hero',
      removeItems: ['shield'],
      addItems: ['chain mail'],
      unequip: ['sword'],
      equip: ['mace', 'chain mail'],
    };
    const { result } = call(adjustBattle, { battle, adjustments: [change] });
    expect(result.sides[0]?.combatants[0]?.armorClass).toBe(5);
    const { events } = call(resolveRound, { battle: result.state, dice: supplied({ attack: [1, 1] }) }).result;
    expect(events.find(({ kind, actor }) => kind === 'ATTACK' && actor === 'hero')?.text).toContain('mace');
  });

  test('a monster has none', () => {
    const adjustments = [{ combatant: 'ogre', addItems: ['sword'] }];
    expect(refusal(adjustBattle, { battle, adjustments }).path).toBe('adjustments.0.addItems');
  });
});

describe('items in a referee’s own words', () => {
  test('money, gems and a scroll are what they say, and a plural is a bundle', () => {
    const addItems = ['50 gp', 'opal (300 gp)', 'scroll of light', { item: 'arrows' }, 'swrod'];
    const { result, warnings } = call(adjustCharacter, { character: hero({ class: 'CLERIC' }), addItems });
    const { coins, gems, equipment } = result.character.state;
    expect([coins.gp, gems]).toEqual([50, [{ name: 'Opal', value: 300, count: 1 }]]);
    expect(equipment).toMatchObject([{ spellIds: ['light-cleric'] }, { itemId: 'arrow', quantity: 20 }, {}]);
    expect(warnings).toEqual([expect.stringMatching(/^addItems.3.*20 pieces/), expect.stringMatching(/mean sword/)]);
  });

  test('a number in a lot is its quantity', () => {
    const { equipment } = adjusted({ equipment: [carried('torch', { quantity: 6 })] }, { removeItems: ['2 torches'] });
    expect(equipment).toMatchObject([{ quantity: 4 }]);
  });

  test('what was assumed about a typed state is said once', () => {
    const character = { ...hero({ class: 'ELF' }), equipment: ['arrows', 'swrod'], preparedSpells: ['Sleep'] };
    const { result, warnings } = call(adjustCharacter, { character });
    expect(warnings).toEqual([expect.stringMatching(/"arrows".*1 piece/), expect.stringMatching(/mean sword/)]);
    expect(result.character.state.preparedSpells).toEqual([{ spellId: 'sleep' }]);
    expect(call(adjustCharacter, { character: result.character.state }).warnings).toEqual([]);
  });
});
