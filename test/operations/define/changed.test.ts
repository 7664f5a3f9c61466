import { isDeepStrictEqual } from 'node:util';
import {
  adjustBattle,
  adjustCharacter,
  advanceTurn,
  castSpell,
  divideTreasure,
  dropLoot,
  monster,
  resolveAttack,
  resolveRound,
  rollDice,
  rollEncounter,
  rollMonsters,
  startBattle,
  startExpedition,
  takeLoot,
  type ChangedState,
  type StartBattleAnswer,
} from '../../../src';
import { defineAction, objectType } from '../../../src/operations/define';
import { asFunction } from '../../../src/library/function';
import { BattleStateType } from '../../../src/operations/battle/battle-view';
import { hero, hoard } from '../../support/characters';

interface Action<Input, Answer> {
  (input: Input): Answer;
  changed(answer: Answer, input: Input): ChangedState[];
}

/** `hero 3`, `orc-1 5, orc-2 0` or `hoard 100`: hit points, or gp. */
function brief(state: ChangedState): string {
  if (state.kind === 'CHARACTER') return `${state.key} ${state.hitPoints}`;
  if (state.kind === 'HOARD') return `hoard ${state.coins.gp}`;
  return state.members.map(({ key, hitPoints }) => `${key} ${hitPoints}`).join(', ');
}

function changes<Input, Answer>(action: Action<Input, Answer>, input: NoInfer<Input>): string[] {
  return action.changed(action(input), input).map(brief);
}

const orc = (key: string) => ({ key, monsterId: 'orc', hitPoints: 5, maxHitPoints: 5 });
const ORCS = {
  kind: 'GROUP',
  version: 1,
  ruleset: 'BASIC',
  monsterId: 'orc',
  members: [orc('orc-1'), orc('orc-2')],
} as const;
const ANN = hero({ key: 'ann', name: 'Ann' });
const BO = hero({ key: 'bo', name: 'Bo' });
const MISS = [{ label: 'attack', faces: [1] }];
const hitFor = (damage: number) => [
  { label: 'attack', faces: [19] },
  { label: 'damage', faces: [damage] },
];
const swing = { attacker: { character: ANN }, weapon: 'sword' };
const HOUSE = { id: 'house', options: { deathAt: -10 } };

describe('a single action', () => {
  test('lists the one who was hit, and not the one who struck', () => {
    expect(changes(resolveAttack, { ...swing, target: { character: BO }, dice: hitFor(3) })).toEqual(['bo 1']);
    expect(changes(resolveAttack, { ...swing, target: { group: ORCS }, dice: hitFor(3) })).toEqual([
      'orc-1 2, orc-2 5',
    ]);
  });

  test('lists those whom it made, even untouched', () => {
    const input = { ...swing, target: { monster: 'orc', hitPoints: 6 }, dice: MISS };
    expect(changes(resolveAttack, input)).toEqual([expect.stringMatching(/^orc\S* 6$/)]);
  });

  test('lists a cleric who heals itself once', () => {
    const character = hero({ class: 'CLERIC', level: 2, hitPoints: 1, preparedSpells: ['cure light wounds'] });
    const input = { spell: 'cure light wounds', caster: { character }, targets: [{ character }], seed: 1 };
    const answer = castSpell(input);
    expect(answer.result.targets[0]!.state).toEqual(answer.result.caster.state);
    expect(castSpell.changed(answer, input)).toEqual([answer.result.caster.state]);
  });

  test('lists a group once when one member strikes another', () => {
    const input = { attacker: { group: ORCS }, target: { group: ORCS, member: 'orc-2' }, dice: hitFor(2) };
    expect(changes(resolveAttack, input)).toEqual(['orc-1 5, orc-2 3']);
  });

  test('lists nothing when there are no states', () => {
    expect(changes(rollDice, { notation: '3d6' })).toEqual([]);
  });
});

describe('what is no change', () => {
  test('defaults, short forms, names and the order of fields', () => {
    const { hitPoints: _now, hitPointsByLevel: _gains, ...rest } = hero({ class: 'CLERIC', level: 3 });
    const short = { ...rest, maxHitPoints: 12, equipment: ['Mace', '6 torches'], preparedSpells: ['Light'] };
    const character = Object.fromEntries(Object.entries(short).reverse()) as typeof short;
    const group = { ...ORCS, monsterId: 'Orc', members: [{ conditions: [], spells: [], ...orc('orc-1') }] };
    expect(changes(resolveAttack, { attacker: { character }, target: { group }, dice: MISS })).toEqual([]);
  });

  test('options that hold for one call, and packs that the state names already', () => {
    const input = { ...swing, target: { character: BO }, dice: MISS };
    expect(changes(resolveAttack, { ...input, options: { splinterShields: true } })).toEqual([]);
    expect(changes(adjustCharacter, { character: { ...ANN, packs: ['house'] }, packs: [HOUSE] })).toEqual([]);
    expect(changes(adjustCharacter, { character: { ...ANN, packs: [] } })).toEqual([]);
  });

  test('but a pack that it gains is one, since it needs that pack from then on', () => {
    const input = { character: ANN, packs: [HOUSE] };
    expect(adjustCharacter.changed(adjustCharacter(input), input)).toMatchObject([{ key: 'ann', packs: ['house'] }]);
  });
});

describe('treasure', () => {
  const pile = hoard({ coins: { gp: 100 } });

  test('what moved is not a hoard to keep, and one that was emptied is', () => {
    expect(changes(takeLoot, { character: ANN, hoard: pile, coins: { gp: 30 } })).toEqual(['ann 4', 'hoard 70']);
    expect(changes(takeLoot, { character: ANN, hoard: pile })).toEqual(['ann 4', 'hoard 0']);
    expect(changes(dropLoot, { character: hero({ coins: { gp: 9 } }) })).toEqual(['hero 4', 'hoard 9']);
  });

  test('nor are the shares that characters have', () => {
    expect(changes(divideTreasure, { hoard: pile, characters: [ANN, BO] })).toEqual(['ann 4', 'bo 4', 'hoard 0']);
  });

  test('shares that nobody has are each a hoard, equal to one another or to the whole', () => {
    expect(changes(divideTreasure, { hoard: pile, shares: 2 })).toEqual(['hoard 50', 'hoard 50', 'hoard 0']);
    expect(changes(divideTreasure, { hoard: pile, shares: 1 })).toEqual(['hoard 100', 'hoard 0']);
  });

  test('what a group carries is only in the group', () => {
    const group = { ...ORCS, carried: { coins: { gp: 7 } } };
    const input = { ...swing, target: { group }, dice: hitFor(1) };
    expect(resolveAttack(input).result.monsters[0]!.carried!.totalValue).toBe(7);
    expect(changes(resolveAttack, input)).toEqual(['orc-1 4, orc-2 5']);
  });

  test('a lair’s hoard is beside its monsters', () => {
    const input = { monster: 'troll', count: 1, lair: true, seed: 'crypt' };
    const answer = rollMonsters(input);
    expect(rollMonsters.changed(answer, input)).toEqual([
      answer.result.monsters[0]!.state,
      answer.result.treasure!.state,
    ]);
  });
});

describe.each([
  ['by the book', {}],
  ['under a pack with options', { packs: [HOUSE] }],
])('a battle %s', (_, rules) => {
  const sides = [
    { combatants: [{ character: ANN }, { class: 'DWARF', key: 'dain' } as const] },
    { combatants: [{ group: ORCS }] },
  ];
  const battle = startBattle({ sides, seed: 1, ...rules }).result.state;
  const hurt = (combatant: string, damage: number) => ({ battle, adjustments: [{ combatant, damage }], ...rules });

  test('lists only those in it whom a step changed', () => {
    expect(changes(adjustBattle, { battle, distance: 20, ...rules })).toEqual([]);
    expect(changes(adjustBattle, hurt('ann', 1))).toEqual(['ann 3']);
    expect(changes(adjustBattle, hurt('orc-2', 1))).toEqual(['orc-1 5, orc-2 4']);
  });

  test('lists both parts of a group that it splits, and then only the part that changes', () => {
    const slaying = hurt('orc-1', 5);
    expect(changes(adjustBattle, slaying)).toEqual(['orc-2 5', 'orc-1 0']);
    const next = { ...hurt('orc-2', 2), battle: adjustBattle(slaying).result.state };
    expect(changes(adjustBattle, next)).toEqual(['orc-2 3']);
  });

  test.each(['BASIC', 'BX'] as const)('under %s, each round lists what differs from the round before', (ruleset) => {
    const party = [
      { class: 'CLERIC', level: 4 },
      { class: 'ELF', level: 3 },
      { class: 'THIEF', level: 5 },
    ] as const;
    const foes = [
      { monster: 'ghoul', count: 2 },
      { monster: 'orc', count: 5 },
      { monster: 'troll', count: 1 },
    ];
    const statesOf = ({ characters, monsters, defeated }: StartBattleAnswer['result']): ChangedState[] =>
      JSON.parse(JSON.stringify([...characters, ...monsters, ...defeated].map(({ state }) => state)));
    for (let seed = 0; seed < 5; seed++) {
      let last = startBattle({ sides: [{ combatants: party }, { combatants: foes }], ruleset, seed, ...rules }).result;
      do {
        const input = { battle: last.state, seed, ...rules };
        const [answer, before] = [resolveRound(input), statesOf(last)];
        last = answer.result;
        const differing = statesOf(last).filter((state) => !before.some((each) => isDeepStrictEqual(each, state)));
        expect(resolveRound.changed(answer, input)).toEqual(differing);
      } while (last.outcome === 'ONGOING' && last.round < 30);
    }
  });

  test('gives those who are only inside its state as its own answer would', () => {
    const { result } = adjustBattle(hurt('ann', 1));
    const bare = asFunction(
      defineAction({
        name: 'bare',
        route: '/v1/bare',
        topic: 'Battles',
        description: 'Gives a battle and nothing else.',
        input: {},
        example: {},
        labels: {},
        result: objectType('Bare', 'A state.', { state: BattleStateType }),
        run: () => ({ state: result.state }),
        summary: () => 'A battle.',
        card: () => ({ title: 'A battle', blocks: [] }),
      }),
    );
    const shown = [...result.characters, ...result.monsters].map(({ state }) => state);
    expect(bare.changed(bare(rules), rules)).toEqual(shown);
  });
});

test('starting a battle changes nobody who was sent', () => {
  const sides = [{ combatants: [{ character: ANN }] }, { combatants: [{ group: ORCS }] }];
  expect(changes(startBattle, { sides })).toEqual([]);
});

describe('an expedition', () => {
  const bearer = { ...ANN, equipment: ['6 torches', 'tinder box'] };
  const start = { characters: [bearer, BO], wanderingChance: 0 };
  const expedition = startExpedition(start).result.state;

  test('lists whoever lit a torch', () => {
    expect(changes(startExpedition, start)).toEqual(['ann 4']);
    expect(changes(advanceTurn, { expedition })).toEqual([]);
    expect(changes(advanceTurn, { expedition, turns: 7 })).toEqual(['ann 4']);
  });

  test('compares with the character that is sent beside it, not the older one inside', () => {
    expect(changes(advanceTurn, { expedition, characters: [{ ...BO, hitPoints: 2 }] })).toEqual([]);
    const blinded = { ...BO, conditions: [{ kind: 'BLINDED', rounds: 3 } as const] };
    expect(changes(advanceTurn, { expedition, characters: [blinded] })).toEqual(['bo 4']);
  });

  test('an encounter lists its monsters once, and not the party in `battleInput`', () => {
    const input = { expedition, wanderingMonsters: [{ monster: 'orc' }], seed: 'crypt' };
    const answer = rollEncounter(input);
    expect(JSON.stringify(answer.result.battleInput)).toContain('"key":"ann"');
    expect(rollEncounter.changed(answer, input)).toEqual([answer.result.monsters[0]!.state]);
  });
});

describe('in the library', () => {
  const input = { character: ANN, damage: 1 };

  test('a stored copy of an answer will do', () => {
    const copy = JSON.parse(JSON.stringify(adjustCharacter(input)));
    expect(adjustCharacter.changed(copy, input).map(brief)).toEqual(['ann 3']);
  });

  test('it needs the whole answer and the input, and an action', () => {
    const answer = adjustCharacter(input);
    const usage = /adjustCharacter\.changed\(answer, input\)/;
    expect(() => adjustCharacter.changed(answer, undefined as never)).toThrow(usage);
    expect(() => adjustCharacter.changed(answer.result as never, input)).toThrow(usage);
    expect(monster).not.toHaveProperty('changed');
  });
});
