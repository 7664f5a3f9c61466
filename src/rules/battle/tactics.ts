/** What a combatant does when nobody tells it. */
import { spend, WORK } from '../../core/work';
import { can, conditionOf, hasCondition } from '../combat/status';
import { aim } from './aim';
import type { Battle, Participant } from './battle';
import { bladeFor, planBlows, usefulRoutine } from './blows';
import { featsOf, type Feat } from './feats';
import { alliesOf, foesOf, MELEE_FEET } from './field';
import { canMove } from './flight';
import type { Plan } from './plan';
import { isUndead, turningCell, turningLevel } from './turning';
import { worthOfBlows } from './worth';

export function kinAmong(foes: readonly Participant[], undead: Participant): Participant[] {
  const kin = foes.filter((foe) => foe !== undead && isUndead(foe) && foe.monster === undead.monster && !foe.running);
  return [undead, ...kin];
}

/** Against the weakest undead that it has any chance with. */
export function planTurning(battle: Battle, cleric: Participant, foes: readonly Participant[]): Plan | undefined {
  const level = turningLevel(cleric);
  if (level === 0 || cleric.failedToTurn || !foes.some(isUndead)) return undefined;
  const [weakest] = foes
    .filter((foe) => isUndead(foe) && !foe.running && turningCell(battle, level, foe) !== null)
    .sort((one, other) => one.profile.level - other.profile.level);
  return weakest && { kind: 'TURN', step: 'MOVEMENT', undead: kinAmong(foes, weakest) };
}

/** Something to fight better with, which is wasted once no foe can fight back. */
function isAid({ use }: Feat): boolean {
  return use?.effects.some(({ kind }) => kind === 'condition' || kind === 'summon') ?? false;
}

/** The best of its spells, powers and items, if that is worth more than its blows, or as a last resort anything. */
function planFeat(
  battle: Battle,
  user: Participant,
  foes: readonly Participant[],
  lastResort: boolean,
): Plan | undefined {
  const feats = featsOf(battle.ruleset, user);
  if (feats.length === 0) return undefined;
  spend(feats.length * (WORK.choice + battle.creatures.length * WORK.aiming));
  let best: Plan | undefined;
  let most = lastResort ? 0 : worthOfBlows(user.profile);
  const isWon = !lastResort && !foes.some((foe) => can(foe, 'ACT'));
  for (const feat of feats) {
    if (isWon && isAid(feat)) continue;
    const { targets, worth } = aim(battle, user, feat);
    if (worth <= most) continue;
    best = { kind: 'FEAT', step: 'MAGIC', feat, targets };
    most = worth;
  }
  return best;
}

function isFrail({ character, profile: { tags } }: Participant): boolean {
  return character !== null && tags.has('SPELL_USER') && !tags.has('ARMORED');
}

/** An unarmored caster leaves the closing to any friend who can do the work. */
function hangsBack(battle: Battle, caster: Participant, target: Participant): boolean {
  if (!isFrail(caster)) return false;
  return alliesOf(battle, caster).some(
    (ally) => !isFrail(ally) && can(ally, 'ATTACK') && usefulRoutine(battle, ally, target, MELEE_FEET) !== undefined,
  );
}

/** One with no blade does not wake a sleeper whom a friend could slay. */
function letsSleep(battle: Battle, actor: Participant, target: Participant): boolean {
  if (!hasCondition(target, 'ASLEEP') || bladeFor(battle, actor, target) !== undefined) return false;
  const isFree = (ally: Participant): boolean =>
    !isFrail(ally) && ally.defaultOrder === undefined && can(ally, 'ATTACK') && canMove(ally);
  return alliesOf(battle, actor).some((ally) => isFree(ally) && bladeFor(battle, ally, target) !== undefined);
}

function holdsBack(battle: Battle, actor: Participant, plan: Plan): boolean {
  if (plan.kind === 'CLOSE') return hangsBack(battle, actor, plan.target);
  return plan.kind === 'ATTACK' && letsSleep(battle, actor, plan.target);
}

function opensWithAttack({ engaged, profile }: Participant): boolean {
  return !engaged && profile.routines.some(({ opens }) => opens);
}

export function planByTactics(battle: Battle, actor: Participant): Plan | undefined {
  const foes = foesOf(battle, actor);
  if (foes.length === 0 || hasCondition(actor, 'CONCENTRATING')) return undefined;
  const first =
    planTurning(battle, actor, foes) ?? (opensWithAttack(actor) ? undefined : planFeat(battle, actor, foes, false));
  if (first !== undefined) return first;
  const blows = can(actor, 'ATTACK') ? planBlows(battle, actor, foes) : undefined;
  if (blows !== undefined) return holdsBack(battle, actor, blows) ? undefined : blows;
  const last = planFeat(battle, actor, foes, true);
  const digesting = foes.some((foe) => conditionOf(foe, 'SWALLOWED')?.source === actor.key);
  const armed = actor.profile.routines.some(({ attacks }) => attacks.length > 0);
  actor.baffled = last === undefined && can(actor, 'ATTACK') && armed && !digesting;
  return last;
}
