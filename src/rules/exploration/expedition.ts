import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { NPC_PARTY_KINDS } from '../characters/rules';
import { characterStateSchema } from '../characters/state';
import { plainDiceSchema } from '../effects/condition';
import { headerShape, idSchema, keySchema } from '../state';
import { LIGHT_SOURCES } from './rules';

export const MOST_TURNS = 1_000_000;
export const MOST_LIGHTS = 10;
export const LONGEST_LIST = 100;

const turnsSchema = z.int().min(0).max(MOST_TURNS);

const lightSchema = z.strictObject({
  source: z.enum(LIGHT_SOURCES),
  bearer: keySchema.optional(),
  turnsLeft: z.int().min(1).max(1_000),
});
export type Light = z.output<typeof lightSchema>;

const entrySchema = z.union([
  z.strictObject({ monsterIds: z.array(idSchema).min(1).max(20), number: plainDiceSchema.optional() }),
  z.strictObject({ npcParty: z.enum(NPC_PARTY_KINDS) }),
]);
export type ListEntry = z.output<typeof entrySchema>;

export const expeditionStateSchema = z.strictObject({
  ...headerShape('EXPEDITION'),
  /** Turns gone by. Each has its own dice. */
  turn: turnsSchema,
  dungeonLevel: z.int().min(1).max(LIMITS.dungeonLevel),
  /** With none, the table keeps track of its own supplies. */
  characters: z.array(characterStateSchema).max(LIMITS.partySize),
  lights: z.array(lightSchema).max(MOST_LIGHTS),
  alarm: z.boolean(),
  /** In 6. */
  wanderingChance: z.int().min(0).max(6),
  /** With none, the level's table is used. */
  wanderingMonsters: z.array(entrySchema).max(LONGEST_LIST),
  turnsSinceRest: turnsSchema,
  /** Turns of rest in a row. */
  turnsRested: turnsSchema,
});
export type ExpeditionState = z.output<typeof expeditionStateSchema>;

export const EXPEDITION_EVENT_KINDS = [
  'LIGHT_LIT',
  'LIGHT_OUT',
  'DARKNESS',
  'MEAL',
  'HUNGER',
  'REST',
  'EFFECT',
  'ENCOUNTER',
] as const;

export interface ExpeditionEvent {
  readonly turn: number;
  readonly kind: (typeof EXPEDITION_EVENT_KINDS)[number];
  readonly text: string;
  /** The key of the character that it concerns. */
  readonly target: string | null;
  readonly secret: boolean;
}
