/** Learning what a magic item is, and being rid of a cursed one. */
import { at, ruleViolation } from '../../core/errors';
import type { CharacterState } from '../characters/state';
import type { CarriedItem } from '../items/carried';
import { loosened, replaceItem } from '../items/inventory';
import { apparentName, isCursed, magicOf } from '../items/item';
import { whyUnusable } from '../items/usable';
import type { RulesContext } from '../model/context';
import { classOf, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { printGold, toCopper } from '../treasure/coins';
import { payFrom } from './purse';

// ruling: identifying-items
function checkTestable(ruleset: Ruleset, tester: CharacterState, item: CarriedItem): void {
  const record = classOf(ruleset, tester);
  const limit = whyUnusable(ruleset, record, item, tester.level);
  if (limit === undefined) return;
  throw ruleViolation(
    `${classWithArticle(record)} ${limit}, and so cannot test ${apparentName(ruleset, item)}. Hand it to someone who can, or pay a magic-user.`,
  );
}

interface Payment {
  /** In gold pieces. */
  readonly fee?: number | undefined;
  readonly spendValuables: boolean;
}

interface Identification {
  readonly character: CharacterState;
  readonly item: CarriedItem;
  /** In copper. */
  readonly price: number;
  readonly weeks: number;
  readonly curseSprung: boolean;
}

/** By trying the item out, or with a `payment` by taking it to a magic-user. */
export function identify(
  { ruleset, dice }: RulesContext,
  owner: CharacterState,
  unknown: CarriedItem,
  payment?: Payment,
): Identification {
  if (unknown.identified === true)
    throw ruleViolation(`${apparentName(ruleset, unknown)} is identified already.`, 'item');
  const item = { ...unknown, identified: true };
  const informed = { ...owner, equipment: replaceItem(owner.equipment, item) };
  const { leastFee, weeks } = ruleset.campaign.identifying;
  if (payment === undefined) at('item', () => checkTestable(ruleset, owner, unknown));
  else if ((payment.fee ?? leastFee) < leastFee)
    throw ruleViolation(`A magic-user asks ${printGold(leastFee)} or more.`, 'fee');
  const price = payment === undefined ? 0 : toCopper(payment.fee ?? leastFee);
  return {
    character: at('fee', () => payFrom(informed, price, payment?.spendValuables ?? false)),
    item,
    price,
    weeks: payment === undefined ? 0 : dice.roll('weeks', weeks),
    curseSprung: payment === undefined && isCursed(ruleset, unknown),
  };
}

/** A weapon that a curse lay over becomes what it seemed. What was made cursed only comes off. */
// ruling: curses-bind
function uncursed(ruleset: Ruleset, item: CarriedItem): CarriedItem {
  if (!isCursed(ruleset, item)) throw ruleViolation(`${apparentName(ruleset, item)} bears no curse.`);
  const record = magicOf(ruleset, item);
  const { cursed: _cursed, plus: _plus, ...cleansed } = item;
  if (record !== undefined && record.cursed !== true) return { ...cleansed, identified: true };
  if (item.equipped === true) return { ...loosened(item), identified: true };
  throw ruleViolation(`${apparentName(ruleset, item)} is not in use, and so binds nobody. It can simply be dropped.`);
}

export function liftCurse(
  ruleset: Ruleset,
  owner: CharacterState,
  cursed: CarriedItem,
  { fee = 0, spendValuables }: Payment,
): { character: CharacterState; item: CarriedItem } {
  const item = at('item', () => uncursed(ruleset, cursed));
  const freed = { ...owner, equipment: replaceItem(owner.equipment, item) };
  return { character: at('fee', () => payFrom(freed, toCopper(fee), spendValuables)), item };
}
