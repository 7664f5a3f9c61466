import { required } from '../../core/errors';
import { times } from '../../core/math';
import { counted, slug } from '../../core/words';
import type { Dice } from '../../dice/dice';
import type { CarriedItem } from '../items/carried';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Finding, MagicItem, MapPrize } from '../model/schemas/magic-item';
import { printGold } from './coins';
import { withFreeKeys } from './hoard';
import { rollSentience } from './sentience';
import {
  drawItems,
  formFits,
  itemFilterFor,
  magicColumn,
  rollUntil,
  type Drawn,
  type MagicItemRequest,
} from './subtables';

export const MAGIC_ITEM_LABELS = {
  magicTable: 'd100 for the subtable, or a die with a face for each subtable that is allowed',
  magicItem: 'the die of the subtable',
  itemForm: 'a sword’s size, or the kind of bow or armor',
  itemQuantity: 'how many arrows or quarrels, or spells in a ring',
  itemCurse: 'd20 for a weapon’s curse',
  itemCharges: 'the dice for charges',
  itemSpellClass: 'whose spells a scroll or ring holds',
  itemSpellLevel: 'the level of each such spell',
  itemSpell: 'which spell of that level',
  itemDetail: 'a scroll’s curse, the worth of what a map leads to, and the like',
  sentience: 'whether a sword has a purpose or a mind, then its Intelligence, ego, alignment, languages and purpose',
  swordPower: 'd100 for each power of a sentient sword',
} as const;

const CURSE_DIE = 20;
const CURSED_PLUS = -1;

/** One roll on the magic item tables: two items when armor comes with a shield, and none when no row suits. */
export function rollMagicItem(ruleset: Ruleset, dice: Dice, request: MagicItemRequest = {}): CarriedItem[] {
  const drawn = drawItems(ruleset, dice.secretly(), request, itemFilterFor(ruleset, request));
  return withFreeKeys(drawn.map((each) => completeItem(ruleset, dice, each, request)));
}

/** Rolls all that its record leaves open. */
export function completeItem(ruleset: Ruleset, openDice: Dice, drawn: Drawn, request: MagicItemRequest): CarriedItem {
  const dice = openDice.secretly();
  const { record, quantity } = drawn;
  const { forms, spells, details, map } = record.found ?? {};
  const item: CarriedItem = { key: unrevealingKey(record), itemId: record.id, quantity };
  if (forms !== undefined) {
    item.baseId = rollUntil(dice, 'itemForm', forms, (form) =>
      formFits(ruleset, request, record.id, form.baseId),
    ).baseId;
  }
  if (rollsCursed(ruleset, dice, record)) Object.assign(item, { cursed: true, plus: CURSED_PLUS });
  if (record.charges !== undefined) item.charges = dice.roll('itemCharges', record.charges);
  if (spells !== undefined) item.spellIds = rollSpells(ruleset, dice, spells, request);
  if (details !== undefined) item.detail = dice.pick('itemDetail', details);
  if (map !== undefined) item.detail = rollMapPrize(ruleset, dice, map, request);
  const sentience = record.category === 'SWORD' ? rollSentience(ruleset.treasure.sentience, dice) : undefined;
  return sentience === undefined ? item : { ...item, sentience };
}

/** Players name an item by its key, so the key says no more than they can see. */
function unrevealingKey({ appearance, baseId, category }: MagicItem): string {
  return slug(appearance ?? baseId ?? category);
}

// ruling: cursed-armor
function rollsCursed(ruleset: Ruleset, dice: Dice, record: MagicItem): boolean {
  const upTo = ruleset.treasure.cursedUpTo[record.category];
  return upTo !== undefined && record.cursed !== true && dice.die('itemCurse', CURSE_DIE) <= upTo;
}

function rollSpells(
  ruleset: Ruleset,
  dice: Dice,
  { count, lists }: NonNullable<Finding['spells']>,
  request: MagicItemRequest,
): string[] {
  const { scrollLists } = ruleset.treasure;
  const record = request.class && classOf(ruleset, { class: request.class, classId: request.classId });
  const caster = record?.spellcasting?.list ?? request.class;
  const own = scrollLists.find((list) => caster !== undefined && list.casters.includes(caster));
  const { levels } = (lists === undefined ? own : undefined) ?? dice.row('itemSpellClass', lists ?? scrollLists);
  return times(dice.roll('itemQuantity', count), () => {
    const { level } = dice.row('itemSpellLevel', magicColumn(ruleset, request.partyLevel).spellLevels);
    // ruling: scroll-cleric-level-3
    return dice.pick('itemSpell', required(levels[Math.min(level, levels.length) - 1], 'spells for a scroll'));
  });
}

// ruling: treasure-map-value
function rollMapPrize(ruleset: Ruleset, dice: Dice, prize: MapPrize, { partyLevel }: MagicItemRequest): string {
  const parts: string[] = [];
  if (prize.value !== undefined) parts.push(`${printGold(dice.roll('itemDetail', prize.value))} of treasure`);
  if (prize.gems !== undefined) parts.push(counted(dice.roll('itemDetail', prize.gems), 'gem'));
  if (prize.jewelry !== undefined) parts.push(`${dice.roll('itemDetail', prize.jewelry)} pieces of jewelry`);
  for (const { count, only, except } of prize.magic ?? []) {
    const request = { categories: only, except, partyLevel };
    const allowed = itemFilterFor(ruleset, request);
    const suits = (item: MagicItem): boolean => item.found?.map === undefined && allowed(item);
    const drawn = times(dice.roll('itemDetail', count), () => drawItems(ruleset, dice, request, suits));
    parts.push(...drawn.flat().map(({ record }) => record.name));
  }
  return `Leads to ${parts.join('; ')}.`;
}
