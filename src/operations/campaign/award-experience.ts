import { z } from 'zod';
import { spellListOf } from '../../catalog/find';
import { at, badInput, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { quoted } from '../../core/words';
import { shareExperience, type PersonalAward } from '../../rules/campaign/award';
import { EXPERIENCE_LABELS } from '../../rules/campaign/experience';
import { checkParty } from '../../rules/characters/check';
import { combatantCount } from '../../rules/combat/combatant-request';
import { withoutDice, type RulesContext } from '../../rules/model/context';
import { isDeadCharacter } from '../../rules/model/dying';
import { keySchema } from '../../rules/model/state';
import type { Combatant } from '../../rules/monsters/combatant';
import { characterView } from '../characters/character';
import { EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER } from '../characters/example-characters';
import { CHARACTER_COST, spellsField, spellsFrom } from '../characters/inputs';
import { CombatantInput } from '../combat/combatant-input';
import { combatantsFrom } from '../combat/combatant-request';
import { defineAction, inputType, type Parsed } from '../define';
import { charactersField } from '../monsters/dwellers';
import { awardCard, awardSummary, awardView, ExperienceType } from './award';
import { partyCost } from './fields';

const points = z.int().min(0).max(LIMITS.xp);
const treasure = z.number().min(0).max(LIMITS.xp);

const PersonalAwardInput = inputType('PersonalAwardInput', 'What is one character’s alone.', {
  key: keySchema.describe('The character’s key.'),
  treasureValue: treasure.default(0).describe('The gp of treasure that it kept for itself, such as an uneven share.'),
  xp: points.default(0).describe('XP that it alone has earned.'),
  spells: spellsField.default([]).describe('What it asks its master for, should it gain a level and so a new slot.'),
  master: z.boolean().default(true).describe('False leaves its book as it is, for research or a later mentor to fill.'),
});
const foesField = z.array(CombatantInput).max(LIMITS.combatants).default([]);
const input = {
  characters: charactersField.min(1).describe('The party, retainers too. The dead take no share.'),
  defeated: foesField.describe(
    'The foes slain or overcome, such as `{ "monster": "orc", "count": 6 }` or a battle’s defeated `group`.',
  ),
  routed: foesField.describe('Other foes, that were put to flight, turned or outwitted. Only BX pays for them.'),
  defeatedInDanger: foesField.describe('Other foes, beaten in unusual danger. BX values them one row higher.'),
  treasureValue: treasure.default(0).describe('The gp of coins, gems and jewelry that the party shares evenly.'),
  xp: points.default(0).describe('More XP to share, such as the `xp` of a battle’s side, in place of `defeated`.'),
  otherShares: z.int().min(0).max(1_000).default(0).describe('Allies who take a share but are not in `characters`.'),
  personal: z.array(PersonalAwardInput).max(LIMITS.partySize).default([]).describe('What is not shared.'),
};

function personalAwards(
  { ruleset, options }: RulesContext,
  { characters, personal }: Parsed<typeof input>,
): PersonalAward[] {
  return personal.map(({ spells, master, ...award }, index) =>
    at(`personal.${index}`, () => {
      const { key } = award;
      const owner = characters.find((character) => character.key === key);
      if (owner === undefined) throw badInput(`Nobody in "characters" has the key ${quoted(key)}.`, 'key');
      if (isDeadCharacter(options, owner)) throw ruleViolation(`${owner.name} is dead, and earns nothing.`, 'key');
      if (personal.findIndex((other) => other.key === key) < index) {
        throw badInput(`${quoted(key)} has two personal awards. Add them into one.`, 'key');
      }
      if (!master && spells.length > 0) throw badInput('With no master there is nobody to ask for "spells".', 'spells');
      const spellIds = spellsFrom(ruleset, spells, spellListOf(ruleset, owner)).map(({ spellId }) => spellId);
      return { ...award, spellIds: master ? spellIds : null };
    }),
  );
}

export const awardExperience = defineAction({
  name: 'awardExperience',
  route: '/v1/characters/award-experience',
  topic: 'Campaign',
  description:
    'Award one adventure’s experience. Monsters and treasure are shared out and adjusted for prime requisites, and a character rises at most one level, with its hit points and new spells.',
  input,
  example: {
    characters: [EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER],
    defeated: [{ monster: 'ogre', count: 2 }],
    treasureValue: 4_800,
    seed: 'crypt',
  },
  labels: EXPERIENCE_LABELS,
  result: ExperienceType,
  cost: ({ characters, defeated, routed, defeatedInDanger }) =>
    partyCost(characters) + CHARACTER_COST * combatantCount([...defeated, ...routed, ...defeatedInDanger]),
  run(given, context) {
    const { ruleset } = context;
    at('characters', () => checkParty(ruleset, given.characters));
    const personal = personalAwards(context, given);
    const foes = (list: 'defeated' | 'routed' | 'defeatedInDanger'): Combatant[] =>
      at(list, () => combatantsFrom(withoutDice(context), given[list]));
    const { awards, ...totals } = shareExperience(context, {
      ...given,
      personal,
      defeated: foes('defeated'),
      routed: foes('routed'),
      defeatedInDanger: foes('defeatedInDanger'),
    });
    return {
      characters: awards.map(({ character }) => characterView(context, character)),
      awards: awards.map((award) => awardView(ruleset, award)),
      treasureValue: given.treasureValue,
      ...totals,
    };
  },
  summary: awardSummary,
  card: awardCard,
});
