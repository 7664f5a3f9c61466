/** A game between two commands. */

import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { orderSchema } from '../battle/order';
import { battleStateSchema, MOST_FEET } from '../battle/state';
import { characterStateSchema, type CharacterState } from '../characters/state';
import { DOOR_FASTENINGS } from '../exploration/door-work';
import { MOST_REACTION_ROLLS } from '../exploration/reaction';
import { expeditionStateSchema } from '../exploration/state';
import { DIRECTIONS } from '../maps/grid';
import { coordinateSchema, dungeonStateSchema, holdingsShape, LATEST_ROUND, type DungeonState } from '../maps/state';
import { TEMPLE_SERVICES } from '../model/edition/campaign';
import { REACTIONS } from '../model/edition/exploration';
import { SENSES } from '../model/schemas/power';
import { headerShape, keySchema } from '../model/state';
import { treasureSchema } from '../treasure/hoard';

export const MOST_GAME_ROOMS = 200;
/** In one place, so that a battle has room for the party and for what it summons. */
export const LARGEST_BAND = LIMITS.combatants - 2 * LIMITS.partySize;
export const MOST_SPOTS = 300;
export const MOST_SENSES = 50;
export const MOST_INSULTS = 6;
/** Past all the experience and money that a dungeon can hold. */
const MOST_OWED = 10 ** 15;
const MOST_SQUARES = 200_000;
const MOST_REMEMBERED = 10_000;
/** Those in the party, and those whom it has left behind. */
const MOST_CHARACTERS = 4 * LIMITS.partySize;

const count = z.int().min(0).max(LATEST_ROUND);
const flag = z.boolean().optional();
const keys = z.array(keySchema).max(MOST_CHARACTERS);
export const floorNumberSchema = z.int().min(1).max(LIMITS.floors);

const positionSchema = z.strictObject({ floor: floorNumberSchema, x: coordinateSchema, y: coordinateSchema });
export type Position = Readonly<z.output<typeof positionSchema>>;

/** What has come to a square since the dungeon was stocked: wanderers, runaways, and whatever was left on the floor. */
const spotSchema = z.strictObject({
  id: keySchema,
  at: positionSchema,
  ...holdingsShape,
  /** The round in which the party last saw those who are here. */
  seen: count.optional(),
  /** They have been beaten once, and earn no more experience. */
  beaten: flag,
  /** They have run from the party, and keep out of its way until it has been back to town. */
  routed: flag,
  /** They are wanderers, who go on their way if they are left in peace. */
  passing: flag,
});
export type Spot = z.output<typeof spotSchema>;

/** A room that the party has been in. It is known by a square, so that the referee may add and remove other rooms. */
const visitSchema = z.strictObject({
  at: positionSchema,
  seen: count.optional(),
  trapFound: flag,
  /** Who has set off its special. */
  tried: keys.optional(),
});
export type Visit = z.output<typeof visitSchema>;

/** What the party has learned of a door. */
const doorMemorySchema = z.strictObject({
  floor: floorNumberSchema,
  id: keySchema,
  /** It is a secret one. */
  found: flag,
  /** What kept it shut when it was last pushed `toward` that way. */
  holds: z.enum(DOOR_FASTENINGS).optional(),
  toward: z.enum(DIRECTIONS).optional(),
  /** It has been tried in vain, and whatever is behind it has heard. */
  battered: flag,
  /** The last turn in which anyone listened at it. */
  listened: count.optional(),
  /** Who has failed at its lock, and at what level. */
  pickers: z
    .array(z.strictObject({ key: keySchema, level: count }))
    .max(MOST_CHARACTERS)
    .optional(),
});
export type DoorMemory = z.output<typeof doorMemorySchema>;

const memorySchema = z.strictObject({
  /** In the order of their finding, which numbers them on the players' map. */
  rooms: z.array(visitSchema).max(MOST_REMEMBERED),
  /** Squares of corridors and stairs, as `positionKey` gives them. */
  walked: z.array(count).max(MOST_SQUARES),
  doors: z.array(doorMemorySchema).max(MOST_REMEMBERED),
  searches: z.array(z.strictObject({ at: positionSchema, by: keys })).max(MOST_REMEMBERED),
  /** Where the party has backed away from something. */
  dangers: z.array(positionSchema).max(MOST_REMEMBERED),
});
export type Memory = z.output<typeof memorySchema>;

const encounterSchema = z.strictObject({
  /** Whom it is with. Left out, the room's own dwellers. */
  spot: keySchema.optional(),
  distance: z.int().min(0).max(MOST_FEET),
  fromBehind: flag,
  /** They are surprised, and have yet to show how they take to the party. */
  unaware: flag,
  outcome: z.enum(REACTIONS),
  /** The totals of a reaction that the chart has yet to settle. */
  totals: z.array(z.int().min(-100).max(100)).max(MOST_REACTION_ROLLS - 1),
  /** How often the party has spoken or made an offer. */
  talks: z.int().min(0).max(MOST_REACTION_ROLLS),
});
export type GameEncounter = z.output<typeof encounterSchema>;

const senseSchema = z.strictObject({ sense: z.enum(SENSES), user: keySchema, feet: count, until: count.optional() });
export type ActiveSense = z.output<typeof senseSchema>;

const { coins, gems, jewelry } = treasureSchema.shape;
const pursesSchema = z.array(z.strictObject({ key: keySchema, coins, gems, jewelry })).max(MOST_CHARACTERS);
export type Purse = z.output<typeof pursesSchema>[number];

export const templePricesSchema = z.partialRecord(z.enum(TEMPLE_SERVICES), z.number().min(0).max(10_000_000));

export const gameStateSchema = z.strictObject({
  ...headerShape('GAME'),
  /** As JSON, those of its packs that were sent whole. */
  packDocuments: z.array(z.string().max(LIMITS.bodyBytes)).max(LIMITS.packs).optional(),
  /** With `steps`, which counts the commands so far, it names the dice of the next. */
  seed: z.string().min(1).max(LIMITS.seedLength),
  steps: count,
  /** Those of the steps that make the choices before them lapse. */
  moves: count.optional(),
  /** In rounds. */
  clock: count,
  /** When spells were last learned. */
  learned: count.optional(),
  ended: flag,
  /** In marching order. During a fight the battle has them, and this is empty. */
  characters: z.array(characterStateSchema).max(LIMITS.partySize),
  leftBehind: z
    .array(z.strictObject({ at: positionSchema, since: count, character: characterStateSchema }))
    .max(MOST_CHARACTERS),
  /** Left out in town. */
  position: positionSchema.optional(),
  /** The square that the party came to this place from. */
  cameFrom: positionSchema.optional(),
  /** This trip underground, which began in round `began`. */
  trip: expeditionStateSchema
    .pick({ turn: true, lights: true, alarm: true, wanderingChance: true, turnsSinceRest: true, turnsRested: true })
    .extend({
      began: count,
      /** The party takes none of the rests that the rules call for. */
      pressOn: flag,
      /** An encounter has ended, and the rest of its turn has yet to be spent. */
      regrouping: flag,
    }),
  senses: z.array(senseSchema).max(MOST_SENSES),
  encounter: encounterSchema.optional(),
  battle: battleStateSchema.optional(),
  /** For the battle's next round. */
  orders: z.array(z.strictObject({ combatant: keySchema, order: orderSchema })).max(LIMITS.combatants),
  /** Won from monsters, and not yet awarded. */
  xp: z.int().min(0).max(MOST_OWED),
  /** How much of what each character carries was found on this trip. It is a tally, and no money of its own. */
  hauls: pursesSchema,
  /** In copper: the party's own money that it has left in this dungeon, and earns nothing by bringing back. */
  forfeited: z.int().min(0).max(MOST_OWED),
  /** What each has left at the inn until the party is back. */
  savings: pursesSchema,
  /** What the party keeps there in common. */
  store: treasureSchema.optional(),
  /** In copper, what each retainer's gear and purse were worth when it was hired. */
  kits: z
    .array(z.strictObject({ key: keySchema, copper: z.int().min(0).max(MOST_OWED) }))
    .max(LIMITS.partySize)
    .optional(),
  templePrices: templePricesSchema.optional(),
  /** Offers of service that were taken ill. Each counts against the next. */
  insults: z.int().min(0).max(MOST_INSULTS).optional(),
  memory: memorySchema,
  spots: z.array(spotSchema).max(2 * MOST_SPOTS),
  dungeon: dungeonStateSchema,
});
// Interfaces, which keep the compiler from spelling these out in every declaration that holds a game.
export interface GameState extends z.output<typeof gameStateSchema> {}
export interface WrittenGame extends z.input<typeof gameStateSchema> {}
export interface SentDungeon extends DungeonState {}
export interface WrittenDungeon extends z.input<typeof dungeonStateSchema> {}
export interface SentCharacter extends CharacterState {}
export interface WrittenCharacter extends z.input<typeof characterStateSchema> {}
