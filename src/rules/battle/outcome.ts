import { sumBy } from '../../core/math';
import { roleOf } from '../combat/figures';
import { hasCondition, inFight, isDead, isDying, isHelpless } from '../combat/status';
import type { Battle, Participant } from './battle';

export const BATTLE_OUTCOMES = ['ONGOING', 'VICTORY', 'DRAW'] as const;
type BattleOutcome = (typeof BATTLE_OUTCOMES)[number];

export const FATES = [
  'STANDING',
  'HELPLESS',
  'CHARMED',
  'DEAD',
  'FALLEN',
  'PETRIFIED',
  'SUBDUED',
  'SURRENDERED',
  'CAPTURED',
  'FLED',
  'TURNED',
  'REMOVED',
  'LEFT',
  'DYING',
] as const;
export type Fate = (typeof FATES)[number];

const DEFEATS: readonly Fate[] = [
  'CHARMED',
  'DEAD',
  'DYING',
  'FALLEN',
  'PETRIFIED',
  'SUBDUED',
  'SURRENDERED',
  'CAPTURED',
];
const ROUTS: readonly Fate[] = ['FLED', 'TURNED'];

/** The sides that still have anyone on the field, helpless or not. */
function standingSides(battle: Battle): number[] {
  const sides: number[] = [];
  for (const creature of battle.creatures) {
    if (!sides.includes(creature.side) && inFight(creature)) sides.push(creature.side);
  }
  return sides;
}

export function isOver(battle: Battle): boolean {
  let first: number | undefined;
  for (const creature of battle.creatures) {
    if (creature.side === first || !inFight(creature)) continue;
    if (first !== undefined) return false;
    first = creature.side;
  }
  return true;
}

export function outcomeOf(battle: Battle): { readonly outcome: BattleOutcome; readonly winner: number | null } {
  const [winner, rival] = standingSides(battle);
  if (winner === undefined) return { outcome: 'DRAW', winner: null };
  return rival === undefined ? { outcome: 'VICTORY', winner } : { outcome: 'ONGOING', winner: null };
}

export function fateOf(participant: Participant): Fate {
  if (hasCondition(participant, 'FALLEN')) return 'FALLEN';
  if (isDead(participant)) return 'DEAD';
  if (hasCondition(participant, 'PETRIFIED')) return 'PETRIFIED';
  if (isDying(participant)) return 'DYING';
  if (hasCondition(participant, 'SUBDUED')) return 'SUBDUED';
  if (participant.departure !== undefined) return participant.departure;
  if (!inFight(participant)) return 'REMOVED';
  if (participant.side !== participant.home) return 'CHARMED';
  return isHelpless(participant) ? 'HELPLESS' : 'STANDING';
}

/** A piece of an ooze is worth something only if it took a share of the whole's worth. */
function counts(participant: Participant): boolean {
  return participant.departure !== 'LEFT' && (roleOf(participant) !== 'PIECE' || participant.origin.xp !== undefined);
}

/** Overcome in this battle. */
// rulings: xp-overcome, xp-fled-monsters, bx-routed-xp
export function isDefeated({ ruleset }: Battle, participant: Participant): boolean {
  const fate = fateOf(participant);
  return (
    counts(participant) &&
    (DEFEATS.includes(fate) ||
      (ruleset.campaign.experience.countsRouted && !participant.gaveUp && ROUTS.includes(fate)))
  );
}

/** What the foes that a side has overcome so far are worth, before it is shared out. */
export function xpEarned(battle: Battle, side: number): number {
  return sumBy(battle.creatures, (other) => (other.home !== side && isDefeated(battle, other) ? other.profile.xp : 0));
}
