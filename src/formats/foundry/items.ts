import { capacityOf } from '../../rules/characters/load';
import type { PreparedSpell } from '../../rules/characters/state';
import type { CarriedItem } from '../../rules/items/carried';
import { equipmentOf, itemWeight, plusOf, trueName } from '../../rules/items/item';
import { ascending, type Save } from '../../rules/model/basics';
import { formOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Equipment, Ranges } from '../../rules/model/schemas/equipment';
import type { Power, Use } from '../../rules/model/schemas/power';
import type { Spell } from '../../rules/model/schemas/spell';
import { ownFlags, richText, stamped, type FoundryDocument } from './document';
import { describeItem } from './item-description';

type ItemType = 'weapon' | 'armor' | 'item' | 'container' | 'spell' | 'ability';

export const SAVE_KEYS = {
  death: 'death',
  wands: 'wand',
  paralysis: 'paralysis',
  breath: 'breath',
  spells: 'spell',
} as const satisfies Record<Save, string>;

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

/** The save that some effects allow, and their dice where those depend on nothing else. */
export function saveAndRoll(effects: Use['effects'] = []): { save: string; roll: string } {
  const save = effects.find((effect) => effect.kind === 'save');
  const dice = (save?.failed ?? effects).find((effect) => effect.kind === 'damage' || effect.kind === 'heal');
  const isPlain =
    dice !== undefined && dice.dice !== 'HIT_POINTS' && !('perLevel' in dice) && !('perLevelPast' in dice);
  return { save: save === undefined ? '' : SAVE_KEYS[save.against], roll: isPlain ? dice.dice : '' };
}

export function abilityItem(name: string, system: object): FoundryDocument {
  const defaults = {
    pattern: 'white',
    save: '',
    roll: '',
    rollType: 'result',
    rollTarget: 0,
    blindroll: false,
    requirements: '',
  };
  return item('ability', name, { ...defaults, ...system });
}

export function powerItem({ name, description, use, traits = [] }: Power): FoundryDocument {
  const effects = use?.effects ?? traits.flatMap((trait) => ('effects' in trait ? trait.effects : []));
  return abilityItem(name, { description: richText(description), ...saveAndRoll(effects) });
}

/** `prepared` are the slots that hold it, all the same way round. */
export function foundrySpell(spell: Spell, prepared: readonly PreparedSpell[] = []): FoundryDocument {
  const { name, description, use } = formOf(spell, prepared[0]?.reversed);
  const reversal =
    name === spell.name && spell.reversed ? `Reversed, ${spell.reversed.name}: ${spell.reversed.description}` : '';
  return item('spell', name, {
    description: richText(description, reversal),
    lvl: spell.level,
    class: spell.class === 'CLERIC' ? 'Cleric' : 'Magic-User',
    duration: spell.duration,
    range: spell.range,
    memorized: prepared.length,
    cast: prepared.filter(({ cast }) => cast !== true).length,
    ...saveAndRoll(use.effects),
  });
}

/** One item for each spell in the book, and one for each way round that a spell is prepared. */
export function spellItems(
  ruleset: Ruleset,
  prepared: readonly PreparedSpell[],
  book: readonly string[] = [],
): FoundryDocument[] {
  return [...new Set([...book, ...prepared.map(({ spellId }) => spellId)])].flatMap((id) => {
    const slots = (reversed: boolean): PreparedSpell[] =>
      prepared.filter((each) => each.spellId === id && (each.reversed ?? false) === reversed);
    const forms = slots(true).length === 0 ? [slots(false)] : [slots(false), slots(true)];
    return forms.map((form) => foundrySpell(ruleset.spells.get(id), form));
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
    return weaponItem(name, { damage, melee, ranges: missile }, { ...common, bonus: plus, slow, tags });
  }
  if (made?.category === 'ARMOR' || made?.category === 'SHIELD')
    return item('armor', name, { ...common, ...armorFigures(made, plus) });
  if (capacityOf(ruleset, carried) !== undefined) {
    const flags = ownFlags({ coinsHeld: carried.coinsHeld });
    return { ...item('container', name, { ...common, itemIds: [] }), flags };
  }
  return item('item', name, { ...common, treasure: false });
}

/** A record of the equipment list or of the magic items, as it is sold or found. */
export function foundryGoods(ruleset: Ruleset, itemId: string): FoundryDocument {
  return foundryItem(ruleset, { key: itemId, itemId, quantity: ruleset.equipment.find(itemId)?.bundle ?? 1 });
}
