import { z } from 'zod';
import { badInput, ruleViolation } from '../../core/errors';
import { signed } from '../../core/words';
import { percentText } from '../../formats/plain';
import { allowedModifier, MORALE_LABELS, MORALE_OUTCOMES, moraleFrom, type Morale } from '../../rules/battle/morale';
import { collectiveName } from '../../rules/battle/names';
import { moraleChance } from '../../rules/battle/odds';
import { checkGroupMorale } from '../../rules/battle/rout';
import { characterOf } from '../../rules/combat/creatures';
import type { Fight } from '../../rules/combat/fight';
import { moraleOf } from '../../rules/combat/figures';
import { moraleSchema } from '../../rules/monsters/combatant';
import { CharacterType, characterView } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { defineAction, defineQuery, enumType, objectType, type Parsed } from '../define';
import { MonsterGroupType } from '../monsters/group';
import { GroupStateType } from '../monsters/group-shape';
import { statLineField } from '../monsters/stat-line-input';
import { surroundingsField } from './sides';
import { SIZE_LABEL, subjectsOf, type Subjects } from './subjects';

const MORALE_FIELDS = {
  morale: moraleSchema.optional().describe('A morale score, alone or in place of the creature’s own.'),
  monster: statLineField.describe('A monster whose score to use, by name or as a stat line.').optional(),
  group: GroupStateType.optional().describe('A group, whose leader and numbers count toward its score.'),
  character: CharacterStateType.optional().describe('A retainer.'),
  modifier: z
    .int()
    .min(-10)
    .max(10)
    .default(0)
    .describe('Added to the score, unless that is 12. Under BX it counts for 2 at most, and not for a score of 2.'),
  surroundings: surroundingsField,
};
type MoraleFields = Parsed<typeof MORALE_FIELDS>;

const SCORE_FIELDS = {
  name: z.string().nullable().describe('Whose morale it is; null for a bare score.'),
  morale: z.int().nullable().describe('The score, with every modifier. Null for a creature that has none.'),
  notes: z
    .array(z.string())
    .describe('Says so if the modifier was cut down, or if this ruleset has no such check in a fight.'),
};

function notesFor({ modifier, character }: MoraleFields, { ruleset }: Fight): string[] {
  const rules = ruleset.battle.morale;
  const allowed = allowedModifier(rules, modifier);
  const isSpared = character?.retainer !== undefined && !rules.retainersCheck;
  return [
    ...(allowed === modifier
      ? []
      : [`Under ${ruleset.id} the modifier counts as ${signed(allowed)}, the most allowed.`]),
    ...(isSpared
      ? [
          `Under ${ruleset.id} a retainer makes no morale check in a fight. This tests its loyalty, as checkLoyalty does for a whole party.`,
        ]
      : []),
  ];
}

function scoreOf(
  input: MoraleFields,
  { fight, present }: Subjects,
): { readonly morale: Morale; readonly view: Parsed<typeof SCORE_FIELDS> } {
  const [first] = present;
  if (first === undefined && (input.group ?? input.character) !== undefined) {
    throw ruleViolation('Nobody is left there to check morale.', input.group ? 'group' : 'character');
  }
  if (first === undefined && input.morale === undefined) {
    throw badInput('Send a "morale" score, or the "monster", "group" or "character" that checks.', 'morale');
  }
  const own = input.morale ?? (first === undefined ? null : moraleOf(fight, first));
  if (own === null && input.character !== undefined) {
    throw ruleViolation(
      `${input.character.name} is no retainer, and its player decides whether it runs. Send a "morale" to roll anyway.`,
      'character',
    );
  }
  const printed = input.morale ?? first?.profile.morale ?? null;
  const morale = fight.options.ignoreMorale
    ? { score: null }
    : moraleFrom(fight.ruleset.battle.morale, printed, own, input.modifier);
  const name = first === undefined ? null : collectiveName(present);
  return { morale, view: { name, morale: morale.score, notes: notesFor(input, fight) } };
}

function titleOf({ name }: { readonly name: string | null }): string {
  return name === null ? 'Morale' : `Morale of ${name}`;
}

const MoraleCheckType = objectType('MoraleCheck', 'A morale check, and what came of it.', {
  ...SCORE_FIELDS,
  roll: z.int().nullable().describe('The 2d6. Null when the score is 12, or 2 under BX, or there is none.'),
  outcome: enumType('MoraleOutcome', 'What a morale check comes to.', MORALE_OUTCOMES).describe(
    'FANATIC is a natural 12 under BASIC, which passes and ends the checks for this encounter.',
  ),
  success: z.boolean().describe('Whether it fights on.'),
  monsters: z.array(MonsterGroupType).describe('The `group` that was sent. If it broke, it is AFRAID for a turn.'),
  character: CharacterType.nullable().describe('The `character` that was sent, likewise.'),
});

function verdict({ morale, roll, outcome }: z.output<typeof MoraleCheckType>): string {
  if (roll === null) return `${outcome === 'HOLDS' ? 'holds' : 'breaks'}, with no need of a check`;
  if (outcome === 'FANATIC') return 'holds on a natural 12, with no more checks in this encounter';
  return `${outcome === 'HOLDS' ? 'holds' : 'breaks'}: ${roll} against ${morale}`;
}

function told(check: z.output<typeof MoraleCheckType>, secret: boolean): string {
  return `${titleOf(check)} ${secret ? (check.success ? 'holds' : 'breaks') : verdict(check)}`;
}

export const checkMorale = defineAction({
  name: 'checkMorale',
  route: '/v1/morale/check',
  topic: 'Battles',
  description: 'Check morale on 2d6, for a score, a monster, a group or a retainer.',
  input: MORALE_FIELDS,
  example: { monster: 'goblin', seed: 'rout' },
  labels: { ...MORALE_LABELS, ...SIZE_LABEL },
  result: MoraleCheckType,
  cost: ({ group }) => 10 + 3 * (group?.members.length ?? 0),
  run(input, context) {
    const subjects = subjectsOf(context, input, input.surroundings);
    const [first] = subjects.present;
    const { morale, view } = scoreOf(input, subjects);
    const { roll, outcome } = checkGroupMorale(subjects.fight, subjects.present, morale);
    const state = first === undefined ? null : characterOf(first);
    const character = state && characterView(context, state);
    return { ...view, roll, outcome, success: outcome !== 'BREAKS', monsters: subjects.groups(), character };
  },
  summary: (check, view) => `${told(check, view === 'PLAYER')}.`,
  card: (check, view) => ({ title: told(check, view === 'PLAYER'), blocks: [{ items: check.notes }] }),
});

export const moraleOdds = defineQuery({
  name: 'moraleOdds',
  method: 'POST',
  route: '/v1/morale/odds',
  topic: 'Odds',
  description: 'Get the exact chance of passing a morale check.',
  input: MORALE_FIELDS,
  example: { monster: 'goblin' },
  output: objectType(
    'MoraleOdds',
    'The chance of a morale check.',
    {
      ...SCORE_FIELDS,
      chance: z.number().describe('The chance that it fights on.'),
      fanaticChance: z.number().describe('The part of that in which it need not check again.'),
    },
    {
      card: (odds) => ({
        title: `${titleOf(odds)} holds ${percentText(odds.chance)} of the time`,
        blocks: [
          { facts: [['Score', odds.morale ?? 'none']] },
          {
            bars: [
              { label: 'Holds', chance: odds.chance - odds.fanaticChance },
              { label: 'Fanatic', chance: odds.fanaticChance },
              { label: 'Breaks', chance: 1 - odds.chance },
            ],
          },
          { items: odds.notes },
        ],
      }),
    },
  ),
  cost: ({ group }) => 10 + (group?.members.length ?? 0),
  run(input, context) {
    const { morale, view } = scoreOf(input, subjectsOf(context, input, input.surroundings));
    const rules = context.ruleset.battle.morale;
    return {
      ...view,
      chance: 1 - moraleChance(rules, morale, 'BREAKS'),
      fanaticChance: moraleChance(rules, morale, 'FANATIC'),
    };
  },
});
