import { restCharacters } from '../../../src/operations/campaign';
import { castSpell, rollSavingThrow } from '../../../src/operations/combat';
import { call, refusal } from '../../support/call';
import { carried, worn } from '../../support/characters';
import { DAY, monsters, reached, spellsUnder, stateKinds, TURN } from './spell-support';
import { kinds, rolled } from './support';

describe('under BX', () => {
  const { cast, request, person, under, strike, later } = spellsUnder('BX');
  const FAILS = { save: [1] };
  const groupAfter = (id: string, name: string, script = {}) => ({
    group: cast(id, monsters(name), script).monsters[0].state,
  });

  test.each([
    ['continual-light-cleric', 'BLINDED', 14],
    ['-continual-light-cleric', 'BLINDED', 14],
    ['-cure-disease', 'WASTING', 14],
    ['-remove-curse', 'CURSED', 14],
    ['-remove-curse-cleric', 'CURSED', 14],
    ['quest', 'HEXED', 14],
    ['geas', 'HEXED', 14],
    ['charm-monster', 'CHARMED', 14],
    ['dimension-door', 'REMOVED', 14],
    ['teleport', 'REMOVED', 14],
    ['polymorph-others', 'REMOVED', 14],
    ['hold-monster', 'HELD', 16],
    ['-stone-to-flesh', 'PETRIFIED', 12],
  ])('%s leaves a level 5 fighter %s on less than %i', (id, kind, needed) => {
    expect([needed - 1, needed].map((face) => kinds(cast(id, [person()], { save: [face] }).targets[0]))).toEqual([
      [kind],
      [],
    ]);
  });

  test.each(['-raise-dead', 'disintegrate', 'death-spell'])('%s kills unless the save against death is made', (id) => {
    expect([11, 12].map((face) => cast(id, [{}], { save: [face] }).targets[0].dead)).toEqual([true, false]);
  });

  test.each([
    ['growth-of-animals', ['wolf', 'giant rat'], ['orc', 'owl bear']],
    ['cure-serious-wounds', ['orc'], ['zombie', 'wood golem']],
    ['dispel-evil', ['gargoyle', 'ghoul'], ['orc']],
    ['insect-plague', ['gnoll'], ['lizard man']],
    ['charm-monster', ['troll'], ['wight']],
    ['polymorph-others', ['troll'], ['wight', 'wood golem']],
    ['hold-monster', ['troll'], ['wight']],
    ['disintegrate', ['troll'], ['gargoyle']],
    ['-stone-to-flesh', ['troll'], ['wight', 'wood golem']],
  ])('%s works on %j, and not on %j', (id, yes, no) => {
    expect([...yes, ...no].filter((name) => reached(cast(id, monsters(name)))[0])).toEqual(yes);
  });

  test.each(['-raise-dead', 'quest', 'geas', 'polymorph-others', 'disintegrate', '-stone-to-flesh'])(
    'spells-need-sight: %s cannot pick out the invisible',
    (id) => expect(reached(cast(id, [{ conditions: [{ kind: 'INVISIBLE' }] }]))).toEqual([false]),
  );

  test.each(['charm-person', 'hold-person', 'hold-person-cleric'])(
    '%s takes people of any level, and monsters to 4+1',
    (id) => {
      const targets = [
        person({ level: 12 }),
        person({ class: 'DWARF', level: 9 }),
        { tags: ['PERSON'], hitDice: '4+2' },
      ];
      expect(targets.flatMap((target) => reached(cast(id, [target])))).toEqual([true, true, false]);
    },
  );

  test('bx-cure-hold: cure light wounds ends a hold, and then heals nothing', () => {
    const [freed] = cast('cure-light-wounds', [under('hold-person', person({ hitPoints: 5 }), FAILS)]).targets;
    expect(freed).toMatchObject({ healing: 0, conditions: [] });
  });

  test('bx-blindness: one blinded by light cannot attack', () => {
    expect(() => strike(under('light', person(), FAILS), {})).toThrow(/blind/);
  });

  test('remove fear adds the whole of the caster’s level', () => {
    const left = (face: number) =>
      stateKinds(under('remove-fear', under('-remove-fear', person(), FAILS), { save: [face] }, { casterLevel: 9 }));
    expect([left(4), left(5)]).toEqual([['AFRAID'], []]);
  });

  test('a shot leaves the barrier of protection from evil standing', () => {
    const { attacker } = strike(
      under('protection-from-evil-cleric'),
      { monster: 'gargoyle' },
      {},
      { weapon: 'sling', distance: 30 },
    );
    expect(kinds(attacker)).toContain('ENCHANTED_BARRED');
  });

  test('know alignment and web allow no save, and shield none against a magic missile', () => {
    const targets = [
      cast('know-alignment', [{}]),
      cast('web', [{}]),
      cast('magic-missile', [under('shield')], {}, { caster: { class: 'ELF' } }),
    ];
    expect(targets.map((result) => result.targets[0].saved)).toEqual([null, null, null]);
  });

  test('sleep takes one creature of 4+1 with no roll, and never among lesser ones', () => {
    const { result, rolls } = call(castSpell, request('sleep', monsters('ogre', 'ogre')));
    expect(reached(result)).toEqual([true, false]);
    expect(rolls.map(({ label }) => label)).not.toContain('number');
    expect(reached(cast('sleep', monsters('ogre', 'orc'), { number: [8, 8] }))).toEqual([false, true]);
  });

  test('charm monster takes 3d6 of up to 3 Hit Dice, or one greater', () => {
    const lesser = cast('charm-monster', [{ hitDice: '3', count: 5 }], { number: [1, 1, 2] });
    expect(reached(lesser)).toEqual([true, true, true, true, false]);
    expect(reached(cast('charm-monster', [{ hitDice: '3+1', count: 2 }]))).toEqual([true, false]);
  });

  test('charm-new-saves: charm monster allows them too', () => {
    expect(stateKinds(later(under('charm-monster', person(), FAILS), 7 * DAY, { save: [14] }))).toEqual([]);
  });

  describe('disease', () => {
    const ill = () => under('-cure-disease', person({ hitPoints: 5 }), { ...FAILS, duration: [4, 6] });

    test('kills in 2d12 days', () => {
      expect([10 * DAY - 1, 10 * DAY].map((rounds) => later(ill(), rounds).character.hitPoints)).toEqual([5, 0]);
    });

    test('is -2 to hit', () => expect(strike(ill(), {}, { attack: [10] }).attacks[0].total).toBe(8));

    test('stops healing by magic', () => expect(cast('cure-serious-wounds', [ill()]).targets[0].healing).toBe(0));

    test('halves healing by rest', () => {
      const { characters } = rolled(restCharacters, { characters: [ill().character], days: 2 }, { healing: [3] });
      expect(JSON.stringify(characters)).toContain('"hitPoints":8');
    });

    test('yields to cure disease, and not to dispelling', () => {
      expect(['cure-disease', 'dispel-magic'].map((id) => stateKinds(under(id, ill())))).toEqual([[], ['WASTING']]);
    });

    test('of any kind is cured, and green slime killed', () => {
      const conditions = ['DISEASED', 'ROTTING', 'BEDRIDDEN', 'LYCANTHROPY'].map((kind) => ({ kind }));
      expect(kinds(cast('cure-disease', [{ conditions }]).targets[0])).toEqual([]);
      expect(cast('cure-disease', monsters('green slime')).targets[0].dead).toBe(true);
    });
  });

  test('growth of animals doubles damage', () => {
    const { target } = strike(groupAfter('growth-of-animals', 'wolf'), person(), { attack: [20], damage: [3] });
    expect(target.hitPoints.current).toBe(14);
  });

  test('a curse is -4 to hit, for good', () => {
    const cursed = later(under('-remove-curse', person(), FAILS), 100 * DAY);
    expect(strike(cursed, {}, { attack: [10] }).attacks[0].total).toBe(6);
  });

  test.each(['remove-curse', 'remove-curse-cleric'])(
    'bx-remove-curse: %s lifts the oldest curse, and no geas',
    (id) => {
      const conditions = [{ kind: 'HEXED', cause: 'Geas' }, { kind: 'CURSED' }, { kind: 'SLOW_TO_HEAL' }];
      expect(kinds(cast(id, [{ conditions }]).targets[0])).toEqual(['HEXED', 'SLOW_TO_HEAL']);
    },
  );

  test.each([
    ['quest', 'geas'],
    ['geas', 'quest'],
  ])('the reverse of %s ends it, failing 5%% a level, and leaves a %s', (id, other) => {
    const bound = (spell: string, casterLevel: number) => under(spell, person(), FAILS, { casterLevel });
    expect([15, 16].map((face) => stateKinds(under(`-${id}`, bound(id, 8), { chance: [face] })))).toEqual([
      ['HEXED'],
      [],
    ]);
    expect(stateKinds(under(`-${id}`, bound(other, 5)))).toEqual(['HEXED']);
  });

  test('striking adds 1d6, and harms what only magic can', () => {
    const script = { attack: [20], damage: [2, 3] };
    const { target } = strike(under('striking', person()), { monster: 'gargoyle', hitPoints: 20 }, script, {
      weapon: 'sword',
    });
    expect(target.hitPoints.current).toBe(15);
  });

  test('two spells on one figure do not add, while a spell and an item do', () => {
    const total = (combatant: object) =>
      rolled(rollSavingThrow, { combatant, save: 'SPELLS', natures: ['FIRE', 'MAGIC'] }, { save: [10] }).total;
    expect(total(under('resist-fire', person({ conditions: [{ kind: 'PROTECTED', level: 5 }] })))).toBe(12);
    expect(total(under('resist-fire', person({ equipment: [worn('ring-of-protection-plus-1')] })))).toBe(13);
  });

  test('serious wounds are 2d6+2, cured up to the full number or caused on a hit', () => {
    const healed = (hitPoints: number) =>
      cast('cure-serious-wounds', [person({ hitPoints })], { healing: [3, 4] }).targets[0].healing;
    expect([healed(1), healed(15)]).toEqual([9, 5]);
    const caused = (script) => cast('-cure-serious-wounds', [person()], script).targets[0].damage;
    expect([caused({ attack: [8], damage: [3, 4] }), caused({ attack: [7] })]).toEqual([9, 0]);
  });

  test('neutralize poison ends a poison at work', () => {
    expect(kinds(cast('neutralize-poison', [{ conditions: [{ kind: 'POISONED', rounds: 9 }] }]).targets[0])).toEqual(
      [],
    );
  });

  test('sticks to snakes makes 2d8 of Armor Class 6, which bite for 1d4 and are gone in 6 turns', () => {
    const { state } = cast('sticks-to-snakes', [], { number: [1, 2] }).monsters[0];
    expect(state.members).toHaveLength(3);
    expect(state.members[0].conditions).toMatchObject([{ rounds: 6 * TURN }]);
    const { attacker, target, notes } = strike({ group: state }, person(), { attack: [20], damage: [4] });
    expect([attacker.armorClass, target.hitPoints.current]).toEqual([6, 16]);
    expect(notes.join(' ')).toMatch(/venomous/);
  });

  test('dispel evil destroys those who fail and routs those who save, one alone at -2', () => {
    const fates = (count: number, save: number[]) =>
      cast('dispel-evil', [{ tags: ['UNDEAD'], count }], { save }).targets.map((each) => each.dead || kinds(each));
    expect([fates(2, [15, 16]), fates(1, [17]), fates(1, [18])]).toEqual([[true, ['AFRAID']], [true], [['AFRAID']]]);
  });

  test('insect plague drives off the weak with no save', () => {
    expect(cast('insect-plague', monsters('orc')).targets[0]).toMatchObject({
      saved: null,
      conditions: [{ kind: 'AFRAID' }],
    });
  });

  describe('raise dead', () => {
    const raise = (target: object, daysDead = 0) =>
      cast('raise-dead', [target], {}, { casterLevel: 9, daysDead }).targets[0];
    const raised = () => ({ character: raise(person({ hitPoints: 0 })).state });

    test('reaches back 4 days for each level above 7', () => {
      expect([8, 9].map((days) => raise(person({ hitPoints: 0 }), days).hitPoints.current)).toEqual([1, 0]);
    });

    test('raises a demihuman, and no orc', () => {
      const orc = {
        group: strike({}, { monster: 'orc', hitPoints: 1 }, { attack: [20] }).monsters.find(
          ({ monsterId }) => monsterId === 'orc',
        ).state,
      };
      expect([
        raise(person({ class: 'ELF', hitPoints: 0 })).dead,
        raise({ ...orc, member: orc.group.members[0].key }).dead,
      ]).toEqual([false, true]);
    });

    test('leaves two weeks without attacks', () => {
      expect(() => strike(later(raised(), 14 * DAY - 1), {})).toThrow(/weak from death/);
      expect(strike(later(raised(), 14 * DAY), {}).attacks).toHaveLength(1);
    });

    test('leaves a weakness that no magic shortens', () => {
      const after = (id: string) => under(id, raised(), {}, { casterLevel: 14 }).character;
      for (const id of ['cure-serious-wounds', 'dispel-magic', 'remove-curse'])
        expect(after(id)).toMatchObject({ hitPoints: 1, conditions: [{ kind: 'RECOVERING' }] });
    });

    test('destroys one of the undead that fails to save against spells', () => {
      expect([15, 16].map((face) => cast('raise-dead', monsters('zombie'), { save: [face] }).targets[0].dead)).toEqual([
        true,
        false,
      ]);
    });
  });

  test('confusion takes 3d6 creatures, with no save at the casting', () => {
    const { targets } = cast('confusion', [{ hitDice: '3', count: 4 }], { number: [1, 1, 1] });
    expect(targets.map((each) => [each.saved, ...kinds(each)])).toEqual([...Array(3).fill([null, 'CONFUSED']), [null]]);
  });

  test.each(['dimension-door', 'teleport', 'polymorph-others'])('%s takes the willing with no save', (id) => {
    expect(cast(id, [{}], {}, { willing: true }).targets[0]).toMatchObject({
      saved: null,
      conditions: [{ kind: 'REMOVED' }],
    });
  });

  test.each(['dimension-door', 'teleport'])('%s with no target takes the caster', (id) => {
    expect(cast(id).events).toContainEqual(expect.objectContaining({ kind: 'CONDITION', condition: 'REMOVED' }));
  });

  test('polymorph self stops casting', () => {
    const caster = { class: 'MAGIC_USER', conditions: kinds(cast('polymorph-self').caster).map((kind) => ({ kind })) };
    expect(refusal(castSpell, request('shield', [], { caster })).path).toBe('caster');
  });

  test('cloudkill does 1 to all, and kills those under 5 Hit Dice who fail against death', () => {
    const targets = ['4+3', '4+3', '5'].map((hitDice) => ({ hitDice, hitPoints: 20 }));
    const after = cast('cloudkill', targets, { save: [9, 10] }).targets;
    expect(after.map(({ hitPoints }) => hitPoints.current)).toEqual([0, 19, 19]);
  });

  test.each([
    ['conjure-elemental', 16],
    ['invisible-stalker', 8],
  ])('%s calls one servant of %i Hit Dice, which dispel evil banishes', (id, level) => {
    const [{ state }] = cast(id).monsters;
    expect(cast('dispel-evil', [{ group: state }], FAILS).targets).toMatchObject([{ level, dead: true }]);
  });

  test('dispel magic sends a conjured elemental away', () => {
    const [{ state }] = cast('conjure-elemental').monsters;
    expect(kinds(cast('dispel-magic', [{ group: state }]).targets[0])).toEqual(['REMOVED']);
  });

  test('feeblemind takes only an arcane caster, who saves at -4 and then cannot cast', () => {
    const isReached = (name: string) => reached(cast('feeblemind', [person({ class: name })]))[0];
    expect(['MAGIC_USER', 'ELF', 'CLERIC', 'FIGHTER'].map(isReached)).toEqual([true, true, false, false]);
    const after = (face: number) => under('feeblemind', person({ class: 'MAGIC_USER' }), { save: [face] });
    expect(stateKinds(after(19))).toEqual([]);
    expect(refusal(castSpell, request('shield', [], { caster: after(18) })).message).toContain('feebleminded');
  });

  test('hold monster takes 1d4 of a group, who save plainly', () => {
    expect(cast('hold-monster', [{ count: 3 }], { number: [2], save: [15, 16] }).targets.map(kinds)).toEqual([
      ['HELD'],
      [],
      [],
    ]);
  });

  test('an anti-magic shell lets no spell in or out, good or ill', () => {
    const shelled = under('anti-magic-shell');
    const caster = { class: 'ELF' };
    expect(cast('fire-ball', [shelled], {}, { caster }).targets[0].damage).toBe(0);
    expect(stateKinds(under('haste', shelled, {}, { caster }))).toEqual(['ANTI_MAGIC']);
    expect(refusal(castSpell, request('shield', [], { caster: shelled })).path).toBe('caster');
  });

  test('the death spell takes 4d8 Hit Dice, but nothing undead or above 7', () => {
    const targets = [{ hitDice: '7+1' }, { monster: 'zombie' }, { hitDice: '7', count: 3 }];
    expect(reached(cast('death-spell', targets, { number: [8, 8, 2, 2] }))).toEqual([false, false, true, true, false]);
    expect(reached(cast('death-spell', [{ hitDice: '7+1' }]))).toEqual([false]);
  });

  test('disintegrate takes the gear with the body', () => {
    expect(under('disintegrate', person({ equipment: [carried('rope')] }), FAILS).character.equipment).toEqual([]);
  });

  test('stone to flesh undoes its reverse', () => {
    expect(stateKinds(under('stone-to-flesh', under('-stone-to-flesh', person(), FAILS)))).toEqual([]);
  });
});
