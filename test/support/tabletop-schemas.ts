/** What Foundry VTT 13, its `ose` system and the Universal VTT importers accept, written from their published source. */
import { z } from 'zod';

const stats = z.strictObject({
  coreVersion: z.literal('13.341'),
  systemId: z.literal('ose'),
  systemVersion: z.literal('2.2.2'),
});
const id = z.string().regex(/^[A-Za-z0-9]{16}$/);
const name = z.string().trim().min(1);
const count = z.int().min(0);
/** In Foundry `x` explodes a die, and `d%` is not known to work. */
const formula = z.string().regex(/^[\d(][\dd+\-*/()]*$/);
/** A spell or an ability may read the actor that rolls it. */
const formulaOrNone = z
  .string()
  .refine(
    (text) =>
      text === '' || formula.safeParse(text.replace(/@actor\.system\.(hp\.value|details\.level)/g, '1')).success,
  );
const save = z.enum(['', 'death', 'wand', 'paralysis', 'breath', 'spell']);
const pattern = z.enum(['transparent', 'white', 'green', 'red', 'yellow', 'purple', 'blue', 'orange']);
const value = z.strictObject({ value: z.int() });

function distinct<T extends z.ZodType<{ _id?: string | undefined }>>(schema: T) {
  return z
    .array(schema)
    .refine((all) => new Set(all.map(({ _id }) => _id ?? '')).add('').size === all.length + 1, 'ids');
}

const described = { description: z.string(), tags: z.array(z.strictObject({ title: name, value: name })) };
const physical = {
  ...described,
  cost: z.number().min(0),
  weight: z.number().min(0),
  quantity: z.strictObject({ value: count, max: count }),
  equipped: z.boolean(),
  containerId: id.or(z.literal('')),
};

const flags = z.strictObject({ tenfoot: z.object({}).optional() });
const document = { name, effects: z.tuple([]), flags, _stats: stats };

function item<Type extends string, Shape extends z.ZodRawShape>(type: Type, system: Shape) {
  const img = z.string().regex(/^systems\/ose\/assets\/default\/(weapon|armor|item|bag|spell|ability)\.png$/);
  return z.strictObject({
    ...document,
    _id: id.optional(),
    sort: z.int().optional(),
    type: z.literal(type),
    img,
    system: z.strictObject(system),
  });
}

export const itemSchema = z.discriminatedUnion('type', [
  item('weapon', {
    ...physical,
    damage: formula,
    bonus: z.number(),
    melee: z.boolean(),
    missile: z.boolean(),
    slow: z.boolean(),
    range: z.strictObject({ short: count, medium: count, long: count }),
    counter: z.strictObject({ value: count, max: count }),
    pattern,
    save,
  }),
  item('armor', { ...physical, type: z.enum(['unarmored', 'light', 'heavy', 'shield']), ac: value, aac: value }),
  item('item', { ...physical, treasure: z.boolean() }),
  item('container', { ...physical, itemIds: z.array(id) }),
  item('spell', {
    ...described,
    lvl: count,
    class: name,
    duration: z.string(),
    range: z.string(),
    memorized: count,
    cast: count,
    roll: formulaOrNone,
    save,
  }),
  item('ability', {
    ...described,
    pattern,
    save,
    roll: formulaOrNone,
    rollType: z.enum(['', 'result', 'above', 'below']),
    rollTarget: z.number().nullable(),
    blindroll: z.boolean(),
    requirements: z.string(),
  }),
]);

const armorClass = z.strictObject({ value: z.number(), mod: z.number() });
const slots = z.strictObject({ max: count });
const everyActor = {
  hp: z.strictObject({ hd: formula, value: z.int(), max: z.int() }),
  ac: armorClass,
  aac: armorClass,
  thac0: z.strictObject({
    value: z.number(),
    bba: z.number(),
    mod: z.strictObject({ melee: z.number(), missile: z.number() }),
  }),
  saves: z.strictObject({ death: value, wand: value, paralysis: value, breath: value, spell: value }),
  movement: z.strictObject({ base: z.number() }),
  initiative: armorClass,
  languages: z.strictObject({ value: z.array(name) }),
  spells: z.strictObject({
    enabled: z.boolean(),
    0: slots,
    1: slots,
    2: slots,
    3: slots,
    4: slots,
    5: slots,
    6: slots,
  }),
  retainer: z.strictObject({ enabled: z.boolean(), loyalty: z.int(), wage: z.string() }),
};

function actor<Shape extends z.ZodRawShape>(type: string, isLinked: boolean, system: Shape) {
  const token = {
    name,
    actorLink: z.literal(isLinked),
    disposition: z.literal(isLinked ? 1 : -1),
    bar1: z.strictObject({ attribute: z.literal('hp') }),
    width: z.number().positive().multipleOf(0.5),
    height: z.number().positive().multipleOf(0.5),
    sight: z.strictObject({ enabled: z.boolean(), range: count, visionMode: z.enum(['basic', 'darkvision']) }),
    light: z.strictObject({ bright: count, dim: count }),
  };
  return z.strictObject({
    ...document,
    type: z.literal(type),
    img: z.string(),
    system: z.strictObject({ ...everyActor, ...system }),
    items: distinct(itemSchema),
    prototypeToken: z.strictObject(token),
  });
}

const score = z.strictObject({ value: z.int(), bonus: z.literal(0) });
const inSix = z.int().min(1).max(6);

export const characterSchema = actor('character', true, {
  scores: z.strictObject({ str: score, int: score, wis: score, dex: score, con: score, cha: score }),
  details: z.strictObject({
    class: name,
    title: z.string(),
    alignment: name,
    level: z.int(),
    xp: z.strictObject({ value: z.number(), next: z.number(), bonus: z.number(), share: z.number() }),
    magic: z.strictObject({ bonus: z.number() }),
    biography: z.string(),
    notes: z.string(),
  }),
  exploration: z.strictObject({ ld: inSix, od: inSix, sd: inSix, ft: inSix }),
  encumbrance: z.strictObject({ max: z.number() }),
  config: z.strictObject({ movementAuto: z.boolean() }),
});

export const monsterSchema = actor('monster', false, {
  details: z.strictObject({
    alignment: name,
    biography: z.string(),
    xp: z.number(),
    morale: z.number(),
    specialAbilities: count,
    appearing: z.strictObject({ d: formula, w: formula }),
    treasure: z.strictObject({ table: z.string(), type: z.string() }),
    movement: z.string(),
  }),
  config: z.strictObject({}),
});

const sense = z.literal([0, 10, 20, 30, 40]);
const share = z.number().min(0).max(1);
const upToTwo = z.literal([0, 1, 2]);

export const sceneSchema = z.strictObject({
  name,
  width: z.int().positive(),
  height: z.int().positive(),
  padding: z.literal(0),
  background: z.strictObject({ src: z.string().nullable() }),
  grid: z.strictObject({ type: z.literal(1), size: z.int().min(20), distance: z.literal(10), units: z.literal('ft') }),
  initial: z.strictObject({ x: z.int(), y: z.int(), scale: z.number().min(0.25).max(3) }),
  tokenVision: z.boolean(),
  environment: z.strictObject({
    darknessLevel: share,
    globalLight: z.strictObject({
      enabled: z.boolean(),
      bright: z.boolean(),
      darkness: z.strictObject({ min: share, max: share }),
    }),
  }),
  walls: distinct(
    z.strictObject({
      _id: id,
      c: z.tuple([count, count, count, count]),
      door: upToTwo,
      ds: upToTwo,
      move: z.literal([0, 20]),
      sight: sense,
      light: sense,
      sound: sense,
      dir: upToTwo,
    }),
  ),
  notes: z.tuple([]),
  lights: z.tuple([]),
  tokens: z.tuple([]),
  drawings: distinct(
    z.strictObject({
      _id: id,
      x: z.int(),
      y: z.int(),
      shape: z.strictObject({ type: z.literal('r'), width: count, height: count }),
      strokeWidth: count,
      text: name,
      fontSize: z.int().min(8).max(256),
      textColor: z.string().regex(/^#[0-9a-f]{6}$/),
      hidden: z.boolean(),
    }),
  ),
  tiles: z.tuple([]),
  _stats: stats,
});

export const journalSchema = z.strictObject({
  name,
  pages: distinct(
    z.strictObject({
      _id: id,
      name,
      type: z.literal('text'),
      title: z.strictObject({ show: z.boolean(), level: z.int().min(1).max(6) }),
      text: z.strictObject({ format: z.literal(1), content: z.string() }),
      sort: z.int(),
      _stats: stats,
    }),
  ),
  _stats: stats,
});

export const rollTableSchema = z.strictObject({
  name,
  description: z.string(),
  formula,
  replacement: z.literal(true),
  displayRoll: z.literal(true),
  results: distinct(
    z.strictObject({
      _id: id,
      type: z.literal('text'),
      name: z.string(),
      description: z.string(),
      range: z.tuple([z.int(), z.int()]).refine(([low, high]) => low <= high),
      weight: z.int().positive(),
      drawn: z.literal(false),
      _stats: stats,
    }),
  ),
  _stats: stats,
});

const point = z.strictObject({ x: z.number(), y: z.number() });
const polylines = z.array(z.array(point).min(2));

export const uvttSchema = z.strictObject({
  format: z.literal(0.3),
  resolution: z.strictObject({
    map_origin: z.strictObject({ x: z.literal(0), y: z.literal(0) }),
    map_size: point,
    pixels_per_grid: z.int(),
  }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: z.array(
    z
      .strictObject({
        position: point,
        bounds: z.tuple([point, point]),
        rotation: z.number(),
        closed: z.literal(true),
        freestanding: z.literal(false),
      })
      .refine(
        ({ bounds: [a, b], rotation }) => Math.abs(Math.atan2(b.y - a.y, b.x - a.x) - rotation) < 1e-5,
        'rotation',
      ),
  ),
  environment: z.strictObject({ baked_lighting: z.boolean(), ambient_light: z.string().regex(/^[0-9a-f]{8}$/) }),
  lights: z.tuple([]),
  image: z.string().startsWith('iVBORw0KGgo'),
});
