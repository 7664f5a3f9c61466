import { checkMorale } from '../../../src/operations/battle';
import { actors, post, round, soldier, start, who } from '../battle/support';
import { EDITIONS, spellsUnder } from './spell-support';
import { kinds, rolled } from './support';

describe.each(EDITIONS)('under %s', (ruleset) => {
  const { cast } = spellsUnder(ruleset);
  const caster = (name: string, spells: string[], more: object = {}) =>
    post('caster', { class: name, level: 5, spells, ...more });
  const casting = (spell: string, ...targets: string[]) => ({ combatant: 'caster', kind: 'CAST', spell, targets });
  const groupUnder = (id: string, script = {}) => cast(id, [{ monster: 'orc', morale: 8 }], script).monsters[0].state;

  test('bless reaches a friend who stands back, and not one in melee', () => {
    const us = [
      soldier('front', { hitPoints: 99 }),
      post('rear', { feetBehind: 30 }),
      caster('CLERIC', ['bless'], { feetBehind: 30 }),
    ];
    const fighting = round(start(us, [post('foe', { hitPoints: 99 })], { ruleset }));
    const after = round(fighting, {}, [casting('bless', 'front', 'rear')]);
    expect(['front', 'rear'].map((key) => kinds(who(after, key)))).toEqual([[], ['BLESSED']]);
  });

  test.each([
    ['bless', {}, 9],
    ['-bless', { save: [1] }, 7],
  ])('%s moves morale by 1', (id, script, score) => {
    const holds = (die: number) =>
      rolled(checkMorale, { ruleset, group: groupUnder(id, script) }, { morale: [4, die] }).success;
    expect([holds(score - 4), holds(score - 3)]).toEqual([true, false]);
  });

  test('remove fear calms one whose morale broke, with no save', () => {
    const broken = rolled(checkMorale, { ruleset, group: groupUnder('read-magic') }, { morale: [5, 6] });
    expect(cast('remove-fear', [{ group: broken.monsters[0].state }]).targets[0]).toMatchObject({
      saved: null,
      conditions: [],
    });
  });

  test('cause fear puts its victim to flight', () => {
    const battle = start([caster('CLERIC', ['cause fear'])], [soldier('foe'), post('other')], {
      ruleset,
      distance: 30,
    });
    const after = round(round(battle, { save: [1] }, [casting('cause fear', 'foe')]));
    expect(who(after, 'foe').status).toBe('FLED');
  });

  test('the charmed defend the caster', () => {
    const them = [soldier('friend', { tags: ['PERSON'] }), post('foe')];
    const battle = start([caster('MAGIC_USER', ['charm person'])], them, { ruleset });
    const { events } = round(round(battle, { save: [1] }, [casting('charm person', 'friend')]));
    expect(events.filter(({ kind }) => kind === 'ATTACK')).toMatchObject([{ actor: 'friend', target: 'foe' }]);
  });

  test.each([
    ['HASTED', 80],
    ['FLYING', 120],
    ...(ruleset === 'BASIC'
      ? [['SLOWED', 20]]
      : [
          ['ENTANGLED', 0],
          ['RECOVERING', 20],
        ]),
  ])('one who is %s closes %i feet in a round', (kind, feet) => {
    const runner = soldier('runner', { conditions: [{ kind }], defaultOrder: { kind: 'CLOSE' } });
    expect(round(start([runner], [post('foe')], { ruleset, distance: 200 })).distance).toBe(200 - feet);
  });

  test('a caster casts one spell a round and stays put, even in haste', () => {
    const hasty = caster('MAGIC_USER', ['magic missile', 'magic missile'], { conditions: [{ kind: 'HASTED' }] });
    const after = round(start([hasty], [post('foe')], { ruleset, distance: 100 }), {}, [
      casting('magic missile', 'foe'),
    ]);
    expect([actors(after, 'SPELL'), after.distance]).toEqual([['caster'], 100]);
  });

  test('a spell’s note comes with the round', () => {
    const battle = start([caster('MAGIC_USER', ['lightning bolt'])], [post('foe', { hitPoints: 99 })], {
      ruleset,
      distance: 100,
    });
    expect(round(battle, {}, [casting('lightning bolt', 'foe')]).notes.join(' ')).toContain('rebounds');
  });
});

describe('under BX', () => {
  const confused = (hitDice: string) =>
    start([post('foe')], [soldier('victim', { hitDice, conditions: [{ kind: 'CONFUSED' }] }), post('friend')], {
      ruleset: 'BX',
    });
  const struck = ({ events }) => events.filter(({ kind }) => kind === 'ATTACK').map(({ target }) => target);

  test.each([
    [[2, 3], ['foe']],
    [[3, 3], []],
    [[4, 4], []],
    [[4, 5], ['friend']],
  ])('on %j the confused attack %j', (confusion, targets) => {
    expect(struck(round(confused('2'), { confusion }))).toEqual(targets);
  });

  test('the confused of 2+1 Hit Dice save anew each round', () => {
    const clear = round(confused('2+1'), { save: [16] });
    expect(struck(clear)).toEqual(['foe']);
    expect(struck(round(clear, { save: [15], confusion: [6, 6] }))).toEqual(['friend']);
  });
});
