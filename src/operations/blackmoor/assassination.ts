import { z } from 'zod';
import { CLASS_RECORDS } from '../../catalog/catalogs';
import { at, badInput, ruleViolation } from '../../core/errors';
import { grouped } from '../../core/words';
import type { Fact } from '../../formats/card';
import { assassinate, contractFor } from '../../rules/blackmoor/assassin';
import { EXPERIENCE_LABELS } from '../../rules/campaign/experience';
import type { CharacterState } from '../../rules/characters/state';
import { levelRowOf, type Rank } from '../../rules/characters/statistics';
import type { RulesContext } from '../../rules/model/context';
import { bookClass } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';
import { CharacterType, characterView } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { ClassType } from '../common/basics';
import { classIdField } from '../common/class-input';
import { defineAction, defineQuery, objectType, type Parsed } from '../define';
import { ableCreature } from '../exploration/check-input';

const MOST_FEE = 10_000_000;

const levelField = z.int().min(1).max(100);

const MISSION_FIELDS = {
  victimLevel: z.int().min(0).max(100).describe('The victim’s level or Hit Dice; 0 is a normal man.'),
  victimClass: ClassType.optional().describe('Gives the victim an asterisk for each level of spells that it casts.'),
  victimClassId: classIdField.describe('The same by id or name, such as a pack’s class.'),
  victimSpecials: z
    .int()
    .min(0)
    .max(10)
    .optional()
    .describe('The victim’s special abilities, for XP. Overrides its class.'),
  modifier: z.int().min(-100).max(100).default(0).describe('The referee’s adjustment to the percentage.'),
  fee: z.int().min(0).max(MOST_FEE).optional().describe('In gp, in place of the guild’s rate; 0 for a private matter.'),
};

const CONTRACT_FIELDS = {
  level: z.int().describe('The assassin’s level.'),
  title: z.string().describe('The title of that level.'),
  victimLevel: z.int().describe('The victim’s level.'),
  chancePercent: z.int().describe('The mission succeeds on this or less on d100.'),
  fee: z.number().describe('The price of the mission, in gp.'),
  guildShare: z.number().describe('The tenth that goes to the Guildmaster; 0 when the Guildmaster does the work.'),
  assassinShare: z.number().describe('The rest of the fee.'),
  victimXp: z.int().describe('What the victim is worth, scaled by its level over the assassin’s.'),
  feeXp: z.int().describe('What the fee is worth: nine tenths of it.'),
};
type ContractView = Parsed<typeof CONTRACT_FIELDS>;

function victimClassOf(
  ruleset: Ruleset,
  { victimClass, victimClassId }: Parsed<typeof MISSION_FIELDS>,
): ClassRecord | undefined {
  if (victimClassId === undefined) return victimClass && bookClass(ruleset, victimClass);
  if (victimClass !== undefined) throw badInput('Give "victimClass" or "victimClassId", not both.', 'victimClassId');
  return at('victimClassId', () => CLASS_RECORDS.find(ruleset, victimClassId));
}

function contractView(ruleset: Ruleset, assassin: Rank, mission: Parsed<typeof MISSION_FIELDS>): ContractView {
  const { level } = assassin;
  const victimClass = victimClassOf(ruleset, mission);
  const contract = contractFor(ruleset, { ...mission, assassin, victimClass });
  return {
    level,
    title: levelRowOf(ruleset, assassin).title,
    victimLevel: mission.victimLevel,
    ...contract,
  };
}

function matchText({ title, level, victimLevel }: ContractView): string {
  return `${title} (level ${level}) against a level ${victimLevel} victim`;
}

function contractFacts({ chancePercent, fee, guildShare }: ContractView): Fact[] {
  return [
    ['Chance', `${chancePercent}%`],
    ['Fee', `${grouped(fee)} gp`],
    ['Guild’s share', `${grouped(guildShare)} gp`],
  ];
}

export const assassinationOdds = defineQuery({
  name: 'assassinationOdds',
  method: 'GET',
  route: '/v1/assassinations/odds',
  topic: 'Odds',
  description: 'The chance, price and experience of an assassination, from the table that is rolled on.',
  input: { level: levelField.describe('The assassin’s level, 1 to 14.'), ...MISSION_FIELDS },
  example: { level: 4, victimLevel: 5 },
  output: objectType(
    'AssassinationOdds',
    'What an assassin’s mission costs, and how surely it succeeds.',
    {
      ...CONTRACT_FIELDS,
      chance: z.number().describe('The same chance, from 0 to 1.'),
      expectedXp: z.number().describe('The average experience of an attempt, failures counted.'),
    },
    {
      card: (odds) => ({
        title: matchText(odds),
        blocks: [{ facts: [...contractFacts(odds), ['XP on success', grouped(odds.victimXp + odds.feeXp)]] }],
      }),
    },
  ),
  run(input, { ruleset }) {
    const contract = contractView(ruleset, { class: 'ASSASSIN', level: input.level }, input);
    const { chancePercent, victimXp, feeXp } = contract;
    return { ...contract, chance: chancePercent / 100, expectedXp: (chancePercent * (victimXp + feeXp)) / 100 };
  },
});

function rankGiven(context: RulesContext, level: number | undefined, character: CharacterState | undefined): Rank {
  if (character === undefined) {
    if (level !== undefined) return { class: 'ASSASSIN', level };
    throw badInput('Give the assassin’s "level", or send its "character".', 'level');
  }
  ableCreature(context, character);
  const { name } = character;
  if (character.class !== 'ASSASSIN')
    throw ruleViolation(`${name} is no assassin. Send one, or a "level".`, 'character');
  if ((level ?? character.level) === character.level) return character;
  throw badInput(`${name} is level ${character.level}, not ${level}. Leave "level" out.`, 'level');
}

export const attemptAssassination = defineAction({
  name: 'attemptAssassination',
  route: '/v1/assassinations/attempt',
  topic: 'Blackmoor',
  description: 'Roll an assassin’s mission. It gives the fee, the guild’s share and the experience earned.',
  input: {
    level: levelField.optional().describe('The assassin’s level, 1 to 14. Needed unless `character` is sent.'),
    character: CharacterStateType.optional().describe('An assassin, who is given the experience.'),
    ...MISSION_FIELDS,
  },
  example: { level: 4, victimLevel: 5, victimSpecials: 2, seed: 'nightshade' },
  labels: { assassination: 'd100, at or under the chance', hitPoints: EXPERIENCE_LABELS.hitPoints },
  result: objectType('Assassination', 'An assassin’s mission, and how it ended.', {
    ...CONTRACT_FIELDS,
    roll: z.int().describe('The d100.'),
    success: z.boolean().describe('Whether the victim is dead.'),
    xp: z.int().describe('The experience earned, before the prime-requisite adjustment; 0 on a failure.'),
    character: CharacterType.nullable().describe('The character that was sent, with its new state.'),
  }),
  cost: ({ character }) => (character === undefined ? 1 : 10),
  run(input, context) {
    const { ruleset } = context;
    const contract = contractView(ruleset, rankGiven(context, input.level, input.character), input);
    const { character, ...outcome } = assassinate(context, contract, input.character);
    return { ...contract, ...outcome, character: character ? characterView(context, character) : null };
  },
  summary({ success, roll, chancePercent, assassinShare, xp }) {
    const reward = success ? `, and earns ${grouped(assassinShare)} gp and ${grouped(xp)} XP` : '';
    return `The assassin ${success ? 'kills the victim' : 'fails'} (${roll} against ${chancePercent}%)${reward}.`;
  },
  card(result) {
    const { success, roll, xp, character } = result;
    const standing: Fact[] =
      character === null ? [] : [[character.name, `level ${character.level}, ${grouped(character.xp)} XP`]];
    return {
      title: success ? 'The assassination succeeds' : 'The assassination fails',
      subtitle: matchText(result),
      blocks: [{ facts: [['Roll', roll], ...contractFacts(result), ['XP', grouped(xp)], ...standing] }],
    };
  },
});
