import { counted, spoken } from '../../core/words';
import type { CarriedItem } from '../../rules/items/carried';
import { equipmentOf, magicOf } from '../../rules/items/item';
import type { Ruleset } from '../../rules/model/ruleset';
import { printGold } from '../../rules/treasure/coins';
import { richText, withRolls } from './text';

function mindText(sentience: NonNullable<CarriedItem['sentience']>): string {
  const { alignment, intelligence, ego, languages, powers, purpose } = sentience;
  const speech = languages === 0 ? '' : `, ${counted(languages, 'language')}`;
  const aims = purpose === undefined ? [] : [`purpose: ${purpose}`];
  return [`Sentient: ${spoken(alignment)}, Intelligence ${intelligence}, ego ${ego}${speech}`, ...powers, ...aims].join(
    '; ',
  );
}

/** A line for each thing that is known of it, as `importCharacter` reads them back. */
export function describeItem(ruleset: Ruleset, carried: CarriedItem): string {
  const { charges, spellIds = [], detail, sentience, weight, value, notes } = carried;
  const record = magicOf(ruleset, carried) ?? equipmentOf(ruleset, carried);
  const particulars = richText(
    charges === undefined ? '' : `${counted(charges, 'charge')}.`,
    spellIds.map((id) => ruleset.spells.get(id).name).join(', '),
    sentience && mindText(sentience),
    detail,
    weight === undefined ? '' : `Weighs ${Number(weight.toFixed(6))} cn each.`,
    value === undefined ? '' : `Worth ${printGold(value)} each.`,
    notes && `Notes: ${notes}`,
  );
  return withRolls(richText(record?.description)) + particulars;
}
