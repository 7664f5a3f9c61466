import * as campaign from '../../../src/operations/campaign';
import type { Character } from '../../../src/operations/characters/character-shape';
import { call, refusal, text } from '../../support/call';
import { carried, hero, hoard, monk, worn } from '../../support/characters';
import { withFaces } from '../../support/rolled';

const { buyEquipment, dropLoot, equipItems, identifyItem, packItems, removeCurse, sellItems, takeLoot } = campaign;

const keys = ({ equipment }: Character) => equipment.map(({ key }) => key);
const inUse = ({ equipment }: Character) => equipment.filter(({ equipped }) => equipped).map(({ key }) => key);
const list = (...names: string[]) => names.map((item) => ({ item }));
const cursedSword = worn('sword-plus-1', { key: 'sword', plus: -1, cursed: true });

describe('buying', () => {
  const buyer = hero({ coins: { pp: 10, sp: 5 }, equipment: [carried('torch', { quantity: 2 })] });

  test('pays the list price, takes change, and stacks supplies', () => {
    const items = [
      { item: 'torches', count: 2 },
      { item: 'dagger', count: 2 },
    ];
    const { character, cost } = call(buyEquipment, { character: buyer, items }).result;
    expect([cost, character.gold]).toEqual([8, 42.5]);
    expect(character.equipment).toMatchObject([{ key: 'torch', quantity: 14 }, { key: 'dagger' }, { key: 'dagger-2' }]);
  });

  test.each([
    ['what the class may not use', hero({ class: 'THIEF', coins: { gp: 99 } }), 'chain', 'items.0.item', /leather/],
    ['armor for a monk', monk({ coins: { gp: 99 } }), 'leather', 'items.0.item', /wears no armor/],
    ['magic', buyer, 'potion of healing', 'items.0.item', /no shop sells magic/],
    ['what costs too much', buyer, 'plate', 'items', /costs 60 gp, and Hero has only 50.5 gp\.$/],
    ['a sale to the dead', hero({ hitPoints: 0 }), 'rope', 'character', /Hero is dead/],
    ['a sale to a statue', hero({ conditions: [{ kind: 'PETRIFIED' }] }), 'rope', 'character', /turned to stone/],
  ])('refuses %s', (_case, character, item, path, message) => {
    expect(refusal(buyEquipment, { character, items: list(item) })).toMatchObject({
      code: 'RULE_VIOLATION',
      path,
      message: expect.stringMatching(message),
    });
  });

  test('spends gems only when told to, and the cheapest first', () => {
    const gems = [
      { name: 'Pearl', value: 500 },
      { name: 'Onyx', value: 50, count: 3 },
    ];
    const input = { character: hero({ coins: { gp: 5 }, gems }), items: list('plate') };
    expect(refusal(buyEquipment, input).message).toMatch(/spendValuables/);
    const { character } = call(buyEquipment, { ...input, spendValuables: true }).result;
    expect(character).toMatchObject({ gold: 45, state: { gems: [{ name: 'Pearl' }, { name: 'Onyx', count: 1 }] } });
  });

  test('BX has its own list, and sells banded mail only by option', () => {
    const input = {
      character: hero({ ruleset: 'BX', coins: { gp: 200 } }),
      items: list('riding horse', 'banded mail'),
    };
    expect(refusal(buyEquipment, input).message).toMatch(/extraArmor/);
    const { character } = call(buyEquipment, { ...input, options: { extraArmor: true } }).result;
    expect(character).toMatchObject({ gold: 75, state: { options: { extraArmor: true } } });
  });
});

describe('sale-prices', () => {
  const sale = (item: object, script = {}, lot = {}) => {
    const character = hero({ equipment: [carried('sword', { key: 'it', ...item })] });
    return withFaces(sellItems, { character, items: [{ item: 'it', ...lot }] }, script).result;
  };

  test('ordinary things fetch half, piece by piece', () => {
    expect(sale({ itemId: 'hand-axe' }).character).toMatchObject({ gold: 2, equipment: [] });
    expect(sale({ itemId: 'arrow', quantity: 20 }, {}, { quantity: 5 })).toMatchObject({
      proceeds: 0.62,
      character: { equipment: [{ quantity: 15 }] },
    });
  });

  test('a magic weapon fetches its plain price × d100, and other magic 1d20 × d100', () => {
    expect(sale({ itemId: 'sword-plus-1' }, { offer: [37] }).proceeds).toBe(370);
    expect(sale({ itemId: 'plate-mail', plus: 1 }, { worth: [3], offer: [50] }).proceeds).toBe(150);
    expect(sale({ itemId: 'potion-of-healing' }, { worth: [20], offer: [100] }).proceeds).toBe(2_000);
  });

  test('a spent wand fetches nothing, unless the referee names a price', () => {
    const wand = { itemId: 'wand-of-magic-detection', charges: 0 };
    expect([sale(wand).proceeds, sale(wand, {}, { price: 2.5 }).proceeds]).toEqual([0, 2.5]);
  });

  test('nobody buys a cursed item, or more than there is', () => {
    const character = hero({ equipment: [carried('potion-of-poison'), carried('rope')] });
    expect(refusal(sellItems, { character, items: list('rope', 'potion-of-poison') }).path).toBe('items.1.item');
    expect(refusal(sellItems, { character, items: [{ item: 'rope', quantity: 2 }] }).path).toBe('items.0.quantity');
    expect(refusal(sellItems, { character, items: list('rope', 'rope') }).message).toMatch(/No item here/);
  });

  test('what was in a sack that is sold stays with the seller', () => {
    const equipment = [carried('large-sack', { coinsHeld: 10 }), carried('rope', { container: 'large-sack' })];
    const { character } = call(sellItems, {
      character: hero({ equipment, coins: { gp: 10 } }),
      items: list('large sack'),
    }).result;
    expect(character).toMatchObject({ gold: 11, equipment: [{ key: 'rope', container: null }] });
  });
});

describe('equipping', () => {
  const character = hero({
    equipment: [worn('sword'), worn('shield'), worn('leather-armor'), carried('plate-mail'), carried('long-bow')],
  });

  test('armor takes the place of armor, and a bow needs both hands freed', () => {
    const input = { character, equip: ['plate mail', 'long-bow'] };
    expect(refusal(equipItems, input)).toMatchObject({ path: 'equip.1', message: expect.stringMatching(/4 hands/) });
    const { result } = call(equipItems, { ...input, unequip: ['sword', 'shield'] });
    expect([inUse(result.character), result.character.armorClass]).toEqual([['plate-mail', 'long-bow'], 3]);
  });

  test('an item answers to its other names, unless several do', () => {
    const owner = hero({ equipment: [carried('torch'), carried('chain-mail'), carried('long-bow')] });
    const equipped = (name: string) => inUse(call(equipItems, { character: owner, equip: [name] }).result.character);
    expect(['Torches (6)', 'torches', 'chain', 'longbow'].flatMap(equipped)).toEqual([
      'torch',
      'torch',
      'chain-mail',
      'long-bow',
    ]);
    const twins = hero({ equipment: ['a', 'b'].map((key) => carried('dagger', { key })) });
    expect(refusal(equipItems, { character: twins, equip: ['knife'] }).message).toMatch(/several items.*a or b/);
  });

  test('refuses a monk’s armor, a third ring and a mule', () => {
    const rings = [worn('ring-of-invisibility'), worn('ring-of-water-walking'), carried('ring-of-fire-resistance')];
    const owner = monk({ equipment: [carried('chain-mail'), carried('mule'), ...rings] });
    const why = (name: string) => refusal(equipItems, { character: owner, equip: [name] }).message;
    expect(why('chain-mail')).toMatch(/A monk wears no armor/);
    expect(why('ring-of-fire-resistance')).toMatch(/3 magic rings/);
    expect(why('mule')).toMatch(/cannot be worn/);
  });

  test('players are not told that what they put on is cursed', () => {
    const input = { character: hero({ equipment: [{ ...cursedSword, equipped: false }] }), equip: ['sword'] };
    expect(text(equipItems, input)).toMatch(/cursed/);
    expect(text(equipItems, { ...input, view: 'PLAYER' })).not.toMatch(/cursed|-1/);
  });
});

describe('curses-bind', () => {
  const character = hero({ coins: { gp: 100 }, equipment: [cursedSword, carried('backpack')] });

  test('a cursed sword in hand cannot be put away, packed or dropped', () => {
    const refusals = [
      refusal(equipItems, { character, unequip: ['sword'] }),
      refusal(packItems, { character, items: list('sword'), container: 'backpack' }),
      refusal(dropLoot, { character, items: list('sword') }),
    ];
    for (const { message } of refusals) expect(message).toMatch(/cannot part with it/);
    expect(inUse(call(dropLoot, { character }).result.character)).toEqual(['sword']);
    expect(keys(call(dropLoot, { character: { ...character, hitPoints: 0 } }).result.character)).toEqual([]);
  });

  test('once lifted, it is the sword that it seemed', () => {
    expect(call(removeCurse, { character, item: 'sword', fee: 60 }).result).toMatchObject({
      item: { name: 'Sword +1', cursed: false, equipped: true },
      character: { gold: 40 },
    });
    expect(refusal(removeCurse, { character, item: 'backpack' }).message).toMatch(/bears no curse/);
  });

  test('a ring of weakness comes off, and stays cursed', () => {
    const weakling = hero({ equipment: [worn('ring-of-weakness')] });
    expect(call(removeCurse, { character: weakling, item: 'ring' }).result).toMatchObject({
      item: { cursed: true, equipped: false },
      character: { abilities: { strength: 10 } },
    });
  });
});

describe('packed-treasure', () => {
  const gear = [
    worn('plate-mail'),
    carried('mule'),
    carried('backpack'),
    carried('small-sack'),
    carried('torch', { quantity: 6 }),
  ];
  const character = hero({ coins: { gp: 3_000 }, equipment: gear });
  const packed = (input: object, owner: object = character) =>
    call(packItems, { character: owner, ...input }).result.character;

  test('a mule takes the weight, and a pack does not', () => {
    expect(packed({ container: 'backpack', coins: 400 })).toMatchObject({ load: 3_641, movement: 0 });
    const led = packed({ container: 'mule', coins: 3_000, items: [{ item: 'torch', quantity: 5 }] });
    expect(led).toMatchObject({ load: 541, movement: 90 });
    expect(led.containers[0]).toEqual({ key: 'mule', load: 3_100, coins: 3_000, capacity: 6_000, movement: 60 });
    expect(packed({ items: list('torch-2') }, led.state).load).toBe(641);
    expect(packed({ container: 'mule', coins: 0 }, led.state).load).toBe(3_541);
  });

  test('loose coins are spent before packed ones', () => {
    const { state } = packed({ container: 'mule', coins: 2_990 });
    const held = (item: string) =>
      call(buyEquipment, { character: state, items: list(item) }).result.character.containers[0]!.coins;
    expect([held('sword'), held('chain mail')]).toEqual([2_990, 2_960]);
  });

  test.each([
    [{ container: 'small-sack', coins: 201 }, /takes 200 cn, not 201/],
    [{ container: 'mule', coins: 3_001 }, /has 3,000 coins/],
    [{ container: 'backpack', items: list('mule') }, /does not go in/],
    [{ container: 'backpack', items: list('backpack') }, /does not go in/],
    [{ container: 'torch', coins: 1 }, /cannot hold anything/],
    [{ coins: 1 }, /Name the container/],
  ])('refuses %j', (input, message) => {
    expect(refusal(packItems, { character, ...input }).message).toMatch(message);
  });

  test('two containers cannot be in each other', () => {
    const { state } = packed({ container: 'backpack', items: list('small-sack') });
    expect(refusal(packItems, { character: state, container: 'small-sack', items: list('backpack') }).message).toMatch(
      /never inside themselves/,
    );
  });
});

describe('loot', () => {
  const pile = hoard({
    coins: { cp: 1_000, sp: 1_000, gp: 300 },
    gems: [{ name: 'Pearl', value: 500, count: 2 }],
    items: [carried('potion-of-healing'), carried('sword-plus-1')],
  });
  const take = (input: object) => call(takeLoot, { character: hero(), hoard: pile, ...input }).result;

  test('with nothing named, all of it is taken', () => {
    const { character, hoard: left } = take({});
    expect(character).toMatchObject({ wealth: 1_410, load: 2_372, movement: 15 });
    expect(left).toMatchObject({ totalValue: 0, weight: 0 });
  });

  test('what is named is taken, and the rest stays', () => {
    const result = take({ coins: { gp: 100 }, valuables: [{ name: 'pearl', count: 1 }], items: list('potion') });
    expect([result.character.wealth, ...keys(result.character)]).toEqual([600, 'potion-of-healing']);
    expect(result.hoard).toMatchObject({ totalValue: 810, magicItems: [{ itemId: 'sword-plus-1' }] });
    expect(refusal(takeLoot, { character: hero(), hoard: pile, coins: { gp: 301 } }).path).toBe('coins.gp');
  });

  test('to keep a pace, the items and the best of the rest are taken, to the last coin', () => {
    const { character, moved, hoard: left } = take({ keepMovement: 90 });
    expect(character).toMatchObject({ load: 800, movement: 90 });
    expect(moved.coins).toMatchObject({ gp: 300, sp: 800 - 70 - 2 - 300, cp: 0 });
    expect(left.coins).toMatchObject({ gp: 0, sp: 572, cp: 1_000 });
  });

  test('a container takes only what fits', () => {
    const input = { character: hero({ equipment: [carried('large-sack')] }), hoard: pile, container: 'large-sack' };
    expect(refusal(takeLoot, input)).toMatchObject({ code: 'RULE_VIOLATION', path: 'container' });
    expect(take({ ...input, keepMovement: 15 }).character.containers[0]).toMatchObject({ load: 600, coins: 530 });
  });

  test('monk-treasure: a monk takes no fourth magic weapon', () => {
    const character = monk({ equipment: ['a', 'b', 'c'].map((key) => carried('sword-plus-1', { key })) });
    expect(refusal(takeLoot, { character, hoard: pile }).message).toMatch(/at most 3 magic weapons/);
    expect(take({ character, keepMovement: 120 }).hoard.magicItems).toMatchObject([{ itemId: 'sword-plus-1' }]);
  });

  test('what one character leaves, another can take', () => {
    const giver = hero({
      coins: { gp: 9 },
      equipment: [worn('sword', { plus: 2 }), carried('arrow', { quantity: 20 })],
    });
    const left = call(dropLoot, {
      character: giver,
      items: [{ item: 'sword' }, { item: 'arrow', quantity: 5 }],
    }).result;
    expect(left.character).toMatchObject({ gold: 9, equipment: [{ quantity: 15 }] });
    const taker = hero({ equipment: [worn('sword'), carried('arrow')] });
    const { character, moved } = take({ character: taker, hoard: left.hoard.state });
    expect(moved.magicItems.map(({ key }) => key)).toEqual(['sword-2', 'arrow']);
    expect(character.equipment).toMatchObject([
      { key: 'sword', plus: 0, equipped: true },
      { key: 'arrow', quantity: 6 },
      { key: 'sword-2', plus: 2, equipped: false },
    ]);
  });
});

describe('identifying-items', () => {
  const equipment = [
    carried('wand-of-magic-detection', { key: 'wand', charges: 7 }),
    carried('ring-of-weakness', { key: 'ring' }),
  ];
  const character = hero({ coins: { gp: 150 }, equipment });

  test('a magic-user takes 100 gp and 1d4 weeks, and players still learn no charges', () => {
    const input = { character, item: 'wand', method: 'MAGIC_USER' };
    expect(withFaces(identifyItem, input, { weeks: [3] }).result).toMatchObject({
      fee: 100,
      weeks: 3,
      character: { gold: 50, equipment: [{ apparentName: 'Wand of Magic Detection' }, { apparentName: 'Ring' }] },
    });
    expect(text(identifyItem, { ...input, view: 'PLAYER' })).not.toMatch(/7 charges/);
    expect(refusal(identifyItem, { ...input, fee: 99 }).message).toMatch(/100 gp or more/);
    expect(refusal(identifyItem, { ...input, fee: 151 }).message).toMatch(/has only 150 gp/);
  });

  test('a test is free, needs a class that can use the item, and springs a curse', () => {
    const { result } = call(identifyItem, { character, item: 'ring' });
    expect(result).toMatchObject({ fee: 0, weeks: 0, curseSprung: true, character: { gold: 150 } });
    expect(refusal(identifyItem, { character: result.character.state, item: 'ring' }).message).toMatch(/already/);
    expect(refusal(identifyItem, { character, item: 'wand' }).message).toMatch(/cannot test Wand/);
  });
});
