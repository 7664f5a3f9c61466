/** What a combatant does when nobody tells it. */
import { spend, WORK } from '../../core/work';
import { isMissile } from '../combat/routines';
import { can, conditionOf, hasCondition, inFight } from '../combat/status';
import { activeFoesOf, bladeFor, isBlade, planAttack, usefulRoutine } from './attack-tactics';
import { tacticsOf, type Battle, type Participant } from './battle';
import { givesUp } from './caution';
import { chooseRoutine } from './choose-routine';
import { firesBetween, planBeating, planBurning } from './fire';
import { isUnarmoredCaster } from './formation';
import { magicActionsOf, type MagicAction } from './magic-actions';
import { chooseTargets } from './magic-targets';
import { attackOf, magicOn, RETREAT, type RoundPlan } from './plan';
import { canMove, feetBetween, foesOf, isFoe, MELEE_FEET } from './positions';
import { FEET_ALOFT, isOverhead, strikingRange } from './reach';
import { attackScore } from './scores';
import { isUndead, turningCell } from './turning';

/** Feet a turn. */
const CREEPING = 3;

export function sameKindAmong(foes: readonly Participant[], undead: Participant): Participant[] {
  const kin = foes.filter((foe) => foe !== undead && isUndead(foe) && foe.monster === undead.monster && !foe.running);
  return [undead, ...kin];
}

/** Against the weakest undead that it has any chance with. */
export function planTurning(battle: Battle, cleric: Participant): RoundPlan | undefined {
  const level = cleric.profile.turningLevel;
  if (level === 0 || cleric.failedToTurn) return undefined;
  const foes = battle.creatures.filter((other) => isFoe(cleric, other) && isUndead(other));
  if (foes.length === 0) return undefined;
  const [weakest] = foes
    .filter((foe) => !foe.running && turningCell(battle, level, foe) !== null)
    .sort((one, other) => one.profile.level - other.profile.level);
  return weakest && { kind: 'TURN', step: 'MOVEMENT', undead: sameKindAmong(foes, weakest) };
}

/** Something to fight better with, which is wasted once no foe can fight back. */
function isAid({ use }: MagicAction): boolean {
  return use?.effects.some(({ kind }) => kind === 'condition' || kind === 'summon') ?? false;
}

/** The best of some spells, powers and items, if that is worth more than its blows, or as a last resort anything. */
function planMagic(
  battle: Battle,
  user: Participant,
  actions: readonly MagicAction[],
  lastResort: boolean,
): RoundPlan | undefined {
  if (actions.length === 0) return undefined;
  spend(actions.length * (WORK.choice + battle.creatures.length * WORK.aiming));
  const foes = activeFoesOf(battle, user);
  let best: RoundPlan | undefined;
  let most = lastResort ? 0 : attackScore(user.profile);
  if (foes.length === 0) return undefined;
  const isWon = !lastResort && !foes.some((foe) => can(foe, 'ACT'));
  const isThrifty = tacticsOf(battle, user) === 'THRIFTY';
  const isQuiet = foes.every((foe) => foe.watching || isCreeping(user, foe));
  for (const action of actions) {
    const isHostile = action.use?.target === 'FOE';
    if (isWon && (isHostile || isAid(action))) continue;
    if (action.spends && (isThrifty || (isQuiet && (isHostile || isAid(action))))) continue;
    const { targets, score } = chooseTargets(battle, user, action);
    if (score <= most) continue;
    best = magicOn(targets, action, true);
    most = score;
  }
  return best;
}

/** An unarmored caster leaves the closing to any friend who can do the work. */
function hangsBack(battle: Battle, caster: Participant, target: Participant): boolean {
  if (!isUnarmoredCaster(caster)) return false;
  return battle.creatures.some(
    (ally) =>
      ally.side === caster.side &&
      !isUnarmoredCaster(ally) &&
      can(ally, 'ATTACK') &&
      usefulRoutine(battle, ally, target, MELEE_FEET) !== undefined,
  );
}

/** One with no blade does not wake a sleeper whom a friend could slay, unless a narrow front keeps friends back. */
function letsSleep(battle: Battle, actor: Participant, target: Participant): boolean {
  if (battle.frontage !== undefined || !hasCondition(target, 'ASLEEP') || bladeFor(battle, actor, target) !== undefined)
    return false;
  const isFree = (ally: Participant): boolean =>
    !isUnarmoredCaster(ally) && ally.defaultOrder === undefined && can(ally, 'ATTACK') && canMove(ally);
  return battle.creatures.some(
    (ally) => ally.side === actor.side && isFree(ally) && bladeFor(battle, ally, target) !== undefined,
  );
}

/** A character does not walk through burning oil of its own accord. */
function shunsFire(battle: Battle, actor: Participant, target: Participant): boolean {
  if (battle.pools.length === 0 || actor.character === null) return false;
  return firesBetween(battle, actor, actor.position, MELEE_FEET - target.position).length > 0;
}

function holdsBack(battle: Battle, actor: Participant, plan: RoundPlan): boolean {
  if (plan.kind === 'CLOSE' && (hangsBack(battle, actor, plan.target) || shunsFire(battle, actor, plan.target)))
    return true;
  const attack = attackOf(plan);
  return attack?.target.status.helpless === true && !isBlade(attack.routine) && letsSleep(battle, actor, attack.target);
}

function opensWithAttack({ engaged, profile }: Participant): boolean {
  return !engaged && profile.routines.some(({ opens }) => opens);
}

/** Beating at flames takes this long, so it is no use against those that will be out by then. */
const BEATING_ROUNDS = 2;

/** A character sees to slime on any friend, and to flames on itself, before anything else. */
function planRescue(battle: Battle, actor: Participant): RoundPlan | undefined {
  if (actor.character === null || !can(actor, 'ATTACK')) return undefined;
  const flames = conditionOf(actor, 'BURNING');
  if (flames && (actor.beating || (flames.rounds ?? Infinity) >= BEATING_ROUNDS)) return planBeating(actor, actor);
  for (const ally of battle.creatures) {
    if (ally.side !== actor.side || !ally.status.fragile) continue;
    if (hasCondition(ally, 'SLIMED') && inFight(ally)) return planBurning(battle, actor, ally);
  }
  return undefined;
}

function hasBlowFor(battle: Battle, actor: Participant, foe: Participant): boolean {
  const mayClose = canMove(actor) && !isOverhead(battle, actor, foe);
  if (mayClose && usefulRoutine(battle, actor, foe, MELEE_FEET) !== undefined) return true;
  return usefulRoutine(battle, actor, foe, strikingRange(battle, actor, foe)) !== undefined;
}

/** The memorized spell that it would cast as things stand. No dice are rolled. */
export function spellByTactics(battle: Battle, actor: Participant): MagicAction | undefined {
  if (actor.spells.length === 0 || hasCondition(actor, 'CONCENTRATING') || opensWithAttack(actor)) return undefined;
  const actions = magicActionsOf(battle.ruleset, actor, true);
  if (actions.length === 0) return undefined;
  const hasBlow = (other: Participant): boolean => isFoe(actor, other) && hasBlowFor(battle, actor, other);
  const plan = planMagic(battle, actor, actions, !can(actor, 'ATTACK') || !battle.creatures.some(hasBlow));
  if (plan?.kind !== 'MAGIC' || plan.action.slot === undefined) return undefined;
  return (planRescue(battle, actor) ?? planTurning(battle, actor)) ? undefined : plan.action;
}

function namesMissile({ defaultOrder, profile }: Participant): boolean {
  const named = profile.routines.filter(
    ({ attacks }) => defaultOrder?.itemKey !== undefined && attacks[0]?.wielded?.key === defaultOrder.itemKey,
  );
  return named.length > 0 && named.every(isMissile);
}

/** A flier is worth waiting for, until it shows that it can fight from the air or will not fight at all. */
function mayComeDown(battle: Battle, actor: Participant, foe: Participant): boolean {
  if (!isOverhead(battle, actor, foe) || usefulRoutine(battle, actor, foe, MELEE_FEET) === undefined) return false;
  if (foe.defaultOrder !== undefined)
    return ['ATTACK', 'CHARGE', 'SUBDUE'].includes(foe.defaultOrder.kind) && !namesMissile(foe);
  return !foe.watching && !(foe.engaged && foe.character !== null && chooseRoutine(battle, foe, FEET_ALOFT) !== null);
}

/** It creeps so slowly that anyone can keep out of its way. */
function isCreeping(user: Participant, foe: Participant): boolean {
  return foe.profile.speed > 0 && foe.profile.speed <= CREEPING && feetBetween(user, foe) > MELEE_FEET;
}

/** For one whose blows are of no use. */
function planLastResort(battle: Battle, actor: Participant, actions: readonly MagicAction[]): RoundPlan | undefined {
  const foes = foesOf(battle, actor);
  if (foes.length === 0) return undefined;
  const last = planMagic(battle, actor, actions, true);
  const digesting = foes.some((foe) => conditionOf(foe, 'SWALLOWED')?.source === actor.key);
  const armed = actor.profile.routines.some(({ attacks }) => attacks.length > 0);
  actor.cannotHarm =
    last === undefined &&
    can(actor, 'ATTACK') &&
    armed &&
    !digesting &&
    !foes.some((foe) => mayComeDown(battle, actor, foe));
  return last;
}

export function planByTactics(battle: Battle, actor: Participant): RoundPlan | undefined {
  if (hasCondition(actor, 'CONCENTRATING')) return undefined;
  // Where spells and retreats are declared, the time for them has passed.
  const isFree = !battle.ruleset.battle.round.declares;
  if (isFree && givesUp(battle, actor)) return RETREAT;
  const actions = magicActionsOf(battle.ruleset, actor, isFree);
  const first =
    planRescue(battle, actor) ??
    planTurning(battle, actor) ??
    (actions.length === 0 || opensWithAttack(actor) ? undefined : planMagic(battle, actor, actions, false));
  if (first !== undefined) return first;
  const blows = can(actor, 'ATTACK') ? planAttack(battle, actor) : undefined;
  if (blows === undefined) return planLastResort(battle, actor, actions);
  return holdsBack(battle, actor, blows) ? undefined : blows;
}
