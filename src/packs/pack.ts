import { hash } from 'node:crypto';
import { z } from 'zod';
import { LIMITS } from '../core/limits';
import { RULESET_IDS } from '../rules/model/basics';
import { optionsSchema } from '../rules/model/options';
import { list, longText, recordId, shortText } from '../rules/model/schemas/fields';
import { tableDraftSchema } from '../rules/model/schemas/table-draft';
import { idFromName } from '../rules/treasure/entries';
import {
  classDraftSchema,
  equipmentDraftSchema,
  magicItemDraftSchema,
  monsterDraftSchema,
  spellDraftSchema,
} from './drafts';

function records<Item extends z.ZodType>(
  item: Item,
  description: string,
): z.ZodOptional<z.ZodReadonly<z.ZodArray<Item>>> {
  return list(item, LIMITS.packRecords).optional().describe(description);
}

export const statLineSchema = z
  .string()
  .min(1)
  .max(2_000)
  .describe('A stat line: "Name: AC 5, HD 3+1, Att 1 × bite (1d8), ML 8".');

/** All of a pack but its records. */
export const packHeadSchema = z.strictObject({
  $schema: z.string().max(500).optional().describe('For editors.'),
  id: recordId.optional().describe('What requests and states call it. Made from the name when left out.'),
  name: shortText.optional().describe('Its title.'),
  description: longText.optional().describe('What it holds.'),
  ruleset: z
    .enum(RULESET_IDS)
    .optional()
    .describe('The ruleset that it is written for, used unless a request names another.'),
  options: optionsSchema.optional().describe('House rules. A state’s own options, and a request’s, outrank them.'),
});
export type PackHead = z.output<typeof packHeadSchema>;

export const RECORD_LISTS = ['monsters', 'spells', 'equipment', 'magicItems', 'classes', 'tables'] as const;
export type RecordList = (typeof RECORD_LISTS)[number];

export const packSchema = packHeadSchema.extend({
  monsters: records(
    z.union([monsterDraftSchema, statLineSchema]),
    'A new one needs a name, armorClass and hitDice, or else basedOn.',
  ),
  spells: records(spellDraftSchema, 'A new one needs a name, class and level, or else basedOn.'),
  equipment: records(equipmentDraftSchema, 'A new one needs a name.'),
  magicItems: records(magicItemDraftSchema, 'A new one needs a name.'),
  classes: records(classDraftSchema, 'A new one needs a name and basedOn.'),
  tables: records(tableDraftSchema, 'Random tables.'),
});

/** The same, with the records left to be checked one by one, so that a fault in one hides none in another. */
export const outerSchema = packHeadSchema.extend(
  Object.fromEntries(RECORD_LISTS.map((name) => [name, records(z.unknown(), 'Records.')])) as Record<
    RecordList,
    ReturnType<typeof records<z.ZodUnknown>>
  >,
);

/** An id for any name. One in another alphabet is told from its neighbors by a digest. */
export function idFor(name: string): string {
  const id = idFromName(name).slice(0, LIMITS.nameLength).replace(/-$/, '');
  if (recordId.safeParse(id).success) return id;
  return [...(id.slice(0, 80).match(/[a-z\d]+/g) ?? []), hash('sha1', name).slice(0, 8)].join('-');
}
