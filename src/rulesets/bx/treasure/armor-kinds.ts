import type { ItemPick } from '../../../rules/model/schemas/treasure';

/** A suit of armor whose kind is left to a d8. `idOf` turns `chain-mail` into the item's id. */
function suit(name: string, idOf: (baseId: string) => string): ItemPick {
  return {
    name,
    rows: [
      { upTo: 2, itemId: idOf('leather-armor') },
      { upTo: 6, itemId: idOf('chain-mail') },
      { upTo: 8, itemId: idOf('plate-mail') },
    ],
  };
}

export function armor(plus: number): ItemPick {
  return plus > 0
    ? suit(`Armor +${plus}`, (baseId) => `${baseId}-plus-${plus}`)
    : suit(`Cursed Armor ${plus}`, (baseId) => `${baseId}-minus-${-plus}`);
}

export const ARMOR_AC_9 = suit('Cursed Armor, AC 9', (baseId) => `cursed-${baseId}-ac-9`);
