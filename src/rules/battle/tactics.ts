/** What a combatant does when nobody tells it. */
import { spend, WORK } from '../../core/work';
import { can, conditionOf, hasCondition } from '../combat/status';
import { bladeFor, planAttack, usefulRoutine } from './attack-tactics';
import type { Battle, Participant } from './battle';
import { canMove } from './flight';
import { magicActionsOf, type MagicAction } from './magic-actions';
import { chooseTargets } from './magic-targets';
import type { RoundPlan } from './plan';
import { alliesOf, foesOf, MELEE_FEET } from './positions';
import { attackScore } from './scores';
import { isUndead, turningCell, turningLevel } from './turning';

export function sameKindAmong(foes: readonly Participant[], undead: Participant): Participant[] {
  const kin = foes.filter((foe) => foe !== undead && isUndead(foe) && foe.monster === undead.monster && !foe.running);
  return [undead, ...kin];
}

/** Against the weakest undead that it has any chance with. */
export function planTurning(battle: Battle, cleric: Participant, foes: readonly Participant[]): RoundPlan | undefined {
  const level = turningLevel(cleric);
  if (level === 0 || cleric.failedToTurn || !foes.some(isUndead)) return undefined;
  const [weakest] = foes
    .filter((foe) => isUndead(foe) && !foe.running && turningCell(battle, level, foe) !== null)
    .sort((one, other) => one.profile.level - other.profile.level);
  return weakest && { kind: 'TURN', step: 'MOVEMENT', undead: sameKindAmong(foes, weakest) };
}

/** Something to fight better with, which is wasted once no foe can fight back. */
function isAid({ use }: MagicAction): boolean {
  return use?.effects.some(({ kind }) => kind === 'condition' || kind === 'summon') ?? false;
}

/** The best of its spells, powers and items, if that is worth more than its blows, or as a last resort anything. */
function planMagic(
  battle: Battle,
  user: Participant,
  foes: readonly Participant[],
  lastResort: boolean,
): RoundPlan | undefined {
  const actions = magicActionsOf(battle.ruleset, user);
  if (actions.length === 0) return undefined;
  spend(actions.length * (WORK.choice + battle.creatures.length * WORK.aiming));
  let best: RoundPlan | undefined;
  let most = lastResort ? 0 : attackScore(user.profile);
  const isWon = !lastResort && !foes.some((foe) => can(foe, 'ACT'));
  for (const action of actions) {
    if (isWon && isAid(action)) continue;
    const { targets, score } = chooseTargets(battle, user, action);
    if (score <= most) continue;
    best = { kind: 'MAGIC', step: 'MAGIC', action, targets };
    most = score;
  }
  return best;
}

function isUnarmoredCaster({ character, profile: { tags } }: Participant): boolean {
  return character !== null && tags.has('SPELL_USER') && !tags.has('ARMORED');
}

/** An unarmored caster leaves the closing to any friend who can do the work. */
function hangsBack(battle: Battle, caster: Participant, target: Participant): boolean {
  if (!isUnarmoredCaster(caster)) return false;
  return alliesOf(battle, caster).some(
    (ally) =>
      !isUnarmoredCaster(ally) && can(ally, 'ATTACK') && usefulRoutine(battle, ally, target, MELEE_FEET) !== undefined,
  );
}

/** One with no blade does not wake a sleeper whom a friend could slay. */
function letsSleep(battle: Battle, actor: Participant, target: Participant): boolean {
  if (!hasCondition(target, 'ASLEEP') || bladeFor(battle, actor, target) !== undefined) return false;
  const isFree = (ally: Participant): boolean =>
    !isUnarmoredCaster(ally) && ally.defaultOrder === undefined && can(ally, 'ATTACK') && canMove(ally);
  return alliesOf(battle, actor).some((ally) => isFree(ally) && bladeFor(battle, ally, target) !== undefined);
}

function holdsBack(battle: Battle, actor: Participant, plan: RoundPlan): boolean {
  if (plan.kind === 'CLOSE') return hangsBack(battle, actor, plan.target);
  return plan.kind === 'ATTACK' && letsSleep(battle, actor, plan.target);
}

function opensWithAttack({ engaged, profile }: Participant): boolean {
  return !engaged && profile.routines.some(({ opens }) => opens);
}

export function planByTactics(battle: Battle, actor: Participant): RoundPlan | undefined {
  const foes = foesOf(battle, actor);
  if (foes.length === 0 || hasCondition(actor, 'CONCENTRATING')) return undefined;
  const first =
    planTurning(battle, actor, foes) ?? (opensWithAttack(actor) ? undefined : planMagic(battle, actor, foes, false));
  if (first !== undefined) return first;
  const blows = can(actor, 'ATTACK') ? planAttack(battle, actor, foes) : undefined;
  if (blows !== undefined) return holdsBack(battle, actor, blows) ? undefined : blows;
  const last = planMagic(battle, actor, foes, true);
  const digesting = foes.some((foe) => conditionOf(foe, 'SWALLOWED')?.source === actor.key);
  const armed = actor.profile.routines.some(({ attacks }) => attacks.length > 0);
  actor.cannotHarm = last === undefined && can(actor, 'ATTACK') && armed && !digesting;
  return last;
}
