import { z } from 'zod';
import { findMagicItem } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { capitalized, spoken } from '../../core/words';
import { percentText } from '../../formats/plain';
import { checkLevel } from '../../rules/characters/class';
import { chanceOf, doorOdds, oddsFor, printOdds } from '../../rules/exploration/odds';
import { abilityScoreSchema, AVERAGE_SCORE } from '../../rules/model/basics';
import { CHECKS } from '../../rules/model/edition/exploration';
import { bookClass, classedAs } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Trait } from '../../rules/model/schemas/trait';
import { ClassType, nameField } from '../common/basics';
import { classFrom, classIdField } from '../common/class-input';
import { defineQuery, objectType } from '../define';
import { checkLevelField, CheckType, circumstanceFields } from './check-input';

const SkillChanceType = objectType('SkillChance', 'The chance of one check.', {
  skill: CheckType.describe('Which.'),
  chance: z.number().describe('0 to 1. For a climb, it is for each 100 feet.'),
  odds: z.string().describe('As the book gives it: `35%`, `2 in 6`, or `none`.'),
});

function skillTraits(ruleset: Ruleset, itemName: string): Trait[] {
  const { name, powers = [] } = findMagicItem(ruleset, itemName);
  const traits = powers.flatMap((power) => power.traits ?? []).filter(({ kind }) => kind === 'skill');
  if (traits.length === 0) throw badInput(`No skill comes with ${name}. Leave "wearing" out.`);
  return traits;
}

export const skillOdds = defineQuery({
  name: 'skillOdds',
  route: '/v1/skills/odds',
  method: 'GET',
  topic: 'Odds',
  description:
    'The chance of each skill, search and door check for a class and level, from the figures that are rolled on.',
  input: {
    class: ClassType.default('THIEF').describe('Whose chances.'),
    classId: classIdField.describe('A class by id or name, such as a pack’s. `class` is then ignored.'),
    level: checkLevelField.default(1).describe('At what level.'),
    skill: CheckType.optional().describe('Only this one, which is 0 if the class cannot try it.'),
    strength: abilityScoreSchema.default(AVERAGE_SCORE).describe('For forcing doors.'),
    wearing: nameField('A magic item that lends a skill, such as `elven boots`.').optional(),
    ...circumstanceFields,
  },
  example: { class: 'THIEF', level: 3 },
  output: objectType(
    'SkillOdds',
    'What a character of some class and level can do, and how surely.',
    {
      class: ClassType.describe('The class.'),
      classId: z.string().describe('The id of its record.'),
      className: z.string().describe('Its name.'),
      level: z.int().describe('The level.'),
      skills: z.array(SkillChanceType).describe('Each check that it may try.'),
      forceDoorChance: z.number().describe('The chance of each try at a stuck door.'),
    },
    {
      card: ({ className, level, skills, forceDoorChance }) => ({
        title: `Chances for a level ${level} ${className.toLowerCase()}`,
        blocks: [
          { bars: skills.map(({ skill, chance }) => ({ label: capitalized(spoken(skill)), chance })) },
          { facts: [['Force a door', percentText(forceDoorChance)]] },
        ],
      }),
    },
  ),
  run({ class: name, classId, level, skill: only, strength, wearing, ...circumstances }, { ruleset }) {
    const record = classFrom(ruleset, { classId }) ?? bookClass(ruleset, name);
    checkLevel(ruleset, record, level);
    const traits = wearing === undefined ? [] : at('wearing', () => skillTraits(ruleset, wearing));
    const skills = (only === undefined ? CHECKS : [only]).flatMap((skill) => {
      const odds = oddsFor(ruleset, { ...classedAs(record), level }, skill, { ...circumstances, traits });
      if (odds !== undefined) return { skill, chance: chanceOf(odds), odds: printOdds(odds) };
      return only === undefined ? [] : { skill, chance: 0, odds: 'none' };
    });
    const forceDoorChance = chanceOf(doorOdds(ruleset, strength));
    return { class: record.class, classId: record.id, className: record.name, level, skills, forceDoorChance };
  },
});
