import { memoized } from '../../core/memo';
import type { CarriedItem } from '../items/carried';
import { equipmentLimit } from '../items/usable';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import type { Equipment } from '../model/schemas/equipment';
import { NO_COINS } from '../treasure/coins';
import { loadOf, speedUnder } from './load';
import { readied } from './readied';
import type { Rules } from './rules';
import { addPurchase } from './shop';
import { slotsFilled } from './slots';

export interface Outfit {
  readonly equipment: CarriedItem[];
  /** In gp. */
  readonly spent: number;
}

/** More gold than this buys nothing more. */
const AMPLE_GOLD = 300;

class Shopper {
  equipment: CarriedItem[] = [];
  spent = 0;

  constructor(
    private readonly rules: Rules,
    private readonly record: ClassRecord,
    private readonly gold: number,
  ) {}

  /** Buys the first choice that it can, with any ammunition, leaving `keep` in the purse. */
  buy(choices: readonly string[], { keep = 0, mustKeepPace = false } = {}): boolean {
    const { ruleset } = this.rules;
    return choices.some((id) => {
      const goods = ruleset.equipment.find(id);
      if (goods === undefined) return false;
      const [shot = ''] = goods.comesWith === undefined ? (goods.weapon?.ammunition ?? []) : [];
      const wanted = [goods, ruleset.equipment.find(shot)].filter((each) => each !== undefined);
      const spent = wanted.reduce((total, each) => total + each.cost, this.spent);
      if (spent + keep > this.gold || equipmentLimit(this.record, goods) !== undefined) return false;
      const equipment = wanted.reduce(
        (items, each) => addPurchase(ruleset, items, { goods: each, count: 1 }),
        this.equipment,
      );
      if (mustKeepPace && this.pace(equipment, spent) < this.pace(this.equipment, this.spent)) return false;
      this.equipment = equipment;
      this.spent = spent;
      return true;
    });
  }

  outfit(): Outfit {
    return { equipment: readied(this.rules.ruleset, this.equipment), spent: this.spent };
  }

  private pace(equipment: readonly CarriedItem[], spent: number): number {
    const { ruleset, options } = this.rules;
    const { speeds, slots } = ruleset.characters.encumbrance;
    const belongings = { equipment, coins: { ...NO_COINS, gp: this.gold - spent }, gems: [], jewelry: [] };
    if (options.encumbranceBySlots === true) return speedUnder(slots.speeds, slotsFilled(ruleset, belongings));
    return speedUnder(speeds, loadOf({ ruleset, options: {} }, belongings));
  }
}

/** A class whose kit lists only weapons that it may not use takes any that it may. */
function weaponChoices(ruleset: Ruleset, record: ClassRecord): Equipment[] {
  const usable = (goods: Equipment): boolean => equipmentLimit(record, goods) === undefined;
  const listed = record.kit.weapons.flatMap((id) => ruleset.equipment.find(id) ?? []);
  if (listed.length === 0 || listed.some(usable)) return listed;
  return ruleset.equipment.all.filter((goods) => goods.category === 'WEAPON' && usable(goods));
}

function shop(rules: Rules, record: ClassRecord, gold: number): Outfit {
  const { ruleset } = rules;
  const { heavyArmor, keptForSupplies, lightArmor, supplies, extras } = ruleset.characters.kit;
  const arms = weaponChoices(ruleset, record);
  const weapons = arms.map(({ id }) => id);
  const cheapestWeapon = arms.length === 0 ? 0 : Math.min(...arms.map(({ cost }) => cost));
  const shopper = new Shopper(rules, record, gold);
  for (const id of record.kit.essentials) shopper.buy([id], { keep: cheapestWeapon });
  if (!shopper.buy(weapons, { keep: 1 })) shopper.buy(weapons);
  if (!shopper.buy(heavyArmor, { keep: keptForSupplies })) shopper.buy(lightArmor);
  for (const choices of supplies) shopper.buy(choices);
  shopper.buy(record.kit.missileWeapons, { mustKeepPace: true });
  for (const id of extras) shopper.buy([id], { mustKeepPace: true });
  return shopper.outfit();
}

const outfits = memoized((_ruleset: Ruleset) => memoized((_record: ClassRecord) => new Map<string, Outfit>()));

/** A sensible, legal kit for the gold. No dice are involved, so each one is worked out once. */
export function standardKit(rules: Rules, record: ClassRecord, gold: number): Outfit {
  const budget = Math.min(gold, AMPLE_GOLD);
  const known = outfits(rules.ruleset)(record);
  const key = `${budget} ${rules.options.encumbranceBySlots === true}`;
  const outfit = known.get(key) ?? shop(rules, record, budget);
  known.set(key, outfit);
  return { equipment: outfit.equipment.map((item) => ({ ...item })), spent: outfit.spent };
}

// ruling: normal-humans
export function humbleKit(rules: Rules, record: ClassRecord, gold: number): Outfit {
  const shopper = new Shopper(rules, record, gold);
  for (const id of rules.ruleset.characters.kit.humble) shopper.buy([id]);
  return shopper.outfit();
}
