import { at } from '../../core/errors';
import { withShare } from '../characters/load';
import type { RulesContext } from '../model/context';
import { NO_TREASURE, type Treasure } from '../treasure/hoard';
import { dealItems, divideRiches, rollPickOrder, type Recipient } from './divide';

interface Portion extends Recipient {
  readonly treasure: Treasure;
}

interface SharedTreasure {
  /** Each `character` has its portion already. */
  readonly portions: readonly Portion[];
  /** Empty when there are no items to pick. */
  readonly pickOrder: readonly Recipient[];
  readonly remainder: Treasure;
}

/** Without `dealItems`, the items are left over for the players to pick. */
export function shareOut(
  { ruleset, dice }: RulesContext,
  treasure: Treasure,
  recipients: readonly Recipient[],
  how: { readonly makeChange: boolean; readonly dealItems: boolean },
): SharedTreasure {
  const { shares, remainder } = divideRiches(
    treasure,
    recipients.map(({ portion }) => portion),
    how.makeChange,
  );
  const pickOrder = treasure.items.length === 0 ? [] : rollPickOrder(dice, recipients);
  const dealt = how.dealItems ? dealItems(ruleset, treasure.items, pickOrder) : undefined;
  const portions = recipients.map((recipient, index) => {
    const { character } = recipient;
    const own = { ...NO_TREASURE, ...shares[index], items: dealt?.get(recipient) ?? [] };
    return {
      ...recipient,
      treasure: own,
      character: character && at(`characters.${index}`, () => withShare(ruleset, character, own)),
    };
  });
  return { portions, pickOrder, remainder: { ...NO_TREASURE, coins: remainder, items: dealt ? [] : treasure.items } };
}
