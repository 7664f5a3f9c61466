import { createHash } from 'node:crypto';
import { LIMITS } from '../../src/core/limits';
import { sum, sumBy, times } from '../../src/core/math';
import type { Dice, SuppliedFaces } from '../../src/dice/dice';
import { createRoller, unloggedDice } from '../../src/dice/roller';
import { sha256Words } from '../../src/dice/sha256';
import { checkLabels, FaceQueues } from '../../src/dice/supplied';
import { scripted, seeded } from '../support/dice';

const sample = (dice: Dice): number[] => dice.faces('test', 8, 1_000_000);
const supplying = (...supplied: SuppliedFaces[]) => createRoller('crypt', new FaceQueues(supplied));

function chiSquared(values: number[], kinds: number): number {
  const counts = new Array<number>(kinds).fill(0);
  for (const value of values) counts[value]!++;
  const expected = values.length / kinds;
  return sumBy(counts, (count) => (count - expected) ** 2 / expected);
}

/** The documented algorithm, from its published parts, in 64-bit arithmetic. */
function referenceFaces(key: string, sides: bigint, count: number): number[] {
  const digest = createHash('sha256').update(key).digest();
  let [s0, s1] = [digest.readBigUInt64BE(0), digest.readBigUInt64BE(8)];
  const rotate = (word: bigint, bits: bigint) => BigInt.asUintN(64, (word << bits) | (word >> (64n - bits)));
  const faces: number[] = [];
  while (faces.length < count) {
    const product = BigInt.asUintN(32, s0 + s1) * sides;
    if (BigInt.asUintN(32, product) >= 2n ** 32n % sides) faces.push(Number(product >> 32n) + 1);
    const mixed = s0 ^ s1;
    [s0, s1] = [BigInt.asUintN(64, rotate(s0, 24n) ^ mixed ^ (mixed << 16n)), rotate(mixed, 37n)];
  }
  return faces;
}

describe('seeds', () => {
  test('faces are SHA-256 into xoroshiro128+, rejections included', () => {
    // One draw in 4,440 is rejected on a die of this size.
    const faces = unloggedDice('crypt').stream('room-7').faces('test', 30_000, 1_000_000);
    expect(faces).toEqual(referenceFaces('tenfoot1/5:crypt/6:room-7', 1_000_000n, 30_000));
  });

  test('our SHA-256 agrees with OpenSSL at every length around one block, and beyond ASCII', () => {
    const ascii = times(130, (length) => times(length, (at) => String.fromCharCode((at * 37 + length) % 128)).join(''));
    for (const text of [...ascii, 'é', '火', 'dice 🎲']) {
      const digest = createHash('sha256').update(text).digest();
      expect(sha256Words(text)).toEqual(times(4, (word) => digest.readInt32BE(word * 4)));
    }
  });

  test('the first d20 of seeds 1 to 10,000 is uniform, with no pattern between neighbors', () => {
    const firsts = times(10_000, (index) => unloggedDice(String(index + 1)).die('test', 20) - 1);
    const pairs = firsts.slice(1).map((face, index) => face * 20 + firsts[index]!);
    // The 99.9th percentiles for 19 and 399 degrees of freedom.
    expect(chiSquared(firsts, 20)).toBeLessThan(43.8);
    expect(chiSquared(pairs, 400)).toBeLessThan(492);
  });

  test('seeds that look alike are unrelated', () => {
    const faces = [0, -1, 'crypt', 'Crypt', '火', 7, 7 + 2 ** 32].flatMap((seed) => sample(seeded(seed)));
    expect(new Set(faces).size).toBe(faces.length);
  });
});

describe('streams', () => {
  test('a draw in one stream moves no other', () => {
    const dice = seeded('crypt');
    sample(dice);
    sample(dice.stream('abilities'));
    expect(sample(dice.stream('gold'))).toEqual(sample(seeded('crypt').stream('gold')));
  });

  test('one name is one stream, which goes on where it left off', () => {
    const dice = seeded('crypt');
    const twice = [...sample(dice.stream('gold')), ...sample(dice.stream('gold').secretly())];
    expect(twice).toEqual(seeded('crypt').stream('gold').faces('test', 16, 1_000_000));
  });

  test('a seed cannot pose as another seed’s stream', () => {
    const posers = [seeded('a').stream('b'), seeded('ab'), seeded('a/b'), seeded('a/1:b'), seeded('a').stream('')];
    expect(new Set(posers.map((dice) => sample(dice).join())).size).toBe(posers.length);
  });

  test('unlogged dice roll what logged dice roll', () => {
    const play = (dice: Dice) => [
      dice.die('a', 20),
      dice.stream('x').roll('a', '2d6-1+3'),
      dice.roll('a', '4d6!kh3*2'),
      dice.roll('a', '4'),
      dice.secretly().percent('a', 50),
      dice.pick('a', [1, 2, 3]),
      dice.faces('a', 3, 6),
    ];
    for (let seed = 0; seed < 50; seed++) expect(play(unloggedDice(String(seed)))).toEqual(play(seeded(seed)));
  });

  test('all the streams of a seed share one draw limit', () => {
    const dice = unloggedDice('crypt');
    for (let left = LIMITS.draws; left > 0; left -= 10_000) dice.stream('a').roll('test', '10000d6');
    expect(() => dice.die('test', 6)).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
  });
});

describe('the log', () => {
  test('holds one entry a call, and marks what is secret', () => {
    const dice = scripted({ gold: [1, 2, 3], listen: [2] });
    dice.roll('gold', '3D6 x 10', 'brannoc');
    dice.secretly().stream('door').die('listen', 6);
    const common = { dropped: [], supplied: true };
    expect(dice.rolls).toEqual([
      { ...common, label: 'gold', actor: 'brannoc', notation: '3d6*10', faces: [1, 2, 3], total: 60, secret: false },
      { ...common, label: 'listen', actor: null, notation: '1d6', faces: [2], total: 2, secret: true },
    ]);
  });

  test('certainties draw and log nothing', () => {
    const dice = scripted();
    const results = [dice.roll('a', '4'), dice.percent('a', 0), dice.percent('a', 100), dice.pick('a', ['only'])];
    expect(results).toEqual([4, false, true, 'only']);
    expect(dice.rolls).toEqual([]);
  });

  test('a table is rolled on a die of its last band, and percentile dice succeed at the number', () => {
    const dice = scripted({ row: [3, 4], chance: [25, 26] });
    const rows = [{ upTo: 3 }, { upTo: 8 }];
    expect([dice.row('row', rows), dice.row('row', rows)]).toEqual(rows);
    expect([dice.percent('chance', 25), dice.percent('chance', 25)]).toEqual([true, false]);
    expect(dice.rolls.map((roll) => roll.notation)).toEqual(['1d8', '1d8', '1d100', '1d100']);
  });

  test('keeps the first 2,000 entries and counts the rest', () => {
    const roller = createRoller('crypt');
    const faces = times(2_005, () => roller.dice.die('test', 6));
    const { rolls, rollsOmitted } = roller.log();
    expect([rolls.length, rollsOmitted]).toEqual([2_000, 5]);
    expect(sumBy(rolls, (roll) => roll.total)).toBe(sum(faces.slice(0, 2_000)));
  });
});

describe('supplied faces', () => {
  test('replace draws without moving the others, and the seed takes over when they run out', () => {
    const roller = supplying({ label: 'test', faces: [1, 2] });
    expect(sample(roller.dice)).toEqual([1, 2, ...sample(seeded('crypt')).slice(2)]);
    sample(roller.dice);
    expect(roller.log().rolls.map((roll) => roll.supplied)).toEqual([true, false]);
  });

  test('an actor uses its own first, then anyone’s, and never another’s', () => {
    const roller = supplying(
      { label: 'attack', faces: [1] },
      { label: 'attack', actor: 'ogre', faces: [19, 20] },
      { label: 'attack', actor: 'brannoc', faces: [17] },
      { label: 'attack', faces: [2, 3] },
    );
    expect(times(3, () => roller.dice.die('attack', 20, 'brannoc'))).toEqual([17, 1, 2]);
    expect(roller.log().unusedDice).toEqual([
      { label: 'attack', actor: 'ogre', faces: [19, 20] },
      { label: 'attack', actor: null, faces: [3] },
    ]);
  });

  test('a face that the die cannot show is refused with its path', () => {
    const roller = supplying({ label: 'attack', faces: [7] }, { label: 'damage', faces: [6, 7] });
    roller.dice.roll('damage', '2d6');
    const errors = [{ path: 'dice.1.faces.1', message: expect.stringContaining('d6, which cannot show 7') }];
    expect(() => roller.log()).toThrow(expect.objectContaining({ code: 'BAD_INPUT', errors }));
  });

  test.each(['atack', 'constructor'])('the label %s is refused with those that exist', (label) => {
    expect(() => checkLabels([{ label, faces: [1] }], { attack: '', damage: '' })).toThrow('Use attack or damage.');
  });

  test('scripted dice fail when a face is missing', () => {
    expect(() => scripted().die('attack', 20)).toThrow('No face is scripted');
  });
});

test('a seed with an accent rolls the same however the accent is stored', () => {
  const [composed, decomposed, plain] = ['Zo\u00eb', 'Zoe\u0308', 'Zoe'].map((seed) => sample(createRoller(seed).dice));
  expect(decomposed).toEqual(composed);
  expect(plain).not.toEqual(composed);
});
