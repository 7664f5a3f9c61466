import { formulaOf } from '../../../src/formats/foundry/formula';
import { foundrySpell } from '../../../src/formats/foundry/items';
import { foundryMonster } from '../../../src/formats/foundry/monster';
import { withRolls } from '../../../src/formats/foundry/text';
import { characterSheet, rollCharacter } from '../../../src/operations/characters';
import { monster, spell } from '../../../src/operations/lookups';
import { RULESET_IDS } from '../../../src/rules/model/basics';
import { RULESETS } from '../../../src/rulesets';
import { call, formatted } from '../../support/call';
import type { Json } from '../../support/foundry-module';
import { named } from './support';

const actorOf = (id: string): Json => formatted(monster, { ruleset: 'BX', id }, 'foundry');

function characterOf(name: string, ...itemIds: string[]): Json {
  const { state } = call(rollCharacter, { ruleset: 'BX', class: name }).result;
  const equipment = itemIds.map((itemId) => ({ key: itemId, itemId, quantity: 1 }));
  return formatted(characterSheet, { character: { ...state, equipment } }, 'foundry');
}

describe('sight and light', () => {
  test.each([
    ['FIGHTER', [], 0, 0],
    ['HALFLING', ['torch'], 0, 30],
    ['DWARF', ['lantern'], 60, 0],
    ['ELF', ['lantern', 'oil'], 60, 30],
  ])('a %s with %j sees %i feet in the dark, and lights %i', (name, items, range, dim) => {
    expect(characterOf(name, ...items).prototypeToken).toMatchObject({
      sight: { enabled: true, range },
      light: { dim },
    });
  });

  test.each([
    ['bandit', 0],
    ['halfling', 0],
    ['orc', 60],
    ['goblin', 90],
  ])('a monster such as the %s sees %i feet in the dark', (id, range) => {
    expect(actorOf(id).prototypeToken.sight).toMatchObject({ enabled: true, range });
  });
});

describe('powers', () => {
  test.each([
    ['red-dragon', 'Fire breath', '@actor.system.hp.value', 'breath'],
    ['chimera', 'Fire breath', '3d6', 'breath'],
    ['vampire-7-hd', 'Gaze', '', 'spell'],
    ['insect-swarm-2-hd', 'Swarm', '2', ''],
    ['giant-weasel', 'Blood sucking', '2d4', ''],
    ['yellow-mold', 'Spores', '1d6', 'death'],
    ['efreeti', 'Wall of fire', '1d6', ''],
  ])('the %s’s %s is one ability', (id, name, roll, save) => {
    expect(named(actorOf(id).items, name)).toMatchObject({ type: 'ability', system: { roll, save } });
  });

  test.each(RULESET_IDS)('under %s, a monster’s weapons are just its attacks that roll to hit', (id) => {
    for (const each of RULESETS[id].monsters.all) {
      const attacks = [each.attacks, ...(each.otherAttacks ?? []).map((routine) => routine.attacks)].flat();
      const { items }: Json = foundryMonster(RULESETS[id], each);
      expect(items.flatMap(({ type, name }: Json) => (type === 'weapon' ? name.toLowerCase() : []))).toEqual(
        attacks.flatMap(({ name, power, automatic }) => (power === undefined && !automatic ? name : [])),
      );
    }
  });

  test('damage gets no verdict of success or failure', () => {
    expect(named(actorOf('chimera').items, 'Fire breath').system).toMatchObject({ rollType: '', rollTarget: null });
  });

  test('a power with no damage shows its description, where its dice can be clicked', () => {
    expect(named(actorOf('ghoul').items, 'Paralysis').system).toMatchObject({
      roll: '',
      description: expect.stringContaining('[[/r 2d4]] turns'),
    });
  });

  test.each([
    ['ghoul', 'Claw'],
    ['ghoul', 'Bite'],
    ['thoul', 'Claw'],
  ])('the %s’s %s offers the save against paralysis', (id, name) => {
    expect(named(actorOf(id).items, name).system.save).toBe('paralysis');
  });

  test('a thief does not see the rolls that only the referee should', () => {
    const { items } = characterOf('THIEF');
    expect(['Hide in shadows', 'Climb walls'].map((name) => named(items, name).system.blindroll)).toEqual([
      true,
      false,
    ]);
  });

  test('a character can roll a wand', () => {
    const wand = characterOf('MAGIC_USER', 'wand-of-cold').items.filter(({ name }: Json) => name === 'Wand of Cold');
    expect(wand).toMatchObject([{ type: 'item' }, { type: 'ability', system: { roll: '6d6', save: 'wand' } }]);
  });
});

describe('spells', () => {
  test.each([
    ['fire ball', '(@actor.system.details.level)d6', 'spell'],
    ['magic missile', '1d6+1', ''],
    ['sleep', '2d8', ''],
    ['mirror image', '1d4', ''],
    ['hold monster', '1d4', 'spell'],
    ['sticks to snakes', '2d8', ''],
    ['striking', '1d6', ''],
    ['knock', '', ''],
    ['fly', '', ''],
    ['wall of fire', '1d6', ''],
  ])('%s rolls "%s"', (id, roll, save) => {
    expect(formatted(spell, { ruleset: 'BX', id }, 'foundry')).toMatchObject({ system: { roll, save } });
  });

  test('a second roll is in the description, to click', () => {
    const { system }: Json = formatted(spell, { ruleset: 'BX', id: 'sleep' }, 'foundry');
    expect(system.description).toContain('Lasts: [[/r 4d4]] turns');
  });

  test.each(RULESET_IDS)('under %s, every spell that has dice has a roll, or one to click', (id) => {
    const diced = RULESETS[id].spells.all.filter(({ reversed: _, ...form }) => /\dd\d/.test(JSON.stringify(form)));
    expect(diced.length).toBeGreaterThan(10);
    const isDiceless = ({ system }: Json) => system.roll === '' && !system.description.includes('[[/r ');
    expect(diced.filter((each) => isDiceless(foundrySpell(each))).map(({ name }) => name)).toEqual([]);
  });

  test('a monster has no level to read, so its dice are written out', () => {
    const { BX } = RULESETS;
    const member = {
      key: 'a',
      monsterId: 'red-dragon',
      hitPoints: 9,
      maxHitPoints: 9,
      spells: [{ spellId: 'fire-ball' }],
    };
    const { items }: Json = foundryMonster(BX, BX.monsters.get('red-dragon'), member);
    expect(named(items, 'Fire Ball').system.roll).toBe('10d6');
  });
});

test.each([
  ['1d6x10', '1d6*10'],
  ['d%', '1d100'],
  ['2d6!', '2d6x'],
  ['4d6ro1kh3', '4d6r1kh3'],
  ['1d6/2', 'floor(1d6/2)'],
  ['1d4[fire]+1', '1d4+1'],
])('a pack’s %s is %s in Foundry', (notation, formula) => {
  expect(formulaOf(notation)).toBe(formula);
});

test.each([
  ['1d4 + 1 rats', '[[/r 1d4+1]]{1d4 + 1} rats'],
  ['3d6 × 1,000 gp', '[[/r 3d6*1000]]{3d6 × 1,000} gp'],
  ['d6x10.', '[[/r 1d6*10]]{d6x10}.'],
  ['1d6 + 1/level', '[[/r 1d6]] + 1/level'],
  ['1d6 + 1d4', '[[/r 1d6]] + [[/r 1d4]]'],
  ['2d8 - 3 of them flee', '[[/r 2d8]] - 3 of them flee'],
  ['see a.example/1d6', 'see a.example/1d6'],
])('the dice in "%s" are rolled whole', (text, expected) => {
  expect(withRolls(text)).toBe(expected);
});
