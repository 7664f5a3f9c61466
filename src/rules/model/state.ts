import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { RULESET_IDS, type RulesetId } from './basics';
import { optionsSchema, type Options } from './options';

/** Raised only together with a migration from the version before. */
const STATE_VERSION = 1;

export const keySchema = z.string().min(1).max(LIMITS.keyLength);
export const nameSchema = z.string().trim().min(1).max(LIMITS.nameLength);
export const idSchema = z.string().min(1).max(LIMITS.nameLength);

const rulesetSchema = z.enum(RULESET_IDS);
/** Ids alone, so that the newest content of a pack applies. No rule writes them: they are added to a whole answer. */
const packIdsSchema = z.array(idSchema).max(LIMITS.packs).optional();

interface HeaderShape<Kind extends string> {
  readonly kind: z.ZodLiteral<Kind>;
  readonly version: z.ZodLiteral<typeof STATE_VERSION>;
  readonly ruleset: typeof rulesetSchema;
  readonly options: z.ZodDefault<typeof optionsSchema>;
  readonly packs: typeof packIdsSchema;
}

/** The fields that every state's schema starts with. */
export function headerShape<Kind extends string>(kind: Kind): HeaderShape<Kind> {
  return {
    kind: z.literal(kind),
    version: z.literal(STATE_VERSION),
    ruleset: rulesetSchema,
    options: optionsSchema.default({}),
    packs: packIdsSchema,
  };
}

export interface Header<Kind extends string> {
  readonly kind: Kind;
  readonly version: typeof STATE_VERSION;
  readonly ruleset: RulesetId;
  readonly options: Options;
  readonly packs?: string[] | undefined;
  /** A game carries the packs that were sent whole. */
  packDocuments?: string[] | undefined;
}

export function header<Kind extends string>(kind: Kind, ruleset: RulesetId, options: Options): Header<Kind> {
  return { kind, version: STATE_VERSION, ruleset, options };
}

/** `wanted`, or else the first of `wanted-2`, `wanted-3`, ... that is not taken. */
export function freeKey(wanted: string, taken: { has(key: string): boolean }): string {
  let key = wanted.slice(0, LIMITS.keyLength);
  for (let number = 2; taken.has(key); number++) {
    const suffix = `-${number}`;
    key = wanted.slice(0, LIMITS.keyLength - suffix.length) + suffix;
  }
  return key;
}
