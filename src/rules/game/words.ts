/** Small turns of English for the text that is read aloud. */

import { grouped } from '../../core/words';

export const NUMBER_WORDS = [
  'no',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
];

export function inWords(count: number): string {
  return NUMBER_WORDS[count] ?? grouped(count);
}

export function withArticle(noun: string): string {
  return `${/^([aeiou]|L-)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** For the middle of a sentence. A word in capitals, such as ESP, keeps them. */
export function lowered(name: string): string {
  return name.replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase());
}

/** `the Old Well`, but `Grub’s Lair`. */
export function withThe(name: string): string {
  return /^\S+['’]s /.test(name) ? name : `the ${name}`;
}
