import { findItem, findMagicItem } from '../../../src/catalog/find';
import { sum, times } from '../../../src/core/math';
import { parseNotation } from '../../../src/dice/notation/formula';
import { unloggedDice } from '../../../src/dice/roller';
import { checkItems } from '../../../src/rules/items/inventory';
import { itemWeight } from '../../../src/rules/items/item';
import { mayUse } from '../../../src/rules/items/usable';
import { CLASSES } from '../../../src/rules/model/basics';
import { bookClass } from '../../../src/rules/model/lookups';
import type { Ruleset } from '../../../src/rules/model/ruleset';
import { isEmpty, treasureSchema, treasureValue } from '../../../src/rules/treasure/hoard';
import { rollMagicItem } from '../../../src/rules/treasure/magic-items';
import { oddsOf, type TreasureOdds } from '../../../src/rules/treasure/odds';
import { typeParts, unguardedParts } from '../../../src/rules/treasure/parts';
import { rollTreasureTypes } from '../../../src/rules/treasure/roll';
import { rollSentience } from '../../../src/rules/treasure/sentience';
import { itemIdsOf } from '../../../src/rules/treasure/subtables';
import { treasureTables } from '../../../src/rules/treasure/tables';
import { RULESETS } from '../../../src/rulesets';
import type { Parameters } from '../../../src/server/rest/input';
import { scripted } from '../../support/dice';

const { BASIC, BX } = RULESETS;
const odds = (ruleset: Ruleset, type: string): TreasureOdds => oddsOf(ruleset.treasure, typeParts(ruleset, [type]));
const powerOf = (ruleset: Ruleset, id: string, index = 0) => ruleset.magicItems.get(id).powers![index]!;

describe('expected values', () => {
  // prettier-ignore
  const BASIC_MEANS = {
    A: 17756, B: 2011.4375, C: 990.8125, D: 3882.075, E: 2319.725, F: 7673.2, G: 23204.3125, H: 59969.875,
    I: 11105.75, J: 26.25, K: 180, L: 243.125, M: 47894.6875, N: 0, O: 0, U: 148.918, V: 311.1175,
  };
  // prettier-ignore
  const BX_MEANS = {
    A: 17756, B: 2011.44, C: 990.81, D: 3882.07, E: 2319.72, F: 7673.2, G: 23204.31, H: 59969.88, I: 11105.75,
    J: 26.25, K: 180, L: 243.12, M: 50394.69, N: 0, O: 0, P: 0.14, Q: 1.05, R: 3.5, S: 5, T: 17.5, U: 158.64, V: 330.57,
  };

  test('BASIC types are exact (treasure-l-to-o, treasure-u-v-gems, treasure-g-h-dice, gem-percentages)', () => {
    const found = Object.keys(BASIC_MEANS).map((type) => [type, odds(BASIC, type).expectedValue]);
    expect(Object.fromEntries(found)).toEqual(BASIC_MEANS);
  });

  test.each(Object.entries(BX_MEANS))('BX type %s is worth %d gp to the copper piece', (type, mean) => {
    expect(Math.abs(odds(BX, type).expectedValue - mean)).toBeLessThan(0.0051);
  });

  test('treasure-averages: the printed average is kept beside the true one', () => {
    expect([BASIC.treasure.types.get('k').listedValue, odds(BASIC, 'K').expectedValue]).toEqual([250, 180]);
  });

  test('unguarded-treasure, unguarded-depth: the last row serves every deeper level', () => {
    const level1 = 35 + 0.5 * 35 + 0.05 * 3.5 * 194.5 + 0.02 * 3.5 * 1050;
    const deepest = 1750 + 3500 + 0.4 * 6.5 * 194.5 + 0.2 * 6.5 * 1050;
    for (const ruleset of [BASIC, BX]) {
      expect(oddsOf(ruleset.treasure, unguardedParts(ruleset, 1)).expectedValue).toBeCloseTo(level1, 6);
      expect(oddsOf(ruleset.treasure, unguardedParts(ruleset, 100)).expectedValue).toBeCloseTo(deepest, 6);
    }
  });
});

describe.each([BASIC, BX])('$id', (ruleset) => {
  const { magicItems, treasure } = ruleset;

  test.each(treasure.types.all.map((type) => type.id))('rolled hoards of type %s agree with its odds', (type) => {
    const trials = 1_500;
    const dice = unloggedDice(`mean-${type}`);
    const hoards = times(trials, () => rollTreasureTypes(ruleset, dice, [type]));
    const agrees = (samples: number[], expected: number): void => {
      const mean = sum(samples) / trials;
      const error = Math.sqrt(sum(samples.map((sample) => (sample - mean) ** 2))) / trials;
      expect(Math.abs(mean - expected)).toBeLessThanOrEqual(4 * error);
    };
    const { expectedValue, nothingChance, magicChance } = odds(ruleset, type);
    agrees(hoards.map(treasureValue), expectedValue);
    agrees(hoards.map(isEmpty).map(Number), nothingChance);
    agrees(
      hoards.map((hoard) => Math.min(1, hoard.items.length)),
      magicChance,
    );
  });

  test('every table covers its die once, and leads only to what exists', () => {
    const tables = treasureTables(ruleset);
    expect(new Set(tables.map((table) => table.id)).size).toBe(tables.length);
    for (const { id, die, columns, rows } of tables) {
      expect([id, rows.filter((row) => row.cells.length !== columns.length)]).toEqual([id, []]);
      for (const { tableId } of rows) if (tableId) expect(tables.map((table) => table.id)).toContain(tableId);
      if (die === undefined) continue;
      const { min, max } = parseNotation(die);
      const covered = rows.flatMap((row) => times(row.max! - row.min! + 1, (step) => row.min! + step));
      expect([id, covered]).toEqual([id, times(max - min + 1, (step) => min + step)]);
      expect([id, rows.filter((row) => row.min! > row.max!)]).toEqual([id, []]);
    }
  });

  test('every magic item can be rolled, but for the cursed sword that BASIC rolls apart', () => {
    const rows = treasure.magic.flatMap((column) => column.subtables.flatMap((subtable) => subtable.rows));
    const rolled = new Set(rows.flatMap((row) => row.items.flatMap(itemIdsOf))).add('sword-minus-1');
    expect(magicItems.all.map((item) => item.id).sort()).toEqual([...rolled].sort());
  });

  test('every spell is on the scroll list of its class and level', () => {
    const listed = treasure.scrollLists.flatMap(({ casters, levels }) =>
      levels.flatMap((ids, index) => ids.map((id) => `${id} ${casters[0]} ${index + 1}`)),
    );
    expect(listed.sort()).toEqual(
      ruleset.spells.all.map((spell) => `${spell.id} ${spell.class} ${spell.level}`).sort(),
    );
  });

  test('every magic item is found by its name, and has a plus, an effect or a referee mark', () => {
    for (const item of magicItems.all) {
      const { id, name, plus, baseId, powers = [] } = item;
      expect([name, findItem(ruleset, name).itemId]).toEqual([name, id]);
      const idle = powers.filter((power) => !(power.traits ?? power.use ?? power.casts ?? power.referee));
      expect([id, idle, plus !== undefined || powers.length > 0]).toEqual([id, [], true]);
      expect([id, powers.some((power) => power.charged)]).toEqual([id, item.charges !== undefined]);
      if (baseId !== undefined) expect(ruleset.equipment.find(baseId)).toBeDefined();
      for (const [, kind, wanted] of JSON.stringify(powers).matchAll(/"(spell|monster)Id":"([^"]+)"/g)) {
        expect((kind === 'spell' ? ruleset.spells : ruleset.monsters).get(wanted!).id).toBe(wanted);
      }
    }
  });

  test('every rolled item fits a state, resolved down to its spells and charges', () => {
    const dice = unloggedDice('items');
    for (const items of times(3_000, () => rollMagicItem(ruleset, dice))) {
      checkItems(ruleset, treasureSchema.parse({ items }).items);
      const { itemId, charges, spellIds, detail } = items[0]!;
      const { found = {}, charges: chargeDice } = magicItems.get(itemId);
      const open = [chargeDice, found.spells, found.details ?? found.map].map((field) => field !== undefined);
      expect([charges, spellIds?.length, detail].map(Boolean)).toEqual(open);
    }
  });

  test.each(CLASSES)('an item rolled for a %s is one that it can use', (name) => {
    const record = ruleset.classes.all.find((each) => each.class === name);
    if (record === undefined) throw new Error(`No class ${name}`);
    const dice = unloggedDice(name);
    const items = times(150, () => rollMagicItem(ruleset, dice, { class: name })).flat();
    expect(items.length).toBeGreaterThanOrEqual(150);
    expect(items.filter((item) => !mayUse(ruleset, record, item))).toEqual([]);
  });

  test('`sword +1` and `+1 sword` are one weapon, and `sword -1` a cursed one', () => {
    expect(['sword +1', '+1 sword'].map((name) => findMagicItem(ruleset, name).id)).toEqual(
      times(2, () => 'sword-plus-1'),
    );
    expect(findMagicItem(ruleset, 'sword -1')).toMatchObject({ id: 'sword-minus-1', plus: -1, cursed: true });
  });

  test('magic-item-weights, bag-of-holding-weight: things with no listed weight still have one', () => {
    const ids = ['ring-of-weakness', 'medallion-of-esp', 'rope-of-climbing', 'bag-of-holding', 'potion-of-healing'];
    expect(ids.map((itemId) => itemWeight(ruleset, { itemId, quantity: 1 }))).toEqual([1, 10, 50, 600, 10]);
  });
});

describe('BASIC magic items', () => {
  test('cursed-armor, magic-weapon-kinds: a 3 curses a sword but not an axe, and armor is never tried', () => {
    const roll = (script: Parameters<typeof scripted>[0]) => rollMagicItem(BASIC, scripted(script));
    expect(roll({ magicTable: [20], magicItem: [19], itemForm: [6], itemCurse: [3] })).toEqual([
      { key: 'sword', itemId: 'sword-plus-2', baseId: 'two-handed-sword', quantity: 1, cursed: true, plus: -1 },
    ]);
    expect(roll({ magicTable: [21], magicItem: [5], itemCurse: [3] })).toEqual([
      { key: 'hand-axe', itemId: 'axe-plus-1', quantity: 1 },
    ]);
    const pair = roll({ magicTable: [40], magicItem: [20] });
    expect(pair.map((item) => item.itemId)).toEqual(['chain-mail-plus-1', 'shield-plus-1']);
  });

  test('scroll-spell-count, scroll-table-headers, scroll-cleric-level-3: a cleric’s scroll of three spells', () => {
    const faces = { magicItem: [8], itemSpellClass: [1], itemSpellLevel: [3, 4, 6], itemSpell: [4, 1, 8] };
    const [scroll] = rollMagicItem(BASIC, scripted({ magicTable: [66], ...faces }));
    expect(scroll?.spellIds).toEqual(['light-cleric', 'bless', 'speak-with-animals']);
  });

  test('treasure-map-value: a map names what it leads to, and never another map', () => {
    const [toGold] = rollMagicItem(BASIC, scripted({ magicTable: [85], magicItem: [19], itemDetail: [3] }));
    expect(toGold?.detail).toBe('Leads to 3,000 gp of treasure.');
    const [toItem] = rollMagicItem(BASIC, scripted({ magicTable: [85, 85], magicItem: [20, 20, 9] }));
    expect(toItem?.detail).toBe('Leads to Cursed Scroll.');
  });

  test('staff-charges, staff-users: a staff of striking has 3d10 charges and is for clerics', () => {
    const [staff] = rollMagicItem(BASIC, scripted({ magicTable: [91], magicItem: [17], itemCharges: [10, 9, 8] }));
    expect(staff?.charges).toBe(27);
    expect((['CLERIC', 'ELF'] as const).map((name) => mayUse(BASIC, bookClass(BASIC, name), staff!))).toEqual([
      true,
      false,
    ]);
  });

  test('sword-powers, protection-scroll-size, potion-versus-spell, control-range: figures that the book leaves open', () => {
    expect(powerOf(BASIC, 'sword-plus-1-light')).toMatchObject({
      casts: { spellId: 'light-cleric', level: 5 },
      limit: { times: 1, per: '1 day' },
    });
    expect(powerOf(BASIC, 'scroll-of-protection-from-undead').use?.area).toEqual([10, 10]);
    expect(powerOf(BASIC, 'scroll-of-protection-from-magic').use?.area).toEqual([20, 20]);
    expect(powerOf(BASIC, 'potion-of-invisibility').use?.lasts).toBe('1d6+6 turns');
    expect(powerOf(BASIC, 'ring-of-animal-control').use?.reach).toBe(120);
  });
});

describe('BX magic items', () => {
  const { sentience } = BX.treasure;

  test('magic-item-columns: 40 is a potion to a party of level 3, and a ring from level 4 or with no level', () => {
    const roll = (partyLevel?: number) =>
      rollMagicItem(BX, scripted({ magicTable: [40], magicItem: [5] }), { partyLevel })[0]?.itemId;
    expect([3, 4, undefined].map(roll)).toEqual(['potion-of-healing', ...times(2, () => 'ring-of-animal-control')]);
  });

  test('armor takes its kind from a d8, and bolts their number from dice', () => {
    const armor = rollMagicItem(BX, scripted({ magicTable: [1], magicItem: [54], itemForm: [7] }));
    expect(armor.map((item) => item.itemId)).toEqual(['plate-mail-minus-2', 'shield-plus-1']);
    const bolts = rollMagicItem(BX, scripted({ magicTable: [100], magicItem: [44], itemQuantity: [1, 5, 10] }));
    expect(bolts).toMatchObject([{ itemId: 'quarrels-plus-1', quantity: 16 }]);
  });

  test('a sword with no purpose has a mind on 30 or less, and rolls a repeated power again', () => {
    expect(rollSentience(sentience, scripted({ sentience: [2, 31] }))).toBeUndefined();
    expect(rollSentience(sentience, scripted({ sentience: [2, 30, 2, 7, 14], swordPower: [1, 10, 96, 36] }))).toEqual({
      intelligence: 8,
      ego: 7,
      alignment: 'NEUTRAL',
      languages: 0,
      powers: ['Detect evil or good', 'Flying'],
    });
  });

  test('a Lawful sword made to slay the Lawful hunts Chaos instead, and healing may be rolled twice', () => {
    const dice = scripted({ sentience: [1, 13, 100, 51, 99, 5], swordPower: [11, 16, 26, 98, 41, 45] });
    expect(rollSentience(sentience, dice)).toEqual({
      intelligence: 12,
      ego: 12,
      alignment: 'LAWFUL',
      languages: 7,
      powers: ['Detect gems', 'Detect magic', 'Detect metals', 'Healing', 'Healing'],
      purpose: 'Chaotic creatures',
    });
  });

  test('sword-roll-twice: rolling stops at 8 powers and 20 languages', () => {
    const again = times(9, () => 100);
    const swordPower = [...again, 1, 11, 16, 26, 36, 51, 66, 76];
    const mind = rollSentience(sentience, scripted({ sentience: [1, 1, ...again, 99, 99, 99, 99, 1], swordPower }));
    expect([mind?.powers.length, mind?.languages]).toEqual([8, 20]);
  });

  test('staff-caster-level, girdle-damage, sword-commands, sword-x-ray: figures that the rules leave open', () => {
    expect(powerOf(BX, 'staff-of-power', 2).casts).toEqual({ spellId: 'fire-ball', level: 8 });
    expect(powerOf(BX, 'girdle-of-giant-strength').traits).toContainEqual(expect.objectContaining({ times: 2 }));
    expect(powerOf(BX, 'sword-plus-1-energy-drain')).toMatchObject({ charged: true, traits: [{ kind: 'onHit' }] });
    expect(sentience?.extraordinary).toContainEqual(
      expect.objectContaining({ name: 'X-ray vision', description: expect.stringMatching(/once a turn and three/) }),
    );
  });
});
