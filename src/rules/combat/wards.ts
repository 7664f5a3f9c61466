import { countsAs } from '../items/counts-as';
import { apparentName } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import type { TraitOf } from '../model/schemas/trait';
import { addCondition, removeCondition, removeConditions } from './conditions';
import type { Creature, TraitSource } from './creature';
import { fits } from './effects/match';
import { noEffect } from './effects/notes';
import type { Fight } from './fight';
import { savingThrow } from './save';
import { can, conditionOf, hasCondition, inFight, traitsOf } from './status';

/** What keeps one creature from touching another: a barrier, or a thing that it shuns. */

function wardsAgainst(bearer: Creature, foe: Creature): (TraitOf<'ward'> & TraitSource)[] {
  return traitsOf(bearer).ward.filter((ward) => fits(ward.against, foe, bearer));
}

// ruling: vampire-banes
function holdsOff(ruleset: Ruleset, bearer: Creature, foe: Creature): boolean {
  if (traitsOf(foe).shuns.length === 0 || bearer.engaged || !can(bearer, 'ACT')) return false;
  const held = bearer.character?.equipment.filter((item) => item.equipped) ?? [];
  return traitsOf(foe).shuns.some(
    ({ itemId, save }) => save === undefined && held.some((item) => countsAs(ruleset, item, itemId)),
  );
}

export function isWardedFrom(ruleset: Ruleset, bearer: Creature, foe: Creature): boolean {
  if (holdsOff(ruleset, bearer, foe)) return true;
  return wardsAgainst(bearer, foe).some(({ source }) => !hasCondition(foe, 'UNBARRED', source));
}

/** Whether something that the target carries drives the attacker back for this round. */
export function isRepelled(fight: Fight, attacker: Creature, target: Creature): boolean {
  return traitsOf(attacker).shuns.some(({ itemId, save }) => {
    const item = target.character?.equipment.find((each) => countsAs(fight.ruleset, each, itemId));
    if (save === undefined || item === undefined || savingThrow(fight, attacker, save).success) return false;
    noEffect(fight, attacker, `shrinks from ${target.name}'s ${apparentName(fight.ruleset, item).toLowerCase()}`);
    return true;
  });
}

/** A circle is one ward, which all inside it share, so any of them can break it. */
// ruling: breaking-wards
export function breakWards(fight: Fight, attacker: Creature, target: Creature, inMelee: boolean): void {
  for (const { brokenBy, condition: kind, source } of wardsAgainst(attacker, target)) {
    const ward = kind && conditionOf(attacker, kind);
    if (ward === undefined || (brokenBy === 'MELEE' && !inMelee)) continue;
    if (ward.source === undefined) removeCondition(fight, attacker, ward.kind);
    else if (brokenBy === 'ANY_ATTACK' && fight.ruleset.combat.circleOpensTo === 'THAT_CREATURE') {
      letThrough(fight, target, source, 'is attacked from inside the circle, and can now enter it');
    } else {
      for (const each of fight.creatures) {
        removeConditions(fight, each, (shared) => shared.kind === ward.kind && shared.source === ward.source);
      }
    }
  }
}

function letThrough(fight: Fight, creature: Creature, ward: string, why: string): void {
  if (hasCondition(creature, 'UNBARRED', ward)) return;
  addCondition(fight, creature, { kind: 'UNBARRED', cause: ward });
  fight.events?.push({ kind: 'CONDITION_ENDED', text: `${creature.name} ${why}.`, target: creature.key });
}

/** Lets through those past the numbers that the bearer's wards hold back. The first in the fight are held. */
// ruling: protection-scroll-numbers
export function admitSurplus(fight: Fight, bearer: Creature): void {
  for (const { against, condition: kind, source } of traitsOf(bearer).ward) {
    const rows = kind && conditionOf(bearer, kind)?.keepsOut;
    if (rows === undefined) continue;
    const room = rows.map(({ number }) => number);
    for (const foe of fight.creatures) {
      if (foe.side === bearer.side || !inFight(foe) || !fits(against, foe, bearer)) continue;
      if (hasCondition(foe, 'UNBARRED', source)) continue;
      const row = rows.findIndex(({ upTo }) => foe.profile.level <= upTo);
      const left = room[row] ?? 0;
      if (left > 0) room[row] = left - 1;
      else letThrough(fight, foe, source, 'is one more than the circle can hold back');
    }
  }
}
