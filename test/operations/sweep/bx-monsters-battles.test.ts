import { startBattle } from '../../../src/operations/battle';
import { resolvePursuit, rollReaction } from '../../../src/operations/exploration';
import { rollMonsters } from '../../../src/operations/monsters';
import { call } from '../../support/call';
import { hero } from '../../support/characters';
import { actors, hp, post, round, told, who } from '../battle/support';
import { battle, BX, combatant, hitBonus, strike } from './bx-monsters-support';
import { kinds, rolled, VICTIM } from './support';

const WAITS = { defaultOrder: { kind: 'WAIT' } };
const MAN = { ...VICTIM, key: 'man', hitPoints: 200, ...WAITS };
const lone = (monster, more = {}) => ({ monster, key: 'it', hitPoints: 40, ...more });
const attacksOf = ({ events }, key) => events.filter(({ kind, actor }) => kind === 'ATTACK' && actor === key);

describe('surprise by and of BX monsters', () => {
  const isSurprised = (own, foe, roll, surroundings = []) => {
    const sides = [
      { name: 'us', combatants: [combatant(own)] },
      { combatants: [combatant(foe)], surprised: false },
    ];
    return rolled(startBattle, { ...BX, sides, surroundings }, { 'surprise:us': [roll] }).sides[0].surprised;
  };

  test.each([
    ...['bugbear', 'giant toad'].map((monster) => [monster, 3, []]),
    ...['gelatinous cube', 'wererat', 'weretiger', 'robber fly', 'crab spider', 'troglodyte'].map((monster) => [
      monster,
      4,
      [],
    ]),
    ...['invisible stalker', 'horned chameleon', 'shadow'].map((monster) => [monster, 5, []]),
    ['tiger', 4, ['WOODS']],
    ['tiger', 2, []],
    ['treant', 3, ['WOODS']],
    ['treant', 2, []],
    ['giant toad', 3, ['OUTDOORS', 'WOODS']],
    ['giant toad', 2, ['OUTDOORS']],
  ])('a %s surprises on up to %i in %j', (monster, upTo, surroundings) => {
    expect([upTo, upTo + 1].map((roll) => isSurprised(VICTIM, monster, roll, surroundings))).toEqual([true, false]);
  });

  test('a pixie always surprises', () => expect(isSurprised(VICTIM, 'pixie', 6)).toBe(true));

  test('a stalker is no surprise to one who sees the invisible', () => {
    expect(isSurprised({ ...VICTIM, conditions: [{ kind: 'SEES_INVISIBLE' }] }, 'invisible stalker', 3)).toBe(false);
  });

  test('a cloud giant is surprised only on a 1', () => {
    expect([1, 2].map((roll) => isSurprised('cloud giant', VICTIM, roll))).toEqual([true, false]);
  });
});

describe('a BX monster in battle', () => {
  test.each([
    ['pit viper', [6], 'it'],
    ['giant shrew', [6], 'it'],
    ['zombie', [1], 'foe'],
    ['wood golem', [4, 4], 'foe'],
  ])('against a %s, with initiative %j, %s strikes first', (monster, initiative, first) => {
    const foe = { ...VICTIM, key: 'foe', weapon: 'dagger +1' };
    expect(actors(round(battle([foe], [lone(monster)]), { initiative }), 'ATTACK')[0]).toBe(first);
  });

  test('a shrew rolls for initiative after its first attack', () => {
    const first = round(battle([MAN], [lone('giant shrew')]), { initiative: [6] });
    expect(told(round(first))).not.toMatch(/always first/);
  });

  test.each([
    ['giant leech', [6]],
    ['giant weasel', [4, 4]],
    ['stirge', [3]],
    ['rock python', [4, 4]],
    ['gray ooze', [8, 8]],
    ['ochre jelly', [6, 6]],
    ['giant octopus', [3]],
    ['giant squid', [4]],
    ['caecilia', [8]],
    ['giant sturgeon', [6, 6]],
    ['purple worm', [6, 6, 6]],
    ['sperm whale', [6, 6, 6]],
    ['giant toad', [6]],
    ['killer whale', [6]],
  ])('once a %s has its victim, it does %j a round with no roll', (monster, damage) => {
    const misses = { 'giant octopus': 8, 'giant squid': 10, 'purple worm': 1 }[monster] ?? 0;
    const caught = round(battle([{ ...MAN, class: 'HALFLING' }], [lone(monster)]), {
      attack: [20, ...Array(misses).fill(1)],
    });
    const next = round(caught, { damage, attack: monster.match(/octopus|squid/) ? Array(misses).fill(1) : [] });
    expect(hp(caught, 'man') - hp(next, 'man')).toBe(damage.reduce((sum, face) => sum + face));
  });

  test('a piece of a jelly clings for half as much', () => {
    const { state } = strike(VICTIM, { attack: [20], number: [1] }, { target: 'ochre jelly' }).monsters[0];
    const caught = round(battle([MAN], [{ group: state, count: 1 }]), { attack: [20] });
    expect(hp(caught, 'man') - hp(round(caught, { damage: [6] }), 'man')).toBe(6);
  });

  test('each of an octopus’s tentacles takes 1 from its victim’s attacks', () => {
    const caught = strike('giant octopus', { attack: [20, 20, 20, 1, 1, 1, 1, 1, 1] }).target;
    expect(hitBonus(strike({ character: caught.state }).attacks[0])).toBe(-3);
  });

  test('a rhagodessa’s bite needs no roll in the round after a sucker hits', () => {
    const caught = round(battle([MAN], [lone('rhagodessa')]), { attack: [20, 1] });
    expect(hp(caught, 'man')).toBe(200);
    expect(told(round(caught))).toMatch(/bite: no roll needed/);
  });

  test.each(['ghoul', 'thoul'])('a %s leaves one whom it has paralyzed for the next', (monster) => {
    const after = round(battle([MAN, { ...MAN, key: 'other' }], [lone(monster)]), { attack: [20, 1], save: [1] });
    const [first, second] = attacksOf(after, 'it');
    expect(second.target).not.toBe(first.target);
  });

  const ORDERED = [{ combatant: 'man', kind: 'ATTACK' }];

  test('a chameleon’s tail costs its victim that round’s attack, and no more', () => {
    const down = round(battle([MAN], [lone('horned chameleon')]), { initiative: [1, 6], attack: [1, 1, 20] }, ORDERED);
    expect([attacksOf(down, 'man').length, attacksOf(round(down, {}, ORDERED), 'man').length]).toEqual([0, 1]);
  });

  test('one whom rats drag down loses the next round too (bx-rat-prone)', () => {
    const down = round(battle([MAN], [lone('rat')]), { attack: [20], chance: [100], save: [9] });
    expect(kinds(who(down, 'man'))).toEqual(['PRONE']);
    expect(kinds(who(round(down, { attack: [1] }), 'man'))).toEqual([]);
  });

  test.each([
    ['rat', 10, 'ATTACK', 1],
    ['rat', 15, 'ATTACK', 2],
    ['bat', 9, 'ATTACK', 0],
    ['bat', 10, 'ATTACK', 1],
    ['sprite', 4, 'POWER', 0],
    ['sprite', 5, 'POWER', 1],
  ])('%s × %i: events of kind %s are %i', (monster, count, kind, made) => {
    expect(actors(round(battle([MAN], [{ monster, count, morale: 12 }])), kind)).toHaveLength(made);
  });

  test.each([
    [9, 0],
    [10, 1],
  ])('%i nixies cast %i charms', (count, charms) => {
    const nixies = { monster: 'nixie', count, defaultOrder: { kind: 'ATTACK', weapon: 'charm' } };
    expect(actors(round(battle([MAN], [nixies])), 'POWER')).toHaveLength(charms);
  });

  test('one whom bats distract attacks at -2, and casts nothing', () => {
    const { state } = strike('bat', {}, { target: { class: 'ELF', level: 3, spells: ['sleep'] } }).target;
    expect(hitBonus(strike({ character: state }).attacks[0])).toBe(-2);
    const orders = [{ combatant: state.key, kind: 'CAST', spell: 'sleep' }];
    expect(() => round(battle([{ character: state }], ['orc']), {}, orders)).toThrow(/distracted/);
  });

  test('bats check morale in every round', () => {
    expect(told(round(battle([MAN], [lone('bat')]), { morale: [3, 4] }))).toMatch(/7 against 6, and it breaks/);
  });

  test.each([
    ['chimera', 50, /fire breath/],
    ['hellhound (3 HD)', 33, /fire breath/],
    ...['elephant', 'mastodon', 'rhinoceros', 'woolly rhinoceros', 'stegosaurus', 'titanothere', 'triceratops'].map(
      (monster) => [monster, 75, /trample/],
    ),
  ])('a %s picks its other attack %i times in 100', (monster, percent, attack) => {
    const picks = (roll) => attack.test(told(round(battle([MAN], [lone(monster)]), { chance: [roll] })));
    expect([percent, percent + 1].map(picks)).toEqual([true, false]);
  });

  test.each(['white dragon', 'sea dragon'])(
    'a %s opens with its breath, and then breathes half the time',
    (monster) => {
      const first = round(battle([MAN], [lone(monster)]), { save: [20] });
      const uses = (after) => actors(after, 'POWER').length;
      expect([first, round(first, { chance: [50] }), round(first, { chance: [51] })].map(uses)).toEqual([1, 1, 0]);
    },
  );

  test('a sleeping dragon gives one free round', () => {
    const first = round(
      battle([MAN], [lone('white dragon', { conditions: [{ kind: 'DOZING' }] })]),
      { attack: [20] },
      ORDERED,
    );
    expect([first, round(first)].map((after) => actors(after, 'POWER').length)).toEqual([0, 1]);
  });

  test('an elephant charges from 60 feet, and no nearer', () => {
    const charges = (distance) => /charges/.test(told(round(battle([MAN], [lone('elephant')], { distance }))));
    expect([60, 50].map(charges)).toEqual([true, false]);
  });

  test('a storm giant throws lightning only in a storm, every fifth round', () => {
    const man = { ...MAN, hitPoints: 900 };
    let fight = battle([man], [lone('storm giant')], { surroundings: ['STORM'] });
    const bolts = Array.from({ length: 6 }, () => actors((fight = round(fight)), 'POWER').length);
    expect([bolts, actors(round(battle([man], [lone('storm giant')])), 'POWER')]).toEqual([[1, 0, 0, 0, 0, 1], []]);
  });

  test.each([
    ['thoul', [11, 12, 13, 14]],
    ['vampire', [13, 16, 19, 22]],
  ])('a %s regenerates', (monster, hitPoints) => {
    let fight = battle([MAN], [lone(monster, { hitPoints: 10, maxHitPoints: 40, ...WAITS })]);
    expect(hitPoints.map(() => hp((fight = round(fight)), 'it'))).toEqual(hitPoints);
  });

  test('a troll starts to regenerate 3 rounds after a wound', () => {
    const orders = [{ ...ORDERED[0], weapon: 'sword' }];
    let fight = round(battle([MAN], [lone('troll', WAITS)]), { attack: [20], damage: [8] }, orders);
    expect([2, 3, 4, 5].map(() => hp((fight = round(fight)), 'it'))).toEqual([32, 32, 35, 38]);
  });

  test('a vampire in daylight saves against death or is destroyed', () => {
    const fight = battle([MAN], [lone('vampire (7 HD)', WAITS)], { surroundings: ['DAYLIGHT'] });
    expect([7, 8].map((save) => who(round(fight, { save: [save], initiative: [] }), 'it').dead)).toEqual([true, false]);
  });

  test('the sight of a mummy holds its victim until it attacks', () => {
    let fight = round(battle([MAN, post('other')], [lone('mummy', WAITS)]), { 'save:man': [11], 'save:other': [20] });
    fight = round(round(fight));
    expect(kinds(who(fight, 'man'))).toEqual(['TERRIFIED']);
    expect(kinds(who(round(fight, {}, [{ combatant: 'it', kind: 'ATTACK', target: 'other' }]), 'man'))).toEqual([]);
  });

  test('one save against a flock of harpies serves for the fight', () => {
    const first = round(battle([MAN], [{ monster: 'harpy', count: 2, ...WAITS }]), { save: [20] });
    expect([first, round(first)].map(({ events }) => events.filter(({ kind }) => kind === 'SAVE').length)).toEqual([
      1, 0,
    ]);
  });

  test('a harpy’s charm ends with its death', () => {
    const charmed = round(battle([MAN, post('other')], [lone('harpy', { hitPoints: 1, ...WAITS })]), {
      'save:man': [1],
      'save:other': [20],
    });
    expect(kinds(who(charmed, 'man'))).toEqual(['CHARMED']);
    expect(
      kinds(
        who(round(charmed, { 'attack:other': [20] }, [{ combatant: 'other', kind: 'ATTACK', target: 'it' }]), 'man'),
      ),
    ).toEqual([]);
  });

  test('everyone who looks at a medusa must save (bx-medusa-gaze)', () => {
    const after = round(battle([MAN, { ...MAN, key: 'other' }], [lone('medusa', WAITS)], { distance: 60 }), {
      save: [11, 12],
    });
    expect([kinds(who(after, 'man')), kinds(who(after, 'other'))]).toEqual([['PETRIFIED'], []]);
  });

  test.each([
    ['basilisk', -1, 2],
    ['medusa', 0, 1],
  ])('a %s is fought by mirror at %i, or blind at -4, and sees itself on up to %i', (monster, penalty, upTo) => {
    const man = (kind) => ({ ...VICTIM, conditions: [{ kind }] });
    const bonus = (kind) => hitBonus(strike(man(kind), {}, { target: monster }).attacks[0]);
    expect([bonus('USING_MIRROR'), bonus('AVERTING_EYES')]).toEqual([penalty, -4]);
    expect(hitBonus(strike(monster, {}, { target: man('AVERTING_EYES') }).attacks[0])).toBe(2);
    const character = hero({ ...BX, equipment: [{ key: 'mirror', itemId: 'mirror' }] });
    const fight = battle([{ character, defaultOrder: { kind: 'WAIT', eyes: 'MIRROR' } }], [lone(monster, WAITS)]);
    const sees = (roll) => /own reflection/.test(told(round(fight, { chance: [roll], initiative: [] })));
    expect([upTo, upTo + 1].map(sees)).toEqual([true, false]);
  });

  test.each(['flame salamander', 'frost salamander'])('a %s hurts those within 20 feet', (monster) => {
    expect(
      [20, 25].map((distance) => hp(round(battle([MAN], [lone(monster, WAITS)], { distance })), 'man') < 200),
    ).toEqual([true, false]);
  });

  test('those who watch a tarantella’s victim save or dance too', () => {
    const orders = [{ combatant: 'it', kind: 'ATTACK', target: 'man' }];
    const after = round(
      battle([MAN, { ...MAN, key: 'other' }], [lone('tarantella')]),
      { attack: [20], save: [9, 13] },
      orders,
    );
    expect(kinds(who(after, 'other'))).toEqual(['DANCING']);
  });

  test('a shrieker draws a wanderer on 50 in each of 1d3 rounds, in 2d6 more', () => {
    const { notes } = round(battle([MAN], [lone('shrieker')]), { duration: [2], chance: [50, 51], figure: [6, 6] });
    expect(notes.filter((note) => /has heard/.test(note))).toEqual([expect.stringMatching(/: 12\)/)]);
  });
});

describe('the morale of BX monsters at their first death', () => {
  const score = (them, more = {}) => {
    const slayer = { key: 'slayer', hitPoints: 200, attacks: [{ damage: '1' }] };
    const fight = battle([slayer], [...them, { key: 'doomed', hitPoints: 1, morale: 12, ...WAITS }], more);
    const after = round(fight, { 'attack:slayer': [20] }, [{ combatant: 'slayer', kind: 'ATTACK', target: 'doomed' }]);
    return Number(/Morale of .*? against (\d+)/.exec(told(after))?.[1] ?? 12);
  };
  const led = (monster, count, lair) => ({
    group: call(rollMonsters, { ...BX, monster, count, lair }).result.monsters[0].state,
    ...WAITS,
  });

  test.each([
    ['goblin', 3, true, 9],
    ['hobgoblin', 3, true, 10],
    ['kobold', 3, true, 8],
    ['orc', 3, false, 8],
    ['gnome', 3, true, 10],
    ['dwarf', 20, false, 10],
    ['elf', 15, false, 10],
  ])('%s × %i, in lair: %s, is %i with a leader', (monster, count, lair, morale) => {
    expect(score([led(monster, count, lair)])).toBe(morale);
  });

  test.each([
    ['four wolves', { monster: 'wolf', count: 4 }, {}, 8],
    ['three wolves', { monster: 'wolf', count: 3 }, {}, 6],
    ['a roc abroad', { monster: 'small roc' }, {}, 8],
    ['a wereboar in a rage', { monster: 'wereboar', conditions: [{ kind: 'SHAPECHANGED', cause: 'Rage' }] }, {}, 12],
    ...['small', 'large', 'giant'].map((size) => [
      `a ${size} roc at home`,
      { monster: `${size} roc` },
      { surroundings: ['LAIR'] },
      12,
    ]),
    ...['giant piranha', 'bull shark', 'mako shark', 'great white shark'].map((monster) => [
      `a ${monster} that smells blood`,
      { monster },
      {},
      12,
    ]),
  ])('%s', (_, monsters, more, morale) => expect(score([{ ...monsters, ...WAITS }], more)).toBe(morale));

  test('a troll is 8 once burned, and 10 once cut', () => {
    const hurt = (weapon) => strike(VICTIM, { attack: [20] }, { target: 'troll', weapon }).monsters[0].state;
    expect(['torch', 'sword'].map((weapon) => score([{ group: hurt(weapon), ...WAITS }]))).toEqual([8, 10]);
  });

  test('a driver ant that has fought never checks', () => {
    const fought = round(
      battle([post('slayer', { hitPoints: 200 })], [lone('driver ant'), post('doomed', { hitPoints: 1 })]),
    );
    const after = round(fought, { 'attack:slayer': [20] }, [{ combatant: 'slayer', kind: 'ATTACK', target: 'doomed' }]);
    expect([who(after, 'doomed').dead, actors(after, 'MORALE')]).toEqual([true, []]);
  });
});

describe('how BX monsters meet and chase a party', () => {
  test.each([
    ['giant crab', 'mule', 'ATTACKS'],
    ['triceratops', 'mule', 'ATTACKS'],
    ['blink dog', 'displacer beast', 'ATTACKS'],
    ['displacer beast', 'blink dog', 'ATTACKS'],
    ['dwarf', 'goblin', 'ATTACKS'],
    ['gnome', 'kobold', 'ATTACKS'],
    ['efreeti', 'djinni', 'ATTACKS'],
    ['hippogriff', 'pegasus', 'ATTACKS'],
    ['pegasus', 'hippogriff', 'HOSTILE'],
    ['ogre', 'neanderthal', 'ATTACKS'],
    ['neanderthal', 'goblin', 'HOSTILE'],
    ['neanderthal', 'gnome', 'FRIENDLY'],
    ['flame salamander', 'frost salamander', 'ATTACKS'],
    ['frost salamander', 'flame salamander', 'ATTACKS'],
  ])('a %s meets a party with a %s: %s', (monster, companion, outcome) => {
    expect(rolled(rollReaction, { ...BX, monster, character: hero(BX), companions: [companion] })).toMatchObject({
      outcome,
      fixed: true,
    });
  });

  const chase = (monster, more = {}) =>
    call(resolvePursuit, { ...BX, monsters: { monster }, movement: 120, distance: 60, ...more });

  test.each(['lion', 'mountain lion', 'panther', 'saber-tooth tiger', 'tiger', 'minotaur'])(
    'a %s gives chase with no roll',
    (monster) => {
      const { result, rolls } = chase(monster);
      expect([result.outcome === 'NOT_PURSUED', rolls.map(({ label }) => label).includes('reaction')]).toEqual([
        false,
        false,
      ]);
    },
  );

  test.each([
    ['amber golem', 180],
    ['invisible stalker', 120],
  ])('a %s never loses the trail', (monster, movement) => {
    const turning = { movement, pursues: true, turnings: [2], maxRounds: 3 };
    expect(chase(monster, turning).result.outcome).toBe('STILL_RUNNING');
  });
});
