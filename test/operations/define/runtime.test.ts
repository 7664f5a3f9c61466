import { z } from 'zod';
import { LIMITS } from '../../../src/core/limits';
import { payroll, resolveAttack, rollCharacter } from '../../../src/operations/all';
import { ClassType } from '../../../src/operations/common/basics';
import { defineAction, defineSimulation, objectType, stateType } from '../../../src/operations/define';
import { coerce } from '../../../src/shapes/coerce';
import { inputOf } from '../../../src/operations/define/input';
import { outline } from '../../../src/shapes/outline';
import { projection } from '../../../src/operations/define/project';
import { header, headerShape } from '../../../src/rules/model/state';
import { call, refusal, text } from '../../support/call';

const PurseState = stateType(
  'PurseState',
  'A purse.',
  z.strictObject({ ...headerShape('purse'), coins: z.int().max(LIMITS.coins) }),
);
const purse = (ruleset: 'BASIC' | 'BX', options = {}) => ({ ...header('purse', ruleset, options), coins: 1 });

const echo = defineAction({
  name: 'echo',
  route: '/v1/echo',
  topic: 'Dice',
  description: 'Echoes.',
  input: {
    class: ClassType.optional(),
    levels: z.array(z.int().min(1).max(14)).max(3).default([]),
    rooms: z.int().min(1).max(LIMITS.roomsPerFloor).default(20),
    percent: z.number().max(100).optional(),
    lair: z.boolean().optional(),
    purses: z.array(PurseState).max(5).default([]),
  },
  example: {},
  labels: { open: 'd20', hidden: 'd6' },
  cost: ({ rooms, percent }) => (percent === 99 ? LIMITS.cost + 1 : rooms),
  result: objectType('Echo', 'An echo.', { input: z.unknown(), options: z.unknown() }),
  run(input, { dice, options }) {
    dice.die('open', 20);
    dice.secretly().die('hidden', 6);
    return { input, options };
  },
  summary: () => 'Echo.',
  card: () => ({ title: 'Echo', blocks: [] }),
});

describe('an input', () => {
  test.each(['magic-user', 'Magic User', 'MAGICUSER', ' magic_user '])('reads the enum %j', (spelling) => {
    expect(call(echo, { class: spelling }).result.input).toMatchObject({ class: 'MAGIC_USER' });
  });

  test('reads a name as the object that needs only that, and else says what the object holds', () => {
    expect(call(payroll, { hirelings: ['sage', { hireling: 'smith', count: 2 }] }).monthly).toBe(2_000 + 2 * 25);
    expect(call(resolveAttack, { attacker: 'troll' }).result.attacker.monsterId).toBe('troll');
    expect(refusal(resolveAttack, { attacker: 7 }).message).toMatch(/must be an object.*fields include monster/);
  });

  test('reads null as left out, and one value as a list of one', () => {
    expect(call(echo, { class: null, rooms: null, levels: 2, seed: null }).result.input).toEqual({
      levels: [2],
      rooms: 20,
      purses: [],
    });
  });

  test('reads numbers, booleans, lists and JSON from a query string, and only from there', () => {
    const given = { levels: ['1, 2', '3'], percent: '.5', lair: 'TRUE', rooms: '0x10', options: '{"d6Damage":true}' };
    const read = { levels: [1, 2, 3], percent: 0.5, lair: true, rooms: '0x10', options: { d6Damage: true } };
    expect(coerce(outline(inputOf(echo)), given, 'query')).toEqual(read);
    expect(refusal(echo, { rooms: '3' }).message).toBe('rooms must be a whole number, not "3".');
  });

  test.each([
    [{ roms: 3 }, 'BAD_INPUT', 'roms', 'Did you mean "rooms"?'],
    [{ options: { zzz: true } }, 'BAD_INPUT', 'options.zzz', 'Known fields: '],
    [{ class: 'figter' }, 'BAD_INPUT', 'class', 'Did you mean "FIGHTER"?'],
    [{ levels: [1, 15] }, 'BAD_INPUT', 'levels.1', 'at most 14, not 15'],
    [{ rooms: 0 }, 'BAD_INPUT', 'rooms', 'at least 1'],
    [{ percent: 101 }, 'BAD_INPUT', 'percent', 'at most 100'],
    [{ seed: '' }, 'BAD_INPUT', 'seed', '1 character'],
    [{ dice: [{ label: 'nope', faces: [1] }] }, 'BAD_INPUT', 'dice.0.label', 'open or hidden'],
    [{ dice: [{ label: 'open', faces: [21] }] }, 'BAD_INPUT', 'dice.0.faces.0', '21'],
    [{ rooms: 501 }, 'LIMIT_EXCEEDED', 'rooms', 'at most 500, not 501'],
    [{ levels: [1, 2, 3, 4, 5] }, 'LIMIT_EXCEEDED', 'levels', 'at most 3 entries'],
    [{ percent: 99 }, 'LIMIT_EXCEEDED', '', 'units of work'],
    [{ purses: [{ name: 'x', state: purse('BX') }] }, 'BAD_INPUT', 'purses.0', 'Send only its "state"'],
    [{ purses: [{ ...purse('BX'), kind: 'hoard' }] }, 'BAD_INPUT', 'purses.0', 'kind is "hoard"'],
    [{ purses: [{ ...purse('BX'), coins: 2e9 }] }, 'BAD_INPUT', 'purses.0.coins', 'at most'],
    [{ purses: [purse('BX')], ruleset: 'BASIC' }, 'BAD_INPUT', 'purses.0.ruleset', 'asks for BASIC'],
    [{ purses: [purse('BX'), purse('BASIC')] }, 'BAD_INPUT', 'purses.1.ruleset', 'share one ruleset'],
  ])('%j is %s at %j', (input, code, path, words) => {
    expect(refusal(echo, input)).toMatchObject({ code, path, message: expect.stringContaining(words) });
  });
});

describe('the ruleset and options', () => {
  const outdoors = { ...echo, availableIn: (ruleset: { id: string }) => ruleset.id === 'BX' };

  test('are those of the states sent, under the request’s own options', () => {
    const purses = [purse('BX', { d6Damage: true, itemSaves: true })];
    const { ruleset, result } = call(echo, { purses, options: { itemSaves: false } });
    expect([ruleset, result.options]).toEqual(['BX', { d6Damage: true, itemSaves: false }]);
  });

  test('default to the only ruleset that has the operation, or else BASIC', () => {
    expect([call(outdoors).ruleset, call(echo).ruleset]).toEqual(['BX', 'BASIC']);
    expect(refusal(outdoors, { ruleset: 'BASIC' })).toMatchObject({
      code: 'RULE_VIOLATION',
      message: expect.stringContaining('BX has'),
    });
  });
});

describe('the envelope', () => {
  test('takes 42 and "42" as one seed, and 0 as a seed', () => {
    expect(call(echo, { seed: 42 })).toEqual(call(echo, { seed: '42' }));
    expect(call(echo, { seed: 0 }).seed).toBe('0');
  });

  test('uses supplied faces and returns those left over', () => {
    const { rolls, unusedDice } = call(echo, { dice: [{ label: 'open', faces: [17, 4] }] });
    expect(rolls[0]).toMatchObject({ faces: [17], supplied: true });
    expect(unusedDice).toEqual([{ label: 'open', actor: null, faces: [4] }]);
  });

  test('shows the seed and secret rolls to the referee alone', () => {
    expect(text(echo, { seed: 'crypt' })).toMatch(/1d6[^]*crypt/);
    expect(text(echo, { seed: 'crypt', view: 'PLAYER' })).toContain('1d20');
    expect(text(echo, { seed: 'crypt', view: 'PLAYER' })).not.toMatch(/1d6|crypt/);
  });

  test('of a simulation logs no dice and takes none', () => {
    const { labels: _, kind: _kind, ...declared } = echo;
    const trial = defineSimulation({
      ...declared,
      run: (_input, { trialDice }) => ({ input: trialDice('1').die('x', 6), options: 0 }),
    });
    expect(call(trial).rolls).toEqual([]);
    expect(refusal(trial, { dice: [] }).path).toBe('dice');
  });
});

describe('a result', () => {
  const Part = objectType('Part', 'A part.', { id: z.string(), note: z.string().nullable() });
  const project = projection(
    outline(objectType('Whole', 'A whole.', { parts: z.array(Part), spare: Part.nullable() })),
  );

  test('loses undeclared keys and gains nulls', () => {
    expect(project({ parts: [{ id: 'a', secret: 1 }], extra: 1 })).toStrictEqual({
      parts: [{ id: 'a', note: null }],
      spare: null,
    });
  });

  test('shares one frozen copy of a frozen record', () => {
    const record = Object.freeze({ id: 'a' });
    const { parts } = project({ parts: [record, record] }) as { parts: object[] };
    expect([parts[0] === parts[1], Object.isFrozen(parts[0])]).toEqual([true, true]);
  });
});

test('a summary is one line with no terminal escapes, whatever a name holds', () => {
  const { summary } = call(rollCharacter, { name: 'Ann\n\u001b[31mRed' });
  expect(summary).toMatch(/^Ann \ufffd\[31mRed, /);
});
