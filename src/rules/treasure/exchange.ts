import { at, badInput, ruleViolation } from '../../core/errors';
import { grouped, quoted, slug } from '../../core/words';
import { bandFor } from '../../dice/dice';
import type { TreasureRules } from '../model/edition/treasure';
import type { Coin } from '../model/kinds';
import { addCoins, fromCopper, NO_COINS, printGold, VALUABLE_LIMITS, type Valuables } from './coins';
import { treasureCopper, type Riches } from './hoard';
import { mergeValuables, valuablesValue } from './valuables';

/**
 * A money changer's work: all of `riches` in one kind of coin and small change. Coins already of that kind are not
 * handed over, and so bear no fee. The fee is in copper, rounded down.
 */
export function changeMoney(riches: Riches, into: Coin, feePercent: number): { coins: Riches['coins']; fee: number } {
  const changed = treasureCopper({ ...riches, coins: { ...riches.coins, [into]: 0 } });
  const fee = Math.floor((changed * feePercent) / 100);
  return { coins: addCoins({ ...NO_COINS, [into]: riches.coins[into] }, fromCopper(changed - fee, into)), fee };
}

export const VALUABLE_KINDS = ['GEM', 'JEWELRY'] as const;
type ValuableKind = (typeof VALUABLE_KINDS)[number];
const LIST_OF = { GEM: 'gems', JEWELRY: 'jewelry' } as const;

export type Jewels = Pick<Riches, 'gems' | 'jewelry'>;

/** Some like pieces, as far as the caller has said what they are. */
export interface WantedPieces {
  readonly kind: ValuableKind;
  readonly name?: string | undefined;
  readonly value?: number | undefined;
  readonly count?: number | undefined;
}

export function jewelsValue({ gems, jewelry }: Jewels): number {
  return valuablesValue(gems) + valuablesValue(jewelry);
}

function sameName(a: string, b: string): boolean {
  return [slug(a), `${slug(a)}s`, `${slug(a)}es`].includes(slug(b));
}

/** What is left of `held` without those pieces, and the pieces. Paths start at the index. */
export function takePieces(held: Jewels, wanted: readonly WantedPieces[]): { left: Jewels; taken: Jewels } {
  const left = { gems: held.gems, jewelry: held.jewelry };
  const taken: Record<keyof Jewels, Valuables> = { gems: [], jewelry: [] };
  for (const [index, { kind, name, value, count }] of wanted.entries()) {
    const list = LIST_OF[kind];
    let found = 0;
    left[list] = left[list].flatMap((each) => {
      const fits = (name === undefined || sameName(each.name, name)) && (value ?? each.value) === each.value;
      const number = fits ? Math.min(each.count, (count ?? Infinity) - found) : 0;
      found += number;
      if (number > 0) taken[list].push({ ...each, count: number });
      return number === each.count ? [] : { ...each, count: each.count - number };
    });
    if (found < (count ?? 1)) {
      throw ruleViolation(`Only ${grouped(found)} of the ${list} held fit that description.`, String(index));
    }
  }
  return { left, taken };
}

function usualGem(rules: TreasureRules, name: string | undefined): { name: string; value: number } | undefined {
  const stones = rules.gems.flatMap(({ names, value }) => names.map((each) => ({ name: each, value })));
  return name === undefined ? undefined : stones.find((stone) => sameName(stone.name, name));
}

function usualName(rules: TreasureRules, kind: ValuableKind, value: number): string {
  const band = kind === 'GEM' ? rules.gems.find((gem) => gem.value === value) : bandFor(rules.jewelry.kinds, value);
  return band?.names[0] ?? 'Gem';
}

/** The last entry may leave out its count or its value, and then takes all that is `left` of the total. */
function completePieces(rules: TreasureRules, wanted: WantedPieces, left: number | undefined): Valuables[number] {
  const stone = wanted.kind === 'GEM' ? usualGem(rules, wanted.name) : undefined;
  const stated = wanted.value ?? stone?.value;
  const count = wanted.count ?? (left === undefined || stated === undefined ? 1 : left / stated);
  const value = stated ?? (left === undefined ? undefined : left / count);
  if (value === undefined) {
    throw badInput(`Give a value${wanted.name === undefined ? '' : ` for ${quoted(wanted.name)}`}.`);
  }
  if (![count, value].every((figure) => Number.isInteger(figure) && figure >= 1) || value > VALUABLE_LIMITS.value) {
    throw ruleViolation(
      `The ${printGold(left ?? 0)} left for the last entry does not make whole pieces of 1 to ` +
        `${printGold(VALUABLE_LIMITS.value)}. Change its count or value.`,
    );
  }
  return { name: stone?.name ?? wanted.name ?? usualName(rules, wanted.kind, value), value, count };
}

/** Pieces as the caller describes them. With `total`, they must come to exactly that many gp. */
export function makePieces(rules: TreasureRules, wanted: readonly WantedPieces[], total?: number): Jewels {
  const made: Record<keyof Jewels, Valuables> = { gems: [], jewelry: [] };
  for (const [index, each] of wanted.entries()) {
    const left = total !== undefined && index === wanted.length - 1 ? total - jewelsValue(made) : undefined;
    made[LIST_OF[each.kind]].push(at(String(index), () => completePieces(rules, each, left)));
  }
  if (total !== undefined && jewelsValue(made) !== total) {
    throw ruleViolation(
      `The new pieces come to ${printGold(jewelsValue(made))}, and the old to ${printGold(total)}. They must be equal.`,
    );
  }
  return { gems: mergeValuables(made.gems), jewelry: mergeValuables(made.jewelry) };
}
