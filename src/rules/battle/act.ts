/** Carries a plan out. What one creature does to another is the resolver's work; this only says who, and where. */
import { counted } from '../../core/words';
import { attack } from '../combat/attack';
import type { StrikeRoutine } from '../combat/creature';
import { kill } from '../combat/damage';
import { mayAttack, reachOfStrike } from '../combat/routines';
import { hasCondition, hasTrait, inFight } from '../combat/status';
import { depart, isSurprised, type Battle, type Participant } from './battle';
import { breakConcentration } from './concentration';
import { startRunning, surrender } from './flight';
import type { AttackPlan, RoundPlan } from './plan';
import { feetBetween, feetPerRound, MELEE_FEET, moveBack, moveToward, STRIKING_FEET } from './positions';
import { MOST_FEET } from './state';
import { rollTurning, turningLevel, turningText } from './turning';

/** The target, then those beside it who can take what is left of a routine, or all that a breath reaches. */
function exposedTo(
  battle: Battle,
  attacker: Participant,
  { target, feet }: AttackPlan,
  routine: StrikeRoutine,
): Participant[] {
  const [first, second] = routine.attacks;
  const foes = [target];
  if (first === undefined || (second === undefined && first.count === undefined && first.power === undefined)) {
    if (!hasTrait(attacker, 'speed')) return foes;
  }
  const isBreath = first?.power !== undefined && second === undefined;
  const reach = isBreath ? reachOfStrike(battle.ruleset, attacker, first) : Math.max(feet, STRIKING_FEET);
  for (const other of battle.creatures) {
    if (other === target || other === attacker || other.side !== target.side || other.home !== target.home) continue;
    if (inFight(other) && feetBetween(attacker, other) <= reach && mayAttack(attacker, other, routine))
      foes.push(other);
  }
  return foes;
}

function strike(battle: Battle, attacker: Participant, plan: AttackPlan): void {
  const { target, feet } = plan;
  const { attacks } = plan.routine;
  const routine =
    feet === MELEE_FEET || attacks.length === 1
      ? plan.routine
      : { attacks: attacks.filter((each) => reachOfStrike(battle.ruleset, attacker, each) >= feet) };
  if (!mayAttack(attacker, target, routine)) return;
  if (plan.step === 'MELEE') moveToward(attacker, target, MELEE_FEET);
  const ambushing = isSurprised(battle, target);
  const unnoticed = ambushing || hasCondition(attacker, 'INVISIBLE');
  const { situation } = plan;
  attacker.target = target;
  attack(battle, attacker, exposedTo(battle, attacker, plan, routine), routine, {
    distance: feet,
    ambushing,
    charging: plan.step === 'MELEE' && attacker.run + MELEE_FEET >= battle.ruleset.battle.charge.run,
    retreating: target.running,
    backstab: situation?.backstab ?? (unnoticed && plan.step === 'MELEE' && hasTrait(attacker, 'backstab')),
    behind: situation?.behind,
    cover: situation?.cover,
    solidCover: situation?.solidCover,
    modifier: situation?.modifier,
    subduing: situation?.subduing,
    hitLocation: situation?.hitLocation,
  });
}

function close(battle: Battle, mover: Participant, target: Participant, most: number, verb: string): void {
  const feet = moveToward(mover, target, most);
  mover.target = target;
  mover.run = Math.min(MOST_FEET, mover.run + feet);
  if (feet === 0 || battle.events === null) return;
  const left = feetBetween(mover, target);
  const text =
    left === MELEE_FEET
      ? `${mover.name} ${verb} ${target.name}.`
      : `${mover.name} advances ${counted(feet, 'foot', 'feet')}, to ${left} feet from ${target.name}.`;
  battle.events.push({ kind: 'MOVE', text, actor: mover.key, target: target.key, amount: feet });
}

function withdraw(battle: Battle, mover: Participant): void {
  const feet = battle.ruleset.battle.withdrawal === 'FIVE_FEET' ? MELEE_FEET : Math.floor(feetPerRound(mover) / 2);
  moveBack(mover, feet);
  const text = `${mover.name} backs away ${counted(feet, 'foot', 'feet')}.`;
  battle.events?.push({ kind: 'MOVE', text, actor: mover.key, amount: feet });
}

function turnUndead(battle: Battle, cleric: Participant, undead: readonly Participant[]): void {
  const turning = rollTurning(battle, turningLevel(cleric), undead, cleric.key);
  const { outcome, roll, affected } = turning;
  cleric.failedToTurn = outcome === 'FAILED';
  battle.events?.push({
    kind: 'TURNING',
    text: `${cleric.name} ${turningText(turning, undead)}.`,
    actor: cleric.key,
    target: undead[0]?.key,
    amount: roll ?? undefined,
    success: affected.length > 0,
  });
  for (const creature of affected) {
    if (outcome === 'DESTROYED') kill(battle, creature);
    else {
      // ruling: turning-gaps
      battle.events?.push({ kind: 'FLED', text: `${creature.name} is put to flight.`, actor: creature.key });
      depart(battle, creature, 'TURNED');
    }
  }
}

/** Gives what is still to be done in a later step of the round. */
export function act(battle: Battle, actor: Participant, plan: RoundPlan): RoundPlan | undefined {
  if (plan.kind !== 'WITHDRAW') breakConcentration(battle, actor);
  switch (plan.kind) {
    case 'CLOSE':
      return void close(battle, actor, plan.target, feetPerRound(actor), 'closes with');
    case 'CHARGE':
      actor.run = battle.ruleset.battle.charge.run;
      close(battle, actor, plan.attack.target, Infinity, 'charges');
      return plan.attack;
    case 'ATTACK':
      strike(battle, actor, plan);
      break;
    case 'MAGIC':
      plan.action.perform(battle, plan.targets);
      break;
    case 'TURN':
      turnUndead(battle, actor, plan.undead);
      break;
    case 'WITHDRAW':
      withdraw(battle, actor);
      break;
    case 'RETREAT':
      startRunning(battle, actor);
      break;
    case 'SURRENDER':
      surrender(battle, actor);
  }
  actor.run = 0;
  return undefined;
}
