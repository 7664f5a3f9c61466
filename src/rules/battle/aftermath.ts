import { counted, grouped } from '../../core/words';
import type { CharacterState } from '../characters/state';
import { characterOf } from '../combat/creatures';
import { formGroup, groupAfter, homeMadeLast } from '../combat/groups';
import { conditionOf, hasTrait, isDead, isDying } from '../combat/status';
import { isMember, type Member } from '../monsters/combatant';
import type { GroupState } from '../monsters/group';
import { kindKey } from '../monsters/kind';
import { mergeTreasure } from '../treasure/hoard';
import type { Battle, Participant } from './battle';
import { fateOf, isDefeated } from './outcome';

/** The most that a subdued dragon fetches. */
const GOLD_A_HIT_POINT = 1_000;

/** A piece or a summoned creature came with no stored group, and goes with the first of its kind on its side. */
function groupKey(battle: Battle, participant: Participant, member: Member): string {
  const { home, monster, group } = participant;
  const isNewcomer = group === undefined && (member.role === 'PIECE' || member.role === 'SUMMONED');
  const first = isNewcomer
    ? battle.creatures.find((each) => each.home === home && each.monster === monster)
    : undefined;
  if (first !== undefined && first !== participant && isMember(first.origin))
    return groupKey(battle, first, first.origin);
  return JSON.stringify([home, group, group === undefined ? kindKey(member) : member.monsterId]);
}

/** Each stored group apart, and of the rest one group for each kind on each side. */
export function groupsOf(battle: Battle, participants: readonly Participant[]): GroupState[] {
  const kinds = new Map<string, Participant[]>();
  for (const participant of participants) {
    if (!isMember(participant.origin)) continue;
    const kind = groupKey(battle, participant, participant.origin);
    kinds.set(kind, [...(kinds.get(kind) ?? []), participant]);
  }
  const groups = [...kinds.values()].map((kin) => {
    const loads = kin.flatMap(({ carried }) => carried ?? []);
    return groupAfter(formGroup(battle, kin, loads.length === 0 ? undefined : mergeTreasure(loads)));
  });
  return homeMadeLast(groups);
}

/** The states that a battle gives back. */
interface Aftermath {
  readonly characters: readonly CharacterState[];
  /** Those who live and were not overcome, the fled among them. */
  readonly monsters: readonly GroupState[];
  readonly defeated: readonly GroupState[];
}

export function aftermathOf(battle: Battle): Aftermath {
  const { creatures } = battle;
  const undefeated = creatures.filter((each) => !isDefeated(battle, each) && !isDead(each));
  return {
    characters: creatures.flatMap((creature) => characterOf(creature) ?? []),
    monsters: groupsOf(battle, undefeated),
    defeated: groupsOf(
      battle,
      creatures.filter((each) => isDefeated(battle, each)),
    ),
  };
}

/** What the referee has yet to settle about a combatant. */
export function notesOn(creature: Participant): string[] {
  const { name, hitPoints, maxHitPoints } = creature;
  const rounds = conditionOf(creature, 'FALLEN')?.rounds;
  if (rounds !== undefined) return [`${name} will rise in ${counted(rounds, 'round')} unless it is burned.`];
  if (isDying(creature)) return [`${name} is dying at ${hitPoints} hit points, and needs healing to get up.`];
  // ruling: dragon-subdued
  if (fateOf(creature) !== 'SUBDUED' || !hasTrait(creature, 'subduable')) return [];
  return [`${name} may be made to serve, or sold for up to ${grouped(GOLD_A_HIT_POINT * maxHitPoints)} gp.`];
}
