/** A Foundry weapon or armor has figures of its own, which say what it is where its name does not. */
import { withBonus } from '../../catalog/bonus';
import { wordsOf } from '../../catalog/spelling';
import { clamp } from '../../core/math';
import { signed } from '../../core/words';
import { UNARMORED } from '../../rules/characters/statistics';
import type { ItemChoice } from '../../rules/items/carried';
import { equipmentOf, isMagic, plusOf, trueName } from '../../rules/items/item';
import { equipmentLimit } from '../../rules/items/usable';
import type { Equipment } from '../../rules/model/schemas/equipment';
import type { Found } from './draft';
import type { FoundryItem } from './foundry-schema';
import { armsEnding, armsOf, bonusIn, GREATEST_PLUS } from './nearest-arms';
import type { Reading } from './report';

const SHIELD_BONUS = 1;

function categoryOf({ type, system }: FoundryItem): Equipment['category'] | undefined {
  if (type === 'weapon') return 'WEAPON';
  if (type !== 'armor' || system.type === 'unarmored') return undefined;
  return system.type === 'shield' ? 'SHIELD' : 'ARMOR';
}

function damageOf({ system }: FoundryItem): string {
  return system.damage.toLowerCase().replaceAll(' ', '').replace(/^d/, '1d');
}

/** The bonus that its figures show over the plain thing. Nothing where they are blank, or are no such thing's. */
function shownPlus(item: FoundryItem, made: Equipment): number | undefined {
  const { bonus, ac } = item.system;
  if (made.category !== categoryOf(item)) return undefined;
  if (made.category === 'WEAPON') return bonus;
  if (ac.value === undefined) return undefined;
  // A new armor item has the Armor Class of none at all, until someone fills it in.
  if (ac.value === UNARMORED) return undefined;
  return made.category === 'SHIELD' ? ac.value - SHIELD_BONUS : (made.armorClass ?? UNARMORED) - ac.value;
}

function likeness({ record }: Reading, item: FoundryItem, made: Equipment): number {
  const { melee, missile } = item.system;
  const words = wordsOf(item.name);
  const sharesWord = wordsOf(made.name).some((word) => words.some((each) => each.endsWith(word)));
  const isPlain = made.silver !== true && made.option === undefined;
  const fit = Number(sharesWord) + Number(isPlain) / 2 + Number(equipmentLimit(record, made) === undefined) / 2;
  if (made.weapon === undefined) return fit - 2 * Math.abs((shownPlus(item, made) ?? 0) - bonusIn(item.name));
  const { weapon } = made;
  const reach = 8 * Number(weapon.melee === (melee ?? !missile)) + Number((weapon.missile !== undefined) === missile);
  return fit + reach + 4 * Number(weapon.damage === damageOf(item)) + Number(weapon.twoHanded !== true) / 4;
}

/** For a name that no list has. A helmet that is typed as armor and gives none is no armor. */
export function nearestArms(reading: Reading, item: FoundryItem): ItemChoice | undefined {
  const category = categoryOf(item);
  const named = armsEnding(reading.ruleset, item.name);
  const { value: armorClass = UNARMORED } = item.system.ac;
  const givesNothing = category === 'ARMOR' ? armorClass >= UNARMORED : category === 'SHIELD' && armorClass === 0;
  const kinds = givesNothing ? [] : armsOf(reading.ruleset).filter((each) => each.category === category);
  const [likeliest] = kinds.sort((a, b) => likeness(reading, item, b) - likeness(reading, item, a));
  const made = named?.category === category ? named : likeliest;
  if (made === undefined) return undefined;
  return withBonus(made, clamp(shownPlus(item, made) || bonusIn(item.name), -GREATEST_PLUS, GREATEST_PLUS));
}

/** A plain name takes the bonus that its figures show. Any other difference from the list is a warning. */
export function withOwnFigures({ ruleset, report }: Reading, item: FoundryItem, found: Found['item']): Found['item'] {
  const made = equipmentOf(ruleset, found);
  if (made === undefined) return found;
  const name = trueName(ruleset, found);
  const damage = made.category === 'WEAPON' && item.type === 'weapon' ? made.weapon?.damage : undefined;
  if (damage !== undefined && ![damage, '', damage + signed(plusOf(ruleset, found))].includes(damageOf(item))) {
    report.warn(`${name} does ${damage} under ${ruleset.id}, not the actor’s ${damageOf(item).slice(0, 20)}.`);
  }
  const plus = shownPlus(item, made) ?? 0;
  if (plus === 0 || plus === plusOf(ruleset, found)) return found;
  if (isMagic(ruleset, found) || Math.abs(plus) > GREATEST_PLUS) {
    report.warn(`${name} is played by its name, though its figures show ${signed(plus)}.`);
    return found;
  }
  report.warn(`${name} is played as ${signed(plus)}, which its figures show.`);
  return { ...found, ...withBonus(made, plus) };
}
