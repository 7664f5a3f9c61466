import { savingThrowOdds } from '../../../src/operations/combat';
import { call } from '../../support/call';
import { hero } from '../../support/characters';
import { BX, cast, DAY, hitBonus, lasting, strike, TURN, use } from './bx-monsters-support';
import { kinds, VICTIM } from './support';

const LYCANTHROPES = ['devil swine', 'werebear', 'wereboar', 'wererat', 'weretiger', 'werewolf'];
const GOLEMS = ['amber golem', 'bone golem', 'bronze golem', 'wood golem'];
const UNDEAD = ['ghoul', 'mummy', 'skeleton', 'specter', 'vampire (7 HD)', 'wight', 'wraith', 'zombie'];
const STRONG = { ...VICTIM, hitPoints: 200 };

/** A fighter's blow, on a natural 20. */
const blow = (target, weapon, script = {}) => strike(VICTIM, { attack: [20], ...script }, { target, weapon });
const isUntouched = ({ saved, damage, conditions }) => saved === null && damage === 0 && conditions.length === 0;

describe('what harms a BX monster', () => {
  const harm = (target) =>
    ['dagger', 'silver dagger', 'dagger +1'].map((weapon) => blow(target, weapon, { damage: [4] }).damage);

  test.each([
    ...['djinni', 'efreeti', 'gargoyle', 'shadow', 'specter', 'vampire (7 HD)', 'tornado', ...GOLEMS],
    ...[
      'air elemental',
      'earth elemental',
      'fire elemental',
      'water elemental',
      'flame salamander',
      'frost salamander',
    ],
  ])('only magic harms a %s', (monster) => expect(harm(monster)).toEqual([0, 0, 5]));

  test.each([...LYCANTHROPES, 'wight'])('silver or magic harms a %s', (monster) =>
    expect(harm(monster)).toEqual([0, 4, 5]),
  );

  test('silver does half to a wraith', () => expect(harm('wraith')).toEqual([0, 2, 5]));

  test('magic and fire do half to a mummy', () => {
    expect(['dagger', 'dagger +1'].map((weapon) => blow('mummy', weapon, { damage: [3] }).damage)).toEqual([0, 2]);
    expect(blow('mummy', 'torch', { damage: [4] }).damage).toBe(2);
  });

  const breathes = (dragon, target) => use(`${dragon} dragon`, 'breath', [target]).targets[0].damage > 0;

  test.each([
    ['black pudding', true, false],
    ['yellow mold', true, false],
    ['green slime', true, true],
    ['ochre jelly', true, true],
    ['insect swarm', true, true],
  ])('no blade harms a %s; fire: %s, cold: %s', (monster, fire, cold) => {
    const { damage } = strike(VICTIM, {}, { target: monster, weapon: 'sword +1', modifier: 20 });
    expect([damage, breathes('red', monster), breathes('white', monster)]).toEqual([0, fire, cold]);
  });

  test.each(['yellow mold', 'insect swarm'])('a torch does 1d4 to a %s', (monster) => {
    expect(
      strike(
        VICTIM,
        { ...(monster === 'insect swarm' && { attack: [20] }), damage: [4] },
        { target: monster, weapon: 'torch' },
      ).damage,
    ).toBe(4);
  });

  test.each([
    ...[
      ['fire giant', 'red'],
      ['frost giant', 'white'],
      ['storm giant', 'blue'],
      ['gray ooze', 'red'],
      ['gray ooze', 'white'],
    ],
    ...[
      ['gelatinous cube', 'white'],
      ['gelatinous cube', 'blue'],
      ['frost salamander', 'white'],
    ],
    ...['black', 'blue', 'green', 'red', 'white'].map((color) => [`${color} dragon`, color]),
    ...[
      ['gold dragon', 'red'],
      ['gold dragon', 'green'],
    ],
  ])('a %s ignores a %s dragon’s breath, and not every other', (monster, dragon) => {
    expect(breathes(dragon, monster)).toBe(false);
    if (monster !== 'frost salamander') expect(breathes(dragon === 'black' ? 'red' : 'black', monster)).toBe(true);
  });

  test.each([
    ['bone golem', 'fire ball'],
    ['bone golem', 'lightning bolt'],
    ['bronze golem', 'fire ball'],
    ['flame salamander', 'fire ball'],
    ...GOLEMS.map((golem) => [golem, 'cloudkill']),
    ...[...GOLEMS, ...UNDEAD, 'doppleganger', 'gargoyle', 'shadow'].map((monster) => [monster, 'charm monster']),
    ...[...GOLEMS, ...UNDEAD].map((monster) => [monster, 'hold monster']),
  ])('a %s is untouched by %s', (monster, spell) => expect(isUntouched(cast(spell, monster))).toBe(true));

  test.each([
    ...[...GOLEMS, ...UNDEAD, 'doppleganger', 'gargoyle', 'shadow'].map((monster) => [monster, []]),
    ...['crystal', 'iron', 'rock'].map((kind) => [`${kind} living statue`, []]),
    ['insect swarm', ['ASLEEP']],
  ])('sleep leaves a %s of 1 Hit Die %j', (monster, after) => {
    expect(kinds(cast('sleep', { monster, hitDice: '1' }))).toEqual(after);
  });

  test.each([...UNDEAD, 'cave locust', 'sea dragon'])('poison is nothing to a %s', (monster) => {
    expect(isUntouched(use('sea dragon', 'spit', [monster]).targets[0])).toBe(true);
  });

  test('a dragon saves against magic of its own kind with no roll', () => {
    const damage = Array(9).fill(2);
    expect(cast('fire ball', 'red dragon', { damage })).toMatchObject({ saved: true, damage: 9 });
  });

  test('a hellhound ignores a torch, and not a fire ball', () => {
    expect([blow('hellhound', 'torch').damage, cast('fire ball', 'hellhound').damage > 0]).toEqual([0, true]);
  });

  test('a wood golem saves against fire at -2, and takes 1 more a die', () => {
    expect(cast('fire ball', 'wood golem', { save: [17], damage: Array(9).fill(2) })).toMatchObject({
      saved: false,
      damage: 27,
    });
  });

  test('a gorgon is proof against a gorgon, and not against a basilisk', () => {
    expect(isUntouched(use('gorgon', 'breath', ['gorgon']).targets[0])).toBe(true);
    expect(kinds(use('basilisk', 'gaze', ['gorgon'], { save: [1] }).targets[0])).toEqual(['PETRIFIED']);
  });

  test('cure disease kills green slime, and dispel evil rids the world of a stalker', () => {
    expect(cast('cure disease', 'green slime', {}, 'CLERIC').dead).toBe(true);
    expect(cast('dispel evil', 'invisible stalker', { save: [1] }, 'CLERIC').dead).toBe(true);
  });

  test.each([
    ['harpy', 'POISON', 2],
    ['displacer beast', 'POISON', 2],
    ['medusa', 'SPELLS', 2],
    ['medusa', 'POISON', 0],
  ])('a %s saves against %s at +%i', (monster, save, bonus) => {
    expect(hitBonus(call(savingThrowOdds, { ...BX, combatant: { monster }, save }))).toBe(bonus);
  });

  test.each([
    ['a displacer beast', 'displacer beast', -2],
    ['a pixie', 'pixie', -2],
    ['an invisible stalker', 'invisible stalker', -4],
    ['a sleeping dragon', { monster: 'red dragon', conditions: [{ kind: 'DOZING' }] }, 2],
    ['a deafened shrew', { monster: 'giant shrew', conditions: [{ kind: 'DEAFENED' }] }, 4],
  ])('attacks on %s take a modifier', (_, target, bonus) => {
    expect(hitBonus(strike(VICTIM, {}, { target }).attacks[0])).toBe(bonus);
  });

  test.each(['green slime', 'yellow mold'])('a %s is hit with no roll', (target) => {
    expect(strike(VICTIM, {}, { target }).attacks).toMatchObject([{ natural: null, hit: true }]);
  });
});

describe('what comes of striking a BX monster', () => {
  test('a bronze golem sprays only one who wounds it with an edge', () => {
    expect(blow('bronze golem', 'sword +1', { save: [9], damage: [1, 6, 6] }).attacker.hitPoints.current).toBe(28);
    for (const weapon of ['sword', 'mace +1'])
      expect(blow('bronze golem', weapon).events.map(({ kind }) => kind)).not.toContain('SAVE');
  });

  test('a plain blade wounds an iron statue, and sticks', () => {
    expect(blow('iron statue', 'sword', { damage: [5], save: [13] })).toMatchObject({
      damage: 5,
      attacker: { conditions: [{ kind: 'DISARMED' }] },
    });
    expect(blow('iron statue', 'sword +1').attacks[0].effects).toEqual([]);
  });

  test('a sword that hits a rust monster is lost', () => {
    const character = hero({ ...BX, equipment: [{ key: 'sword', itemId: 'sword', equipped: true }] });
    expect(strike({ character }, { attack: [20] }, { target: 'rust monster' }).attacker.state.equipment).toEqual([]);
  });

  test('yellow mold answers half of all blows with spores, which spare a cave locust', () => {
    const touch = (who, script) => strike(who, script, { target: 'yellow mold' }).attacker;
    const choking = touch(VICTIM, { chance: [50], damage: [1, 6], save: [9] });
    expect([choking.hitPoints.current, lasting(choking)]).toEqual([34, { CHOKING: 6 }]);
    expect(touch(VICTIM, { chance: [51] }).hitPoints.current).toBe(40);
    expect(() => touch('cave locust', { chance: [1] })).toThrow(/chance/);
  });

  const pieces = ({ monsters }) => monsters.flatMap(({ members }) => members.map(({ hitDice }) => parseInt(hitDice)));

  test('a blow knocks a pudding of 2 Hit Dice off a black one, and so does a spell', () => {
    expect(pieces(blow('black pudding', 'sword'))).toEqual([8, 2]);
    expect(cast('magic missile', 'black pudding').level).toBeLessThan(10);
  });

  test('a blow breaks a jelly into 1d4+1 of 2 Hit Dice', () => {
    expect(pieces(blow('ochre jelly', 'sword', { number: [4] }))).toEqual([2, 2, 2, 2, 2]);
  });

  test.each(LYCANTHROPES)('a %s that wolfsbane hits saves or flees', (monster) => {
    expect([1, 20].map((save) => kinds(blow(monster, 'wolfsbane', { save: [save] }).target))).toEqual([['AFRAID'], []]);
  });

  test('a troll felled by steel will rise in 2d6 rounds, and one felled by fire will not', () => {
    const troll = { monster: 'troll', hitPoints: 1 };
    expect(lasting(blow(troll, 'sword', { duration: [6, 6] }).target)).toEqual({ FALLEN: 12 });
    expect(blow(troll, 'torch').target).toMatchObject({ dead: true, conditions: [] });
  });

  test('a vampire at 0 gets away', () => {
    expect(blow({ monster: 'vampire', hitPoints: 1 }, 'sword +1').target).toMatchObject({
      dead: false,
      conditions: [{ kind: 'REMOVED' }],
    });
  });

  test('a dragon yields to the flat of the blade, at its full hit points', () => {
    const target = { monster: 'white dragon', hitPoints: 8 };
    expect(
      strike(VICTIM, { attack: [20], damage: [8] }, { target, weapon: 'sword', subduing: true }).target,
    ).toMatchObject({
      hitPoints: { current: 8 },
      conditions: [{ kind: 'SUBDUED' }],
    });
  });

  test('a vampire must save to touch one who has garlic, and cannot reach past a holy symbol', () => {
    const holding = (itemId) => ({
      target: { character: hero({ ...BX, level: 5, equipment: [{ key: itemId, itemId, equipped: true }] }) },
    });
    expect([7, 8].map((save) => strike('vampire (7 HD)', { save: [save] }, holding('garlic')).attacks.length)).toEqual([
      0, 1,
    ]);
    expect(() => strike('vampire', {}, holding('holy-symbol'))).toThrow(/cannot get at/);
  });
});

describe('the powers that a BX monster uses', () => {
  test.each([
    ['white dragon', 'breath', 80],
    ['black dragon', 'breath', 60],
    ['green dragon', 'breath', 50],
    ['blue dragon', 'breath', 100],
    ['red dragon', 'breath', 90],
    ['gold dragon', 'fire breath', 90],
    ['gold dragon', 'gas breath', 50],
    ['dragon turtle', 'breath', 90],
  ])('a %s’s %s does its present hit points at %i feet, or half, three times a day', (monster, power, distance) => {
    const user = { monster, hitPoints: 30, maxHitPoints: 50 };
    expect(use(user, power, [STRONG, STRONG], { save: [12, 13] }, { distance })).toMatchObject({
      usesLeft: 2,
      targets: [{ damage: 30 }, { damage: 15 }],
    });
    expect(() => use(user, power, [STRONG], {}, { distance: distance + 1 })).toThrow(/reaches/);
  });

  test('a gold dragon’s two breaths share their three uses', () => {
    const { state } = use('gold dragon', 'fire breath', [STRONG]).monsters[0];
    expect(use({ group: state }, 'gas breath', [STRONG]).usesLeft).toBe(1);
  });

  test.each([
    ['chimera', 'breath', { save: [12, 13], damage: [6, 6, 6] }, [18, 9], 2],
    ['hellhound (3 HD)', 'breath', { save: [13], damage: [6, 6, 6] }, [9, 0], null],
    ['hellhound (7 HD)', 'breath', { save: [12], damage: Array(7).fill(6) }, [42, 0], null],
    ['storm giant', 'lightning', { save: [13, 14] }, [40, 20], 0],
    ['djinni', 'whirlwind', { damage: [6, 6] }, [12, 12], 2],
    ['flame salamander', 'aura', { damage: [8] }, [8, 8], null],
    ['frost salamander', 'aura', { damage: [8] }, [8, 8], null],
  ])('a %s’s %s, on two foes', (monster, power, script, damage, usesLeft) => {
    const result = use(monster, power, [STRONG, STRONG], script);
    expect([result.targets.map((target) => target.damage), result.usesLeft]).toEqual([damage, usesLeft]);
  });

  test.each([
    ['gorgon', 'breath', 12, { PETRIFIED: null }],
    ['basilisk', 'gaze', 12, { PETRIFIED: null }],
    ['medusa', 'gaze', 12, { PETRIFIED: null }],
    ['mummy', 'dread', 12, { TERRIFIED: null }],
    ['harpy', 'song', 14, { CHARMED: null }],
    ['dryad', 'charm', 16, { CHARMED: null }],
    ['devil swine', 'charm', 16, { CHARMED: null }],
    ['vampire', 'gaze', 16, { CHARMED: null }],
    ['nixie', 'charm', 14, { CHARMED: 365 * DAY }],
    ['sprite', 'curse', 14, { HEXED: null }],
    ['troglodyte', 'stench', 10, { NAUSEATED: null }],
    ...['freshwater', 'saltwater', 'swamp'].map((kind) => [`${kind} termite`, 'spray', 10, { STUNNED: TURN }]),
  ])('a %s’s %s takes a save of %i', (monster, power, needed, conditions) => {
    const after = (save) => lasting(use(monster, power, [VICTIM], { save: [save] }).targets[0]);
    expect([after(needed - 1), after(needed)]).toEqual([conditions, {}]);
  });

  test('a sea dragon’s spit kills at 100 feet', () => {
    const { targets } = use('sea dragon', 'spit', [VICTIM, VICTIM], { save: [12, 13] }, { distance: 100 });
    expect(targets.map(({ dead }) => dead)).toEqual([true, false]);
  });

  test('a djinni’s whirlwind sweeps away those under 2 Hit Dice', () => {
    const { targets } = use('djinni', 'whirlwind', ['orc', 'gnoll'], { save: [1] });
    expect(targets.map(kinds)).toEqual([['REMOVED'], []]);
  });

  test('a troglodyte’s stench is nothing to an orc', () => {
    expect(use('troglodyte', 'stench', ['orc']).targets[0].affected).toBe(false);
  });

  test.each([
    ['djinni', 'mist', ['GASEOUS'], 2],
    ['djinni', 'invisibility', ['INVISIBLE'], 2],
    ['efreeti', 'invisibility', ['INVISIBLE'], 2],
    ['efreeti', 'wall of fire', [], 2],
    ['devil swine', 'charm', [], 2],
    ['swamp termite', 'spray', [], 0],
    ['unicorn', 'teleport', ['REMOVED'], 0],
    ['blink dog', 'vanish', ['REMOVED'], null],
  ])('a %s uses %s', (monster, power, conditions, usesLeft) => {
    const result = use(monster, power);
    expect([kinds(result.user), result.usesLeft]).toEqual([conditions, usesLeft]);
  });

  test('an efreeti in a pillar of flame does 1d8 more for 3 rounds', () => {
    const { user, monsters, notes } = use('efreeti', 'pillar of flame');
    expect([lasting(user), notes]).toEqual([{ SHAPECHANGED: 3 }, [expect.stringMatching(/within 5 feet/)]]);
    expect(strike({ group: monsters[0].state }, { attack: [20], damage: [1, 1, 8] }).damage).toBe(10);
  });

  test.each([
    ['devil swine', 'boar'],
    ['werebear', 'black-bear'],
    ['wereboar', 'boar'],
    ['wererat', 'giant-rat'],
    ['weretiger', 'tiger'],
    ['werewolf', 'wolf'],
  ])('a %s calls up to two of the %s, in up to 4 rounds', (monster, monsterId) => {
    const { monsters, events } = use(monster, 'call kin', [], { number: [2], duration: [4] });
    expect([monsters[1], events.at(-1).text]).toMatchObject([
      { monsterId, count: 2 },
      expect.stringMatching(/4 rounds/),
    ]);
  });

  test.each([
    ['nixie', 'call bass', {}, 'giant-bass', 1],
    ['treant', 'wake trees', {}, 'treant', 2],
    ['vampire', 'call', { chance: [1], number: [2] }, 'rat', 20],
    ['vampire', 'call', { chance: [2], number: [4, 4, 4, 4, 4] }, 'giant-rat', 20],
    ['vampire', 'call', { chance: [3], number: [2] }, 'bat', 20],
    ['vampire', 'call', { chance: [4], number: [6, 6, 6] }, 'giant-bat', 18],
    ['vampire', 'call', { chance: [5], number: [6, 6, 6] }, 'wolf', 18],
    ['vampire', 'call', { chance: [6], number: [4, 4] }, 'dire-wolf', 8],
  ])('a %s’s %s with %j brings the %s', (monster, power, script, monsterId, count) => {
    const members = use(monster, power, [], script).monsters.flatMap(({ state }) => state.members);
    expect(members.filter(({ role }) => role === 'SUMMONED').map((each) => each.monsterId)).toEqual(
      Array(count).fill(monsterId),
    );
  });

  const changed = (monster, shape) => ({ group: use(monster, shape).monsters[0].state });

  test.each(LYCANTHROPES)('a %s in human form is open to any weapon', (monster) => {
    const { damage, target } = blow(changed(monster, 'human form'), 'dagger', { damage: [4] });
    expect([damage, target.armorClass]).toEqual([4, monster === 'werebear' ? 8 : 9]);
  });

  test.each([
    ['wolf form', [4, 4], 8],
    ['bat form', [4], 4],
  ])('a vampire in %s bites, and neither drains nor summons', (shape, damage, total) => {
    const vampire = changed('vampire', shape);
    expect(strike(vampire, { attack: [20], damage })).toMatchObject({ damage: total, target: { level: 5 } });
    expect(() => use(vampire, 'call servants')).toThrow(/has no/);
  });

  test('a vampire in mist neither strikes nor is struck', () => {
    const mist = changed('vampire', 'mist form');
    expect(blow(mist, 'sword +1').damage).toBe(0);
    expect(() => strike(mist)).toThrow(/no attack/);
  });
});
