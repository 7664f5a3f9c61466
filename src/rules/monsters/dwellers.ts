import { required } from '../../core/errors';
import { sumBy } from '../../core/math';
import type { Labels } from '../../dice/dice';
import { NPC_PARTY_LABELS, rollNpcParty } from '../characters/npc-party';
import type { CharacterState } from '../characters/state';
import { hasDice, onStream, type RulesContext } from '../model/context';
import type { EncounterEntry, MonsterEntry } from '../model/schemas/encounter';
import type { Monster } from '../model/schemas/monster';
import { hoardState, type HoardState } from '../treasure/hoard';
import { hasLairTreasure, rollLairTreasure } from '../treasure/roll';
import type { GroupState } from './group';
import { hoardScale } from './member';
import { GROUP_LABELS, numberAppearing, rollGroups, type GroupRequest } from './roll-group';

export const DWELLER_LABELS = {
  ...NPC_PARTY_LABELS,
  ...GROUP_LABELS,
  monster: 'Which line of an encounter table',
} as const satisfies Labels;

/** The player characters, as far as they are known. */
export interface Party {
  readonly partyLevel: number;
  readonly partySize: number;
  readonly characters?: readonly CharacterState[] | undefined;
}

const USUAL_PARTY_SIZE = 4;

/** Fills in what was not said: from the characters if there are any, or else four of `usualLevel`. */
export function partyOf(given: { [Field in keyof Party]?: Party[Field] | undefined }, usualLevel: number): Party {
  const characters = (given.characters ?? []).filter(({ hitPoints }) => hitPoints > 0);
  if (characters.length === 0) {
    return { partyLevel: given.partyLevel ?? usualLevel, partySize: given.partySize ?? USUAL_PARTY_SIZE };
  }
  const average = Math.round(sumBy(characters, ({ level }) => level) / characters.length);
  return { partyLevel: given.partyLevel ?? average, partySize: given.partySize ?? characters.length, characters };
}

/** Whoever is met, or lives in a place: monsters or a party of characters. */
export interface Occupants {
  readonly groups: readonly GroupState[];
  readonly npcParty: readonly CharacterState[] | null;
}

export interface Dwellers extends Occupants {
  /** A lair's. */
  readonly hoard: HoardState | null;
}

export const NOBODY: Dwellers = { groups: [], npcParty: null, hoard: null };

/** One of the sizes that a monster comes in. With no dice, the smallest. */
export function pickSize(context: RulesContext, sizes: readonly Monster[]): Monster {
  return hasDice(context) ? context.dice.pick('size', sizes) : required(sizes[0], 'monster');
}

export function pickMonster(context: RulesContext, { monsterIds }: MonsterEntry): Monster {
  return pickSize(
    onStream(context, 'size'),
    monsterIds.map((id) => context.ruleset.monsters.get(id)),
  );
}

/** With the hoard, when they are in their lair and their kind keeps one. */
export function rollMonsters(context: RulesContext, monster: Monster, request: GroupRequest): Dwellers {
  const { ruleset, options, dice } = context;
  const groups = rollGroups(context, monster, request);
  if (request.lair !== true || !hasLairTreasure(monster.treasure, true)) return { ...NOBODY, groups };
  const treasure = rollLairTreasure(ruleset, dice.secretly().stream('hoard'), monster.treasure, {
    scale: hoardScale(monster, groups[0].members),
    partyLevel: request.partyLevel,
  });
  return { groups, npcParty: null, hoard: hoardState(ruleset, options, treasure) };
}

/** What a line of a table gives. `place` says how many of the monster that it names there are, and where. */
export function rollDwellers(
  context: RulesContext,
  entry: EncounterEntry,
  party: Party,
  place: (monster: Monster) => GroupRequest,
): Dwellers {
  const { partyLevel, partySize, characters } = party;
  if ('npcParty' in entry) {
    const request = { kind: entry.npcParty, partyLevel, partySize, party: characters, options: context.options };
    return { ...NOBODY, npcParty: rollNpcParty(context.ruleset, context.dice.secretly().stream('npc-party'), request) };
  }
  const monster = pickMonster(context, entry);
  const request = place(monster);
  const number = request.lair === true ? numberAppearing(monster, true) : entry.number;
  return rollMonsters(context, monster, { number, alignment: entry.alignment, partyLevel, ...request });
}

export function headCount({ groups, npcParty }: Occupants): number {
  return sumBy(groups, ({ members }) => members.length) + (npcParty?.length ?? 0);
}
