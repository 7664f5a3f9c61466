import { definedFields } from '../../core/fields';
import { inertName } from './text';

/** Foundry refuses a newer stamp than its own, and takes a document without one for very old data. */
export const STATS = { coreVersion: '13.341', systemId: 'ose', systemVersion: '2.2.2' } as const;
export const ID_LENGTH = 16;

/** One document for Foundry VTT 13 with the `ose` system, as its Import Data command reads it. */
export interface FoundryDocument {
  readonly name: string;
  readonly [key: string]: unknown;
}

export function stamped<Fields extends FoundryDocument>(fields: Fields): Fields {
  return { ...fields, name: inertName(fields.name), _stats: STATS };
}

/** What the system has no field for, and an import needs. Foundry keeps flags as they are. */
export function ownFlags(fields: object): object {
  const tenfoot = definedFields(fields);
  return Object.keys(tenfoot).length === 0 ? {} : { tenfoot };
}

export function embeddedId(prefix: string, index: number): string {
  return prefix + String(index + 1).padStart(ID_LENGTH - prefix.length, '0');
}

/** Documents inside another each need an id of their own. */
export function embedded(prefix: string, documents: readonly FoundryDocument[]): FoundryDocument[] {
  return documents.map((document, index) => ({ _id: embeddedId(prefix, index), ...document, sort: index + 1 }));
}
