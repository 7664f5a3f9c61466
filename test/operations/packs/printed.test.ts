import { readFileSync } from 'node:fs';
import { adjustCharacter, characterSheet, checkPack, rollCharacter, turningOdds } from '../../../src/operations/all';
import { packageFile } from '../../../src/server/package';
import { call, refusal } from '../../support/call';
import { problemsOf, rulesetUnder, under } from './support';

const NEWT = { name: 'Newt', armorClass: 7, hitDice: 1 };

const onHit = (attack: string) => ({ kind: 'onHit', with: attack });

test.each<[object, object]>([
  [{ numberAppearing: '1d6 (2d6)' }, { numberAppearing: { dungeon: '1d6', lair: '2d6' } }],
  [{ armorClass: '5 [14]' }, { armorClass: 5 }],
  [{ MV: "90' (30'), fly 180' (60')" }, { movement: { walk: 90, fly: 180 } }],
  [
    { al: 'C', ml: 9 },
    { alignments: ['CHAOTIC'], morale: 9 },
  ],
  [{ treasure: 'C + 1,000gp' }, { treasure: { lair: ['C'], lairGold: 1_000 } }],
  [{ attacks: ['2 claws (1d6)', 'bite (2-8)'] }, { attacks: [{ name: 'claw', count: 2 }, { damage: '2d4' }] }],
  [{ attacks: '2 claws', damage: '1-3/1-3' }, { attacks: [{ name: 'claw', count: 2, damage: '1d3' }] }],
  [{ attacks: 'bite (1d4) or spit (1d6)' }, { otherAttacks: [{ attacks: [{ name: 'spit' }] }] }],
  [{ attacks: 'sting (1d4 + poison)' }, { powers: [{ name: 'Poison', traits: [onHit('sting')] }] }],
  [{ attacks: { name: 'lick', damage: 1 }, powers: 'paralysis' }, { powers: [{ traits: [onHit('lick')] }] }],
  [{ powers: ['undead', 'glows'] }, { tags: ['UNDEAD'], powers: [{ name: 'Undead' }, { name: 'Glows' }] }],
  [
    { powers: { name: 'Spin', casts: 'web', limit: '3/day' } },
    { powers: [{ casts: { spellId: 'web' }, limit: { times: 3, per: '1 day' } }] },
  ],
])('a monster with %j is read as printed', (fields, figures) => {
  expect(rulesetUnder({ monsters: [{ ...NEWT, ...fields }] }).monsters.get('newt')).toMatchObject(figures);
});

test('printed text that is not read in full is a problem', () => {
  const monsters = [{ ...NEWT, treasure: 'C and a map', numberAppearing: 'many', alignment: 'purple' }];
  const paths = ['alignment', 'numberAppearing', 'treasure'].map((name) => `monsters.0.${name}`);
  expect(Object.keys(problemsOf({ monsters }))).toEqual(paths);
});

test('an Armor Class that looks ascending, and a word that the rules cannot play, are warnings', () => {
  const { warnings } = call(checkPack, {
    pack: { id: 'ours', monsters: [{ ...NEWT, armorClass: 15, powers: 'glows' }] },
  });
  expect(warnings.map(({ path }) => path)).toEqual(['monsters.0.powers', 'monsters.0.armorClass']);
});

test('a stat line needs no quotes in YAML', () => {
  expect(problemsOf('id: ours\nmonsters:\n  - Newt: AC 7, HD 1\n  - { name: Eft, basedOn: newt }')).toEqual({});
});

test('items are priced in any coin, are metal where that is usual, and have the plus of their name', () => {
  const { equipment, magicItems } = rulesetUnder({
    equipment: [
      { name: 'Ring Coat', armorClass: 6, cost: '35 sp' },
      { name: 'Quilt', armorClass: 8 },
    ],
    magicItems: ['Rime +2', 'Rime +2 vs. Trolls'].map((name) => ({ name, basedOn: 'sword' })),
  });
  expect(equipment.get('ring-coat')).toMatchObject({ cost: 3.5, metal: true });
  expect(equipment.get('quilt').metal).toBeUndefined();
  expect(magicItems.all.slice(-2).map(({ plus }) => plus)).toEqual([2, undefined]);
});

test.each([['STR and WIS'], ['Str, wisdom'], [['STR', 'Wis']]])('prime requisites may be %j', (primeRequisites) => {
  const classes = [{ name: 'Warden', basedOn: 'fighter', primeRequisites }];
  expect(rulesetUnder({ classes }).classes.get('warden').primeRequisites).toEqual(['strength', 'wisdom']);
});

test('a class may turn undead as a cleric of a lower level', () => {
  const pack = under({ classes: [{ name: 'Warden', basedOn: 'fighter', hitDie: 'd10', turnsFromLevel: 3 }] });
  const attempt = { ...pack, classId: 'warden', monster: 'skeleton' };
  expect(call(turningOdds, { ...attempt, level: 3 })).toMatchObject({ level: 1, needed: 7 });
  expect(refusal(turningOdds, { ...attempt, level: 2 }).message).toMatch(/from level 3/);
});

test.each([0, 3])('a character felled to %i below 0 under a request’s deathAt is dying in the next call', (below) => {
  const { state } = call(rollCharacter, { class: 'FIGHTER', seed: 'a' }).result;
  const felled = call(adjustCharacter, {
    character: state,
    damage: state.hitPoints + below,
    options: { deathAt: -10 },
  });
  expect(call(characterSheet, { character: felled.result.character.state }).character.dying).toBe(true);
});

test('a class with a spell list of its own is given and may prepare no others', () => {
  const spells = [{ name: 'Dazzle', class: 'magic-user', level: 1 }];
  const mesmerist = (only: string[]) => [{ name: 'Mesmerist', basedOn: 'magic-user', spellcasting: { only } }];
  const request = { ...under({ spells, classes: mesmerist(['dazzle', 'web']) }), classId: 'mesmerist', level: 3 };
  expect(call(rollCharacter, request).result.state.spellBook).toEqual(['dazzle', 'web']);
  expect(refusal(rollCharacter, { ...request, spells: ['sleep'] }).message).toMatch(/not on the list/);
  expect(Object.keys(problemsOf({ classes: mesmerist(['bless']) }))).toEqual(['classes.0.spellcasting.only.0']);
});

test('undead to turn may be a stat line', () => {
  expect(call(turningOdds, { level: 1, monster: 'Rattlers (4): AC 7, HD 1; undead' })).toMatchObject({
    count: 4,
    needed: 7,
  });
});

test('the packs that the manual prints have no problems', () => {
  const pages = ['packs', 'powers'].map((page) => readFileSync(packageFile(`docs/${page}.md`), 'utf8')).join('');
  const packs = pages.match(/(?<=```yaml\n)[^`]+/g) ?? [];
  expect(packs.map((pack) => problemsOf(pack))).toEqual([{}, {}, {}, {}]);
});
