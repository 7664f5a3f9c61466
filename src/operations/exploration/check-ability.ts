import { z } from 'zod';
import { badInput } from '../../core/errors';
import { capitalized, signed, spoken } from '../../core/words';
import { percentText } from '../../formats/plain';
import {
  ABILITY_CHECK_LABELS,
  abilityOddsOf,
  currentScore,
  hasAbilityChecks,
  rollAbilityCheck,
} from '../../rules/exploration/ability-check';
import { chanceOf } from '../../rules/exploration/odds';
import type { Ability } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import type { DieChance } from '../../rules/model/edition/exploration';
import { CharacterStateType } from '../characters/character-shape';
import { defineAction, defineQuery, enumType, objectType, type Parsed } from '../define';
import { ableCreature } from './check-input';

const ABILITY_NAMES = {
  STRENGTH: 'strength',
  INTELLIGENCE: 'intelligence',
  WISDOM: 'wisdom',
  DEXTERITY: 'dexterity',
  CONSTITUTION: 'constitution',
  CHARISMA: 'charisma',
} as const satisfies Record<Uppercase<Ability>, Ability>;

const AbilityType = enumType(
  'Ability',
  'One of the six abilities.',
  Object.keys(ABILITY_NAMES) as Uppercase<Ability>[],
);

const input = {
  score: z.int().min(1).max(25).optional().describe('The score to roll against. Give this or a `character`.'),
  character: CharacterStateType.optional().describe('Who tries it, with the score as magic and wounds have left it.'),
  ability: AbilityType.optional().describe('Which of the character’s scores.'),
  modifier: z
    .int()
    .min(-10)
    .max(10)
    .default(0)
    .describe('Added to the roll. The rules go from -4 for an easy task to 4 for a hard one.'),
};

const oddsShape = {
  name: z.string().nullable().describe('The character’s name.'),
  ability: AbilityType.nullable().describe('The ability.'),
  score: z.int().describe('The score.'),
  modifier: z.int().describe('What is added to the roll.'),
  needed: z.int().describe('The highest face that passes. A 1 always does, and a 20 never.'),
  chance: z.number().describe('0 to 1.'),
};
type Odds = Parsed<typeof oddsShape>;

function scoreFrom(context: RulesContext, { score, character, ability }: Parsed<typeof input>): number {
  if (score !== undefined && character === undefined) return score;
  if (character === undefined || score !== undefined) {
    throw badInput('Give either a "score", or a "character" with an "ability".', 'score');
  }
  if (ability === undefined)
    throw badInput(`Say which "ability" ${character.name} checks, such as DEXTERITY.`, 'ability');
  return currentScore(ableCreature(context, character), ABILITY_NAMES[ability]);
}

function oddsView({ character, ability, modifier }: Parsed<typeof input>, score: number, odds: DieChance): Odds {
  return {
    name: character?.name ?? null,
    ability: ability ?? null,
    score,
    modifier,
    needed: odds.score,
    chance: chanceOf(odds),
  };
}

/** `Hask’s Dexterity check`. */
function checkName({ name, ability }: Odds): string {
  return `${name === null ? 'The' : `${name}’s`} ${ability === null ? 'ability' : capitalized(spoken(ability))} check`;
}

const AbilityCheckType = objectType('AbilityCheck', 'An ability check, and what came of it.', {
  ...oddsShape,
  roll: z.int().describe('The face of the d20.'),
  success: z.boolean().describe('Whether it passed.'),
});

function checkText(check: z.output<typeof AbilityCheckType>): string {
  const { roll, modifier, score, success } = check;
  const isForced = success !== roll + modifier <= score;
  const total = modifier === 0 ? `${roll}` : `${roll} ${modifier < 0 ? '-' : '+'} ${Math.abs(modifier)}`;
  return `${checkName(check)} ${success ? 'passes' : 'fails'}: ${isForced ? `a natural ${roll}` : `${total} against ${score}`}.`;
}

export const checkAbility = defineAction({
  name: 'checkAbility',
  route: '/v1/abilities/check',
  topic: 'Exploration',
  description:
    'Roll a d20 at or under an ability score, for a task that no other rule covers. A 1 always passes, and a 20 always fails.',
  availableIn: hasAbilityChecks,
  input,
  example: { score: 13, ability: 'DEXTERITY', modifier: 2, seed: 'ledge' },
  labels: ABILITY_CHECK_LABELS,
  cost: () => 10,
  result: AbilityCheckType,
  run(given, context) {
    const score = scoreFrom(context, given);
    const odds = abilityOddsOf(context.ruleset, score, given.modifier);
    return { ...oddsView(given, score, odds), ...rollAbilityCheck(context.dice, odds, given.character?.key) };
  },
  summary: checkText,
  card: (check) => ({
    title: checkName(check),
    blocks: [{ text: checkText(check) }, { facts: [['Chance', percentText(check.chance)]] }],
  }),
});

export const abilityOdds = defineQuery({
  name: 'abilityOdds',
  route: '/v1/abilities/odds',
  method: 'POST',
  topic: 'Odds',
  description: 'Get the exact chance of passing an ability check.',
  availableIn: hasAbilityChecks,
  input,
  example: { score: 13, modifier: 2 },
  cost: () => 10,
  output: objectType('AbilityOdds', 'The chance of an ability check.', oddsShape, {
    card: (odds) => ({
      title: `${checkName(odds)} passes ${percentText(odds.chance)} of the time`,
      blocks: [
        {
          facts: [
            ['Score', odds.score],
            ['Modifier', signed(odds.modifier)],
            ['Passes on', `${odds.needed} or less`],
          ],
        },
      ],
    }),
  }),
  run(given, context) {
    const score = scoreFrom(context, given);
    return oddsView(given, score, abilityOddsOf(context.ruleset, score, given.modifier));
  },
});
