import type { StrikeRoutine } from '../combat/creature';
import type { Situation } from '../combat/strike-figures';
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
  readonly situation?: Situation;
}

/** What one combatant has settled on for this round. Whoever has nothing to do has no plan. */
export type RoundPlan =
  | AttackPlan
  | {
      readonly kind: 'MAGIC';
      readonly step: 'MAGIC';
      readonly action: MagicAction;
      readonly targets: readonly Participant[];
    }
  | { readonly kind: 'TURN'; readonly step: 'MOVEMENT'; readonly undead: readonly Participant[] }
  | { readonly kind: 'CLOSE'; readonly step: 'MOVEMENT'; readonly target: Participant }
  /** Becomes its attack once the run is made. */
  | { readonly kind: 'CHARGE'; readonly step: 'MOVEMENT'; readonly attack: AttackPlan }
  | { readonly kind: 'WITHDRAW' | 'RETREAT' | 'SURRENDER'; readonly step: 'MOVEMENT' };

export const RETREAT: RoundPlan = { kind: 'RETREAT', step: 'MOVEMENT' };

/** The one creature that a plan goes for, if it is that kind of plan. */
export function targetOf(plan: RoundPlan | undefined): Participant | undefined {
  if (plan?.kind === 'ATTACK' || plan?.kind === 'CLOSE') return plan.target;
  if (plan?.kind === 'CHARGE') return plan.attack.target;
  return plan?.kind === 'MAGIC' && plan.targets.length === 1 ? plan.targets[0] : undefined;
}

export function closeOn(target: Participant): RoundPlan {
  return { kind: 'CLOSE', step: 'MOVEMENT', target };
}
