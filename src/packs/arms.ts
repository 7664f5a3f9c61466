import { slug } from '../core/words';
import type { Attack } from '../rules/model/schemas/attack';
import type { Monster } from '../rules/model/schemas/monster';
import type { WrittenAttack, WrittenMonster } from './drafts';
import type { Making } from './kind';
import { completePower, mergedPowers } from './powers';
import { printedPowers, printedRoutines } from './printed';

function completeAttack(attack: WrittenAttack): Attack {
  return { name: attack.power?.toLowerCase() ?? (attack.weapon ? 'weapon' : 'attack'), ...attack };
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

/** Its attacks and powers, each of which may be written out, printed as text or inherited. */
export function armsOf(
  { attacks, damage, otherAttacks, powers = [], without = [], tags }: WrittenMonster,
  inherited: Pick<Monster, 'attacks' | 'otherAttacks' | 'powers' | 'tags'>,
  making: Making<Monster>,
): Partial<Monster> {
  const lines = attacks?.filter(isText) ?? [];
  const isPrinted = lines.length > 0 || damage !== undefined;
  const [printed = [], ...choices] = isPrinted ? printedRoutines(lines, damage, making) : [];
  const spelledOut = attacks?.flatMap((each) => (isText(each) ? [] : completeAttack(each)));
  const usual = [...(spelledOut ?? (isPrinted ? [] : inherited.attacks)), ...printed];
  const found = printedPowers(powers.filter(isText), [usual, ...choices], making);
  const [routine, ...otherRoutines] = found.routines;
  const others = otherAttacks?.map((each) => ({ ...each, attacks: each.attacks.map(completeAttack) }));
  const own = powers.flatMap((each) => (isText(each) ? [] : completePower(each)));
  const named = found.powers.filter(({ name }) => !own.some((each) => slug(each.name) === slug(name)));
  return {
    attacks: routine,
    otherAttacks: choices.length === 0 ? others : [...(others ?? []), ...otherRoutines.map((attacks) => ({ attacks }))],
    tags: found.tags.length === 0 ? tags : [...new Set([...(tags ?? inherited.tags ?? []), ...found.tags])],
    powers: mergedPowers(inherited.powers ?? [], [...own, ...named], without, making.report),
  };
}
