import { buyEquipment, packItems } from '../../../src/operations/campaign';
import { characterSheet, rollCharacter } from '../../../src/operations/characters';
import { checkSkill, skillOdds } from '../../../src/operations/exploration';
import { call, refusal } from '../../support/call';
import { AVERAGE, carried, hero, sheet, worn, type Traits } from '../../support/characters';
import { withFaces } from '../../support/rolled';

const bx = (traits: Traits) => hero({ ruleset: 'BX', ...traits });

describe('class-weapons under BX', () => {
  const ARMS = ['battle-axe', 'long-bow', 'pole-arm', 'staff', 'sword', 'two-handed-sword'];

  test.each([
    ['THIEF', []],
    ['DWARF', ['long-bow', 'two-handed-sword']],
    ['HALFLING', ['long-bow', 'two-handed-sword']],
  ] as const)('a %s is barred from %j', (name, barred) => {
    const violations = (id: string) =>
      call(characterSheet, { character: bx({ class: name, equipment: [worn(id)] }) }).violations;
    expect(ARMS.filter((id) => violations(id).length > 0)).toEqual(barred);
  });

  test('a thief buys a pole arm under BX alone', () => {
    const order = (ruleset: Traits['ruleset']) => ({
      character: hero({ ruleset, class: 'THIEF', coins: { gp: 7 } }),
      items: [{ item: 'pole arm' }],
    });
    expect(call(buyEquipment, order('BX')).result.character.state.equipment).toMatchObject([{ itemId: 'pole-arm' }]);
    expect(refusal(buyEquipment, order('BASIC')).message).toContain('one-handed');
  });
});

test('a halfling has a tongue of its own under BX alone', () => {
  expect(sheet(bx({ class: 'HALFLING' })).languages).toEqual(['Common', 'Neutral', 'Halfling']);
  expect(sheet(hero({ class: 'HALFLING' })).languages).toEqual(['Common', 'Neutral']);
});

test.each([
  ['BX', 50, 'FAILED'],
  ['BX', 51, 'CAUGHT'],
  ['BASIC', 50, 'CAUGHT'],
])('thief-pick-pockets: under %s a %i against 25 is %s', (ruleset, face, outcome) => {
  const input = { ruleset, skill: 'PICK_POCKETS', level: 2 };
  expect(withFaces(checkSkill, input, { skill: [face] }).result.outcome).toBe(outcome);
});

test('first-hit-die: only the first die is rolled again, until it passes 2', () => {
  const input = { class: 'FIGHTER', level: 2, abilities: { ...AVERAGE, constitution: 13 } };
  const gains = (options: object, hitPoints: number[]) =>
    withFaces(rollCharacter, { ...input, options }, { hitPoints }).result.state.hitPointsByLevel;
  expect(gains({ rerollFirstHitDie: true }, [2, 1, 3, 1])).toEqual([4, 2]);
  expect(gains({}, [2, 1])).toEqual([3, 2]);
});

describe('load under BX', () => {
  const speeds = (traits: Traits, ...loads: number[]) =>
    loads.map((cp) => sheet(bx({ ...traits, coins: { cp } })).movement);
  const options = { encumbranceByArmor: true };
  const GAUNTLETS = 'gauntlets-of-ogre-power';

  test('treasure-burden: by armor, only treasure is weighed', () => {
    const equipment = [worn('plate-mail'), worn('two-handed-sword'), carried('rope')];
    expect(speeds({ options, equipment }, 1_600, 1_601)).toEqual([30, 0]);
    expect(sheet(bx({ options, equipment: [...equipment, carried('potion-of-healing')], coins: { gp: 5 } })).load).toBe(
      15,
    );
  });

  test('gauntlets of ogre power raise every threshold by 1,000, while they are worn', () => {
    const own = sheet(bx({ equipment: [worn(GAUNTLETS)] })).load;
    const at = (...loads: number[]) => loads.map((load) => load - own);
    expect(speeds({ equipment: [worn(GAUNTLETS)] }, ...at(1_400, 1_401, 1_601, 1_801, 2_600, 2_601))).toEqual([
      120, 90, 60, 30, 30, 0,
    ]);
    expect(speeds({ options, equipment: [worn(GAUNTLETS)] }, ...at(1_199, 1_200, 2_601))).toEqual([120, 90, 0]);
    expect(speeds({ equipment: [carried(GAUNTLETS)] }, 1_000)).toEqual([30]);
  });

  test('saddle-bags: they hold 300, which weighs on their owner until they are on a mount', () => {
    const character = bx({ coins: { gp: 301 }, equipment: [carried('saddle-bags'), carried('mule')] });
    expect(refusal(packItems, { character, container: 'saddle-bags', coins: 301 }).message).toContain('300');
    const filled = call(packItems, { character, container: 'saddle-bags', coins: 300 }).result.character;
    const slung = call(packItems, { character: filled.state, container: 'mule', items: [{ item: 'saddle-bags' }] });
    expect([filled.load, slung.result.character.load]).toEqual([301, 1]);
  });
});

describe('elven boots', () => {
  const sneak = (traits: Traits) => ({ skill: 'MOVE_SILENTLY', character: hero(traits) });

  test.each(['FIGHTER', 'THIEF'] as const)('best-chance: a %s who wears them is silent nine times in ten', (name) => {
    const tried = (face: number) =>
      withFaces(checkSkill, sneak({ class: name, equipment: [worn('elven-boots')] }), { skill: [face] }).result;
    expect([tried(90), tried(91)]).toMatchObject([{ success: true, chance: 0.9 }, { success: false }]);
  });

  test('they do nothing from the pack, or for another skill', () => {
    expect(refusal(checkSkill, sneak({ equipment: [carried('elven-boots')] })).code).toBe('RULE_VIOLATION');
    const odds = (skill: string) =>
      call(skillOdds, { class: 'FIGHTER', wearing: 'elven boots', skill }).skills[0]!.chance;
    expect([odds('MOVE_SILENTLY'), odds('HIDE_IN_SHADOWS')]).toEqual([0.9, 0]);
    expect(refusal(skillOdds, { wearing: 'bag of holding' }).path).toBe('wearing');
  });
});
