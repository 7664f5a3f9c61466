import { adjustBattle, resolveBattle, resolveRound, startBattle } from '../../../src/operations/battle';
import { call, refusal, text } from '../../support/call';
import { supplied } from '../../support/dice';
import { actors, carrying, hp, post, round, sides, soldier, start, told, who, type Battle } from './support';

const TIE = { initiative: [3, 3] };
const archer = (key: string, more: object = {}) => soldier(key, { weapon: 'short bow', ...more });
const mage = (spells: string[], more: object = {}) => ({
  class: 'MAGIC_USER',
  key: 'mage',
  hitPoints: 20,
  spells,
  ...more,
});
const adjusted = ({ state }: Battle, input: object): Battle => call(adjustBattle, { battle: state, ...input }).result;
const fought = (one: object[], other: object[], more: object = {}) =>
  call(resolveBattle, { sides: sides(one, other), distance: 5, ...more }).result;

describe('the sequence of a round', () => {
  test('battle-distance: the sides start 2d6 × 10 feet apart, and some may stand behind', () => {
    const input = { sides: sides([soldier('a'), soldier('rear', { feetBehind: 15 })], [soldier('b')]) };
    const { result } = call(startBattle, { ...input, dice: supplied({ distance: [3, 4] }) });
    expect([result.distance, who(result, 'rear').distance]).toEqual([70, 85]);
  });

  test('a surprised side loses the first round, and if both are, nothing happens in it', () => {
    const first = (surprise: number[]) => {
      const two = [{ combatants: [soldier('a')] }, { combatants: [soldier('b')] }];
      const { rounds } = call(resolveBattle, { sides: two, distance: 5, dice: supplied({ surprise }) }).result;
      return rounds[0]!.events.filter(({ kind }) => kind === 'ATTACK').map(({ actor }) => actor);
    };
    expect(first([2, 3])).toEqual(['b']);
    expect(first([1, 2])).toEqual([]);
  });

  test('missing-screen: the hit rows and saves of the full rules serve past the book’s own', () => {
    const battle = start([{ monster: 'black pudding' }], [post('b', { hitPoints: 99, armorClass: 0 })]);
    expect(told(round(battle, { attack: [9] }))).toContain('misses B (touch: 9 against 10)');
    const veteran = start([mage(['charm person'])], [{ class: 'FIGHTER', level: 4, key: 'b' }]);
    const charm = { combatant: 'mage', kind: 'CAST', spell: 'charm person' };
    expect(told(round(veteran, { save: [14] }, [charm]))).toContain('saves against spells (14 against 14)');
  });

  test('the winner of initiative strikes first, and the slain do not strike back', () => {
    const after = round(start([soldier('a')], [soldier('b', { hitPoints: 4 })]), { attack: [10], damage: [4] });
    expect(actors(after, 'ATTACK')).toEqual(['a']);
    expect(after).toMatchObject({ outcome: 'VICTORY', winner: 0, round: 1, distance: null });
  });

  test('simultaneous-steps: on a tie both blows land, and both can die', () => {
    const battle = start([soldier('a', { hitPoints: 3 })], [soldier('b', { hitPoints: 3 })]);
    const after = round(battle, { ...TIE, attack: [20, 20], damage: [3, 3] });
    expect(after).toMatchObject({ outcome: 'DRAW', winner: null });
    expect(after.events.slice(-2).map(({ kind }) => kind)).toEqual(['DEATH', 'DEATH']);
  });

  test('simultaneous-steps: a dragon hurt in the same step breathes at full strength', () => {
    const battle = start([soldier('a', { hitPoints: 50 })], [{ monster: 'white dragon', hitPoints: 30 }]);
    expect(hp(round(battle, { ...TIE, attack: [20], damage: [6], save: [1] }), 'a')).toBe(20);
  });

  test('movement, missiles, magic and melee come in that order', () => {
    const rear = { feetBehind: 50 };
    const battle = start(
      [soldier('blade'), mage(['magic missile']), archer('bow', rear), soldier('late', rear)],
      [soldier('b', { hitPoints: 99 })],
    );
    expect(actors(round(battle), 'MOVE', 'ATTACK', 'SPELL')).toEqual(['late', 'bow', 'mage', 'blade', 'b']);
  });

  test('ex-round-move, ex-one-action, running-speed: 120 feet a turn is 40 a round, and the blow must wait', () => {
    const first = round(start([soldier('a')], [post('b')], { distance: 70 }));
    const second = round(first);
    expect([first.distance, second.distance, actors(second, 'ATTACK')]).toEqual([30, 5, []]);
    expect(actors(round(second), 'ATTACK')).toEqual(['a']);
  });

  test('spell-disruption: an arrow spoils a spell on a tie, but not after a lost initiative', () => {
    const battle = start([mage(['magic missile'])], [archer('b')], { distance: 30 });
    const tied = round(battle, { ...TIE, attack: [20], damage: [1] });
    expect([actors(tied, 'SPELL_SPOILED'), hp(tied, 'b'), tied.characters[0]!.spells[0]!.cast]).toEqual([
      ['mage'],
      20,
      true,
    ]);
    expect(actors(round(battle, { initiative: [1, 6], attack: [20] }), 'SPELL')).toEqual(['mage']);
  });

  test('bx-slow-weapons: a two-handed sword strikes last under BX, though before a zombie', () => {
    const order = (ruleset: string) => {
      const battle = start([soldier('a', { weapon: 'two-handed sword' })], [soldier('b'), { monster: 'zombie' }], {
        ruleset,
      });
      return actors(round(battle, { attack: [1, 1, 1] }), 'ATTACK');
    };
    expect(order('BX')).toEqual(['b', 'a', 'zombie']);
    expect(order('BASIC')).toEqual(['a', 'b', 'zombie']);
  });

  test('individual initiative interleaves the sides', () => {
    const battle = start([soldier('a'), soldier('c')], [soldier('b')], { options: { individualInitiative: true } });
    expect(actors(round(battle, { initiative: [6, 1, 3] }), 'ATTACK')).toEqual(['a', 'b', 'c']);
  });

  test('a condition runs out on time', () => {
    const first = round(start([post('a')], [soldier('b', { conditions: [{ kind: 'STUNNED', rounds: 2 }] })]));
    const second = round(first);
    expect([first, second, round(second)].map((each) => actors(each, 'ATTACK').length)).toEqual([0, 0, 1]);
  });

  test('a sleeping dragon lies through one round of blows', () => {
    const dragon = { monster: 'white dragon', hitPoints: 30, morale: 12, conditions: [{ kind: 'DOZING' }] };
    const first = round(start([soldier('a')], [dragon]), { attack: [1] });
    expect([actors(first, 'POWER'), actors(round(first), 'POWER')]).toEqual([[], ['white-dragon']]);
  });

  test('charge-run: a gorgon’s horns do double damage after a run of 60 feet', () => {
    const gorgon = { monster: 'gorgon', defaultOrder: { kind: 'ATTACK', weapon: 'horn' } };
    const closed = round(round(start([gorgon], [post('b')], { distance: 70 })));
    const struck = round(closed, { attack: [20], damage: [2, 3] });
    expect([hp(struck, 'b'), hp(round(struck, { attack: [20], damage: [2, 3] }), 'b')]).toEqual([10, 5]);
  });

  test('three sides fight until one is left', () => {
    const three = [soldier('a', { hitPoints: 500 }), soldier('b'), soldier('c')].map((each) => ({
      combatants: [each],
    }));
    expect(call(resolveBattle, { sides: three }).result).toMatchObject({ winner: 0, sides: [{ xp: 20 }, {}, {}] });
  });
});

describe('morale in a battle', () => {
  const HIT = { attack: [20], damage: [6] };

  test('ex-morale-timing, morale-triggers: alone, it checks the round after the first hit, and at a quarter', () => {
    const first = round(start([soldier('a')], [post('b', { hitPoints: 16, morale: 7 })]), HIT);
    const second = round(first, { ...HIT, morale: [3, 4] });
    const third = round(second, { attack: [1], morale: [1, 1] });
    const fourth = round(third, { attack: [1] });
    expect([first, second, third, fourth].map((each) => actors(each, 'MORALE').length)).toEqual([0, 1, 1, 0]);
  });

  test('morale-by-kind, xp-fled-monsters: each kind rolls once at the first death, and those who flee earn nothing', () => {
    const goblins = { monster: 'goblin', count: 3, hitPoints: 1, defaultOrder: { kind: 'WAIT' } };
    const battle = start([soldier('a')], [goblins, { monster: 'ogre', defaultOrder: { kind: 'WAIT' } }]);
    const first = round(battle, HIT, [{ combatant: 'a', kind: 'ATTACK', target: 'goblin-1' }]);
    const second = round(first, { morale: [4, 4, 4, 4] }, [{ combatant: 'a', kind: 'WAIT' }]);
    expect(second.sides[1]!.combatants.map(({ status }) => status)).toEqual(['DEAD', 'FLED', 'FLED', 'STANDING']);
    expect(second.sides[0]!.xp).toBe(5);
    expect([second.defeated, second.monsters].map((groups) => groups.map(({ count }) => count))).toEqual([
      [1],
      [2, 1, 1],
    ]);
  });

  test('flight-and-parting-blows: a runner is struck at +2, and one who cannot run surrenders', () => {
    const breaks = { initiative: [1, 6], morale: [6, 5] };
    const hurt = (more: object) => round(start([soldier('a')], [post('b', { morale: 7, ...more })]), HIT);
    const routed = round(hurt({}), { ...breaks, attack: [8], damage: [1] });
    expect([hp(routed, 'b'), who(routed, 'b').status, routed.sides[0]!.xp]).toEqual([13, 'FLED', 0]);
    const cornered = round(hurt({ movement: 0 }), breaks);
    expect([who(cornered, 'b').status, cornered.sides[0]!.xp]).toEqual(['SURRENDERED', 10]);
  });

  test('a fanatic checks no more, and with ignoreMorale nobody does', () => {
    const coward = [post('b', { hitPoints: 13, morale: 2 })];
    const fanatic = round(round(start([soldier('a')], coward), HIT), { ...HIT, morale: [6, 6] });
    expect(actors(round(fanatic, { attack: [1] }), 'MORALE')).toEqual([]);
    expect(who(fought([soldier('a')], coward, { options: { ignoreMorale: true } }), 'b').status).toBe('DEAD');
  });
});

describe('the default tactics', () => {
  const cleric = (more: object = {}) => ({ class: 'CLERIC', level: 2, key: 'cleric', ...more });

  test('a caster puts goblins to sleep, and keeps that spell from skeletons', () => {
    const spell = (monster: string) =>
      told(round(start([mage(['magic missile', 'sleep', 'read magic'])], [{ monster, count: 4, hitPoints: 5 }])));
    expect(spell('goblin')).toContain('casts Sleep');
    expect(spell('skeleton')).toContain('casts Magic Missile');
  });

  test('a cleric turns undead, and heals a friend who is down to half', () => {
    expect(actors(round(start([cleric()], [{ monster: 'skeleton' }])), 'TURNING')).toEqual(['cleric']);
    const friend = (hitPoints: number) =>
      round(
        start([cleric({ spells: ['cure light wounds'] }), post('a', { hitPoints, maxHitPoints: 20 })], [post('b')]),
      );
    expect([hp(friend(10), 'a') > 10, hp(friend(11), 'a')]).toEqual([true, 11]);
  });

  test('turning-other-undead: a home-made undead of 3 Hit Dice is turned as a wight', () => {
    const after = round(start([cleric()], [post('b', { hitDice: 3, tags: ['UNDEAD'] })]), { turn: [5, 5] });
    expect(told(after)).toContain('10 against 11');
  });

  test('a dragon opens with its breath, on everyone in it', () => {
    const after = round(start([{ monster: 'red dragon', hitPoints: 10 }], [post('a'), post('b')], { distance: 60 }), {
      save: [1, 20],
    });
    expect([hp(after, 'a'), hp(after, 'b')].sort()).toEqual([10, 15]);
  });

  test('the helpless are left for last', () => {
    const foes = [post('held', { conditions: [{ kind: 'PARALYZED' }] }), post('far', { feetBehind: 30 })];
    expect(round(start([soldier('a')], foes)).events.at(-1)).toMatchObject({ kind: 'MOVE', target: 'far' });
  });

  test('a sleeper is left to a friend with a blade, and struck with a mace only if there is none', () => {
    const asleep = [post('b', { conditions: [{ kind: 'ASLEEP' }] })];
    const mace = soldier('mace', { weapon: 'mace', attacks: [] });
    const together = round(start([mace, soldier('sword', { weapon: 'sword' })], asleep));
    expect([actors(together, 'ATTACK'), who(together, 'b').status]).toEqual([['sword'], 'DEAD']);
    expect(actors(round(start([mace], asleep)), 'ATTACK')).toEqual(['mace']);
  });

  test('no aid is cast once every foe is helpless', () => {
    const against = (conditions: object[]) =>
      actors(round(start([mage(['mirror image'], { level: 3 })], [soldier('b', { conditions })])), 'SPELL');
    expect([against([]), against([{ kind: 'PARALYZED' }])]).toEqual([['mage'], []]);
  });

  test('a centipede leaves a foe that it can make no sicker', () => {
    const sick = post('b', { conditions: [{ kind: 'SICK' }] });
    expect(fought([{ monster: 'giant centipede' }], [sick])).toMatchObject({ winner: 1, round: 2 });
  });

  test('a fighter tries the sword once on a wight, then draws the silver dagger', () => {
    const kit = [
      { key: 'sword', itemId: 'sword', equipped: true },
      { key: 'silver', itemId: 'silver-dagger' },
    ];
    const first = round(start([carrying({ class: 'FIGHTER' }, kit)], [post('b', { monster: 'wight' })]));
    expect([told(first), told(round(first))]).toEqual([
      expect.stringContaining('(sword'),
      expect.stringContaining('(silver dagger'),
    ]);
  });

  test('hopeless-fights: those who can do no harm leave, unless their foes are helpless', () => {
    expect(fought([soldier('a')], [post('b', { monster: 'gargoyle' })])).toMatchObject({ winner: 1, round: 2 });
    const eaten = fought([{ monster: 'carrion crawler', hitPoints: 99, morale: 12 }], [post('b')]);
    expect([eaten.winner, who(eaten, 'b').status]).toEqual([0, 'CAPTURED']);
  });

  test('charm-changes-sides, xp-overcome: a charmed ogre fights its friend, and counts as defeated', () => {
    const battle = start([mage(['charm person'])], [{ monster: 'ogre' }, post('b')]);
    const after = round(battle, { save: [1], attack: [20], damage: [5] }, [
      { combatant: 'mage', kind: 'CAST', spell: 'charm person', target: 'ogre' },
    ]);
    expect([who(after, 'ogre').status, hp(after, 'b') < 20, after.sides[0]!.xp]).toEqual(['CHARMED', true, 125]);
  });

  test('the piece of a pudding joins the fight', () => {
    const after = round(
      start([soldier('a', { weapon: 'sword' })], [{ monster: 'black pudding', defaultOrder: { kind: 'WAIT' } }]),
      { attack: [20] },
    );
    expect(after.sides[1]!.combatants.map(({ level }) => level)).toEqual([8, 2]);
  });

  test('characters look away from a gaze after the first round, or at once if they are told to', () => {
    const battle = start([carrying({ class: 'FIGHTER' }, [])], [post('b', { monster: 'medusa' })]);
    const first = round(battle, { save: [20] });
    const warned = round(battle, {}, [{ combatant: 'fighter', kind: 'WAIT', eyes: 'AVERTED' }]);
    expect([first, round(first), warned].map((each) => actors(each, 'SAVE').length)).toEqual([1, 0, 0]);
  });

  test('ex-monk-attacks: a level 4 monk strikes three times in two rounds, and at level 7 heals itself once', () => {
    const first = round(start([carrying({ class: 'MONK', level: 4 }, [])], [post('b', { hitPoints: 99 })]), {
      attack: [1],
    });
    expect([first, round(first, { attack: [1, 1] })].map((each) => actors(each, 'ATTACK').length)).toEqual([1, 2]);
    const hurt = start([{ class: 'MONK', level: 7, hitPoints: 2, maxHitPoints: 20 }], [post('b', { hitPoints: 99 })]);
    const healed = round(hurt, { healing: [3] });
    expect([hp(healed, 'monk'), hp(round(healed), 'monk')]).toEqual([6, 6]);
  });
});

describe('adjustBattle', () => {
  const battle = start([soldier('a')], [soldier('b')]);

  test('applies damage, healing, a condition and the distance', () => {
    const adjustments = [
      { combatant: 'b', damage: 9 },
      { combatant: 'b', healing: 2, addConditions: [{ kind: 'BLINDED' }] },
    ];
    const after = adjusted(battle, { adjustments, distance: 40 });
    expect([hp(after, 'b'), who(after, 'b').conditions[0]!.kind, after.distance]).toEqual([13, 'BLINDED', 40]);
  });

  test('a departure ends the battle, and a newcomer or a return reopens it', () => {
    const over = adjusted(battle, { adjustments: [{ combatant: 'b', leaves: 'LEFT' }] });
    expect(over).toMatchObject({ winner: 0, sides: [{ xp: 0 }, {}] });
    expect(refusal(resolveRound, { battle: over.state }).code).toBe('RULE_VIOLATION');
    const joined = adjusted(over, { join: [{ side: 1, combatants: [{ monster: 'orc', feetBehind: 20 }] }] });
    expect(joined).toMatchObject({ outcome: 'ONGOING', distance: 25 });
    expect(adjusted(over, { adjustments: [{ combatant: 'b', returns: true }] }).outcome).toBe('ONGOING');
  });

  test('sets and clears a standing order', () => {
    const idle = adjusted(battle, { adjustments: [{ combatant: 'a', defaultOrder: { kind: 'WAIT' } }] });
    const busy = adjusted(idle, { adjustments: [{ combatant: 'a', clearDefaultOrder: true }] });
    expect([actors(round(idle), 'ATTACK'), actors(round(busy), 'ATTACK')]).toEqual([['b'], ['a', 'b']]);
  });

  test('refuses an unknown combatant or side, and the 501st combatant', () => {
    const refuse = (input: object) => refusal(adjustBattle, { battle: battle.state, ...input });
    expect(refuse({ adjustments: [{ combatant: 'z' }] })).toMatchObject({
      code: 'BAD_INPUT',
      path: 'adjustments.0.combatant',
    });
    expect(refuse({ join: [{ side: 2, combatants: [{}] }] }).path).toBe('join.0.side');
    expect(refuse({ join: [{ side: 1, combatants: [{ count: 499 }] }] }).code).toBe('LIMIT_EXCEEDED');
  });
});

describe('the result', () => {
  test('the survivors go into another battle as they are, and the dead earn nothing twice', () => {
    const battle = start([soldier('a')], [{ monster: 'orc', count: 2, hitPoints: 5 }]);
    const after = adjusted(battle, {
      adjustments: [
        { combatant: 'orc-1', damage: 5 },
        { combatant: 'orc-2', damage: 2 },
      ],
    });
    const next = start([soldier('a')], [{ group: after.monsters[0]!.state }, { group: after.defeated[0]!.state }]);
    expect([hp(next, 'orc-2'), next.sides[0]!.xp, next.defeated]).toEqual([3, 0, []]);
  });

  test('a troll that is down ends the fight, with a warning', () => {
    const after = adjusted(start([soldier('a')], [{ monster: 'troll' }]), {
      adjustments: [{ combatant: 'troll', damage: 99 }],
    });
    expect([after.winner, who(after, 'troll').status, after.notes]).toEqual([
      0,
      'FALLEN',
      [expect.stringContaining('will rise')],
    ]);
  });

  test('what is said of several in a row is one sentence', () => {
    const blessing = sides(
      [{ class: 'CLERIC', level: 4, name: 'Odile', spells: ['bless'] }, post('ada'), post('bo')],
      [soldier('c', { movement: 0 })],
    );
    expect(text(resolveBattle, { sides: blessing, distance: 100, maxRounds: 1 })).toContain(
      'Odile casts Bless. Odile, Ada and Bo are blessed for 6 turns.',
    );
  });

  test('blows at one foe are one sentence', () => {
    const battle = start([{ monster: 'mountain lion' }], [post('ada')]).state;
    const dice = supplied({ initiative: [6, 1], attack: [20, 1, 20], damage: [2, 3] });
    expect(text(resolveRound, { battle, dice }).replace(/\s+/g, ' ')).toMatch(
      /Mountain Lion hits Ada \(claw: [^)]+\) for 2, misses \(claw: [^)]+\), hits \(bite: [^)]+\) for 3\./,
    );
  });

  test('a hold that hurts names its holder, and like holds are counted', () => {
    const { state } = round(start([{ monster: 'stirge', count: 2 }], [post('ada')]), { attack: [20, 20] });
    const account = text(resolveRound, { battle: state });
    expect(account).toMatch(/• Stirge 2 keeps its hold on Ada\. Ada takes \d damage/);
    expect(account).toContain('held fast (×2)');
  });

  test('players see neither a monster’s hit points nor its morale roll', () => {
    const hurt = round(start([soldier('a')], [post('b', { monster: 'ogre', hitPoints: 27, morale: 10 })]), {
      attack: [20],
      damage: [1],
    });
    const shown = (view: string) => text(resolveRound, { battle: hurt.state, view });
    expect(shown('REFEREE')).toMatch(/Morale[^]*\/27 hp/);
    expect(shown('PLAYER')).not.toMatch(/morale|\/27/i);
  });
});
