import { MOVEMENT_MODES } from '../../../rules/model/kinds';
import type { Movement } from '../../../rules/model/schemas/monster';
import type { Reading } from '../reading';
import { isNone, masked, split } from '../text';

type Mode = (typeof MOVEMENT_MODES)[number];

const MODE_WORDS: Readonly<Record<Mode, RegExp>> = {
  walk: /^\W*$|\b(?:walk|ground|land|crawl|run|move)/i,
  fly: /\b(?:fl[yi]|air|vol)/i,
  swim: /\b(?:swim|water|nage)/i,
  glide: /\bglid/i,
  burrow: /\b(?:burrow|dig|tunnel)/i,
  web: /\bweb/i,
};
const SPEED = /(\d+(?:\.\d+)?) ?('|"|(?:m|ft|feet)(?![a-z])\.?)?(?: ?\(_*\))?/gi;
const FASTEST = 1_000;
/** With no unit, a speed up to this that is no round figure is in tens of feet. */
const MOST_TENS = 48;
/** A bare figure up to this after the label `Speed` is feet a round. */
const FASTEST_ROUND = 50;
/** `9 (swim 12)` is two speeds. */
const SECOND_SPEED =
  /\(((?:fl[yi]|swim|glid|burrow)[a-z]{0,5} \d{1,3}['"]?|\d{1,3}['"]? (?:when )?(?:fl[yi]|swim|glid|burrow)[a-z]{0,5})\)/gi;

function feetPerTurn(figure: number, unit: string | undefined, reading: Reading): number {
  if (unit === '"') return figure * 10;
  if (unit?.toLowerCase() === 'm') return (figure * 10) / 3;
  if (reading.dialect === 'BASIC_FANTASY') return figure * 3;
  const { labels } = reading.block;
  const ourOwn = reading.dialect === 'SQUEEZED' && !labels.includes('mv');
  if (unit !== undefined || ourOwn) return figure;
  const isByRound = labels.includes('speed') && figure % 5 === 0 && figure <= FASTEST_ROUND;
  const isInTens = figure <= MOST_TENS && figure % 10 !== 0;
  const feet = figure * (isByRound ? 3 : isInTens ? 10 : 1);
  if (feet !== figure) reading.warn(`A speed of ${figure} was read as ${feet} feet a turn.`);
  return feet;
}

/** The words for how it moves stand before each figure, unless the part ends in them: `60' (20') swimming`. */
function speedsIn(part: string, reading: Reading): (readonly [Mode | undefined, number])[] {
  const bare = masked(part);
  const matches = [...bare.matchAll(SPEED)];
  const ends = matches.map((match) => match.index + match[0].length);
  const wordsFollow = /[a-z]/i.test(part.slice(ends.at(-1))) && !/[a-z]/i.test(bare.slice(0, matches[0]?.index));
  return matches.map((match, index) => {
    const printed = part.slice(match.index, ends[index]);
    const before = part.slice(ends[index - 1] ?? 0, match.index);
    const words = wordsFollow ? part.slice(ends[index], matches[index + 1]?.index) : before;
    const inBrackets = /\(([a-z ]+)\)/i.exec(printed)?.[1];
    const mode = MOVEMENT_MODES.findLast((each) => MODE_WORDS[each].test(inBrackets ?? words));
    return [mode, Math.round(feetPerTurn(Number(match[1]), match[2], reading))];
  });
}

export function readMovement(reading: Reading): Movement | undefined {
  const { movement: text = '' } = reading.fields;
  if (text === '') return undefined;
  if (isNone(text)) return { walk: 0 };
  const perRound = /^\((\d{1,3})'?\)$/.exec(text)?.[1];
  const parts = split(
    perRound === undefined ? text.replace(SECOND_SPEED, ', $1') : `${Number(perRound) * 3}'`,
    /[/,;]| or /gi,
  );
  const speeds = parts.flatMap((part) => speedsIn(part, reading));
  const movement: Partial<Record<Mode, number>> = {};
  for (const [index, [named, feet]] of speeds.entries()) {
    const mode = named ?? (index === 0 ? 'walk' : undefined);
    if (mode !== undefined && feet <= FASTEST) movement[mode] ??= feet;
  }
  const taken = Object.entries(movement).map(([mode, feet]) => `${mode} ${feet}`);
  if (taken.length === 0) reading.unread('Movement', text);
  else if (taken.length < Math.max(speeds.length, parts.length) || speeds[0]?.[0] === undefined) {
    reading.partly('Movement', text, taken.join(', '));
  }
  return taken.length === 0 ? undefined : movement;
}
