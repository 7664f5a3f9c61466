import type { StrikeRoutine } from '../combat/creature';
import type { Situation } from '../combat/situation';
import type { Participant } from './battle';
import type { MagicAction } from './magic-actions';

/** The steps of the combat sequence that follow morale, in order. */
export const COMBAT_STEPS = ['MOVEMENT', 'MISSILES', 'MAGIC', 'MELEE'] as const;
export type CombatStep = (typeof COMBAT_STEPS)[number];

export interface AttackPlan {
  readonly kind: 'ATTACK';
  readonly step: CombatStep;
  readonly routine: StrikeRoutine;
  readonly target: Participant;
  /** To the target, when the plan was made. */
  readonly feet: number;
  /** What an order adds. */
  readonly situation: Situation | undefined;
  /** It follows a move, and is made only if that has brought the target within reach. */
  readonly afterMove: boolean;
}

/** What one combatant has settled on for this round. Whoever has nothing to do has no plan. */
export type RoundPlan =
  | AttackPlan
  | {
      readonly kind: 'MAGIC';
      readonly step: 'MAGIC';
      readonly action: MagicAction;
      readonly targets: readonly Participant[];
      /** The tactics chose it, and would not have if it caught a friend. */
      readonly sparesFriends: boolean;
    }
  | { readonly kind: 'TURN'; readonly step: 'MOVEMENT'; readonly undead: readonly Participant[] }
  | {
      readonly kind: 'CLOSE';
      readonly step: 'MOVEMENT';
      readonly target: Participant;
      /** The most that it moves, when that is less than it could. */
      readonly feet?: number | undefined;
      /** What follows the move, where a round holds both. */
      readonly attack?: AttackPlan | undefined;
    }
  /** Becomes its attack once the run is made. */
  | { readonly kind: 'CHARGE'; readonly step: 'MOVEMENT'; readonly attack: AttackPlan }
  | { readonly kind: 'WITHDRAW' | 'RETREAT' | 'SURRENDER'; readonly step: 'MOVEMENT' }
  | { readonly kind: 'POUR_OIL' | 'LIGHT_OIL'; readonly step: 'MISSILES' }
  | { readonly kind: 'BEAT_FLAMES'; readonly step: 'MELEE'; readonly friend: Participant }
  | { readonly kind: 'BURN_OFF'; readonly step: 'MELEE'; readonly friend: Participant; readonly torch: StrikeRoutine };

export const RETREAT: RoundPlan = { kind: 'RETREAT', step: 'MOVEMENT' };

/** The one creature that a plan goes for, if it is that kind of plan. */
export function targetOf(plan: RoundPlan | undefined): Participant | undefined {
  if (plan?.kind === 'ATTACK' || plan?.kind === 'CLOSE') return plan.target;
  if (plan?.kind === 'CHARGE') return plan.attack.target;
  return plan?.kind === 'MAGIC' && plan.targets.length === 1 ? plan.targets[0] : undefined;
}

/** The attack that a plan is, or ends in. */
export function attackOf(plan: RoundPlan | undefined): AttackPlan | undefined {
  if (plan?.kind === 'ATTACK') return plan;
  return plan?.kind === 'CLOSE' || plan?.kind === 'CHARGE' ? plan.attack : undefined;
}

/** Spelled out, since plans of one shape keep a simulation fast. */
export function amended(
  { step, routine, target, feet }: AttackPlan,
  situation: Situation | undefined,
  afterMove: boolean,
): AttackPlan {
  return { kind: 'ATTACK', step, routine, target, feet, situation, afterMove };
}

export function closeOn(target: Participant, attack?: AttackPlan, feet?: number): RoundPlan {
  return { kind: 'CLOSE', step: 'MOVEMENT', target, feet, attack: attack && amended(attack, attack.situation, true) };
}

export function chargeWith(attack: AttackPlan): RoundPlan {
  return { kind: 'CHARGE', step: 'MOVEMENT', attack: amended(attack, { ...attack.situation, charging: true }, true) };
}

export function magicOn(targets: readonly Participant[], action: MagicAction, sparesFriends: boolean): RoundPlan {
  return { kind: 'MAGIC', step: 'MAGIC', action, targets, sparesFriends };
}
