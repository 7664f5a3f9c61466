import { startBattle } from '../../../src/operations/battle';
import { castSpell, resolveAttack, usePower } from '../../../src/operations/combat';
import type { Script } from '../../support/dice';
import { sides } from '../battle/support';
import { rolled, VICTIM } from './support';

export const BX = { ruleset: 'BX' } as const;

/** A monster by its name, or a whole combatant. */
export type Who = string | object;

export function combatant(who: Who): object {
  return typeof who === 'string' ? { monster: who, hitPoints: 40 } : who;
}

export function strike(attacker: Who, script: Script = {}, more: { target?: Who; [field: string]: unknown } = {}) {
  const target = combatant(more.target ?? VICTIM);
  return rolled(resolveAttack, { ...BX, attacker: combatant(attacker), ...more, target }, script);
}

export function use(user: Who, power: string, targets: Who[] = [], script: Script = {}, more: object = {}) {
  return rolled(usePower, { ...BX, user: combatant(user), power, targets: targets.map(combatant), ...more }, script);
}

/** Cast at level 9, on one target. */
export function cast(spell: string, target: Who, script: Script = {}, casterClass = 'MAGIC_USER') {
  const caster = { class: casterClass, level: 9 };
  return rolled(castSpell, { ...BX, spell, caster, targets: [combatant(target)] }, script).targets[0];
}

/** Toe to toe, with nobody surprised. */
export function battle(us: Who[], them: Who[], more: object = {}) {
  return rolled(startBattle, { ...BX, sides: sides(us.map(combatant), them.map(combatant)), distance: 5, ...more });
}

/** Rounds left of each condition; null for one with no end. */
export function lasting({ conditions }: { conditions: readonly { kind: string; rounds: number | null }[] }) {
  return Object.fromEntries(conditions.map(({ kind, rounds }) => [kind, rounds]));
}

export function hitBonus({ modifiers }: { modifiers: readonly { value: number }[] }): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

export const TURN = 60;
export const DAY = 144 * TURN;
