/** What the lines of a paper sheet's list come to. */
import { bundleMeant, readCount, uncounted } from '../../catalog/carried';
import { DAYS_IN_A_WEEK } from '../../catalog/packaging';
import { wordsOf } from '../../catalog/spelling';
import { badInput } from '../../core/errors';
import { capitalized, counted, quoted } from '../../core/words';
import { equipmentOf, trueName } from '../../rules/items/item';
import { COINS, type Coin } from '../../rules/model/kinds';
import { COPPER_VALUE, fromCopper, printGold, VALUABLE_LIMITS } from '../../rules/treasure/coins';
import { completeItem, ownItem, shortName, standIn } from './complete-item';
import type { Belonging, CoinsDraft, Found, Unkeyed, ValuableDraft } from './draft';
import { nameOf, type ItemLine } from './item-line';
import { checkOneKind, nearestByName } from './nearest-arms';
import type { Reading } from './report';
import { valuableKind } from './valuables';

const PURSE = /^(?:(?:belt |coin )?(?:pouch|purse)|coins?|money|cash)$/i;
const FEET = /(\d{2,4}) ?(?:ft|f[eo]{2}t|['’′])/i;

/** A fraction of a coin comes as change. */
export function coinsOf(coin: Coin, amount: number, inside?: string): CoinsDraft[] {
  const count = Math.floor(amount);
  const change = fromCopper(Math.round((amount - count) * COPPER_VALUE[coin]));
  return COINS.map((each) => ({
    kind: 'coins',
    coin: each,
    count: change[each] + (each === coin ? count : 0),
    inside,
  }));
}

function givenCount({ text, count, found }: ItemLine): number | undefined {
  const given = count ?? (found?.quantity === undefined ? undefined : Number(found.quantity));
  if (given === undefined || Number.isInteger(given)) return given;
  throw badInput(`${quoted(text)} does not say how many there are. Give a whole number.`);
}

function assumedCount({ ruleset, report }: Reading, { stem }: ItemLine, item: Found['item']): number {
  const count = bundleMeant(ruleset, stem, item);
  if (count !== undefined) report.warn(uncounted(stem, count));
  return count ?? 1;
}

/** `Rope (100')` is two of the list's `50' rope`. */
function lengthsIn({ ruleset }: Reading, { text }: ItemLine, item: Found['item']): number | undefined {
  const { aliases = [] } = equipmentOf(ruleset, item) ?? {};
  const [feet, sold] = [text, aliases.join()].map((each) => Number(FEET.exec(each)?.[1]));
  const lengths = Number(feet) / Number(sold);
  return Number.isInteger(lengths) && lengths > 1 ? lengths : undefined;
}

/** Whatever else has a price is an item with a value. */
function valuableOf(reading: Reading, line: ItemLine): ValuableDraft | undefined {
  const { price, isEach } = line.remarks;
  const kind = valuableKind(line.stem);
  const bracketed = line.tags.find((tag) => /^x? ?\d{1,4}$/i.test(tag));
  const count = givenCount(line) ?? Number(bracketed?.replace(/x/i, '') ?? 1);
  const value = (price ?? 0) / (isEach === false ? count : 1);
  if (kind === undefined || !Number.isInteger(value) || value < 1 || value > VALUABLE_LIMITS.value) return undefined;
  const name = nameOf({ ...line, tags: line.tags.filter((tag) => tag !== bracketed) });
  if (count > 1 && isEach === undefined) {
    reading.report.warn(`${quoted(line.text)} is taken as ${printGold(value)} each. If not, write "in all" after it.`);
  }
  return { kind, name: shortName(reading, capitalized(name)), value, count };
}

function unlisted(reading: Reading, line: ItemLine): Unkeyed {
  const name = nameOf(line);
  const nearest = nearestByName(reading.ruleset, line.stem);
  if (nearest !== undefined) {
    const { name: own, quantity } = readCount(name);
    const count = givenCount(line) ?? quantity ?? assumedCount(reading, line, nearest);
    return { ...standIn(reading, own, nearest), quantity: count };
  }
  checkOneKind(reading.ruleset, line.stem);
  const own = ownItem(reading, name);
  const quantity = givenCount(line) ?? own.quantity;
  if (quantity > 1 && line.remarks.price === undefined && valuableKind(line.stem) !== undefined) {
    const reads = `${counted(quantity, 'piece')} of no worth`;
    reading.report.warn(`${quoted(line.text)} is taken as ${reads}. Give a price as "(500 gp)".`);
  }
  return { ...own, quantity };
}

function listedItem(reading: Reading, line: ItemLine, { item, rest }: Found): Unkeyed {
  const { ruleset, report } = reading;
  if (rest.some((words) => wordsOf(words).some((word) => ['plus', 'minus', 'vs'].includes(word)))) {
    report.warn(`${quoted(line.text)} is played as ${trueName(ruleset, item)}. The rest is a note for the referee.`);
  }
  if (line.remarks.price !== undefined && equipmentOf(ruleset, item)?.capacity !== undefined) {
    report.warn(`The price in ${quoted(line.text)} is taken as its worth. List any coins in it by themselves.`);
  }
  const count = givenCount(line);
  // They are sold by the week, and a figure in brackets is what is left of one.
  if (count !== undefined && count < DAYS_IN_A_WEEK && /ration/i.test(line.stem) && !/day|\(/i.test(line.text)) {
    report.warn(`${quoted(line.text)} is taken as food for ${counted(count, 'day')}. If not, write "weeks".`);
  }
  return { ...item, quantity: count ?? lengthsIn(reading, line, item) ?? assumedCount(reading, line, item) };
}

export function belongingsOn(reading: Reading, line: ItemLine): Belonging[] {
  const { money, found, remarks, stem, text, id } = line;
  if (money !== undefined) return coinsOf(money.coin, money.amount, remarks.inside);
  if (remarks.price !== undefined && PURSE.test(stem)) return coinsOf('gp', remarks.price, remarks.inside);
  if (line.count === 0) {
    reading.report.keep(text, `There is nothing left of ${quoted(text)}.`);
    return [];
  }
  const valuable = found === undefined ? valuableOf(reading, line) : undefined;
  if (valuable !== undefined) return [valuable];
  const item = found === undefined ? unlisted(reading, line) : listedItem(reading, line, found);
  return [{ kind: 'item', item: completeItem(reading, item, remarks, found?.rest ?? []), id, inside: remarks.inside }];
}
