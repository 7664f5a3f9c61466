/** One pass through the combat sequence, by those who act at the same moment. */
import { kill } from '../combat/damage';
import type { CombatEvent } from '../combat/events';
import { isSlow } from '../combat/routines';
import { spendSpell } from '../combat/spells';
import { can, inFight } from '../combat/status';
import { act } from './act';
import { applyCharmedSides, type Battle, type Participant } from './battle';
import { checkControl } from './concentration';
import { decide } from './decide';
import { admitArrivals } from './join';
import type { Order, Orders } from './order';
import { COMBAT_STEPS, targetOf, type CombatStep, type RoundPlan } from './plan';

export interface Intent {
  readonly actor: Participant;
  readonly order: Order | undefined;
  /** The side that it was on when it made its plan. */
  readonly side: number;
  /** The side that its target was on. */
  readonly targetSide: number | undefined;
  plan: RoundPlan | undefined;
  /** As the present step began. */
  hitPoints: number;
}

export function intentsOf(battle: Battle, actors: readonly Participant[], orders: Orders): Intent[] {
  return actors.map((actor) => {
    const order = orders.get(actor.key);
    const plan = decide(battle, actor, order);
    return { actor, order, side: actor.side, targetSide: targetOf(plan)?.side, plan, hitPoints: actor.hitPoints };
  });
}

export function strikesLast({ plan }: Intent): boolean {
  return plan?.kind === 'ATTACK' && isSlow(plan.routine);
}

function isAble(actor: Participant, plan: RoundPlan): boolean {
  if (actor.running || !inFight(actor)) return false;
  if (plan.kind === 'SURRENDER') return true;
  if (plan.kind === 'ATTACK') return can(actor, 'ATTACK');
  if (plan.kind === 'MAGIC') return can(actor, plan.action.needs);
  return can(actor, plan.kind === 'TURN' ? 'ACT' : 'MOVE');
}

/** Whether what has happened since a plan was made calls for another. */
function isStale({ actor, side }: Intent, plan: RoundPlan, together: boolean): boolean {
  if (actor.side !== side) return true;
  if (plan.kind === 'ATTACK' || plan.kind === 'CLOSE') return !inFight(plan.target) || plan.target.status.helpless;
  if (plan.kind === 'CHARGE') return !inFight(plan.attack.target);
  if (plan.kind === 'TURN') return !plan.undead.every(inFight);
  if (plan.kind !== 'MAGIC' || together) return false;
  return plan.action.use?.target === 'ALLY' || !plan.targets.every((target) => can(target, 'ACT'));
}

function carryOut(battle: Battle, intent: Intent, step: CombatStep, together: boolean): void {
  const { actor, order, targetSide } = intent;
  // A foe who has just been charmed is spared, even by those who were told to strike it.
  if (targetSide !== actor.side && targetOf(intent.plan)?.side === actor.side) {
    intent.plan = decide(battle, actor, order && { ...order, targets: undefined });
  } else if (intent.plan !== undefined && isStale(intent, intent.plan, together)) {
    intent.plan = decide(battle, actor, order);
  }
  // A new plan for a later step waits for it. One for an earlier step is carried out now, unless it is to move.
  const { plan } = intent;
  if (plan === undefined || COMBAT_STEPS.indexOf(plan.step) > COMBAT_STEPS.indexOf(step)) return;
  intent.plan = plan.step === step || plan.step !== 'MOVEMENT' ? act(battle, actor, plan) : undefined;
}

/** Whoever is hurt or killed in a shared step finishes that step as it began it. */
// ruling: simultaneous-steps
function carryOutAsItWas(battle: Battle, intent: Intent, step: CombatStep): void {
  const { actor } = intent;
  const lost = Math.max(0, intent.hitPoints - actor.hitPoints);
  const slain = actor.hitPoints === 0;
  actor.hitPoints += lost;
  carryOut(battle, intent, step, true);
  actor.hitPoints = slain ? 0 : Math.max(0, actor.hitPoints - lost);
  if (actor.hitPoints === 0 && !slain) kill(battle, actor);
}

function deathsLast(events: CombatEvent[], from: number): void {
  const step = events.splice(from);
  for (const event of step) if (event.kind !== 'DEATH') events.push(event);
  for (const event of step) if (event.kind === 'DEATH') events.push(event);
}

function playTogether(battle: Battle, intents: readonly Intent[], step: CombatStep): void {
  const able = intents.filter(({ actor, plan }) => plan?.step === step && isAble(actor, plan));
  const mark = battle.events?.length ?? 0;
  for (const intent of intents) intent.hitPoints = intent.actor.hitPoints;
  for (const intent of able) carryOutAsItWas(battle, intent, step);
  if (battle.events !== null) deathsLast(battle.events, mark);
}

// ruling: spell-disruption
function spoilSpells(battle: Battle, intents: readonly Intent[]): void {
  for (const intent of intents) {
    const { actor, plan, hitPoints } = intent;
    const slot = plan?.kind === 'MAGIC' ? plan.action.slot : undefined;
    if (slot === undefined || actor.hitPoints >= hitPoints || !inFight(actor)) continue;
    spendSpell(actor, slot.spellId, slot.reversed);
    intent.plan = undefined;
    const text = `${actor.name} is hurt while casting, and the spell is lost.`;
    battle.events?.push({ kind: 'SPELL_SPOILED', text, actor: actor.key });
  }
}

export function playSteps(battle: Battle, intents: readonly Intent[]): void {
  const together = intents.some(({ actor }) => actor.side !== intents[0]?.actor.side);
  for (const step of COMBAT_STEPS) {
    if (!intents.some(({ plan }) => plan?.step === step)) continue;
    if (together) playTogether(battle, intents, step);
    else {
      for (const intent of intents) {
        if (intent.plan?.step === step && isAble(intent.actor, intent.plan)) carryOut(battle, intent, step, false);
      }
    }
    if (together && step === 'MISSILES') spoilSpells(battle, intents);
    admitArrivals(battle, 0);
    applyCharmedSides(battle);
    checkControl(battle);
  }
}
