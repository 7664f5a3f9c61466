import { CLASS_RECORDS } from '../../catalog/catalogs';
import { at } from '../../core/errors';
import { checkBase } from '../../rules/characters/class';
import type { CharacterClass } from '../../rules/model/basics';
import { bookClass } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';
import { nameField } from './basics';

export const classIdField = nameField('A class by id or name, such as a pack’s, in place of `class`.').optional();

interface ClassInput {
  readonly class?: CharacterClass | undefined;
  readonly classId?: string | undefined;
}

/** The class that an input names, by either field or by both. */
export function classFrom(ruleset: Ruleset, { class: base, classId }: ClassInput): ClassRecord | undefined {
  if (classId === undefined) return base && bookClass(ruleset, base);
  const record = at('classId', () => CLASS_RECORDS.find(ruleset, classId));
  if (base !== undefined) checkBase(record, base);
  return record;
}
