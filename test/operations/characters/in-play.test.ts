import { resolveRound, startBattle } from '../../../src/operations/battle';
import { awardExperience, takeLoot } from '../../../src/operations/campaign';
import { resolveAttack } from '../../../src/operations/combat';
import { resolvePursuit, startExpedition } from '../../../src/operations/exploration';
import { travel } from '../../../src/operations/wilderness';
import { call } from '../../support/call';
import { carried, hero, hoard, type Typed } from '../../support/characters';

describe('a pack’s options, which no state stores', () => {
  const packs = [{ id: 'house', options: { encumbranceBySlots: true, rerollLowHitPoints: true } }];
  /** Fourteen daggers weigh 140 coins, which slows nobody, and fill fourteen slots. */
  const character = hero({ ruleset: 'BX', equipment: [carried('dagger', { quantity: 14 })] });
  const characters = [character];

  test('slots set the speed on an expedition and on a journey', () => {
    expect(call(startExpedition, { characters, packs }).result.movement).toBe(60);
    expect(call(travel, { characters, terrain: 'CLEAR', packs }).result.movement).toBe(60);
  });

  test('one who is past the limit can neither close in a battle nor outrun a kobold', () => {
    const laden = hero({ ruleset: 'BX', equipment: [carried('dagger', { quantity: 21 })] });
    const sides = [
      { surprised: false, combatants: [{ character: laden }] },
      { surprised: false, combatants: [{ monster: 'kobold', movement: 0 }] },
    ];
    const moves = (more: object): boolean[] => {
      const battle = call(startBattle, { sides, distance: 100, ...more }).result.state;
      const chase = { monsters: { monster: 'kobold' }, characters: [laden], pursues: true, ...more };
      return [
        call(resolveRound, { battle, ...more }).result.distance !== 100,
        call(resolvePursuit, chase).result.success,
      ];
    };
    expect([moves({}), moves({ packs })]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test('a looter who keeps its speed takes only the coins that fill its last two slots', () => {
    const loot = hoard({ ruleset: 'BX', coins: { gp: 900 } });
    expect(call(takeLoot, { character, hoard: loot, keepMovement: 60, packs }).result.character).toMatchObject({
      gold: 200,
      slots: { used: 16 },
    });
  });

  test('a new level’s low Hit Die is rolled again', () => {
    const award = { characters, xp: 2_000, packs, dice: [{ label: 'hitPoints', faces: [2, 6] }] };
    expect(call(awardExperience, award).result.characters[0]?.state.hitPointsByLevel).toEqual([4, 6]);
  });
});

describe('in a fight', () => {
  const torchbearer = hero({ level: 0, hitPointsByLevel: [4], hitPoints: 4 });
  const drained = (character: Typed): unknown => {
    const dice = [{ label: 'attack', faces: [20] }];
    return call(resolveAttack, { attacker: { monster: 'wight' }, target: { character }, dice }).result.target.state;
  };

  const hitsWith = (face: number, character: Typed, more: object = {}): boolean | undefined => {
    const attack = { attacker: { character }, target: { armorClass: 2 }, dice: [{ label: 'attack', faces: [face] }] };
    return call(resolveAttack, { ...attack, ...more }).result.attacks[0]?.hit;
  };

  test('a normal human needs an 18 to hit Armor Class 2', () => {
    expect([17, 18].map((face) => hitsWith(face, torchbearer))).toEqual([false, true]);
  });

  test('a drain kills a normal human', () => {
    expect(drained(torchbearer)).toMatchObject({ level: 0, hitPoints: 0 });
  });

  test('a drain takes a level’s share of a total of hit points', () => {
    const veteran = hero({ level: 4, xp: 8_000, hitPointsByLevel: [24], hitPoints: 24 });
    expect(drained(veteran)).toMatchObject({ level: 3, hitPointsByLevel: [6, 6, 6], hitPoints: 18 });
  });

  test('a pack’s class fights from its own table', () => {
    const classes = [{ name: 'Duelist', basedOn: 'FIGHTER', thac0: [{ upTo: 5, thac0: 12 }] }];
    const packs = [{ id: 'salle', classes }];
    expect([9, 10].map((face) => hitsWith(face, hero({ classId: 'duelist' }), { packs }))).toEqual([false, true]);
  });
});
