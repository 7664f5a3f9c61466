import { headcountDice } from '../../../rules/model/schemas/fields';
import type { Monster } from '../../../rules/model/schemas/monster';
import type { Reading } from '../reading';
import { isNone, masked, split, unbracketed } from '../text';
import { findDice } from './dice';

type NumberAppearing = Monster['numberAppearing'];

/** The dungeon's figure, then the lair's: `1d4 (2d6)`, `1d4/2d6`, or `1d2, Wild 1d6, Lair 2d4`. */
function placesIn(text: string): (string | undefined)[] {
  const parts = split(text, /[,;/]| (?=\(|wild|lair)|(?<=\d)(?=\()/gi);
  const named = (place: RegExp): string | undefined => parts.find((part) => place.test(part))?.replace(place, '');
  const outside = named(/^lair:? /i) ?? named(/^wild(?:erness)?:? /i);
  if (outside === undefined) return parts.map(unbracketed);
  return [parts.find((part) => /^\d/.test(masked(part))) ?? '0', outside];
}

export function readNumberAppearing(reading: Reading): NumberAppearing | undefined {
  const { numberAppearing = '' } = reading.fields;
  const { count = '' } = reading.block;
  const text = numberAppearing || (/\D/.test(count) ? count : '');
  if (text === '') return undefined;
  let whole = true;
  const [dungeon, lair, ...more] = placesIn(text).map((place = '') => {
    if (isNone(place)) return '0';
    const found = /^[\dd+*()]*\([\dd+*()]*$/.test(place) ? { dice: place, rest: '' } : findDice(place, reading);
    const dice = headcountDice.safeParse(found?.dice).data;
    whole &&= dice !== undefined && found?.rest === '';
    return dice;
  });
  const either = dungeon ?? lair;
  if (either === undefined) {
    reading.unread('Number appearing', text);
    return undefined;
  }
  const read = { dungeon: either, lair: lair ?? either };
  if (!whole || more.length > 0) reading.partly('Number appearing', text, `${read.dungeon} (${read.lair})`);
  return read;
}
