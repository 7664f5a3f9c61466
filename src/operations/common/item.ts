import { z } from 'zod';
import { counted, grouped, spoken } from '../../core/words';
import type { View } from '../../formats/card';
import type { CarriedItem } from '../../rules/items/carried';
import {
  apparentName,
  isCursed,
  isIdentified,
  isListed,
  isMagic,
  itemWeight,
  plusOf,
  trueName,
} from '../../rules/items/item';
import type { Ruleset } from '../../rules/model/ruleset';
import { printGold } from '../../rules/treasure/coins';
import { objectType } from '../define';
import { RulesetType } from '../define/request-types';
import { AlignmentType } from './basics';

const SentienceType = objectType('Sentience', 'The mind of a sword that has one.', {
  intelligence: z.int().describe('Its Intelligence.'),
  ego: z.int().describe('Its force of will.'),
  alignment: AlignmentType.describe('Its alignment.'),
  languages: z.int().describe('How many languages it speaks.'),
  powers: z.array(z.string()).describe('Its sensory and extraordinary powers.'),
  purpose: z.string().nullable().describe('What it was made to do, if anything.'),
});

export const CarriedItemType = objectType(
  'CarriedItem',
  'One thing, or one stack of like things, in a pack or a hoard.',
  {
    key: z.string().describe('Names it among its owner’s items.'),
    itemId: z.string().describe('The id of its equipment or magic item record, or one made from its name.'),
    listed: z.boolean().describe('Whether it has such a record. Chalk or a keepsake has none.'),
    ruleset: RulesetType.describe('The ruleset of that record.'),
    name: z.string().describe('What it really is.'),
    apparentName: z.string().describe('What the players know it as.'),
    quantity: z.int().describe('Single pieces: arrows, torches, days of rations.'),
    weight: z.int().describe('In coins, for the whole stack, without what is packed in it.'),
    value: z.number().nullable().describe('What its owner says that one piece is worth, in gp.'),
    notes: z.string().nullable().describe('Its owner’s own words about it.'),
    equipped: z.boolean().describe('Whether it is worn or in hand.'),
    container: z.string().nullable().describe('The key of the container or animal that it is in or on.'),
    magic: z.boolean().describe('Whether it is magical.'),
    identified: z.boolean().describe('Whether the players know what it is. Always true of ordinary things.'),
    cursed: z.boolean().describe('Whether it is cursed.'),
    plus: z.int().describe('Its bonus or penalty as a weapon or armor.'),
    charges: z.int().nullable().describe('Charges left, for an item that has them.'),
    spells: z.array(z.string()).describe('The names of the spells written or stored on it.'),
    detail: z.string().nullable().describe('What was rolled for the referee: a scroll’s curse, where a map leads.'),
    sentience: SentienceType.nullable().describe('Its mind, if it has one.'),
  },
);
type ItemView = z.output<typeof CarriedItemType>;

export function itemView(ruleset: Ruleset, item: CarriedItem): ItemView {
  const { sentience } = item;
  return {
    key: item.key,
    itemId: item.itemId,
    listed: isListed(ruleset, item),
    ruleset: ruleset.id,
    name: trueName(ruleset, item),
    apparentName: apparentName(ruleset, item),
    quantity: item.quantity,
    weight: itemWeight(ruleset, item),
    value: item.value ?? null,
    notes: item.notes ?? null,
    equipped: item.equipped ?? false,
    container: item.container ?? null,
    magic: isMagic(ruleset, item),
    identified: isIdentified(ruleset, item),
    cursed: isCursed(ruleset, item),
    plus: plusOf(ruleset, item),
    charges: item.charges ?? null,
    spells: item.spellIds?.map((id) => ruleset.spells.get(id).name) ?? [],
    detail: item.detail ?? null,
    sentience: sentience === undefined ? null : { ...sentience, purpose: sentience.purpose ?? null },
  };
}

/** `Torch × 6`, or for players `Sword` where the referee reads `Sword +1`. */
export function itemName(view: View, item: Pick<ItemView, 'name' | 'apparentName' | 'quantity'>): string {
  const name = view === 'PLAYER' ? item.apparentName : item.name;
  return item.quantity === 1 ? name : `${name} × ${grouped(item.quantity)}`;
}

function mindText({ intelligence, ego, alignment, powers, purpose }: NonNullable<ItemView['sentience']>): string {
  const aims = purpose === null ? [] : [`purpose: ${purpose}`];
  return [`sentient: ${spoken(alignment)}, Intelligence ${intelligence}, ego ${ego}`, ...powers, ...aims].join(', ');
}

/** Its name with all that the reader may know of it. Players never learn an item's charges. */
export function itemLine(view: View, item: ItemView): string {
  if (view === 'PLAYER' && !item.identified) return itemName(view, item);
  const notes = [
    item.cursed && !/cursed/i.test(item.name) ? 'cursed' : '',
    item.charges !== null && view === 'REFEREE' ? counted(item.charges, 'charge') : '',
    item.spells.join(', '),
    item.sentience === null ? '' : mindText(item.sentience),
    item.detail?.replace(/\.$/, '') ?? '',
    item.value === null ? '' : `${printGold(item.value)}${item.quantity === 1 ? '' : ' each'}`,
    item.notes ?? '',
  ].filter((note) => note !== '');
  return notes.length === 0 ? itemName(view, item) : `${itemName(view, item)} (${notes.join('; ')})`;
}
