import { z } from 'zod';
import { required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { memoized } from '../../core/memo';
import { capitalized, grouped } from '../../core/words';
import { withDice } from '../../formats/rolls';
import type { RulesContext } from '../../rules/model/context';
import { outline } from '../../shapes/outline';
import { objectType, typeInfo } from '../../shapes/types';
import { inputOf } from './input';
import type { Operation } from './operation';
import { RulesetType, ViewType } from './request-types';
import { canWarn, warnedCard, warningsField } from './warnings';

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
  warnings: warningsField,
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
      isEnvelope: true,
      card(envelope, view, context) {
        const card = warnedCard(envelope.result, envelope.warnings, view, (each) =>
          operation.card(each, view, context),
        );
        return withDice(card, envelope, view);
      },
      ...(foundry === undefined
        ? {}
        : { foundry: ({ result }: Envelope<unknown>, context: RulesContext) => foundry(result, context) }),
    },
  );
}

/** A query has no envelope, so one that can warn gains the field itself. */
function queryType(operation: Extract<Operation, { kind: 'query' }>): z.ZodType {
  const { output } = operation;
  if (!(output instanceof z.ZodObject) || !canWarn(outline(inputOf(operation)))) return output;
  const { name, description, card, ...extras } = required(typeInfo(output), `type of ${operation.name}`);
  const cardOf = required(card, `card of ${name}`);
  return objectType(
    name,
    description,
    { ...(output.shape as object), warnings: warningsField },
    {
      ...extras,
      card: (value, view, context) => warnedCard(value, value.warnings, view, (each) => cardOf(each, view, context)),
    },
  );
}

/** The type of an operation's whole answer. */
export const outputOf = memoized((operation: Answering): z.ZodType =>
  operation.kind === 'query' ? queryType(operation) : envelopeType(operation),
);
