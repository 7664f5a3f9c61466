import { z } from 'zod';
import { at, badInput, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted, grouped } from '../../core/words';
import { percentText } from '../../formats/plain';
import { affectedOdds, turningChance } from '../../rules/battle/odds';
import { turnGroup } from '../../rules/battle/rout';
import {
  checkTurner,
  isUndead,
  TURNING_LABELS,
  TURNING_OUTCOMES,
  turningCell,
  turningText,
} from '../../rules/battle/turning';
import { checkLevel } from '../../rules/characters/class';
import type { Creature } from '../../rules/combat/creature';
import { creatureIn } from '../../rules/combat/creatures';
import { checkCapacity } from '../../rules/combat/status';
import { bookClass, classWithArticle, turningLevelOf } from '../../rules/model/lookups';
import { nameSchema } from '../../rules/model/state';
import { sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { classFrom, classIdField } from '../common/class-input';
import { distributionBars, DistributionType, distributionView } from '../common/distribution';
import { defineAction, defineQuery, enumType, objectType, type Context, type Parsed } from '../define';
import { MonsterGroupType } from '../monsters/group';
import { GroupStateType } from '../monsters/group-shape';
import { statLineField } from '../monsters/stat-line-input';
import { SIZE_LABEL, subjectsOf, type Subjects } from './subjects';

const TURNING_FIELDS = {
  level: z.int().min(1).max(100).optional().describe('The cleric’s level.'),
  classId: classIdField.describe('With `level`: a pack’s class that turns undead, in place of the cleric.'),
  character: CharacterStateType.optional().describe('The cleric, in place of `level`.'),
  monster: statLineField.describe('The kind of undead, by name or as a stat line.').optional(),
  count: z.int().min(1).max(LIMITS.combatants).optional().describe('How many of them; 1 when left out.'),
  group: GroupStateType.optional().describe('The undead, in place of `monster` and `count`.'),
};
type TurningFields = Parsed<typeof TURNING_FIELDS>;

const ATTEMPT_FIELDS = {
  level: z.int().describe('The cleric’s level. For a pack’s class, that of the cleric whom it turns as.'),
  monsterId: z.string().nullable().describe('The kind of undead.'),
  count: z.int().describe('How many of them face the cleric.'),
  needed: z.int().nullable().describe('The 2d6 roll needed. Null when it is automatic or impossible.'),
};

const OutcomeType = enumType('TurningOutcome', 'What an attempt to turn undead comes to.', TURNING_OUTCOMES);

function levelOf(context: Context, { level, classId, character }: TurningFields): number {
  const { ruleset } = context;
  if (character === undefined) {
    if (level === undefined) throw badInput('Send the cleric’s "level", or its state as "character".', 'level');
    const record = classFrom(ruleset, { classId }) ?? bookClass(ruleset, 'CLERIC');
    if (record.turnsUndead !== true) throw ruleViolation(`${classWithArticle(record)} cannot turn undead.`, 'classId');
    checkLevel(ruleset, record, level);
    if (turningLevelOf(record, level) > 0) return turningLevelOf(record, level);
    throw ruleViolation(`${classWithArticle(record)} turns undead from level ${record.turnsFromLevel}.`, 'level');
  }
  if (level !== undefined) throw badInput('Send "level" or "character", not both.', 'level');
  if (classId !== undefined) throw badInput('A character has its own class. Leave "classId" out.', 'classId');
  const cleric = creatureIn(context, { character: sentCharacter(ruleset, character) });
  at('character', () => checkTurner(cleric));
  checkCapacity(cleric, 'ACT', 'turn undead', 'character');
  return cleric.profile.turningLevel;
}

function undeadOf(context: Context, { monster, count, group }: TurningFields): Subjects & { readonly first: Creature } {
  if ((monster ?? group) === undefined) throw badInput('Send the "monster" to turn, or a "group".', 'monster');
  const subjects = subjectsOf(context, { monster, count, group });
  const [first] = subjects.present;
  const path = group === undefined ? 'monster' : 'group';
  if (first === undefined) throw ruleViolation('None of that group is left to turn.', path);
  if (!isUndead(first)) throw ruleViolation(`${first.name} is not undead, and cannot be turned.`, path);
  return { ...subjects, first };
}

function cost({ count = 1, group }: TurningFields): number {
  return 10 + 3 * (group?.members.length ?? count);
}

export const turnUndead = defineAction({
  name: 'turnUndead',
  route: '/v1/undead/turn',
  topic: 'Battles',
  description: 'Have a cleric try to turn undead. A success affects 2d6 Hit Dice of them.',
  input: { ...TURNING_FIELDS, name: nameSchema.optional().describe('With `level`: what to call the cleric.') },
  example: { level: 2, monster: 'zombie', count: 6, seed: 'crypt' },
  labels: { ...TURNING_LABELS, ...SIZE_LABEL },
  result: objectType('Turning', 'An attempt to turn undead, and what came of it.', {
    outcome: OutcomeType.describe('After FAILED, the cleric cannot try again in this battle.'),
    affected: z.int().describe('How many are turned or destroyed.'),
    ...ATTEMPT_FIELDS,
    roll: z.int().nullable().describe('The 2d6, when one was needed.'),
    hitDice: z.int().nullable().describe('The Hit Dice affected, after a success.'),
    account: z.string().describe('What happened, in words.'),
    monsters: z
      .array(MonsterGroupType)
      .describe('The `group` that was sent: the turned AFRAID for a turn, the destroyed dead.'),
  }),
  cost,
  run(input, context) {
    if (input.character && input.name) throw badInput('A character has its own name. Leave "name" out.', 'name');
    const level = levelOf(context, input);
    const undead = undeadOf(context, input);
    const { fight, present, first } = undead;
    const className = classFrom(context.ruleset, { classId: input.classId })?.name.toLowerCase() ?? 'cleric';
    const turning = turnGroup(fight, level, present, input.character?.key);
    return {
      ...turning,
      affected: turning.affected.length,
      level,
      monsterId: first.monster?.id ?? null,
      count: present.length,
      account: `${input.character?.name ?? input.name ?? `A level ${input.level} ${className}`} ${turningText(turning, present)}.`,
      monsters: undead.groups(),
    };
  },
  summary: ({ account }) => account,
  card: ({ account, count, affected }) => ({
    title: 'Turning undead',
    blocks: [
      { text: affected === 0 || affected === count ? account : `${account} ${count - affected} of the ${count} stay.` },
    ],
  }),
});

export const turningOdds = defineQuery({
  name: 'turningOdds',
  method: 'POST',
  route: '/v1/undead/odds',
  topic: 'Odds',
  description: 'Get the exact chance of turning undead, and of how many it affects.',
  input: TURNING_FIELDS,
  example: { level: 2, monster: 'zombie', count: 6 },
  output: objectType(
    'TurningOdds',
    'The chances of one attempt to turn undead.',
    {
      ...ATTEMPT_FIELDS,
      chance: z.number().describe('The chance of success.'),
      outcome: OutcomeType.describe('What a success is, or IMPOSSIBLE.'),
      affected: DistributionType.describe('How many are affected, a failure counting as none.'),
    },
    {
      card: ({ level, count, needed, chance, outcome, affected }) => ({
        title: `A level ${level} cleric ${outcome === 'DESTROYED' ? 'destroys' : 'turns'} them ${percentText(chance)} of the time`,
        subtitle: `Of ${counted(count, 'undead', 'undead')}, ${grouped(affected.mean)} on average.`,
        blocks: [
          { facts: needed === null ? [] : [['Needs', `${needed} on 2d6`]] },
          distributionBars('Number affected', affected),
        ],
      }),
    },
  ),
  cost,
  run(input, context) {
    const level = levelOf(context, input);
    const { present, first } = undeadOf(context, input);
    const cell = turningCell(context, level, first);
    return {
      level,
      monsterId: first.monster?.id ?? null,
      count: present.length,
      needed: typeof cell === 'number' ? cell : null,
      chance: turningChance(cell),
      outcome: cell === null ? 'IMPOSSIBLE' : cell === 'D' ? 'DESTROYED' : 'TURNED',
      affected: distributionView(affectedOdds(context.ruleset, cell, present)),
    } as const;
  },
});
