/** Who stands behind whom on one side. */
import { inFight, isHelpless } from '../combat/status';
import type { Battle, Participant } from './battle';
import { moveBack } from './positions';
import { meleeTest } from './reach';

export const FORMATIONS = ['MARCHING_ORDER', 'ABREAST'] as const;
export type Formation = (typeof FORMATIONS)[number];

/** Far enough that a foe at the front rank cannot strike the second. */
export const RANK_FEET = 10;

export function isUnarmoredCaster({ character, profile: { tags } }: Participant): boolean {
  return character !== null && tags.has('SPELL_USER') && !tags.has('ARMORED');
}

/** Puts the unarmored casters behind the rest, on a side where nobody has been given a place. */
// ruling: marching-order
export function takeMarchingOrder(battle: Battle, side: number, formation: Formation = 'MARCHING_ORDER'): void {
  const own = battle.creatures.filter((each) => each.home === side && inFight(each));
  if (formation === 'ABREAST' || own.some(({ position }) => position > 0) || own.every(isUnarmoredCaster)) return;
  for (const caster of own.filter(isUnarmoredCaster)) moveBack(caster, RANK_FEET);
}

function standingOn({ creatures }: Battle, side: number): Participant[] {
  return creatures.filter((each) => each.home === side && inFight(each) && !isHelpless(each) && !each.running);
}

/** Sends to the second rank whoever the frontage leaves no room for in the first. */
// ruling: frontage
export function formRanks(battle: Battle): void {
  const { frontage, sides } = battle;
  if (frontage === undefined) return;
  sides.forEach((_, side) => {
    const file = standingOn(battle, side).sort((one, other) => one.position - other.position);
    const second = (file[0]?.position ?? 0) + RANK_FEET;
    for (const each of file.slice(frontage)) moveBack(each, Math.max(0, second - each.position));
  });
}

/** Whether friends who are fighting hand to hand fill the frontage ahead of it. */
export function isHemmedIn(battle: Battle, mover: Participant): boolean {
  if (battle.frontage === undefined) return false;
  const inMelee = meleeTest(battle);
  return !inMelee(mover) && standingOn(battle, mover.home).filter(inMelee).length >= battle.frontage;
}
