import { capacityOf } from '../../rules/characters/load';
import type { PreparedSpell } from '../../rules/characters/state';
import { useOf } from '../../rules/combat/effects/use';
import type { CarriedItem } from '../../rules/items/carried';
import { equipmentOf, itemWeight, plusOf, trueName } from '../../rules/items/item';
import type { RoomState } from '../../rules/maps/state';
import { ascending } from '../../rules/model/basics';
import { formOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Equipment, Ranges } from '../../rules/model/schemas/equipment';
import type { Power } from '../../rules/model/schemas/power';
import type { Spell } from '../../rules/model/schemas/spell';
import { ownFlags, stamped, type FoundryDocument } from './document';
import { rollsOf, saveOf } from './effects';
import { formulaOf } from './formula';
import { describeItem } from './item-description';
import { diceIn, inertName, richText, withRolls } from './text';

type ItemType = 'weapon' | 'armor' | 'item' | 'container' | 'spell' | 'ability';

const LIGHT_ARMOR_CLASS = 7;
const NO_RANGE: Ranges = { short: 0, medium: 0, long: 0 };

function item(type: ItemType, name: string, system: object): FoundryDocument {
  const img = `systems/ose/assets/default/${type === 'container' ? 'bag' : type}.png`;
  return stamped({ name, type, img, system: { description: '', tags: [], ...system }, effects: [], flags: {} });
}

/** What every thing that can be carried has. `cost` and `weight` are for one piece. */
function goods(quantity: number, cost: number, weight: number): object {
  return { cost, weight, quantity: { value: quantity, max: 0 }, equipped: false, containerId: '' };
}

export function treasureItem(name: string, quantity: number, cost: number, weight: number): FoundryDocument {
  return item('item', name, { ...goods(quantity, cost, weight), treasure: true });
}

interface AttackFigures {
  readonly damage: string;
  readonly melee: boolean;
  readonly ranges?: Ranges | undefined;
  readonly perRound?: number;
  /** Attacks of one color make one routine. */
  readonly pattern?: string;
}

export function weaponItem(name: string, figures: AttackFigures, more: object = {}): FoundryDocument {
  const { damage, melee, ranges, perRound = 0, pattern = 'transparent' } = figures;
  const { short, medium, long } = ranges ?? NO_RANGE;
  const reach = { melee, missile: ranges !== undefined, range: { short, medium, long } };
  const counter = { value: perRound, max: perRound };
  return item('weapon', name, {
    ...goods(1, 0, 0),
    damage,
    bonus: 0,
    slow: false,
    save: '',
    pattern,
    counter,
    ...reach,
    ...more,
  });
}

export function abilityItem(
  name: string,
  system: { readonly roll: string; readonly [field: string]: unknown },
): FoundryDocument {
  // Under any type of roll the system prints a verdict, and "Failure" for a total that is not the target.
  const verdict = system.roll === '' ? { rollType: 'result', rollTarget: 0 } : { rollType: '', rollTarget: null };
  return item('ability', name, {
    pattern: 'white',
    save: '',
    ...verdict,
    blindroll: false,
    requirements: '',
    ...system,
  });
}

/**
 * An ability rolls its damage or healing with no hit roll. One that rolls shows no description, so any other dice are left
 * to be clicked there. `level` is a monster's: a character's is read as it rolls.
 */
export function powerItem(ruleset: Ruleset, power: Power, level?: number, more: object = {}): FoundryDocument {
  const { name, description, casts, traits = [] } = power;
  const use = useOf(ruleset, power) ?? {
    effects: traits.flatMap((trait) => ('effects' in trait ? trait.effects : [])),
  };
  const rolls = rollsOf(use, casts?.level ?? level);
  const untold = rolls.filter(({ of, formula }) => of !== 'HIT_POINTS' && !description.includes(formula));
  return abilityItem(name, {
    description: withRolls(richText(description, ...untold.map(({ text }) => `${text}.`))),
    save: saveOf(use.effects),
    roll: rolls.find(({ of }) => of === 'HIT_POINTS')?.formula ?? '',
    ...more,
  });
}

/** `prepared` are the slots that hold it, all the same way round. `level` is a monster's. */
export function foundrySpell(spell: Spell, prepared: readonly PreparedSpell[] = [], level?: number): FoundryDocument {
  const { name, description, use } = formOf(spell, prepared[0]?.reversed);
  const reversal =
    name === spell.name && spell.reversed ? `Reversed, ${spell.reversed.name}: ${spell.reversed.description}` : '';
  const rolls = rollsOf(use, level);
  return item('spell', name, {
    description: withRolls(richText(description, ...rolls.map(({ text }) => `${text}.`), reversal)),
    lvl: spell.level,
    class: spell.class === 'CLERIC' ? 'Cleric' : 'Magic-User',
    duration: inertName(spell.duration),
    range: inertName(spell.range),
    memorized: prepared.length,
    cast: prepared.filter(({ cast }) => cast !== true).length,
    save: saveOf(use.effects),
    // Everyone sees this roll.
    roll: (rolls.length === 0 ? diceIn(description) : rolls.find(({ of }) => of !== 'ASIDE')?.formula) ?? '',
  });
}

/** One item for each spell in the book, and one for each way round that a spell is prepared. */
export function spellItems(
  ruleset: Ruleset,
  prepared: readonly PreparedSpell[],
  book: readonly string[] = [],
  level?: number,
): FoundryDocument[] {
  return [...new Set([...book, ...prepared.map(({ spellId }) => spellId)])].flatMap((id) => {
    const slots = (reversed: boolean): PreparedSpell[] =>
      prepared.filter((each) => each.spellId === id && (each.reversed ?? false) === reversed);
    const forms = slots(true).length === 0 ? [slots(false)] : [slots(false), slots(true)];
    return forms.map((form) => foundrySpell(ruleset.spells.get(id), form, level));
  });
}

function armorFigures({ category, armorClass }: Equipment, plus: number): object {
  if (category === 'SHIELD' || armorClass === undefined)
    return { type: 'shield', ac: { value: 1 + plus }, aac: { value: 1 + plus } };
  const type = armorClass >= LIGHT_ARMOR_CLASS ? 'light' : 'heavy';
  return { type, ac: { value: armorClass - plus }, aac: { value: ascending(armorClass - plus) } };
}

/** A piece of equipment or a magic item, by its true name. */
export function foundryItem(ruleset: Ruleset, carried: CarriedItem, containerId = ''): FoundryDocument {
  const name = trueName(ruleset, carried);
  const made = equipmentOf(ruleset, carried);
  const plus = plusOf(ruleset, carried);
  const { quantity, equipped = false } = carried;
  const price = carried.value ?? (made?.cost ?? 0) / (made?.bundle ?? 1);
  const common = {
    ...goods(quantity, price, carried.weight ?? itemWeight(ruleset, carried) / quantity),
    description: describeItem(ruleset, carried),
    equipped,
    containerId,
  };
  if (made?.weapon !== undefined) {
    const { damage, melee, missile, slow = false, twoHanded, blunt } = made.weapon;
    const qualities = { Melee: melee, Missile: missile, Slow: slow, 'Two-handed': twoHanded, Blunt: blunt };
    const tags = Object.entries(qualities).flatMap(([title, has]) => (has ? [{ title, value: title }] : []));
    return weaponItem(
      name,
      { damage: formulaOf(damage), melee, ranges: missile },
      { ...common, bonus: plus, slow, tags },
    );
  }
  if (made?.category === 'ARMOR' || made?.category === 'SHIELD')
    return item('armor', name, { ...common, ...armorFigures(made, plus) });
  if (capacityOf(ruleset, carried) !== undefined) {
    const flags = ownFlags({ coinsHeld: carried.coinsHeld });
    return { ...item('container', name, { ...common, itemIds: [] }), flags };
  }
  return item('item', name, { ...common, treasure: false });
}

/** What lies in a room or is carried by its monsters, but for money and valuables. */
export function itemsIn({ treasure, hiddenTreasure, monsters = [] }: RoomState): CarriedItem[] {
  return [treasure, hiddenTreasure, ...monsters.map(({ carried }) => carried)].flatMap((hoard) => hoard?.items ?? []);
}

/** A record of the equipment list or of the magic items, as it is sold or found. */
export function foundryGoods(ruleset: Ruleset, itemId: string): FoundryDocument {
  return foundryItem(ruleset, { key: itemId, itemId, quantity: ruleset.equipment.find(itemId)?.bundle ?? 1 });
}
