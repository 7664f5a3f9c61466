/** One pass through the combat sequence, by those who act at the same moment. */
import { endBoundConditions } from '../combat/conditions';
import type { Capacity } from '../combat/creature';
import { kill, reportDeath } from '../combat/damage';
import type { CombatEvent } from '../combat/events';
import { isSlow } from '../combat/routines';
import { spendSpell } from '../combat/spells';
import { can, hindrance, inFight, isDead } from '../combat/status';
import { act } from './act';
import { friendsCaught, isBlast } from './areas';
import { canCloseWith } from './attack-tactics';
import { applyCharmedSides, type Battle, type Participant } from './battle';
import { checkControl } from './concentration';
import { decide } from './decide';
import { needsBurning } from './fire';
import { formRanks } from './formation';
import { admitArrivals } from './join';
import { noteLapse } from './lapses';
import { orderFor, type Order, type Orders } from './order';
import { attackOf, COMBAT_STEPS, targetOf, type CombatStep, type RoundPlan } from './plan';
import { feetBetween } from './positions';

export interface Intent {
  readonly actor: Participant;
  readonly order: Order | undefined;
  /** The side that it was on when it made its plan. */
  readonly side: number;
  /** The side that its target was on. */
  readonly targetSide: number | undefined;
  /** To that target. */
  readonly feet: number | undefined;
  plan: RoundPlan | undefined;
  /** As the present step began. */
  hitPoints: number;
}

/** Those with no orders do not rush in under a friend's blast. */
function waitForBlasts(battle: Battle, intents: readonly Intent[]): void {
  const caster = intents.find(({ plan }) => plan?.kind === 'MAGIC' && isBlast(plan.action.use));
  if (caster === undefined) return;
  for (const intent of intents) {
    const { actor, order, plan } = intent;
    if (actor.side !== caster.side || (order ?? actor.defaultOrder) !== undefined) continue;
    if (plan?.kind === 'CHARGE' || (plan?.kind === 'CLOSE' && canCloseWith(battle, actor, plan.target)))
      intent.plan = undefined;
  }
}

export function intentsOf(battle: Battle, actors: readonly Participant[], orders: Orders): Intent[] {
  const intents = actors.map((actor) => {
    const order = orderFor(orders, actor);
    const plan = decide(battle, actor, order);
    const target = targetOf(plan);
    const feet = target && feetBetween(actor, target);
    return { actor, order, side: actor.side, targetSide: target?.side, feet, plan, hitPoints: actor.hitPoints };
  });
  waitForBlasts(battle, intents);
  for (const { actor, plan } of intents) {
    actor.swooped &&= attackOf(plan)?.step === 'MELEE';
    actor.beating &&= plan?.kind === 'BEAT_FLAMES';
  }
  return intents;
}

export function strikesLast({ plan }: Intent): boolean {
  const attack = attackOf(plan);
  return attack !== undefined && isSlow(attack.routine);
}

const MOVES: readonly RoundPlan['kind'][] = ['CLOSE', 'CHARGE', 'WITHDRAW', 'RETREAT'];

function capacityFor(plan: RoundPlan): Capacity {
  if (plan.kind === 'ATTACK' || plan.kind === 'BURN_OFF') return 'ATTACK';
  if (plan.kind === 'MAGIC') return plan.action.needs;
  return MOVES.includes(plan.kind) ? 'MOVE' : 'ACT';
}

function isAble(actor: Participant, plan: RoundPlan): boolean {
  if (actor.running || !inFight(actor) || actor.declared?.kind === 'DONE') return false;
  return plan.kind === 'SURRENDER' || can(actor, capacityFor(plan));
}

/** Whether what has happened since a plan was made calls for another. */
function isStale(battle: Battle, { actor, side }: Intent, plan: RoundPlan, together: boolean): boolean {
  if (actor.side !== side) return true;
  if (plan.kind === 'ATTACK' || plan.kind === 'CLOSE') return !inFight(plan.target) || plan.target.status.helpless;
  if (plan.kind === 'CHARGE') return !inFight(plan.attack.target);
  if (plan.kind === 'TURN') return !plan.undead.every(inFight);
  if (plan.kind === 'BURN_OFF') return !needsBurning(plan.friend);
  if (plan.kind === 'LIGHT_OIL' || plan.kind === 'POUR_OIL') return true;
  if (plan.kind !== 'MAGIC') return false;
  if (plan.sparesFriends && friendsCaught(battle, actor, plan.action.use, plan.targets).length > 0) return true;
  return !together && (plan.action.use?.target === 'ALLY' || !plan.targets.every((target) => can(target, 'ACT')));
}

/** The plan that takes the place of one that events have overtaken, or else the same one. */
function freshPlan(battle: Battle, intent: Intent, plan: RoundPlan, together: boolean): RoundPlan | undefined {
  const { actor, order, targetSide } = intent;
  const target = targetOf(plan);
  // A foe who has just been charmed is spared, even by those who were told to strike it.
  if (targetSide !== actor.side && target?.side === actor.side) {
    if ((order ?? actor.defaultOrder)?.targets) noteLapse(battle, actor, order, `${target.name} has changed sides.`);
    return decide(battle, actor, order && { ...order, targets: undefined });
  }
  // On a tie its target may have moved since, into another band of range or too near for a shot.
  if (
    together &&
    plan.kind === 'ATTACK' &&
    plan.step === 'MISSILES' &&
    !plan.afterMove &&
    feetBetween(actor, plan.target) !== intent.feet
  ) {
    actor.target = plan.target;
    return decide(battle, actor, order);
  }
  if (!isStale(battle, intent, plan, together)) return plan;
  if (plan.kind !== 'BURN_OFF' || (order ?? actor.defaultOrder) === undefined) return decide(battle, actor, order);
  noteLapse(battle, actor, order, `${plan.friend.name} has no more need of the torch.`);
  return undefined;
}

function carryOut(battle: Battle, intent: Intent, step: CombatStep, together: boolean): void {
  const { actor, order } = intent;
  const plan = intent.plan && freshPlan(battle, intent, intent.plan, together);
  intent.plan = plan;
  // A new plan for a later step waits for it. One for an earlier step is carried out now, unless it is to move.
  if (plan === undefined || (plan.step !== step && COMBAT_STEPS.indexOf(plan.step) > COMBAT_STEPS.indexOf(step)))
    return;
  const isTooLate = plan.step === 'MOVEMENT' && step !== 'MOVEMENT';
  if (isTooLate) noteLapse(battle, actor, order, 'The time to move had passed.');
  intent.plan = isTooLate ? undefined : act(battle, actor, plan);
}

/** Whoever is hurt or killed in a shared step finishes that step as it began it. */
// ruling: simultaneous-steps
function carryOutAsItWas(battle: Battle, intent: Intent, step: CombatStep): void {
  const { actor } = intent;
  const lost = Math.max(0, intent.hitPoints - actor.hitPoints);
  const slain = isDead(actor);
  actor.hitPoints += lost;
  carryOut(battle, intent, step, true);
  actor.hitPoints = slain ? actor.deathAt : Math.max(actor.deathAt, actor.hitPoints - lost);
  if (!slain && isDead(actor)) return kill(battle, actor);
  reportDeath(battle, actor);
  if (actor.hitPoints <= 0) endBoundConditions(battle, actor);
}

function isFall({ kind }: CombatEvent): boolean {
  return kind === 'DEATH' || kind === 'DYING';
}

function deathsLast(events: CombatEvent[], from: number): void {
  const step = events.splice(from);
  for (const event of step) if (!isFall(event)) events.push(event);
  for (const event of step) if (isFall(event)) events.push(event);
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

/** For those who were stopped between making a plan and carrying it out. */
function noteUndone(battle: Battle, intents: readonly Intent[]): void {
  for (const { actor, order, plan } of intents) {
    if (plan === undefined || actor.declared?.kind === 'DONE' || (order === undefined && !inFight(actor))) continue;
    noteLapse(battle, actor, order, `${actor.name} is ${hindrance(actor, capacityFor(plan))}.`);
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
    if (together && step === 'MISSILES' && !battle.ruleset.battle.round.declares) spoilSpells(battle, intents);
    admitArrivals(battle, 0);
    formRanks(battle);
    applyCharmedSides(battle);
    checkControl(battle);
  }
  if (battle.events !== null) noteUndone(battle, intents);
}
