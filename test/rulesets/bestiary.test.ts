import { parseNotation } from '../../src/dice/notation/formula';
import { parseHitDice } from '../../src/rules/model/hit-dice';
import { monsterStatistics, monsterXp } from '../../src/rules/monsters/statistics';
import { RULESETS } from '../../src/rulesets';

const { BASIC, BX } = RULESETS;
const own = (ruleset) => ruleset.monsters.all.filter(({ supplement }) => supplement === undefined);
const basic = (id) => BASIC.monsters.get(id);
const damages = (monster) => monster.attacks.map(({ count, damage }) => `${count} x ${damage}`);

/** Every value held under `key`, however deep. */
function valuesOf(data, key) {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data)
    .flatMap(([name, value]) => [...(name === key ? [value] : []), ...valuesOf(value, key)])
    .filter((value) => value !== undefined);
}

test('the books’ counts', () => {
  expect([own(BASIC).length, own(BX).length]).toEqual([129, 235]);
  expect(BASIC.monsters.all.filter(({ supplement }) => supplement === 'BLACKMOOR')).toHaveLength(25);
  expect([BASIC.spells.all.length, BX.spells.all.length]).toEqual([52, 106]);
  expect(new Set(BASIC.spells.all.map(({ name }) => name)).size).toBe(47);
});

test.each([BASIC, BX])('no monster’s dice can come to less than nothing in $id', (ruleset) => {
  const dice = ['damage', 'number', 'dungeon', 'lair', 'hitPoints'].flatMap((key) =>
    valuesOf(ruleset.monsters.all, key),
  );
  expect(dice.filter((each) => typeof each === 'string' && parseNotation(each).min < 0)).toEqual([]);
});

test('the same creature has the same id in both rulesets', () => {
  const onlyBasic = own(BASIC).filter(({ id, name }) => BX.monsters.find(id)?.name !== name);
  expect(onlyBasic.map(({ id }) => id)).toEqual(['giant-racer']);
});

describe('the 1991 bestiary', () => {
  test('printed XP follows the table but for eleven (xp-printed-mismatch, xp-above-8-hd, xp-hydra, xp-up-to-1)', () => {
    const odd = BASIC.monsters.all.filter(({ hitDice, xp }) => monsterXp(BASIC, parseHitDice(hitDice)) !== xp);
    expect(Object.fromEntries(odd.map(({ id, xp }) => [id, xp]))).toEqual({
      basilisk: 950,
      'black-bear': 125,
      'grizzly-bear': 300,
      'polar-bear': 500,
      'cave-bear': 850,
      bugbear: 75,
      'giant-centipede': 6,
      crocodile: 35,
      rat: 2,
      troglodyte: 30,
      wraith: 175,
    });
  });

  test('eight kinds are undead (undead-list)', () => {
    const kinds = own(BASIC)
      .filter(({ tags }) => tags?.includes('UNDEAD'))
      .map(({ id, sizeOf }) => sizeOf ?? id);
    expect([...new Set(kinds)].sort()).toEqual([
      'ghoul',
      'mummy',
      'skeleton',
      'specter',
      'vampire',
      'wight',
      'wraith',
      'zombie',
    ]);
  });

  test('what each monster is harmed by (weapon-immunity-marks)', () => {
    const harmedBy = (id) => valuesOf(basic(id).powers, 'natures').flat();
    for (const id of ['fire-elemental-staff', 'gargoyle', 'bone-golem', 'shadow', 'specter', 'vampire-7-hd'])
      expect(harmedBy(id)).toEqual(['MAGIC']);
    for (const id of ['werewolf', 'wight', 'wraith']) expect(harmedBy(id)).toEqual(['SILVER', 'MAGIC']);
    for (const id of ['black-pudding', 'yellow-mold']) expect(harmedBy(id)).toEqual(['FIRE']);
    for (const id of ['green-slime', 'ochre-jelly']) expect(harmedBy(id)).toEqual(['FIRE', 'COLD']);
  });

  test('garbled attack lines (bear-damage, stirge-damage, chimera-attacks)', () => {
    expect(damages(basic('black-bear'))).toEqual(['2 x 1d3', '1 x 1d6']);
    expect(damages(basic('stirge'))).toEqual(['1 x 1d3']);
    expect(damages(basic('chimera'))).toEqual(['2 x 1d3', '1 x 2d4', '1 x 1d10', '1 x 3d4']);
  });

  test('odd figures stand (cloud-giant-save, number-appearing-inverted, non-numeric-stats, missing-sizes)', () => {
    expect(basic('cloud-giant')).toMatchObject({ hitDice: '13*', saveAs: ['FIGHTER', 12] });
    expect(basic('rat').numberAppearing).toEqual({ dungeon: '5d10', lair: '2d10' });
    expect(basic('yellow-mold')).toMatchObject({ armorClass: null, morale: null });
    expect(['cave-bear', 'bat', 'giant-bat'].map((id) => basic(id).size)).toEqual(['LARGE', 'SMALL', 'MEDIUM']);
  });

  test('ranges are rolled as dice, and unsized guards are middling (ranges-as-dice, giant-guards)', () => {
    expect(valuesOf(basic('vampire-7-hd').powers, 'number')).toEqual(['10d10', '5d4', '10d10', '3d6', '3d6', '2d4']);
    expect(valuesOf(basic('fire-giant').guards, 'monsterId')).toEqual(['hydra-8-heads', 'hellhound-5-hd']);
  });

  test('ex-elemental-size (elemental-block)', () => {
    expect(basic('air-elemental-staff').description).toContain('16 feet tall and 4 wide');
    expect(basic('earth-elemental-conjured').description).toContain('16 feet tall');
    expect(basic('fire-elemental-device').description).toContain('12 feet tall and 12 wide');
    expect(basic('water-elemental-staff').description).toContain('4 feet tall and 16 wide');
    const swimmers = own(BASIC).filter(({ family, movement }) => family === 'Elemental' && movement.swim);
    expect(swimmers.map(({ sizeOf }) => sizeOf)).toEqual(Array(3).fill('water elemental'));
  });

  test('ex-dragon-cone, ex-dragon-spells', () => {
    expect(basic('white-dragon').powers[0].use.area).toEqual([80, 30]);
    expect(basic('green-dragon').spells.slots).toEqual([3, 3]);
  });

  test('the spell lists (reversible-marks, detect-magic-misplaced, undefined-spells, charm-person-tail)', () => {
    const of = (list) => BASIC.spells.all.filter((spell) => spell.class === list);
    expect(['CLERIC', 'MAGIC_USER'].map((list) => of(list).filter(({ reversed }) => reversed).length)).toEqual([6, 5]);
    expect(['CLERIC', 'MAGIC_USER'].map((list) => Math.max(...of(list).map(({ level }) => level)))).toEqual([2, 3]);
    expect(BASIC.spells.get('detect-magic')).toMatchObject({ class: 'MAGIC_USER', level: 1 });
    expect(BASIC.spells.get('charm-person').description).toContain('saves again');
  });
});

describe('the 1981 bestiary', () => {
  test('printed saves and THAC0 beyond the class tables', () => {
    expect(monsterStatistics(BX, BX.monsters.get('giant-roc'))).toMatchObject({
      thac0: 5,
      saves: { death: 2, wands: 3, paralysis: 4, breath: 3, spells: 6 },
    });
    expect(monsterStatistics(BX, BX.monsters.get('normal-man'))).toMatchObject({ thac0: 20, saves: { spells: 18 } });
  });

  test('gaps are filled (bx-fleet-numbers, bx-merchant-morale, bx-chimera-breath, bx-monster-weapons, bx-monster-sizes)', () => {
    expect(parseNotation(BX.monsters.get('pirate').numberAppearing.lair)).toMatchObject({ min: 30, max: 200 });
    expect(BX.monsters.get('merchant').morale).toBeNull();
    expect(BX.monsters.get('chimera').powers[0].use.effects).toMatchObject([{ against: 'breath', passed: 'HALF' }]);
    expect(BX.monsters.get('gnoll')).toMatchObject({
      size: basic('gnoll').size,
      attacks: [{ damage: '2d4', weapon: true }],
    });
  });
});

test('a Blackmoor id ends in -blackmoor exactly where either ruleset has the name', () => {
  const taken = [...own(BASIC), ...own(BX)].flatMap(({ name, family }) => [name, family]);
  for (const { id, name, borrowed } of BASIC.monsters.all.filter(({ supplement }) => supplement)) {
    expect([name, id.endsWith('-blackmoor')]).toEqual([name, taken.includes(name)]);
    expect(borrowed).toContain('armorClass');
  }
});
