import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { withoutFalse } from '../../core/lists';
import { sumBy } from '../../core/math';
import { counted } from '../../core/words';
import type { View } from '../../formats/card';
import { checkCharacters } from '../../rules/characters/check';
import { withOwnKeys } from '../../rules/characters/keys';
import type { Rules } from '../../rules/characters/rules';
import type { CharacterState } from '../../rules/characters/state';
import { creatureFrom } from '../../rules/combat/creatures';
import { printThac0 } from '../../rules/model/armor-words';
import { HIGHEST_LEVEL } from '../../rules/model/basics';
import type { Options } from '../../rules/model/options';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Occupants } from '../../rules/monsters/dwellers';
import { CharacterType, characterView } from '../characters/character';
import { characterLine } from '../characters/character-card';
import { CharacterStateType, type Character } from '../characters/character-shape';
import type { Frozen, Parsed } from '../define';
import { groupView, MonsterGroupType } from './group';
import { groupLines, groupsName } from './group-card';

export const dungeonLevelField = z.int().min(1).max(LIMITS.dungeonLevel);

export const partyFields = {
  partyLevel: z
    .int()
    .min(1)
    .max(HIGHEST_LEVEL)
    .optional()
    .describe('The level of the player characters, which NPC parties and magic items are matched to.'),
  partySize: z.int().min(1).max(LIMITS.partySize).optional().describe('How many player characters there are; else 4.'),
};

export const charactersField = z.array(CharacterStateType).max(LIMITS.partySize);

/** Takes the states that a request sent as `characters`, checked, and each under a key of its own. */
export function sentCharacters(
  ruleset: Ruleset,
  characters: readonly CharacterState[] = [],
): readonly CharacterState[] {
  at('characters', () => checkCharacters(ruleset, characters));
  return withOwnKeys(characters);
}

export const dwellersShape = {
  monsters: z.array(MonsterGroupType).describe('A group for each kind: the monsters, then any that guard them.'),
  npcParty: z.array(CharacterType).nullable().describe('A party of non-player characters, the leader first.'),
  xp: z.int().describe('What defeating all of them earns.'),
};
type DwellersView = Parsed<typeof dwellersShape>;

export function dwellersView(rules: Rules, { groups, npcParty }: Occupants): Frozen<DwellersView> {
  const { ruleset } = rules;
  const monsters = groups.map((group) => groupView(rules, group));
  return {
    monsters,
    npcParty: npcParty?.map((character) => characterView(rules, character)) ?? null,
    xp:
      sumBy(monsters, ({ xp }) => xp) +
      sumBy(npcParty ?? [], (character) => creatureFrom(ruleset, { character }).profile.xp),
  };
}

/** `6 Orcs and 1 Ogre`, `a party of 5 adventurers`. */
export function dwellersName({ monsters, npcParty }: DwellersView): string {
  return npcParty === null ? groupsName(monsters) : `a party of ${counted(npcParty.length, 'adventurer')}`;
}

function npcLine(npc: Character, options: Options): string {
  const [attack] = npc.attacks;
  const magic = npc.equipment.filter(({ magic }) => magic).map(({ name }) => name);
  const parts = [
    `${characterLine(npc, options)}, ${printThac0(options, npc.thac0)}${attack === undefined ? '' : `, ${attack.name.toLowerCase()} ${attack.damage}`}`,
    npc.spells.length > 0 && `Spells: ${npc.spells.map(({ name }) => name).join(', ')}`,
    magic.length > 0 && `Magic: ${magic.join(', ')}`,
  ];
  return `${withoutFalse(parts).join('. ')}.`;
}

export function dwellerLines(dwellers: DwellersView, view: View, options: Options): string[] {
  const { monsters, npcParty, xp } = dwellers;
  const lines = monsters.flatMap((group) => groupLines(group, view, options));
  if (npcParty === null) return lines;
  const heading = `A party of ${counted(npcParty.length, 'adventurer')}`;
  if (view === 'PLAYER') return [...lines, `${heading}.`];
  const partyXp = xp - sumBy(monsters, (group) => group.xp);
  return [...lines, `${heading} (${counted(partyXp, 'XP', 'XP')}):`, ...npcParty.map((npc) => npcLine(npc, options))];
}
