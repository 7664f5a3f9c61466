/** Shares a line of damage out among the attacks: by name where it names them, and otherwise in order. */
import { sumBy } from '../../../core/math';
import { quoted } from '../../../core/words';
import type { PrintedAttack } from '../block';
import type { Reading } from '../reading';
import { isNone, split, unbracketed } from '../text';
import { BODY_PART, stemsOf, WEAPON } from './attack-words';
import { ANY_DICE } from './dice';
import { OR, printedAttack } from './printed-attacks';

interface Item {
  readonly text: string;
  readonly stems: readonly string[];
  /** How many times "or" came before it. */
  readonly choice: number;
}

const AND = /[,;&]|\/(?! ?(?:round|rd|day|turn))| and (?=\d)/gi;
const FOR_ALL = /^(?:(?:all|each|both) )?(?:plus|\+) ?(?=\p{L})/iu;

function itemsOf(text: string): Item[] {
  return split(text, OR).flatMap((routine, choice) =>
    split(unbracketed(routine), AND).map((item) => ({ text: item, stems: stemsOf(item), choice })),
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

/** Takes the items that an attack needs from the front of `free`. A line may list each strike, or each kind once. */
function inOrder(attack: PrintedAttack, free: Item[], strikesLeft: number): PrintedAttack[] {
  const strikes = strikesOf(attack);
  const next = free.slice(0, strikes).filter(({ choice }) => choice === free[0]?.choice);
  const alike = next.length === strikes && next.every(({ text }) => text.startsWith(next[0]?.text ?? ''));
  const eachStrike = alike || attack.name === undefined || (next.length === strikes && free.length >= strikesLeft);
  const taken = free.splice(0, eachStrike ? next.length : 1);
  const firstCount = taken.length === 1 ? attack.count : String(strikes - taken.length + 1);
  return taken.map((item, index) => hit(attack, item, index === 0 ? firstCount : '1'));
}

export function withDamage(routines: readonly (readonly PrintedAttack[])[], reading: Reading): PrintedAttack[][] {
  const { damage: text = '', attacks: line = '' } = reading.fields;
  const all = isNone(text) || isNone(line) ? [] : itemsOf(text);
  const items = all.filter((item) => !FOR_ALL.test(item.text) || routines.length === 0);
  const effects = all.filter((item) => !items.includes(item)).map((item) => item.text.replace(FOR_ALL, ''));
  const attacks = routines.flat();
  const named = new Map(attacks.map((attack) => [attack, itemNamed(attack.name ?? '', items)]));
  const alone = items.filter((item) => !/\+ ?(?:\d*d|[a-z])/i.test(item.text));
  const riders = new Map(
    attacks.map((each) => [each, each.damage.startsWith(' +') ? itemNamed(each.damage, alone) : undefined]),
  );
  const claimed = new Set([...named.values(), ...riders.values()]);
  // "1d6 or by weapon" serves a bite as well as the weapon.
  const free = items.filter((item) => !claimed.has(item) || (WEAPON.test(item.text) && /^\d/.test(item.text)));
  const open = attacks.filter((attack) => named.get(attack) === undefined && !ANY_DICE.test(attack.damage));
  let last: Item | undefined;

  function shareOf(printed: PrintedAttack): PrintedAttack[] {
    const [own, rider] = [named.get(printed), riders.get(printed)];
    const isApart = rider !== undefined && rider !== own;
    const attack = isApart ? { ...printed, damage: `+ ${rider.text}` } : printed;
    if (!open.includes(printed))
      return [own === undefined || ANY_DICE.test(printed.damage) ? attack : hit(attack, own)];
    if (free.length > 0) {
      const before = [...free];
      const shared = inOrder(attack, free, sumBy(open.slice(open.indexOf(printed)), strikesOf));
      last = before[shared.length - 1];
      return shared;
    }
    if (last === undefined || !BODY_PART.test(attack.name ?? 'bite')) return [attack];
    if (!/each/i.test(last.text))
      reading.warn(`No damage is printed for ${attack.name ?? 'one attack'}, so it does ${last.text} too.`);
    return [hit(attack, last)];
  }

  const withEffects = (attack: PrintedAttack): PrintedAttack => ({
    ...attack,
    damage: [attack.damage, ...effects].join(' + '),
  });
  const shared = routines.map((routine, index) =>
    routine.flatMap(shareOf).map((each) => (index === 0 ? withEffects(each) : each)),
  );
  const left = free.filter((item) => !claimed.has(item));
  const others = left.filter(({ choice }) => routines.length === 0 || choice > 0);
  const spare = left.filter((item) => !others.includes(item)).map((item) => item.text);
  if (spare.length > 0) {
    reading.warn(`The damage ${quoted(spare.join(', '))} fits none of its attacks, and is kept in the description.`);
    reading.remarks.add(`Damage: ${text}.`);
  }
  const choices = [...new Set(others.map(({ choice }) => choice))];
  return [...shared, ...choices.map((choice) => others.filter((item) => item.choice === choice).map(ownAttack))];
}
