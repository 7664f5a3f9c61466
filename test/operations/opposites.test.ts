import { findItem, findSpell } from '../../src/catalog/find';
import { search } from '../../src/catalog/search';
import { prepareSpells } from '../../src/operations/campaign';
import { castSpell } from '../../src/operations/combat';
import { spell as lookUpSpell } from '../../src/operations/lookups';
import { findCarried } from '../../src/rules/items/inventory';
import { RULESETS } from '../../src/rulesets';
import { call, refusal } from '../support/call';
import { hero } from '../support/characters';
import { round, soldier, start, told } from './battle/support';

const { BX } = RULESETS;

describe.each(Object.values(RULESETS))('under $id', (ruleset) => {
  test('the id, name and aliases of every spell give it plain, and its reversed name gives it reversed', () => {
    for (const spell of ruleset.spells.all) {
      const found = (name: string) => ({ name, ...findSpell(ruleset, name, spell.class) });
      for (const name of [spell.id, spell.name, spell.name.toUpperCase(), ...(spell.aliases ?? [])])
        expect(found(name)).toEqual({ name, spell, reversed: false });
      const reverse = spell.reversed?.name;
      for (const name of reverse ? [reverse, reverse.toLowerCase().replaceAll(' ', '-')] : [])
        expect(found(name)).toEqual({ name, spell, reversed: true });
    }
  });

  test('every magic item with a bonus is found by its name, and never by that name with the signs changed', () => {
    for (const { id, name } of ruleset.magicItems.all.filter((item) => / [+-]\d/.test(item.name))) {
      expect(findItem(ruleset, name).itemId).toBe(id);
      const opposite = name.replace(/[+-](?=\d)/g, (sign) => (sign === '+' ? '-' : '+'));
      let found: string | undefined;
      try {
        found = findItem(ruleset, opposite).itemId;
      } catch {
        found = undefined;
      }
      expect(found).not.toBe(id);
    }
  });
});

test.each([
  ['rock to mud', 'transmute-rock-to-mud', false],
  ['mud to rock', 'transmute-rock-to-mud', true],
  ['Rock to Mud, Transmute', 'transmute-rock-to-mud', false],
  ['Mud to Rock, Transmute', 'transmute-rock-to-mud', true],
  ['stones to flesh', 'stone-to-flesh', false],
  ['flesh to stones', 'stone-to-flesh', true],
  ['Light Wounds, Cause', 'cure-light-wounds', true],
])('"%s" is %s, reversed: %s', (name, id, reversed) => {
  expect(findSpell(BX, name)).toMatchObject({ spell: { id }, reversed });
  expect(search(BX, name)[0]?.record.id).toBe(id);
});

test('a name turned round finds nothing when its opposite does not exist', () => {
  expect(() => findSpell(BX, 'snakes to sticks')).toThrow(/no spell called/);
  expect(() => findItem(BX, 'sword +3, +1 vs undead')).toThrow(/no item called/);
  expect(findItem(BX, '+1 sword, +3 vs undead').itemId).toBe('sword-plus-1-plus-3-vs-undead');
});

test('a sword +1 and a sword -1 in one pack are told apart', () => {
  const pack = ['sword-plus-1', 'sword-minus-1'].map((itemId, index) => ({
    key: `item-${index}`,
    itemId,
    quantity: 1,
    identified: true,
  }));
  expect(['Sword +1', 'sword -1'].map((name) => findCarried(BX, pack, name).itemId)).toEqual([
    'sword-plus-1',
    'sword-minus-1',
  ]);
  expect(() => findCarried(BX, pack.slice(1), 'sword +1')).toThrow(/No item here/);
});

test('a slip in a reversed name is answered with that name, and not with its opposite', () => {
  expect(refusal(lookUpSpell, { id: 'cause lihgt wounds' }).message).toMatch(/mean cause-light-wounds\?/);
  expect(refusal(lookUpSpell, { id: 'cure lihgt wounds' }).message).toMatch(/mean cure-light-wounds\?/);
});

describe('stone to flesh', () => {
  const mage = { class: 'MAGIC_USER', level: 12 };

  test.each([
    [{ spell: 'stone-to-flesh' }, 'Stone to Flesh'],
    [{ spell: 'flesh to stone' }, 'Flesh to Stone'],
    [{ spell: 'stone to flesh', reversed: true }, 'Flesh to Stone'],
    [{ spell: 'flesh to stone', reversed: false }, 'Stone to Flesh'],
  ])('cast as %j is %s', (input, name) => {
    const { result } = call(castSpell, { ruleset: 'BX', caster: mage, targets: [{ monster: 'orc' }], ...input });
    expect(result.name).toBe(name);
  });

  test('is prepared each way round', () => {
    const character = hero({ ruleset: 'BX', class: 'MAGIC_USER', level: 14, spellBook: ['stone-to-flesh'] });
    const answer = call(prepareSpells, { character, spells: ['stone to flesh', 'flesh to stone'] });
    expect(JSON.stringify(answer)).toContain(
      '[{"spellId":"stone-to-flesh"},{"spellId":"stone-to-flesh","reversed":true}]',
    );
  });

  test('is cast plain from a combatant’s list by an order that names it', () => {
    const caster = { ...mage, key: 'mage', spells: ['stone to flesh'] };
    const battle = start([caster], [soldier('foe', { defaultOrder: { kind: 'WAIT' } })], { ruleset: 'BX' });
    const after = round(battle, {}, [{ combatant: 'mage', kind: 'CAST', spell: 'stone to flesh', target: 'mage' }]);
    expect(told(after)).toContain('casts Stone to Flesh');
  });
});
