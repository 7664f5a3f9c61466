import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as treasure from '../../src/operations/all';
import { LIMITS } from '../../src/core/limits';
import { sum, sumBy } from '../../src/core/math';
import { EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER } from '../../src/operations/characters/example-characters';
import { useMagicItem } from '../../src/operations/combat/use-magic-item';
import { divideRiches } from '../../src/rules/campaign/divide';
import { COINS } from '../../src/rules/model/kinds';
import { fromCopper, inCopper, NO_COINS, pay } from '../../src/rules/treasure/coins';
import { hoardStateSchema, treasureCopper } from '../../src/rules/treasure/hoard';
import { pieceCount } from '../../src/rules/treasure/valuables';
import { RULESETS } from '../../src/rulesets';
import { call, refusal, text } from '../support/call';
import { supplied, type Script } from '../support/dice';

const { checkSwordControl, convertCoins, divideTreasure, generateHoard, regroupValuables } = treasure;
const { licenses, magicItems, rollMagicItem, rollTable, treasureOdds, treasureType } = treasure;

const SEEDED = { seed: 1, numRuns: 300 };
const NONE_OF = (count: number): number[] => Array<number>(count).fill(100);
const hoardOf = (contents: object): object => ({ kind: 'HOARD', version: 1, ruleset: 'BASIC', ...contents });

function rolled(input: object, script: Script) {
  const answer = call(generateHoard, { ...input, dice: supplied(script) });
  expect(answer.unusedDice).toEqual([]);
  expect(answer.rolls.filter((roll) => !roll.supplied)).toEqual([]);
  return answer.result;
}

const amount = fc.oneof(fc.nat(12), fc.nat(LIMITS.coins / 1000));
const purses = fc.record({ cp: amount, sp: amount, ep: amount, gp: amount, pp: amount });

describe('generateHoard', () => {
  test('rolls each cell at or under its chance, and names and values every piece', () => {
    const hoard = rolled(
      { type: 'C' },
      {
        treasureChance: [20, 31, 11, 25, 25, 11],
        treasureAmount: [12, 3, 1],
        gemValue: [20, 96, 100],
        jewelryValue: [6, 5, 4],
        valuableName: [1, 2, 2, 1],
      },
    );
    expect(hoard).toMatchObject({
      coins: { cp: 12_000, sp: 0, ep: 0, gp: 0, pp: 0 },
      gems: [
        { name: 'Ruby', value: 1000 },
        { name: 'Ruby', value: 1000 },
        { name: 'Quartz', value: 10 },
      ],
      jewelry: [{ name: 'Crown', value: 1500 }],
      totalValue: 120 + 2010 + 1500,
      weight: 12_000 + 3 + 10,
    });
  });

  test('valuable-names: BX rolls a gem on a d20, and borrows its name', () => {
    const script = { treasureChance: [50], treasureAmount: [1], gemValue: [16], valuableName: [1] };
    expect(rolled({ type: 'L', ruleset: 'BX' }, script).gems).toEqual([{ name: 'Pearl', value: 500 }]);
  });

  test('carried-treasure: each goblin has its own coins, and a group has type V once', () => {
    const goblins = rolled({ monster: 'goblins', count: 3 }, { treasureAmount: [1, 2, 3, 4, 5, 6] });
    expect(goblins.coins).toEqual({ ...NO_COINS, ep: 21 });
    expect(rolled({ type: 'V', count: 30 }, { treasureChance: NONE_OF(7) }).totalValue).toBe(0);
  });

  test('ogre-treasure: a lair holds S × 100 once, and each ogre carries S × 10', () => {
    const script = { treasureChance: NONE_OF(6), treasureAmount: [4, 4, 1, 1, 1, 2] };
    expect(rolled({ monster: 'ogre', lair: true, count: 2 }, script).coins.gp).toBe(800 + 20 + 30);
  });

  test('part-lair: half of a giant’s lair holds half of E + 5,000 gp', () => {
    const script = { treasureChance: [100, 100, 100, 1, 100, 100, 100], treasureAmount: [3] };
    expect(rolled({ monster: 'hill giant', scale: 0.5 }, script).coins.gp).toBe(1500 + 2500);
  });

  test('magic-item-filters: type B rolls among three subtables, and type F rolls weapons again', () => {
    const b = rolled({ type: 'B' }, { treasureChance: [...NONE_OF(6), 10], magicTable: [3], magicItem: [12] });
    expect(b.magicItems).toMatchObject([{ itemId: 'shield-plus-1', cursed: false, identified: false }]);
    const script = { magicTable: [1, 30, 31, 86, 96], magicItem: [12, 4, 3, 13, 11] };
    const f = rolled({ type: 'F' }, { treasureChance: [...NONE_OF(6), 30], ...script });
    expect(f.magicItems.map((item) => item.itemId)).toEqual([
      'shield-plus-1',
      'ring-of-fire-resistance',
      'bag-of-holding',
      'potion-of-healing',
      'scroll-of-protection-from-lycanthropes',
    ]);
  });

  test('a hoard with a cursed sword shows players a sword, and no curse or seed', () => {
    const script = {
      treasureChance: [...NONE_OF(6), 1],
      magicTable: [1],
      magicItem: [1],
      itemForm: [3],
      itemCurse: [1],
    };
    const input = { type: 'B', seed: 'hidden-seed', dice: supplied(script) };
    expect(text(generateHoard, input)).toContain('Sword -1 (cursed)');
    const shown =
      text(generateHoard, { ...input, view: 'PLAYER' }) + call(generateHoard, { ...input, view: 'PLAYER' }).summary;
    expect(shown).toContain('Sword');
    expect(shown).not.toMatch(/curse|hidden-seed|Sword [+-]/i);
  });

  test.each(['BASIC', 'BX'] as const)('every %s monster and the largest requests give a state that fits', (ruleset) => {
    const { monsters, treasure: rules } = RULESETS[ruleset];
    const owners = new Map(monsters.all.map((monster) => [JSON.stringify(monster.treasure), monster.id]));
    const requests = [
      ...[...owners.values()].map((monster) => ({ monster, lair: true })),
      ...rules.types.all.map(({ id }) => ({ type: id })),
    ];
    const dice = supplied({ treasureChance: Array<number>(8).fill(1) });
    for (const request of requests) {
      const { state } = call(generateHoard, { ...request, ruleset, count: 500, scale: 10, dice }).result;
      expect(JSON.stringify(hoardStateSchema.parse(state)).length).toBeLessThan(LIMITS.bodyBytes / 20);
    }
  });

  test.each([
    [{}, 'BAD_INPUT', ''],
    [{ type: 'A', monster: 'troll' }, 'BAD_INPUT', 'monster'],
    [{ type: 'Z' }, 'NOT_FOUND', 'type'],
    [{ type: '__proto__' }, 'NOT_FOUND', 'type'],
    [{ monster: 'dragon' }, 'AMBIGUOUS_NAME', 'monster'],
    [{ type: 'A', lair: true }, 'BAD_INPUT', 'lair'],
    [{ dungeonLevel: 2, count: 3 }, 'BAD_INPUT', 'count'],
    [{ type: 'A', scale: 0 }, 'BAD_INPUT', 'scale'],
  ])('refuses %j', (input, code, path) => {
    expect(refusal(generateHoard, input)).toMatchObject({ code, path });
  });
});

describe('odds and look-ups', () => {
  test('type J is empty unless its copper or its silver turns up', () => {
    expect(call(treasureOdds, { type: 'j' })).toMatchObject({
      expectedValue: 26.25,
      nothingChance: 0.675,
      magicChance: 0,
    });
  });

  test('a giant’s lair always has its 5,000 gp', () => {
    const odds = { expectedValue: 7319.725, nothingChance: 0, magicChance: 0.25, expectedMagicItems: 1 };
    expect(call(treasureOdds, { monster: 'hill giant' })).toMatchObject(odds);
  });

  test('doppleganger-treasure, ooze-treasure: the odd entries', () => {
    const value = (input: object): number => call(treasureOdds, input).expectedValue;
    expect(value({ monster: 'doppleganger', count: 2 })).toBe(2 * 9.55);
    expect(value({ monster: 'doppleganger' })).toBe(2319.725);
    expect([value({ monster: 'green slime' }), value({ monster: 'black pudding' })]).toEqual([2011.4375, 0]);
  });

  test('a treasure type has its rows and both averages', () => {
    expect(call(treasureType, { id: 'Type I' })).toMatchObject({
      id: 'i',
      rows: [
        { kind: 'PP', chancePercent: 30, amount: '1d8*1000' },
        { kind: 'GEMS', chancePercent: 50, amount: '2d6' },
        { kind: 'JEWELRY', chancePercent: 50, amount: '2d6' },
        { kind: 'MAGIC', chancePercent: 15, text: 'any 1' },
      ],
      expectedValue: 11105.75,
      listedValue: 7500,
    });
  });

  test('magic items are filtered by kind, class and curse', () => {
    const ids = (input: object): string[] => call(magicItems, input).items.map((item) => item.id);
    expect(ids({ category: ['RING'], cursed: true }).sort()).toEqual(['cursed-ring', 'ring-of-weakness']);
    expect(ids({ category: ['SWORD', 'WEAPON'], class: ['MAGIC_USER'] })).toEqual(['dagger-plus-1', 'dagger-plus-2']);
  });

  test('the licenses served are the files shipped, and the notice says the same', () => {
    const { items } = call(licenses);
    expect(items.map((license) => license.fullText)).toEqual(items.map(({ file }) => readFileSync(file, 'utf8')));
    expect(items[1]?.fullText).toMatch(/15 COPYRIGHT NOTICE[^]*The Tenfoot authors\.\n\nEND OF LICENSE/);
    const excluded = items[1]!.notice.slice(items[1]!.notice.indexOf('These are not'));
    expect(readFileSync('NOTICE', 'utf8').replace(/\s+/g, ' ')).toContain(excluded);
  });
});

describe('rollMagicItem and rollTable', () => {
  test('a category within a subtable is rolled for until it comes up', () => {
    const dice = supplied({ magicItem: [1, 15, 20] });
    const { magicItems: found } = call(rollMagicItem, { category: 'ROD', dice }).result;
    expect(found).toMatchObject([{ itemId: 'rod-of-cancellation', charges: 1 }]);
  });

  test('a named item has only its charges rolled, and each copy its own key', () => {
    const input = { item: 'wand of fireballs', ruleset: 'BX', count: 2, dice: supplied({ itemCharges: [1, 2, 9, 9] }) };
    expect(call(rollMagicItem, input).result.magicItems).toMatchObject([
      { key: 'wand', itemId: 'wand-of-fire-balls', charges: 3 },
      { key: 'wand-2', charges: 18 },
    ]);
  });

  test('a kind that the class can never use is refused rather than rolled for ever', () => {
    expect(refusal(rollMagicItem, { class: 'CLERIC', category: 'SWORD' }).code).toBe('RULE_VIOLATION');
  });

  test('a row that leads to a subtable is followed', () => {
    const input = { table: 'magic items', ruleset: 'BX', dice: supplied({ table: [10, 43, 2] }) };
    expect(call(rollTable, input).result.entries).toMatchObject([
      { text: 'Leather Armor +3', steps: [{ total: 10 }, { total: 43 }, { itemId: 'leather-armor-plus-3' }] },
    ]);
    expect(call(rollTable, { ...input, follow: false }).result.entries[0]?.text).toBe('Armor');
  });

  test('a modifier stops at the end rows, and a table with no die is refused', () => {
    const gem = (modifier: number) =>
      call(rollTable, { table: 'gem-values', modifier }).result.entries[0]?.steps[0]?.cells[0];
    expect([gem(-100), gem(100)]).toEqual(['10', '1,000']);
    expect(refusal(rollTable, { table: 'coin-values' })).toMatchObject({ code: 'BAD_INPUT', path: 'table' });
  });
});

describe('magic items in use', () => {
  test.each([RULESETS.BASIC, RULESETS.BX])(
    'every power of a $id item can be used, and tells what it did',
    (ruleset) => {
      for (const { id, usableBy, powers } of call(magicItems, { ruleset: ruleset.id, limit: 500 }).items) {
        for (const { name: power } of powers.filter((each) => each.active)) {
          const { use } = ruleset.magicItems.get(id).powers!.find((each) => each.name === power)!;
          const tag = use?.only?.any?.[0];
          const monster = ruleset.monsters.all.find((each) => tag && each.tags?.includes(tag))?.id ?? 'orc';
          const user = { class: usableBy[0], level: 3 };
          const { events } = call(useMagicItem, {
            ruleset: ruleset.id,
            user,
            item: id,
            power,
            targets: [{ monster }],
          }).result;
          expect([id, power, events.length > 1]).toEqual([id, power, true]);
        }
      }
    },
  );

  test('a wand of cold does 6d6, halved on a save against wands', () => {
    const dice = supplied({ damage: [6, 5, 4, 3, 2, 1], save: [1, 20] });
    const input = { user: { class: 'ELF', level: 1 }, item: 'wand of cold', targets: [{ monster: 'troll', count: 2 }] };
    const { targets } = call(useMagicItem, { ...input, ruleset: 'BX', dice }).result;
    expect(targets.map((target) => target.damage)).toEqual([21, 10]);
  });

  test('potion-mixing: a second potion sickens, unless it is the first one’s opposite', () => {
    const after = (...ids: string[]): string[] => {
      const equipment = ids.map((id) => ({ key: id, itemId: `potion-of-${id}` }));
      let character: object = { ...EXAMPLE_FIGHTER, equipment };
      let conditions: string[] = [];
      for (const item of ids) {
        const { user } = call(useMagicItem, { user: { character }, item }).result;
        [character, conditions] = [user.state!, user.conditions.map((condition) => condition.kind)];
      }
      return conditions;
    };
    expect(after('growth', 'invisibility')).toEqual(['RETCHING']);
    expect(after('growth', 'diminution')).toEqual([]);
    expect(after('growth', 'healing')).toEqual(['ENLARGED']);
  });
});

describe('coins', () => {
  test('ex-coins: a platinum piece is 5 gp, 10 ep, 50 sp or 500 cp', () => {
    const into = (coin: string) => call(convertCoins, { coins: { pp: 1 }, into: coin }).result.coins;
    expect([into('GP').gp, into('EP').ep, into('SP').sp, into('CP').cp]).toEqual([5, 10, 50, 500]);
  });

  test('changer-fee: BX’s changer keeps a tenth of what is handed over, gems included', () => {
    const hoard = hoardOf({ ruleset: 'BX', coins: { gp: 7, sp: 105 }, gems: [{ name: 'Onyx', value: 50 }] });
    const { result } = call(convertCoins, { hoard, valuables: true, changerFee: true });
    expect(result).toMatchObject({ fee: 6.05, hoard: { coins: { gp: 61, sp: 4, cp: 5 }, gems: [] } });
  });

  test('a purse too large to hold is refused', () => {
    expect(refusal(convertCoins, { coins: { pp: LIMITS.coins }, into: 'CP' }).code).toBe('LIMIT_EXCEEDED');
  });

  test('paying breaks the smallest coin that will do', () => {
    expect(pay({ ...NO_COINS, pp: 2, gp: 1 }, 215)).toEqual({ ...fromCopper(385), pp: 1 });
    expect(() => pay({ ...NO_COINS, sp: 9 }, 100)).toThrow('That costs 1 gp, and there is only 0.9 gp.');
  });

  test('paying takes exactly the price', () => {
    fc.assert(
      fc.property(purses, fc.nat(), (purse, wanted) => {
        const price = wanted % (inCopper(purse) + 1);
        const left = pay(purse, price);
        expect(inCopper(left)).toBe(inCopper(purse) - price);
        expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(0);
      }),
      SEEDED,
    );
  });
});

describe('regroupValuables', () => {
  const from = [{ value: 100, count: 5 }];
  const gems = (into: object[]) => call(regroupValuables, { from, into }).result.gems.map((gem) => gem.name);

  test('ex-gem-split, gem-example: five gems of 100 gp are a pearl, ten onyx, or four garnets and ten turquoise', () => {
    expect(gems([{ name: 'pearl' }])).toEqual(['Pearl']);
    expect(gems([{ name: 'onyx' }])).toEqual(Array(10).fill('Onyx'));
    expect(gems([{ name: 'garnets', count: 4 }, { name: 'turquoise' }])).toHaveLength(14);
    expect(refusal(regroupValuables, { from, into: [{ name: 'onyx', count: 50 }] }).code).toBe('RULE_VIOLATION');
  });

  test('ex-jewelry-merge: a gem of 1,000 gp and jewelry of 1,500 make two crowns of 1,250', () => {
    const hoard = hoardOf({
      gems: [{ name: 'Ruby', value: 1000, count: 2 }],
      jewelry: [{ name: 'Scepter', value: 1500 }],
    });
    const input = { hoard, from: [{ name: 'ruby', count: 1 }, { kind: 'JEWELRY' }] };
    const { result } = call(regroupValuables, { ...input, into: [{ kind: 'JEWELRY', name: 'Crown', count: 2 }] });
    expect(result.hoard?.state).toMatchObject({
      gems: [{ name: 'Ruby', value: 1000, count: 1 }],
      jewelry: [{ name: 'Crown', value: 1250, count: 2 }],
    });
  });

  test.each([
    [{ from, into: [{ count: 3 }] }, 'RULE_VIOLATION', 'into.0'],
    [{ hoard: hoardOf({}), from, into: [{ count: 1 }] }, 'RULE_VIOLATION', 'from.0'],
    [{ from: [{ name: 'jade' }], into: [{ count: 1 }] }, 'BAD_INPUT', 'from.0'],
    [{ from: [{ value: 100_000 }], into: [{ value: 1 }] }, 'LIMIT_EXCEEDED', 'into'],
  ])('refuses %j', (input, code, path) => {
    expect(refusal(regroupValuables, input)).toMatchObject({ code, path });
  });
});

describe('divideTreasure', () => {
  test('100 gp among three leaves a copper piece, or a gold one when no change is made', () => {
    const divided = (makeChange: boolean) => call(divideTreasure, { coins: { gp: 100 }, shares: 3, makeChange }).result;
    expect(divided(true).shares.map((share) => share.value)).toEqual([33.33, 33.33, 33.33]);
    expect(divided(true).remainder.coins).toEqual({ ...NO_COINS, cp: 1 });
    expect(divided(false).remainder.coins).toEqual({ ...NO_COINS, gp: 1 });
  });

  test('dividing-valuables: coins make up for a gem that cannot be cut', () => {
    const hoard = hoardOf({ coins: { gp: 700 }, gems: [{ name: 'Pearl', value: 500 }] });
    const { shares } = call(divideTreasure, { hoard, shares: 2 }).result;
    expect(shares.map(({ value, hoard: { coins } }) => [value, coins.gp])).toEqual([
      [600, 100],
      [600, 600],
    ]);
  });

  test('the highest d20 picks first, a tie is rolled again, and items wait unless they are dealt', () => {
    const hoard = hoardOf({
      coins: { gp: 10 },
      items: [
        { key: 'sword', itemId: 'sword-plus-1' },
        { key: 'wand', itemId: 'wand-of-paralyzation', charges: 3 },
      ],
    });
    const dice = supplied({ 'pick:brannoc': [9, 4], 'pick:ysolt': [9, 17] });
    const input = { hoard, characters: [EXAMPLE_FIGHTER, { ...EXAMPLE_MAGIC_USER, coins: {} }], dice };
    const waiting = call(divideTreasure, input).result;
    expect(waiting.pickOrder).toEqual(['ysolt', 'brannoc']);
    expect(waiting.remainder.magicItems).toHaveLength(2);
    const { characters, remainder } = call(divideTreasure, { ...input, dealItems: true }).result;
    expect(characters.map(({ state }) => state.equipment.at(-1)?.key)).toEqual(['sword-2', 'wand']);
    expect([characters[1]?.state.coins.gp, remainder.magicItems]).toEqual([5, []]);
  });

  test('nothing is made or lost, and shares with no gems are equal', () => {
    const kind = fc.record({
      name: fc.constant('Gem'),
      value: fc.integer({ min: 1, max: 2000 }),
      count: fc.integer({ min: 1, max: 9 }),
    });
    const hoards = fc.record({
      coins: purses,
      gems: fc.array(kind, { maxLength: 3 }),
      jewelry: fc.array(kind, { maxLength: 1 }),
    });
    fc.assert(
      fc.property(hoards, fc.integer({ min: 1, max: 12 }), fc.boolean(), (riches, count, makeChange) => {
        const { shares, remainder } = divideRiches(riches, Array(count).fill(1), makeChange);
        expect(sumBy(shares, treasureCopper) + inCopper(remainder)).toBe(treasureCopper(riches));
        for (const list of ['gems', 'jewelry'] as const) {
          expect(sumBy(shares, (share) => pieceCount(share[list]))).toBe(pieceCount(riches[list]));
        }
        const amounts = [remainder, ...shares.map((share) => share.coins)];
        expect(amounts.flatMap(Object.values).filter((each) => !Number.isInteger(each) || each < 0)).toEqual([]);
        if (makeChange) {
          const plain = shares.filter((share) => share.gems.length + share.jewelry.length === 0);
          expect(new Set(plain.map(treasureCopper)).size).toBeLessThanOrEqual(1);
          expect(inCopper(remainder)).toBeLessThan(count);
        } else {
          for (const coin of COINS) expect(sum(amounts.map((coins) => coins[coin]))).toBe(riches.coins[coin]);
        }
      }),
      SEEDED,
    );
  });

  test.each([
    [{ shares: 2 }, 'hoard'],
    [{ coins: { gp: 1 } }, 'shares'],
    [{ coins: { gp: 1 }, characters: [EXAMPLE_FIGHTER, EXAMPLE_FIGHTER] }, 'characters.1.key'],
    [
      { hoard: hoardOf({ items: [{ key: 'a', itemId: 'constructor', container: 'b' }] }), shares: 2 },
      'hoard.items.0.container',
    ],
    [{ hoard: hoardOf({ gems: Array(2).fill({ name: 'Opal', value: 1, count: 5000 }) }), shares: 2 }, 'hoard.gems'],
  ])('refuses %j', (input, path) => {
    expect(refusal(divideTreasure, input)).toMatchObject({ code: 'BAD_INPUT', path });
  });
});

describe('checkSwordControl', () => {
  const sentience = { intelligence: 12, ego: 6, alignment: 'CHAOTIC', languages: 1, powers: ['Detect gems', 'Flying'] };
  const contest = (hitPoints: number, script: Script) => {
    const equipment = [{ key: 'sword', itemId: 'sword-plus-1', sentience }];
    const abilities = { ...EXAMPLE_FIGHTER.abilities, strength: 16, wisdom: 10 };
    const character = { ...EXAMPLE_FIGHTER, ruleset: 'BX', abilities, hitPointsByLevel: [8], hitPoints, equipment };
    return call(checkSwordControl, { character, item: 'sword', dice: supplied(script) }).result;
  };

  test('the sword must have the higher will, and wounds lower the wielder’s', () => {
    expect(contest(8, { swordWill: [7] })).toMatchObject({
      swordWill: 26,
      wielderWill: 26,
      success: true,
      touchDamage: '2d6',
    });
    expect(contest(4, { swordWill: [7], wielderWill: [1] })).toMatchObject({ wielderWill: 25, success: false });
    expect(contest(3, { swordWill: [1], wielderWill: [4, 4] })).toMatchObject({ wielderWill: 18, success: false });
  });
});
