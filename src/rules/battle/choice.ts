/** What the kinds of choice share: their form, and the few foes that they name. */
import { roleOf } from '../combat/figures';
import { canSee } from '../combat/senses';
import { isHelpless } from '../combat/status';
import type { CarriedItem } from '../items/carried';
import { apparentName } from '../items/item';
import type { Battle, Participant } from './battle';
import type { Order } from './order';
import { foesOf } from './positions';
import { feetTo } from './reach';

export interface OrderChoice {
  readonly label: string;
  readonly order: Order;
}

const MOST_FOES = 4;

/** The nearest first and the helpless last. Those whom it cannot see count only when it sees none. */
export function foesByNearness(battle: Battle, actor: Participant): Participant[] {
  const foes = foesOf(battle, actor);
  const seen = foes.filter((foe) => canSee(actor, foe));
  return (seen.length > 0 ? seen : foes).sort(
    (one, other) =>
      Number(isHelpless(one)) - Number(isHelpless(other)) || feetTo(battle, actor, one) - feetTo(battle, actor, other),
  );
}

function looksLike(one: Participant, other: Participant): boolean {
  return one.monster === other.monster && roleOf(one) === roleOf(other);
}

/** A handful out of a crowd: its present target, the first of each kind and rank, and then whoever is next. */
export function worthNaming({ target }: Participant, foes: readonly Participant[]): Participant[] {
  const named = target !== undefined && foes.includes(target) ? [target] : [];
  for (const foe of foes) if (named.length < MOST_FOES && !named.some((each) => looksLike(each, foe))) named.push(foe);
  for (const foe of foes) if (named.length < MOST_FOES && !named.includes(foe)) named.push(foe);
  return named;
}

/** As its owner would speak of it: `the sword`, `Widow`. */
export function itemWords({ ruleset }: Battle, item: CarriedItem): string {
  return item.name ?? `the ${apparentName(ruleset, item).toLowerCase()}`;
}
