import {
  adjustCharacter,
  attackOdds,
  castSpell,
  resolveAttack,
  rollSavingThrow,
  savingThrowOdds,
  useMagicItem,
  usePower,
} from '../../../src/operations/combat';
import { EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER } from '../../../src/operations/characters/example-characters';
import { attack } from '../../../src/rules/combat/attack';
import { routineOdds } from '../../../src/rules/combat/odds';
import { inFight, isHelpless } from '../../../src/rules/combat/status';
import { unloggedDice } from '../../../src/dice/roller';
import { RULESETS } from '../../../src/rulesets';
import { arena, HERO } from '../../rules/combat/arena';
import { call, refusal, text } from '../../support/call';
import { supplied } from '../../support/dice';

/** Runs an action on these faces, all of which it must use. */
function rolled(operation, input, script = {}) {
  const { result, unusedDice } = call(operation, { ...input, dice: supplied(script) });
  expect(unusedDice).toEqual([]);
  return result;
}

const fighter = (more = {}) => ({ class: 'FIGHTER', ...more });
const post = (armorClass = 9) => ({ armorClass, hitPoints: 100 });
const kinds = ({ conditions }) => conditions.map(({ kind }) => kind);
const carrying = (equipment, more = {}) => ({
  ...EXAMPLE_FIGHTER,
  abilities: { ...EXAMPLE_FIGHTER.abilities, strength: 10 },
  hitPoints: 8,
  equipment,
  ...more,
});
const swing = (input, script) =>
  rolled(resolveAttack, { attacker: fighter(), target: post(), ...input }, script).attacks[0];

describe('resolveAttack', () => {
  test('by-weapon: 1d6 unless given a weapon, with the bonus once, and only a bugbear’s to hit', () => {
    const blow = (monster, face, more = {}) =>
      swing({ attacker: { monster }, ...more }, { attack: [15], damage: [face] });
    expect(blow('gnoll', 6)).toMatchObject({ total: 15, damage: 7 });
    expect(blow('gnoll', 8, { weapon: 'sword' })).toMatchObject({ total: 15, damage: 9 });
    expect(blow('bugbear', 6)).toMatchObject({ total: 16, damage: 7 });
    const seven = { attacker: { monster: 'gnoll' }, dice: supplied({ damage: [7] }) };
    expect(refusal(resolveAttack, seven).code).toBe('BAD_INPUT');
  });

  test('ex-thac0, thac0-equal-hits: a first-level fighter hits AC 0 on 19, and not on 18', () => {
    expect(swing({ target: post(0) }, { attack: [19] })).toMatchObject({ needed: 19, hit: true });
    expect(swing({ target: post(0) }, { attack: [18] })).toMatchObject({ hit: false, damage: 0 });
  });

  test('natural-one: a 20 hits at -20, and a 1 misses at +20', () => {
    expect([swing({ modifier: -20 }, { attack: [20] }).hit, swing({ modifier: 20 }, { attack: [1] }).hit]).toEqual([
      true,
      false,
    ]);
  });

  test('hit-table-limits: the roll needed stays between 2 and 20', () => {
    expect([swing({ target: post(-9) }).needed, swing({ attacker: { hitDice: 30 } }).needed]).toEqual([20, 2]);
  });

  test('ex-missile, cover-range: every modifier is itemized', () => {
    const shot = {
      attacker: fighter({ abilities: { dexterity: 17 } }),
      weapon: 'long bow',
      ammunition: 'arrow +1',
      distance: 200,
      cover: 2,
      solidCover: true,
    };
    const { modifiers, total } = swing(shot, { attack: [10] });
    expect(Object.fromEntries(modifiers.map(({ source, value }) => [source, value]))).toEqual({
      dexterity: 2,
      magic: 1,
      range: -1,
      cover: -3,
    });
    expect(total).toBe(9);
    expect(refusal(resolveAttack, { ...shot, cover: 4 })).toMatchObject({ code: 'RULE_VIOLATION', path: 'cover' });
  });

  test.each([
    ['Strength +2 adds to a sword', { strength: 16 }, 'sword', undefined, 3, 5],
    ['strength-and-missiles: neither ability adds to an arrow', { strength: 16, dexterity: 16 }, 'long bow', 100, 3, 3],
    ['nor to a thrown spear', { strength: 16 }, 'spear', 30, 3, 3],
    ['missile-damage: a thrown lantern does 1d3', {}, 'lantern', 20, 3, 3],
    ['minimum-damage: Strength -2 leaves 1', { strength: 5 }, 'sword', undefined, 1, 1],
    ['a cursed sword takes 1 off', {}, 'sword -1', undefined, 3, 2],
  ])('%s', (_name, abilities, weapon, distance, die, damage) => {
    expect(swing({ attacker: fighter({ abilities }), weapon, distance }, { attack: [20], damage: [die] }).damage).toBe(
      damage,
    );
  });

  test('thief-backstab: +4 in all, and the die is doubled before bonuses', () => {
    const stab = swing(
      { attacker: { class: 'THIEF' }, weapon: 'dagger +1', backstab: true, behind: true },
      { attack: [10], damage: [3] },
    );
    expect(stab).toMatchObject({ total: 15, damage: 7 });
  });

  test.each([
    ['bx-attack-modifiers', { ruleset: 'BX', blind: true }, -4],
    ['from behind', { behind: true }, 2],
    ['retreat-bonus', { retreating: true }, 2],
    [
      'blind-penalty: blind and unseen together',
      { blind: true, attacker: fighter({ conditions: [{ kind: 'BLINDED' }] }) },
      -4,
    ],
    ['against the blinded', { target: { conditions: [{ kind: 'BLINDED' }] } }, 4],
    ['exhaustion of the attacker', { exhausted: true }, -2],
    ['exhaustion of the target', { targetExhausted: true }, 2],
    ['a halfling’s sling at medium range', { attacker: { class: 'HALFLING' }, weapon: 'sling', distance: 60 }, 1],
    ['a sword made for the undead', { weapon: 'sword +1, +3 vs undead', target: { monster: 'zombie' } }, 3],
  ])('%s', (_name, input, modifier) => {
    expect(swing(input, { attack: [10] }).total).toBe(10 + modifier);
  });

  test('halfling-size-bonus: 2 better against the large only', () => {
    const target = { class: 'HALFLING', armorClass: 5 };
    expect(['LARGE', 'MEDIUM'].map((size) => swing({ attacker: { size }, target }).needed)).toEqual([16, 14]);
  });

  test('unarmed-damage: a fist does 1d2', () => {
    const { rolls } = call(resolveAttack, { attacker: { character: carrying([]) } });
    expect(rolls.map(({ notation }) => notation)).toEqual(['1d20', '1d2']);
  });

  test('ex-monk-weapon, ex-monk-attacks: +4 and +5 with a weapon at levels 8 and 10, and two open hands at level 6', () => {
    const monk = (level) => ({ class: 'MONK', level });
    const spear = (level) => swing({ attacker: monk(level), weapon: 'spear' }, { attack: [20], damage: [1] }).damage;
    expect([spear(8), spear(10)]).toEqual([5, 6]);
    expect(call(resolveAttack, { attacker: monk(6), attack: 'open hand' }).result.attacks).toHaveLength(2);
  });

  test('with no target it gives the best AC hit, none or any, and still rolls damage', () => {
    const { attacks } = rolled(
      resolveAttack,
      { attacker: { monster: 'troll' } },
      { attack: [13, 3, 20], damage: [1, 2, 3] },
    );
    expect(
      attacks.map(({ hit, bestArmorClass, hitsAnyArmorClass, damage }) => [
        hit,
        bestArmorClass,
        hitsAnyArmorClass,
        damage,
      ]),
    ).toEqual([
      [true, 0, false, 1],
      [false, null, false, 2],
      [true, null, true, 3],
    ]);
  });

  test('a whole routine is rolled even after the target drops', () => {
    const result = rolled(
      resolveAttack,
      { attacker: { monster: 'troll' }, target: { hitPoints: 1 } },
      { attack: [20, 20, 20], damage: [1, 2, 3] },
    );
    expect([result.damage, result.target.dead]).toEqual([6, true]);
  });

  test('a plain sword does nothing to a wight, and the result says why', () => {
    const { damage, effects } = swing({ weapon: 'sword', target: { monster: 'wight' } }, { attack: [20] });
    expect([damage, effects[0].text]).toEqual([0, 'Wight is harmed only by silver or magic.']);
  });

  test('ex-energy-drain, energy-drain-hp: an adept falls to 750 XP, and then dies', () => {
    const adept = carrying([], {
      class: 'CLERIC',
      level: 2,
      xp: 2_800,
      hitPointsByLevel: [5, 4],
      hitPoints: 9,
      preparedSpells: [{ spellId: 'cure-light-wounds' }],
    });
    const touch = (character) =>
      rolled(resolveAttack, { attacker: { monster: 'wight' }, target: { character } }, { attack: [20] }).target;
    const { state } = touch(adept);
    expect(state).toMatchObject({ level: 1, xp: 750, hitPoints: 5, preparedSpells: [] });
    expect(touch(state).dead).toBe(true);
  });

  test('ex-rust: a shield +1 becomes plain, and then crumbles', () => {
    const touch = (character, script) =>
      rolled(
        resolveAttack,
        { attacker: { monster: 'rust monster' }, target: { character } },
        { attack: [20], ...script },
      ).target.state;
    const magic = carrying([{ key: 'shield', itemId: 'shield-plus-1', equipped: true }]);
    expect(touch(magic, { chance: [10] }).equipment[0].itemId).toBe('shield-plus-1');
    const plain = touch(magic, { chance: [11] });
    expect([plain.equipment[0].itemId, touch(plain).equipment]).toEqual(['shield', []]);
  });

  test('a gray ooze eats leather, which rust leaves alone', () => {
    const character = carrying([{ key: 'armor', itemId: 'leather-armor', equipped: true }], {
      hitPointsByLevel: [30],
      hitPoints: 30,
    });
    const left = (monster) =>
      rolled(resolveAttack, { attacker: { monster }, target: { character } }, { attack: [20] }).target.state.equipment
        .length;
    expect([left('gray ooze'), left('rust monster')]).toEqual([0, 1]);
  });

  test('thrown-weapons: an arrow is spent, and a thrown dagger comes back', () => {
    const character = carrying([
      { key: 'bow', itemId: 'short-bow' },
      { key: 'arrows', itemId: 'arrow' },
      { key: 'knife', itemId: 'dagger' },
    ]);
    const after = (weapon) =>
      call(resolveAttack, { attacker: { character }, weapon, distance: 20 }).result.attacker.state;
    expect(after('knife')).toMatchObject({ equipment: { length: 3 }, conditions: [] });
    const shot = after('bow');
    expect(shot.equipment.map(({ key }) => key)).toEqual(['bow', 'knife']);
    expect(refusal(resolveAttack, { attacker: { character: shot }, weapon: 'bow', distance: 20 }).message).toContain(
      'nothing left',
    );
  });

  test('burning-oil: oil is thrown, lit against AC 9, and burns once more', () => {
    const character = carrying([], { hitPointsByLevel: [30], hitPoints: 30 });
    const oiled = rolled(
      resolveAttack,
      { attacker: fighter(), target: { character }, weapon: 'oil', distance: 20 },
      { attack: [20] },
    ).target.state;
    const lit = rolled(
      resolveAttack,
      { attacker: fighter(), target: { character: oiled, armorClass: 0 }, weapon: 'torch' },
      { attack: [10], damage: [1, 5] },
    );
    expect(lit.target).toMatchObject({ hitPoints: { current: 24 }, conditions: [{ kind: 'BURNING', rounds: 1 }] });
    const { character: after } = rolled(adjustCharacter, { character: lit.target.state, rounds: 60 }, { damage: [4] });
    expect([after.hitPoints.current, after.conditions]).toEqual([20, []]);
  });

  test('ex-dragon-fire, bx-burning-oil: oil does nothing to a red dragon, and a fire ball half', () => {
    const target = { monster: 'red dragon', hitPoints: 50 };
    expect(
      swing({ ruleset: 'BX', weapon: 'oil', distance: 20, target: post() }, { attack: [20], damage: [5] }).damage,
    ).toBe(5);
    expect(swing({ ruleset: 'BX', weapon: 'oil', distance: 20, target }, { attack: [20] }).damage).toBe(0);
    const cast = rolled(
      castSpell,
      { spell: 'fire ball', caster: { class: 'MAGIC_USER', level: 5 }, targets: [target] },
      { damage: [4, 4, 4, 4, 4] },
    );
    expect(cast.targets[0]).toMatchObject({ saved: true, damage: 10 });
  });

  test('holy water burns only the undead', () => {
    expect(
      swing({ weapon: 'holy water', distance: 10, target: { monster: 'specter' } }, { attack: [20], damage: [6] })
        .damage,
    ).toBe(6);
    expect(swing({ weapon: 'holy water', distance: 10 }, { attack: [20] }).damage).toBe(0);
  });

  test('wolfsbane can put a werewolf to flight', () => {
    const { target } = rolled(
      resolveAttack,
      { attacker: fighter(), target: { monster: 'werewolf' }, weapon: 'wolfsbane' },
      { attack: [20], save: [2] },
    );
    expect(kinds(target)).toEqual(['AFRAID']);
  });

  test('under BX a charging lance does double, a retreat bares the shield side, and a crossbow reaches 240 feet', () => {
    const shielded = { character: carrying([{ key: 'shield', itemId: 'shield', equipped: true }], { ruleset: 'BX' }) };
    expect(swing({ ruleset: 'BX', weapon: 'lance', charging: true }, { attack: [20], damage: [4] }).damage).toBe(8);
    expect([true, false].map((retreating) => swing({ target: shielded, retreating }).needed)).toEqual([10, 11]);
    expect(swing({ ruleset: 'BX', weapon: 'crossbow', distance: 240 }, { attack: [10] }).total).toBe(9);
    expect(refusal(resolveAttack, { attacker: fighter(), weapon: 'crossbow', distance: 240 }).message).toContain(
      'reaches 180 feet',
    );
  });

  test('with d6Damage every weapon does 1d6, and claws do not', () => {
    const dice = (attacker, weapon) =>
      call(resolveAttack, { attacker, weapon, options: { d6Damage: true } }).rolls.findLast(
        ({ label }) => label === 'damage',
      ).notation;
    expect([dice(fighter(), 'two-handed sword'), dice({ monster: 'troll' })]).toEqual(['1d6', '1d10']);
  });

  test('a monster comes back as a group that the next call takes', () => {
    const first = rolled(
      resolveAttack,
      { attacker: fighter(), target: { monster: 'ogre', hitPoints: 20 } },
      { attack: [20], damage: [5] },
    );
    const second = rolled(
      resolveAttack,
      { attacker: fighter(), target: { group: first.monsters[0].state } },
      { attack: [20], damage: [5] },
    );
    expect(second.target.hitPoints).toEqual({ current: 10, max: 20 });
  });

  test('players are not told a monster’s hit points, or the source of a modifier', () => {
    const input = { attacker: fighter(), target: { monster: 'ogre', hitPoints: 23 }, weapon: 'sword -1' };
    expect(text(resolveAttack, input)).toMatch(/-1 magic[^]*\/23 hp/);
    expect(text(resolveAttack, { ...input, view: 'PLAYER' })).not.toMatch(/magic|\/23/);
  });

  test.each([
    ['a cleric with a sword', { attacker: { class: 'CLERIC' }, weapon: 'sword' }, 'RULE_VIOLATION', 'weapon'],
    ['a level 9 fighter under BASIC', { attacker: fighter({ level: 9 }) }, 'RULE_VIOLATION', 'attacker.level'],
    ['a bow at arm’s length', { weapon: 'long bow', distance: 5 }, 'RULE_VIOLATION', 'weapon'],
    ['a sword at 30 feet', { weapon: 'sword', distance: 30 }, 'RULE_VIOLATION', 'weapon'],
    ['a backpack as a weapon', { weapon: 'backpack' }, 'RULE_VIOLATION', 'weapon'],
    ['a fighter’s backstab', { backstab: true }, 'RULE_VIOLATION', 'backstab'],
    ['a paralyzed attacker', { attacker: { conditions: [{ kind: 'PARALYZED' }] } }, 'RULE_VIOLATION', 'attacker'],
    ['bx-blindness', { ruleset: 'BX', attacker: { conditions: [{ kind: 'BLINDED' }] } }, 'RULE_VIOLATION', 'attacker'],
    ['a monster with no attack', { attacker: { monster: 'shrieker' } }, 'RULE_VIOLATION', 'attacker'],
    ['a bare dragon', { target: { monster: 'dragon' } }, 'AMBIGUOUS_NAME', 'target.monster'],
    ['a monster that is also a class', { target: { monster: 'orc', class: 'THIEF' } }, 'BAD_INPUT', 'target.class'],
    ['a level with no class', { target: { level: 3 } }, 'BAD_INPUT', 'target.level'],
    ['Hit Dice that are not', { target: { hitDice: 'many' } }, 'BAD_INPUT', 'target.hitDice'],
    ['exploding damage', { attacker: { attacks: [{ damage: '1d6!' }] } }, 'BAD_INPUT', 'attacker.attacks.0.damage'],
  ])('refuses %s', (_name, input, code, path) => {
    expect(refusal(resolveAttack, { attacker: fighter(), ...input })).toMatchObject({ code, path });
  });
});

describe('saving throws', () => {
  const wise = fighter({ abilities: { wisdom: 13 } });

  test('wisdom-saves: +1 against a wand, and nothing against poison or breath', () => {
    const totals = ['WANDS', 'POISON', 'BREATH'].map(
      (save) => rolled(rollSavingThrow, { combatant: wise, save }, { save: [10] }).total,
    );
    expect(totals).toEqual([11, 10, 10]);
  });

  test('a save halves the damage at stake and avoids the condition', () => {
    const input = { combatant: post(), save: 'DEATH', damage: '7', condition: { kind: 'STUNNED' } };
    expect(rolled(rollSavingThrow, input, { save: [12] })).toMatchObject({
      success: true,
      damage: 3,
      combatant: { conditions: [] },
    });
    expect(rolled(rollSavingThrow, input, { save: [11] })).toMatchObject({
      damage: 7,
      combatant: { conditions: [{ kind: 'STUNNED' }] },
    });
  });

  test('ex-ring-protection: AC 8, and +1 on saves', () => {
    const character = carrying([{ key: 'ring', itemId: 'ring-of-protection-plus-1', equipped: true }]);
    expect(call(savingThrowOdds, { combatant: { character }, save: 'DEATH' })).toMatchObject({
      chance: 0.5,
      combatant: { armorClass: 8 },
    });
  });

  test('the odds may be certain either way, and a normal man needs 17 or 18 against spells', () => {
    expect(
      [-20, 20].map((modifier) => call(savingThrowOdds, { combatant: {}, save: 'DEATH', modifier }).chance),
    ).toEqual([0, 1]);
    expect(
      ['BASIC', 'BX'].map(
        (ruleset) => call(savingThrowOdds, { ruleset, combatant: { monster: 'kobold' }, save: 'SPELLS' }).needed,
      ),
    ).toEqual([17, 18]);
  });

  test('saves-above-5: a conjured elemental saves as a fighter of level 16', () => {
    expect(call(savingThrowOdds, { combatant: { monster: 'fire-elemental-conjured' }, save: 'DEATH' }).needed).toBe(5);
  });
});

describe('castSpell', () => {
  test('ex-hold-portal: 5 Hit Dice break through the door of a level 2 caster', () => {
    const { events } = rolled(castSpell, { spell: 'hold portal', caster: { class: 'MAGIC_USER', level: 2 } });
    expect(events.flatMap(({ figures }) => figures)).toEqual([{ name: 'Hit Dice to force it', value: 5 }]);
  });

  test.each(['MAGIC_USER', 'CLERIC'])(
    'detect-magic-casters, ex-detect-magic: for two turns a %s is shown the magic that is in plain view',
    (name) => {
      const { notes, caster } = rolled(castSpell, { spell: 'detect magic', caster: { class: name, level: 2 } });
      expect(caster.conditions).toMatchObject([{ cause: 'Detect Magic', rounds: 120 }]);
      expect(notes).toEqual([expect.stringContaining('in plain view')]);
    },
  );

  const mage = { class: 'MAGIC_USER', level: 5 };
  const cleric = { class: 'CLERIC', level: 5 };

  test('ex-fire-ball: 6d6 at level 6, rolled once, and half on a save', () => {
    const input = { spell: 'fireball', caster: mage, casterLevel: 6, targets: [{ ...post(), count: 2 }] };
    const { targets } = rolled(castSpell, input, { damage: [1, 2, 3, 4, 5, 6], save: [15, 16] });
    expect(targets.map(({ saved, damage }) => [saved, damage])).toEqual([
      [false, 21],
      [true, 10],
    ]);
  });

  test('ex-magic-missile, magic-missile-count: one at level 5, and three at level 6', () => {
    const cast = (casterLevel, damage) =>
      rolled(castSpell, { spell: 'magic missile', caster: mage, casterLevel, targets: [post(), post()] }, { damage });
    expect(cast(5, [1]).targets.map(({ damage }) => damage)).toEqual([2, 0]);
    expect(cast(6, [1, 2, 3]).targets.map(({ damage }) => damage)).toEqual([6, 3]);
  });

  test('ex-cure-light: a 6 cures 7, of which 3 are wasted', () => {
    const { targets } = rolled(
      castSpell,
      { spell: 'cure light wounds', caster: cleric, targets: [fighter({ hitPoints: 4, maxHitPoints: 8 })] },
      { healing: [6] },
    );
    expect(targets[0]).toMatchObject({ healing: 4, hitPoints: { current: 8 } });
  });

  test.each([
    ['lifts paralysis instead', 'PARALYZED', []],
    ['does nothing for a mummy’s rot', 'ROTTING', ['ROTTING']],
  ])('a cure %s', (_name, kind, left) => {
    const hurt = fighter({ hitPoints: 4, maxHitPoints: 8, conditions: [{ kind }] });
    const [target] = rolled(castSpell, { spell: 'cure light wounds', caster: cleric, targets: [hurt] }).targets;
    expect([target.healing, kinds(target)]).toEqual([0, left]);
  });

  test('a reversed name casts it reversed, with a hit roll', () => {
    const result = rolled(
      castSpell,
      { spell: 'cause light wounds', caster: cleric, targets: [post()] },
      { attack: [8], damage: [3] },
    );
    expect(result).toMatchObject({ spellId: 'cure-light-wounds', reversed: true, targets: [{ damage: 4 }] });
  });

  test('sleep-order: the weakest first, and never the undead', () => {
    const targets = ['ogre', 'skeleton', 'gnoll', 'kobold', 'troll', 'hobgoblin'].map((monster) => ({ monster }));
    const result = rolled(
      castSpell,
      { spell: 'sleep', caster: mage, targets },
      { number: [3, 4], duration: [1, 1, 1, 2] },
    );
    expect(result.targets.filter(({ conditions }) => conditions.length > 0).map(({ monsterId }) => monsterId)).toEqual([
      'gnoll',
      'kobold',
      'hobgoblin',
    ]);
    expect(result.durationRounds).toBe(300);
    const sleeper = { group: result.monsters.find(({ monsterId }) => monsterId === 'gnoll').state };
    expect(
      rolled(resolveAttack, { attacker: fighter(), target: sleeper, weapon: 'dagger' }, { damage: [1] }).target.dead,
    ).toBe(true);
  });

  test('hold-person-count, person-list: one target saves at -2, and a group has 1d4 at risk', () => {
    const held = (targets, script) =>
      rolled(castSpell, { spell: 'hold person', caster: cleric, targets }, script).targets.map(kinds);
    expect(held([{ monster: 'orc' }], { save: [17] })).toEqual([['HELD']]);
    expect(held([{ monster: 'wolf' }, { monster: 'orc', count: 3 }], { number: [2], save: [16, 15] })).toEqual([
      [],
      [],
      ['HELD'],
      [],
    ]);
  });

  test('ex-snake-charm: 5 Hit Dice of snakes at level 5', () => {
    const { targets } = call(castSpell, {
      spell: 'snake charm',
      caster: cleric,
      targets: [{ monster: 'pit viper', count: 3 }],
    }).result;
    expect(targets.map(({ affected }) => affected)).toEqual([true, true, false]);
  });

  test('ex-remove-fear: a level 3 cleric gives +3 on the new save', () => {
    const calm = (face) =>
      kinds(
        rolled(
          castSpell,
          { spell: 'remove fear', caster: { ...cleric, level: 3 }, targets: [{ conditions: [{ kind: 'AFRAID' }] }] },
          { save: [face] },
        ).targets[0],
      );
    expect([calm(13), calm(12)]).toEqual([[], ['AFRAID']]);
  });

  test('ex-dispel, web-strength: level 5 fails one time in ten against a level 7 web', () => {
    const web = (target, script) =>
      rolled(castSpell, { spell: 'web', caster: mage, casterLevel: 7, targets: [target] }, { save: [1], ...script })
        .targets[0];
    expect(
      [web({ monster: 'ogre' }), web(fighter({ abilities: { strength: 18 } }))].map(
        ({ conditions }) => conditions[0].rounds,
      ),
    ).toEqual([2, 4]);
    const { state } = web(fighter(), { duration: [1, 1] });
    const dispel = (face) =>
      kinds(
        rolled(castSpell, { spell: 'dispel magic', caster: mage, targets: [{ character: state }] }, { chance: [face] })
          .targets[0],
      );
    expect([dispel(10), dispel(11)]).toEqual([['ENTANGLED'], []]);
  });

  test('ex-detect-invisible, ex-locate-object: range grows with level', () => {
    const range = (spell, casterLevel) => call(castSpell, { spell, caster: mage, casterLevel }).result.range;
    expect([range('detect invisible', 3), range('locate object', 2), range('locate object', 3)]).toEqual([30, 80, 90]);
  });

  test('same-name-spells: light lasts by the caster’s class', () => {
    expect([cleric, mage].map((caster) => call(castSpell, { spell: 'light', caster }).result.durationRounds)).toEqual([
      720, 660,
    ]);
  });

  test('range-zero, protection-radius-scope: the personal spell works on the caster against all, the radius against other alignments', () => {
    const against = (spell, alignment) => {
      const { state } = call(castSpell, { spell, caster: mage }).result.caster;
      return swing({ attacker: { alignment }, target: { character: state } }, { attack: [10] }).total;
    };
    expect([
      against('protection from evil', 'NEUTRAL'),
      ...['NEUTRAL', 'CHAOTIC'].map((each) => against("protection from evil 10' radius", each)),
    ]).toEqual([9, 10, 9]);
  });

  test('a character spends the slot, and cannot cast it twice', () => {
    const character = { ...EXAMPLE_MAGIC_USER, preparedSpells: [{ spellId: 'sleep' }] };
    const { state } = call(castSpell, { spell: 'sleep', caster: { character } }).result.caster;
    expect(state.preparedSpells).toEqual([{ spellId: 'sleep', cast: true }]);
    expect(refusal(castSpell, { spell: 'sleep', caster: { character: state } })).toMatchObject({
      code: 'RULE_VIOLATION',
      path: 'spell',
    });
  });

  test('a cleric who is its own target comes back healed and with the slot spent', () => {
    const character = carrying([], {
      class: 'CLERIC',
      level: 2,
      hitPointsByLevel: [5, 5],
      hitPoints: 2,
      preparedSpells: [{ spellId: 'cure-light-wounds' }],
    });
    const { caster, targets } = rolled(
      castSpell,
      { spell: 'cure light wounds', caster: { character }, targets: [{ character }] },
      { healing: [3] },
    );
    expect(caster.state).toMatchObject({ hitPoints: 6, preparedSpells: [{ cast: true }] });
    expect(targets[0].state).toEqual(caster.state);
  });

  test('under BX the poisoned dead can be revived for 10 rounds, and raised after that', () => {
    const bitten = rolled(
      resolveAttack,
      { ruleset: 'BX', attacker: { monster: 'pit viper' }, target: HERO },
      { attack: [20], save: [1] },
    ).target.state;
    const late = call(adjustCharacter, { character: bitten, rounds: 10 }).result.character.state;
    const cast = (spell, character) =>
      call(castSpell, { spell, caster: { class: 'CLERIC', level: 9 }, targets: [{ character }] }).result.targets[0];
    expect([cast('neutralize poison', bitten).dead, cast('neutralize poison', late).dead]).toEqual([false, true]);
    const raised = cast('raise dead', late);
    expect([raised.hitPoints.current, kinds(raised)]).toEqual([1, ['RECOVERING']]);
    expect(kinds(cast('raise dead', carrying([], { ruleset: 'BX' })))).toEqual([]);
  });

  test('item-saves: a fire ball that kills ruins gear under BX, but a magic item may save', () => {
    const gear = [
      { key: 'rope', itemId: 'rope' },
      { key: 'sword', itemId: 'sword-plus-2' },
    ];
    const left = (ruleset, options, save) =>
      rolled(
        castSpell,
        {
          spell: 'fire ball',
          caster: mage,
          options,
          targets: [{ character: carrying(gear, { ruleset, hitPoints: 1 }) }],
        },
        { save },
      ).targets[0].state.equipment.map(({ key }) => key);
    expect([left('BASIC', {}, [1]), left('BX', {}, [1]), left('BX', { itemSaves: true }, [1, 14])]).toEqual([
      ['rope', 'sword'],
      [],
      ['sword'],
    ]);
  });

  test.each([
    ['a fighter', { caster: fighter() }],
    ['cleric-spell-level: a slot that the level lacks', { caster: { class: 'CLERIC', level: 2 }, spell: 'bless' }],
    ['a reversal below level 4', { caster: { class: 'CLERIC', level: 3 }, spell: 'cause fear' }],
    ['a silenced caster', { caster: { ...mage, conditions: [{ kind: 'SILENCED' }] } }],
    ['a target out of range', { distance: 241 }],
  ])('refuses %s', (_name, input) => {
    expect(refusal(castSpell, { spell: 'fire ball', caster: mage, ...input }).code).toBe('RULE_VIOLATION');
  });

  test.each(['BASIC', 'BX'])('every spell of %s, both ways round, does something or leaves a note', (ruleset) => {
    const targets = [{ monster: 'orc' }, { monster: 'pit viper' }, { monster: 'zombie' }];
    const silent = RULESETS[ruleset].spells.all.flatMap((spell) =>
      (spell.reversed ? [false, true] : [false])
        .filter((reversed) => {
          const ailing = { conditions: ['HELD', 'AFRAID', 'PETRIFIED', 'SICK', 'ROTTING'].map((kind) => ({ kind })) };
          const input = {
            ruleset,
            spell: spell.id,
            reversed,
            caster: { class: spell.class },
            casterLevel: 12,
            targets: [ailing, ...targets],
          };
          return call(castSpell, input).result.events.length < 2;
        })
        .map(() => spell.id),
    );
    expect(silent).toEqual([]);
  });
});

describe('useMagicItem', () => {
  const potion = (itemId) => ({ key: itemId, itemId: `potion-of-${itemId}` });
  const drink = (character, item, script) => rolled(useMagicItem, { user: { character }, item }, script).user;

  test('a potion of healing heals and is gone', () => {
    const { state } = drink(carrying([potion('healing')], { hitPoints: 1 }), 'potion of healing', { healing: [3] });
    expect(state).toMatchObject({ hitPoints: 5, equipment: [] });
  });

  test('potion-mixing: a second potion sickens, but growth and diminution only cancel', () => {
    const grown = drink(carrying(['growth', 'diminution', 'levitation', 'healing'].map(potion)), 'growth', {
      duration: [1],
    });
    expect(grown.conditions).toMatchObject([{ kind: 'ENLARGED', rounds: 420 }]);
    expect(['levitation', 'diminution', 'healing'].map((item) => kinds(drink(grown.state, item)))).toEqual([
      ['RETCHING'],
      [],
      ['ENLARGED'],
    ]);
  });

  test('players see what a potion does, and not for how long', () => {
    const input = { user: fighter(), item: 'potion of growth', view: 'PLAYER' };
    expect(text(useMagicItem, input)).toContain('twice its size');
    expect(text(useMagicItem, input)).not.toMatch(/turns|duration/i);
  });

  test('a wand spends a charge, until it has none', () => {
    const character = {
      ...EXAMPLE_MAGIC_USER,
      equipment: [{ key: 'wand', itemId: 'wand-of-paralyzation', charges: 1 }],
    };
    const input = { user: { character }, item: 'wand', targets: [{ monster: 'orc' }] };
    const { charges, targets, user } = rolled(useMagicItem, input, { save: [12] });
    expect([charges, targets[0].conditions[0].rounds]).toEqual([0, 360]);
    expect(refusal(useMagicItem, { ...input, user: { character: user.state } }).code).toBe('RULE_VIOLATION');
    expect(text(useMagicItem, { ...input, view: 'PLAYER' })).not.toMatch(/paralyzation|left/i);
  });

  test('scroll-caster-level, scroll-read-magic: a novice reads a fire ball at level 5, and only that spell fades', () => {
    const character = {
      ...EXAMPLE_MAGIC_USER,
      equipment: [{ key: 'scroll', itemId: 'scroll-of-2-spells', spellIds: ['sleep', 'fire-ball'] }],
    };
    const { targets, user } = rolled(
      useMagicItem,
      { user: { character }, item: 'scroll', spell: 'fireball', targets: [post()] },
      { damage: [1, 1, 1, 1, 1], save: [1] },
    );
    expect([targets[0].damage, user.state.equipment[0].spellIds]).toEqual([5, ['sleep']]);
  });

  test('a staff of healing helps each person once a day', () => {
    const heal = (target) =>
      call(useMagicItem, { user: { class: 'CLERIC' }, item: 'staff of healing', targets: [target] }).result.targets[0];
    const once = heal(fighter({ hitPoints: 1, maxHitPoints: 30 }));
    expect([once.healing > 0, heal({ character: once.state }).healing]).toEqual([true, 0]);
  });

  test('a draining sword spends a charge on each hit, until it has none', () => {
    const sword = { key: 'sword', itemId: 'sword-plus-1-energy-drain', charges: 1, equipped: true };
    const strike = (character) =>
      rolled(resolveAttack, { attacker: { character }, target: { hitDice: 4, hitPoints: 30 } }, { attack: [20] });
    const first = strike(carrying([sword], { ruleset: 'BX' }));
    expect([first.target.level, strike(first.attacker.state).target.level]).toEqual([3, 4]);
  });

  test('a ring of spell turning sends a spell back, for a charge', () => {
    const character = carrying([{ key: 'ring', itemId: 'ring-of-spell-turning', charges: 1, equipped: true }], {
      ruleset: 'BX',
    });
    const cast = (state) =>
      rolled(
        castSpell,
        { spell: 'magic missile', caster: { class: 'MAGIC_USER', hitPoints: 9 }, targets: [{ character: state }] },
        { damage: [2] },
      );
    const first = cast(character);
    expect([
      first.caster.hitPoints.current,
      first.targets[0].damage,
      cast(first.targets[0].state).targets[0].damage,
    ]).toEqual([6, 0, 3]);
  });

  test('heroism and the gauntlets of ogre power change the hit roll', () => {
    const gauntlets = { key: 'gauntlets', itemId: 'gauntlets-of-ogre-power', equipped: true };
    const { state } = drink(carrying([potion('heroism'), gauntlets], { ruleset: 'BX' }), 'heroism');
    expect(swing({ attacker: { character: state }, weapon: 'sword' }, { attack: [10] })).toMatchObject({
      needed: 8,
      total: 13,
    });
  });

  test('staff-users: a fighter cannot work a wand', () => {
    expect(refusal(useMagicItem, { user: fighter(), item: 'wand of paralyzation' })).toMatchObject({
      code: 'RULE_VIOLATION',
      path: 'item',
    });
  });

  test.each(['BASIC', 'BX'])(
    'every power of every item of %s that can be used does something or leaves a note',
    (ruleset) => {
      const targets = [{ monster: 'orc' }, { monster: 'zombie' }];
      const silent = RULESETS[ruleset].magicItems.all.flatMap(({ id, powers = [] }) =>
        powers
          .filter(({ use, casts, referee }) => use ?? casts ?? referee)
          .filter(
            ({ name }) =>
              call(useMagicItem, { ruleset, user: { tags: ['HUMAN'] }, item: id, power: name, targets }).result.events
                .length < 2,
          )
          .map(({ name }) => `${id}: ${name}`),
      );
      expect(silent).toEqual([]);
    },
  );
});

describe('usePower and adjustCharacter', () => {
  test('ex-monk-heal: 1d6 plus 1 a level above 6, once a day', () => {
    const { user, usesLeft } = rolled(
      usePower,
      { user: { class: 'MONK', level: 9, hitPoints: 1, maxHitPoints: 30 }, power: 'self-healing' },
      { healing: [6] },
    );
    expect([user.hitPoints.current, usesLeft]).toEqual([10, 0]);
    expect(refusal(usePower, { user: { character: user.state }, power: 'healing' }).message).toContain('no use');
  });

  test('ex-dragon-cone: a white dragon’s breath reaches 80 feet', () => {
    const input = { user: { monster: 'white dragon', hitPoints: 20 }, power: 'breath', targets: [post()] };
    expect(rolled(usePower, { ...input, distance: 80 }, { save: [1] }).targets[0].damage).toBe(20);
    expect(refusal(usePower, { ...input, distance: 81 }).path).toBe('distance');
  });

  test('unnamed-saves: a medusa calls for the save against stone, and a cobra’s blindness has no end', () => {
    const gaze = { user: { monster: 'medusa' }, power: 'gaze', targets: [HERO] };
    expect([11, 12].map((face) => kinds(rolled(usePower, gaze, { save: [face] }).targets[0]))).toEqual([
      ['PETRIFIED'],
      [],
    ]);
    const spit = { attacker: { monster: 'spitting cobra' }, attack: 'spit', target: HERO };
    const character = rolled(resolveAttack, spit, { attack: [20], save: [1] }).target.state;
    expect(rolled(adjustCharacter, { character, rounds: 1_000_000 }).character.conditions).toEqual(['blinded']);
  });

  test('a medusa’s gaze takes one victim a round', () => {
    const { targets } = rolled(
      usePower,
      { user: { monster: 'medusa' }, power: 'gaze', targets: [fighter({ count: 2 })] },
      { save: [1] },
    );
    expect(targets.map(kinds)).toEqual([['PETRIFIED'], []]);
  });

  test('the referee can hurt, heal, afflict and revive', () => {
    const adjusted = (character, change) => call(adjustCharacter, { character, ...change }).result.character;
    const blind = adjusted(carrying([]), { damage: 5, addConditions: [{ kind: 'BLINDED', rounds: 4 }] });
    expect([blind.hitPoints.current, blind.conditions]).toEqual([3, ['blinded for 4 rounds']]);
    expect(adjusted(blind.state, { healing: 50, rounds: 4 })).toMatchObject({
      hitPoints: { current: 8 },
      conditions: [],
    });
    const dead = adjusted(blind.state, { damage: 9 }).state;
    expect(refusal(adjustCharacter, { character: dead, healing: 1 }).path).toBe('healing');
    expect(adjusted(dead, { revive: true, healing: 1 }).hitPoints.current).toBe(2);
  });
});

describe('attackOdds', () => {
  test('a sword at Strength -2 against AC 9: the floor gathers the low faces', () => {
    const odds = call(attackOdds, {
      attacker: fighter({ abilities: { strength: 5 } }),
      weapon: 'sword',
      target: { hitPoints: 5 },
    });
    expect(odds.attacks[0].hitChance).toBe(0.45);
    expect(odds.expectedDamage).toBeCloseTo((0.45 * (1 + 1 + 1 + 2 + 3 + 4 + 5 + 6)) / 8, 10);
    expect(odds.dropChance).toBeCloseTo((0.45 * 2) / 8, 10);
  });

  test('an immune target takes nothing, however often it is hit', () => {
    expect(call(attackOdds, { attacker: fighter(), weapon: 'sword', target: { monster: 'wight' } })).toMatchObject({
      attacks: [{ hitChance: 0.35 }],
      expectedDamage: 0,
      dropChance: 0,
    });
  });

  test('a hug adds 9 whenever both claws hit, and poison drops by the save', () => {
    expect(call(attackOdds, { attacker: { monster: 'owl bear' }, target: HERO }).expectedDamage).toBeCloseTo(
      3 * 0.75 * 4.5 + 0.75 ** 2 * 9,
      10,
    );
    expect(call(attackOdds, { attacker: { monster: 'pit viper' }, target: HERO }).dropChance).toBeCloseTo(
      0.6 * 0.45,
      10,
    );
  });

  test('too much work is refused', () => {
    expect(refusal(attackOdds, { attacker: { attacks: [{ count: 12, damage: '50d100' }] } }).code).toBe(
      'LIMIT_EXCEEDED',
    );
  });

  test.each([
    ['a scorpion', { monster: 'giant scorpion' }, { ...HERO, armorClass: 2, hitPoints: 14 }, 'claw'],
    [
      'a bear among mirror images',
      { monster: 'cave bear' },
      { ...HERO, hitPoints: 12, conditions: [{ kind: 'MIRROR_IMAGES', amount: 1 }] },
      'claw',
    ],
    ['a monk', { class: 'MONK', level: 6 }, { monster: 'ogre' }, 'open hand'],
    ['an octopus with 1d6 tentacles', { monster: 'giant-octopus-blackmoor' }, { ...HERO, hitPoints: 12 }, 'tentacle'],
    [
      'breath on one who resists it',
      { monster: 'hellhound-3-hd' },
      { ...HERO, hitPoints: 8, conditions: [{ kind: 'RESISTS_FIRE' }] },
      'fire breath',
    ],
  ])('the odds of %s agree with 4,000 rounds of rolling', (name, attacker, target, named) => {
    const { fight, one, other } = arena([attacker, target]);
    const routine = one.profile.routines.find(({ attacks }) => attacks[0].name === named);
    const { dropChance, damage } = routineOdds({ fight, attacker: one, situation: {} }, other, routine);
    const dice = unloggedDice(name);
    let [drops, total] = [0, 0];
    for (let trial = 0; trial < 4_000; trial++) {
      const [a, b] = [{ ...one }, { ...other }];
      const swings = attack({ ...fight, dice, events: [], creatures: [a, b] }, a, [b], routine, { toTheEnd: true });
      for (const event of swings.flatMap(({ events }) => events)) if (event.kind === 'DAMAGE') total += event.amount;
      if (!inFight(b) || isHelpless(b)) drops++;
    }
    const mean = damage.reduce((sum, each) => sum + each.total * each.chance, 0);
    expect(Math.abs(drops / 4_000 - dropChance)).toBeLessThan(0.03);
    expect(Math.abs(total / 4_000 - mean)).toBeLessThan(0.05 * mean);
  });
});

describe('a combatant that starts from nothing', () => {
  test('takes ability scores: Strength 16 adds 2 to a sword, and Dexterity 13 takes 1 from AC 9', () => {
    const duel = {
      attacker: { abilities: { strength: 16 } },
      weapon: 'sword',
      target: { abilities: { dexterity: 13 } },
    };
    const { attacks } = rolled(resolveAttack, duel, { attack: [9], damage: [3] });
    expect(attacks[0]).toMatchObject({ needed: 11, total: 11, hit: true, damage: 5 });
  });

  test('is not said to die of hit points that were only assumed', () => {
    const blow = { attacker: fighter(), dice: supplied({ attack: [20], damage: [8] }) };
    const told = (target) =>
      call(resolveAttack, { ...blow, target }).summary + text(resolveAttack, { ...blow, target });
    expect(told({ armorClass: 4 })).not.toMatch(/slain|dead/);
    expect(told({ armorClass: 4, hitPoints: 8 })).toMatch(/slain/);
  });
});
