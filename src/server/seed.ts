import { randomInt } from 'node:crypto';

/** Nothing that looks like something else, and no vowels, so a seed is easy to retype and spells nothing. */
const LETTERS = 'bcdfghjkmnpqrstvwxyz23456789';
const LENGTH = 10;

/** A short seed from the system's secure source. */
export function freshSeed(): string {
  let seed = '';
  for (let left = LENGTH; left > 0; left--) seed += LETTERS.charAt(randomInt(LETTERS.length));
  return seed;
}
