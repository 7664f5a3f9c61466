/** Cuts an attack line into routines and attacks. No figure is read yet. */
import type { PrintedAttack } from '../block';
import type { Reading } from '../reading';
import { isNone, partsOf, split, trimmed, unbracketed } from '../text';
import { ANY_DICE } from './dice';

const MANY = String.raw`\d+d\d+(?:\+\d)?|\d+ ?(?:to|-) ?\d+`;
const TIMES = new RegExp(String.raw`^(${MANY}|\d+) ?[x×](?! ?\d+0\b) ?`, 'i');
const PLAIN_COUNT = /^(\d+|3\/2)(?: (?=[\p{L}(])|$|(?=\())/u;
const MANY_COUNT = new RegExp(String.raw`^(${MANY})(?: (?=[a-z])|$)`, 'i');
const COUNT_AFTER = /(?: |^)\(?[x×] ?(\d)\b\)?/i;
/** `+2 sword` is `sword +2`, and not two swords. */
const BONUS_FIRST = /^([+-]\d) (\p{L}[\p{L} ]*)/u;

export const OR = /(?:^|[,;]? )(?:or|ou) (?!(?:by |as |per )?(?:weapon|wpn)\b(?! ?\(| \d))/gi;
const OR_ANYTHING = /(?:^|[,;]? )(?:or|ou) (?!(?:by|as|per) (?:weapon|wpn))/gi;
const OR_SQUEEZED = /[,;]? or (?!by )|\/(?= ?(?:\d+ ?[x×] ?)?[a-z]{2})/gi;
const AND =
  /,(?! \+\d)|[;&]|\/(?! ?(?:round|rd|day|turn|2$))| and |\+(?= ?(?:\p{L}{2}|\d[\dd]* ?[x×] ?[a-z]))|(?<!^|[\d,×] ?|\d ?x ?)\+(?= ?\d+ [a-z])/giu;

/** `3 (2 pincers, bite)`: the figure is the total, and the brackets name the attacks. */
const TOTAL = /^(\d+) ?\(([^()]*)\)(.*)$/i;
const SEVERAL_TOTALS = /^(\d+)(?: or \d+)+(?= ?\()/i;

/** `2 or 4 × blow (1d6)` is two routines. */
const EITHER_COUNT = /^(\d+) or (\d+)( ?[x×]? ?\p{L}[^,]*)$/iu;

function countOf(text: string, hasDamage: boolean): RegExpExecArray | null {
  return TIMES.exec(text) ?? (hasDamage ? MANY_COUNT.exec(text) : null) ?? PLAIN_COUNT.exec(text);
}

export function printedAttack(text: string, hasDamage = false): PrintedAttack {
  const before = countOf(text, hasDamage);
  const after = before === null ? COUNT_AFTER.exec(text) : null;
  const uncounted = after === null ? text.slice(before?.[0].length) : text.replace(COUNT_AFTER, ' ');
  const rest = uncounted.replace(BONUS_FIRST, '$2 $1 ');
  const end = rest.search(/[([:]|(?<!\p{L})(?:[+-]?\d|d\d)|$/u);
  const name = trimmed(rest.slice(0, end), ',;:.-+').toLowerCase();
  const count = (before ?? after)?.[1];
  if (/^(?:by|as|per) (?:weapon|wpn)/.test(name)) return { count, name: 'weapon', damage: rest };
  return { count, name: name === '' ? undefined : name, damage: unbracketed(trimmed(rest.slice(end))) };
}

/** A bare word after a plus is something that the attack before it does, except where a plus joins attacks. */
function routineOf(text: string, reading: Reading): PrintedAttack[] {
  const hasDamage = Boolean(reading.fields.damage);
  const attacks: PrintedAttack[] = [];
  for (const { text: part, after } of partsOf(unbracketed(text), AND)) {
    const attack = printedAttack(part, hasDamage);
    const last = attacks.at(-1);
    const isBare = attack.count === undefined && (hasDamage ? !ANY_DICE.test(attack.damage) : attack.damage === '');
    const joins = reading.dialect === 'SQUEEZED' && !/poison$|paraly|petrif|drain|disease/i.test(part);
    if (last !== undefined && after === '+' && isBare && !joins) {
      attacks[attacks.length - 1] = { ...last, damage: `${last.damage} + ${part}` };
    } else attacks.push(attack);
  }
  return attacks;
}

/** Whatever the total has over the attacks that are counted goes to the plural one, or the only one. */
function withTotal(routine: readonly PrintedAttack[], total: number): PrintedAttack[] {
  const surplus = routine.reduce((left, { count = 1 }) => left - Number(count), total);
  const open = routine.find(({ name, count }) => count === undefined && (routine.length === 1 || name?.endsWith('s')));
  return routine.map((attack) => (attack === open && surplus > 0 ? { ...attack, count: String(surplus + 1) } : attack));
}

/** One routine, or the several that the brackets after a total hold. */
function routinesIn(text: string, or: RegExp, reading: Reading): PrintedAttack[][] {
  const [, total, names = '', after = ''] = TOTAL.exec(text) ?? [];
  const namesAttacks = total !== undefined && !ANY_DICE.test(names) && /[a-z]/i.test(names) && !/^see /i.test(names);
  if (!namesAttacks) return [routineOf(text, reading)];
  const [usual = [], ...others] = split(names + after, or).map((routine) => routineOf(routine, reading));
  return [withTotal(usual, Number(total)), ...others];
}

/** `None`, or `None, but it shrieks`. */
export function isNoAttack(text: string): boolean {
  return isNone(text) || /^(?:none|nil)\b(?!,? or )/i.test(text);
}

export function printedRoutines(reading: Reading): PrintedAttack[][] {
  const text = (reading.fields.attacks ?? '').replace(EITHER_COUNT, '$1$3 or $2$3').replace(SEVERAL_TOTALS, '$1');
  const or = reading.dialect === 'SQUEEZED' ? OR_SQUEEZED : OR_ANYTHING;
  if (!isNoAttack(text)) return split(text, or).flatMap((routine) => routinesIn(routine, or, reading));
  if (!isNone(text)) reading.partly('Attacks', text, 'none');
  return [];
}
