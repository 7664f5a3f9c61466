import { CLASS_RECORDS, EQUIPMENT, MAGIC_ITEMS, MONSTERS, SPELLS } from '../../src/catalog/catalogs';
import { findItem, findSpell, matchItem, matchMonster, matchSpell, spellListOf } from '../../src/catalog/find';
import { metered } from '../../src/core/work';
import { Records } from '../../src/rules/model/records';
import { RULESETS } from '../../src/rulesets';
import { IDS_WITH_CLONE_NAMES } from '../../src/rulesets/common/clone-names';

const { BASIC, BX } = RULESETS;

const idsOf = (text, ruleset = BX) => matchMonster(ruleset, text)?.sizes.map(({ id }) => id);

describe('monsters as other people list them', () => {
  test.each([
    ['Men, Dervish', 'dervish'],
    ['Lizards, Giant Dracos', 'draco'],
    ['Cat, Great, Panther', 'panther'],
    ['Undead, Wraith', 'wraith'],
    ['Giant Horned Chameleon', 'horned-chameleon'],
    ['Snake, Giant Python', 'rock-python'],
    ['Otter', 'giant-otter'],
    ['Hawk, Ordinary', 'hawk'],
    ['Efreeti (Lesser)', 'efreeti'],
    ['Old Mossback (Troll)', 'troll'],
    ['Wolf (dire, starving)', 'dire-wolf'],
    ['Rat (were)', 'wererat'],
    ['Pirate C', 'pirate'],
    ['Hydra (09 Heads)', 'hydra-9-heads'],
    ['Veteran (HD3)', 'veteran-level-3'],
    ['Veteran (2nd level)', 'veteran-level-2'],
    ['Fire Elemental (12hd)', 'fire-elemental-device'],
    ['Ogre (4+1 HD)', 'ogre'],
    ['Wight** (undead)', 'wight'],
    ['Lizardfolk', 'lizard-man'],
    ['Beetle, Giant Spitting', 'oil-beetle'],
  ])('%s is %s', (text, id) => {
    expect(idsOf(text)).toEqual([id]);
    expect(MONSTERS.find(BX, text).id).toBe(id);
  });

  test.each([
    'Goblin Shark',
    'Shark, Goblin',
    'Spider, Wolf',
    'Men, Tiger',
    'Giant Skeleton',
    'Wolf (giant)',
    'Ordinary Centipede',
    'Djinni (Greater)',
    'Hydra (13 heads)',
    'Goblin (5 HD)',
    'Goblin Queen',
    'Storm',
    'Dragon (purple)',
    'Dragon (red, blue)',
    'Gobblin (3)',
  ])('%s is no monster of the book', (text) => {
    expect(matchMonster(BX, text)).toBeUndefined();
  });

  test('a kind with sizes gives them all, unless the text picks one', () => {
    expect(idsOf('Vampire (undead)')).toEqual(['vampire-7-hd', 'vampire-8-hd', 'vampire-9-hd']);
    expect(idsOf('Hellhound (3-7 HD)')).toHaveLength(5);
  });

  test.each([
    ['Hobgoblin King', 'hobgoblin', 'king'],
    ['kobold-bodyguards', 'kobold', 'bodyguard'],
    ['Orc (chief)', 'orc', 'chieftain'],
    ['Goblin Leader', 'goblin', 'king'],
    ['Men, Brigand Captain', 'brigand', 'captain'],
  ])('%s is the %s’s %s', (text, id, title) => {
    expect(matchMonster(BX, text)).toMatchObject({ sizes: [{ id }], leader: { title } });
  });

  test.each([
    ['Stirge (4)', '4'],
    ['Stirges [[2d4]]', '2d4'],
    ['Stirges {d6}', '1d6'],
    ['Stirge (2-7)', '1d6+1'],
    ['Stirge x3', '3'],
    ['1d10 stirges', '1d10'],
  ])('%s has %s appearing', (text, number) => {
    expect(matchMonster(BASIC, text)).toMatchObject({ sizes: [{ id: 'stirge' }], number, ignored: [] });
  });

  test('what was passed over is told', () => {
    expect(matchMonster(BX, 'Ghoul (in chains, 2)')).toMatchObject({ number: '2', ignored: ['in chains'] });
  });

  test('a name that only the other ruleset has is sent there, and not read as something else', () => {
    expect(() => MONSTERS.find(BASIC, 'Toad')).toThrow('BX has it');
    expect(() => MONSTERS.find(BASIC, 'Men, Dervish')).toThrow('BX has it');
    expect(() => findItem(BASIC, 'Sword +1 (flaming)')).toThrow('BX has it');
  });
});

describe('spells as other people list them', () => {
  test.each([
    ['MU2.11 Web', 'web', false],
    ['C1.4 Light', 'light-cleric', false],
    ['MU1.05r Darkness', 'light', true],
    ['C1.7r Remove Fear', 'remove-fear', true],
    ['Light (cleric, reversed)', 'light-cleric', true],
    ['Bless* (Blight)', 'bless', false],
    ['Arcane Lock', 'wizard-lock', false],
  ])('%s is %s, reversed: %s', (text, id, reversed) => {
    for (const ruleset of [BASIC, BX]) expect(findSpell(ruleset, text)).toMatchObject({ spell: { id }, reversed });
  });

  test('the caster’s list counts for more than the sort key', () => {
    expect(findSpell(BX, 'MU1.05 Light', 'CLERIC').spell.id).toBe('light-cleric');
  });

  test.each(['MU2.11r Web', 'Hold Person (mass)', 'Web (x2)', 'Ward (Fire Ball)'])('%s is no spell', (text) => {
    expect(matchSpell(BX, text)).toBeUndefined();
  });
});

describe('items as other people list them', () => {
  test.each([
    ['Tinder box (flint & wool)', { itemId: 'tinder-box' }, undefined],
    ['Torches (6)', { itemId: 'torch' }, '6'],
    ['Torch x4', { itemId: 'torch' }, '4'],
    ['Iron spikes (bag of 9)', { itemId: 'iron-spike' }, '9'],
    ['Quiver (11 arrows)', { itemId: 'arrow' }, '11'],
    ['3 flasks of oil', { itemId: 'oil' }, '3'],
    ['Rations (iron, 2 weeks)', { itemId: 'iron-rations' }, '14'],
    ['Arrows (silver, 5)', { itemId: 'silver-arrow' }, '5'],
    ['Wine (2 pints)', { itemId: 'wine' }, undefined],
    ['10 foot pole', { itemId: 'pole' }, undefined],
    ['Stakes (3) and mallet', { itemId: 'stakes-and-mallet' }, undefined],
    ['Mace (1d6)', { itemId: 'mace' }, undefined],
    ['Plate mail [16]', { itemId: 'plate-mail' }, undefined],
    ['Arrows +2 (1d6)', { itemId: 'arrows-plus-2' }, '1d6'],
    ['Bolts +3 (2d4)', { itemId: 'quarrel', plus: 3 }, '2d4'],
    ['Short bow +1', { itemId: 'short-bow', plus: 1 }, undefined],
    ['Yew bow +1', { itemId: 'bow-plus-1' }, undefined],
    ['Yew bow +3', { itemId: 'long-bow', plus: 3 }, undefined],
    ['Cursed Shield -1', { itemId: 'shield', plus: -1, cursed: true }, undefined],
    ['Shield -2, cursed', { itemId: 'shield-minus-2', cursed: true }, undefined],
    ['Gutter (sword +2)', { itemId: 'sword-plus-2' }, undefined],
  ])('%s', (text, choice, quantity) => {
    const named = matchItem(BX, text);
    expect([named?.choice, named?.quantity]).toEqual([choice, quantity]);
  });

  test('a figure after a wand is its charges', () => {
    for (const text of ['Wand of Cold (7)', 'Wand of Cold (7 charges)']) {
      expect(matchItem(BX, text)).toEqual({ choice: { itemId: 'wand-of-cold' }, charges: 7, ignored: [] });
    }
  });

  test.each([
    "Chain (10')",
    'Plate (pewter)',
    'Scroll (Shield)',
    'Whetstone (sword)',
    'Mace (silver)',
    'Mace (cursed)',
    'Cursed Mace +1',
    'Rope (of snaring)',
    'Sword +1 (+4 vs trolls)',
    'Ring of Protection +2',
    'Lantern +1',
  ])('%s is no item of the book', (text) => {
    expect(matchItem(BX, text)).toBeUndefined();
  });

  test('a kind of weapon with a plus is looked up as the table’s magic item, and is not plain equipment', () => {
    expect(MAGIC_ITEMS.find(BX, 'Short bow +1').id).toBe('bow-plus-1');
    expect(MAGIC_ITEMS.find(BASIC, 'Two-handed sword +2').id).toBe('sword-plus-2');
    expect(() => MAGIC_ITEMS.find(BX, 'Cursed Mace -1')).toThrow('mace with a bonus of -1');
    expect(EQUIPMENT.match(BX, 'Short bow +1')).toEqual([]);
  });
});

test('a name that is cut short or misspelled gets a suggestion', () => {
  expect(() => findItem(BX, 'Scarab of Prot.')).toThrow('Did you mean scarab-of-protection?');
  expect(() => findSpell(BX, 'MU2.07 Levitat')).toThrow('Did you mean levitate?');
  expect(() => MONSTERS.find(BX, 'Gobblins (2d4)')).toThrow('Did you mean goblin?');
});

test('packs are mentioned only when nothing else comes near', () => {
  expect(() => MONSTERS.find(BX, 'Quagwhistle')).toThrow('"packs"');
  expect(() => MONSTERS.find(BX, 'Trol')).toThrow(/Did you mean troll\?$/);
});

test('every clone’s name belongs to a record', () => {
  const kinds = [BX.monsters, BX.spells, BX.equipment, BX.magicItems];
  expect(IDS_WITH_CLONE_NAMES.filter((id) => !kinds.some((records) => records.find(id)))).toEqual([]);
});

describe('names under a pack', () => {
  const monster = (id, name, more = {}) => ({ ...BASIC.monsters.get('gnoll'), id, name, ...more });
  const withMonsters = (...added) => {
    const kept = BASIC.monsters.all.filter(({ id }) => !added.some((each) => each.id === id));
    return { ...BASIC, monsters: new Records([...kept, ...added]) };
  };

  test('its records are read as loosely as the book’s', () => {
    const ruleset = withMonsters(monster('peat-skink', 'Peat Skink'));
    for (const text of ['Skinks, Giant Peat', 'Men, Peat Skink', 'Peat Skink Leader (2)']) {
      expect(idsOf(text, ruleset)).toEqual(['peat-skink']);
    }
    expect(idsOf('Drake (03 Heads) x2', withMonsters(monster('drake-3', 'Drake (3 Heads)')))).toEqual(['drake-3']);
    expect(idsOf('Peat Skink', BASIC)).toBeUndefined();
  });

  test('its name or alias beats a book’s alias, but its alias does not beat a book’s name', () => {
    const ruleset = withMonsters(monster('cobra', 'Cobra'), monster('fang', 'Fang', { aliases: ['Viper', 'Orc'] }));
    expect(['Cobras', 'Viper', 'Orcs'].flatMap((text) => idsOf(text, ruleset))).toEqual(['cobra', 'fang', 'orc']);
  });

  test('a patched record is found in its place, and a new size among the others', () => {
    const ruleset = withMonsters(
      { ...BASIC.monsters.get('orc'), morale: 11 },
      monster('hellhound-9-hd', 'Hellhound (9 HD)', { sizeOf: 'hellhound' }),
    );
    expect(MONSTERS.find(ruleset, 'Orcs').morale).toBe(11);
    expect(idsOf('Hellhound', ruleset)).toHaveLength(6);
  });

  test('the advice names the other ruleset, never its own', () => {
    const renamed = withMonsters({ ...BASIC.monsters.get('spitting-cobra'), name: 'Asp', aliases: [] });
    expect(() => MONSTERS.find(renamed, 'Griffon')).toThrow(/^BASIC has no .* BX has it/);
    expect(() => MONSTERS.find(renamed, 'Cobra')).toThrow('BX has it');
  });

  test('the work of a first look-up grows with the pack alone, and in step with it', () => {
    const work = (count) => {
      const added = Array.from({ length: count }, (_, index) => monster(`imp-${index}`, 'Imp'));
      const ruleset = withMonsters(...added);
      let units = 0;
      metered({ spend: (more) => void (units += more) }, () => {
        SPELLS.match(ruleset, 'Magic Missile');
        MONSTERS.match(ruleset, 'Imps');
      });
      return units;
    };
    expect(work(1)).toBeLessThan(5);
    expect(work(2_000) / work(200)).toBeLessThan(12);
  });

  test('a class casts from its own list, whatever it is based on', () => {
    const { spellcasting } = BASIC.classes.get('cleric');
    const templar = { ...BASIC.classes.get('fighter'), id: 'templar', name: 'Templar', spellcasting };
    const ruleset = { ...BASIC, classes: new Records([...BASIC.classes.all, templar]) };
    const list = spellListOf(ruleset, { class: 'FIGHTER', classId: CLASS_RECORDS.find(ruleset, 'Templars').id });
    expect(findSpell(ruleset, 'light', list).spell.id).toBe('light-cleric');
  });
});
