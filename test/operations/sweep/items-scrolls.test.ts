import { castSpell, resolveAttack } from '../../../src/operations/combat';
import { refusal } from '../../support/call';
import { carried, type Traits } from '../../support/characters';
import { post, round, start } from '../battle/support';
import { BOTH, DUMMY, lend, noteOf, owner, refereed, strike, use, whyNot } from './items-support';
import { kinds, rolled } from './support';

const HIT = { attack: [15], damage: [3] };

describe.each(BOTH)('%s scrolls', (ruleset) => {
  const CURSES = {
    frog: 'Its reader becomes a frog or another harmless animal.',
    monster: 'A monster of its reader’s level appears, and attacks with surprise.',
    loss: 'One of its reader’s magic items vanishes.',
    drain: 'Its reader is drained of one level.',
    score: 'Its reader rolls a new prime requisite score.',
    slow: 'Its reader heals at half the rate, by rest and by spells alike.',
  };
  const reader = (curse: keyof typeof CURSES, gear: Parameters<typeof owner>[1] = [], traits: Traits = {}) =>
    owner(ruleset, [carried('cursed-scroll', { detail: CURSES[curse] }), ...gear], traits);

  test('each curse does what it says', () => {
    expect(kinds(use(reader('frog')).user)).toEqual(['TRANSFORMED']);
    expect(noteOf(use(reader('monster')))).toMatch(/wandering monster.*surprise/);
    expect(use(reader('loss', ['sword-plus-1', 'shield'])).user.state.equipment).toMatchObject([{ itemId: 'shield' }]);
    expect(use(reader('drain', [], { xp: 5_000 })).user.state).toMatchObject({ level: 2, xp: 3_000 });
    expect(use(reader('score'), {}, { figure: [1, 2, 3] }).user.state.abilities.strength).toBe(6);
    const slow = use(reader('slow', [carried('potion-of-healing')], { hitPoints: 1 })).user.state;
    expect(use(slow, {}, { healing: [5] }).user.hitPoints.current).toBe(4);
  });

  test('scroll-curses: the drain kills a reader of the first level only under BX', () => {
    expect(use(reader('drain', [], { level: 1, hitPointsByLevel: [8], hitPoints: 8 })).user.dead).toBe(
      ruleset === 'BX',
    );
  });

  if (ruleset === 'BX') {
    test.each(['frog', 'slow'] as const)('remove curse lifts the curse: %s', (curse) => {
      const targets = [{ character: use(reader(curse)).user.state }];
      expect(
        kinds(rolled(castSpell, { spell: 'remove curse', caster: { class: 'CLERIC', level: 9 }, targets }).targets[0]),
      ).toEqual([]);
    });

    test.each(Object.keys(CURSES) as (keyof typeof CURSES)[])(
      'a scarab soaks up the curse for one charge: %s',
      (curse) => {
        const { user, events } = use(reader(curse, [carried('scarab-of-protection', { equipped: true, charges: 2 })]));
        expect(user.state).toMatchObject({
          level: 3,
          conditions: [],
          abilities: { strength: 10 },
          equipment: [{ charges: 1 }],
        });
        expect(events.some(({ text }) => /immune to curse/.test(text))).toBe(true);
      },
    );
  }

  test('a spell scroll is for casters of its own list, and the referee is told of light and read magic', () => {
    const holder = (name, spellId: string) =>
      owner(ruleset, [carried('scroll-of-1-spell', { spellIds: [spellId] })], { class: name });
    for (const [name, spellId] of [
      ['FIGHTER', 'sleep'],
      ['CLERIC', 'sleep'],
      ['ELF', 'cure-light-wounds'],
    ])
      expect(whyNot(holder(name, spellId!))).toMatch(/cannot/);
    expect(use(holder('CLERIC', 'cure-light-wounds')).user.state.equipment).toEqual([]);
    expect(refereed(ruleset, 'scroll-of-1-spell')).toMatch(/aloud in good light.*read magic/);
  });

  test('a scroll is read aloud, so not in a silence', () => {
    expect(
      whyNot(owner(ruleset, [carried('scroll-of-protection-from-undead')], { conditions: [{ kind: 'SILENCED' }] })),
    ).toMatch(/aloud/);
  });

  test('anyone reads a ward, once; it lasts 6 turns, and its size is told', () => {
    const read = use(owner(ruleset, [carried('scroll-of-protection-from-lycanthropes')]));
    expect([read.durationRounds, read.user.state.equipment]).toEqual([360, []]);
    expect(noteOf(read)).toMatch(ruleset === 'BASIC' ? /light.*10 feet across/ : /light.*20 feet across/);
  });

  test.each([
    ['undead', 'ghoul', [1, 1, 6, 6, 6], 2],
    ['undead', 'mummy', [12, 12, 1, 1, 6], 2],
    ['undead', 'specter', [12, 12, 6, 6, 1], 1],
    ['undead', 'wight', [1, 1, 1, 2, 6], ruleset === 'BASIC' ? 3 : 2],
    ['lycanthropes', 'wererat', [1, 8, 4], 1],
    ['lycanthropes', 'wereboar', [10, 2, 4], 2],
    ['lycanthropes', 'weretiger', [10, 2, 1], ruleset === 'BASIC' ? 1 : 2],
    ['lycanthropes', 'werebear', [10, 8, 1], 1],
  ])('the ward against %s holds back a %s by its own row', (kind, monster, figure, held) => {
    const { state: character } = use(
      owner(ruleset, [carried(`scroll-of-protection-from-${kind}`)]),
      {},
      { figure },
    ).user;
    const battle = round(start([{ character, defaultOrder: { kind: 'WAIT' } }], [post('foe', { monster, count: 4 })]));
    expect(battle.events.filter(({ text }) => /one more than the circle/.test(text))).toHaveLength(4 - held);
  });

  test('a ward stops claws but not missiles, and is broken by melee but not by a shot', () => {
    const gear = [carried('scroll-of-protection-from-undead'), 'sword', carried('short-bow'), carried('arrow')];
    const { state: character } = use(owner(ruleset, gear)).user;
    const skeleton = { monster: 'skeleton', hitPoints: 50 };
    expect(refusal(resolveAttack, { attacker: skeleton, target: { character } }).code).toBe('RULE_VIOLATION');
    expect(
      rolled(resolveAttack, { attacker: skeleton, weapon: 'short bow', distance: 30, target: { character } }, HIT)
        .damage,
    ).toBe(3);
    expect(kinds(strike(character, { target: skeleton, weapon: 'short-bow', distance: 30 }).attacker)).toEqual([
      'UNDEAD_BARRED',
    ]);
    expect(kinds(strike(character, { target: skeleton }).attacker)).toEqual([]);
  });

  test('for 1d4 turns no spell or wand gets into the circle against magic, and dispelling does not end it', () => {
    const read = use(owner(ruleset, [carried('scroll-of-protection-from-magic')]), {}, { duration: [3] });
    const targets = [{ character: read.user.state }];
    const cast = (spell: string) =>
      rolled(castSpell, { spell, caster: { class: 'MAGIC_USER', level: 5 }, targets }).targets[0];
    expect([read.durationRounds, cast('magic missile').damage, kinds(cast('dispel magic'))]).toEqual([
      180,
      0,
      ['ANTI_MAGIC'],
    ]);
    expect(lend(ruleset, 'wand of paralyzation', { targets }).targets[0]).toMatchObject({
      saved: null,
      conditions: [{ kind: 'ANTI_MAGIC' }],
    });
  });

  test('no spell gets out of that circle either', () => {
    const caster = { class: 'ELF', conditions: [{ kind: 'ANTI_MAGIC' }] };
    expect(refusal(castSpell, { ruleset, spell: 'sleep', caster, targets: [DUMMY] }).code).toBe('RULE_VIOLATION');
  });

  test('the referee is told that a map’s hoard is guarded, and the map maybe hard to read', () => {
    expect(refereed(ruleset, 'treasure-map-to-a-small-hoard')).toMatch(/under guard.*torn/);
  });
});

test('the BX ward against elementals holds back all of them for 2 turns', () => {
  const { durationRounds, user } = use(owner('BX', [carried('scroll-of-protection-from-elementals')]));
  expect(durationRounds).toBe(120);
  expect(
    refusal(resolveAttack, { attacker: { monster: 'earth-elemental-staff' }, target: { character: user.state } }).code,
  ).toBe('RULE_VIOLATION');
});
