import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { NPC_PARTY_KINDS } from '../kinds';
import { diceText, fields, list, longText, recordId, shortText, whole } from './fields';

const face = whole(-LIMITS.tableFaces, LIMITS.tableFaces);

const rowDraftSchema = fields({
  from: face.optional().describe('The lowest roll that gives it. Left out, the roll after the row before.'),
  to: face.optional().describe('The highest roll that gives it. Left out, the row has one face.'),
  weight: whole(1, LIMITS.tableFaces).optional().describe('How many faces it takes, in place of a range.'),
  chance: whole(1, 100).optional().describe('In percent, for a table whose rows are each tried alone.'),
  text: longText.optional().describe('What it says. Dice, as in [2d6], and tables, as in [Name], are rolled in place.'),
  description: longText.optional().describe('More about it, which is shown beside the result.'),
  monster: shortText.optional().describe('The id or name of a monster that is met.'),
  npcParty: z.enum(NPC_PARTY_KINDS).optional().describe('A party of NPCs that is met.'),
  item: shortText.optional().describe('The id or name of equipment or a magic item that is found.'),
  spell: shortText.optional().describe('The id or name of a spell.'),
  table: shortText.optional().describe('The id or name of a table to roll on next.'),
  number: diceText
    .optional()
    .describe(
      'How many of what it names, or how many rolls on its table. Left out, a monster has its number appearing.',
    ),
});
export interface RowDraft extends z.output<typeof rowDraftSchema> {}

const place = z.union([shortText, whole(1, LIMITS.dungeonLevel)]);

/** A random table as a pack writes it. */
export const tableDraftSchema = fields({
  id: recordId.optional().describe('Left out, it follows from the name.'),
  name: shortText.describe('What the table is called.'),
  aliases: list(shortText, 20).optional().describe('Other names for it.'),
  description: longText.optional().describe('When and how it is used.'),
  die: diceText.optional().describe('Such as 1d6, 2d6, d% or d66 (tens and units). Left out, it fits the rows.'),
  rows: list(z.union([longText, rowDraftSchema]), LIMITS.tableRows, 1).describe(
    'Its rows. A row may be only its text.',
  ),
  replaces: z
    .union([place, list(place, LIMITS.dungeonLevel)])
    .optional()
    .describe('The wandering, wilderness or magic item tables whose place it takes: by id, name or dungeon level.'),
  column: shortText.optional().describe('The one column of the magic item tables that it replaces: Basic or Expert.'),
});
export interface TableDraft extends z.output<typeof tableDraftSchema> {}
