import { generateDungeon, playGame, startGame } from '../../../src/operations/all';
import { dungeonStateSchema } from '../../../src/rules/maps/state';
import { call, formatted } from '../../support/call';
import { carried } from '../../support/characters';
import {
  ann,
  bo,
  EAST,
  enter,
  type Game,
  gold,
  LEAVE,
  mage,
  MET,
  orcs,
  play,
  playAll,
  referee,
  row,
  start,
  told,
} from './support';

const first = ({ choices }: Game) => choices[0]?.command;

describe('the first choice', () => {
  test('is to run from long odds, and to stand against short ones', () => {
    const against = (count: number) =>
      first(enter({ party: [ann(), bo()], rooms: [orcs(count, 'ATTACKS')] }, MET))?.kind;
    expect([against(2), against(3)]).toEqual(['ATTACK', 'FLEE']);
  });

  test('saves magic against a weak foe', () => {
    const met = enter({ party: [ann(), mage('sleep')], rooms: [orcs(1, 'ATTACKS')] }, MET);
    expect(first(play(met, { kind: 'ATTACK' }))).toEqual({ kind: 'ROUND', tactics: 'THRIFTY' });
  });

  test('takes treasure, then goes on, or home when the party is battered', () => {
    const rooms = [{ treasure: gold(10) }, {}];
    const taken = (hitPoints: number) => play(enter({ party: [ann({ hitPoints })], rooms }), { kind: 'TAKE' });
    expect([enter({ rooms }), taken(8), taken(3)].map(first)).toEqual([{ kind: 'TAKE' }, EAST, LEAVE]);
  });

  test('in town is to learn spells that were cast', () => {
    const spent = play(enter({ party: [ann(), mage('shield')] }), { kind: 'CAST', character: 'mab', spell: 'shield' });
    expect(first(playAll(spent, LEAVE))).toEqual({ kind: 'SLEEP' });
  });
});

describe('a generated dungeon', () => {
  const depth = (more: object) =>
    call(startGame, { characters: [ann({ level: 3 })], rooms: 3, ...more }).result.state.dungeon.floors[0]
      ?.dungeonLevel;

  test('lies as deep as the party’s level, unless it is told', () => {
    expect([depth({}), depth({ dungeonLevel: 1 })]).toEqual([3, 1]);
  });

  test('can hold the rivals of the largest party', () => {
    const { state } = call(generateDungeon, { partySize: 50, rooms: 100, seed: 'z' }).result;
    const sizes = state.floors[0]!.rooms.map(({ npcParty = [] }) => npcParty.length);
    expect(Math.max(...sizes)).toBeGreaterThan(50);
    expect(dungeonStateSchema.parse(state)).toEqual(state);
  });
});

describe('what the players are told', () => {
  test('stops a walk at a death by poison, and gives its cause', () => {
    const poison = { combatant: 'bo', addConditions: [{ kind: 'POISONED', rounds: 7 }] };
    const game = play(referee(enter({ party: [ann(), bo()] }), { adjustments: [poison] }), EAST);
    expect([game.room, told(game)]).toEqual([1, expect.stringContaining('Bo, who is dying of poison')]);
  });

  test('brings on what a special summons', () => {
    const effects = [{ kind: 'summon', monsters: [{ monsterId: 'orc', number: '2' }] }];
    const game = enter({ rooms: [{ special: { name: 'Gong', description: 'It calls the guard.', effects } }] }, MET);
    expect([game.phase, game.players.creatures]).toMatchObject(['ENCOUNTER', [{ name: 'two orcs' }]]);
  });

  test('has no more wanderers than a battle can hold', () => {
    const floors = [row([{}], { wanderingMonsters: [{ monster: 'orc', number: '500' }] })];
    const game = play(
      play(start({ floors, wanderers: true }), EAST),
      { kind: 'REST', turns: 2 },
      { wandering: [1], ...MET, reaction: [3, 3] },
    );
    expect([game.players.creatures[0]?.count, game.notes.join()]).toEqual([400, expect.stringContaining('stay away')]);
  });

  test('keeps the end of a long fight on Discord, and shows no dice', () => {
    const party = ['Ann', 'Bo', 'Cy', 'Di'].map((name) =>
      ann({ name, key: name.toLowerCase(), level: 3, hitPointsByLevel: [50, 50, 50], hitPoints: 150 }),
    );
    const { state } = enter({ party, rooms: [orcs(60, 'ATTACKS')] }, MET);
    const message = formatted(playGame, { game: state, command: { kind: 'FIGHT' }, view: 'PLAYER' }, 'discord');
    expect(JSON.stringify(message)).toMatch(/… and \d+ more.*Here the tale ends/);
    expect(JSON.stringify(message)).not.toContain('Dice');
  });
});

describe('a potion of healing is the prudent choice only for a real wound, underground', () => {
  const equipment = [carried('potion-of-healing', { identified: true })];
  test.each([
    [7, false, 'GO'],
    [4, false, 'USE'],
    [4, true, 'REST'],
  ])('at %d of 8 hit points, in town: %s', (hitPoints, inTown, first) => {
    const kinds = start({ party: [ann({ hitPoints, equipment })], inTown }).choices.map(({ command }) => command.kind);
    expect(kinds[0]).toBe(first);
    expect(kinds).toContain('USE');
  });
});
