/** The JSON that One Page Dungeon exports. Its units are squares, y runs down, and coordinates may be negative. */
import { z } from 'zod';
import { badInput, limitExceeded, TenfootError } from '../../core/errors';
import { isRecord } from '../../core/is-record';
import { parseJson } from '../../core/json';
import { LIMITS } from '../../core/limits';
import { grouped, listed, quoted } from '../../core/words';
import { outline } from '../../shapes/outline';
import { refusalOf } from '../../shapes/problems';
import { checkNotPicture, notADungeon } from './other-files';

/** The widest room that a state holds. */
export const LONGEST_RECT = 200;
const FARTHEST = 1_000_000;
const MOST_PARTS = 10 * LIMITS.roomsPerFloor;
const MOST_ENTRIES = { rects: MOST_PARTS, doors: MOST_PARTS, notes: MOST_PARTS, columns: 20_000, water: 50_000 };
const MOST_FIELDS_NAMED = 10;

const whole = z.int().min(-FARTHEST).max(FARTHEST);
const position = z.number().min(-FARTHEST).max(FARTHEST);
const extent = z.int().min(1).max(LONGEST_RECT);
const pointSchema = z.object({ x: position, y: position });
const rectSchema = z.object({
  x: whole,
  y: whole,
  w: extent,
  h: extent,
  rotunda: z.boolean().nullish(),
  ending: z.boolean().nullish(),
});
const doorSchema = z.object({ x: whole, y: whole, dir: pointSchema.nullish(), type: z.int() });
const noteSchema = z.object({ text: z.string(), ref: z.union([z.string(), z.number()]).nullish(), pos: pointSchema });
const ENTRIES = { rects: rectSchema, doors: doorSchema, notes: noteSchema, columns: pointSchema, water: pointSchema };

const fileSchema = z.object({
  version: z.unknown().optional(),
  title: z.string().nullish(),
  story: z.string().nullish(),
  rects: z.array(rectSchema),
  doors: z.array(doorSchema).nullish(),
  notes: z.array(noteSchema).nullish(),
  columns: z.array(pointSchema).nullish(),
  water: z.array(pointSchema).nullish(),
});

export type DungeonFile = z.output<typeof fileSchema>;
export type Rect = z.output<typeof rectSchema>;
export type FileDoor = z.output<typeof doorSchema>;
export type Note = z.output<typeof noteSchema>;

type Json = Readonly<Record<string, unknown>>;

function entriesOf(json: Json, field: string): readonly unknown[] {
  const entries = json[field];
  return Array.isArray(entries) ? entries : [];
}

function checkCounts(json: Json): void {
  for (const [field, most] of Object.entries(MOST_ENTRIES)) {
    const { length } = entriesOf(json, field);
    if (length <= most) continue;
    throw limitExceeded(`The file has ${grouped(length)} ${field}, and the limit is ${grouped(most)}. Split the map.`);
  }
}

/** Wording a fault takes far longer than finding it, and a list that has one often has thousands. */
function upToFirstFaults(json: Json): Json {
  const cut = Object.entries(ENTRIES).flatMap(([field, schema]) => {
    const entries = entriesOf(json, field);
    const fault = entries.findIndex((entry) => !schema.safeParse(entry).success);
    return fault < 0 ? [] : [[field, entries.slice(0, fault + 1)]];
  });
  return { ...json, ...Object.fromEntries(cut) };
}

function unreadFields(json: Json): string[] {
  const unread = (value: unknown, { shape }: z.ZodObject): string[] =>
    isRecord(value) ? Object.keys(value).filter((key) => !Object.hasOwn(shape, key)) : [];
  const inLists = Object.entries(ENTRIES).flatMap(([field, schema]) =>
    entriesOf(json, field).flatMap((entry) => unread(entry, schema).map((key) => `${field}.${key}`)),
  );
  return [...new Set([...unread(json, fileSchema), ...inLists])];
}

export function parseFile(text: string, warnings: string[]): DungeonFile {
  checkNotPicture(text);
  const json = parseJson(text.trim(), 'The file');
  if (!isRecord(json) || json.rects === undefined) throw notADungeon(json);
  checkCounts(json);
  const parsed = fileSchema.safeParse(upToFirstFaults(json));
  if (!parsed.success) {
    const { code, message, errors } = refusalOf(parsed.error.issues, outline(fileSchema), json);
    throw new TenfootError(code, `In the file, ${message}`, errors);
  }
  if (parsed.data.rects.length === 0) throw badInput('The file’s "rects" is empty, so it has no rooms.');
  const unread = unreadFields(json);
  if (unread.length > 0) {
    const named = unread.slice(0, MOST_FIELDS_NAMED).map(quoted);
    const rest = unread.length > named.length ? [`${grouped(unread.length - named.length)} more`] : [];
    warnings.push(`Not read, since the format has no such field: ${listed([...named, ...rest])}.`);
  }
  return parsed.data;
}
