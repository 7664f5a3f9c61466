import { resolveBattle } from '../../../src/operations/battle';
import { awardExperience } from '../../../src/operations/campaign';
import { resolveAttack } from '../../../src/operations/combat';
import { rollMonsters } from '../../../src/operations/monsters';
import { groupActor } from '../../../src/operations/monsters/group';
import { RULESETS } from '../../../src/rulesets';
import { call } from '../../support/call';
import { hero } from '../../support/characters';
import { seeded, supplied } from '../../support/dice';
import { sides, start, versus, type Battle } from './support';

const FIGHTER = { character: hero() };
const HAG = { monster: 'ghoul', name: 'Bog Hag', hitDice: '4', armorClass: 3, morale: 11, movement: 60 };
const IMP = { name: 'Imp', hitDice: '2', armorClass: 4, attacks: [{ name: 'sting', count: 1, damage: '1d4' }] };

const orcs = (count: number) =>
  call(rollMonsters, { monster: 'orc', count, seed: `${count}` }).result.monsters[0]!.state;
const tally = ({ monsters }: Pick<Battle, 'monsters'>) => monsters.map(({ name, count }) => `${count} ${name}`);

test('two stored groups of one kind come back as two, apart from loose ones of that kind', () => {
  const foes = [{ group: orcs(3) }, { group: orcs(2) }, { monster: 'orc' }, { monster: 'orc', count: 3 }];
  expect(tally(start([FIGHTER], foes))).toEqual(['3 Orc', '2 Orc', '4 Orc']);
});

test('two stored groups are still two when they are defeated', () => {
  const giant = { character: hero({ level: 5 }), hitPoints: 900, thac0: -10, damageBonus: 20, movement: 600 };
  const foes = [orcs(3), orcs(2)].map((group) => ({ group, morale: 12 }));
  const { defeated } = call(resolveBattle, { sides: sides([giant], foes), distance: 5 }).result;
  expect(defeated.map(({ count }) => count)).toEqual([3, 2]);
});

describe('a home-made monster', () => {
  test('comes back from a battle as a group that can fight again', () => {
    const [imps, other] = start([FIGHTER], [{ ...IMP, count: 2, hitPoints: 7 }, { key: 'wisp' }]).monsters;
    expect(imps).toMatchObject({ monsterId: 'home-made', name: 'Imp', pluralName: 'Imps', count: 2, xp: 40 });
    expect(imps!.statLine).toBe('AC 4, HD 2, THAC0 18, sting 1d4, move 120, saves 12/13/14/15/16, morale 7');
    expect(other).toMatchObject({ name: 'Wisp', count: 1 });
    expect(start([FIGHTER], [{ group: imps!.state }]).monsters).toEqual([imps]);
  });

  test('is among the defeated, and earns its experience', () => {
    const hunter = { ...FIGHTER, hitPoints: 500, thac0: -10 };
    const { monsters, defeated } = call(resolveBattle, {
      sides: sides([hunter], [{ ...IMP, hitPoints: 1, morale: 12 }]),
      distance: 5,
    }).result;
    expect(monsters).toEqual([]);
    const award = call(awardExperience, { characters: [hero()], defeated: [{ group: defeated[0]!.state }] });
    expect(award.result.characters[0]!.state.xp).toBe(20);
  });

  test('comes back from one attack with its wounds', () => {
    const dice = supplied({ attack: [20], damage: [1] });
    const { monsters } = call(resolveAttack, { attacker: FIGHTER, target: { ...IMP, hitPoints: 7 }, dice }).result;
    expect(monsters.map(({ members }) => members[0]!.hitPoints)).toEqual([{ current: 6, max: 7 }]);
  });

  test('is listed after the monsters of the book', () => {
    expect(tally(start([IMP], [{ monster: 'orc' }]))).toEqual(['1 Orc', '1 Imp']);
    expect(tally(call(resolveAttack, { attacker: IMP, target: { monster: 'orc' } }).result)).toEqual([
      '1 Orc',
      '1 Imp',
    ]);
  });

  test('exports as an actor', () => {
    const [imp] = start([FIGHTER], [IMP]).monsters;
    const context = { ruleset: RULESETS.BASIC, options: {}, dice: seeded('actor') };
    expect(groupActor(imp as never, context)).toMatchObject({ name: 'Imp', system: { details: { xp: 20 } } });
  });
});

describe('a renamed monster with other figures', () => {
  test('has its own name and stat line, and keeps its powers', () => {
    const battle = start([], [], { sides: versus([FIGHTER], [{ ...HAG, count: 2 }]) });
    expect(battle.sides[1]!.name).toBe('the bog hags');
    expect(battle.monsters).toMatchObject([{ monsterId: 'ghoul', name: 'Bog Hag', pluralName: 'Bog Hags' }]);
    expect(battle.monsters[0]!.statLine).toMatch(/^AC 3, HD 4\*, THAC0 16, .* move 60, .* morale 11; .*paraly/);
  });

  test('is a group apart from the usual sort, which a name alone does not make', () => {
    const foes = [HAG, { monster: 'ghoul', count: 2 }, { monster: 'ghoul', name: 'Old Tom' }];
    const battle = start([], [], { sides: versus([FIGHTER], foes) });
    expect(tally(battle)).toEqual(['1 Bog Hag', '3 Ghoul']);
    expect(battle.sides[1]!.name).toBe('the monsters');
  });

  test.each([
    ['Hound of the Moor', 'Hounds of the Moor'],
    ['Fen Witch', 'Fen Witches'],
    ['Mud Man', 'Mud Men'],
    ['Marsh Shaman', 'Marsh Shamans'],
    ['Grave Harpy', 'Grave Harpies'],
    ['Bog Hags', 'Bog Hags'],
  ])('called %s is one of the %s', (name, plural) => {
    expect(start([FIGHTER], [{ ...HAG, name }]).monsters[0]!.pluralName).toBe(plural);
  });
});
