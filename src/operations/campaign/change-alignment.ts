import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { capitalized, grouped, spoken } from '../../core/words';
import { realigned, rollOtherAlignment } from '../../rules/campaign/alignment';
import { characterView, sentCharacter } from '../characters/character';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { AlignmentType } from '../common/basics';
import { defineAction, objectType } from '../define';
import { changeCost, changedField, characterField } from './fields';

const ChangeType = objectType('AlignmentChange', 'A character who has changed sides, or paid for straying.', {
  character: changedField,
  formerAlignment: AlignmentType.describe('What it was before.'),
  xpLost: z.int().describe('The XP that the penalty took.'),
});

function change({ character: { name, alignment }, formerAlignment, xpLost }: z.output<typeof ChangeType>): string {
  const [now, then] = [alignment, formerAlignment].map((each) => capitalized(spoken(each)));
  const turn = now === then ? `stays ${now}` : `turns from ${then} to ${now}`;
  return `${name} ${turn}${xpLost === 0 ? '' : `, and loses ${grouped(xpLost)} XP`}.`;
}

export const changeAlignment = defineAction({
  name: 'changeAlignment',
  route: '/v1/characters/change-alignment',
  topic: 'Campaign',
  description:
    'Change a character’s alignment, and its alignment tongue with it. The referee may take experience too, or instead.',
  input: {
    character: characterField,
    alignment: AlignmentType.optional().describe('The new alignment. Left out, one of the others at random.'),
    xpPenalty: z.int().min(0).max(LIMITS.xp).default(0).describe('XP to take away. It never costs a level.'),
  },
  example: { character: EXAMPLE_FIGHTER, alignment: 'NEUTRAL' },
  labels: { alignment: 'which of the other alignments' },
  result: ChangeType,
  cost: ({ character }) => changeCost(character),
  run({ character, alignment, xpPenalty }, context) {
    const { ruleset, dice } = context;
    const before = sentCharacter(ruleset, character);
    const after = realigned(ruleset, before, alignment ?? rollOtherAlignment(ruleset, dice, before), xpPenalty);
    return {
      character: characterView(context, after),
      formerAlignment: before.alignment,
      xpLost: before.xp - after.xp,
    };
  },
  summary: change,
  card: (result) => ({
    title: 'Alignment',
    subtitle: change(result),
    blocks: [{ facts: [['Languages', result.character.languages.join(', ')]] }],
  }),
});
