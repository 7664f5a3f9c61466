import { z } from 'zod';
import { badInput, required } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { capitalized, listed, spoken } from '../../core/words';
import type { View } from '../../formats/card';
import type { Creature } from '../../rules/combat/creature';
import { characterOf, creatureIn } from '../../rules/combat/creatures';
import { openFight } from '../../rules/combat/fight';
import { makeCombatants } from '../../rules/combat/make-combatants';
import {
  CHECK_LABELS,
  CHECK_OUTCOMES,
  checkTools,
  rollCheck,
  SECRET_CHECKS,
  USUAL_CLIMB,
} from '../../rules/exploration/checks';
import { chanceOf, printOdds } from '../../rules/exploration/odds';
import { withoutDice, type RulesContext } from '../../rules/model/context';
import type { Check } from '../../rules/model/edition/exploration';
import { nameSchema } from '../../rules/model/state';
import { CharacterType, characterView } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { combatantRequest } from '../combat/combatant-request';
import { ClassType, nameField } from '../common/basics';
import { classIdField } from '../common/class-input';
import { eventLines, EventType, eventView } from '../common/event';
import { defineAction, enumType, objectType, type Parsed } from '../define';
import { ableCreature, checkLevelField, CheckType, circumstanceFields } from './check-input';
import { CHECK_WORDS } from './check-words';
import { trapFields, trapFrom } from './trap-input';

const input = {
  skill: CheckType.describe('What is tried.'),
  character: CharacterStateType.optional().describe('Who tries it.'),
  class: ClassType.optional().describe('An average member of this class, in place of a `character`; else a thief.'),
  classId: classIdField,
  level: checkLevelField.optional().describe('The level of `class`; else 1.'),
  monster: nameField('A monster that listens, in place of a `character`.').optional(),
  name: nameSchema.optional().describe('What to call the member of `class`, or the `monster`.'),
  ...circumstanceFields,
  height: z
    .int()
    .min(1)
    .max(1_000)
    .optional()
    .describe(`Of a climb, in feet; else ${USUAL_CLIMB}. Each 100 feet is a roll.`),
  ...trapFields,
};
type Input = Parsed<typeof input>;

const ONLY_FOR: readonly (readonly [field: keyof Input, skill: Check])[] = [
  ['height', 'CLIMB_WALLS'],
  ['victimLevel', 'PICK_POCKETS'],
  ['smallTrap', 'FIND_TRAPS'],
  ['trap', 'REMOVE_TRAPS'],
  ['ownTrap', 'REMOVE_TRAPS'],
];

const resultShape = {
  skill: CheckType.describe('What was tried.'),
  name: z.string().describe('Who tried it.'),
  chance: z.number().describe('The chance that each roll had.'),
  odds: z.string().describe('The same as the book gives it: `35%`, `2 in 6`.'),
  faces: z.array(z.int()).describe('What was rolled. Only a long climb has more than one.'),
  success: z.boolean().describe('Whether it worked.'),
  outcome: enumType(
    'CheckOutcome',
    'How a check ended. The last three are failures with a price.',
    CHECK_OUTCOMES,
  ).describe('How it ended.'),
  secret: z.boolean().describe('Whether the referee should keep the roll and its outcome from the players.'),
  feetFallen: z.int().nullable().describe('How far a climber fell.'),
  events: z.array(EventType).describe('What a fall or a sprung trap did.'),
  character: CharacterType.nullable().describe('The character who was sent, as it now stands.'),
};

function checkerOf(context: RulesContext, given: Input): Creature {
  const { ruleset } = context;
  const { character, class: base, classId, level, name, monster, skill } = given;
  if (character === undefined) {
    const kind =
      (base ?? classId ?? monster) === undefined ? ({ class: 'THIEF' } as const) : { class: base, classId, monster };
    const [plain] = makeCombatants(withoutDice(context), combatantRequest(ruleset, { ...kind, level, name }, false));
    return creatureIn(context, required(plain, 'someone to make the check'));
  }
  if (monster !== undefined) throw badInput('Give "character" or "monster", not both.', 'monster');
  const [stray] = Object.keys(definedFields({ class: base, classId, level, name }));
  if (stray !== undefined) throw badInput('A character has its own name, class and level. Leave them out.', stray);
  const creature = ableCreature(context, character);
  checkTools(ruleset, character, skill);
  return creature;
}

function checkText(result: Parsed<typeof resultShape>, view: View): string {
  const { skill, name, outcome, secret, faces, odds, feetFallen, events } = result;
  const words = CHECK_WORDS[skill];
  if (secret && view === 'PLAYER') return `${name} ${words.tries}.`;
  const fall = feetFallen === null ? '' : ` ${feetFallen} feet`;
  return [
    `${name} ${words[outcome]}${fall} (rolled ${listed(faces.map(String))} against ${odds}).`,
    ...eventLines(events, view),
  ].join(' ');
}

export const checkSkill = defineAction({
  name: 'checkSkill',
  route: '/v1/skills/check',
  topic: 'Exploration',
  description:
    'Roll a thief’s skill, or listen, search, read stonework or hide. A failure may mean being caught, a fall or a sprung trap, and rolls that players should not see are marked secret.',
  input,
  example: { skill: 'CLIMB_WALLS', class: 'THIEF', level: 2, height: 40, seed: 'crypt' },
  labels: CHECK_LABELS,
  cost: () => 20,
  result: objectType('SkillCheck', 'What came of a check.', resultShape),
  run(given, context) {
    const { ruleset } = context;
    const { skill } = given;
    const stray = ONLY_FOR.find(([field, only]) => given[field] !== undefined && skill !== only);
    if (stray !== undefined) throw badInput(`"${stray[0]}" goes only with ${stray[1]}. Leave it out.`, stray[0]);
    const creature = checkerOf(context, given);
    const fight = openFight(context, [creature]);
    const { odds, ...checked } = rollCheck(fight, creature, { ...given, trap: trapFrom(ruleset, given) });
    const after = given.character && characterOf(creature);
    return {
      skill,
      name: creature.name,
      chance: chanceOf(odds),
      odds: printOdds(odds),
      ...checked,
      success: checked.outcome === 'SUCCEEDED',
      secret: SECRET_CHECKS.includes(skill),
      events: (fight.events ?? []).map(eventView),
      character: after ? characterView(context, after) : null,
    };
  },
  summary: checkText,
  card: (result, view) => ({ title: capitalized(spoken(result.skill)), blocks: [{ text: checkText(result, view) }] }),
});
