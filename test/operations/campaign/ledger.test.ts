import { TenfootError } from '../../../src/core/errors';
import { sumBy, times } from '../../../src/core/math';
import type { Dice } from '../../../src/dice/dice';
import * as campaign from '../../../src/operations/campaign';
import { characterSheet, rollCharacter } from '../../../src/operations/characters';
import { generateHoard } from '../../../src/operations/treasure';
import { CLASSES, RULESET_IDS } from '../../../src/rules/model/basics';
import type { CharacterState } from '../../../src/rules/characters/state';
import type { CarriedItem } from '../../../src/rules/items/carried';
import { hoardStateSchema, type HoardState } from '../../../src/rules/treasure/hoard';
import { RULESETS } from '../../../src/rulesets';
import { call } from '../../support/call';
import { seeded } from '../../support/dice';
import { FUZZ_TIMEOUT_MS, RUNS } from '../../support/fuzzing';

interface World {
  readonly character: CharacterState;
  readonly hoard: HoardState;
}

/** Copper pieces under `money`, and single pieces under each item's or scroll spell's id. */
type Ledger = readonly (readonly [what: string, amount: number])[];

/** An operation with random input: the states after it, and what it says that it made or used up. */
type Step = (world: World, dice: Dice) => Partial<World> & { readonly declared?: Ledger };

const money = (gold: number): Ledger[number] => ['money', Math.round(gold * 100)];

function entries(items: readonly CarriedItem[], sign = 1): Ledger {
  return items.flatMap(({ itemId, quantity, spellIds }) =>
    (spellIds ?? [itemId]).map((id) => [id, sign * quantity] as const),
  );
}

function holdings({ character, hoard }: World): Ledger {
  const purses = [character, hoard].map(({ coins: { cp, sp, ep, gp, pp }, gems, jewelry }) => {
    const valuables = sumBy([...gems, ...jewelry], ({ value, count }) => value * count);
    return ['money', cp + 10 * sp + 50 * ep + 100 * gp + 500 * pp + 100 * valuables] as const;
  });
  return [...purses, ...entries([...character.equipment, ...hoard.items])];
}

function totals(ledger: Ledger): Record<string, number> {
  const sums: Record<string, number> = {};
  for (const [what, amount] of ledger) sums[what] = (sums[what] ?? 0) + amount;
  return Object.fromEntries(Object.entries(sums).filter(([, amount]) => amount !== 0));
}

const maybe = <T>(dice: Dice, value: T): T | undefined => (dice.percent('maybe', 50) ? value : undefined);
const anyKey = (dice: Dice, items: readonly CarriedItem[]) =>
  dice.pick('key', ['nothing', ...items.map(({ key }) => key)]);
const anyLot = (dice: Dice, items: readonly CarriedItem[]) => ({
  item: anyKey(dice, items),
  quantity: maybe(dice, dice.die('n', 2)),
});
const anyContainer = (dice: Dice, { equipment }: CharacterState) =>
  anyKey(
    dice,
    equipment.filter(({ itemId }) => /sack|pack|mule|bag/.test(itemId)),
  );

function anyPart(dice: Dice, items: readonly CarriedItem[]): object {
  return {
    coins: maybe(dice, { gp: dice.die('n', 60) }),
    valuables: maybe(dice, maybe(dice, [{ count: 1 }])),
    items: maybe(dice, [anyLot(dice, items)]),
  };
}

const STEPS: Readonly<Record<string, Step>> = {
  buyEquipment({ character }, dice) {
    const { equipment } = RULESETS[character.ruleset];
    const goods =
      maybe(dice, equipment.get(dice.pick('goods', ['mule', 'large-sack', 'sling']))) ??
      dice.pick('goods', equipment.all);
    const count = dice.die('n', 2);
    const input = { character, items: [{ item: goods.id, count }], spendValuables: maybe(dice, true) };
    const delivered = [goods, ...(goods.comesWith === undefined ? [] : [equipment.get(goods.comesWith)])];
    return {
      character: call(campaign.buyEquipment, input).result.character.state,
      declared: [money(-goods.cost * count), ...delivered.map(({ id, bundle = 1 }) => [id, bundle * count] as const)],
    };
  },
  sellItems({ character }, dice) {
    const lot = anyLot(dice, character.equipment);
    const { result } = call(campaign.sellItems, { character, items: [lot] });
    const item = character.equipment.find(({ key }) => key === lot.item)!;
    const sold = { ...item, quantity: lot.quantity ?? item.quantity };
    return { character: result.character.state, declared: [money(result.proceeds), ...entries([sold], -1)] };
  },
  equipItems({ character }, dice) {
    const [equip, unequip] = times(2, () => maybe(dice, [anyKey(dice, character.equipment)]));
    return { character: call(campaign.equipItems, { character, equip, unequip }).result.character.state };
  },
  packItems({ character }, dice) {
    const container = anyContainer(dice, character);
    const input = {
      character,
      container,
      items: [anyLot(dice, character.equipment)],
      coins: maybe(dice, dice.die('n', 300)),
    };
    return { character: call(campaign.packItems, input).result.character.state };
  },
  takeLoot(world, dice) {
    const container = maybe(dice, anyContainer(dice, world.character));
    const keepMovement = maybe(dice, 30 * dice.die('n', 3));
    const { result } = call(campaign.takeLoot, {
      ...world,
      ...anyPart(dice, world.hoard.items),
      container,
      keepMovement,
    });
    return { character: result.character.state, hoard: result.hoard.state };
  },
  dropLoot(world, dice) {
    const { result } = call(campaign.dropLoot, { ...world, ...anyPart(dice, world.character.equipment) });
    return { character: result.character.state, hoard: result.hoard.state };
  },
  identifyItem({ character }, dice) {
    const method = dice.pick('method', ['TEST', 'MAGIC_USER']);
    const input = { character, item: anyKey(dice, character.equipment), method, spendValuables: true };
    return {
      character: call(campaign.identifyItem, input).result.character.state,
      declared: [money(method === 'TEST' ? 0 : -100)],
    };
  },
  removeCurse({ character }) {
    const input = { character, item: 'cursed', fee: 1.25, spendValuables: true };
    return { character: call(campaign.removeCurse, input).result.character.state, declared: [money(-1.25)] };
  },
  copyScroll({ character }) {
    const { result } = call(campaign.copyScroll, { character, scroll: 'notes' });
    return { character: result.character.state, declared: [[result.spell.spellId, -1]] };
  },
  awardExperience({ character }, dice) {
    const { result } = call(campaign.awardExperience, {
      characters: [character],
      treasureValue: dice.die('n', 40_000),
    });
    return { character: result.characters[0]!.state, declared: [money(-result.awards[0]!.donated)] };
  },
  restCharacters: ({ character }) => ({
    character: call(campaign.restCharacters, { characters: [character] }).result.characters[0]!.state,
  }),
  prepareSpells: ({ character }) => ({ character: call(campaign.prepareSpells, { character }).result.character.state }),
  changeAlignment: ({ character }) => ({
    character: call(campaign.changeAlignment, { character, xpPenalty: 500 }).result.character.state,
  }),
};

function newWorld(ruleset: string, seed: number): World {
  const { state } = call(rollCharacter, {
    ruleset,
    seed,
    class: CLASSES[seed % CLASSES.length],
    level: 1 + (seed % 4),
  }).result;
  const keepsakes = [
    { key: 'cursed', itemId: 'dagger-plus-1', quantity: 1, plus: -1, cursed: true },
    ...(state.class === 'MONK'
      ? []
      : [{ key: 'notes', itemId: 'scroll-of-2-spells', quantity: 1, spellIds: ['light', 'hold-portal'] }]),
  ];
  return {
    character: { ...state, equipment: [...state.equipment, ...keepsakes] },
    hoard: call(generateHoard, { ruleset, seed, type: 'A' }).result.state,
  };
}

test.each(RULESET_IDS)(
  'under %s, no operation makes or loses money or items, or breaks a rule',
  (ruleset) => {
    const succeeded = new Set<string>();
    for (let seed = 0; seed < RUNS; seed++) {
      const dice = seeded(seed);
      let world = newWorld(ruleset, seed);
      for (let turn = 0; turn < 40; turn++) {
        const [name, step] = dice.pick('step', Object.entries(STEPS));
        let outcome: ReturnType<Step>;
        try {
          outcome = step(world, dice);
        } catch (error) {
          if (error instanceof TenfootError) continue;
          throw error;
        }
        const { declared = [], ...changed } = outcome;
        const next = { ...world, ...changed };
        const where = { name, seed, turn };
        expect({ where, ...totals(holdings(next)) }).toEqual({ where, ...totals([...holdings(world), ...declared]) });
        const { violations } = call(characterSheet, { character: next.character });
        const faults = violations.filter(({ message }) => !message.startsWith('Nobody can move'));
        expect({ where, faults }).toEqual({ where, faults: [] });
        expect(hoardStateSchema.parse(next.hoard)).toEqual(next.hoard);
        succeeded.add(name);
        world = next;
      }
    }
    expect(succeeded).toEqual(new Set(Object.keys(STEPS)));
  },
  FUZZ_TIMEOUT_MS,
);
