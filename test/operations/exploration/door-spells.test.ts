import { tryDoor } from '../../../src/operations/exploration';
import { call, refusal } from '../../support/call';
import { hero } from '../../support/characters';
import { supplied } from '../../support/dice';

describe.each(['BASIC', 'BX'] as const)('under %s', (ruleset) => {
  const mage = (level: number, ...spellBook: string[]) =>
    hero({ ruleset, class: 'MAGIC_USER', level, spellBook, preparedSpells: spellBook.map((spellId) => ({ spellId })) });
  const fighter = (level: number) => hero({ ruleset, level, abilities: { strength: 18 } });
  const door = (input: object) => call(tryDoor, { ruleset, ...input }).result;

  test.each([
    ['STUCK', null],
    ['LOCKED', null],
    ['ONE_WAY', 'ONE_WAY'],
    ['HELD', 'HELD'],
    ['WIZARD_LOCKED', 'WIZARD_LOCKED'],
  ])('knock opens a %s door, which is %s when it shuts', (before, after) => {
    const result = door({ door: before, lockLevel: 9, spell: 'knock', character: mage(3, 'knock') });
    expect(result).toMatchObject({ method: 'CAST', open: true, door: after, rounds: 1 });
    expect(result.character!.state.preparedSpells).toEqual([{ spellId: 'knock', cast: true }]);
  });

  test('knock takes one barrier of two, the bar first (door-spells)', () => {
    expect(door({ door: 'LOCKED', barred: true, spell: 'knock' })).toMatchObject({
      open: false,
      door: 'LOCKED',
      barred: false,
    });
    expect(door({ barred: true, spell: 'knock' })).toMatchObject({ open: true, door: null, barred: false });
  });

  test('hold portal lasts 2d6 turns, and wizard lock for good', () => {
    const character = mage(4, 'hold-portal', 'wizard-lock');
    const dice = supplied({ duration: [3, 4] });
    const held = { door: 'HELD', lockLevel: 4, lastsRounds: 7 * 60, open: false };
    expect(door({ spell: 'hold portal', character, dice })).toMatchObject(held);
    expect(door({ spell: 'hold portal', level: 4, dice })).toMatchObject(held);
    expect(door({ spell: 'wizard lock', character })).toMatchObject({
      door: 'WIZARD_LOCKED',
      lockLevel: 4,
      lastsRounds: null,
    });
  });

  test.each([
    ['ex-hold-portal: a fighter of level 5', { character: fighter(5) }, true],
    ['a fighter of level 4', { character: fighter(4) }, false],
    ['a troll', { monster: 'troll' }, true],
    ['an ogre', { monster: 'ogre' }, false],
    ['the caster', { character: mage(2), ownSpell: true }, false],
  ])('%s at the hold of a level 2 caster', (_who, worker, open) => {
    const { result, rolls } = call(tryDoor, { ruleset, door: 'HELD', lockLevel: 2, ...worker });
    expect(result).toMatchObject({ open, door: 'HELD', lockLevel: 2, rounds: 1 });
    expect(rolls).toEqual([]);
  });

  test('a wizard lock passes its caster, and users of magic 3 levels higher (door-spells)', () => {
    const passes = (worker: object) => door({ door: 'WIZARD_LOCKED', lockLevel: 2, ...worker }).open;
    const yes = [{ character: mage(2), ownSpell: true }, { character: mage(5) }, { monster: 'red dragon' }];
    const no = [
      { character: mage(4) },
      { character: fighter(5) },
      { monster: 'troll' },
      { monster: 'red dragon', usesMagic: false },
    ];
    expect(yes.map(passes)).toEqual([true, true, true]);
    expect(no.map(passes)).toEqual([false, false, false, false]);
  });

  test('an axe ends a spell with the door (door-spells)', () => {
    expect(door({ door: 'WIZARD_LOCKED', lockLevel: 9, method: 'BREAK' })).toMatchObject({
      open: true,
      door: null,
      lockLevel: null,
    });
  });

  test('a monster opens a stuck door with no roll', () => {
    expect(call(tryDoor, { ruleset, monster: 'kobold' })).toMatchObject({ result: { open: true }, rolls: [] });
  });

  test('what cannot be done names its cause', () => {
    const faults: [object, string][] = [
      [{ spell: 'knock', character: mage(3, 'web') }, 'spell'],
      [{ spell: 'web' }, 'spell'],
      [{ method: 'CAST' }, 'spell'],
      [{ method: 'SPIKE', spell: 'knock' }, 'spell'],
      [{ spell: 'wizard lock' }, 'level'],
      [{ spell: 'hold portal', level: 3, door: 'WIZARD_LOCKED' }, 'door'],
      [{ door: 'HELD', level: 9 }, 'lockLevel'],
      [{ barred: true }, 'barred'],
      [{ monster: 'orc', character: fighter(1) }, 'monster'],
    ];
    expect(faults.map(([input]) => refusal(tryDoor, { ruleset, ...input }).path)).toEqual(
      faults.map(([, path]) => path),
    );
  });
});
