import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { checkParty } from '../characters/check';
import { characterStateSchema } from '../characters/state';
import { checkWanderingList, wanderingListSchema } from '../dungeon/wandering-list';
import { LIGHT_SOURCES } from '../model/edition/exploration';
import type { Ruleset } from '../model/ruleset';
import { headerShape, keySchema } from '../model/state';

export const MOST_TURNS = 1_000_000;
export const MOST_LIGHTS = 10;

const turnsSchema = z.int().min(0).max(MOST_TURNS);

const lightSchema = z.strictObject({
  source: z.enum(LIGHT_SOURCES),
  bearer: keySchema.optional(),
  turnsLeft: z.int().min(1).max(1_000),
});
export type Light = z.output<typeof lightSchema>;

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
  wanderingMonsters: wanderingListSchema,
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

/** For every expedition that a caller sends. Paths start inside the state. */
export function checkExpedition(ruleset: Ruleset, { characters, wanderingMonsters }: ExpeditionState): void {
  at('characters', () => checkParty(ruleset, characters));
  const stranger = characters.findIndex((character) => character.ruleset !== ruleset.id);
  if (stranger !== -1)
    throw badInput(`Everyone on this expedition must be ${ruleset.id}.`, `characters.${stranger}.ruleset`);
  at('wanderingMonsters', () => checkWanderingList(ruleset, wanderingMonsters));
}
