/** Who shares in a treasure. */

import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { times } from '../../core/math';
import { grouped, quoted } from '../../core/words';
import type { Recipient } from '../../rules/campaign/divide';
import { checkParty } from '../../rules/characters/check';
import type { Ruleset } from '../../rules/model/ruleset';
import { keySchema } from '../../rules/model/state';
import { CharacterStateType } from '../characters/character-shape';
import { inputType, type Parsed } from '../define';

export const RECIPIENT_FIELDS = {
  characters: z
    .array(CharacterStateType)
    .min(1)
    .max(LIMITS.partySize)
    .optional()
    .describe('Those who share alike. Give these or `shares`.'),
  shares: z
    .number()
    .min(1)
    .max(LIMITS.partySize)
    .multipleOf(0.5, 'Give whole shares and at most one half, as in 5.5. Use "halfShares" for more')
    // GraphQL released this as an Int, and a client's variable of that type must keep working.
    .meta({ 'x-graphql-type': 'Int' })
    .optional()
    .describe('How many equal shares, when no states are sent. Over REST, 5.5 is five and a half.'),
  halfShares: z
    .int()
    .min(0)
    .max(LIMITS.partySize)
    .default(0)
    .describe('Half shares besides `shares`, as for retainers.'),
  halfSharers: z
    .array(keySchema)
    .max(LIMITS.partySize)
    .default([])
    .describe('The keys of those of `characters` who get half a share.'),
  portions: z
    .array(
      inputType('PortionInput', 'A share of any size.', {
        key: keySchema.optional().describe('The key of one of `characters`. With `shares`, leave it out.'),
        portion: z
          .number()
          .min(0.01)
          .max(100)
          .describe('How much of a share: 0.25 for a quarter, or 2 for a double one.'),
      }),
    )
    .max(LIMITS.partySize)
    .default([])
    .describe('Shares of other sizes: for some of `characters`, or besides `shares`.'),
};
type Input = Parsed<typeof RECIPIENT_FIELDS>;

function unnamedRecipients({ shares = 0, halfShares, portions }: Input): Recipient[] {
  const plain = times(Math.ceil(shares) + halfShares, (index) => (index < Math.floor(shares) ? 1 : 0.5));
  return [...plain, ...portions.map(({ portion }) => portion)].map((portion, index) => ({
    key: `share-${index + 1}`,
    name: `Share ${index + 1}${portion === 1 ? '' : ` (${portion === 0.5 ? 'half' : grouped(portion)})`}`,
    portion,
  }));
}

function checkPortions({ characters, halfSharers, portions }: Input): void {
  for (const [index, { key }] of portions.entries()) {
    const path = `portions.${index}.key`;
    if (key === undefined) {
      if (characters !== undefined) throw badInput('Give the "key" of the character who gets this portion.', path);
    } else if (characters?.some((each) => each.key === key) !== true) {
      throw badInput(`Nobody in "characters" has the key ${quoted(key)}.`, path);
    } else if (halfSharers.includes(key) || portions.findIndex((each) => each.key === key) < index) {
      throw badInput(`${quoted(key)} is given two portions. Keep one.`, path);
    }
  }
}

export function recipientsOf(ruleset: Ruleset, given: Input): Recipient[] {
  const { characters, shares, halfShares, halfSharers, portions } = given;
  if ((characters === undefined) === (shares === undefined)) {
    throw badInput('Give either characters or a number of shares, as in {"shares": 4}.', 'shares');
  }
  const stranger = halfSharers.find((key) => characters?.some((each) => each.key === key) !== true);
  if (stranger !== undefined) throw badInput(`Nobody in "characters" has the key ${quoted(stranger)}.`, 'halfSharers');
  checkPortions(given);
  if (characters === undefined) return unnamedRecipients(given);
  if (halfShares > 0)
    throw badInput('With "characters", list the keys of those on half shares in "halfSharers".', 'halfShares');
  at('characters', () => checkParty(ruleset, characters));
  return characters.map((character) => {
    const { key, name } = character;
    const portion = portions.find((each) => each.key === key)?.portion ?? (halfSharers.includes(key) ? 0.5 : 1);
    return { key, name, portion, character };
  });
}
