/** What the items of an `ose` actor come to. */
import { ITEMS } from '../../catalog/catalogs';
import { at } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { clamp } from '../../core/math';
import { memoized } from '../../core/memo';
import { listed, quoted } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { HEAVIEST_PIECE } from '../../rules/items/carried';
import { equipmentOf, isMagic, magicOf } from '../../rules/items/item';
import type { Ruleset } from '../../rules/model/ruleset';
import { printGold, VALUABLE_LIMITS } from '../../rules/treasure/coins';
import { JEWELRY_WEIGHT } from '../../rules/treasure/weight';
import { unbracketed } from './brackets';
import { completeItem, ownItem, shortName, standIn } from './complete-item';
import type { Belonging, Found, Unkeyed, ValuableDraft } from './draft';
import { nearestArms, withOwnFigures } from './foundry-arms';
import type { FoundryItem } from './foundry-schema';
import { linesOfHtml, tidy } from './html-text';
import { identify } from './item-name';
import { suppliesEnding } from './nearest-arms';
import { sortRemarks, type Remarks } from './remarks';
import type { Reading } from './report';
import { coinNamed, valuableKind } from './valuables';

/** Foundry needs an item to roll for these. */
const BARE_HANDS = /^(?:open hand|unarmed(?: attack| strike)?|fists?|punch)$/i;

/** Of every record, since a sword that was found cursed has a new name and its old description. */
const ourDescriptions = memoized(
  (ruleset: Ruleset) => new Set(ITEMS.records(ruleset).all.map(({ description = '' }) => tidy(description))),
);

/** Only plain items are counted by default, so any other kind at 0 is still there. */
function countOf({ type, system }: FoundryItem): number {
  const count = system.quantity.value ?? 1;
  return Math.max(type === 'item' ? 0 : 1, count);
}

function valuableOf(reading: Reading, item: FoundryItem, found: Found | undefined): ValuableDraft | undefined {
  const { name, type, system } = item;
  const { cost: value = 0, weight = 0, treasure } = system;
  const named = valuableKind(name);
  if (type !== 'item' || !Number.isInteger(value) || value < 1 || value > VALUABLE_LIMITS.value) return undefined;
  if (countOf(item) > VALUABLE_LIMITS.pieces) return undefined;
  if (found !== undefined && (!treasure || isMagic(reading.ruleset, found.item))) return undefined;
  const lines = linesOfHtml(system.description);
  // Our own export says what an item is worth in its description, where a gem's is only its cost.
  if (!treasure && (named === undefined || sortRemarks(lines).remarks.price !== undefined)) return undefined;
  if (!treasure)
    reading.report.warn(`${quoted(name)} is not marked as treasure, but is taken as worth ${printGold(value)}.`);
  if (lines.length > 0) reading.report.notes.add(`${name}: ${lines.join(' ')}`);
  const kind = weight > 0 ? (weight < JEWELRY_WEIGHT ? 'gems' : 'jewelry') : (named ?? 'jewelry');
  return { kind, name: shortName(reading, name), value, count: countOf(item) };
}

function listedQuantity({ ruleset, report }: Reading, item: FoundryItem, found: Found): number {
  const count = countOf(item);
  const { max = 0 } = item.system.quantity;
  // The publisher's rope counts its feet, and the list has a name for that length: `50' rope`.
  const { aliases = [] } = equipmentOf(ruleset, found.item) ?? {};
  const length = [max, count].find((feet) => aliases.some((alias) => alias.startsWith(`${feet}' `)));
  if (length !== undefined) return Math.ceil(count / length);
  if (count === 1 && max <= 1 && Number(found.quantity) > 1) {
    report.warn(`${quoted(item.name)} has a quantity of 1, and is taken as one piece.`);
  }
  return count;
}

function unlisted(reading: Reading, item: FoundryItem): Unkeyed {
  const quantity = countOf(item);
  const nearest = nearestArms(reading, item);
  if (nearest !== undefined)
    return { ...withOwnFigures(reading, item, standIn(reading, item.name, nearest)), quantity };
  const { stem } = unbracketed(item.name);
  const supplies = suppliesEnding(reading.ruleset, stem);
  // The count in the name is that of a full bundle.
  if (supplies !== undefined) return { ...standIn(reading, item.name.replace(/ ?\(\d+\)$/, ''), supplies), quantity };
  const { weight = 0, cost = 0 } = item.system;
  return {
    ...ownItem(reading, item.name),
    name: shortName(reading, item.name),
    quantity,
    ...(weight > 0 && { weight: Math.min(weight, HEAVIEST_PIECE) }),
    ...(cost > 0 && { value: Math.min(cost, LIMITS.coins) }),
  };
}

class Inventory {
  /** Ordinary gear whose description is some compendium's. */
  readonly redescribed: string[] = [];
  private readonly listedIn: ReadonlyMap<unknown, string>;
  private readonly isMarked: boolean;

  constructor(
    private readonly reading: Reading,
    items: readonly FoundryItem[],
  ) {
    this.listedIn = new Map(items.flatMap(({ _id, system }) => system.itemIds.map((id) => [id, _id] as const)));
    this.isMarked = items.some(({ system }) => system.equipped);
  }

  /** Arms that are plainly in use often go unmarked. The rest are believed, if the actor marks anything at all. */
  private equipped(item: FoundryItem, found: Unkeyed): boolean | undefined {
    const isArms = ['WEAPON', 'ARMOR', 'SHIELD'].includes(equipmentOf(this.reading.ruleset, found)?.category ?? '');
    return item.system.equipped || (isArms || !this.isMarked ? undefined : false);
  }

  private described(item: FoundryItem, found: Unkeyed, said: readonly string[], beside: Remarks): Unkeyed {
    const { ruleset } = this.reading;
    const record = magicOf(ruleset, found) ?? equipmentOf(ruleset, found);
    const lines = linesOfHtml(item.system.description).filter((line) => !ourDescriptions(ruleset).has(line));
    const { remarks, rest } = sortRemarks(lines);
    const isOrdinary = record !== undefined && !isMagic(ruleset, found) && found.name === undefined;
    if (isOrdinary && rest.length > 0) this.redescribed.push(record.name);
    return completeItem(this.reading, found, { ...beside, ...remarks }, [...said, ...(isOrdinary ? [] : rest)]);
  }

  read(item: FoundryItem): Belonging[] {
    const { reading } = this;
    const { name, _id: id, system, flags } = item;
    const inside = system.containerId || (id === '' ? undefined : this.listedIn.get(id));
    const coin = item.type === 'item' ? coinNamed(name) : undefined;
    if (coin !== undefined) {
      if ((system.quantity.value ?? 0) < 0)
        reading.report.keep(`${name}: ${system.quantity.value}`, `A debt in ${name} is no coin.`);
      return [{ kind: 'coins', coin, count: Math.max(0, system.quantity.value ?? 0), inside }];
    }
    if (countOf(item) === 0) {
      reading.report.keep(`${name}: none left`, `${quoted(name)} has a quantity of 0, and is not carried.`);
      return [];
    }
    const { stem, tags } = unbracketed(name);
    const { remarks, rest } = sortRemarks(tags);
    const found = identify(reading, { stem, tags: rest });
    const valuable = valuableOf(reading, item, found);
    if (valuable !== undefined) return [valuable];
    const plain =
      found === undefined
        ? unlisted(reading, item)
        : { ...withOwnFigures(reading, item, found.item), quantity: listedQuantity(reading, item, found) };
    const coinsHeld = clamp(flags.tenfoot.coinsHeld ?? 0, 0, LIMITS.coins) || undefined;
    const marked = { ...plain, ...definedFields({ equipped: this.equipped(item, plain), coinsHeld }) };
    return [
      { kind: 'item', item: this.described(item, marked, found?.rest ?? [], remarks), id: id || undefined, inside },
    ];
  }
}

/** Abilities are the text of the class, and spells are read by themselves. */
export function foundryBelongings(reading: Reading, items: readonly (FoundryItem | null)[]): Belonging[] {
  const inventory = new Inventory(
    reading,
    items.filter((item) => item !== null),
  );
  const belongings = items.flatMap((item, index) => {
    if (item === null || item.type === 'ability' || item.type === 'spell') return [];
    spend(WORK.character);
    const name = tidy(item.name) || 'Unnamed item';
    if (item.type === 'weapon' && BARE_HANDS.test(name)) return [];
    return at(`items.${index}`, () => inventory.read({ ...item, name }));
  });
  if (inventory.redescribed.length > 0) {
    reading.report.warn(`The actor’s description is left out for ${listed([...new Set(inventory.redescribed)])}.`);
  }
  return belongings;
}
