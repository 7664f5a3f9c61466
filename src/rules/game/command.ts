/** What a table can say to a game. */

import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import type { Order } from '../battle/order';
import { MOST_FEET, type Tactics } from '../battle/state';
import { characterStateSchema, type PreparedSpell } from '../characters/state';
import type { Adjustment } from '../combat/adjust';
import type { CombatantRequest } from '../combat/combatant-request';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { LARGEST_STACK } from '../items/carried';
import { DOOR_KINDS } from '../maps/floor-plan';
import { dungeonStateSchema } from '../maps/state';
import { CLASSES, TURNS_PER_DAY } from '../model/basics';
import { TEMPLE_SERVICES } from '../model/edition/campaign';
import { LIGHT_SOURCES, REACTIONS } from '../model/edition/exploration';
import { SETTINGS } from '../model/edition/maps';
import { keySchema, nameSchema } from '../model/state';
import { coinsSchema, type Coins } from '../treasure/coins';
import type { Treasure } from '../treasure/hoard';
import {
  floorNumberSchema,
  templePricesSchema,
  type SentCharacter,
  type SentDungeon,
  type WrittenCharacter,
  type WrittenDungeon,
} from './state';

export function commandSchema<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  description: string,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape, z.core.$strict> {
  return z.strictObject({ kind: z.literal(kind), ...shape }).describe(description);
}

const sentCharacter: z.ZodType<SentCharacter, WrittenCharacter> = characterStateSchema;
const sentDungeon: z.ZodType<SentDungeon, WrittenDungeon> = dungeonStateSchema;
const character = nameSchema.describe('The key or name of a character.');
const anyone = character.optional().describe('Who does it. Left out, whoever is best at it.');
const exit = keySchema.describe('The `key` of one of the players’ `exits`.');
const item = nameSchema.describe('The key or name of an item.');
const quantity = z.int().min(1).max(LARGEST_STACK).optional().describe('Single pieces. Left out, the whole stack.');
const names = z.array(nameSchema).max(LIMITS.carriedItems);
const keepMovement = z.int().min(1).max(1_000).optional();
const goods = {
  item: item.optional(),
  quantity,
  coins: coinsSchema.optional(),
  valuables: z.boolean().optional().describe('All the gems and jewelry.'),
};
const aim = {
  targets: names.optional().describe('Whom it is meant for. Left out, its user, or the monsters who are here.'),
  exit: exit.optional().describe('The door that it is aimed at.'),
};
const recruit = {
  class: z.enum(CLASSES).optional(),
  classId: nameSchema.optional().describe('A class by id or name, such as a pack’s.'),
  name: nameSchema.optional(),
};

/** Those that a state's own words are enough for. */
export const PLAIN_COMMANDS = [
  commandSchema('GO', 'Move by an exit, or to a place that is known, or from town to the dungeon.', {
    exit: exit.optional(),
    feet: z.int().min(10).max(MOST_FEET).optional().describe('Stop after going so far beyond the exit.'),
    to: z
      .union([z.int().min(1).max(10_000), z.literal('UNEXPLORED')])
      .optional()
      .describe('A number from the players’ map, or the nearest place with a way that has not been taken.'),
    bank: z.boolean().optional().describe('From town: each leaves all but pocket money at the inn.'),
  }),
  commandSchema('LEAVE', 'Go back to town by the shortest way that is known.', {}),
  commandSchema('MARCH', 'Change the marching order or the pace.', {
    order: names.optional().describe('Who goes first, second and so on. The rest keep their order.'),
    pressOn: z.boolean().optional().describe('Under BX, whether to skip the rest that is due every sixth turn.'),
  }),
  commandSchema('LISTEN', 'Listen at a door.', { exit, character: anyone }),
  commandSchema('FORCE', 'Force a door, and go through it.', { exit, character: anyone }),
  commandSchema('PICK', 'Pick a lock.', { exit, character: anyone }),
  commandSchema('BREAK', 'Break a door down.', { exit }),
  commandSchema('SPIKE', 'Wedge a door shut, or with `open` wedge it open.', { exit, open: z.boolean().optional() }),
  commandSchema('SHUT', 'Shut a door.', { exit }),
  commandSchema('SEARCH', 'Search this place for secret doors, traps and hidden treasure.', {}),
  commandSchema('DISARM', 'Disarm a trap that has been found.', { character: anyone }),
  commandSchema('TRY', 'Try the oddity in this room.', { character: anyone }),
  commandSchema('TAKE', 'Pick up what lies here, or the part that is named.', {
    character: character.optional().describe('Who takes it. Left out, each takes a part.'),
    keepMovement: keepMovement.describe('Leave what would slow anyone below this. Left out, the party’s pace.'),
    ...goods,
  }),
  commandSchema('DROP', 'Put down what is named, or with nothing named all that a character has.', {
    character,
    keepMovement: keepMovement.describe('Put down only the cheapest treasure, until the character has this speed.'),
    ...goods,
  }),
  commandSchema('GIVE', 'Hand over what is named, or with nothing named all that a character has.', {
    character,
    to: character,
    ...goods,
  }),
  commandSchema('EQUIP', 'Put things away, and wear or hold others.', {
    character,
    unequip: names.optional(),
    equip: names.optional(),
  }),
  commandSchema('CAST', 'Cast a spell. At monsters, it starts a battle with that as the caster’s order.', {
    character,
    spell: nameSchema,
    ...aim,
  }),
  commandSchema('USE', 'Use a magic item, in the same way.', {
    character,
    item,
    power: nameSchema.optional(),
    spell: nameSchema.optional().describe('One of those on a scroll.'),
    ...aim,
  }),
  commandSchema('IDENTIFY', 'Learn what a magic item is by trying it out.', {
    character,
    item,
    pay: z.boolean().optional().describe('In town: pay a magic-user instead, which is safe and takes weeks.'),
  }),
  commandSchema('LIGHT', 'Light a torch or a lantern.', {
    source: z.enum(LIGHT_SOURCES).optional(),
    character: character.optional().describe('Who carries it. Left out, the first with a hand free.'),
  }),
  commandSchema('DOUSE', 'Put out every torch and lantern.', {}),
  commandSchema('REST', 'Rest for some turns underground, or for some days in town.', {
    turns: z.int().min(1).max(TURNS_PER_DAY).optional().describe('Left out, one.'),
    days: z.int().min(1).max(365).optional().describe('Left out, until everyone is well, or for a month at most.'),
  }),
  commandSchema('SLEEP', 'Sleep for a night, and learn spells again.', {}),
  commandSchema('TALK', 'Speak to those who are here, or wait to see what they do.', { character: anyone }),
  commandSchema('BRIBE', 'Offer them gold or food.', {
    gold: z.int().min(1).max(10_000_000).optional(),
    food: z.boolean().optional().describe('A day’s ration.'),
  }),
  commandSchema('PASS', 'Leave them to their business, or let prisoners go.', {}),
  commandSchema('ATTACK', 'Start a battle with those who are here.', {}),
  commandSchema('FLEE', 'Back away or run, from an encounter or a battle.', {
    exit: exit.optional().describe('Left out, the way that the party came.'),
    bait: z.enum(['FOOD', 'TREASURE']).optional().describe('Before a battle: drop a ration, or half of the coins.'),
  }),
  commandSchema('DIVIDE', 'Share out the treasure, and gain experience.', {
    keep: z.boolean().optional().describe('Each keeps what it carries. Experience is still shared evenly.'),
  }),
  commandSchema('BUY', 'Buy from the price list.', {
    character,
    item: nameSchema,
    count: z.int().min(1).max(100).optional().describe('Of the bundle that it is sold in. Left out, one.'),
  }),
  commandSchema('SELL', 'Sell an item.', { character, item, quantity }),
  commandSchema('HIRE', 'Hire a retainer.', { character: anyone, ...recruit }),
  commandSchema('DISMISS', 'Let a retainer go, with all that it owns.', { character }),
  commandSchema('REPLACE', 'Bury a character, and take a new one into the party.', {
    character,
    ...recruit,
    with: sentCharacter.optional().describe('The newcomer. Left out, one of level 1 is rolled.'),
  }),
  commandSchema('TEMPLE', 'Pay a temple to help a character.', { character, service: z.enum(TEMPLE_SERVICES) }),
  commandSchema(
    'NEW_DUNGEON',
    'Give up this dungeon for another: the one that is sent, or else one that is generated.',
    {
      dungeon: sentDungeon.optional(),
      rooms: z
        .int()
        .min(1)
        .max(LIMITS.roomsPerFloor)
        .optional()
        .describe('Left out, as many as the last had on its top floor.'),
      floors: floorNumberSchema.optional().describe('Left out, one.'),
      dungeonLevel: z
        .int()
        .min(1)
        .max(LIMITS.dungeonLevel - LIMITS.floors)
        .optional()
        .describe('Left out, the party’s level.'),
      setting: z.enum(SETTINGS).optional(),
    },
  ),
  commandSchema('ACT', 'Try anything else, in a player’s own words. It comes back as a note for the referee.', {
    character: character.optional(),
    text: z.string().trim().min(1).max(2_000),
  }),
] as const;

export type PlainCommand = z.output<(typeof PLAIN_COMMANDS)[number]>;

export interface GivenOrder {
  readonly combatant: string;
  readonly order: Order;
}

export type BattleCommand =
  | ({ readonly kind: 'ORDER' } & GivenOrder)
  | {
      readonly kind: 'ROUND';
      readonly orders?: readonly GivenOrder[] | undefined;
      readonly tactics?: Tactics | undefined;
    }
  | { readonly kind: 'FIGHT'; readonly tactics?: Tactics | undefined };

export const rulingShape = {
  say: z.string().trim().min(1).max(4_000).optional().describe('Words that the players are told.'),
  dungeon: sentDungeon.optional().describe('The game’s dungeon as the referee has edited it.'),
  join: z
    .array(sentCharacter)
    .max(LIMITS.partySize)
    .optional()
    .describe('Each joins, or replaces the one with its key.'),
  remove: names.optional().describe('Who leaves the party.'),
  clear: z.boolean().optional().describe('Those whom the party has met here are gone, with no experience for it.'),
  reaction: z.enum(REACTIONS).optional().describe('How those who are here take to the party. It ends a battle.'),
  xp: z.int().min(0).max(LIMITS.xp).optional().describe('Experience to be shared when the party is next in town.'),
  door: z
    .strictObject({ id: keySchema, kind: z.enum(DOOR_KINDS) })
    .optional()
    .describe('Changes a door of this floor, by its id in the dungeon or as one of the players’ `exits`.'),
  reveal: z.boolean().optional().describe('The party finds all that is hidden in this place.'),
  disarm: z.boolean().optional().describe('This room’s trap is gone.'),
  moveTo: z
    .strictObject({ floor: floorNumberSchema.optional(), room: z.int().min(1).max(LIMITS.roomsPerFloor) })
    .optional()
    .describe('Puts the party in a room, by the referee’s number for it.'),
  toTown: z.boolean().optional().describe('Puts the party in town.'),
  turns: z.int().min(1).max(TURNS_PER_DAY).optional().describe('So many turns go by.'),
  alarm: z.boolean().optional().describe('Wandering monsters are checked for every turn.'),
  wanderingChance: z.int().min(0).max(6).optional().describe('In 6.'),
  templePrices: templePricesSchema.optional().describe('In gp.'),
  ended: z.boolean().optional().describe('Ends the game, or takes up one that has ended.'),
};

export interface CreatureRuling extends Adjustment {
  readonly combatant: string;
  readonly xp: number;
  readonly receive?: Coins | undefined;
  readonly pay?: Coins | undefined;
  /** A function, since an item's name is read by the class of whoever gets it. */
  readonly changeGear: (fight: Fight, creature: Creature) => void;
}

export interface RefereeCommand extends z.output<z.ZodObject<typeof rulingShape>> {
  readonly kind: 'REFEREE';
  readonly adjustments?: readonly CreatureRuling[] | undefined;
  readonly monsters?: readonly CombatantRequest[] | undefined;
  readonly orders?: readonly GivenOrder[] | undefined;
  readonly treasure?: Treasure | undefined;
}

interface PrepareCommand {
  readonly kind: 'PREPARE';
  readonly character: string;
  readonly spells: readonly PreparedSpell[];
}

export type Command = PlainCommand | BattleCommand | PrepareCommand | RefereeCommand;
export type CommandKind = Command['kind'];
export type CommandOf<Kind extends CommandKind> = Extract<Command, { kind: Kind }>;
