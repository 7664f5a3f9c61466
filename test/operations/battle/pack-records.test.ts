import { resolveBattle, resolveRound, simulateBattle, turningOdds, turnUndead } from '../../../src/operations/battle';
import { assassinationOdds } from '../../../src/operations/blackmoor';
import { adjustCharacter, attackOdds, castSpell, resolveAttack, usePower } from '../../../src/operations/combat';
import { checkSkill, skillOdds, startExpedition } from '../../../src/operations/exploration';
import { call, refusal } from '../../support/call';
import { carried, hero } from '../../support/characters';
import { supplied } from '../../support/dice';
import { order, post, sides, start } from './support';

const packed = (contents: object): { packs: object[] } => ({ packs: [{ id: 'moor', ...contents }] });

describe('a pack’s class', () => {
  const pack = packed({
    classes: [
      { name: 'Warden', basedOn: 'FIGHTER', turnsUndead: true },
      { name: 'Footpad', basedOn: 'THIEF' },
      { name: 'Hedge Witch', basedOn: 'MAGIC_USER' },
    ],
  });

  test('turns undead if its record says so', () => {
    const input = { ...pack, level: 2, monster: 'skeleton' };
    expect(call(turningOdds, { ...input, classId: 'warden' }).chance).toBe(1);
    expect(refusal(turnUndead, { ...input, classId: 'footpad' }).message).toBe('A footpad cannot turn undead.');
  });

  test('has its skills, and its id beside its base', () => {
    const climb = { ...pack, classId: 'Footpad', skill: 'CLIMB_WALLS' };
    expect(call(skillOdds, climb)).toMatchObject({ class: 'THIEF', classId: 'footpad', skills: [{ chance: 0.87 }] });
    expect(call(checkSkill, climb).result.chance).toBe(0.87);
    expect(refusal(checkSkill, { ...climb, classId: 'warden' }).message).toMatch(/^A level 1 warden cannot climb/);
  });

  test('is named in a simulation, and is worth its spells to an assassin', () => {
    const fight = { ...pack, sides: sides([{ classId: 'warden' }], [{ class: 'ELF' }]), trials: 1 };
    const { sides: odds } = call(simulateBattle, fight).result;
    expect(odds.map(({ combatants }) => combatants[0]!.classId)).toEqual(['warden', 'elf']);
    const victimXp = (victim: object): number =>
      call(assassinationOdds, { ...pack, level: 3, victimLevel: 3, ...victim }).victimXp;
    expect(victimXp({ victimClassId: 'hedge witch' })).toBe(victimXp({ victimSpecials: 2 }));
  });
});

describe('a pack’s equipment', () => {
  const pack = packed({
    equipment: [
      { name: 'Rushlight', basedOn: 'torch' },
      { name: 'Naphtha', basedOn: 'oil' },
      { name: 'Font Water', basedOn: 'holy water', damage: '2d6' },
      { name: 'Bodkin', basedOn: 'arrow' },
    ],
  });
  const owner = (...ids: string[]): object => ({ character: hero({ equipment: ids.map((id) => carried(id)) }) });

  test('burns as a torch does', () => {
    const characters = [hero({ equipment: [carried('rushlight', { quantity: 3 })] })];
    const { lights, supplies } = call(startExpedition, { ...pack, characters }).result;
    expect([lights[0]!.source, supplies!.torches]).toEqual(['TORCH', 2]);
  });

  test('harms the undead as holy water does, with its own dice', () => {
    const dice = supplied({ attack: [19], damage: [6, 5] });
    const input = { ...pack, attacker: owner('font-water'), weapon: 'font water', distance: 10, dice };
    const damage = (monster: string): number => call(resolveAttack, { ...input, target: { monster } }).result.damage;
    expect([damage('wight'), damage('ogre')]).toEqual([11, 0]);
  });

  test('is shot as an arrow is', () => {
    const input = { ...pack, attacker: owner('short-bow', 'bodkin'), weapon: 'short-bow', distance: 30 };
    expect(call(resolveAttack, input).result.attacker.state!.equipment).toMatchObject([{ key: 'short-bow' }]);
  });

  test('is poured as oil is', () => {
    const { state } = start([owner('naphtha')], [post('post')], pack);
    const input = { ...pack, battle: state, orders: [order('hero', 'POUR_OIL')] };
    expect(call(resolveRound, input).result.state.pools).toHaveLength(1);
  });
});

describe('a pack’s odd monster', () => {
  const odd = (power: object, more: object = {}): object =>
    packed({
      monsters: [{ name: 'Oddity', armorClass: 9, hitDice: '8', powers: [{ name: 'Trick', ...power }], ...more }],
    });
  const oddity = { monster: 'oddity' };
  const calls = (number: string): object => ({ kind: 'summon', monsters: [{ monsterId: 'oddity', number }] });

  test('what it summons of its own kind summons no more (summoned-creatures)', () => {
    const pack = odd({ traits: [{ kind: 'eachRound', effects: [calls('1')] }] }, { attacks: [] });
    const fight = { ...pack, sides: sides([post('post')], [oddity]), maxRounds: 4 };
    const { combatants, arrivals } = call(resolveBattle, fight).result.state;
    expect([...combatants, ...arrivals]).toHaveLength(2 + 4);
  });

  test('no more than 1,000 come at once', () => {
    const pack = odd({ use: { target: 'SELF', effects: [calls('600'), calls('600'), calls('600')] } });
    const { events } = call(usePower, { ...pack, user: oddity, power: 'trick' }).result;
    expect(events.filter(({ kind }) => kind === 'SUMMONS').map(({ amount }) => amount)).toEqual([600, 400, 0]);
  });

  test('a retaliation sets off no other', () => {
    const pack = odd({ traits: [{ kind: 'retaliate', effects: [{ kind: 'damage', dice: '2' }] }] });
    const twin = { ...oddity, hitPoints: 30, attacks: [{ damage: '5' }] };
    const input = { ...pack, attacker: twin, target: twin, dice: supplied({ attack: [19] }) };
    const { attacker, target } = call(resolveAttack, input).result;
    expect([attacker.hitPoints.current, target!.hitPoints.current]).toEqual([28, 25]);
  });

  test('haste upon haste stops at 200 attacks, and half again is rounded down', () => {
    const hastes = Array(19).fill({ kind: 'speed', times: 10, attacks: true });
    const pack = odd({ traits: [...hastes, { kind: 'modifier', times: 1.5 }] });
    const attacker = { ...oddity, attacks: [{ damage: '3' }] };
    const odds = call(attackOdds, { ...pack, attacker, target: { conditions: [{ kind: 'PARALYZED' }] } });
    expect(odds.expectedDamage).toBe(200 * 4);
  });

  test.each([
    ['2', 2 * 8],
    ['1d1+2', 3 * 8],
  ])('%s damage for each Hit Die is so many times over', (dice, damage) => {
    const pack = odd({ use: { target: 'FOE', effects: [{ kind: 'damage', dice, perLevel: true }] } });
    const input = { ...pack, user: oddity, power: 'trick', targets: [{ hitPoints: 99 }] };
    expect(call(usePower, input).result.targets[0]!.damage).toBe(damage);
  });

  test('it cannot split into none', () => {
    const split = { kind: 'split', to: ['WEAPON'], into: '0', hitDice: 1, damage: '1' };
    const pack = odd({ traits: [split, { kind: 'immune', to: ['WEAPON'] }] });
    const input = { ...pack, attacker: {}, target: oddity, dice: supplied({ attack: [19] }) };
    expect(call(resolveAttack, input).result.events.at(-1)!.kind).toBe('NO_EFFECT');
  });

  test('a spell that lasts for ages, or counts below nothing, leaves a state that can be sent back', () => {
    const effects = [{ kind: 'condition', condition: 'MIRROR_IMAGES', amount: '1d4-9' }];
    const use = { target: 'SELF', lasts: '900000 weeks', effects };
    const pack = packed({ spells: [{ name: 'Long Glamour', basedOn: 'shield', use }] });
    const cast = call(castSpell, { ...pack, spell: 'long glamour', caster: { class: 'ELF' } }).result;
    expect(cast.durationRounds).toBe(3_650 * 8_640);
    expect(cast.caster.state!.conditions).toMatchObject([{ amount: 0 }]);
  });
});

test('a thing that is carried by name alone is no weapon, and changes no fight', () => {
  const fought = (equipment: object[]): unknown => {
    const fight = sides([{ character: { ...hero(), equipment } }], [{ monster: 'rust monster' }]);
    return call(resolveBattle, { sides: fight, distance: 5, maxRounds: 3, ruleset: 'BASIC' }).result.rounds;
  };
  const keepsake = { name: 'Lucky pebble', equipped: true };
  expect(fought([keepsake])).toEqual(fought([]));
  const attacker = { character: { ...hero(), equipment: [keepsake] } };
  expect(refusal(resolveAttack, { attacker, weapon: 'lucky-pebble' }).message).toMatch(/^Lucky pebble is no weapon/);
});

test('a normal human dies of one drain', () => {
  const character = { ...hero(), level: 0 };
  expect(call(adjustCharacter, { character, drainLevels: 1 }).result.character.dead).toBe(true);
});

test('a pack’s options set how fast a party goes, and who is dying', () => {
  const pack = packed({ options: { encumbranceBySlots: true, deathAt: -5 } });
  const loaded = hero({ equipment: [carried('dagger', { quantity: 12 })] });
  const { movement, characters } = call(startExpedition, {
    ...pack,
    characters: [loaded, hero({ key: 'hurt', hitPoints: -1 })],
  }).result;
  expect([movement, characters[1]!.dying]).toEqual([90, true]);
});
