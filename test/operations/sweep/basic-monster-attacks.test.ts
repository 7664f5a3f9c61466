import { adjustCharacter, castSpell, resolveAttack, usePower } from '../../../src/operations/combat';
import { refusal } from '../../support/call';
import { hero, worn } from '../../support/characters';
import type { Script } from '../../support/dice';
import { round, start, who } from '../battle/support';
import { kinds, rolled, VICTIM } from './support';

const TURN = 60;
const DAY = 144 * TURN;

/** The victim saves on 10 against death, 12 against paralysis and stone, 13 against breath and 14 against spells. */
const attack = (monster: string, script: Script, more: object = {}) =>
  rolled(resolveAttack, { attacker: { monster }, target: VICTIM, ...more }, script);
const use = (user: object, power: string, script: Script, more: object = {}) =>
  rolled(usePower, { user, power, targets: [VICTIM], ...more }, script);
const later = ({ state }, rounds: number) => rolled(adjustCharacter, { character: state, rounds });
const lasting = ({ conditions }) => conditions.map(({ kind, rounds }) => [kind, rounds]);
const misses = (count: number): number[] => Array(count).fill(1);

describe('a BASIC monster’s hit', () => {
  test.each([
    ['basilisk', [20], 12, [], 'PETRIFIED', null],
    ['cockatrice', [20], 12, [], 'PETRIFIED', null],
    ['carrion crawler', [20, ...misses(7)], 12, [4, 4], 'PARALYZED', 8 * TURN],
    ['gelatinous cube', [20], 12, [1, 1], 'PARALYZED', 2 * TURN],
    ['ghoul', [1, 1, 20], 12, [4, 3], 'PARALYZED', 7 * TURN],
    ['thoul', [20, 1], 12, [4, 1], 'PARALYZED', 5 * TURN],
    ['giant centipede', [20], 10, [], 'SICK', 10 * DAY],
    ['medusa', [20], 10, [], 'POISONED', TURN],
    ['spitting cobra', [20], 10, [10], 'POISONED', 10 * TURN],
    ['giant rattlesnake', [20, 1], 10, [6], 'POISONED', 6 * TURN],
    ['crab spider', [20], 8, [4], 'POISONED', 4 * TURN],
    ['black widow', [20], 10, [], 'POISONED', TURN],
    ['tarantella', [20], 10, [6, 6], 'DANCING', 12 * TURN],
  ])('of a %s, on %j, is shrugged off by a save of %i and no less', (monster, faces, save, duration, kind, rounds) => {
    expect(kinds(attack(monster, { attack: faces, save: [save] }).target)).toEqual([]);
    const failed = { attack: faces, save: [save - 1], ...(duration.length > 0 && { duration }) };
    expect(lasting(attack(monster, failed).target)).toEqual([[kind, rounds]]);
  });

  test.each([
    ['giant scorpion', [1, 1, 20], [20, 20, 1]],
    ['wyvern', [1, 20], [20, 1]],
  ])('a %s kills with its sting alone', (monster, sting, others) => {
    expect(attack(monster, { attack: sting, save: [9] }).target.dead).toBe(true);
    expect(attack(monster, { attack: others }).events.map(({ kind }) => kind)).not.toContain('SAVE');
  });

  test.each([
    ['carrion crawler', [20, ...misses(7)]],
    ['giant centipede', [20]],
    ['wight', [20]],
    ['rhagodessa', [20, 1]],
    ['rust monster', [20]],
  ])('of a %s does no damage', (monster, faces) => {
    expect(attack(monster, { attack: faces })).toMatchObject({ attacks: { 0: { hit: true } }, damage: 0 });
  });

  test.each([
    ['black bear', 2],
    ['grizzly bear', 2],
    ['polar bear', 2],
    ['cave bear', 4],
    ['werebear', 4],
  ])('a %s hugs for 2d8 when both paws land', (monster, dice) => {
    expect(attack(monster, { attack: [20, 20, 1], damage: [...misses(dice), 8, 8] }).damage).toBe(dice + 16);
  });

  test.each([
    ['bugbear', 9],
    ['lizard man', 9],
    ['kobold', 7],
    ['ogre', 10],
    ['minotaur', 10],
    ['medusa', 8],
    ['thoul', 8],
    ['wererat', 8],
    ['zombie', 8],
  ])('a %s with a sword strikes once, for %i on an 8, and does nothing more', (monster, damage) => {
    const target = { ...VICTIM, hitPoints: 12 };
    const result = attack(monster, { attack: [20], damage: [8] }, { weapon: 'sword', target });
    expect([result.attacks.length, result.damage, kinds(result.target)]).toEqual([1, damage, []]);
  });

  test('a ghoul paralyzes an ogre, and nothing bigger', () => {
    const claw = { attack: [20, 1, 1] };
    expect(kinds(attack('ghoul', { ...claw, save: [1] }, { target: { monster: 'ogre' } }).target)).toEqual([
      'PARALYZED',
    ]);
    expect(attack('ghoul', claw, { target: { monster: 'hill giant' } }).attacks[0].effects).toEqual([]);
  });

  test('an oil beetle’s blisters cost 2 to hit for a day, and a cure soothes them instead of healing', () => {
    const { target } = attack('oil beetle', { attack: [20, 20], damage: [6] });
    expect(lasting(target)).toEqual([['BLISTERED', DAY]]);
    const character = target.state;
    expect(rolled(resolveAttack, { attacker: { character } }, { attack: [10] }).attacks[0].total).toBe(8);
    const cure = { caster: { class: 'CLERIC', level: 2 }, spell: 'cure light wounds', targets: [{ character }] };
    expect(rolled(castSpell, cure).targets[0]).toMatchObject({ conditions: [], healing: 0 });
  });

  test('one whom a centipede has sickened cannot fight', () => {
    const { state } = attack('giant centipede', { attack: [20], save: [1] }).target;
    expect(refusal(resolveAttack, { attacker: { character: state } }).message).toMatch(/too sick/);
  });

  test('a cobra spits 6 feet, to blind without harm', () => {
    const spit = attack('spitting cobra', { attack: [20], save: [9] }, { attack: 'spit', distance: 6 });
    expect([spit.attacks.length, spit.damage, kinds(spit.target)]).toEqual([1, 0, ['BLINDED']]);
    const far = { attacker: { monster: 'spitting cobra' }, target: VICTIM, attack: 'spit', distance: 7 };
    expect(refusal(resolveAttack, far).message).toMatch(/reaches 6 feet/);
  });

  test('a dancer strikes at -4 and is struck at +4', () => {
    const character = attack('tarantella', { attack: [20], save: [1] }).target.state;
    const total = (input: object) => rolled(resolveAttack, input, { attack: [10] }).attacks[0].total;
    expect([total({ attacker: { character } }), total({ attacker: {}, target: { character } })]).toEqual([6, 14]);
  });

  test('a rat’s disease kills one victim in four, in 1d6 days', () => {
    const { target } = attack('rat', { attack: [20], chance: [5, 25], save: [9], duration: [6] });
    expect([6 * DAY - 1, 6 * DAY].map((rounds) => later(target, rounds).character.hitPoints.current > 0)).toEqual([
      true,
      false,
    ]);
  });

  test('a mummy’s rot allows no save, and never passes', () => {
    const { target, events } = attack('mummy', { attack: [20] });
    expect([lasting(target), events.some(({ kind }) => kind === 'SAVE')]).toEqual([[['ROTTING', null]], false]);
  });

  test.each([
    ['wight', 4],
    ['wraith', 4],
    ['specter', 3],
    ['vampire-7-hd', 3],
  ])('a %s drains a fighter of level 5 to level %i, with no save', (monster, level) => {
    const { target, events } = attack(monster, { attack: [20] });
    expect([target.level, events.some(({ kind }) => kind === 'SAVE')]).toEqual([level, false]);
  });

  test('a drain takes the spells of the lost level', () => {
    const target = { class: 'MAGIC_USER', level: 2, spells: ['sleep', 'sleep'] };
    expect(attack('wight', { attack: [20] }, { target }).target.state.preparedSpells).toHaveLength(1);
  });

  test.each([
    ['wraith', 1],
    ['specter', 1],
    ['vampire-7-hd', 3],
  ])('one slain by a %s rises after %i days', (monster, days) => {
    const { target } = attack(monster, { attack: [20], damage: [6] }, { target: { ...VICTIM, hitPoints: 1 } });
    expect(lasting(target)).toEqual([['RISING', days * DAY]]);
  });

  test('a wererat’s bite infects, and the victim is the referee’s when the time is up', () => {
    const { target } = attack(
      'wererat',
      { attack: [20], damage: [4], duration: [12, 12] },
      { target: { ...VICTIM, hitPoints: 7 } },
    );
    expect(lasting(target)).toEqual([['LYCANTHROPY', 24 * DAY]]);
    expect(later(target, 24 * DAY).events).toContainEqual(expect.objectContaining({ kind: 'REFEREE' }));
  });

  test('a bronze golem’s heat adds 1d10, but not against one who resists fire', () => {
    expect(attack('bronze golem', { attack: [20], damage: [1, 1, 1, 10] }).damage).toBe(13);
    const target = { ...VICTIM, conditions: [{ kind: 'RESISTS_FIRE' }] };
    expect(attack('bronze golem', { attack: [20], damage: [1, 1, 1] }, { target }).damage).toBe(3);
  });

  test('a bone golem wields four one-handed weapons, or two two-handed ones', () => {
    const blows = (weapon: string) => attack('bone golem', {}, { weapon }).attacks.length;
    expect(['sword', 'two-handed sword'].map(blows)).toEqual([4, 2]);
  });

  test('one whose last point of Strength a shadow takes is a shadow at once', () => {
    const target = { ...VICTIM, abilities: { strength: 3 }, conditions: [{ kind: 'STRENGTH_DRAINED', amount: 2 }] };
    expect(attack('shadow', { attack: [20] }, { target }).target.conditions).toMatchObject([
      { kind: 'RISEN', text: expect.stringMatching(/shadow/) },
    ]);
    const wounded = attack('shadow', { attack: [20] }, { target: { ...VICTIM, hitPoints: 1 } }).target;
    expect([wounded.dead, kinds(wounded)]).toEqual([true, []]);
  });

  test('rust-chance: a magic shield resists rust one time in ten, whatever its plus', () => {
    const target = { character: hero({ equipment: [worn('shield-plus-2')] }) };
    const armorClass = (face: number) =>
      attack('rust monster', { attack: [20], chance: [face] }, { target }).target.armorClass;
    expect([10, 11].map(armorClass)).toEqual([6, 7]);
  });

  test.each([
    ['amber golem', {}, 0],
    ['hellhound-3-hd', { chance: [75] }, 0],
    ['hellhound-3-hd', { chance: [76] }, -4],
  ])('a %s, on %j, strikes at the invisible at %i', (monster, script, modifier) => {
    const target = { ...VICTIM, conditions: [{ kind: 'INVISIBLE' }] };
    expect(attack(monster, { attack: [10], ...script }, { target }).attacks[0].total).toBe(10 + modifier);
  });

  test.each([
    ['air', { monster: 'harpy' }, [], { monster: 'ogre' }],
    ['earth', { monster: 'ogre' }, [], { monster: 'harpy' }],
    ['fire', { monster: 'white dragon' }, [], { monster: 'black dragon' }],
    ['water', { monster: 'ogre' }, ['WATER'], { monster: 'ogre' }],
  ])('an elemental of %s does 1d8 more to %j in %j, and not to %j', (element, prey, surroundings, other) => {
    const monster = `${element}-elemental-staff`;
    expect(attack(monster, { attack: [20], damage: [1, 8] }, { target: prey, surroundings }).damage).toBe(9);
    expect(attack(monster, { attack: [20], damage: [1] }, { target: other }).damage).toBe(1);
  });

  test('a whirlwind sweeps off those of 2 Hit Dice or fewer who fail against death', () => {
    const blow = (hitDice: string, script: Script) =>
      attack('air-elemental-staff', { attack: [20], ...script }, { target: { hitDice, hitPoints: 20 } });
    expect([blow('2', { save: [11] }), blow('2', { save: [12] })].map(({ target }) => kinds(target))).toEqual([
      ['REMOVED'],
      [],
    ]);
    expect(blow('2+1', {}).attacks[0].effects).toEqual([]);
  });

  test.each([
    ['giant leech', [1], [6], 6],
    ['gray ooze', [1, 1], [8, 8], 16],
    ['rock python', [1, 1, 1], [4, 4], 8],
  ])('a %s hangs on, and hurts every round with no roll to hit', (monster, first, next, damage) => {
    const battle = start([{ monster, key: 'it' }], [{ key: 'prey', hitPoints: 40, morale: 12, attacks: [] }]);
    const caught = round(battle, { attack: [20], damage: first });
    expect(who(caught, 'prey').hitPoints.current).toBe(40 - first.length);
    const held = round(caught, { damage: next });
    expect(who(held, 'prey').hitPoints.current).toBe(40 - first.length - damage);
    expect(held.events.filter(({ kind }) => kind === 'ATTACK')).toEqual([]);
  });

  test('green slime has its victim 1d4 rounds after the sixth', () => {
    const { target } = attack('green slime', { attack: [20], duration: [4] });
    expect(lasting(target)).toContainEqual(['SLIMED', 10]);
    expect(rolled(adjustCharacter, { character: target.state, rounds: 10 }).character.hitPoints.current).toBe(0);
  });

  test('the paralyzed are hit without a roll, by arrows too, and cast nothing', () => {
    const conditions = [{ kind: 'PARALYZED' }];
    const shot = { attacker: VICTIM, target: { conditions }, weapon: 'long bow', distance: 100 };
    expect(rolled(resolveAttack, shot).attacks[0]).toMatchObject({ natural: null, hit: true });
    expect(refusal(castSpell, { caster: { class: 'ELF', conditions }, spell: 'shield' }).message).toMatch(/paralyzed/);
  });

  test('a wereboar in a rage has a human’s Armor Class and +2 to hit', () => {
    const [{ state: group }] = rolled(usePower, { user: { monster: 'wereboar' }, power: 'rage' }).monsters;
    const { attacker, attacks } = rolled(resolveAttack, { attacker: { group } }, { attack: [10] });
    expect([attacker.armorClass, attacks]).toMatchObject([9, [{ name: 'weapon', total: 12 }]]);
  });

  test.each([
    ['wolf form', [4, 4]],
    ['bat form', [4]],
  ])('a vampire in %s bites as that beast does, drains nothing and keeps its Armor Class', (power, damage) => {
    const [{ state: group }] = rolled(usePower, { user: { monster: 'vampire-7-hd' }, power }).monsters;
    expect(rolled(resolveAttack, { attacker: { group }, target: VICTIM }, { attack: [20], damage })).toMatchObject({
      damage: 4 * damage.length,
      attacker: { armorClass: 2, level: 7 },
      target: { level: 5 },
    });
    expect(refusal(usePower, { user: { group }, power: 'gaze', targets: [VICTIM] }).path).toBe('power');
  });

  test('a displacer beast’s bite is at +2, for 1d6', () => {
    const attacker = { monster: 'displacer beast', hitPoints: 6, maxHitPoints: 30 };
    const { attacks } = rolled(resolveAttack, { attacker, attack: 'bite' }, { attack: [10], damage: [6] });
    expect(attacks).toMatchObject([{ total: 12, damage: 6 }]);
  });
});

describe('from afar', () => {
  test.each([
    ['hill giant', 30, 60, 100, 0],
    ['stone giant', 100, 200, 300, 0],
    ['frost giant', 60, 130, 200, 0],
    ['fire giant', 60, 130, 200, 0],
    ['cloud giant', 60, 130, 200, 0],
    ['storm giant', 150, 300, 450, 0],
    ['cyclops', 60, 130, 200, -2],
  ])('a %s throws for 3d6 at ranges of %i, %i and %i, at %i', (monster, short, medium, long, aim) => {
    const thrown = (distance: number) =>
      attack(monster, { attack: [19], damage: [6, 6, 6] }, { attack: 'boulder', distance }).attacks;
    expect([short, medium, long].flatMap(thrown)).toMatchObject(
      [20, 19, 18].map((total) => ({ total: total + aim, damage: 18 })),
    );
    const far = { attacker: { monster }, attack: 'boulder', distance: long + 1 };
    expect(refusal(resolveAttack, far).code).toBe('RULE_VIOLATION');
  });

  test('a manticore looses six spikes, at ranges of 50, 100 and 180', () => {
    const totals = (distance: number) =>
      attack('manticore', { attack: misses(6) }, { attack: 'spike', distance }).attacks.map(({ total }) => total);
    expect([50, 100, 180].map(totals)).toEqual([2, 1, 0].map((total) => Array(6).fill(total)));
  });

  test.each([
    ['white dragon', 'breath', 80],
    ['black dragon', 'breath', 60],
    ['green dragon', 'breath', 50],
    ['blue dragon', 'breath', 100],
    ['red dragon', 'breath', 90],
    ['gold dragon', 'fire breath', 90],
    ['gold dragon', 'gas breath', 50],
  ])('a %s’s %s reaches %i feet for its hit points, and half on a save against breath', (monster, power, distance) => {
    const user = { monster, hitPoints: 20, maxHitPoints: 40 };
    const { targets } = use(user, power, { save: [12, 13] }, { targets: [{ ...VICTIM, count: 2 }], distance });
    expect(targets.map(({ damage }) => damage)).toEqual([20, 10]);
    expect(refusal(usePower, { user, power, targets: [VICTIM], distance: distance + 1 }).code).toBe('RULE_VIOLATION');
  });

  test('a gold dragon has three breaths a day between its two kinds', () => {
    const first = use({ monster: 'gold dragon' }, 'fire breath', {});
    expect(use({ group: first.monsters[0].state }, 'gas breath', {}).usesLeft).toBe(1);
  });

  test('a chimera breathes 3d6 at 50 feet, three times a day, in place of the dragon’s bite', () => {
    const breath = use({ monster: 'chimera' }, 'breath', { damage: [6, 6, 6], save: [13] }, { distance: 50 });
    expect([breath.targets[0].damage, breath.usesLeft]).toEqual([9, 2]);
    const names = attack('chimera', {}, { attack: 'breath' }).attacks.map(({ name }) => name);
    expect(names).toEqual(['claw', 'claw', 'goat butt', 'lion bite', 'fire breath']);
  });

  test.each([3, 7])('a hellhound of %i Hit Dice breathes as many d6 on one foe', (dice) => {
    const script = { damage: Array(dice).fill(4), save: [13] };
    const { targets } = use({ monster: `hellhound-${dice}-hd` }, 'breath', script, { targets: [VICTIM, VICTIM] });
    expect(targets.map(({ damage }) => damage)).toEqual([2 * dice, 0]);
  });

  test('a gorgon’s breath reaches 60 feet, and turns to stone all but another gorgon', () => {
    const targets = [VICTIM, VICTIM, { monster: 'green dragon' }, { monster: 'gorgon' }];
    const result = use({ monster: 'gorgon' }, 'breath', { save: [11, 12, 1] }, { targets, distance: 60 });
    expect(result.targets.map(kinds)).toEqual([['PETRIFIED'], [], ['PETRIFIED'], []]);
  });

  test('a storm giant’s bolt does its hit points, or half on a save against spells', () => {
    const user = { monster: 'storm giant', hitPoints: 30 };
    const { targets } = use(user, 'lightning', { save: [13, 14] }, { targets: [VICTIM, VICTIM] });
    expect(targets.map(({ damage }) => damage)).toEqual([30, 15]);
  });

  test('a vampire’s gaze charms unless a save at -2 is made', () => {
    const gaze = (save: number) => kinds(use({ monster: 'vampire-7-hd' }, 'gaze', { save: [save] }).targets[0]);
    expect([gaze(15), gaze(16)]).toEqual([['CHARMED'], []]);
  });

  test.each([
    [1, 'rats', 10, 10],
    [2, 'giant rats', 5, 4],
    [3, 'bats', 10, 10],
    [4, 'giant bats', 3, 6],
    [5, 'wolves', 3, 6],
    [6, 'dire wolves', 2, 4],
  ])('a vampire’s call %i brings %s, %id%i of them', (face, name, count, sides) => {
    const script = { chance: [face], number: Array(count).fill(sides) };
    const { monsters } = rolled(usePower, { user: { monster: 'vampire-7-hd' }, power: 'call servants' }, script);
    expect([monsters[1].pluralName.toLowerCase(), monsters[1].count]).toEqual([name, count * sides]);
  });

  test.each([
    ['wererat', /2 Giant Rats/],
    ['werewolf', /2 Wolves/],
    ['weretiger', /2 Tigers/],
    ['werebear', /2 \w+ Bears/],
  ])('a %s calls 1d2 of its kind, who take 1d4 rounds', (monster, kin) => {
    const { events } = rolled(usePower, { user: { monster }, power: 'call kin' }, { number: [2], duration: [4] });
    const { text } = events.find(({ kind }) => kind === 'SUMMONS');
    expect([text, text]).toEqual([expect.stringMatching(kin), expect.stringMatching(/4 rounds/)]);
  });
});
