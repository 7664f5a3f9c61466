import { memoized } from '../../core/memo';
import { notationMean } from '../../dice/odds/notation';
import type { CarriedItem } from '../items/carried';
import { equipmentOf, handsFor, magicOf, plusOf } from '../items/item';
import { equipmentLimit } from '../items/usable';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import { NO_COINS } from '../treasure/coins';
import { loadOf, speedUnder } from './load';
import { addPurchase } from './shop';
import { UNARMORED } from './statistics';
import { MOST_RINGS } from './worn-magic';

export interface Outfit {
  readonly equipment: CarriedItem[];
  /** In gp. */
  readonly spent: number;
}

const METAL_ARMOR = ['plate-mail', 'chain-mail'];
const LIGHT = ['torch', 'tinder-box'];
const BASICS = ['backpack', 'waterskin'];
const FOOD = ['iron-rations', 'standard-rations'];
const EXTRAS = ['large-sack', 'rope', 'oil', 'pole', 'iron-spike', 'hammer', 'mirror', 'lantern', 'oil', 'holy-water'];
/** What metal armor must leave in the purse for light, a pack and food, in gp. */
const KEPT_FOR_SUPPLIES = 15;
/** More gold than this buys nothing more. */
const AMPLE_GOLD = 300;
/** Enough to rank any melee weapon before any bow, when choosing what to have in hand. */
const MISSILE_HANDICAP = 20;

class Shopper {
  equipment: CarriedItem[] = [];
  spent = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly record: ClassRecord,
    private readonly gold: number,
  ) {}

  /** Buys the first choice that it can, with any ammunition, leaving `keep` in the purse. */
  buy(choices: readonly string[], { keep = 0, mustKeepPace = false } = {}): boolean {
    return choices.some((id) => {
      const goods = this.ruleset.equipment.get(id);
      const [shot] = goods.comesWith === undefined ? (goods.weapon?.ammunition ?? []) : [];
      const wanted = shot === undefined ? [goods] : [goods, this.ruleset.equipment.get(shot)];
      const spent = wanted.reduce((total, each) => total + each.cost, this.spent);
      if (spent + keep > this.gold || equipmentLimit(this.record, goods) !== undefined) return false;
      const equipment = wanted.reduce(
        (items, each) => addPurchase(this.ruleset, items, { goods: each, count: 1 }),
        this.equipment,
      );
      if (mustKeepPace && this.pace(equipment, spent) < this.pace(this.equipment, this.spent)) return false;
      this.equipment = equipment;
      this.spent = spent;
      return true;
    });
  }

  private pace(equipment: readonly CarriedItem[], spent: number): number {
    const coins = { ...NO_COINS, gp: this.gold - spent };
    return speedUnder(
      this.ruleset.characters.encumbrance.speeds,
      loadOf(this.ruleset, { equipment, coins, gems: [], jewelry: [] }),
    );
  }
}

function shop(ruleset: Ruleset, record: ClassRecord, gold: number): Outfit {
  const { essentials, weapons, missileWeapons } = record.kit;
  const shopper = new Shopper(ruleset, record, gold);
  const cheapestWeapon = Math.min(...weapons.map((id) => ruleset.equipment.get(id).cost));
  for (const id of essentials) shopper.buy([id], { keep: cheapestWeapon });
  if (!shopper.buy(weapons, { keep: 1 })) shopper.buy(weapons);
  if (!shopper.buy(METAL_ARMOR, { keep: KEPT_FOR_SUPPLIES })) shopper.buy(['leather-armor']);
  for (const id of [...LIGHT, ...BASICS]) shopper.buy([id]);
  shopper.buy(['shield']);
  shopper.buy(FOOD);
  shopper.buy(missileWeapons, { mustKeepPace: true });
  for (const id of EXTRAS) shopper.buy([id], { mustKeepPace: true });
  return { equipment: readied(ruleset, shopper.equipment), spent: shopper.spent };
}

const outfits = memoized((_ruleset: Ruleset) => new Map<string, Outfit>());

/** A sensible, legal kit for the gold. No dice are involved, so each one is worked out once. */
export function standardKit(ruleset: Ruleset, record: ClassRecord, gold: number): Outfit {
  const budget = Math.min(gold, AMPLE_GOLD);
  const key = `${record.id} ${budget}`;
  const outfit = outfits(ruleset).get(key) ?? shop(ruleset, record, budget);
  outfits(ruleset).set(key, outfit);
  return { equipment: outfit.equipment.map((item) => ({ ...item })), spent: outfit.spent };
}

/** The best armor, weapon and shield put on, with any worn magic. The owner must be able to use all the items. */
export function readied(ruleset: Ruleset, items: readonly CarriedItem[]): CarriedItem[] {
  const best = (category: string, worth: (item: CarriedItem) => number): CarriedItem | undefined =>
    items
      .filter((item) => equipmentOf(ruleset, item)?.category === category)
      .sort((a, b) => worth(b) + plusOf(ruleset, b) - worth(a) - plusOf(ruleset, a))[0];
  const armor = best('ARMOR', (item) => -(equipmentOf(ruleset, item)?.armorClass ?? UNARMORED));
  const weapon = best('WEAPON', (item) => {
    const { melee = false, damage = '0' } = equipmentOf(ruleset, item)?.weapon ?? {};
    return notationMean(damage) - (melee ? 0 : MISSILE_HANDICAP);
  });
  const shield = weapon !== undefined && handsFor(ruleset, weapon) === 2 ? undefined : best('SHIELD', () => 0);
  const worn = (category: string): CarriedItem[] =>
    items.filter((item) => {
      const magic = magicOf(ruleset, item);
      return magic?.category === category && magic.powers?.some((power) => power.traits !== undefined) === true;
    });
  const ready = [armor, weapon, shield, ...worn('RING').slice(0, MOST_RINGS), ...worn('MISCELLANEOUS')];
  return items.map(({ equipped: _equipped, ...item }, index) =>
    ready.includes(items[index]) ? { ...item, equipped: true } : item,
  );
}
