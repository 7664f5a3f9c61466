/** What an imported character wears and holds. */
import { sumBy } from '../../core/math';
import { listed } from '../../core/words';
import { readied } from '../../rules/characters/readied';
import { HANDS } from '../../rules/characters/violations';
import type { CarriedItem } from '../../rules/items/carried';
import { equipmentOf, handsFor, isCursed, magicCategoryOf, trueName } from '../../rules/items/item';
import { equipmentLimit, mayUse } from '../../rules/items/usable';
import { classWithArticle } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Reading } from './report';

type Items = readonly CarriedItem[];

/** `ARMOR`, `SHIELD` or `WEAPON`, and nothing for the rest. */
function armsKind(ruleset: Ruleset, item: CarriedItem): string | undefined {
  const category = equipmentOf(ruleset, item)?.category;
  return category === 'ARMOR' || category === 'SHIELD' || category === 'WEAPON' ? category : undefined;
}

class Outfit {
  readonly inUse: CarriedItem[] = [];

  constructor(private readonly ruleset: Ruleset) {}

  has(kind: string | undefined): boolean {
    return this.inUse.some((item) => armsKind(this.ruleset, item) === kind);
  }

  hasRoomFor(item: CarriedItem): boolean {
    const kind = armsKind(this.ruleset, item);
    if (this.inUse.includes(item) || ((kind === 'ARMOR' || kind === 'SHIELD') && this.has(kind))) return false;
    return sumBy([...this.inUse, item], (each) => handsFor(this.ruleset, each)) <= HANDS;
  }

  take(items: Items): void {
    for (const item of items) if (this.hasRoomFor(item)) this.inUse.push(item);
  }

  /** Fills what is still empty, as a rolled character would. */
  takeBestOf(items: Items): void {
    const isRing = (item: CarriedItem): boolean => magicCategoryOf(this.ruleset, item) === 'RING';
    const isWanted = (item: CarriedItem): boolean =>
      this.hasRoomFor(item) && !(armsKind(this.ruleset, item) === 'WEAPON' && this.has('WEAPON'));
    // The rings that are on already count toward the limit.
    const choices = [...this.inUse.filter(isRing), ...items.filter(isWanted)];
    const best = readied(this.ruleset, choices);
    this.take(choices.filter((_, index) => best[index]?.equipped === true));
  }
}

/** The class's limit that rules the item out, if any does. */
function limitOn({ ruleset, record }: Reading, item: CarriedItem): string | undefined {
  const made = equipmentOf(ruleset, item);
  return made === undefined || mayUse(ruleset, record, item) ? undefined : equipmentLimit(record, made);
}

function chooseOutfit(reading: Reading, items: Items, level: number): Items {
  const { ruleset, record } = reading;
  const isBarredWeapon = (item: CarriedItem): boolean =>
    armsKind(ruleset, item) === 'WEAPON' && !mayUse(ruleset, record, item, level);
  const loose = items.filter((item) => item.container === undefined && !isBarredWeapon(item));
  const marked = loose.filter((item) => item.equipped === true);
  const unmarked = loose.filter((item) => item.equipped === undefined);
  const outfit = new Outfit(ruleset);
  outfit.takeBestOf(marked);
  outfit.take(marked);
  outfit.takeBestOf(unmarked.filter((item) => !isCursed(ruleset, item) && mayUse(ruleset, record, item, level)));
  // Forbidden or cursed arms are taken only for want of any others.
  outfit.takeBestOf(unmarked.filter((item) => armsKind(ruleset, item) !== undefined));
  return outfit.inUse;
}

function explain(reading: Reading, items: Items, inUse: Items): void {
  const { ruleset, record, report } = reading;
  const hasShield = inUse.some((item) => armsKind(ruleset, item) === 'SHIELD');
  const held = listed(inUse.filter((item) => handsFor(ruleset, item) > 0).map((item) => trueName(ruleset, item)));
  for (const item of items) {
    const name = trueName(ruleset, item);
    const limit = limitOn(reading, item);
    if (inUse.includes(item)) {
      if (item.equipped !== true && isCursed(ruleset, item)) report.warn(`${name} is in use, though it is cursed.`);
    } else if (limit !== undefined) {
      report.warn(`${classWithArticle(record)} ${limit}, so ${name} is only carried.`);
    } else if (item.equipped === true) {
      report.warn(`${name} is marked as in use, but cannot be with the rest. It is only carried.`);
    } else if (armsKind(ruleset, item) === 'SHIELD' && item.equipped === undefined && !hasShield && held !== '') {
      if (item.container === undefined) report.warn(`${name} is only carried: ${held} leaves no hand for it.`);
    }
  }
}

/** What the source says is in use, as far as it can be, and the best of what it is silent on in the places left. */
export function readyToFight(reading: Reading, items: Items, level: number): CarriedItem[] {
  const inUse = chooseOutfit(reading, items, level);
  explain(reading, items, inUse);
  return items.map((item) => {
    const { equipped: _equipped, ...carried } = item;
    return inUse.includes(item) ? { ...carried, equipped: true } : carried;
  });
}
