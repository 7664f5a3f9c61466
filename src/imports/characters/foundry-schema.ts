/** The parts of an `ose` actor that are read. Whatever else it has is passed over. */
import { z } from 'zod';
import { badInput, limitExceeded } from '../../core/errors';
import { isRecord } from '../../core/is-record';
import { parseJson } from '../../core/json';
import { grouped, quoted } from '../../core/words';

/** Abilities and spells are items too. */
export const MOST_FOUNDRY_ITEMS = 1_000;
const LONGEST_TEXT = 500;

const FIGURE = /^[+-]?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,20})?$/;

/** A sheet's boxes may be empty, or hold a figure as text. */
function asFigure(value: unknown): unknown {
  if (typeof value !== 'string') return value ?? undefined;
  const typed = value.trim();
  if (typed === '') return undefined;
  return FIGURE.test(typed) ? Number(typed.replaceAll(',', '')) : value;
}

const figure = z.preprocess(asFigure, z.number({ error: 'must be a number' }).optional());
const whole = z.preprocess(asFigure, z.int({ error: 'must be a whole number' }).optional());
const anyText = z.string({ error: 'must be text' });
const richText = z.preprocess((value) => value ?? '', anyText);
const text = z.preprocess(
  (value) => value ?? '',
  anyText.max(LONGEST_TEXT, `has more than ${LONGEST_TEXT} characters`),
);
const loose = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), text);
const flag = z.preprocess((value) => value ?? false, z.boolean({ error: 'must be true or false' }));

function part<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => value ?? {}, z.object(shape, { error: 'must be an object' }));
}

function list<Entry extends z.ZodType>(entry: Entry): z.ZodType<z.output<Entry>[]> {
  const entries = z.array(entry, { error: 'must be a list' });
  return z.preprocess(
    // One entry too many is enough to be refused, and the rest need not be checked.
    (value) => (Array.isArray(value) ? value.slice(0, MOST_FOUNDRY_ITEMS + 1) : (value ?? [])),
    entries.max(MOST_FOUNDRY_ITEMS, `has more than ${grouped(MOST_FOUNDRY_ITEMS)} entries`),
  );
}

/** Before Foundry 10, `system` was called `data`. */
function withSystem(document: unknown): unknown {
  return isRecord(document) ? { ...document, system: document.system ?? document.data } : document;
}

const valued = part({ value: whole });

const itemSchema = z.object({
  _id: text,
  name: text,
  type: text,
  flags: part({ tenfoot: part({ coinsHeld: whole }) }),
  system: part({
    description: richText,
    quantity: part({ value: whole, max: whole }),
    cost: figure,
    weight: figure,
    treasure: flag,
    equipped: flag,
    containerId: text,
    itemIds: list(z.unknown()),
    damage: loose,
    bonus: whole,
    melee: z.boolean().nullish(),
    missile: flag,
    type: text,
    ac: valued,
    memorized: whole,
    cast: whole,
  }),
});
export type FoundryItem = z.output<typeof itemSchema>;

const actorSchema = z.object({
  name: text,
  flags: part({ tenfoot: part({ strength: whole, key: text, employer: text, employerName: text }) }),
  effects: list(z.unknown()),
  /** A world's database keeps only their ids here. */
  items: list(z.preprocess((item) => (typeof item === 'string' ? null : withSystem(item)), itemSchema.nullable())),
  system: part({
    details: part({
      class: text,
      title: text,
      level: whole,
      alignment: text,
      xp: part({ value: whole, share: figure }),
      magic: part({ bonus: figure }),
      biography: richText,
      notes: richText,
    }),
    scores: part({ str: valued, int: valued, wis: valued, dex: valued, con: valued, cha: valued }),
    hp: part({ hd: loose, value: whole, max: whole }),
    ac: part({ mod: figure }),
    aac: part({ mod: figure }),
    thac0: part({ value: whole, mod: part({ melee: figure, missile: figure }) }),
    initiative: part({ mod: figure }),
    saves: part({ death: valued, wand: valued, paralysis: valued, breath: valued, spell: valued }),
    languages: part({ value: list(text) }),
    retainer: part({ enabled: flag, loyalty: whole, wage: loose }),
  }),
});
export type FoundryActor = z.output<typeof actorSchema>;

const HOW_TO_EXPORT = 'In Foundry, right-click one character in the sidebar and choose Export Data.';

function checkKind(document: unknown): void {
  if (Array.isArray(document)) throw badInput('That is a list. Send one actor to a call.');
  if (!isRecord(document) || !isRecord(document.system)) {
    throw badInput(`That is no Foundry actor, since it has no "system". ${HOW_TO_EXPORT}`);
  }
  const { type = 'character', system, items } = document;
  if (type === 'monster') throw badInput('That actor is a monster. Send it to importMonsters.', 'type');
  if (type !== 'character') {
    const kind = typeof type === 'string' ? quoted(type) : 'not text';
    throw badInput(`That document’s type is ${kind}, not "character". ${HOW_TO_EXPORT}`, 'type');
  }
  if (!isRecord(system.scores)) {
    throw badInput('That actor has no "scores", so it is not of the ose system. Type its figures in.', 'system.scores');
  }
  if (Array.isArray(items) && items.length > MOST_FOUNDRY_ITEMS) {
    throw limitExceeded(`An actor may have at most ${grouped(MOST_FOUNDRY_ITEMS)} items. Remove some.`, 'items');
  }
}

/** From an object, or the text of its file. */
export function parseActor(given: unknown): FoundryActor {
  const document = withSystem(typeof given === 'string' ? parseJson(given, 'The actor') : given);
  checkKind(document);
  const parsed = actorSchema.safeParse(document);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const path = issue?.path.join('.') ?? '';
  throw badInput(`The actor’s ${path} ${issue?.message}. Correct it, and send the actor again.`, path);
}
