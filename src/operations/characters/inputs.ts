import { z } from 'zod';
import { piecesIn } from '../../catalog/carried';
import { EQUIPMENT } from '../../catalog/catalogs';
import { findEquipment, findItem, findSpell, matchItem } from '../../catalog/find';
import { at, limitExceeded, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import type { Purchase } from '../../rules/characters/shop';
import type { PreparedSpell } from '../../rules/characters/state';
import { isMagic, trueName } from '../../rules/items/item';
import { HIGHEST_LEVEL, type CharacterClass } from '../../rules/model/basics';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Equipment } from '../../rules/model/schemas/equipment';
import { nameField } from '../common/basics';
import { inputType } from '../define';

/** What rolling one character and drawing up its sheet costs, with room for a veteran's gear. */
export const CHARACTER_COST = 15;

const MOST_BUNDLES = 1_000;
const MOST_SPELLS = 50;

/** Levels past a class's top are the rules' to refuse, so that the message can name the top. */
export const levelField = z
  .int()
  .min(1)
  .max(100)
  .default(1)
  .describe(`From 1 to the class’s top level: 5 under BASIC, 8 to 14 under BX, ${HIGHEST_LEVEL} for a monk.`);

export const levelOrNoneField = z
  .int()
  .min(0)
  .max(100)
  .default(1)
  .describe(`${levelField.description} At 0 it is a normal human, such as a torchbearer.`);

const PurchaseInput = inputType('PurchaseInput', 'One line of a shopping list.', {
  item: nameField('A piece of equipment, by id or name.'),
  count: z
    .int()
    .min(1)
    .max(MOST_BUNDLES)
    .default(1)
    .describe('How many, as they are sold: 2 of `torches` is twelve torches.'),
});

export const purchasesField = z.array(PurchaseInput).max(LIMITS.carriedItems);

/** A magic item is known by name, so that the refusal can say why it is not on the list. */
function findGoods(ruleset: Ruleset, name: string): Equipment {
  const choice = EQUIPMENT.match(ruleset, name).length === 0 ? findItem(ruleset, name) : undefined;
  if (choice === undefined || !isMagic(ruleset, choice)) return findEquipment(ruleset, choice?.itemId ?? name);
  throw ruleViolation(`${trueName(ruleset, choice)} is magical, and no shop sells magic.`);
}

/** A number in the name is of pieces, and takes as many bundles as hold them: `12 torches` is two. */
function purchaseFrom(ruleset: Ruleset, { item, count }: z.output<typeof PurchaseInput>): Purchase {
  const goods = findGoods(ruleset, item);
  const named = item === goods.id ? undefined : matchItem(ruleset, item);
  const bundles = count * Math.ceil(((named && piecesIn(named)) ?? 1) / (goods.bundle ?? 1));
  if (bundles > MOST_BUNDLES) throw limitExceeded(`One line buys at most ${grouped(MOST_BUNDLES)} of ${goods.name}.`);
  return { goods, count: bundles };
}

export function purchasesFrom(ruleset: Ruleset, lines: z.output<typeof purchasesField>): Purchase[] {
  return lines.map((line, index) => at(`${index}.item`, () => purchaseFrom(ruleset, line)));
}

export const spellsField = z.array(nameField('A spell, or its reversed form.')).max(MOST_SPELLS);

export function spellsFrom(ruleset: Ruleset, names: readonly string[], casterClass?: CharacterClass): PreparedSpell[] {
  return names.map((name, index) => {
    const { spell, reversed } = at(`spells.${index}`, () => findSpell(ruleset, name, casterClass));
    return reversed ? { spellId: spell.id, reversed } : { spellId: spell.id };
  });
}
