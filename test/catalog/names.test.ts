import { findItem, findMonster, findMonsterSizes, findSpell, findTreasureType } from '../../src/catalog/find';
import { search } from '../../src/catalog/search';
import { CLASS_RECORDS, EQUIPMENT, MAGIC_ITEMS, MONSTERS, TABLES, TERMS } from '../../src/catalog/catalogs';
import { TenfootError } from '../../src/core/errors';
import { RULESETS } from '../../src/rulesets';

const { BASIC, BX } = RULESETS;

function failure(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof TenfootError)
      return { code: error.code, message: error.message, ids: error.suggestions.map(({ id }) => id) };
    throw error;
  }
  throw new Error('It was found');
}

describe('monster names', () => {
  test.each([
    { id: 'owl-bear', typed: ['owlbear', 'OWL BEAR', ' owl_bear ', 'owlbears'] },
    { id: 'red-dragon', typed: ['Dragon, Red', 'red dragon', 'Red Dragons'] },
    { id: 'goblin', typed: ['goblins', 'a goblin'] },
    { id: 'wolf', typed: ['wolves', 'normal wolf'] },
    { id: 'lizard-man', typed: ['lizardmen', 'Lizard Men'] },
    { id: 'specter', typed: ['spectre', 'Spectres'] },
    { id: 'gray-ooze', typed: ['grey ooze'] },
    { id: 'doppleganger', typed: ['doppelgänger', 'Doppelganger'] },
    { id: 'medusa', typed: ['medusae', 'medusas'] },
    { id: 'hydra-7-heads', typed: ['seven-headed hydra', 'Hydra (7 heads)'] },
    { id: 'saber-tooth-tiger', typed: ['Sabre-tooth Tiger', 'Cat, Sabre-tooth'] },
  ])('$id answers to $typed under both rulesets', ({ id, typed }) => {
    for (const ruleset of [BASIC, BX])
      expect(typed.map((name) => findMonster(ruleset, name).id)).toEqual(typed.map(() => id));
  });

  test('the wandering tables’ names find their monsters (wandering-names)', () => {
    const names = ['Snake, Racer', 'Snake, Giant Rattler', 'Lycanthrope, Wererat', 'Spider, Crab', 'Bat, Giant'];
    expect(names.map((name) => findMonster(BASIC, name).id)).toEqual([
      'giant-racer',
      'giant-rattlesnake',
      'wererat',
      'crab-spider',
      'giant-bat',
    ]);
  });

  test('a family name is ambiguous, and lists the family', () => {
    expect(failure(() => findMonster(BASIC, 'dragon'))).toMatchObject({
      code: 'AMBIGUOUS_NAME',
      ids: ['white-dragon', 'black-dragon', 'green-dragon', 'blue-dragon', 'red-dragon', 'gold-dragon'],
    });
    expect(failure(() => findMonsterSizes(BASIC, 'dragon')).code).toBe('AMBIGUOUS_NAME');
  });

  test.each([
    { name: 'hydra', sizes: 8 },
    { name: 'vampires', sizes: 3 },
    { name: 'hell hound', sizes: 5 },
  ])('a look-up of $name lists its sizes, and an action may roll among them (variable-hit-dice)', ({ name, sizes }) => {
    expect(failure(() => findMonster(BASIC, name)).ids).toHaveLength(sizes);
    expect(findMonsterSizes(BASIC, name)).toHaveLength(sizes);
  });

  test('a misspelling is never guessed, but the likeliest name comes first', () => {
    const { code, ids } = failure(() => findMonster(BASIC, 'invisable stalker'));
    expect([code, ids[0]]).toEqual(['NOT_FOUND', 'invisible-stalker']);
    expect(failure(() => findMonster(BASIC, 'trol'))).toMatchObject({ code: 'NOT_FOUND', ids: ['troll'] });
  });

  test.each(['constructor', '__proto__', 'toString', '???'])('%s is not found', (name) => {
    expect(failure(() => findMonster(BASIC, name)).code).toBe('NOT_FOUND');
  });

  test('a monster of the other ruleset says which has it (undefined-creatures)', () => {
    expect(failure(() => findMonster(BASIC, 'griffon'))).toMatchObject({
      code: 'NOT_FOUND',
      message: expect.stringContaining('BX has it'),
    });
  });

  test('a bare name prefers the ruleset’s own record to the supplement’s (attack-name-clashes)', () => {
    expect(findMonster(BASIC, 'fire beetle').id).toBe('fire-beetle');
    expect(findMonster(BASIC, 'giant toad').id).toBe('giant-toad-blackmoor');
    expect(findMonster(BX, 'giant toad').id).toBe('giant-toad');
    expect(findMonster(BX, 'giant otter').supplement).toBe('BLACKMOOR');
  });

  test('renamed monsters answer to both names (bx-monster-names)', () => {
    expect(['warp beast', 'carcass crawler'].map((name) => findMonster(BX, name).id)).toEqual([
      'displacer-beast',
      'carrion-crawler',
    ]);
  });
});

describe('other names', () => {
  test('a spell is found by its reversed name, and by the caster’s class (same-name-spells)', () => {
    const found = (...asked) => {
      const { spell, reversed } = findSpell(BASIC, ...asked);
      return [spell.id, reversed];
    };
    expect(found('fireball')).toEqual(['fire-ball', false]);
    expect(found('cause light wounds')).toEqual(['cure-light-wounds', true]);
    expect(found('light')).toEqual(['light', false]);
    expect(found('light', 'CLERIC')).toEqual(['light-cleric', false]);
    expect(found('darkness', 'CLERIC')).toEqual(['light-cleric', true]);
    expect(found('light-cleric', 'ELF')).toEqual(['light-cleric', false]);
  });

  test('items are found with either apostrophe, and with the bonus at either end', () => {
    expect(findItem(BASIC, 'thieves’ tools')).toEqual(findItem(BASIC, "thieves' tools"));
    expect(findItem(BASIC, '+1 sword')).toEqual({ itemId: 'sword-plus-1' });
    expect(findItem(BASIC, 'sword +1')).toEqual({ itemId: 'sword-plus-1' });
    expect(findItem(BASIC, 'sword -1')).toEqual({ itemId: 'sword-minus-1', cursed: true });
    expect(findItem(BASIC, '+2 longbow')).toEqual({ itemId: 'long-bow', plus: 2 });
    expect(findItem(BASIC, 'mace −1')).toEqual({ itemId: 'mace', plus: -1, cursed: true });
    expect(failure(() => findItem(BASIC, 'lantern +1')).code).toBe('BAD_INPUT');
    expect(failure(() => findItem(BASIC, 'sword +99')).code).toBe('BAD_INPUT');
  });

  test('a treasure type is found by its letter', () => {
    expect(['A', 'a', 'Type A', 'treasure type a'].map((name) => findTreasureType(BASIC, name).id)).toEqual([
      'a',
      'a',
      'a',
      'a',
    ]);
  });

  test('every record is found by its own name, and no two share an id', () => {
    for (const ruleset of [BASIC, BX]) {
      for (const catalog of [MONSTERS, CLASS_RECORDS, EQUIPMENT, MAGIC_ITEMS, TABLES, TERMS]) {
        const { all } = catalog.records(ruleset);
        expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
        const own = all.filter(({ supplement }) => supplement === undefined);
        expect(own.map(({ name }) => catalog.match(ruleset, name).map(({ id }) => id))).toEqual(
          own.map(({ id }) => [id]),
        );
      }
    }
  });
});

describe('search', () => {
  const names = (text, scope?) => search(BASIC, text, scope).map(({ record }) => record.name);

  test('a name outranks a description', () => {
    expect(names('gno').slice(0, 2)).toEqual(['Gnoll', 'Gnome']);
    expect(names('gno')).toContain('Kobold');
  });

  test.each([
    ['gobiln', 'Goblin'],
    ['magic misile', 'Magic Missile'],
    ['red drag', 'Red Dragon'],
    ['cause fear', 'Remove Fear'],
  ])('%s finds %s first', (typed, name) => {
    expect(names(typed)[0]).toBe(name);
  });

  test('a supplement’s records appear only when it is asked for', () => {
    expect(names('lamprey')).toEqual([]);
    expect(names('lamprey', { supplements: ['BLACKMOOR'], kinds: ['MONSTER'] })).toEqual(['Lamprey']);
  });
});
