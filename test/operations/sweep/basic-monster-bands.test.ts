import { moraleOdds, resolveRound, rollInitiative, rollSurprise, startBattle } from '../../../src/operations/battle';
import { castSpell, resolveAttack, rollSavingThrow, usePower } from '../../../src/operations/combat';
import { resolvePursuit, rollReaction } from '../../../src/operations/exploration';
import { rollMonsters } from '../../../src/operations/monsters';
import { call, refusal } from '../../support/call';
import type { Script } from '../../support/dice';
import { actors, hp, post, round, start, told, versus, who } from '../battle/support';
import { kinds, rolled, VICTIM } from './support';

const roll = (monster: string, more: object, script: Script = {}) =>
  rolled(rollMonsters, { monster, ...more }, script).monsters;
const leadersOf = ({ members }) =>
  members
    .filter(({ leader }) => leader)
    .map(({ hitDice, hitPoints, damageBonus }) => [parseInt(hitDice), hitPoints.max, damageBonus]);
const morale = (group: object) => call(moraleOdds, { group }).morale;
const slay = (group, isSlain: (member, index: number) => boolean) => ({
  ...group,
  members: group.members.map((member, index) => (isSlain(member, index) ? { ...member, hitPoints: 0 } : member)),
});

describe('who comes with a band of BASIC monsters', () => {
  test.each([
    ['gnoll', 19, []],
    ['gnoll', 20, [[3, 16, 0]]],
    ['gnoll', 40, Array(2).fill([3, 16, 0])],
    ['gnome', 19, []],
    ['gnome', 40, Array(2).fill([2, 11, 0])],
    ['orc', 2, [[1, 8, 1]]],
    ['werewolf', 4, []],
    ['werewolf', 5, [[5, 30, 2]]],
    ['goblin', 40, []],
  ])('a %s band of %i has leaders with the Hit Dice, hit points and bonus %j', (monster, count, leaders) => {
    expect(leadersOf(roll(monster, { count })[0])).toEqual(leaders);
  });

  test.each([
    ['gnome', { leaders: [6], hitPoints: [4] }, [4, 18, 1], [3, 13, 0], 6],
    ['goblin', { leaders: [6, 6], hitPoints: [6, 6] }, [3, 15, 1], [2, 12, 0], 12],
    ['hobgoblin', { leaders: [4], hitPoints: [6, 6, 6] }, [5, 22, 2], [4, 18, 0], 4],
    ['kobold', { leaders: [6] }, [2, 9, 0], [1, 6, 0], 6],
  ])('a %s lair, on %j, has a chief of %j and guards like %j, %i of them', (monster, script, chief, guard, most) => {
    const [first, ...guards] = leadersOf(roll(monster, { count: 19, lair: true }, script)[0]);
    expect([first, guards[0], guards.length]).toEqual([chief, guard, most]);
  });

  test('an orc tribe has a chieftain, and one chance in six of an ogre for each twenty', () => {
    const [orcs, ogres] = roll('orc', { count: 60, lair: true }, { leaders: [17, 18, 1] });
    expect([leadersOf(orcs)[1], ogres.monsterId, ogres.count]).toEqual([[4, 15, 2], 'ogre', 2]);
  });

  test.each([
    ['stone giant', [50, 4], [['cave-bear', 4]]],
    ['stone giant', [51], []],
    ['fire giant', [20, 3], [['hydra-8-heads', 3]]],
    ['fire giant', [21, 6, 6, 6], [['hellhound-5-hd', 18]]],
    ['cloud giant', Array(6).fill(6), [['dire-wolf', 36]]],
  ])('a %s at home, on %j, is guarded by %j', (monster, leaders, guards) => {
    const [, ...others] = roll(monster, { count: 1, lair: true }, { leaders });
    expect(others.map(({ monsterId, count }) => [monsterId, count])).toEqual(guards);
  });

  test.each([
    ['white', 10, 50, 3],
    ['black', 20, 40, 4],
    ['blue', 40, 20, 8],
    ['red', 50, 10, 9],
  ])('a %s dragon talks on %i and sleeps on %i, and a talker has %i spells', (color, talks, asleep, spells) => {
    const script = { talks: [talks, talks + 1], asleep: [asleep, asleep + 1] };
    expect(roll(`${color} dragon`, { count: 2 }, script)[0].members).toMatchObject([
      { dragon: { talks: true, asleep: true }, spells: { length: spells } },
      { dragon: { talks: false, asleep: false }, spells: [] },
    ]);
  });

  test('a gold dragon always has its twelve spells, and sleeps on 5', () => {
    expect(roll('gold dragon', { count: 2 }, { asleep: [5, 6] })[0].members).toMatchObject(
      [true, false].map((asleep) => ({ dragon: { talks: true, asleep }, spells: { length: 12 } })),
    );
  });

  test('xp-printed-mismatch: a crocodile is worth the 35 that is printed, and under BX the table’s 20', () => {
    expect(['BASIC', 'BX'].map((ruleset) => roll('crocodile', { ruleset, count: 1 })[0].xp)).toEqual([35, 20]);
  });
});

describe('the temper of BASIC monsters', () => {
  test.each([
    ['gnome', 10, 8],
    ['goblin', 9, 7],
    ['hobgoblin', 10, 8],
    ['kobold', 8, 6],
    ['orc', 8, 6],
  ])('a %s has morale %i while a leader lives, and then %i', (monster, led, alone) => {
    const [{ state }] = roll(monster, { count: 19, lair: true });
    expect([state, slay(state, ({ role }) => role === 'LEADER')].map(morale)).toEqual([led, alone]);
  });

  test('wolves have morale 8 from four up, until fewer than half are left', () => {
    const [three, four] = [3, 4].map((count) => roll('wolf', { count })[0].state);
    const packs = [three, four, slay(four, (_, index) => index < 2), slay(four, (_, index) => index < 3)];
    expect(packs.map(morale)).toEqual([6, 8, 8, 6]);
  });

  test('a wereboar in a rage checks no morale', () => {
    expect(morale(rolled(usePower, { user: { monster: 'wereboar' }, power: 'rage' }).monsters[0].state)).toBe(12);
  });

  test.each([
    ['orc', 'orc-1', 9],
    ['orc', 'orc-leader-1', 9],
    ['orc', 'orc-chieftain-1', 9],
    ['goblin', 'goblin-1', 9],
    ['goblin', 'goblin-king-1', 10],
    ['goblin', 'goblin-bodyguard-1', 10],
    ['hobgoblin', 'hobgoblin-1', 10],
  ])('in daylight, of a %s lair, the 10 of %s counts as %i', (monster, member, total) => {
    const attacker = { group: roll(monster, { count: 19, lair: true })[0].state, member };
    const { attacks } = rolled(resolveAttack, { attacker, surroundings: ['DAYLIGHT'] }, { attack: [10] });
    expect(attacks[0].total).toBe(total);
  });

  test.each(['ghoul', 'gelatinous cube', 'gargoyle'])('a %s attacks with no roll', (monster) => {
    expect(rolled(rollReaction, { monster })).toMatchObject({ outcome: 'ATTACKS', fixed: true });
  });

  test('gnomes attack a party that has a kobold along', () => {
    expect(rolled(rollReaction, { monster: 'gnome', companions: ['kobold'] }).outcome).toBe('ATTACKS');
  });

  test.each([
    [[1, 4], 'DEPARTS_IN_ANGER'],
    [[2, 4], 'NEGOTIATES'],
    [[4, 4], 'NEGOTIATES'],
    [[4, 5], 'TRADES_INFORMATION'],
  ])('on %j another party %s', (reaction, outcome) => {
    expect(rolled(rollReaction, { npcParty: true }, { reaction }).outcome).toBe(outcome);
  });

  test.each([
    ['tiger', ['WOODS'], 4],
    ['tiger', [], 2],
    ['gelatinous cube', [], 4],
    ['wererat', [], 4],
    ['weretiger', [], 4],
    ['crab spider', [], 4],
    ['troglodyte', [], 4],
    ['shadow', [], 5],
    ['invisible stalker', [], 5],
  ])('a %s in %j surprises on up to %i', (monster, surroundings, upTo) => {
    expect(rolled(rollSurprise, { sides: versus([VICTIM], [{ monster }]), surroundings }).sides[0].upTo).toBe(upTo);
  });

  test('a great cat gives chase with no check of its morale, where a bear may not', () => {
    const chase = (monster: string, script: Script) =>
      rolled(resolvePursuit, { monsters: { monster }, maxRounds: 1 }, script);
    expect(chase('lion', {}).events.map(({ kind }) => kind)).toEqual(['MOVE']);
    expect(chase('grizzly bear', { morale: [5, 6] }).outcome).toBe('NOT_PURSUED');
  });

  test.each(['amber golem', 'invisible stalker'])('a %s keeps the trail at any turning', (monster) => {
    const input = { monsters: { monster }, distance: 200, turnings: [1], maxRounds: 1 };
    const { result, rolls } = call(resolvePursuit, input);
    expect([result.outcome, rolls.some(({ label }) => label === 'trail')]).toEqual(['STILL_RUNNING', false]);
  });

  test('a minotaur never tires of a chase', () => {
    const { outcome, events } = rolled(resolvePursuit, {
      monsters: { monster: 'minotaur' },
      distance: 200,
      maxRounds: 20,
    });
    expect([outcome, events.some(({ kind }) => kind === 'MORALE')]).toEqual(['STILL_RUNNING', false]);
  });

  test('a stalker has no special odds against one who sees the invisible', () => {
    const seer = { ...VICTIM, conditions: [{ kind: 'SEES_INVISIBLE' }] };
    expect(rolled(rollSurprise, { sides: versus([seer], [{ monster: 'invisible stalker' }]) }).sides[0].upTo).toBe(2);
  });

  test('a cloud giant is surprised only on a 1', () => {
    expect(rolled(rollSurprise, { sides: versus([VICTIM], [{ monster: 'cloud giant' }]) }).sides[1].upTo).toBe(1);
  });

  test('a wood golem loses a tied initiative', () => {
    const sides = versus([{ monster: 'wood golem' }], [VICTIM]);
    expect(rolled(rollInitiative, { sides }, { initiative: [4, 4] }).winner).toBe(1);
  });
});

describe('BASIC monsters in a battle', () => {
  const PREY = post('prey', { hitPoints: 500 });
  const against = (monster: object, more: object = {}) => start([{ key: 'it', ...monster }], [PREY], more);
  const breathes = (battle) => actors(battle, 'POWER').length > 0;

  test.each([
    ['chimera', 50],
    ['hellhound-3-hd', 33],
  ])('a %s breathes on %i or less', (monster, percent) => {
    const battle = against({ monster });
    expect([percent, percent + 1].map((face) => breathes(round(battle, { chance: [face] })))).toEqual([true, false]);
  });

  test('after its first breath a dragon breathes in half of its rounds', () => {
    const battle = round(against({ monster: 'white dragon', spells: [] }));
    expect([50, 51].map((face) => breathes(round(battle, { chance: [face] })))).toEqual([true, false]);
  });

  test('a cobra spits more often than it bites', () => {
    expect(told(round(against({ monster: 'spitting cobra' }), { chance: [51] }))).toMatch(/spit:/);
  });

  test.each([
    ['hill giant', 25],
    ['storm giant', 10],
  ])('a %s throws a rock on %i or less, and otherwise closes', (monster, percent) => {
    const battle = against({ monster }, { distance: 90 });
    const throws = (face: number) => /boulder/.test(told(round(battle, { chance: [face] })));
    expect([percent, percent + 1].map(throws)).toEqual([true, false]);
  });

  test('storm-giant-bolt: a storm giant strikes every round, and in a storm adds a bolt every fifth', () => {
    let battle = against({ monster: 'storm giant', hitPoints: 20 }, { surroundings: ['STORM'] });
    const course = [1, 2, 3, 4, 5, 6].map(() => {
      battle = round(battle);
      return [actors(battle, 'ATTACK').length, breathes(battle)];
    });
    expect(course).toEqual([true, false, false, false, false, true].map((bolt) => [1, bolt]));
    expect(breathes(round(against({ monster: 'storm giant' })))).toBe(false);
  });

  test.each([
    ['thoul', 11],
    ['vampire-7-hd', 13],
  ])('a %s at 10 hit points has %i as the next round begins', (monster, hitPoints) => {
    expect(hp(round(against({ monster, hitPoints: 10, maxHitPoints: 20, morale: 12 })), 'it')).toBe(hitPoints);
  });

  test('a thoul that is slain stays so', () => {
    const blow = { attacker: VICTIM, target: { monster: 'thoul', hitPoints: 1 } };
    expect(rolled(resolveAttack, blow, { attack: [20] }).target).toMatchObject({ dead: true, conditions: [] });
  });

  test.each([
    ['bat', 9, []],
    ['bat', 10, ['DISTRACTED']],
    ['sprite', 4, []],
    ['sprite', 5, ['HEXED']],
  ])('a %s band of %i leaves its foe %j', (monster, count, conditions) => {
    expect(kinds(who(round(against({ monster, count, morale: 12 })), 'prey'))).toEqual(conditions);
  });

  test('one whom bats distract strikes and saves at -2, and casts nothing', () => {
    const elf = { class: 'ELF', conditions: [{ kind: 'DISTRACTED' }] };
    expect(rolled(resolveAttack, { attacker: elf }, { attack: [10] }).attacks[0].total).toBe(8);
    expect(rolled(rollSavingThrow, { combatant: elf, save: 'DEATH' }, { save: [10] }).total).toBe(8);
    expect(refusal(castSpell, { caster: elf, spell: 'shield' }).message).toMatch(/distracted/);
  });

  test('bats check morale every round, though none is hurt', () => {
    const first = round(against({ monster: 'bat', count: 10 }), { morale: [3, 3] });
    expect(round(first, { morale: [3, 4] }).outcome).toBe('VICTORY');
  });

  test('a mummy freezes whoever fails one save against paralysis', () => {
    const battle = start([{ monster: 'mummy' }], [post('a', VICTIM), post('b', VICTIM)], { distance: 60 });
    const seen = round(battle, { save: [11, 12] });
    expect(['a', 'b'].map((key) => kinds(who(seen, key)))).toEqual([['TERRIFIED'], []]);
    expect(actors(round(seen), 'SAVE')).toEqual([]);
  });

  test('one save against a harpy holds against the whole flock, for the fight', () => {
    const battle = start([{ monster: 'harpy', count: 3 }], [post('a', VICTIM)], { distance: 120 });
    const first = round(battle, { save: [14] });
    expect([first, round(first)].map((each) => actors(each, 'SAVE').length)).toEqual([1, 0]);
  });

  test('a stench sickens a dwarf and not an ogre, and costs 2 to hit against troglodytes only', () => {
    const targets = [{ class: 'DWARF' }, { monster: 'ogre' }];
    const result = rolled(usePower, { user: { monster: 'troglodyte' }, power: 'stench', targets }, { save: [1] });
    expect(result.targets.map(kinds)).toEqual([['NAUSEATED'], []]);
    const total = (monster: string) =>
      rolled(resolveAttack, { attacker: { character: result.targets[0].state }, target: { monster } }, { attack: [10] })
        .attacks[0].total;
    expect(['troglodyte', 'orc'].map(total)).toEqual([8, 10]);
  });

  test.each([
    ['basilisk', 'USING_MIRROR', 8, 10],
    ['medusa', 'USING_MIRROR', 10, 10],
    ['medusa', 'AVERTING_EYES', 6, 12],
  ])('against a %s, one who is %s has a 10 count as %i, and the monster’s as %i', (monster, kind, own, theirs) => {
    const hero = { ...VICTIM, conditions: [{ kind }] };
    const total = (attacker: object, target: object) =>
      rolled(resolveAttack, { attacker, target }, { attack: [10] }).attacks[0].total;
    expect([total(hero, { monster }), total({ monster }, hero)]).toEqual([own, theirs]);
  });

  test('a medusa who sees herself saves or is stone', () => {
    const targets = [{ ...VICTIM, conditions: [{ kind: 'USING_MIRROR' }] }];
    const result = rolled(
      usePower,
      { user: { monster: 'medusa' }, power: 'gaze', targets },
      { chance: [1], save: [11] },
    );
    expect([kinds(result.user), kinds(result.targets[0])]).toEqual([['PETRIFIED'], ['USING_MIRROR']]);
  });

  test('the surprised meet a basilisk’s gaze, though told to look away', () => {
    const sides = [
      { surprised: false, combatants: [{ monster: 'basilisk' }] },
      { surprised: true, combatants: [{ ...VICTIM, key: 'a', defaultOrder: { kind: 'WAIT', eyes: 'AVERTED' } }] },
    ];
    const { events } = rolled(
      resolveRound,
      { battle: rolled(startBattle, { sides, distance: 30 }).state },
      { save: [11] },
    );
    expect(events).toContainEqual(expect.objectContaining({ target: 'a', condition: 'PETRIFIED' }));
  });

  test('a sleeping dragon is struck at +2', () => {
    const [{ state: group }] = roll('red dragon', { count: 1, dragon: { asleep: true } });
    expect(rolled(resolveAttack, { attacker: VICTIM, target: { group } }, { attack: [10] }).attacks[0].total).toBe(12);
  });

  test('the blind close at half speed', () => {
    const moved = (conditions: object[]) => 100 - round(against({ conditions }, { distance: 100 })).distance;
    expect([moved([]), moved([{ kind: 'BLINDED' }])]).toEqual([40, 20]);
  });
});
