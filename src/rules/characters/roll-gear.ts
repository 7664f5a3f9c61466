import { at, ruleViolation } from '../../core/errors';
import { clamp, sumBy } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { CarriedItem } from '../items/carried';
import { addItem, checkNesting } from '../items/inventory';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import { fromCopper, printGold, toCopper } from '../treasure/coins';
import { humbleKit, standardKit, type Outfit } from './kit';
import { readied } from './readied';
import type { CharacterRequest } from './request';
import { addPurchase, checkForSale, type Purchase } from './shop';
import type { CharacterState } from './state';
import { lightened, rollVeteranItems, withItems } from './veteran';

function chosenKit(
  ruleset: Ruleset,
  record: ClassRecord,
  options: Options,
  purchases: readonly Purchase[],
  gold: number,
): Outfit {
  const spent = sumBy(purchases, ({ goods, count }) => goods.cost * count);
  for (const [index, { goods }] of purchases.entries()) at(`${index}.item`, () => checkForSale(record, options, goods));
  if (spent > gold)
    throw ruleViolation(`That kit costs ${printGold(spent)}, and the starting gold is ${printGold(gold)}. Buy less.`);
  const equipment = purchases.reduce<CarriedItem[]>((items, order) => addPurchase(ruleset, items, order), []);
  return { equipment: readied(ruleset, equipment), spent };
}

export function rollStartingGold({ characters }: Ruleset, dice: Dice, level = 1, actor?: string): number {
  return dice.stream('gold').roll('gold', (level === 0 ? characters.normalMan : characters).startingGold, actor);
}

export function usualKit(
  ruleset: Ruleset,
  record: ClassRecord,
  { level, options }: CharacterRequest,
  gold: number,
): Outfit {
  return (level === 0 ? humbleKit : standardKit)({ ruleset, options }, record, gold);
}

function withOwned(ruleset: Ruleset, kit: CarriedItem[], owned: readonly CarriedItem[]): CarriedItem[] {
  const all = owned.reduce((items, item) => addItem(ruleset, items, item), kit);
  checkNesting(all);
  return all;
}

export type Gear = Pick<CharacterState, 'startingGold' | 'equipment' | 'coins'>;

export function rollGear(
  ruleset: Ruleset,
  dice: Dice,
  record: ClassRecord,
  request: CharacterRequest,
  actor: string,
): Gear {
  const { level = 1, kit, options } = request;
  const { veterans } = ruleset.characters;
  const veteran = veterans !== undefined && level >= veterans.fromLevel ? veterans : undefined;
  const startingGold = request.startingGold ?? rollStartingGold(ruleset, dice, level, actor) + (veteran?.gold ?? 0);
  const percent = request.magicItemPercentPerLevel ?? veteran?.magicItemPercentPerLevel ?? 0;
  let outfit =
    kit === undefined
      ? usualKit(ruleset, record, request, startingGold)
      : at('kit', () => chosenKit(ruleset, record, options, kit, startingGold));
  if (kit === undefined && percent > 0) {
    const items = rollVeteranItems(ruleset, dice.stream('magicItems'), record, level, percent);
    outfit = lightened(ruleset, withItems(ruleset, outfit, items, startingGold), startingGold);
  }
  const coins = fromCopper(
    toCopper(startingGold - clamp(outfit.spent, 0, startingGold)),
    veteran === undefined ? 'gp' : 'pp',
  );
  const { equipment: owned } = request;
  const equipment =
    owned === undefined ? outfit.equipment : at('equipment', () => withOwned(ruleset, outfit.equipment, owned));
  return { startingGold, equipment, coins };
}
