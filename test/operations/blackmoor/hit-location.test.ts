import { resolveBattle, resolveRound, simulateBattle, startBattle } from '../../../src/operations/battle';
import { restCharacters } from '../../../src/operations/campaign';
import { adjustCharacter, attackOdds, resolveAttack } from '../../../src/operations/combat';
import { call, refusal, text } from '../../support/call';
import { post, refused, round, soldier, start, told, who } from '../battle/support';
import { kinds, rolled, sheet } from './support';

const dealing = (damage: number, more = {}) => ({ attacks: [{ name: 'blow', damage: String(damage) }], ...more });
const body = (more = {}) => ({ hitPoints: 100, ...more });

/** One sure hit for that much, by an attacker of the target's own height. */
function blow(target: object, damage: number, hitLocation: unknown, script = {}, more = {}) {
  const input = { attacker: dealing(damage), target: { height: 6, ...target }, hitLocation, ...more };
  return rolled(resolveAttack, input, { attack: [20], ...script });
}

const pools = ({ bodyParts }) => Object.fromEntries(bodyParts.map(({ part, hitPoints }) => [part, hitPoints.max]));
const pool = ({ bodyParts }, wanted: string) => bodyParts.find(({ part }) => part === wanted).hitPoints.current;
const partAt = (target: object, facing: string, location: number, script = {}, more = {}) =>
  blow(body(target), 1, { facing }, { location: [location], ...script }, more).attacks[0].location.part;

function spread(attacker: object, target: object, facing = 'FRONT', more = {}) {
  const [{ locations }] = call(attackOdds, { attacker, target, hitLocation: { facing }, ...more }).attacks;
  return Object.fromEntries(locations.map(({ part, chance }) => [part, chance]));
}

describe('the tables', () => {
  test('ex-location-pools, location-chest-8, location-limb-percent: a humanoid of 100 hit points', () => {
    const { target } = blow(body(), 14, { part: 'HEAD' });
    expect(pools(target)).toEqual({
      HEAD: 15,
      CHEST: 80,
      ABDOMEN: 60,
      LEFT_ARM: 20,
      RIGHT_ARM: 20,
      LEFT_LEG: 25,
      RIGHT_LEG: 25,
    });
    expect([target.dead, target.hitPoints.current, pool(target, 'HEAD')]).toEqual([false, 86, 1]);
    expect(blow(body(), 15, { part: 'HEAD' })).toMatchObject({ damage: 15, target: { dead: true } });
  });

  test('location-pools: a share of the full hit points, rounded up', () => {
    expect(blow({ hitPoints: 6 }, 1, { part: 'HEAD' }).target.dead).toBe(true);
    expect(blow({ hitPoints: 7 }, 1, { part: 'HEAD' }).target.dead).toBe(false);
    expect(pools(blow({ hitPoints: 10, maxHitPoints: 100 }, 1, { part: 'HEAD' }).target).HEAD).toBe(15);
  });

  test.each([
    ['the edge of the head', {}, 'FRONT', 15, 'HEAD'],
    ['the edge of the chest', {}, 'FRONT', 16, 'CHEST'],
    ['the back', {}, 'REAR', 70, 'CHEST'],
    ['location-missing-facing', {}, 'TOP', 20, 'HEAD'],
    ['location-missing-facing', { monster: 'wolf' }, 'BELOW', 51, 'ABDOMEN'],
    ['the near side', {}, 'LEFT', 51, 'LEFT_ARM'],
    ['the near side', {}, 'RIGHT', 100, 'RIGHT_LEG'],
    ['location-avian-rear-gap', { monster: 'harpy' }, 'REAR', 25, 'BODY'],
    ['location-notes-conflict', { monster: 'harpy' }, 'BELOW', 10, 'HEAD'],
    ['location-snake-side-gap', { monster: 'rock python' }, 'SIDE', 35, 'HEAD'],
    ['location-snake-labels', { monster: 'rock python' }, 'COILED', 36, 'UPPER_BODY'],
    ['location-snake-labels', { monster: 'rock python' }, 'REAR', 1, 'LOWER_BODY'],
    ['location-insect-wings', { monster: 'stag beetle' }, 'TOP', 71, 'ABDOMEN'],
    ['a fish from above', { monster: 'giant shark' }, 'TOP', 61, 'DORSAL_FIN'],
    ['a body plan that is given', { bodyPlan: 'FISH' }, 'REAR', 1, 'TAIL'],
  ])('%s: %j from the %s, on %i, is hit in the %s', (_id, target, facing, roll, part) => {
    expect(partAt(target, facing, roll)).toBe(part);
  });

  test('location-insect-wings: a winged insect has columns of its own', () => {
    expect(partAt({ monster: 'giant wasp' }, 'TOP', 71, { limb: [1] })).toBe('LEFT_FOREWING');
    expect(partAt({ monster: 'giant wasp' }, 'RIGHT', 80, { limb: [3] })).toBe('RIGHT_HIND_LEG');
    expect(partAt({ monster: 'giant wasp' }, 'RIGHT', 81, { limb: [2] })).toBe('RIGHT_HIND_WING');
  });

  test('location-shared-rows: evenly among the parts that face the attacker', () => {
    const gargoyle = { monster: 'gargoyle', height: 6 };
    expect(spread({}, gargoyle)).toEqual({
      HEAD: 0.15,
      CHEST: 0.35,
      LEFT_ARM: 0.15,
      RIGHT_ARM: 0.15,
      LEFT_LEG: 0.1,
      RIGHT_LEG: 0.1,
    });
    expect(spread({}, gargoyle, 'LEFT')).toEqual({
      HEAD: 0.2,
      CHEST: 0.3,
      LEFT_ARM: 0.15,
      LEFT_WING: 0.15,
      LEFT_LEG: 0.1,
      TAIL: 0.1,
    });
    expect(pools(blow(body({ monster: 'red dragon' }), 1, { part: 'TAIL' }).target).LEFT_WING).toBe(30);
  });

  test('a roll for a tail that is not there is replaced', () => {
    const { location } = blow(body({ monster: 'giant frog' }), 1, 'REAR', { location: [81], relocation: [50] })
      .attacks[0];
    expect(location).toEqual({ part: 'ABDOMEN', bodyPlan: 'REPTILE', facing: 'REAR', roll: 50, heightCell: 'N' });
  });

  test('location-humanoid-abdomen: it is hit only when named', () => {
    for (const facing of ['FRONT', 'SIDE', 'REAR']) expect(spread({}, {}, facing)).not.toHaveProperty('ABDOMEN');
    expect(pool(blow(body(), 9, { facing: 'FRONT', part: 'ABDOMEN' }).target, 'ABDOMEN')).toBe(51);
  });

  test('location-facing: the front, or the rear from behind', () => {
    const facing = (more) => blow(body(), 1, true, { location: [1] }, more).attacks[0].location.facing;
    expect([{}, { behind: true }, { retreating: true }].map(facing)).toEqual(['FRONT', 'REAR', 'REAR']);
  });
});

describe('height', () => {
  const cell = (attacker: object, target: object, more = {}) =>
    rolled(resolveAttack, { attacker, target: body(target), hitLocation: {}, ...more }, { attack: [20] }).attacks[0]
      .location.heightCell;

  test('ex-height-taller, height-matrix-left: 6 feet against 3 is 40, the head or chest', () => {
    expect(cell({ height: 6 }, { height: 3 })).toBe('40');
    expect(spread({ height: 6 }, { height: 3 })).toEqual({ HEAD: 0.3, CHEST: 0.7 });
  });

  test('height-matrix-left: 20 leaves the rolls up to 80, and A the vital parts, after a hit roll', () => {
    expect(spread({ height: 6 }, { height: 4 })).toEqual({
      HEAD: 15 / 80,
      CHEST: 35 / 80,
      LEFT_ARM: 15 / 80,
      RIGHT_ARM: 15 / 80,
    });
    expect(spread({ height: 6 }, { height: 1 })).toEqual({ HEAD: 0.3, CHEST: 0.7 });
    const input = { attacker: {}, target: { height: 1 }, hitLocation: {} };
    expect(rolled(resolveAttack, input, { attack: [2] }).attacks).toMatchObject([{ hit: false, location: null }]);
  });

  test('ex-height-shorter, height-matrix-right: 4 feet against 8 is 60, the arms or legs', () => {
    expect(cell({ height: 4 }, { height: 8 })).toBe('60');
    expect(spread({ height: 4 }, { height: 8 })).toEqual({
      LEFT_ARM: 0.25,
      RIGHT_ARM: 0.25,
      LEFT_LEG: 0.25,
      RIGHT_LEG: 0.25,
    });
    expect(spread({ height: 4 }, { height: 12 })).toMatchObject({ LEFT_ARM: 0.3, LEFT_LEG: 0.2 });
  });

  test('ex-height-spear: 5 feet against 9 is 60, and N with a 4-foot spear', () => {
    expect([0, 4, 12].map((weaponLength) => cell({ height: 5, weaponLength }, { height: 9 }))).toEqual([
      '60',
      'N',
      'N',
    ]);
  });

  test('height-weapon-length: the taller adds 5 for each foot of longer weapon, up to 80', () => {
    expect(cell({ height: 6, weaponLength: 5 }, { height: 5, weaponLength: 2 })).toBe('25');
    expect(cell({ height: 6, weaponLength: 20 }, { height: 5 })).toBe('80');
    expect(cell({ height: 6 }, { height: 5, weaponLength: 9 })).toBe('10');
  });

  test('height-vital-areas: a limit that leaves nothing is ignored', () => {
    expect(spread({ height: 1 }, { monster: 'stag beetle' })).toEqual({ HEAD: 1 });
    expect(spread({ height: 20 }, { monster: 'rock python' }, 'REAR')).toEqual({ LOWER_BODY: 1 });
    expect(Object.keys(spread({ height: 20 }, { monster: 'stag beetle' }, 'SIDE'))).toEqual(['HEAD', 'THORAX']);
  });

  test('height-defaults: by race, record or size, to the nearest foot and at most 20', () => {
    const classes = ['HALFLING', 'DWARF', 'ELF', 'FIGHTER'];
    expect(classes.map((name) => cell({ height: 6 }, { class: name }))).toEqual(['40', '20', '10', 'N']);
    expect(['SMALL', 'MEDIUM', 'LARGE'].map((size) => cell({}, { size }))).toEqual(['40', 'N', '20']);
    expect(cell({}, { monster: 'hill giant' })).toBe('80');
    expect([cell({ height: 300 }, { height: 18.6 }), cell({ height: 0.2 }, { height: 4 })]).toEqual(['10', '40']);
  });

  test('location-scope: height does not count for a missile, and the bodiless have no parts', () => {
    expect(cell({ height: 20 }, { height: 1 }, { weapon: 'long bow', distance: 50 })).toBe('N');
    expect(blow(body({ monster: 'gray ooze' }), 5, true)).toMatchObject({
      attacks: [{ location: null }],
      target: { hitPoints: { current: 95 }, bodyParts: [] },
    });
  });
});

describe('wounds', () => {
  /** Each hit is made on the state that the last one gave back. */
  function maim(monster: string, hits: [part: string, damage: number, script?: object][], ruleset = 'BASIC') {
    return hits.reduce(
      (last, [part, damage, script]) =>
        blow(last ? { group: last.monsters[0].state } : body({ monster }), damage, { part }, script, { ruleset }),
      undefined,
    );
  }

  /** The feet that it covers in a round of closing from afar. */
  function advance({ monsters: [{ state }] }): number {
    const runner = { group: state, morale: 12, defaultOrder: { kind: 'CLOSE' } };
    const battle = start([runner], [post('mark')], { distance: 1000, options: { ignoreMorale: true } });
    return 1000 - round(battle).distance!;
  }

  const words = ({ target }) => target.conditions.map((condition) => condition.text);

  test('the pools are carried in the state, so two blows add up', () => {
    expect(
      maim('ogre', [
        ['HEAD', 8],
        ['HEAD', 7],
      ]).target.dead,
    ).toBe(true);
  });

  test('ex-crippling: a 3-point limb that takes 5 costs 2 Dexterity, and at most 6', () => {
    const crippling = (damage) =>
      blow({ hitPoints: 15 }, damage, { part: 'LEFT_ARM' }).target.conditions.find(({ kind }) => kind === 'CRIPPLED');
    expect([3, 5, 9, 14].map((damage) => crippling(damage)?.amount)).toEqual([undefined, 2, 6, 6]);
  });

  test('location-dexterity: lost Dexterity worsens Armor Class and missiles, from 10 for a monster', () => {
    expect(blow({ hitPoints: 15 }, 5, { part: 'LEFT_ARM' }).target.armorClass).toBe(10);
    const archer = { class: 'FIGHTER', hitPoints: 15, abilities: { dexterity: 16 } };
    const character = blow(archer, 7, { part: 'LEFT_ARM' }).target.state;
    const [shot] = call(attackOdds, { attacker: { character }, weapon: 'sling', distance: 60 }).attacks;
    expect(shot.modifiers.filter(({ source }) => source === 'dexterity')).toEqual([]);
  });

  test('location-cumulative: a tail costs no hit points but 1d6 Dexterity, and limbs add up to death', () => {
    const tailless = maim('lizard man', [['TAIL', 20, { number: [4] }]]);
    expect([tailless.target.hitPoints.current, words(tailless)]).toEqual([100, ['crippled (Dexterity -4)']]);
    expect(
      maim('ogre', [
        ['ABDOMEN', 59],
        ['CHEST', 41],
      ]).target.dead,
    ).toBe(true);
  });

  test('location-movement: a humanoid crawls on one leg, slower with one arm, and not at all with none', () => {
    const losses: [string, number][] = [
      ['LEFT_LEG', 25],
      ['LEFT_ARM', 20],
      ['RIGHT_ARM', 20],
    ];
    expect(advance(maim('orc', [['CHEST', 1]]))).toBe(40);
    expect([1, 2, 3].map((count) => advance(maim('orc', losses.slice(0, count))))).toEqual([10, 4, 0]);
  });

  test('a flier with one wing walks, and dies of losing both wings or both legs', () => {
    // 150 feet a turn in the air, and 60 on the ground.
    expect([29, 30].map((damage) => advance(maim('harpy', [['LEFT_WING', damage]])))).toEqual([50, 20]);
    expect(advance(maim('harpy', [['LEFT_LEG', 20]]))).toBe(50);
    for (const [limb, damage] of [['WING', 30] as const, ['LEG', 20] as const]) {
      const both = ['LEFT', 'RIGHT'].map((flank): [string, number] => [`${flank}_${limb}`, damage]);
      expect(maim('harpy', both).target.dead).toBe(true);
    }
  });

  test('location-reptile-limbs: one lost limb halves Dexterity, and two kill unless both are wings', () => {
    const after = (...parts: string[]) =>
      maim(
        'red dragon',
        parts.map((part) => [part, 30]),
      );
    expect(words(after('LEFT_FORELEG'))).toEqual(['crippled (Dexterity -5)', 'lamed (speed -25%)']);
    expect(after('LEFT_WING', 'RIGHT_WING').target.dead).toBe(false);
    expect(after('LEFT_WING', 'RIGHT_FORELEG').target.dead).toBe(true);
    expect(words(maim('tyrannosaurus rex', [['LEFT_HIND_LEG', 30]], 'BX'))).toContain('lamed (speed -100%)');
  });

  test('ex-insect-legs: two of six legs lost on one side halve its speed, and one does nothing', () => {
    const speed = (...legs: string[]) =>
      advance(
        maim(
          'oil beetle',
          legs.map((leg) => [leg, 15]),
        ),
      );
    expect(speed('LEFT_FORELEG')).toBe(40);
    expect(speed('LEFT_FORELEG', 'LEFT_HIND_LEG')).toBe(20);
    expect(speed('LEFT_FORELEG', 'RIGHT_HIND_LEG')).toBe(30);
  });

  test('an insect flies at half speed with a wing gone, and walks with none on one side', () => {
    const wings: [string, number][] = [
      ['LEFT_FOREWING', 10],
      ['LEFT_HIND_WING', 10],
    ];
    expect([advance(maim('giant wasp', wings.slice(0, 1))), advance(maim('giant wasp', wings))]).toEqual([40, 20]);
  });

  test('location-insect-death: with no thorax it fights out the round, and with no head it cannot', () => {
    const lastRound = (part: string, damage: number) =>
      round(start([{ group: maim('stag beetle', [[part, damage]]).monsters[0].state }], [post('b', body())]));
    const [thorax, head] = [lastRound('THORAX', 60), lastRound('HEAD', 20)];
    expect([thorax, head].map((battle) => battle.events.some(({ kind }) => kind === 'ATTACK'))).toEqual([true, false]);
    expect([thorax, head].map((battle) => who(battle, 'stag-beetle').dead)).toEqual([true, true]);
  });

  test('location-fish-turn: a fish loses a fifth of its speed a fin, its steering with its tail, and dies slowly', () => {
    const fins = maim('giant shark', [
      ['DORSAL_FIN', 10],
      ['LEFT_PECTORAL_FIN', 10],
    ]);
    expect([advance(fins), fins.target.hitPoints.current]).toEqual([48, 100]);
    expect(told(maim('giant shark', [['TAIL', 15]]))).toContain('22.5 degrees');
    expect(maim('giant shark', [['HEAD', 40, { duration: [3] }]]).target).toMatchObject({
      dead: false,
      conditions: [{ kind: 'MORTALLY_WOUNDED', rounds: 3 }],
    });
  });

  test('a snake is slowed by any loss, stopped past three quarters, and dies of its upper body in 2d4 rounds', () => {
    const tail: [string, number] = ['LOWER_BODY', 40];
    expect(words(maim('rock python', [tail, ['UPPER_BODY', 35]]))).toEqual(['lamed (speed -50%)']);
    expect(words(maim('rock python', [tail, ['UPPER_BODY', 36]]))).toEqual(['lamed (speed -100%)']);
    expect(maim('rock python', [['UPPER_BODY', 50, { duration: [4, 3] }]]).target.conditions[0].rounds).toBe(7);
  });

  test('location-throes, bm-ranges-as-dice: a snake writhes 2d8 rounds with no head, and a reptile 1d3-1', () => {
    const beheaded = maim('rock python', [['HEAD', 30, { duration: [8, 8] }]]);
    expect([beheaded.target.dead, told(beheaded)]).toEqual([true, expect.stringContaining('16 rounds')]);
    expect(told(maim('wolf', [['ABDOMEN', 100, { duration: [3] }]]))).toContain('2 rounds');
  });

  test('a troll that loses its head falls, to rise again', () => {
    expect(kinds(maim('troll', [['HEAD', 15]]).target)).toEqual(['FALLEN']);
  });

  const armless = () => blow({ class: 'FIGHTER', hitPoints: 100 }, 22, { part: 'LEFT_ARM' }).target.state;

  test('location-bleeding, bm-units: a point a round for each lost limb, until it is healed', () => {
    const battle = start([{ character: armless(), defaultOrder: { kind: 'WAIT' } }], [post('b')]);
    expect(who(round(round(battle)), 'fighter').hitPoints.current).toBe(76);
    const bound = rolled(adjustCharacter, { character: armless(), healing: 1 }).character;
    expect(bound.conditions).toEqual(['crippled (Dexterity -1)']);
    expect(kinds(maim('zombie', [['LEFT_ARM', 20]]).target)).toEqual([]);
  });

  test('location-healing: healing mends the vital parts first, and rest mends them all', () => {
    const character = blow({ character: armless() }, 5, { part: 'HEAD' }).target.state;
    const healed = rolled(adjustCharacter, { character, healing: 8 }).character;
    expect([healed.conditions, healed.state.conditions]).toEqual([
      [],
      [{ kind: 'INJURED', cause: 'LEFT_ARM', amount: 19 }],
    ]);
    expect(call(restCharacters, { characters: [character], days: 30 }).result.characters[0].state).toMatchObject({
      hitPoints: 100,
      conditions: [],
    });
  });

  test('players are told of a lost limb, and not of a monster’s pools', () => {
    const input = {
      attacker: dealing(25),
      target: body({ monster: 'ogre' }),
      dice: [{ label: 'attack', faces: [20] }],
    };
    const shown = (part: string, view: string) => text(resolveAttack, { ...input, hitLocation: { part }, view });
    expect(shown('CHEST', 'REFEREE')).toContain('chest 55/80');
    expect(shown('CHEST', 'PLAYER')).not.toMatch(/55|80/);
    expect(shown('LEFT_LEG', 'PLAYER')).toContain('left leg lost');
  });
});

describe('the option', () => {
  const SIDES = [{ combatants: [{ class: 'FIGHTER', level: 3, count: 3 }] }, { combatants: [{ monster: 'ogre' }] }];

  test('bm-transcriber-marks: every hit is located, unless only natural 20s are asked for', () => {
    const located = (more, natural) =>
      rolled(resolveAttack, { attacker: {}, target: body(), ...more }, { attack: [natural] }).attacks[0].location !==
      null;
    expect([located({}, 20), located({ hitLocation: {} }, 19)]).toEqual([false, true]);
    for (const twenties of [{ hitLocation: 'natural 20' }, { options: { hitLocation: 'NATURAL_20' } }]) {
      expect([located(twenties, 19), located(twenties, 20)]).toEqual([false, true]);
    }
    expect(located({ hitLocation: false, options: { hitLocation: 'EVERY_HIT' } }, 20)).toBe(false);
  });

  test('a battle keeps the option and the pools from round to round, and an order gives the facing', () => {
    const battle = start([soldier('a', dealing(8))], [post('b', body())], { options: { hitLocation: 'EVERY_HIT' } });
    const script = { attack: [15], location: [25] };
    const behind = [{ combatant: 'a', kind: 'ATTACK', facing: 'REAR' }];
    const second = round(round(battle, script), script, behind);
    expect([pool(who(second, 'b'), 'CHEST'), pool(who(second, 'b'), 'HEAD')]).toEqual([72, 7]);
    expect(round(second, script, behind)).toMatchObject({ outcome: 'VICTORY', winner: 0 });
  });

  test('OFF gives the same battle as no option, with no location rolled', () => {
    const fight = (options) => call(resolveBattle, { sides: SIDES, distance: 5, options });
    const [plain, off, on] = [{}, { hitLocation: 'OFF' }, { hitLocation: 'EVERY_HIT' }].map(fight);
    expect([off.rolls, off.result.rounds]).toEqual([plain.rolls, plain.result.rounds]);
    expect([plain, on].map(({ rolls }) => rolls.some(({ label }) => label === 'location'))).toEqual([false, true]);
  });

  test('a simulation uses it: only a hit on the head can end this fight in one round', () => {
    const sides = [[soldier('a', dealing(15, { thac0: 2 }))], [post('b', body())]].map((combatants) => ({
      combatants,
      surprised: false,
    }));
    const input = { sides, distance: 5, maxRounds: 1, trials: 2000, options: { hitLocation: 'EVERY_HIT' } };
    const [{ low, high }] = call(simulateBattle, input).result.sides;
    expect([low < 0.95 * 0.15, high > 0.95 * 0.15]).toEqual([true, true]);
  });

  test('the odds give no chance to drop, which the pools would change', () => {
    expect(call(attackOdds, { attacker: {}, hitLocation: true }).dropChance).toBeNull();
  });

  test.each([
    [{ target: { monster: 'wolf' }, hitLocation: 'COILED' }, 'hitLocation.facing', /only a SNAKE coils/],
    [{ target: { monster: 'gray ooze' }, hitLocation: 'REAR' }, 'hitLocation.facing', /no front, back or limbs/],
    [{ target: {}, behind: true, hitLocation: 'FRONT' }, 'hitLocation.facing', /from behind/],
    [{ target: {}, hitLocation: { part: 'TAIL' } }, 'hitLocation.part', /has no tail/],
    [{ target: {}, hitLocation: { facing: 'LEFT', part: 'RIGHT_ARM' } }, 'hitLocation.part', /cannot be hit/],
    [{ target: { monster: 'wolf' }, hitLocation: { facing: 'REAR', part: 'HEAD' } }, 'hitLocation.part', /cannot/],
    [{ hitLocation: true }, 'hitLocation', /needs a body/],
    [{ target: { monster: 'red dragon' }, subduing: true, hitLocation: true }, 'hitLocation', /subduing/],
    [{ target: {}, hitLocation: 'sideways' }, 'hitLocation', /FRONT, SIDE/],
    [{ target: {}, hitLocation: { facing: 'sideways' } }, 'hitLocation.facing', /FRONT, SIDE/],
  ])('refuses %j', (input, path, message) => {
    expect(refusal(resolveAttack, { attacker: {}, ...input })).toMatchObject({
      path,
      message: expect.stringMatching(message),
    });
  });

  test('a battle order’s facing needs the option, and a body that has it', () => {
    const order = { combatant: 'a', kind: 'ATTACK', facing: 'COILED' };
    const battle = (options) => start([soldier('a')], [post('b')], { options });
    expect(refused(battle({}), order).message).toMatch(/only with hit location/);
    expect(refused(battle({ hitLocation: 'NATURAL_20' }), order)).toMatchObject({ path: 'orders.0.facing' });
  });

  test('a wound changes nothing else in a character’s state', () => {
    const { state } = sheet('FIGHTER', 5);
    expect(blow({ character: state }, 1, { part: 'CHEST' }).target.state).toEqual({
      ...state,
      hitPoints: 14,
      conditions: [{ kind: 'INJURED', cause: 'CHEST', amount: 1 }],
    });
  });
});

test.each(['ogre', 'troll', 'harpy', 'red dragon', 'giant wasp', 'giant shark', 'rock python', 'vampire'])(
  'against %s, a located battle stepped through JSON equals one fought at once',
  (monster) => {
    const party = ['DWARF', 'HALFLING', 'CLERIC', 'MONK'].map((name) => ({ class: name, level: 5, hitPoints: 60 }));
    const sides = [{ combatants: party }, { combatants: [{ monster, count: 3, hitPoints: 60 }] }];
    const input = { sides, seed: monster, distance: 5, options: { hitLocation: 'EVERY_HIT', ignoreMorale: true } };
    const whole = call(resolveBattle, { ...input, maxRounds: 12 }).result;
    const stepped = whole.rounds.reduce(
      (battle) => call(resolveRound, { battle, seed: monster }).result.state,
      call(startBattle, input).result.state,
    );
    expect(stepped).toEqual(whole.state);
    expect(whole.rounds.flatMap(({ events }) => events).some(({ kind }) => kind === 'LOCATION')).toBe(true);
  },
);
