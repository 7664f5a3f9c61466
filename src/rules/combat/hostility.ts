import { memoized } from '../../core/memo';
import type { Condition } from '../model/effects/condition';
import { CONDITIONS } from '../model/effects/conditions';
import type { Effect } from '../model/schemas/effect';
import type { Use } from '../model/schemas/power';
import { removeConditions } from './conditions';
import type { Creature } from './creature';
import type { Fight } from './fight';
import { traitsOf } from './status';
import { breakWards } from './wards';

/** Attacking or casting gives an invisible creature away. */
export function endInvisibility(fight: Fight, creature: Creature): void {
  if (!creature.status.fragile) return;
  const spent = creature.conditions.filter(({ kind }) => CONDITIONS[kind].endsOn === 'ATTACKING');
  const isItsPotion = ({ kind, cause }: Condition): boolean =>
    kind === 'POTION' && spent.some((each) => each.cause === cause);
  if (spent.length > 0) removeConditions(fight, creature, (each) => spent.includes(each) || isItsPotion(each));
}

/** An attack, by blow, shot or magic, ends the attacker's charm over its target, and may end its wards against it. */
export function openHostilities(fight: Fight, attacker: Creature, target: Creature, inMelee: boolean): void {
  if (traitsOf(attacker).ward.length > 0) breakWards(fight, attacker, target, inMelee);
  if (!target.status.fragile) return;
  removeConditions(
    fight,
    target,
    ({ kind, source }) => (kind === 'CHARMED' && source === attacker.key) || CONDITIONS[kind].endsWhenAttacked === true,
  );
}

function doesHarm(effect: Effect): boolean {
  switch (effect.kind) {
    case 'save':
      return effect.failed.some(doesHarm);
    case 'chance':
    case 'if':
      return [...effect.effects, ...(effect.otherwise ?? [])].some(doesHarm);
    case 'condition':
      return effect.condition !== 'CHARMED' && effect.condition !== 'ENTRANCED';
    default:
      return !['referee', 'reveal', 'cure', 'self'].includes(effect.kind);
  }
}

/** Reading a foe's mind is no attack, and neither is charming it. */
export const isAttack = memoized(({ target, effects }: Use) => target === 'FOE' && effects.some(doesHarm));
