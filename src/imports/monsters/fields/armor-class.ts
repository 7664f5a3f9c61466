import { badInput } from '../../../core/errors';
import { quoted } from '../../../core/words';
import { UNARMORED } from '../../../rules/characters/statistics';
import { ascending } from '../../../rules/model/basics';
import type { Reading } from '../reading';

export interface ArmorClasses {
  readonly armorClass: number | null;
  readonly ascendingArmorClass: number | null;
}

const ALWAYS_HIT = /^(?:none|n\/a|-)$|always|automatic|aucun jet|\bno\b.{0,20}\broll|\broll\b.{0,20}\b(?:not|un)/i;
const FIGURES = /(?<![\d+/#])(-?\d+)(?: ?([[(/]) ?(?:a?ac )?(-?\d+) ?[\])]?)?/i;
const HARMED_ONLY_BY = /\( ?[ms] ?\)/i;
/** No armor is 11 in Basic Fantasy, and 10 in other games that count upward. */
export const BASIC_FANTASY_BASE = 20;
const MOST = 20;

function fromAscending(printed: number, reading: Reading): ArmorClasses {
  const basicFantasy = reading.dialect === 'BASIC_FANTASY';
  const armorClass = basicFantasy ? BASIC_FANTASY_BASE - printed : ascending(printed);
  const how = basicFantasy ? 'ascending, as Basic Fantasy prints it' : 'ascending';
  reading.warn(`Armor Class ${printed} was read as ${how}, which is descending ${armorClass} here.`);
  return { armorClass, ascendingArmorClass: printed };
}

function fromLone(printed: number, reading: Reading): ArmorClasses {
  const worst = reading.dialect === 'ADVANCED' ? UNARMORED + 1 : UNARMORED;
  if (printed > worst) return fromAscending(printed, reading);
  reading.warn(`Armor Class ${printed} was read as descending, which is ascending ${ascending(printed)}.`);
  return { armorClass: printed, ascendingArmorClass: ascending(printed) };
}

function fromText(text: string, reading: Reading): ArmorClasses {
  const match = FIGURES.exec(text);
  if (match?.index !== 0 && ALWAYS_HIT.test(text)) {
    if (!/hit|roll/i.test(text)) reading.warn(`Armor Class ${quoted(text)} was read as always hit.`);
    return { armorClass: null, ascendingArmorClass: null };
  }
  if (match === null) throw badInput(`Armor Class ${quoted(text)} has no figure. Write it as in 5, or 5 [14].`);
  const [first, second] = [Number(match[1]), Number(match[3])];
  const addsUp = first + second === ascending(0);
  const isPair = match[2] === '[' || addsUp || (first < second && first + second === BASIC_FANTASY_BASE);
  const turned = first > second && first > UNARMORED;
  const pair = { armorClass: turned ? second : first, ascendingArmorClass: turned ? first : second };
  const read = isPair ? pair : fromLone(first, reading);
  if (isPair && !addsUp) {
    reading.warn(`Armor Class ${quoted(match[0])} does not add up to 19. The descending ${pair.armorClass} is used.`);
  }
  const rest = text.replace(isPair ? match[0] : String(match[1]), '').replace(HARMED_ONLY_BY, '');
  if (rest.trim() !== '') reading.partly('Armor Class', text, isPair ? match[0] : first);
  return read;
}

function printedClasses(reading: Reading): ArmorClasses {
  const { armorClass: text = '', ascendingArmorClass: upward = '' } = reading.fields;
  const alone = /^\[?(\d+)\]?$/.exec(text === '' ? upward : text.startsWith('[') ? text : '');
  if (alone !== null) return { armorClass: ascending(Number(alone[1])), ascendingArmorClass: Number(alone[1]) };
  if (/^-?\d+$/.test(text) && /^\d+$/.test(upward)) return fromText(`${text} [${upward}]`, reading);
  if (text !== '' || upward !== '') return fromText(text || upward, reading);
  reading.warn(`No Armor Class is printed, so it is ${UNARMORED}, as with no armor.`);
  return { armorClass: UNARMORED, ascendingArmorClass: ascending(UNARMORED) };
}

export function readArmorClass(reading: Reading): ArmorClasses {
  const read = printedClasses(reading);
  if (Math.abs(read.armorClass ?? 0) > MOST || Math.abs(read.ascendingArmorClass ?? 0) > 2 * MOST) {
    throw badInput(`Its Armor Class is not between -${MOST} and ${MOST}, descending. Check the figure.`);
  }
  return read;
}
