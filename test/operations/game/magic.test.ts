import { carried } from '../../support/characters';
import {
  ann,
  bo,
  cleric,
  type Command,
  conditions,
  DAY,
  described,
  doorOf,
  EAST,
  eastDoor,
  enter,
  exits,
  gold,
  keys,
  mage,
  member,
  MET,
  orcs,
  play,
  playAll,
  referee,
  rest,
  roundsBetween,
  RULESETS,
  start,
  stock,
  told,
  wealth,
  whyNot,
} from './support';

const cast = (spell: string, more: object = {}): Command => ({ kind: 'CAST', character: 'mab', spell, ...more });
const pray = (spell: string, more: object = {}): Command => cast(spell, { character: 'cyr', ...more });
const atDoor = (spell: string) => cast(spell, { exit: 'east' });
const use = (item: string, more: object = {}): Command => ({ kind: 'USE', character: 'mab', item, ...more });
const holding = (itemId: string, more: object = {}) => [ann(), { ...mage(), equipment: [carried(itemId, more)] }];

describe.each(RULESETS)('spells under %s', (ruleset) => {
  const before = (kind: string, ...spells: string[]) =>
    enter({ ruleset, party: [ann(), mage(...spells)], doors: [eastDoor(kind)] });

  test('game-clock: a cure takes a round and its slot, and heals 1d6+1', () => {
    const game = enter({ ruleset, party: [ann({ hitPoints: 1 }), cleric('cure-light-wounds')] });
    const cure = pray('cure light wounds', { targets: ['Ann'] });
    const cured = play(game, cure, { healing: [4] });
    expect([member(cured).hitPoints, roundsBetween(game, cured)]).toEqual([6, 1]);
    expect(whyNot(cured, cure)).toMatch(/SLEEP/);
  });

  test.each(['LOCKED', 'STUCK'])('knock opens a %s door', (kind) => {
    expect(playAll(before(kind, 'knock'), atDoor('knock'), EAST).room).toBe(2);
  });

  test('hold portal holds for 2d6 turns, against its caster too', () => {
    const held = play(before('OPEN', 'hold-portal'), atDoor('hold portal'), { duration: [1, 2] });
    const late = playAll(held, rest(2), EAST);
    expect(late.room).toBe(1);
    expect(told(late, 'DOOR')).toMatch(/magic/);
    expect(playAll(late, rest(1), EAST).room).toBe(2);
  });

  test('a wizard lock lasts, and lets only its caster’s party by', () => {
    const locked = playAll(before('CLOSED', 'wizard-lock'), atDoor('wizard lock'), rest(20));
    expect(play(locked, EAST).room).toBe(2);
    const without = play(referee(locked, { remove: ['mab'] }), EAST);
    expect(without.room).toBe(1);
    expect(playAll(without, { kind: 'BREAK', exit: 'east' }, EAST).room).toBe(2);
  });

  test('light lasts 6 turns and 1 a level, and then a torch is lit', () => {
    const dark = play(enter({ ruleset, party: [ann(), mage('light')] }), { kind: 'DOUSE' });
    const late = playAll(dark, cast('light'), rest(10));
    expect([conditions(late), late.state.trip.lights]).toEqual([[], []]);
    expect(late.players.light).toMatch(/magic/i);
    expect(play(late, rest(1)).state.trip.lights).toMatchObject([{ source: 'TORCH' }]);
  });

  test('continual light does not fade', () => {
    const game = playAll(enter({ ruleset, party: [bo(), mage('continual-light')] }), { kind: 'SLEEP' });
    expect(conditions(game, 'bo')).toEqual(['BLINDED']);
    expect(conditions(playAll(game, cast('continual light'), rest(144)), 'bo')).toEqual([]);
  });
});

describe('a spell', () => {
  test('for a door needs an exit, and any other takes none', () => {
    const game = enter({ party: [ann(), mage('knock', 'light')], doors: [eastDoor('LOCKED')] });
    expect(whyNot(game, cast('knock'))).toContain('"exit"');
    expect(whyNot(game, atDoor('light'))).toContain('"exit"');
  });

  test('game-doors: a door that knock has opened stays open', () => {
    const game = enter({ party: [ann(), mage('knock')], doors: [eastDoor('LOCKED')] });
    expect(doorOf(playAll(game, atDoor('knock'), EAST)).kind).toBe('OPEN');
  });

  test('of infravision lets its target alone see in the dark', () => {
    const lit = play(enter({ party: [ann(), mage('infravision')] }), cast('infravision', { targets: ['ann'] }));
    const dark = play(lit, { kind: 'DOUSE' });
    expect(keys(dark).filter((key) => conditions(dark, key).includes('BLINDED'))).toEqual(['mab']);
  });

  test('that the game cannot compute is a note', () => {
    expect(play(enter({ party: [ann(), mage('ventriloquism')] }), cast('ventriloquism')).notes).not.toEqual([]);
  });
});

describe.each(RULESETS)('detection under %s', (ruleset) => {
  const sensed = (spell: string, rooms: object[]) =>
    told(play(enter({ ruleset, party: [ann(), mage(spell)], rooms }), cast(spell)), 'SENSE');
  const skeletons = { monsters: [{ monster: 'skeleton' }] };

  test('game-senses: ESP gives the direction of minds within 60 feet, and misses the undead', () => {
    expect(sensed('esp', [{}, orcs(2)])).toMatch(/east/);
    expect(sensed('esp', [{}, orcs(2)])).not.toMatch(/orc/);
    expect(sensed('esp', [{}, {}, orcs(2)])).toMatch(/nothing/);
    expect(sensed('esp', [{}, skeletons])).toMatch(/nothing/);
  });

  test('clairvoyance does the same', () => {
    expect(sensed('clairvoyance', [{}, orcs(2)])).toMatch(/east/);
  });

  test('game-senses: detect evil shows those who have not been found peaceful', () => {
    expect(sensed('detect-evil', [{}, skeletons])).toMatch(/east/);
    expect(sensed('detect-evil', [{}, orcs(2, 'FRIENDLY')])).toMatch(/nothing/);
  });

  test('game-senses: locate object points to the nearest stairs', () => {
    expect(sensed('locate-object', [{}])).toMatch(/stairs.*west/);
  });

  test('game-senses: detect magic shows what is magic here, and not what it is', () => {
    const hoard = { treasure: { items: [carried('sword-plus-1'), carried('mace')] } };
    const text = sensed('detect-magic', [hoard]);
    expect(text).toMatch(/sword/);
    expect(text).not.toMatch(/mace|\+1/);
    expect(sensed('detect-magic', [{}, hoard])).toMatch(/nothing/);
  });

  test('game-senses: find traps shows the trap of each place that is come to, for 2 turns', () => {
    const game = play(
      enter({ ruleset, party: [ann(), cleric('find-traps')], rooms: [{}, { trap: 'pit' }] }),
      pray('find traps'),
    );
    expect(told(game)).not.toMatch(/a trap/);
    expect(told(play(game, EAST), 'SEARCH')).toMatch(/a trap/);
    expect(told(playAll(game, rest(2), EAST))).not.toMatch(/trap/);
  });

  test('game-senses: a wand finds a secret door, for a charge', () => {
    const party = holding('wand-of-secret-door-detection', { charges: 3 });
    const game = play(enter({ ruleset, party, doors: [eastDoor('SECRET')] }), use('wand-of-secret-door-detection'));
    expect(exits(game)).toContain('secret-east');
    expect(member(game, 'mab').equipment[0]?.charges).toBe(2);
  });
});

describe('an item', () => {
  test('game-senses: a potion of treasure finding points to treasure', () => {
    const party = holding('potion-of-treasure-finding');
    const game = enter({ ruleset: 'BX', party, rooms: [{}, { hiddenTreasure: gold(5000) }] });
    expect(told(play(game, use('potion-of-treasure-finding')), 'SENSE')).toMatch(/east/);
  });

  test('a potion of healing heals, and is gone', () => {
    const game = enter({ party: [ann({ hitPoints: 1, equipment: [carried('potion-of-healing')] })] });
    const healed = play(game, use('potion-of-healing', { character: 'ann' }), { healing: [3] });
    expect([member(healed).hitPoints, stock(healed, 'potion-of-healing')]).toEqual([5, 0]);
  });

  test('that is tried out is known by its name', () => {
    const game = enter({ party: [ann({ equipment: [carried('sword-plus-1', { key: 'blade' })] })] });
    const identify: Command = { kind: 'IDENTIFY', character: 'ann', item: 'blade' };
    const known = play(game, identify);
    expect(known.players.party[0]?.items.at(-1)?.name).toContain('+1');
    expect(whyNot(known, identify)).toMatch(/nothing more/);
    expect(whyNot(game, { ...identify, pay: true })).toContain('"pay"');
  });

  test('is named in town for 100 gp and 1d4 weeks', () => {
    const party = [ann({ ...gold(150), equipment: [carried('potion-of-healing', { key: 'flask' })] })];
    const game = play(
      start({ party, inTown: true }),
      { kind: 'IDENTIFY', character: 'ann', item: 'flask', pay: true },
      { weeks: [2] },
    );
    expect([wealth(game), game.state.clock]).toEqual([[50], 14 * DAY]);
    expect(game.players.party[0]?.items.at(-1)?.name).toMatch(/healing/i);
  });
});

describe('magic at monsters', () => {
  const beside = (reaction: string, ...spells: string[]) =>
    enter(
      { party: [ann(), mage(...spells)], rooms: [orcs(2, reaction)] },
      ['HOSTILE', 'ATTACKS'].includes(reaction) ? MET : {},
    );

  test.each(['FRIENDLY', 'UNCERTAIN', 'HOSTILE'])(
    'game-first-spell: opens a battle with %s ones, as the caster’s order',
    (reaction) => {
      const { phase, state } = play(beside(reaction, 'sleep'), cast('sleep'));
      expect([phase, state.orders]).toEqual([
        'BATTLE',
        [{ combatant: 'mab', order: { kind: 'CAST', spellId: 'sleep' } }],
      ]);
    },
  );

  test('takes a monster’s name as its target', () => {
    const { state } = play(beside('HOSTILE', 'charm-person'), cast('charm person', { targets: ['Orc 2'] }));
    expect(state.orders[0]?.order.targets).toEqual(['orc-2']);
  });

  test('takes a kind as its target, and refuses a name that fits nobody', () => {
    const game = beside('FRIENDLY', 'sleep');
    expect(play(game, cast('sleep', { targets: ['orcs'] })).state.orders[0]?.order.targets).toEqual(['orc-1', 'orc-2']);
    expect(whyNot(game, cast('sleep', { targets: ['Anne'] }))).toMatch(/Nobody here is called "Anne"/);
  });

  test('does not name an unknown item in a refusal', () => {
    const party = [ann(), { ...mage(), equipment: [carried('potion-of-poison', { key: 'potion' })] }];
    const game = enter({ party, rooms: [orcs(1, 'HOSTILE')] }, MET);
    for (const more of [{ targets: ['orc'] }, { power: 'any' }])
      expect(whyNot(game, use('potion', more))).not.toMatch(/poison/i);
  });

  test('nor in the refusal of a battle’s order', () => {
    const party = [ann({ equipment: [carried('potion-of-poison', { key: 'potion' })] })];
    const game = play(enter({ party, rooms: [orcs(1, 'HOSTILE')] }, MET), { kind: 'ATTACK' });
    expect(whyNot(game, { kind: 'ORDER', order: { combatant: 'ann', kind: 'ATTACK', weapon: 'potion' } })).not.toMatch(
      /poison/i,
    );
  });

  test('foes who are all asleep may be left lying, and are met again when they wake', () => {
    const adjustments = ['orc-1', 'orc-2'].map((combatant) => ({
      combatant,
      addConditions: [{ kind: 'ASLEEP', rounds: 150 }],
    }));
    const left = play(referee(play(beside('HOSTILE'), { kind: 'ATTACK' }), { adjustments }), { kind: 'PASS' });
    expect([left.phase, play(left, rest(1)).phase]).toEqual(['EXPLORING', 'EXPLORING']);
    expect(play(left, rest(3), { ...MET, reaction: [3, 3] }).phase).toBe('ENCOUNTER');
  });

  test('a spell on oneself takes a round of an encounter, unless they are attacking', () => {
    const phases = ['HOSTILE', 'ATTACKS'].map((reaction) => play(beside(reaction, 'shield'), cast('shield')).phase);
    expect(phases).toEqual(['ENCOUNTER', 'BATTLE']);
  });
});

describe('game-trials: a cursed item that is tried out', () => {
  const trying = (itemId: string, script = {}) =>
    play(
      enter({ party: [ann({ equipment: [carried(itemId, { key: 'it' })] })] }),
      { kind: 'IDENTIFY', character: 'ann', item: 'it' },
      script,
    );

  test('is drunk, if it is a potion', () => {
    const game = trying('potion-of-poison', { save: [1] });
    expect([game.players.party[0]?.dead, stock(game, 'potion-of-poison')]).toEqual([true, 0]);
  });

  test('takes the place of a sword, and leaves the shield', () => {
    const equipment = [carried('shield', { equipped: true }), carried('sword', { key: 'it', plus: -1, cursed: true })];
    const game = play(enter({ party: [ann({ equipment })] }), { kind: 'IDENTIFY', character: 'ann', item: 'it' });
    expect(member(game).equipment.flatMap(({ key, equipped }) => (equipped ? key : []))).toEqual(['shield', 'it']);
  });

  test('is put on, if it is a ring', () => {
    const game = play(trying('ring-of-weakness'), rest(1));
    expect(described(game).characters[0]?.state.equipment.at(-1)).toMatchObject({ key: 'it', equipped: true });
    expect(whyNot(game, { kind: 'EQUIP', character: 'ann', unequip: ['it'] })).toMatch(/curse/);
  });
});

test.each([false, true])('game-sleep: spells come back once a day (in town: %s)', (inTown) => {
  const rested = play(start({ party: [ann(), mage('sleep')], inTown }), { kind: 'SLEEP' });
  expect(roundsBetween(rested, play(rested, { kind: 'SLEEP' }))).toBe(DAY);
});
