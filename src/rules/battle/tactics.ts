/** What a combatant does when nobody tells it. */
import { can, conditionOf } from '../combat/status';
import { aim } from './aim';
import type { Battle, Participant } from './battle';
import { planBlows, usefulRoutine } from './blows';
import { featsOf } from './feats';
import { alliesOf, foesOf, MELEE_FEET } from './field';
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

/** The best of its spells, powers and items, if that is worth more than its blows, or as a last resort anything. */
function planFeat(battle: Battle, user: Participant, lastResort: boolean): Plan | undefined {
  const feats = featsOf(battle.ruleset, user);
  if (feats.length === 0) return undefined;
  let best: Plan | undefined;
  let most = lastResort ? 0 : worthOfBlows(user.profile);
  for (const feat of feats) {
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

function opensWithAttack({ engaged, profile }: Participant): boolean {
  return !engaged && profile.routines.some(({ opens }) => opens);
}

export function planByTactics(battle: Battle, actor: Participant): Plan | undefined {
  const foes = foesOf(battle, actor);
  if (foes.length === 0) return undefined;
  const first =
    planTurning(battle, actor, foes) ?? (opensWithAttack(actor) ? undefined : planFeat(battle, actor, false));
  if (first !== undefined) return first;
  const blows = can(actor, 'ATTACK') ? planBlows(battle, actor, foes) : undefined;
  if (blows !== undefined) return blows.kind === 'CLOSE' && hangsBack(battle, actor, blows.target) ? undefined : blows;
  const last = planFeat(battle, actor, true);
  const digesting = foes.some((foe) => conditionOf(foe, 'SWALLOWED')?.source === actor.key);
  const armed = actor.profile.routines.some(({ attacks }) => attacks.length > 0);
  actor.baffled = last === undefined && can(actor, 'ATTACK') && armed && !digesting;
  return last;
}
