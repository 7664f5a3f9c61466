import { slug } from '../core/words';
import type { Attack } from '../rules/model/schemas/attack';
import type { Monster } from '../rules/model/schemas/monster';
import type { Power } from '../rules/model/schemas/power';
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

function isHarmless({ damage, weapon, power }: WrittenAttack, powers: readonly Power[]): boolean {
  const hitsDoMore = powers.some(({ traits }) => traits?.some(({ kind }) => kind === 'onHit'));
  return (damage ?? weapon ?? power) === undefined && !hitsDoMore;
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
  const merged = mergedPowers(inherited.powers ?? [], [...own, ...named], without, making.report);
  if (damage !== undefined && lines.length === 0 && (spelledOut ?? []).length > 0) {
    making.report('damage', 'Its attacks are written out, so give each of them its own damage instead.');
  }
  for (const [index, attack] of (attacks ?? []).entries()) {
    if (!isText(attack) && isHarmless(attack, merged))
      making.warn(`attacks.${index}`, 'It has no damage and no power, so a hit does nothing. Give it "damage".');
  }
  return {
    attacks: routine,
    otherAttacks: choices.length === 0 ? others : [...(others ?? []), ...otherRoutines.map((attacks) => ({ attacks }))],
    tags: found.tags.length === 0 ? tags : [...new Set([...(tags ?? inherited.tags ?? []), ...found.tags])],
    powers: merged,
  };
}
