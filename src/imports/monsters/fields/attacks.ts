import { badInput } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
import { quoted, slug } from '../../../core/words';
import { attacksSchema, type Attack } from '../../../rules/model/schemas/attack';
import type { PrintedAttack } from '../block';
import type { Reading } from '../reading';
import { isNone, trimmed } from '../text';
import { BODY_PART, singular, stemsOf, WEAPON } from './attack-words';
import { withDamage } from './damage-line';
import { findDice } from './dice';
import { printedRoutines } from './printed-attacks';

/** An attack, with the words for what else a hit does. */
export interface Strike extends Attack {
  readonly effects: readonly string[];
}

const BY_WEAPON = /(?:\bor )?(?:\b(?:by|as|per) )?\b(?:weapons?|wpn)\b(?: type)?(?: ?([+-]) ?(\d{1,2})(?![\dd]))?/i;
const FILLER = /\b(?:each|ea|all|per(?= *$)|damage|dmg|points?(?: of)?|pts?|hp|see (?:below|text|above)|de dégâts)\b/gi;
/** A signed figure by itself may be a bonus to hit, to damage or to both. */
const LONE_BONUS = /(?:^|[(,;]) ?([+-] ?\d{1,2})(?: to hit)? ?(?=$|[(),;])/i;
const ORDINALS = ['', 'second ', 'third ', 'fourth ', 'fifth ', 'sixth ', 'seventh ', 'eighth ', 'ninth '];
const MOST_ROUTINES = 11;
const ANY_WEAPON = '1d6';

function countOf({ count = '1' }: PrintedAttack, reading: Reading): number | string {
  if (count === '3/2') return 1.5;
  return /^\d+$/.test(count) ? Number(count) : (findDice(count, reading)?.dice ?? 1);
}

/** What is left of a hit once its dice are out: the words that are not the attack's own name. */
function effectsIn(text: string, name: string, reading: Reading): string[] {
  const own = new Set(stemsOf(name));
  const [always = '', ...instead] = text.split(/(?:^|\()or /i);
  if (instead.length > 0) reading.unread('The choice', trimmed(`or ${instead.join('or ')}`, ')'));
  return always
    .split(/^\+|\+(?= ?(?:\p{L}|\d+d))|[()[\]]/u)
    .map((part) => part.replace(/\p{L}+/gu, (word) => (own.has(stemsOf(word)[0] ?? '') ? '' : word)))
    .map((part) => trimmed(part.replace(FILLER, '').replace(/ +/g, ' '), ',;:.-').replace(/^(?:plus|and) /i, ''))
    .filter((part) => /\p{L}{2}|\dd\d/u.test(part) && !isNone(part));
}

function weaponNamed(words: string, { ruleset }: Reading): string | undefined {
  const item = ruleset.equipment.find(slug(singular(words.toLowerCase())));
  return item?.category === 'WEAPON' ? item.weapon?.damage : undefined;
}

// ruling: by-weapon
function strikeOf(printed: PrintedAttack, reading: Reading): Strike {
  const count = countOf(printed, reading);
  const found = findDice(printed.damage, reading);
  const words = found?.rest ?? printed.damage;
  const [byWeapon, sign = '', figure] = BY_WEAPON.exec(words) ?? [];
  const tool = found === undefined ? [printed.name ?? '', words].find((each) => weaponNamed(each, reading)) : undefined;
  const called = printed.name ?? tool?.toLowerCase() ?? (byWeapon !== undefined && found === undefined ? 'weapon' : '');
  const name = (count === 1 ? called : singular(called)).replace('wpn', 'weapon').slice(0, LIMITS.nameLength);
  const weapon = (WEAPON.test(name) && !/breath/.test(name)) || (byWeapon !== undefined && !BODY_PART.test(name));
  const assumed = weaponNamed(tool ?? '', reading) ?? (weapon ? ANY_WEAPON : undefined);
  if (found === undefined && assumed !== undefined)
    reading.warn(`No dice are printed for its ${name}, so it does ${assumed}.`);
  const bonus = figure === undefined || !weapon ? undefined : Number(sign + figure);
  const others = words.replace(BY_WEAPON, '').replace(/\/ ?(?=round|rd)/i, ' every ');
  const loneBonus = LONE_BONUS.exec(others.replace(/\( *\)/, ''))?.[1];
  if (loneBonus !== undefined) reading.unread(`The bonus of its ${name || 'attack'}`, loneBonus);
  return {
    name,
    count,
    damage: found === undefined ? assumed : found.dice === '0' ? undefined : found.dice,
    weapon: weapon || undefined,
    ...(found === undefined ? { bonus } : { armedBonus: bonus }),
    range: printed.range,
    effects: effectsIn(others, name, reading),
  };
}

function merged(strikes: readonly Strike[]): Strike[] {
  const routine: Strike[] = [];
  for (const strike of strikes) {
    const last = routine.at(-1);
    const isSame = last !== undefined && singular(last.name) === singular(strike.name) && last.damage === strike.damage;
    if (isSame && typeof last.count === 'number' && typeof strike.count === 'number') {
      const effects = [...new Set([...last.effects, ...strike.effects])];
      routine[routine.length - 1] = { ...last, name: singular(last.name), count: last.count + strike.count, effects };
    } else if (strike.count !== 0) routine.push(strike);
  }
  return routine;
}

export function attackOf({ effects: _, ...attack }: Strike): Attack {
  return attack;
}

/** Its routines, the usual one first. Unnamed attacks are numbered, so that a power can tell them apart. */
export function readRoutines(reading: Reading): Strike[][] {
  const printed = reading.block.routines ?? withDamage(printedRoutines(reading), reading);
  let unnamed = 0;
  const routines = printed
    .map((routine) => merged(routine.map((attack) => strikeOf(attack, reading))))
    .map((routine) =>
      routine.map((each) => (each.name ? each : { ...each, name: `${ORDINALS[unnamed++] ?? ''}attack` })),
    )
    .filter((routine) => routine.length > 0);
  if (
    routines.length > MOST_ROUTINES ||
    routines.some((each) => !attacksSchema.safeParse(each.map(attackOf)).success)
  ) {
    const { attacks, damage } = reading.fields;
    throw badInput(
      `Its attacks ${quoted(attacks ?? damage ?? '')} pass the limits of ${MOST_ROUTINES} routines, 12 kinds in each and 50 of a kind.`,
    );
  }
  return routines;
}
