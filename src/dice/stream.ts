import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { limitExceeded } from '../core/errors';
import { LIMITS } from '../core/limits';
import { grouped } from '../core/words';
import { spend, WORK } from '../core/work';
import { sha256Words } from './sha256';

/** Part of every stream's key. Changing it, or anything else in this file that shapes a face, moves every seed. */
const ALGORITHM = 'tenfoot1';
const WORD = 2 ** 32;
const NOT_ASCII = /[^ -~]/;

/** A named sequence of faces. All the streams of one seed share one allowance of draws. */
export class Stream {
  private generator: RandomGenerator | undefined;
  private children: Map<string, Stream> | undefined;

  private constructor(
    private readonly key: string,
    private readonly allowance: { draws: number },
  ) {}

  /** An accented letter is the same seed whether it is stored as one character or as two. */
  static of(seed: string): Stream {
    return new Stream(extended(ALGORITHM, NOT_ASCII.test(seed) ? seed.normalize() : seed), { draws: LIMITS.draws });
  }

  child(name: string): Stream {
    this.children ??= new Map();
    let child = this.children.get(name);
    if (child === undefined) {
      child = new Stream(extended(this.key, name), this.allowance);
      this.children.set(name, child);
    }
    return child;
  }

  /** 1 to `sides`, without bias: Lemire's multiply-and-reject. The product stays below 2^53, so it is exact. */
  draw(sides: number): number {
    if (this.allowance.draws-- <= 0) throw tooManyDraws();
    spend(WORK.draw);
    if (!(sides >= 1 && sides <= LIMITS.dieSides && (sides | 0) === sides))
      throw new Error(`No die has ${sides} sides`);
    // The generator does not mix its own seed, so all 128 bits of its state come from the hash.
    const generator = (this.generator ??= xoroshiro128plusFromState(sha256Words(this.key)));
    for (;;) {
      const word = generator.next() >>> 0;
      const remainder = Math.imul(word, sides) >>> 0;
      if (remainder >= sides || remainder >= WORD % sides) return (((word * sides) / WORD) | 0) + 1;
    }
  }
}

/** Each part follows its own length, so no two lists of parts join to the same key. */
function extended(key: string, part: string): string {
  return `${key}/${part.length}:${part}`;
}

function tooManyDraws(): Error {
  return limitExceeded(`This request rolls more than ${grouped(LIMITS.draws)} dice. Ask for less at a time.`);
}
