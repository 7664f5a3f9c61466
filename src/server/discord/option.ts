import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { capitalized, listed, spoken } from '../../core/words';
import type { Ruleset } from '../../rules/model/ruleset';

export type Value = string | number | boolean;

export interface Choice {
  readonly name: string;
  readonly value: string;
}

export type Suggester = (ruleset: Ruleset, typed: string) => Choice[];

/** One option of a slash command: what Discord is told, and the same limits as a check of our own. */
export interface Option {
  readonly definition: APIApplicationCommandBasicOption;
  readonly schema: z.ZodType<Value>;
  /** Finishes the sentence "It must be...". */
  readonly expected: string;
  readonly suggest?: Suggester;
}

export function text(name: string, description: string, length: number = LIMITS.nameLength): Option {
  return {
    definition: { type: Type.String, name, description, max_length: length },
    schema: z.string().max(length),
    expected: `text of at most ${length} characters`,
  };
}

/** Suggestions do not bind: any name that the operation reads will do. */
export function suggested(
  name: string,
  description: string,
  suggest: Suggester,
  length: number = LIMITS.nameLength,
): Option {
  const definition = { type: Type.String, name, description, max_length: length, autocomplete: true } as const;
  return { ...text(name, description, length), definition, suggest };
}

export function whole(name: string, description: string, min: number, max: number): Option {
  return {
    definition: { type: Type.Integer, name, description, min_value: min, max_value: max },
    schema: z.int().min(min).max(max),
    expected: `a whole number from ${min} to ${max}`,
  };
}

export function flag(name: string, description: string): Option {
  return { definition: { type: Type.Boolean, name, description }, schema: z.boolean(), expected: 'true or false' };
}

export function oneOf<Choices extends string>(
  name: string,
  description: string,
  values: readonly Choices[],
  nameOf = (value: Choices): string => capitalized(spoken(value)),
): Option {
  const choices = values.map((value) => ({ name: nameOf(value), value }));
  return {
    definition: { type: Type.String, name, description, choices },
    schema: z.enum(values),
    expected: listed(values, 'or'),
  };
}

export function needed(option: Option): Option {
  return { ...option, definition: { ...option.definition, required: true } };
}
