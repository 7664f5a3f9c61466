import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { RulesContext } from '../../rules/model/context';
import type { Ruleset } from '../../rules/model/ruleset';
import { VALUABLE_LIMITS } from '../../rules/treasure/coins';
import { VALUABLE_KINDS } from '../../rules/treasure/exchange';
import { checkHoard, type Riches } from '../../rules/treasure/hoard';
import { CharacterType, characterView, sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { nameField } from '../common/basics';
import { enumType, inputType, type Frozen, type Parsed } from '../define';
import { HoardStateType, HoardType, hoardView } from './hoard';

function coinField(description: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(0).max(LIMITS.coins).default(0).describe(description);
}

export const CoinsInput = inputType('CoinsInput', 'Some coins. A kind that is left out is none.', {
  cp: coinField('Copper pieces.'),
  sp: coinField('Silver pieces.'),
  ep: coinField('Electrum pieces.'),
  gp: coinField('Gold pieces.'),
  pp: coinField('Platinum pieces.'),
});

const KindType = enumType('ValuableKind', 'A gem, or a piece of jewelry.', VALUABLE_KINDS);

export const PiecesInput = inputType('PiecesInput', 'Some like gems or pieces of jewelry.', {
  kind: KindType.default('GEM').describe('Gems or jewelry.'),
  name: nameField('What they are. One of the usual stones, such as a pearl, has its value already.').optional(),
  value: z.int().min(1).max(VALUABLE_LIMITS.value).optional().describe('What one is worth, in gp.'),
  count: z.int().min(1).max(VALUABLE_LIMITS.pieces).optional().describe('How many.'),
});

/** Whose wealth an operation changes, when it is anyone's. */
export const holderFields = {
  hoard: HoardStateType.optional().describe('The hoard whose wealth it is.'),
  character: CharacterStateType.optional().describe('The character whose wealth it is.'),
};
type Holder = Parsed<typeof holderFields>;

export const holderShape = {
  hoard: HoardType.nullable().describe('The hoard afterward, if one was sent.'),
  character: CharacterType.nullable().describe('The character afterward, if one was sent.'),
};

/** The wealth of the one state that was sent, once that state is checked. */
export function richesOf(ruleset: Ruleset, { hoard, character }: Holder): Riches | undefined {
  if (hoard !== undefined && character !== undefined) {
    throw badInput('Send a hoard or a character, not both.', 'character');
  }
  if (hoard !== undefined) at('hoard', () => checkHoard(ruleset, hoard));
  return character === undefined ? hoard : sentCharacter(ruleset, character);
}

export function holderView(
  context: RulesContext,
  { hoard, character }: Holder,
  changed: Partial<Riches>,
): Frozen<Parsed<typeof holderShape>> {
  return {
    hoard: hoard === undefined ? null : hoardView(context.ruleset, { ...hoard, ...changed }),
    character: character === undefined ? null : characterView(context, { ...character, ...changed }),
  };
}
