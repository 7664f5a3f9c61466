/** Shares a line of damage out among the attacks: by name where it names them, and otherwise in order. */
import { sumBy } from '../../../core/math';
import { quoted } from '../../../core/words';
import type { PrintedAttack } from '../block';
import type { Reading } from '../reading';
import { isNone, split, unbracketed } from '../text';
import { BODY_PART, singular, stemsOf, WEAPON } from './attack-words';
import { ANY_DICE } from './dice';
import { isNoAttack, OR, printedAttack } from './printed-attacks';

interface Item {
  readonly text: string;
  readonly stems: readonly string[];
  /** How many times "or" came before it. */
  readonly choice: number;
}

const AND = /[,;&]|\/(?! ?(?:round|rd|day|turn))| and (?=\d)/gi;
const REPEATS = /^([1-9]|1\d|20) ?[x×] ?(?=\d*d\d|\d+-\d)/i;
const FOR_ALL = /^(?:(?:all|each|both) )?(?:plus|\+) ?(?=\p{L})/iu;

/** `3 × 1d4` is short for `1d4/1d4/1d4`. */
function repeated(text: string): string[] {
  const [printed = '', times = 1] = REPEATS.exec(text) ?? [];
  return Array<string>(Number(times)).fill(text.slice(printed.length));
}

function itemsOf(text: string): Item[] {
  return split(text, OR).flatMap((routine, choice) =>
    split(unbracketed(routine), AND)
      .flatMap(repeated)
      .map((item) => ({ text: item, stems: stemsOf(item), choice })),
  );
}

/** The item that has most of the name's words. Its last word counts most: `bite` in `lion bite`. */
function itemNamed(name: string, items: readonly Item[]): Item | undefined {
  const stems = stemsOf(name);
  const fit = (item: Item): number => sumBy(stems, (stem) => (item.stems.includes(stem) ? stems.indexOf(stem) + 1 : 0));
  const best = Math.max(0, ...items.map(fit));
  return best === 0 ? undefined : items.find((item) => fit(item) === best);
}

function strikesOf({ count }: PrintedAttack): number {
  return Number(count) || 1;
}

function hit(attack: PrintedAttack, { text }: Item, count = attack.count): PrintedAttack {
  return { ...attack, count, damage: `${text} ${attack.damage}`.trim() };
}

function ownAttack({ text }: Item): PrintedAttack {
  return /^\d+ ?[x×] ?\d*d/i.test(text) || !/\d|weapon/i.test(text) ? printedAttack(text) : { damage: text };
}

function withEffects(attack: PrintedAttack, effects: readonly string[]): PrintedAttack {
  return { ...attack, damage: [attack.damage, ...effects].join(' + ') };
}

/** Hands out the items of one damage line. */
class Shares {
  private readonly named: Map<PrintedAttack, Item | undefined>;
  /** For `1 bite + hug`, the item `2d6 hug`. */
  private readonly extras: Map<PrintedAttack, Item | undefined>;
  private readonly claimed: Set<Item | undefined>;
  /** The attacks that no item names, and the items that are there for them. */
  private readonly open: PrintedAttack[];
  private readonly free: Item[];
  private last: Item | undefined;

  constructor(
    attacks: readonly PrintedAttack[],
    items: readonly Item[],
    private readonly reading: Reading,
  ) {
    const alone = items.filter((item) => !/\+ ?(?:\d*d|[a-z])/i.test(item.text));
    this.named = new Map(attacks.map((attack) => [attack, itemNamed(attack.name ?? '', items)]));
    this.extras = new Map(
      attacks
        .filter(({ damage }) => damage.startsWith(' +'))
        .map((attack) => [attack, itemNamed(attack.damage, alone)]),
    );
    this.claimed = new Set([...this.named.values(), ...this.extras.values()]);
    this.open = attacks.filter((attack) => this.named.get(attack) === undefined && !ANY_DICE.test(attack.damage));
    // "1d6 or by weapon" serves a bite as well as the weapon.
    this.free = items.filter((item) => !this.claimed.has(item) || (WEAPON.test(item.text) && /^\d/.test(item.text)));
  }

  get left(): Item[] {
    return this.free.filter((item) => !this.claimed.has(item));
  }

  /** The attack with its damage, or several where its strikes differ. */
  shareOf(printed: PrintedAttack): PrintedAttack[] {
    const [own, extra] = [this.named.get(printed), this.extras.get(printed)];
    const attack = extra === undefined || extra === own ? printed : { ...printed, damage: `+ ${extra.text}` };
    if (!this.open.includes(printed))
      return [own === undefined || ANY_DICE.test(printed.damage) ? attack : hit(attack, own)];
    if (this.free.length > 0)
      return this.inOrder(attack, sumBy(this.open.slice(this.open.indexOf(printed)), strikesOf));
    if (this.last === undefined || !BODY_PART.test(attack.name ?? 'bite')) return [attack];
    if (!/each|all/i.test(this.last.text)) {
      this.reading.warn(`No damage is printed for ${attack.name ?? 'one attack'}, so it does ${this.last.text} too.`);
    }
    return [hit(attack, this.last)];
  }

  /** A line may list each strike, or each kind of attack once. */
  private inOrder(attack: PrintedAttack, strikesLeft: number): PrintedAttack[] {
    const { free } = this;
    const strikes = strikesOf(attack);
    const next = free
      .slice(0, strikes)
      .filter((item, index) => item.choice === free[0]?.choice && (index === 0 || /\d/.test(item.text)));
    const alike = next.length === strikes && next.every(({ text }) => text.startsWith(next[0]?.text ?? ''));
    const eachStrike = alike || attack.name === undefined || (next.length === strikes && free.length >= strikesLeft);
    const taken = free.splice(0, eachStrike ? next.length : 1);
    this.last = taken.at(-1);
    if (taken.length === 1) return taken.map((item) => hit(attack, item));
    const one = { ...attack, name: attack.name && singular(attack.name) };
    return taken.map((item, index) => hit(one, item, String(index === 0 ? strikes - taken.length + 1 : 1)));
  }
}

export function withDamage(routines: readonly (readonly PrintedAttack[])[], reading: Reading): PrintedAttack[][] {
  const { damage: text = '', attacks: line = '' } = reading.fields;
  const all = isNone(text) || isNoAttack(line) ? [] : itemsOf(text);
  const forAll = all.filter((item) => routines.length > 0 && FOR_ALL.test(item.text));
  const shares = new Shares(
    routines.flat(),
    all.filter((item) => !forAll.includes(item)),
    reading,
  );
  const [usual, ...others] = routines.map((routine) => routine.flatMap((attack) => shares.shareOf(attack)));
  const { left } = shares;
  const own = left.filter(({ choice }) => usual === undefined || choice > 0);
  const spare = left.filter((item) => !own.includes(item)).map((item) => item.text);
  // In `1d6, poison`, the word goes with the attack before it.
  const forLast = spare.filter((item) => !ANY_DICE.test(item));
  if (spare.length > forLast.length) {
    reading.warn(`The damage ${quoted(text)} has more dice than it has attacks, and is kept in the description.`);
    reading.remarks.add(`Damage: ${text}.`);
  }
  const effects = forAll.map((item) => item.text.replace(FOR_ALL, ''));
  const first = usual?.map((attack) =>
    withEffects(attack, attack === usual.at(-1) ? [...effects, ...forLast] : effects),
  );
  const choices = [...new Set(own.map(({ choice }) => choice))];
  const unnamed = choices.map((choice) => own.filter((item) => item.choice === choice).map(ownAttack));
  return [...(first === undefined ? [] : [first]), ...others, ...unnamed];
}
