import type { z } from 'zod';
import type { Envelope } from './envelope';
import type { COMMON_FIELDS } from './input';
import type { Frozen, Given, Operation } from './operation';
import type { Downloaded } from './perform';

type CommonName<O> = O extends { kind: 'action' | 'download' }
  ? keyof typeof COMMON_FIELDS
  : O extends { kind: 'simulation' }
    ? Exclude<keyof typeof COMMON_FIELDS, 'dice'>
    : Exclude<keyof typeof COMMON_FIELDS, 'dice' | 'seed'>;

/** What a caller may send to an operation. */
export type InputOf<O extends Operation> = Frozen<
  Given<O['input'] & Pick<typeof COMMON_FIELDS, Exclude<CommonName<O>, keyof O['input']>>>
>;

/** What an operation gives back. */
export type AnswerOf<O extends Operation> = O extends { output: z.ZodType }
  ? z.output<O['output']>
  : O extends { result: z.ZodType }
    ? Envelope<z.output<O['result']>>
    : Downloaded;
