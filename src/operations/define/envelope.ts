import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { memoized } from '../../core/memo';
import { capitalized, grouped } from '../../core/words';
import { withDice } from '../../formats/rolls';
import type { RulesContext } from '../../rules/model/context';
import type { Operation } from './operation';
import { RulesetType, ViewType } from './request-types';
import { objectType } from './types';

const RollType = objectType('Roll', 'One entry in the roll log.', {
  label: z.string().describe('What was rolled for.'),
  actor: z.string().nullable().describe('The key of who rolled, if anyone did.'),
  notation: z.string().describe('The dice.'),
  faces: z.array(z.int()).describe('Every face that came up, in order, dropped and rerolled ones too.'),
  dropped: z.array(z.int()).describe('The positions in `faces`, from 0, of those that do not count.'),
  total: z.number().describe('What the roll came to.'),
  supplied: z.boolean().describe('Whether the caller supplied any of its faces.'),
  secret: z.boolean().describe('Whether only the referee should see it.'),
});

const UnusedDiceType = objectType('UnusedDice', 'Supplied faces that no roll called for.', {
  label: z.string().describe('The label that they were supplied under.'),
  actor: z.string().nullable().describe('The actor that they were supplied for.'),
  faces: z.array(z.int()).describe('The faces left over.'),
});

const ENVELOPE_FIELDS = {
  seed: z.string().describe('Send this with the same input to get the same outcome again.'),
  ruleset: RulesetType.describe('The rules that were played by.'),
  revision: z.int().describe('The ruleset’s revision. It rises when a correction changes what a seed gives.'),
  view: ViewType.describe('Who the summary and the readable formats are written for.'),
  summary: z.string().describe('The outcome in one readable line.'),
  rolls: z.array(RollType).describe(`The first ${grouped(LIMITS.loggedRolls)} rolls, in order.`),
  rollsOmitted: z.int().describe('How many more rolls were made.'),
  unusedDice: z.array(UnusedDiceType).describe('Supplied faces that were left over.'),
};

/** What every action answers. */
export type Envelope<Result> = z.output<z.ZodObject<typeof ENVELOPE_FIELDS>> & { result: Result };

export type Answering = Exclude<Operation, { kind: 'download' }>;
export type Enveloping = Exclude<Answering, { kind: 'query' }>;

function envelopeType(operation: Enveloping): z.ZodType {
  const { name, result, foundry } = operation;
  return objectType(
    `${capitalized(name)}Payload`,
    `The outcome of ${name}, with its seed and dice.`,
    { ...ENVELOPE_FIELDS, result: result.describe(result.description ?? 'The outcome.') },
    {
      card: (envelope, view, context) => withDice(operation.card(envelope.result, view, context), envelope, view),
      ...(foundry === undefined
        ? {}
        : { foundry: ({ result }: Envelope<unknown>, context: RulesContext) => foundry(result, context) }),
    },
  );
}

/** The type of an operation's whole answer. */
export const outputOf = memoized((operation: Answering): z.ZodType =>
  operation.kind === 'query' ? operation.output : envelopeType(operation),
);
