import { printTreasure } from '../../../formats/stat-block';
import { monsterTreasureSchema, type MonsterTreasure, type TreasureShare } from '../../../rules/model/schemas/treasure';
import type { Reading } from '../reading';
import { isNone } from '../text';

const GOLD = /(?<![\d,x×]|[x×] )(\d[\d,d*]{0,12}) ?gp/i;
const SHARE = /(?<![a-z\d'])([a-z])(?: ?[x×*] ?(\d{1,3}))?(?![a-z\d'])/gi;
const FILLER = /\b(?:each|in|lair|and|types?|individuals?)\b|[\W_]/gi;

function goldIn(text: string): string | undefined {
  return GOLD.exec(text)?.[1]?.replaceAll(',', '');
}

/** A line that opens with brackets has what is carried in them. Otherwise each type says where it is kept. */
function treasureIn(text: string, { ruleset }: Reading): { treasure: unknown; rest: string } {
  const onIt = /^\([^)]*\)/.exec(text)?.[0] ?? '';
  const carried: TreasureShare[] = [];
  const lair: TreasureShare[] = [];
  const rest = text.replace(SHARE, (printed: string, letter: string, times: string | undefined, at: number) => {
    const kind = ruleset.treasure.types.find(letter.toLowerCase())?.kind;
    if (kind === undefined || (letter === 'a' && /^a [a-z]{2}/.test(text.slice(at)))) return printed;
    const type = letter.toUpperCase();
    const isCarried = onIt === '' ? kind !== 'LAIR' : at < onIt.length;
    (isCarried ? carried : lair).push(times === undefined ? type : { type, times: Number(times) });
    return '';
  });
  const [carriedGold, lairGold] = [goldIn(onIt), goldIn(text.slice(onIt.length))];
  const treasure = {
    ...(carried.length > 0 && { carried }),
    ...(lair.length > 0 && { lair }),
    ...(carriedGold !== undefined && { carriedGold }),
    ...(lairGold !== undefined && { lairGold: Number(lairGold) }),
  };
  return { treasure, rest: rest.replace(GOLD, '').replace(GOLD, '').replace(FILLER, '') };
}

export function readTreasure(reading: Reading): MonsterTreasure | undefined {
  const { treasure: text = '', hoardClass = '' } = reading.fields;
  if (isNone(text || hoardClass)) return {};
  if (text === '') {
    if (hoardClass === '') return undefined;
    reading.warn('A Hoard Class is not a treasure type, so it has no treasure. Give its record one.');
    reading.remarks.add(`Hoard Class: ${hoardClass}.`);
    return undefined;
  }
  const { treasure, rest } = treasureIn(text, reading);
  const read = monsterTreasureSchema.safeParse(treasure).data;
  if (read === undefined || Object.keys(read).length === 0) {
    reading.unread('Treasure', text);
    return undefined;
  }
  if (rest !== '') reading.partly('Treasure', text, printTreasure(read));
  return read;
}
