import { z } from 'zod';
import { capitalized } from '../../core/words';
import { abilityDice, qualifyingChance } from '../../rules/characters/abilities';
import { classesOf } from '../../rules/characters/class';
import { meanHitDie } from '../../rules/characters/hit-points';
import { ClassType, supplementsField } from '../common/basics';
import { classFields } from '../common/character-parts';
import { classFrom, classIdField } from '../common/class-input';
import { defineQuery, objectType } from '../define';

const ClassChanceType = objectType('ClassChance', 'How likely a set of scores is to qualify for one class.', {
  class: ClassType.describe('The class.'),
  ...classFields,
  chance: z.number().describe('The exact chance, 0 to 1.'),
  firstHitDie: z.number().describe('What its first Hit Die shows on average, under the options.'),
  laterHitDie: z.number().describe('What each later Hit Die shows on average.'),
});

const ClassOddsType = objectType(
  'ClassOdds',
  'The chance that six scores, rolled in order and not traded, meet each class’s minimums.',
  {
    notation: z.string().describe('The dice for each score.'),
    classes: z.array(ClassChanceType).describe('The class asked for, or all of them.'),
  },
  {
    card: ({ notation, classes }) => ({
      title: 'Chance to qualify',
      subtitle: `${notation} in order`,
      blocks: [
        { bars: classes.map((each) => ({ label: capitalized(each.className.toLowerCase()), chance: each.chance })) },
      ],
    }),
  },
);

export const classOdds = defineQuery({
  name: 'classOdds',
  route: '/v1/characters/odds',
  method: 'GET',
  topic: 'Odds',
  description: 'The exact chance that 3d6 in order qualifies for a class.',
  input: {
    class: ClassType.optional().describe('One class; all of them by default.'),
    classId: classIdField,
    fourD6DropLowest: z.boolean().default(false).describe('Roll each score on 4d6 and drop the lowest die.'),
    supplements: supplementsField.describe('Supplements whose classes are listed too.'),
  },
  example: { class: 'HALFLING' },
  output: ClassOddsType,
  cost: () => 50,
  run(input, { ruleset, options }) {
    const named = classFrom(ruleset, input);
    const records = named === undefined ? classesOf(ruleset, input.supplements) : [named];
    const fourD6DropLowest = input.fourD6DropLowest || options.fourD6DropLowest;
    return {
      notation: abilityDice({ fourD6DropLowest }),
      classes: records.map((record) => ({
        class: record.class,
        classId: record.id,
        className: record.name,
        chance: qualifyingChance(record, { fourD6DropLowest }),
        firstHitDie: meanHitDie(record, 1, options),
        laterHitDie: meanHitDie(record, 2, options),
      })),
    };
  },
});
