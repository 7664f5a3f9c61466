import { adjustCharacter } from '../../../src/operations/combat';
import { hero } from '../../support/characters';
import { BX, cast, DAY, hitBonus, lasting, strike, TURN } from './bx-monsters-support';
import { kinds, rolled, VICTIM } from './support';

/** The victim is a fighter of level 5, who saves against death on 10, paralysis on 12 and spells on 14. */
const HALFLING = { class: 'HALFLING', level: 5, armorClass: 9, hitPoints: 40 };
const fifthLevel = { character: hero({ ...BX, level: 5, xp: 20_000 }), armorClass: 9 };

describe('what a BX monster’s hit does to one who fails to save, and not to one who saves', () => {
  test.each([
    ['basilisk', 'bite', [15], 12, [], { PETRIFIED: null }],
    ['cockatrice', 'beak', [15], 12, [], { PETRIFIED: null }],
    ['giant vampire bat', 'bite', [15], 12, [10], { UNCONSCIOUS: 10 }],
    ['carrion crawler', 'tentacle', [15, 1, 1, 1, 1, 1, 1, 1], 12, [4, 3], { PARALYZED: 7 * TURN }],
    ['gelatinous cube', 'touch', [15], 12, [4, 3], { PARALYZED: 7 * TURN }],
    ['ghoul', 'claw', [1, 1, 15], 12, [4, 3], { PARALYZED: 7 * TURN }],
    ['thoul', 'claw', [1, 15], 12, [4, 3], { PARALYZED: 7 * TURN }],
    ['giant centipede', 'bite', [15], 10, [], { SICK: 10 * DAY }],
    ['cave locust', 'spit', [15], 10, [], { SICK: TURN }],
    ['bull shark', 'ram', [15], 12, [], { STUNNED: 3 }],
    ['spitting cobra', 'spit', [15], 10, [], { BLINDED: null }],
    ['spitting cobra', 'bite', [15], 10, [10], { POISONED: 10 * TURN }],
    ['giant rattlesnake', 'bite', [15, 1], 10, [6], { POISONED: 6 * TURN }],
    ['sea snake', 'bite', [15], 10, [4], { POISONED: 7 * TURN }],
    ['black widow', 'bite', [15], 10, [], { POISONED: TURN }],
    ['medusa', 'snakebite', [15], 10, [], { POISONED: TURN }],
    ['crab spider', 'bite', [15], 8, [4], { POISONED: 4 * TURN }],
    ['tarantella', 'bite', [15], 10, [6, 6], { DANCING: 12 * TURN }],
  ])('%s, %s', (monster, attack, rolls, needed, duration, conditions) => {
    const after = (script) => lasting(strike(monster, { attack: rolls, ...script }, { attack }).target);
    expect(after({ save: [needed - 1], ...(duration.length > 0 && { duration }) })).toEqual(conditions);
    expect(after({ save: [needed] })).toEqual({});
  });

  test.each([
    ['giant rockfish', [1, 1, 1, 15]],
    ['killer bee', [15]],
    ['purple worm', [1, 15]],
    ['giant scorpion', [1, 1, 15]],
    ['pit viper', [15]],
    ['wyvern', [1, 15]],
  ])('the poison of a %s kills at once', (monster, attack) => {
    expect([9, 10].map((save) => strike(monster, { attack, save: [save] }).target.dead)).toEqual([true, false]);
  });

  test.each(['ghoul', 'thoul'])('a %s paralyzes an ogre, but no elf and nothing bigger', (monster) => {
    const attack = monster === 'ghoul' ? [1, 1, 20] : [1, 20];
    expect(kinds(strike(monster, { attack, save: [1] }, { target: 'ogre' }).target)).toEqual(['PARALYZED']);
    for (const target of [{ class: 'ELF', level: 5 }, 'hill giant'])
      expect(strike(monster, { attack }, { target }).attacks.at(-1)).toMatchObject({ hit: true, effects: [] });
  });

  test('a shrew puts to flight only those of 3 Hit Dice or fewer', () => {
    const bite = (level, script) =>
      strike('giant shrew', { attack: [1, 20], ...script }, { target: { ...VICTIM, level } });
    expect(kinds(bite(3, { save: [11] }).target)).toEqual(['AFRAID']);
    expect(bite(4, {}).attacks[1].effects).toEqual([]);
  });

  test.each(['giant rat', 'rat'])('one bite of a %s in twenty is infected, and one case in four is fatal', (rat) => {
    const bite = (script) => lasting(strike(rat, { attack: [15], ...script }).target);
    const stands = rat === 'rat' ? [20] : [];
    expect(bite({ chance: [5, 25], save: [9, ...stands], duration: [6] })).toEqual({ DISEASED: 6 * DAY });
    expect(bite({ chance: [5, 26], save: [9, ...stands] })).toEqual({ BEDRIDDEN: 30 * DAY });
    expect(bite({ chance: [5], save: [10, ...stands] })).toEqual({});
  });

  test.each([
    [{ underHitDice: '1+1' }, ['REMOVED'], { save: [1] }],
    [{ underHitDice: '2' }, [], {}],
  ])('an air elemental and a tornado sweep away only those under 2 Hit Dice: %j', ({ underHitDice }, after, script) => {
    for (const monster of ['lesser air elemental', 'tornado']) {
      const target = { hitDice: underHitDice, hitPoints: 40 };
      expect(kinds(strike(monster, { attack: [15], ...script }, { target }).target)).toEqual(after);
    }
  });
});

describe('a BX monster’s damage', () => {
  test.each(['black bear', 'grizzly bear', 'polar bear', 'cave bear', 'owl bear', 'werebear'])(
    'a %s hugs for 2d8 when both claws hit',
    (bear) => {
      const claw = bear === 'werebear' ? [1, 1] : [1];
      expect(strike(bear, { attack: [15, 15, 1], damage: [...claw, ...claw, 8, 8] }).damage).toBe(2 * claw.length + 16);
      expect(strike(bear, { attack: [15, 1, 1], damage: claw }).damage).toBe(claw.length);
    },
  );

  test.each([
    ['elephant', [15, 1], [4, 4]],
    ['mastodon', [15, 1], [4, 4]],
    ['gorgon', [15], [4, 4]],
    ['rhinoceros', [15], [4, 4]],
    ['woolly rhinoceros', [15], [4, 4]],
    ['triceratops', [15], [4, 2, 2]],
  ])('a charging %s does double', (monster, attack, damage) => {
    expect([true, false].map((charging) => strike(monster, { attack, damage }, { charging }).damage)).toEqual([16, 8]);
  });

  test.each([
    ['lesser air elemental', { target: 'giant roc' }, { target: 'ogre' }],
    ['lesser earth elemental', { target: 'ogre' }, { target: 'giant roc' }],
    ['lesser fire elemental', { target: 'frost giant' }, { target: 'ogre' }],
    ['lesser water elemental', { surroundings: ['WATER'] }, {}],
  ])('a %s does 1d8 more in its element', (monster, favored, other) => {
    expect(strike(monster, { attack: [20], damage: [1, 8] }, favored).damage).toBe(9);
    expect(strike(monster, { attack: [20], damage: [1] }, other).damage).toBe(1);
  });

  test.each([
    ['a tornado does 1d8 more to a flier', 'tornado', [1, 1, 8], { target: 'giant roc' }, 10],
    ['a bronze golem’s fist adds 1d10 of heat', 'bronze golem', [1, 1, 1, 10], {}, 13],
    ['a bronze golem’s heat is nothing to a fire giant', 'bronze golem', [1, 1, 1], { target: 'fire giant' }, 3],
    ['a python squeezes for 2d4 at once', 'rock python', [1, 4, 4], {}, 9],
  ])('%s', (_, monster, damage, more, total) => {
    expect(strike(monster, { attack: [20], damage }, more).damage).toBe(total);
  });

  test.each([
    ['bugbear', [3, 3], 6, 4],
    ['gnoll', [3, 3], 6, 4],
    ['neanderthal', [3, 3], 6, 4],
    ['kobold', [3], 3, 2],
    ['lizard man', [3], 4, 4],
  ])(
    'a %s has its printed die, or a weapon’s with its bonus (bx-monster-weapons)',
    (monster, damage, printed, armed) => {
      expect(strike(monster, { attack: [15], damage }).damage).toBe(printed);
      expect(strike(monster, { attack: [15], damage: [3] }, { weapon: 'sword' }).damage).toBe(armed);
    },
  );

  test('a minotaur adds 2 to a weapon', () => {
    expect(strike('minotaur', { attack: [15], damage: [8] }, { weapon: 'sword' }).damage).toBe(10);
  });

  test('a bone golem has four weapons, or two of two hands', () => {
    const blows = (weapon) => strike('bone golem', {}, { weapon }).attacks.length;
    expect(['sword', 'two-handed sword'].map(blows)).toEqual([4, 2]);
  });

  test('a swarm needs no roll, and does 2 to the armored and 4 to others', () => {
    const sting = (target) => strike('insect swarm (2 HD)', {}, { target });
    expect(sting({ class: 'FIGHTER', level: 5 })).toMatchObject({ damage: 2, attacks: [{ natural: null }] });
    expect(sting({ class: 'MAGIC_USER', level: 5 }).damage).toBe(4);
  });

  test('a vampire bat drinks 1d4 from the senseless, with no roll', () => {
    const target = { ...VICTIM, conditions: [{ kind: 'UNCONSCIOUS' }] };
    expect(strike('giant vampire bat', { damage: [4] }, { target }).attacks).toMatchObject([
      { natural: null, damage: 4 },
    ]);
  });

  test('a hydra loses a head for every 8 points', () => {
    const heads = (hitPoints) => strike({ monster: 'hydra (5 heads)', hitPoints, maxHitPoints: 40 }).attacks.length;
    expect([33, 32, 1].map(heads)).toEqual([5, 4, 1]);
  });
});

describe('a BX monster’s hit roll', () => {
  test.each([
    ['a berserker has +2 against an orc', 'berserker', { target: 'orc' }, 2],
    ['a berserker has nothing against a wolf', 'berserker', { target: 'wolf' }, 0],
    ['a cyclops has -2', 'cyclops', {}, -2],
    ['a goblin has -1 by day', 'goblin', { surroundings: ['DAYLIGHT'] }, -1],
    ['an orc has -1 by day', 'orc', { surroundings: ['DAYLIGHT'] }, -1],
    ['a stirge has +2 at first', 'stirge', {}, 2],
    ['a stirge has nothing later', 'stirge', { round: 2 }, 0],
    [
      'a wereboar has +2 in a rage',
      { monster: 'wereboar', conditions: [{ kind: 'SHAPECHANGED', cause: 'Rage' }] },
      {},
      2,
    ],
    ['a deafened shrew has -4', { monster: 'giant shrew', conditions: [{ kind: 'DEAFENED' }] }, {}, -4],
    ['an amber golem sees the invisible', 'amber golem', { target: 'invisible stalker' }, 0],
    ...['bat', 'giant bat', 'giant vampire bat'].flatMap((monster) => [
      [`a ${monster} finds the invisible`, monster, { target: 'invisible stalker' }, 0],
      [`a ${monster} is blind in a silence`, { monster, conditions: [{ kind: 'SILENCED' }] }, {}, -4],
    ]),
  ])('%s', (_, monster, more, bonus) => {
    expect(hitBonus(strike(monster, {}, more).attacks[0])).toBe(bonus);
  });

  test.each([
    ...['elephant', 'mastodon', 'rhinoceros', 'woolly rhinoceros', 'stegosaurus', 'titanothere', 'triceratops'],
    ...['wild horse', 'large herd animal'],
  ])('a %s tramples at +4, but not an ogre', (monster) => {
    const bonus = (target) => hitBonus(strike(monster, {}, { attack: 'trample', target }).attacks[0]);
    expect([VICTIM, 'ogre'].map(bonus)).toEqual([4, 0]);
  });

  test('a scorpion stings at +2 once a claw has hit', () => {
    expect([15, 1].map((claw) => hitBonus(strike('giant scorpion', { attack: [claw, 1, 1] }).attacks[2]))).toEqual([
      2, 0,
    ]);
  });

  test('a hellhound finds the invisible three rounds in four', () => {
    const bonus = (roll) =>
      hitBonus(strike('hellhound (3 HD)', { chance: [roll] }, { target: 'invisible stalker' }).attacks[0]);
    expect([75, 76].map(bonus)).toEqual([0, -4]);
  });

  test('a locust’s spit ignores armor', () => {
    const target = { ...VICTIM, armorClass: 0 };
    expect(strike('cave locust', {}, { attack: 'spit', target }).attacks[0].needed).toBe(9);
  });

  test.each([
    ['cyclops', 'boulder', 200],
    ['cloud giant', 'boulder', 200],
    ['fire giant', 'boulder', 200],
    ['frost giant', 'boulder', 200],
    ['stone giant', 'boulder', 300],
    ['manticore', 'spike', 180],
    ['cave locust', 'spit', 10],
    ['spitting cobra', 'spit', 6],
  ])('the %s’s %s reaches %i feet', (monster, attack, distance) => {
    expect(strike(monster, {}, { attack, distance }).attacks[0].name).toBe(attack);
    expect(() => strike(monster, {}, { attack, distance: distance + 1 })).toThrow(/reaches/);
  });

  test('a manticore has four volleys of six spikes', () => {
    let manticore: object = { monster: 'manticore' };
    for (let volley = 0; volley < 4; volley++) {
      const { attacks, monsters } = strike(manticore, {}, { attack: 'spike' });
      expect(attacks).toHaveLength(6);
      manticore = { group: monsters[0].state };
    }
    expect(() => strike(manticore, {}, { attack: 'spike' })).toThrow(/nothing left/);
  });
});

describe('swallowing and carrying off, under BX', () => {
  const swallows = (monster, roll, target) =>
    kinds(strike(monster, { attack: monster === 'purple worm' ? [roll, 1] : [roll] }, { target }).target).includes(
      'SWALLOWED',
    );

  test.each([
    ['caecilia', 19, VICTIM, undefined],
    ['giant sturgeon', 18, VICTIM, undefined],
    ['giant toad', 20, HALFLING, VICTIM],
    ['killer whale', 20, HALFLING, VICTIM],
    ['purple worm', 13, { ...VICTIM, armorClass: 0 }, 'ogre'],
    ['sperm whale', 9, { ...VICTIM, armorClass: 0 }, 'ogre'],
  ])('a %s swallows from a roll of %i', (monster, roll, prey, tooBig) => {
    expect([swallows(monster, roll, prey), swallows(monster, roll - 1, prey)]).toEqual([true, false]);
    if (tooBig !== undefined) expect(swallows(monster, 20, tooBig)).toBe(false);
  });

  test('whoever a sturgeon swallows saves against death or is paralyzed', () => {
    const paralyzed = (save) =>
      kinds(strike('giant sturgeon', { attack: [18], save: [save] }).target).includes('PARALYZED');
    expect([9, 10].map(paralyzed)).toEqual([true, false]);
  });

  test('a sturgeon is Armor Class 7 from inside, where attacks are at -4', () => {
    const target = { monster: 'giant sturgeon', key: 'fish' };
    const [blow] = strike({ ...VICTIM, conditions: [{ kind: 'SWALLOWED', source: 'fish' }] }, {}, { target }).attacks;
    expect([blow.needed, hitBonus(blow), strike(VICTIM, {}, { target }).attacks[0].needed]).toEqual([10, -4, 17]);
  });

  test.each(['hawk', 'giant hawk', 'small roc', 'large roc', 'giant roc'])('a diving %s does double', (bird) => {
    const damage = (ambushing) => strike(bird, { attack: [17] }, { ambushing }).attacks[0].damage;
    expect(damage(true)).toBe(2 * damage(false));
  });

  test.each([
    ['giant hawk', HALFLING, VICTIM],
    ['small roc', VICTIM, 'war horse'],
    ['large roc', 'war horse', 'elephant'],
    ['giant roc', 'elephant', 'mastodon'],
  ])('a diving %s carries off what it can lift, on 18 (bx-carrying-off)', (bird, prey, tooBig) => {
    const isGone = (who, roll, ambushing = true) => {
      const target = { ...(typeof who === 'string' ? { monster: who } : who), hitPoints: 300 };
      const attack = bird === 'giant hawk' ? [roll] : [1, 1, roll];
      return kinds(strike(bird, { attack }, { ambushing, target }).target).includes('REMOVED');
    };
    expect([isGone(prey, 18), isGone(prey, 17), isGone(prey, 18, false), isGone(tooBig, 18)]).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe('what a BX monster’s hit leaves behind', () => {
  test.each([
    ['wight', 4, 12_000],
    ['wraith', 4, 8_000],
    ['specter', 3, 4_000],
    ['vampire (7 HD)', 3, 4_000],
  ])('a %s drains a fighter of level 5 to level %i and %i XP', (monster, level, xp) => {
    expect(strike(monster, { attack: [20] }, { target: fifthLevel }).target.state).toMatchObject({ level, xp });
  });

  test.each([
    ['wight', { duration: [4] }, 4],
    ['wraith', {}, 1],
    ['specter', {}, 1],
    ['vampire (7 HD)', {}, 3],
  ])('whoever a %s drains dry rises', (monster, script, days) => {
    const { target } = strike(monster, { attack: [20], ...script }, { target: { ...VICTIM, level: 1 } });
    expect([target.dead, lasting(target)]).toEqual([true, { RISING: days * DAY }]);
  });

  test('a shadow takes a point of Strength for 8 turns, and makes a shadow of one who has none left', () => {
    expect(lasting(strike('shadow', { attack: [20] }).target)).toEqual({ STRENGTH_DRAINED: 8 * TURN });
    const target = { ...VICTIM, conditions: [{ kind: 'STRENGTH_DRAINED', amount: 9 }] };
    expect(kinds(strike('shadow', { attack: [20] }, { target }).target)).toEqual(['RISEN']);
  });

  test.each([
    ['devil swine', [20]],
    ['werebear', [1, 1, 20]],
    ['wereboar', [20]],
    ['wererat', [20]],
    ['weretiger', [1, 1, 20]],
    ['werewolf', [20]],
  ])('a %s infects whoever loses over half their hit points to it', (monster, attack) => {
    const damage = monster === 'wererat' ? [4] : [2, 2];
    const maul = (who, script) => lasting(strike(monster, { attack, damage, ...script }, { target: who }).target);
    expect(maul({ ...VICTIM, hitPoints: 7 }, { duration: [12, 12] })).toEqual({ LYCANTHROPY: 24 * DAY });
    expect(maul({ ...HALFLING, hitPoints: 7 }, { duration: [1, 1] })).toEqual({ DISEASED: 2 * DAY });
    expect(maul({ ...VICTIM, hitPoints: 8 }, {})).toEqual({});
  });

  test('a mummy’s rot defeats healing spells, and yields to cure disease', () => {
    const rotting = { character: strike('mummy', { attack: [20] }, { target: fifthLevel }).target.state };
    expect(cast('cure light wounds', rotting, {}, 'CLERIC')).toMatchObject({
      healing: 0,
      conditions: [{ kind: 'ROTTING' }],
    });
    expect(kinds(cast('cure disease', rotting, {}, 'CLERIC'))).toEqual([]);
  });

  test('an oil beetle’s blisters cost 2 to hit for a day, and take a cure light wounds', () => {
    const { target } = strike('oil beetle', { attack: [20, 20] }, { target: fifthLevel });
    const blistered = { character: target.state };
    expect([lasting(target), hitBonus(strike(blistered).attacks[0])]).toEqual([{ BLISTERED: DAY }, -2]);
    expect(cast('cure light wounds', blistered, {}, 'CLERIC')).toMatchObject({ healing: 0, conditions: [] });
  });

  test('a tarantella’s dancer is at -4, is hit at +4, and drops after 5 turns', () => {
    const { state } = strike(
      'tarantella',
      { attack: [20], save: [1], duration: [6, 6] },
      { target: fifthLevel },
    ).target;
    expect(hitBonus(strike({ character: state }).attacks[0])).toBe(-4);
    expect(hitBonus(strike('orc', {}, { target: { character: state } }).attacks[0])).toBe(4);
    const { character } = rolled(adjustCharacter, { character: state, rounds: 5 * TURN });
    expect(kinds(character.state)).toEqual(['COLLAPSED']);
  });

  test('a killer bee leaves its sting and dies, and a queen lives', () => {
    const sting = (bee) => strike(bee, { attack: [20], save: [20] });
    expect(sting('killer bee')).toMatchObject({
      attacker: { dead: true },
      target: { conditions: [{ kind: 'WOUNDED' }] },
    });
    expect(sting({ monster: 'killer bee', hitDice: '2' }).attacker.dead).toBe(false);
  });

  test('a robber fly needs no save against a bee, but does against a viper', () => {
    const saves = (monster) =>
      strike(monster, { attack: [20] }, { target: 'robber fly' }).events.some(({ kind }) => kind === 'SAVE');
    expect(['killer bee', 'pit viper'].map(saves)).toEqual([false, true]);
  });

  test.each([
    ['gray ooze', 'plate-mail', 0],
    ['rust monster', 'plate-mail', 0],
    ['black pudding', 'plate-mail', TURN],
    ['green slime', 'plate-mail', 6],
    ['ochre jelly', 'leather-armor', 1],
  ])('a %s eats %s in %i rounds', (monster, itemId, rounds) => {
    const character = hero({ ...BX, level: 9, equipment: [{ key: 'armor', itemId, equipped: true }] });
    const { target } = strike(monster, { attack: [20] }, { target: { character } });
    if (rounds === 0) expect(target.state.equipment).toEqual([]);
    else expect(lasting(target).CORRODING).toBe(rounds);
  });

  test('a gray ooze takes a turn over magic armor, and a jelly leaves metal alone', () => {
    const target = (plus) => ({
      character: hero({
        ...BX,
        level: 9,
        equipment: [{ key: 'armor', itemId: 'plate-mail', equipped: true, ...plus }],
      }),
    });
    expect(lasting(strike('gray ooze', { attack: [20] }, { target: target({ plus: 1 }) }).target).CORRODING).toBe(TURN);
    expect(kinds(strike('ochre jelly', { attack: [20] }, { target: target({}) }).target)).toEqual(['GRABBED']);
  });

  test('magic armor resists rust at 10% a plus, or loses a plus', () => {
    const character = hero({ ...BX, equipment: [{ key: 'armor', itemId: 'plate-mail', equipped: true, plus: 3 }] });
    const armorClass = (roll) =>
      strike('rust monster', { attack: [20], chance: [roll] }, { target: { character } }).target.armorClass;
    expect([30, 31].map(armorClass)).toEqual([0, 1]);
  });

  test('green slime takes 6 rounds and 1d4 more', () => {
    expect(lasting(strike('green slime', { attack: [20], duration: [4] }).target).SLIMED).toBe(10);
  });
});
