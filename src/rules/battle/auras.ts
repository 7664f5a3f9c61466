/** When gazes, stenches and the like reach a foe. What they then do is the resolver's work. */
import { applyAura } from '../combat/auras';
import type { TraitIndex } from '../combat/creature';
import { inFight, isHelpless, traitsOf } from '../combat/status';
import { isSurprised, type Battle, type Participant } from './battle';
import { MELEE_FEET } from './positions';
import { feetTo } from './reach';

type Aura = TraitIndex['aura'][number];

function isActive(owner: Participant): boolean {
  return inFight(owner) && !isHelpless(owner);
}

// ruling: gaze-timing
function isInRange(battle: Battle, owner: Participant, aura: Aura, foe: Participant): boolean {
  if (aura.gaze !== undefined && aura.range <= MELEE_FEET && isSurprised(battle, foe)) return true;
  return feetTo(battle, owner, foe) <= aura.range;
}

/** As a round begins, on everyone in range. */
export function spreadAuras(battle: Battle): void {
  for (const owner of battle.creatures) {
    owner.auraFoes = undefined;
    for (const aura of traitsOf(owner).aura) {
      if (!isActive(owner)) break;
      const foes = battle.creatures.filter(
        (each) => each.side !== owner.side && inFight(each) && isInRange(battle, owner, aura, each),
      );
      (owner.auraFoes ??= new Map()).set(aura.source, foes);
      applyAura(battle, owner, aura, foes);
    }
  }
}

function expose(battle: Battle, owner: Participant, foe: Participant): boolean {
  if (owner.status.traits.aura.length === 0 || owner.side === foe.side) return false;
  let exposed = false;
  for (const aura of traitsOf(owner).aura) {
    const met = owner.auraFoes?.get(aura.source) ?? [];
    if (!isActive(owner) || !inFight(foe) || met.includes(foe) || met.length >= (aura.targets ?? Infinity)) continue;
    (owner.auraFoes ??= new Map()).set(aura.source, [...met, foe]);
    exposed = applyAura(battle, owner, aura, [foe]).length > 0 || exposed;
  }
  return exposed;
}

/** Two who come to blows first face whatever of each other's they were too far off for. Gives whether either did. */
export function meetAuras(battle: Battle, attacker: Participant, target: Participant): boolean {
  const reached = expose(battle, target, attacker);
  return expose(battle, attacker, target) || reached;
}
