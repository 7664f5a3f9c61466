import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { listed, quoted } from '../../core/words';
import type { View } from '../../formats/card';
import { checkCanAct } from '../../rules/campaign/belongings';
import { hire, HIRING_LABELS, likeliestEmployer, retainerLimit } from '../../rules/campaign/retainers';
import { checkParty } from '../../rules/characters/check';
import type { RulesContext } from '../../rules/model/context';
import { HIRING_ANSWERS } from '../../rules/model/edition/campaign';
import { classedAs } from '../../rules/model/lookups';
import { keySchema } from '../../rules/model/state';
import { CharacterType, characterView } from '../characters/character';
import { characterCard, characterLine } from '../characters/character-card';
import { EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER } from '../characters/example-characters';
import { CHARACTER_COST, levelOrNoneField } from '../characters/inputs';
import { AlignmentType, ClassType, nameField } from '../common/basics';
import { classFrom, classIdField } from '../common/class-input';
import { defineAction, enumType, objectType } from '../define';
import { charactersField } from '../monsters/dwellers';
import { partyCost } from './fields';

const AnswerType = enumType(
  'HiringAnswer',
  'The answer to an offer. INSULTED is a refusal that puts later offers in the area at -1, and EAGER adds 1 to morale.',
  HIRING_ANSWERS,
);

const HiringType = objectType('Hiring', 'How an offer of service went.', {
  hired: z.boolean().describe('Whether the offer was taken.'),
  answer: AnswerType.describe('Always ACCEPTS under BASIC, which has no roll for it.'),
  totals: z.array(z.int()).describe('Each modified reaction roll. The last settled it.'),
  employer: z.string().describe('The key of who made the offer.'),
  employerName: z.string().describe('That character’s name.'),
  retainer: CharacterType.nullable().describe('The new retainer, equipped. Add its `state` to the party.'),
  dailyFee: z
    .number()
    .nullable()
    .describe('Under BX, the usual gp a day besides a share. It is not taken from anyone.'),
  placesLeft: z.int().describe('How many more the employer may hire.'),
});
type HiringView = z.output<typeof HiringType>;

function outcome({ answer, employerName, retainer }: HiringView, _view: View, { options }: RulesContext): string {
  if (retainer !== null)
    return `${employerName} hires ${characterLine(retainer, options)}, morale ${retainer.retainer?.morale}.`;
  const grudge = answer === 'INSULTED' ? ' Word gets around: later offers here are at -1.' : '';
  return `${employerName}’s offer is refused.${grudge}`;
}

export const hireRetainer = defineAction({
  name: 'hireRetainer',
  route: '/v1/retainers/hire',
  topic: 'Campaign',
  description:
    'Hire a retainer, rolled in full. Under BASIC the size of the party sets the limit. Under BX the employer’s Charisma does, and the offer may be refused.',
  input: {
    characters: charactersField
      .min(1)
      .max(LIMITS.partySize - 1)
      .describe('The whole party, with the retainers that it has already.'),
    employer: keySchema.optional().describe('The key of who hires. By default the best Charisma that has room.'),
    class: ClassType.optional().describe('The class wanted. By default any.'),
    classId: classIdField,
    level: levelOrNoneField.describe('At most 1 under BASIC, and up to the employer’s under BX. 0 is a normal human.'),
    alignment: AlignmentType.optional().describe('The alignment wanted.'),
    name: nameField('The retainer’s name.').optional(),
    modifier: z
      .int()
      .min(-6)
      .max(6)
      .default(0)
      .describe('Under BX, added to the roll: for a generous or a mean offer, and -1 for each earlier insult.'),
  },
  example: { characters: [EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER], class: 'CLERIC', seed: 'crypt' },
  labels: HIRING_LABELS,
  result: HiringType,
  cost: ({ characters }) => partyCost(characters) + CHARACTER_COST,
  run({ characters, employer: key, level, alignment, name, modifier, ...wanted }, context) {
    const { ruleset, options } = context;
    at('characters', () => checkParty(ruleset, characters));
    const employer =
      key === undefined ? likeliestEmployer(context, characters) : characters.find((each) => each.key === key);
    if (employer === undefined) {
      const keys = characters.map((each) => each.key);
      throw badInput(`Nobody in "characters" has the key ${quoted(key ?? '')}. Use ${listed(keys, 'or')}.`, 'employer');
    }
    at('employer', () => checkCanAct(context, employer));
    const record = classFrom(ruleset, wanted);
    const offer = { ...(record && classedAs(record)), level, alignment, name, options, modifier };
    const { answer, totals, retainer } = hire(context, characters, employer, offer);
    return {
      hired: retainer !== undefined,
      answer,
      totals,
      employer: employer.key,
      employerName: employer.name,
      retainer: retainer === undefined ? null : characterView(context, retainer),
      dailyFee: ruleset.town?.prices.find('retainer')?.cost ?? null,
      placesLeft: retainerLimit(context, retainer ? [...characters, retainer] : characters, employer).places,
    };
  },
  summary: outcome,
  card: (hiring, view, context) =>
    hiring.retainer === null
      ? { title: 'Nobody is hired', blocks: [{ text: outcome(hiring, view, context) }] }
      : characterCard(hiring.retainer, view, context),
});
