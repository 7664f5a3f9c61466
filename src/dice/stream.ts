import { hash } from 'node:crypto';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { limitExceeded } from '../core/errors';
import { LIMITS } from '../core/limits';
import { grouped } from '../core/words';

/** Part of every stream's key. Changing it, or anything else in this file that shapes a face, moves every seed. */
const ALGORITHM = 'tenfoot/xoroshiro128plus/1';
const WORD = 2 ** 32;

/** A named sequence of faces. All the streams of one seed share one allowance of draws. */
export class Stream {
  private generator: RandomGenerator | undefined;
  private children: Map<string, Stream> | undefined;

  private constructor(
    private readonly key: string,
    private readonly allowance: { draws: number },
  ) {}

  // Each part of a key is a JSON string, so no two lists of parts join to the same text.
  static of(seed: string): Stream {
    return new Stream(ALGORITHM + JSON.stringify(seed), { draws: LIMITS.draws });
  }

  child(name: string): Stream {
    this.children ??= new Map();
    let child = this.children.get(name);
    if (child === undefined) {
      child = new Stream(this.key + JSON.stringify(name), this.allowance);
      this.children.set(name, child);
    }
    return child;
  }

  /** 1 to `sides`, without bias: Lemire's multiply-and-reject. The product stays below 2^53, so it is exact. */
  draw(sides: number): number {
    if (--this.allowance.draws < 0) throw tooManyDraws();
    if (!(sides >= 1 && sides <= LIMITS.dieSides && (sides | 0) === sides))
      throw new Error(`No die has ${sides} sides`);
    const generator = (this.generator ??= generatorFor(this.key));
    for (;;) {
      const word = generator.next() >>> 0;
      const remainder = Math.imul(word, sides) >>> 0;
      if (remainder >= sides || remainder >= WORD % sides) return (((word * sides) / WORD) | 0) + 1;
    }
  }
}

// The generator does not mix its own seed, so all 128 bits of its state come from the hash.
function generatorFor(key: string): RandomGenerator {
  const digest = hash('sha256', key, 'binary');
  return xoroshiro128plusFromState([wordAt(digest, 0), wordAt(digest, 4), wordAt(digest, 8), wordAt(digest, 12)]);
}

function wordAt(bytes: string, start: number): number {
  return (
    (bytes.charCodeAt(start) << 24) |
    (bytes.charCodeAt(start + 1) << 16) |
    (bytes.charCodeAt(start + 2) << 8) |
    bytes.charCodeAt(start + 3)
  );
}

function tooManyDraws(): Error {
  return limitExceeded(`This request rolls more than ${grouped(LIMITS.draws)} dice. Ask for less at a time.`);
}
