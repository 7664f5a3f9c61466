import { LIMITS } from '../../core/limits';
import { clamp, sum, times } from '../../core/math';
import type { Dice, Labels, Notation } from '../../dice/dice';
import type { Alignment } from '../model/basics';
import type { RulesContext } from '../model/context';
import type { Monster } from '../model/schemas/monster';
import { header } from '../model/state';
import { isEmpty, type Treasure } from '../treasure/hoard';
import { rollCarriedTreasure, TREASURE_LABELS } from '../treasure/roll';
import type { Member } from './combatant';
import type { GroupState } from './group';
import { leaderKey, rollLeader, rollLeadersPresent, rollPresence, type AnyLeader, type GroupSize } from './leaders';
import { rollMember, type DragonRequest } from './member';

export const GROUP_LABELS = {
  ...TREASURE_LABELS,
  size: 'Which size or kind, for a monster that comes in several',
  number: 'How many monsters there are',
  leaders: 'Whether there are leaders, bodyguards and guards, and how many',
  level: 'The level of a leader who has a class',
  alignment: 'The alignment of a group that may have more than one',
  hitPoints: 'Hit Dice',
  spell: 'Each spell that a monster has ready',
  age: "A dragon's age, on 2d4",
  talks: 'd100 for a dragon to talk and cast spells',
  asleep: 'd100 for a dragon to be asleep',
} as const satisfies Labels;

export interface GroupRequest {
  /** Exactly this many, leaders included (ruling: group-count). */
  readonly count?: number | undefined;
  /** Rolled when there is no `count`. Left out, it is the monster's own number appearing. */
  readonly number?: Notation | undefined;
  readonly lair?: boolean | undefined;
  /** False leaves out leaders, bodyguards and guards. */
  readonly leaders?: boolean | undefined;
  readonly alignment?: Alignment | undefined;
  readonly dragon?: DragonRequest | undefined;
  readonly partyLevel?: number | undefined;
}

// ruling: number-appearing-zero
export function numberAppearing({ numberAppearing: { dungeon, lair } }: Monster, inLair: boolean): Notation {
  return (inLair ? [lair, dungeon] : [dungeon, lair]).find((number) => number !== '0') ?? '1';
}

function rollMembers(
  context: RulesContext,
  monster: Monster,
  posts: readonly AnyLeader[],
  size: number,
  request: GroupRequest,
): Member[] {
  const dice = context.dice.secretly();
  const numbers = new Map<string, number>();
  const leaders = posts.map((post) => {
    const stem = leaderKey(monster, post);
    const number = (numbers.get(stem) ?? 0) + 1;
    numbers.set(stem, number);
    return rollLeader(context.ruleset, dice.stream('leader-figures'), monster, post, `${stem}-${number}`);
  });
  const ranks = times(size - posts.length, (index) =>
    rollMember(context.ruleset, dice.stream('members'), monster, `${monster.id}-${index + 1}`, request.dragon),
  );
  if (monster.alignments.length < 2) return [...leaders, ...ranks];
  const alignment = request.alignment ?? dice.stream('alignment').pick('alignment', monster.alignments);
  return [...leaders, ...ranks].map((member) => ({ ...member, alignment }));
}

function rollCarried(
  { ruleset, dice }: RulesContext,
  monster: Monster,
  count: number,
  request: GroupRequest,
): Treasure | undefined {
  // The gold that a group takes abroad is part of the hoard when it is at home.
  const line = request.lair === true ? { carried: monster.treasure.carried } : monster.treasure;
  const carried = rollCarriedTreasure(ruleset, dice.secretly().stream('carried'), line, {
    count,
    partyLevel: request.partyLevel,
  });
  return isEmpty(carried) ? undefined : carried;
}

function rollGroup(context: RulesContext, monster: Monster, groupSize: GroupSize, request: GroupRequest): GroupState {
  const wanted =
    request.leaders === false ? [] : rollLeadersPresent(context.dice.stream('leaders'), monster, groupSize);
  const extra = request.count === undefined ? wanted.filter((post) => !('among' in post)).length : 0;
  const size = Math.min(groupSize.count + extra, LIMITS.combatants);
  // Nobody leads a group of one.
  const members = rollMembers(context, monster, wanted.slice(0, size - 1), size, request);
  const carried = rollCarried(context, monster, size, request);
  return {
    ...header('GROUP', context.ruleset.id, context.options),
    monsterId: monster.id,
    members,
    ...(carried !== undefined && { carried }),
  };
}

function rollGuards(context: RulesContext, monster: Monster, groupSize: GroupSize, partyLevel?: number): GroupState[] {
  return (monster.guards ?? []).flatMap((guard, index) => {
    const dice: Dice = context.dice.stream(`guards-${index + 1}`);
    const rolled = rollPresence(dice, guard, groupSize);
    const instead = rolled.length > 0 && sum(rolled) === 0 ? guard.otherwise : undefined;
    const count = instead === undefined ? sum(rolled) : dice.roll('leaders', instead.number);
    if (count === 0) return [];
    const kind = context.ruleset.monsters.get((instead ?? guard).monsterId);
    return rollGroup({ ...context, dice }, kind, { count, lair: false }, { count, partyLevel });
  });
}

/** The monsters themselves, and then a group for each kind of guard that lives with them. */
export function rollGroups(
  context: RulesContext,
  monster: Monster,
  request: GroupRequest = {},
): [GroupState, ...GroupState[]] {
  const lair = request.lair ?? false;
  const rolled =
    request.count ?? context.dice.stream('number').roll('number', request.number ?? numberAppearing(monster, lair));
  const groupSize = { count: clamp(rolled, 1, LIMITS.combatants), lair };
  const group = rollGroup(context, monster, groupSize, request);
  return [group, ...(request.leaders === false ? [] : rollGuards(context, monster, groupSize, request.partyLevel))];
}
