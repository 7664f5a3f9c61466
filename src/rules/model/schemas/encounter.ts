import { z } from 'zod';
import { LIMITS } from '../../../core/limits';
import { ALIGNMENTS } from '../basics';
import { NPC_PARTY_KINDS } from '../kinds';
import { effectsSchema } from './effect';
import { bands, fields, flag, headcountDice, list, longText, recordId, shortText, thac0Number, upTo } from './fields';
import { opaque } from '../opaque';
import { ownDiceSchema } from './own-dice';

const monsterEntryShape = {
  /** One of these is picked for the whole group (ruling: variable-hit-dice). */
  monsterIds: list(recordId, 20, 1),
  /** What the table calls it, where that is not the name of a single record. */
  name: shortText.optional(),
  /** Left out, the monster's own number appearing is rolled. */
  number: headcountDice.optional(),
  /** Where the table narrows the monster's own choice. */
  alignment: z.enum(ALIGNMENTS).optional(),
};
const partyEntryShape = { npcParty: z.enum(NPC_PARTY_KINDS) };

const monsterEntrySchema = fields(monsterEntryShape);
export interface MonsterEntry extends z.output<typeof monsterEntrySchema> {}

/** What one line of an encounter table names. */
export const entrySchema = z.union([monsterEntrySchema, fields(partyEntryShape)]);
export type EncounterEntry = z.output<typeof entrySchema>;

/** Its band is the dungeon levels that it serves. */
export const wanderingTableSchema = fields({
  upTo,
  rows: bands(
    z.union([fields({ upTo, ...monsterEntryShape }), fields({ upTo, ...partyEntryShape })]),
    LIMITS.tableRows,
  ),
  own: ownDiceSchema.optional(),
});
export interface WanderingTable extends z.output<typeof wanderingTableSchema> {}

/** One column of a wilderness subtable, with an entry to each face of its die. */
export const wildernessSubtableSchema = fields({
  id: recordId,
  /** What the main table calls it: `Animal`. */
  kind: shortText,
  name: shortText,
  entries: list(entrySchema, LIMITS.tableRows, 1),
  own: ownDiceSchema.optional(),
});
export interface Subtable extends z.output<typeof wildernessSubtableSchema> {}

export const trapSchema = fields({
  id: recordId,
  name: shortText,
  /** What sets it off and what happens, with its save and damage. */
  description: longText,
  /** It catches everyone near, and not only whoever sets it off. */
  area: flag,
  /** The effects happen this many times. */
  volley: headcountDice.optional(),
  /** The effects follow only on a hit, rolled with this THAC0. */
  thac0: thac0Number.optional(),
  /** It sends its victim to the level above or below, which must be there. */
  leads: z.enum(['UP', 'DOWN']).optional(),
  effects: effectsSchema,
});
export interface Trap extends z.output<typeof trapSchema> {}

/** Where a special sends the party: to the first or last room of this floor, or to the nearest room of the next. */
export const DESTINATIONS = ['FIRST_ROOM', 'LAST_ROOM', 'FLOOR_ABOVE', 'FLOOR_BELOW'] as const;

/** A room's oddity. A game plays as much of it as the fields after `description` say, and tells the referee the rest. */
export const specialSchema = z.strictObject({
  name: shortText,
  /** For the referee. */
  description: longText,
  /** What the players notice of it. */
  sight: longText.optional(),
  /** What a character does to set it off: `drink from the basin`. Left out, coming into the room does. */
  trigger: shortText.optional(),
  /** Wandering monsters are then checked for every turn. */
  alarm: z.boolean().optional(),
  /** Once on each character who sets it off. */
  effects: opaque(effectsSchema).optional(),
  sends: z.enum(DESTINATIONS).optional(),
});
export interface RoomSpecial extends z.output<typeof specialSchema> {}
