import * as library from '../../../src';
import {
  buyEquipment,
  generateDungeon,
  monster,
  resolveAttack,
  resolveRound,
  rollCharacter,
  rollEncounter,
  rollMonsters,
  startBattle,
} from '../../../src/operations/all';
import { OPERATIONS } from '../../../src/operations/list';
import { call, refusal } from '../../support/call';
import { supplied } from '../../support/dice';
import { under } from './support';

const newts = (armorClass: number, more = {}) =>
  under({ monsters: [{ name: 'Newt', armorClass, hitDice: 1 }], ...more });
const rolledNewts = () => call(rollMonsters, { monster: 'newt', count: 1, ...newts(7) }).result.monsters[0]!.state;

test('a state names its packs, and the newest content applies', () => {
  const group = rolledNewts();
  expect(group.packs).toEqual(['ours']);
  const { result } = call(resolveAttack, { attacker: { thac0: 19 }, target: { group }, ...newts(2) });
  expect(result.attacks[0]?.needed).toBe(17);
});

test('a state whose pack is missing is refused, by the pack’s name', () => {
  expect(refusal(resolveAttack, { attacker: { group: rolledNewts() } })).toMatchObject({
    code: 'NOT_FOUND',
    path: 'attacker.group.packs',
    message: expect.stringContaining('needs the pack "ours"'),
  });
});

test('a state made with no pack names one once it is changed under it', () => {
  const { state } = call(rollCharacter, { class: 'FIGHTER' }).result;
  const bought = call(buyEquipment, {
    character: state,
    items: ['eel trap'],
    ...under({ equipment: [{ name: 'Eel Trap' }] }),
  });
  expect([state.packs, bought.result.character.state.packs]).toEqual([undefined, ['ours']]);
});

test('a pack’s options apply, yield to the request’s, and stay out of states', () => {
  const pack = newts(7, { options: { d6Damage: true, ignoreMorale: true } });
  const blow = { attacker: { weapon: 'two-handed sword' }, dice: supplied({ attack: [19] }) };
  const dieOf = (more: object) =>
    call(resolveAttack, { ...blow, ...pack, ...more }).rolls.find(({ label }) => label === 'damage')?.notation;
  expect([dieOf({}), dieOf({ options: { d6Damage: false } })]).toEqual(['1d6', '1d10']);

  const sides = ['newt', 'orc'].map((name) => ({ combatants: [{ monster: name }] }));
  const { state } = call(startBattle, { sides, options: { ignoreMorale: true }, ...pack }).result;
  expect(call(resolveRound, { battle: state, ...pack }).result.state.options).toEqual({ ignoreMorale: true });
});

/** Found by their looks, wherever they lie. */
function outermostStates(value: unknown): { options: object; packs?: string[] }[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'kind' in value && 'version' in value ? [value as never] : Object.values(value).flatMap(outermostStates);
}

test('every state in any answer names the pack, and holds none of its options', () => {
  const { packs } = under({ options: { deathAt: -7 } });
  const characters = [call(rollCharacter, { class: 'FIGHTER' }).result.state];
  const answers = [
    ...OPERATIONS.filter(({ kind }) => kind === 'action').map((each) => call(each, { ...each.example, packs })),
    call(rollEncounter, { characters, packs }).result.battleInput,
  ];
  const states = answers.flatMap(outermostStates);
  expect(states.length).toBeGreaterThan(50);
  expect(states.filter((state) => state.packs?.[0] !== 'ours' || 'deathAt' in state.options)).toEqual([]);
});

test('a later pack builds on an earlier one, and outranks it', () => {
  const packs = [...newts(7).packs, { id: 'more', monsters: [{ id: 'newt', morale: 3 }] }];
  expect(call(monster, { id: 'newt', packs })).toMatchObject({ armorClass: 7, morale: 3 });
  expect(refusal(monster, { id: 'newt', packs: packs.toReversed() }).path).toBe('packs.0.monsters.0.id');
});

test('two packs with one id are refused', () => {
  expect(refusal(monster, { id: 'newt', packs: [...newts(7).packs, ...newts(6).packs] }).path).toBe('packs.1');
});

test('a pack’s ruleset is the default', () => {
  expect(call(monster, { id: 'orc', packs: [{ id: 'ours', ruleset: 'BX' }] }).ruleset).toBe('BX');
});

test('a pack that only adds moves no roll, but an address cannot carry it', () => {
  const dungeon = (pack: object) => call(generateDungeon, { rooms: 8, ...pack });
  const own = dungeon(
    newts(7, { spells: [{ name: 'Thorn', basedOn: 'sleep' }], classes: [{ name: 'Warden', basedOn: 'elf' }] }),
  );
  expect([own.rolls, own.result.links]).toEqual([dungeon({}).rolls, null]);
});

describe('the library', () => {
  test('sees a change to a pack that it has met', () => {
    const newt = { name: 'Newt', armorClass: 7, hitDice: 1 };
    const input = { id: 'newt', packs: [{ id: 'ours', monsters: [newt] }] };
    const first = library.monster(input).armorClass;
    newt.armorClass = 3;
    expect([first, library.monster(input).armorClass]).toEqual([7, 3]);
  });

  test('formats an answer under its packs, and a copy when given them again', () => {
    const { packs } = newts(7);
    const answer = library.monster({ id: 'newt', packs });
    expect(library.monster.format(answer, 'foundry')).toMatchObject({ name: 'Newt' });
    expect(library.monster.format({ ...answer }, 'foundry', 'REFEREE', { packs })).toMatchObject({ name: 'Newt' });
  });
});
