import type { z } from 'zod';
import type { Problem } from '../../../core/errors';
import { contentOf, pathOf, type Content } from '../content';
import type { Ruleset } from '../ruleset';
import { classSchema } from './class';
import { trapSchema, wanderingTableSchema, wildernessSubtableSchema } from './encounter';
import { equipmentSchema } from './equipment';
import { catalogRecordSchema } from './fields';
import { magicItemSchema } from './magic-item';
import { monsterSchema } from './monster';
import { spellSchema } from './spell';
import { tableSchema, type Table } from './table';
import { magicSubtableSchema, spellListSchema, treasureTypeSchema } from './treasure';

const SCHEMAS = {
  monsters: monsterSchema,
  spells: spellSchema,
  equipment: equipmentSchema,
  magicItems: magicItemSchema,
  classes: classSchema,
  glossary: catalogRecordSchema,
  treasureTypes: treasureTypeSchema,
  magicItemTables: magicSubtableSchema,
  scrollLists: spellListSchema,
  wanderingTables: wanderingTableSchema,
  wildernessTables: wildernessSubtableSchema,
  traps: trapSchema,
  tables: tableSchema,
} satisfies Record<keyof Content, z.ZodType>;

/** Everything in a ruleset's content that does not fit its schema. */
export function schemaProblems(ruleset: Ruleset, tables: readonly Table[] = []): Problem[] {
  const content = contentOf(ruleset, tables);
  return (Object.keys(SCHEMAS) as (keyof Content)[]).flatMap((kind) =>
    content[kind].flatMap((record, index) =>
      (SCHEMAS[kind].safeParse(record).error?.issues ?? []).map(({ path, message }) => ({
        path: [pathOf(kind, record, index), ...path].join('.'),
        message,
      })),
    ),
  );
}
