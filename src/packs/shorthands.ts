import { SHORT_ABILITIES } from '../imports/characters/draft';
import { ABILITIES } from '../rules/model/basics';
import { COINS } from '../rules/model/kinds';
import { COPPER_VALUE, toGold } from '../rules/treasure/coins';

function costIn(text: string): number | undefined {
  const [, figure, name] = /^(\d+) ?([a-z]p)$/.exec(text.toLowerCase().replace(/,(?=\d{3}(?!\d))/g, '')) ?? [];
  const coin = COINS.find((each) => each === name);
  return coin === undefined ? undefined : toGold(Number(figure) * COPPER_VALUE[coin]);
}

function limitIn(text: string): object | undefined {
  const [, times, count = '1', unit] = /^(\d+) ?(?:\/| a | per ) ?(?:(\d+) )?([a-z]+)$/i.exec(text) ?? [];
  return unit === undefined ? undefined : { times, per: `${count} ${unit}` };
}

/** `STR` as `strength`. Any other word is left as it is. */
export function spelledOut(word: string): string {
  return ABILITIES.find((ability) => SHORT_ABILITIES[ability] === word.toLowerCase()) ?? word;
}

/** By the name of a field, what a text stands for there. Nothing, for one that is to be read as it is. */
export const SHORTHANDS: ReadonlyMap<string, (text: string) => unknown> = new Map<string, (text: string) => unknown>([
  ['casts', (spellId) => ({ spellId })],
  ['spellcasting', (list) => ({ list })],
  ['limit', limitIn],
  ['per', (text) => (/^[a-z]+$/i.test(text) ? `1 ${text}` : undefined)],
  ['hitDie', (text) => /^1?d(\d+)$/i.exec(text)?.[1]],
  ['cost', costIn],
  ['primeRequisites', (text) => text.split(/[,&/]| and /).map((word) => word.trim())],
]);
