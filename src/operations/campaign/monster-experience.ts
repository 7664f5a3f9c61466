import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { counted, grouped } from '../../core/words';
import { inUnusualDanger } from '../../rules/campaign/danger';
import { hitDiceOf, parseHitDice, type HitDice } from '../../rules/model/hit-dice';
import { bookClass } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { monsterXp, npcHitDice } from '../../rules/monsters/statistics';
import { ClassType, HitDiceScalar } from '../common/basics';
import { classFrom, classIdField } from '../common/class-input';
import { defineQuery, objectType, type Parsed } from '../define';

const MonsterExperienceType = objectType(
  'MonsterExperience',
  'What defeating a creature is worth, by the table.',
  {
    hitDice: z.string().describe('The Hit Dice that it counts as, with its asterisks.'),
    specials: z.int().describe('How many asterisks that is.'),
    baseXp: z.int().describe('The XP for its Hit Dice alone.'),
    xpPerSpecial: z.int().describe('What each asterisk adds.'),
    xp: z.int().describe('What one is worth.'),
    count: z.int().describe('How many there are.'),
    total: z.int().describe('What all of them are worth.'),
  },
  {
    card: ({ hitDice, specials, baseXp, xpPerSpecial, xp, count, total }) => ({
      title: `Hit Dice ${hitDice}: ${grouped(xp)} XP`,
      subtitle: `${grouped(total)} XP for ${counted(count, 'creature')}`,
      blocks: [
        {
          facts: [
            ['Base', grouped(baseXp)],
            ['Special abilities', `${specials} at ${grouped(xpPerSpecial)} each`],
          ],
        },
      ],
    }),
  },
);

const input = {
  hitDice: HitDiceScalar.optional().describe('A monster’s Hit Dice, with any asterisks: `3+1*`.'),
  class: ClassType.optional().describe('An NPC’s class, in place of `hitDice`.'),
  classId: classIdField,
  level: z.int().min(0).max(100).optional().describe('The NPC’s level; 1 when left out, and 0 for a normal human.'),
  specials: z.int().min(0).max(9).default(0).describe('Special abilities, besides those that the rest implies.'),
  unusualDanger: z.boolean().default(false).describe('Under BX, value it by the next row of the table.'),
  count: z.int().min(1).max(1_000).default(1).describe('How many.'),
};

function printedHitDice(ruleset: Ruleset, given: Parsed<typeof input>): HitDice {
  const { hitDice, level } = given;
  const record = classFrom(ruleset, given) ?? (level === 0 ? bookClass(ruleset, 'FIGHTER') : undefined);
  if (hitDice !== undefined && (record ?? level) === undefined) return at('hitDice', () => parseHitDice(hitDice));
  if (hitDice !== undefined || record === undefined) {
    throw badInput('Give either "hitDice" for a monster, as in 3+1*, or "class" and "level" for an NPC.', 'hitDice');
  }
  return npcHitDice(ruleset, record, level ?? 1);
}

export const monsterExperience = defineQuery({
  name: 'monsterExperience',
  route: '/v1/experience',
  method: 'GET',
  topic: 'Campaign',
  description:
    'Work out what a home-made monster or an NPC is worth. An NPC’s level counts as Hit Dice, and each level of spell that it can cast as an asterisk.',
  input,
  example: { hitDice: '3+1*', count: 4 },
  output: MonsterExperienceType,
  run(given, { ruleset }) {
    const printed = printedHitDice(ruleset, given);
    const { count, modifier, specials } = given.unusualDanger
      ? at('unusualDanger', () => inUnusualDanger(ruleset, printed))
      : printed;
    const xpWith = (asterisks: number): number => monsterXp(ruleset, hitDiceOf(count, modifier, asterisks));
    const hitDice = hitDiceOf(count, modifier, specials + given.specials);
    const xp = xpWith(hitDice.specials);
    return {
      hitDice: hitDice.text,
      specials: hitDice.specials,
      baseXp: xpWith(0),
      xpPerSpecial: xpWith(1) - xpWith(0),
      xp,
      count: given.count,
      total: xp * given.count,
    };
  },
});
