import { attackOdds, resolveAttack } from '../../../src/operations/combat';
import { call } from '../../support/call';
import { hp, post, round, soldier, start } from '../battle/support';
import { rolled } from './support';

type Wound = [part: string, damage: number];
const dealing = (damage: number) => ({ attacks: [{ name: 'blow', damage: String(damage) }] });

/** The last of some sure hits on a creature of 100 hit points. */
function maim(target: object, ...wounds: Wound[]) {
  return wounds.reduce<ReturnType<typeof rolled>>((last, [part, damage]) => {
    const body = last ? { group: last.monsters[0].state } : { hitPoints: 100, ...target };
    return rolled(resolveAttack, { attacker: dealing(damage), target: body, hitLocation: { part } }, { attack: [20] });
  }, undefined);
}

const amount = ({ target }, wanted: string) => target.conditions.find(({ kind }) => kind === wanted)?.amount;
const area = (part: string) => part.replace(/^(LEFT|RIGHT)_/, '').replace(/.*(LEG|WING|FIN)$/, '$1');

const ORC = { monster: 'orc' };
const HARPY = { monster: 'harpy' };
const LIZARD = { monster: 'minotaur lizard' };
const BEETLE = { monster: 'stag beetle' };
const WASP = { monster: 'giant wasp' };
const FISH = { monster: 'mosasaurus' };
const SNAKE = { monster: 'rock python' };

describe('where a hit falls', () => {
  test.each([
    [ORC, 'FRONT', { HEAD: 15, CHEST: 35, ARM: 30, LEG: 20 }],
    [ORC, 'SIDE', { HEAD: 20, CHEST: 30, ARM: 30, LEG: 20 }],
    [ORC, 'REAR', { HEAD: 25, CHEST: 45, ARM: 10, LEG: 20 }],
    [{ monster: 'gargoyle' }, 'REAR', { HEAD: 25, CHEST: 45, ARM: 5, WING: 5, LEG: 13, TAIL: 7 }],
    [HARPY, 'FRONT', { HEAD: 20, BODY: 30, WING: 50 }],
    [HARPY, 'SIDE', { HEAD: 10, BODY: 40, WING: 30, LEG: 10, TAIL: 10 }],
    [HARPY, 'REAR', { BODY: 25, WING: 15, LEG: 50, TAIL: 10 }],
    [HARPY, 'TOP', { HEAD: 15, BODY: 35, WING: 40, TAIL: 10 }],
    [HARPY, 'BELOW', { HEAD: 10, BODY: 40, WING: 20, LEG: 20, TAIL: 10 }],
    [LIZARD, 'FRONT', { HEAD: 25, CHEST: 45, LEG: 30 }],
    [LIZARD, 'SIDE', { HEAD: 20, CHEST: 30, ABDOMEN: 25, LEG: 15, TAIL: 10 }],
    [LIZARD, 'REAR', { ABDOMEN: 50, LEG: 30, TAIL: 20 }],
    [BEETLE, 'FRONT', { HEAD: 100 }],
    [BEETLE, 'SIDE', { HEAD: 25, THORAX: 15, ABDOMEN: 20, LEG: 40 }],
    [BEETLE, 'REAR', { ABDOMEN: 100 }],
    [BEETLE, 'TOP', { HEAD: 30, ABDOMEN: 70 }],
    [WASP, 'SIDE', { HEAD: 25, THORAX: 15, ABDOMEN: 20, LEG: 20, WING: 20 }],
    [WASP, 'TOP', { HEAD: 30, ABDOMEN: 40, WING: 30 }],
    [WASP, 'BELOW', { HEAD: 25, THORAX: 15, ABDOMEN: 30, LEG: 30 }],
    [FISH, 'FRONT', { HEAD: 75, FIN: 25 }],
    [FISH, 'SIDE', { HEAD: 25, BODY: 35, FIN: 15, TAIL: 25 }],
    [FISH, 'REAR', { TAIL: 100 }],
    [FISH, 'TOP', { HEAD: 30, BODY: 30, FIN: 20, TAIL: 20 }],
    [FISH, 'BELOW', { HEAD: 25, BODY: 35, FIN: 20, TAIL: 20 }],
    [SNAKE, 'FRONT', { HEAD: 100 }],
    [SNAKE, 'SIDE', { HEAD: 35, UPPER_BODY: 25, LOWER_BODY: 40 }],
    [SNAKE, 'REAR', { LOWER_BODY: 100 }],
    [SNAKE, 'COILED', { HEAD: 35, UPPER_BODY: 25, LOWER_BODY: 40 }],
  ])('%j from the %s, in percent', (target, facing, expected) => {
    const sums: Record<string, number> = {};
    for (const { part, chance } of partsOpen(target, facing)) sums[area(part)] = (sums[area(part)] ?? 0) + 100 * chance;
    expect(Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, Math.round(sum)]))).toEqual(expected);
  });

  function partsOpen(target: object, facing: string) {
    const input = { attacker: { height: 6 }, target: { ...target, height: 6 }, hitLocation: { facing } };
    return call(attackOdds, input).attacks[0]!.locations!;
  }

  test.each([
    [LIZARD, 'FRONT', 'LEG', ['LEFT_FORELEG', 'RIGHT_FORELEG']],
    [LIZARD, 'REAR', 'LEG', ['LEFT_HIND_LEG', 'RIGHT_HIND_LEG']],
    [LIZARD, 'LEFT', 'LEG', ['LEFT_FORELEG', 'LEFT_HIND_LEG']],
    [{ monster: 'red dragon' }, 'REAR', 'WING', ['LEFT_WING', 'RIGHT_WING']],
    [FISH, 'FRONT', 'FIN', ['LEFT_PECTORAL_FIN', 'RIGHT_PECTORAL_FIN']],
    [FISH, 'RIGHT', 'FIN', ['RIGHT_PECTORAL_FIN', 'DORSAL_FIN', 'RIGHT_ABDOMINAL_FIN']],
    [FISH, 'BELOW', 'FIN', ['LEFT_PECTORAL_FIN', 'RIGHT_PECTORAL_FIN', 'LEFT_ABDOMINAL_FIN', 'RIGHT_ABDOMINAL_FIN']],
  ])('%j from the %s shows only some of each %s', (target, facing, limb, expected) => {
    const parts = partsOpen(target, facing).map(({ part }) => part);
    expect(parts.filter((part) => area(part) === limb)).toEqual(expected);
  });
});

describe('what a wound does', () => {
  test.each([
    [HARPY, { HEAD: 20, BODY: 80, WING: 30, LEG: 20, TAIL: 20 }],
    [LIZARD, { HEAD: 25, CHEST: 80, ABDOMEN: 60, LEG: 30, TAIL: 30 }],
    [WASP, { HEAD: 20, THORAX: 60, ABDOMEN: 50, LEG: 15, WING: 10 }],
    [FISH, { HEAD: 40, BODY: 80, FIN: 10, TAIL: 15 }],
    [SNAKE, { HEAD: 30, UPPER_BODY: 50, LOWER_BODY: 40 }],
    [{ monster: 'gargoyle' }, { HEAD: 15, CHEST: 80, ABDOMEN: 60, ARM: 20, LEG: 25, TAIL: 20, WING: 10 }],
  ])('the pools of %j', (target, expected) => {
    const input = {
      attacker: {},
      weapon: 'sword +1',
      target: { ...target, hitPoints: 100 },
      hitLocation: { part: 'HEAD' },
    };
    const { bodyParts } = rolled(resolveAttack, input, { attack: [20] }).target;
    expect(Object.fromEntries(bodyParts.map(({ part, hitPoints }) => [area(part), hitPoints.max]))).toEqual(expected);
  });

  test.each([
    [ORC, 'CHEST', 80],
    [HARPY, 'HEAD', 20],
    [HARPY, 'BODY', 80],
    [LIZARD, 'HEAD', 25],
    [LIZARD, 'CHEST', 80],
  ])('%j dies at once of losing its %s', (target, part, pool) => {
    expect([pool - 1, pool].map((damage) => maim(target, [part, damage]).target.dead)).toEqual([false, true]);
  });

  test.each([
    [HARPY, 'TAIL', 100],
    [HARPY, 'LEFT_WING', 95],
    [LIZARD, 'TAIL', 100],
    [{ monster: 'red dragon' }, 'LEFT_WING', 100],
    [WASP, 'ABDOMEN', 100],
    [WASP, 'LEFT_FORELEG', 100],
    [WASP, 'LEFT_FOREWING', 100],
    [FISH, 'TAIL', 100],
    [SNAKE, 'LOWER_BODY', 95],
  ])('5 points to %j in the %s leave %i hit points', (target, part, left) => {
    expect(maim(target, [part, 5]).target.hitPoints.current).toBe(left);
  });

  test.each<[object, Wound[]]>([
    [
      HARPY,
      [
        ['BODY', 79],
        ['HEAD', 19],
        ['LEFT_LEG', 2],
      ],
    ],
    [
      FISH,
      [
        ['BODY', 70],
        ['HEAD', 30],
      ],
    ],
    [
      SNAKE,
      [
        ['LOWER_BODY', 39],
        ['UPPER_BODY', 49],
        ['HEAD', 12],
      ],
    ],
  ])('%j dies when its wounds add up to its hit points, with no part lost', (target, wounds) => {
    expect([maim(target, ...wounds.slice(0, -1)), maim(target, ...wounds)].map((each) => each.target.dead)).toEqual([
      false,
      true,
    ]);
  });

  test('a snake that runs out of hit points writhes for 1d8 rounds', () => {
    const input = { attacker: dealing(100), target: { ...SNAKE, hitPoints: 100 }, hitLocation: { part: 'LOWER_BODY' } };
    expect(JSON.stringify(rolled(resolveAttack, input, { attack: [20], duration: [8] }).events)).toMatch(/8 rounds/);
  });

  test('each lost limb bleeds for itself', () => {
    const { monsters } = maim(ORC, ['LEFT_ARM', 20], ['RIGHT_LEG', 25]);
    expect(
      hp(
        round(
          start([post('a')], [{ group: monsters[0].state, defaultOrder: { kind: 'WAIT' } }], {
            options: { ignoreMorale: true },
          }),
        ),
        'orc',
      ),
    ).toBe(53);
  });

  test('a lost wing grounds a humanoid or a reptile, and a lost leg stops a bird from walking', () => {
    const input = { attacker: dealing(10), options: { mightyMonsters: true }, hitLocation: { part: 'LEFT_WING' } };
    const gargoyle = { attacker: { ...input.attacker, hitDice: 5 }, target: { monster: 'gargoyle', hitPoints: 100 } };
    expect(amount(rolled(resolveAttack, { ...input, ...gargoyle }, { attack: [20] }), 'GROUNDED')).toBe(100);
    expect(amount(maim({ monster: 'red dragon' }, ['LEFT_WING', 30]), 'GROUNDED')).toBe(100);
    expect(amount(maim(HARPY, ['LEFT_LEG', 20]), 'LAMED')).toBe(100);
  });

  test('an insect with no thorax can neither walk nor fly', () => {
    const wasp = maim(WASP, ['THORAX', 60]);
    expect([amount(wasp, 'LAMED'), amount(wasp, 'GROUNDED')]).toEqual([100, 100]);
  });

  const FINS = [
    'DORSAL_FIN',
    'LEFT_PECTORAL_FIN',
    'RIGHT_PECTORAL_FIN',
    'LEFT_ABDOMINAL_FIN',
    'RIGHT_ABDOMINAL_FIN',
  ].map((fin): Wound => [fin, 10]);

  test('location-movement: a fish with no body has half its speed, and each fin takes a fifth more', () => {
    const lost = (fins: number) => amount(maim(FISH, ...FINS.slice(0, fins), ['BODY', 80]), 'LAMED');
    expect([0, 1, 2, 3].map(lost)).toEqual([50, 70, 90, 100]);
  });

  test.each<[string, object, Wound[], RegExp]>([
    ['a lost arm wields nothing', ORC, [['LEFT_ARM', 20]], /wield nothing/],
    ['a bird that loses a wing never flies again', HARPY, [['LEFT_WING', 31]], /grounded for good/],
    ['a crippled insect is relieved or killed by its nest', BEETLE, [['LEFT_FORELEG', 15]], /nest mates/],
    ['a headless insect walks where a d6 says', BEETLE, [['HEAD', 20]], /d6 for its direction/],
    ['a dying fish swims at random', FISH, [['HEAD', 40]], /at random/],
    ['a fish with no tail barely turns', FISH, [['TAIL', 15]], /22\.5 degrees/],
    ['a fish with no body does not turn', FISH, [['BODY', 80]], /cannot turn at all/],
    ['a fish with no fins on a side turns one way', FISH, [FINS[1]!, FINS[3]!], /finless side/],
    ['a fish with no speed rises but does not dive', FISH, FINS, /cannot dive/],
    ['a snake with no upper body fights only to its front', SNAKE, [['UPPER_BODY', 50]], /in front of it/],
    ['a snake dies in the end of a wound to the head', SNAKE, [['HEAD', 1]], /will not heal/],
    ['a snake dies in the end of a wound to the upper body', SNAKE, [['UPPER_BODY', 1]], /will not heal/],
  ])('the referee is told that %s', (_, target, wounds, note) => {
    expect(maim(target, ...wounds).notes).toContainEqual(expect.stringMatching(note));
  });

  test('a snake’s lower body heals, and a scratch on an arm needs no referee', () => {
    expect([maim(SNAKE, ['LOWER_BODY', 39]).notes, maim({}, ['LEFT_ARM', 19]).notes]).toEqual([[], []]);
  });

  test('a battle gives the same notes', () => {
    const battle = start([soldier('a', dealing(20))], [post('b', { hitPoints: 100 })], {
      options: { hitLocation: 'EVERY_HIT' },
    });
    expect(round(battle, { attack: [15], location: [51] }).notes).toContainEqual(
      expect.stringMatching(/wield nothing/),
    );
  });
});
