/** Importing overwrites whatever has the same id, so an id is a hash of all that makes a document what it is. */

import { hash } from 'node:crypto';
import { isRecord } from '../../../core/is-record';
import type { Ruleset } from '../../../rules/model/ruleset';
import type { Monster } from '../../../rules/model/schemas/monster';
import { ID_LENGTH, stamped, type FoundryDocument } from '../document';
import { foundryMonster } from '../monster';

export type Identified<Document extends FoundryDocument = FoundryDocument> = Document & { readonly _id: string };

function withSortedKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** The order of an object's fields makes no difference. */
export function idOf(...parts: readonly unknown[]): string {
  return hash('sha256', JSON.stringify(parts, withSortedKeys)).slice(0, ID_LENGTH);
}

/**
 * A book's monster has one id in every module, so that a world gets one Orc. One that a pack has made or changed also
 * has `variant` in its id, and leaves the book's alone.
 */
export function kindId(ruleset: Ruleset, book: Ruleset, monster: Monster, variant: unknown): string {
  const printed = book.monsters.find(monster.id);
  const isAsPrinted =
    ruleset === book ||
    (printed !== undefined && idOf(foundryMonster(book, printed)) === idOf(foundryMonster(ruleset, monster)));
  return idOf(ruleset.id, 'monster', monster.id, isAsPrinted ? null : variant);
}

export function folderOf(_id: string, type: string, name: string): Identified {
  return stamped({ _id, name, type, folder: null, sorting: 'a' });
}
