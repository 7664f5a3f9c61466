import { times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { Alignment } from '../model/basics';
import type { NpcPartyTable } from '../model/edition/characters';
import type { NpcPartyKind } from '../model/kinds';
import { bookClass } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import { rollTreasureTypes, TREASURE_LABELS } from '../treasure/roll';
import { withShare } from './load';
import { balancedClasses, rollMembers } from './party';
import { CHARACTER_LABELS, type CharacterRequest } from './roll';
import type { CharacterState } from './state';
import type { Rank } from './statistics';

export const NPC_PARTY_LABELS = {
  ...CHARACTER_LABELS,
  ...TREASURE_LABELS,
  npcCount: 'how many members of an NPC party',
  npcLevel: 'the level of each member of an NPC party',
} as const;

interface NpcPartyRequest {
  readonly options: Options;
  /** For a ruleset with tables of parties. When left out, the first two serve for low and high party levels. */
  readonly kind?: NpcPartyKind | undefined;
  /** In place of the table's own number, for a party of one role. */
  readonly size?: number | undefined;
  /** For a ruleset whose NPCs mirror the player characters: these, or else a balanced party of that size and level. */
  readonly party?: readonly Rank[] | undefined;
  readonly partyLevel?: number | undefined;
  readonly partySize?: number | undefined;
}

type Recruit = Omit<CharacterRequest, 'options'>;

const USUAL_PARTY_SIZE = 4;
const GROUP_TREASURE = ['U', 'V'];

// ruling: npc-party
function mirrored(ruleset: Ruleset, dice: Dice, request: NpcPartyRequest, alignment: Alignment): Recruit[] {
  const { partySize: size = USUAL_PARTY_SIZE, partyLevel = request.party?.[0]?.level ?? 1 } = request;
  const level = Math.min(partyLevel, bookClass(ruleset, 'FIGHTER').levels.length);
  const party: readonly Rank[] =
    request.party ?? balancedClasses(ruleset, dice, { size, level }).map((classed) => ({ ...classed, level }));
  const escort: Rank[] = times(dice.roll('npcCount', ruleset.characters.npcEscort ?? '0'), () => ({
    class: 'FIGHTER',
    level,
  }));
  return [...party, ...escort].map((each) => ({
    class: each.class,
    classId: each.classId,
    level: each.level,
    alignment,
  }));
}

function tabled(
  ruleset: Ruleset,
  dice: Dice,
  table: NpcPartyTable,
  size: number | undefined,
  alignment: Alignment,
): Recruit[] {
  return table.roles.flatMap(({ count, choices, ownAlignment }) =>
    times((table.roles.length === 1 ? size : undefined) ?? dice.roll('npcCount', count), () => {
      const choice = dice.pick('class', choices);
      return {
        class: choice.class,
        level: Math.min(dice.roll('npcLevel', choice.level), bookClass(ruleset, choice.class).levels.length),
        alignment: ownAlignment === true ? undefined : alignment,
        magicItemPercentPerLevel: table.magicItemPercentPerLevel,
      };
    }),
  );
}

/** Whole characters, the leader first. The leader carries the party's treasure. */
export function rollNpcParty(ruleset: Ruleset, dice: Dice, request: NpcPartyRequest): CharacterState[] {
  const { options, partyLevel = 1 } = request;
  const { npcParties, veterans } = ruleset.characters;
  const kind = request.kind ?? (partyLevel >= (veterans?.fromLevel ?? Infinity) ? 'EXPERT' : 'BASIC');
  const table = npcParties.find((each) => each.kind === kind);
  const { alignment } = dice.row('alignment', bookClass(ruleset, 'FIGHTER').alignments);
  const recruits =
    table === undefined
      ? mirrored(ruleset, dice, request, alignment)
      : tabled(ruleset, dice, table, request.size, alignment);
  const members = rollMembers(
    ruleset,
    dice.secretly(),
    recruits.map((recruit) => ({ ...recruit, options })),
  );
  const treasure = rollTreasureTypes(ruleset, dice.stream('treasure').secretly(), GROUP_TREASURE, {
    partyLevel: Math.max(1, members[0]?.level ?? 1),
  });
  return members.map((member, index) => (index === 0 ? withShare(ruleset, member, treasure) : member));
}
