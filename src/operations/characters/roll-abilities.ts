import { z } from 'zod';
import { capitalized, listed, signed } from '../../core/words';
import * as rules from '../../rules/characters/abilities';
import { classesOf } from '../../rules/characters/class';
import { ABILITY_LABELS, rollScoresAndGold } from '../../rules/characters/roll';
import { meetsScores, xpBonusPercent } from '../../rules/characters/statistics';
import { ABILITIES } from '../../rules/model/basics';
import { printGold } from '../../rules/treasure/coins';
import { ClassType, supplementsField } from '../common/basics';
import { AbilitiesType, classFields, ModifiersType } from '../common/character-parts';
import { defineAction, objectType } from '../define';
import { modifiersOf } from './character';
import { abilitiesBlock } from './character-card';

const OpenClassType = objectType('OpenClass', 'A class that a set of scores qualifies for.', {
  class: ClassType.describe('The class.'),
  ...classFields,
  suited: z.boolean().describe('Whether it is among the best fits for the scores.'),
  primeRequisites: z.array(z.string()).describe('The abilities that trades may raise.'),
  tradesFrom: z.array(z.string()).describe('The abilities that trades may lower.'),
  xpBonusPercent: z.int().describe('The experience adjustment with the scores as rolled.'),
});

const RolledAbilitiesType = objectType('RolledAbilities', 'A set of scores and a purse, for a player to build on.', {
  abilities: AbilitiesType.describe('Pass these to `rollCharacter` as they are.'),
  modifiers: ModifiersType.describe('What those scores add.'),
  startingGold: z.number().describe('The gp for a kit. Pass it to `rollCharacter` too.'),
  classes: z.array(OpenClassType).describe('The classes open to these scores.'),
});

export const rollAbilities = defineAction({
  name: 'rollAbilities',
  route: '/v1/abilities/roll',
  topic: 'Characters',
  description:
    'Roll six ability scores and starting gold, and list the classes open to them. Pass them to `rollCharacter` with your own class, trades, spells and kit.',
  input: { supplements: supplementsField.describe('Supplements whose classes are listed too.') },
  example: { seed: 'crypt' },
  labels: ABILITY_LABELS,
  result: RolledAbilitiesType,
  cost: () => 3,
  run({ supplements }, context) {
    const { ruleset } = context;
    const { abilities, startingGold } = rollScoresAndGold(context);
    const open = classesOf(ruleset, supplements).filter((record) => meetsScores(abilities, record.minimumScores));
    const suited = rules.suitedClasses(open, abilities);
    return {
      abilities,
      modifiers: modifiersOf(ruleset, abilities),
      startingGold,
      classes: open.map((record) => ({
        class: record.class,
        classId: record.id,
        className: record.name,
        suited: suited.includes(record),
        primeRequisites: record.primeRequisites,
        tradesFrom: record.tradesFrom,
        xpBonusPercent: xpBonusPercent(ruleset, record, abilities),
      })),
    };
  },
  summary({ abilities, classes }) {
    const scores = ABILITIES.map((ability) => `${capitalized(ability)} ${abilities[ability]}`).join(', ');
    const suited = classes.filter((each) => each.suited).map((each) => each.className.toLowerCase());
    return `${scores}. Best as ${listed(suited, 'or')}.`;
  },
  card: ({ abilities, modifiers, startingGold, classes }) => ({
    title: 'Ability scores',
    subtitle: `${printGold(startingGold)} to spend`,
    blocks: [
      abilitiesBlock(abilities, modifiers),
      {
        heading: 'Open classes',
        columns: ['Class', 'Prime requisites', 'XP', 'Fit'],
        rows: classes.map((each) => [
          capitalized(each.className.toLowerCase()),
          listed(each.primeRequisites.map(capitalized)),
          `${signed(each.xpBonusPercent)}%`,
          each.suited ? 'best' : '',
        ]),
      },
    ],
  }),
});
