import { z } from 'zod';
import { at, badInput, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { quoted } from '../../core/words';
import { earn, EXPERIENCE_LABELS } from '../../rules/campaign/experience';
import { payFrom, surplusOf } from '../../rules/campaign/purse';
import { checkParty } from '../../rules/characters/check';
import type { CharacterState } from '../../rules/characters/state';
import { maxHitPoints } from '../../rules/characters/statistics';
import { creatureFrom } from '../../rules/combat/creatures';
import { keySchema } from '../../rules/model/state';
import { toGold } from '../../rules/treasure/coins';
import { characterView } from '../characters/character';
import { EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER } from '../characters/example-characters';
import { CHARACTER_COST, spellsField, spellsFrom } from '../characters/inputs';
import { combatantsFrom, headcount } from '../combat/combatant';
import { CombatantInput } from '../combat/combatant-input';
import { defineAction, inputType, type ActionContext, type Parsed } from '../define';
import { charactersField } from '../monsters/dwellers';
import { awardCard, awardSummary, ExperienceType, type Award } from './award';
import { partyCost } from './fields';

const points = z.int().min(0).max(LIMITS.xp);
const treasure = z.number().min(0).max(LIMITS.xp);

const PersonalAwardInput = inputType('PersonalAwardInput', 'What is one character’s alone.', {
  key: keySchema.describe('The character’s key.'),
  treasureValue: treasure.default(0).describe('The gp of treasure that it kept for itself, such as an uneven share.'),
  xp: points.default(0).describe('XP that it alone has earned.'),
  spells: spellsField.default([]).describe('What it asks its master for, should it gain a level and so a new slot.'),
});
type Personal = z.output<typeof PersonalAwardInput>;

const input = {
  characters: charactersField.min(1).describe('The party, retainers too. The dead take no share.'),
  defeated: z
    .array(CombatantInput)
    .max(LIMITS.combatants)
    .default([])
    .describe('The foes slain or overcome, such as `{ "monster": "orc", "count": 6 }` or a battle’s defeated `group`.'),
  treasureValue: treasure.default(0).describe('The gp of coins, gems and jewelry that the party shares evenly.'),
  xp: points.default(0).describe('More XP to share, such as the `xp` of a battle’s side, in place of `defeated`.'),
  otherShares: z.int().min(0).max(1_000).default(0).describe('Allies who take a share but are not in `characters`.'),
  personal: z.array(PersonalAwardInput).max(LIMITS.partySize).default([]).describe('What is not shared.'),
};

function checkPersonal({ characters, personal }: Parsed<typeof input>): void {
  for (const [index, { key }] of personal.entries()) {
    const owner = characters.find((character) => character.key === key);
    const path = `personal.${index}.key`;
    if (owner === undefined) throw badInput(`Nobody in "characters" has the key ${quoted(key)}.`, path);
    if (owner.hitPoints === 0) throw ruleViolation(`${owner.name} is dead, and earns nothing.`, path);
    if (personal.findIndex((other) => other.key === key) < index) {
      throw badInput(`${quoted(key)} has two personal awards. Add them into one.`, path);
    }
  }
}

interface Share {
  readonly monsterXp: number;
  readonly treasure: number;
}

function reward(
  { ruleset, dice }: ActionContext,
  before: CharacterState,
  share: Share,
  own: Personal | undefined,
): { readonly character: CharacterState; readonly award: Award } {
  const isAlive = before.hitPoints > 0;
  const monsterXp = isAlive ? share.monsterXp + (own?.xp ?? 0) : 0;
  const treasureXp = isAlive ? Math.floor(share.treasure + (own?.treasureValue ?? 0)) : 0;
  const chosen = spellsFrom(ruleset, own?.spells ?? [], before.class).map(({ spellId }) => spellId);
  const { character, adjustment, lost } = isAlive
    ? at('spells', () => earn(ruleset, dice.stream(before.key), before, monsterXp + treasureXp, chosen))
    : { character: before, adjustment: 0, lost: 0 };
  const surplus = isAlive ? surplusOf(ruleset, character) : 0;
  return {
    character: surplus === 0 ? character : payFrom(character, surplus, true),
    award: {
      key: before.key,
      name: before.name,
      monsterXp,
      treasureXp,
      adjustment,
      lost,
      gained: character.xp - before.xp,
      levelGained: character.level > before.level,
      hitPointsGained: maxHitPoints(character) - maxHitPoints(before),
      spellsLearned: character.spellBook
        .filter((id) => !before.spellBook.includes(id))
        .map((id) => ruleset.spells.get(id).name),
      donated: toGold(surplus),
    },
  };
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
  cost: ({ characters, defeated }) => partyCost(characters) + CHARACTER_COST * headcount(defeated),
  run(given, context) {
    const { ruleset, options } = context;
    const { characters, personal, treasureValue } = given;
    at('characters', () => checkParty(ruleset, characters));
    checkPersonal(given);
    const living = characters.filter(({ hitPoints }) => hitPoints > 0).length;
    if (living === 0)
      throw ruleViolation('Everyone in "characters" is dead, so nobody can earn anything.', 'characters');
    const foes = at('defeated', () => combatantsFrom(given.defeated, { ruleset, options }));
    const monsterXp = given.xp + sumBy(foes, (foe) => creatureFrom(ruleset, foe).profile.xp);
    const shares = living + given.otherShares;
    const share = { monsterXp: Math.floor(monsterXp / shares), treasure: treasureValue / shares };
    const rewarded = characters.map((character, place) => {
      const index = personal.findIndex(({ key }) => key === character.key);
      const path = index === -1 ? `characters.${place}` : `personal.${index}`;
      return at(path, () => reward(context, character, share, personal[index]));
    });
    return {
      characters: rewarded.map(({ character }) => characterView(ruleset, character)),
      awards: rewarded.map(({ award }) => award),
      monsterXp,
      treasureValue,
      shares,
    };
  },
  summary: awardSummary,
  card: awardCard,
});
