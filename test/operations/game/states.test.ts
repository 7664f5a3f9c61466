import * as library from '../../../src';
import { describeGame, playGame, startGame } from '../../../src/operations/all';
import { call, refusal } from '../../support/call';
import {
  ann,
  bo,
  type Command,
  described,
  EAST,
  eastDoor,
  enter,
  exits,
  type Game,
  gold,
  mage,
  MET,
  orcs,
  play,
  playAll,
  referee,
  someone,
  start,
  startInput,
  WEST,
  whyNot,
} from './support';

describe('a game’s dice', () => {
  const stuck = () => play(enter({ doors: [eastDoor('STUCK')] }), EAST);
  const FIGHT: Command = { kind: 'FIGHT' };
  const met = () =>
    enter({ party: [ann({ level: 5 })], rooms: [{ monsters: [{ monster: 'skeleton', count: 6 }] }] }, MET);

  test('are the same for the same state and command, and differ from step to step', () => {
    const game = met();
    expect(play(game, FIGHT)).toEqual(play(game, FIGHT));
    expect(play(referee(game, { say: 'Wait.' }), FIGHT).rolls).not.toEqual(play(game, FIGHT).rolls);
  });

  test('come from a seed that is sent, for that step alone', () => {
    const game = met();
    const { result, rolls } = call(playGame, { game: game.state, command: FIGHT, seed: 'other' });
    expect(rolls).not.toEqual(play(game, FIGHT).rolls);
    expect(result.state.seed).toBe(game.state.seed);
  });

  test('describeGame takes no step', () => {
    const game = stuck();
    const { state, choices, players, characters } = described(game);
    expect([state, choices, players.text]).toEqual([game.state, game.choices, game.players.text]);
    expect(characters).toMatchObject([{ name: 'Ann' }]);
  });
});

describe('packs', () => {
  const pack = (name: string) => ({ id: 'ours', monsters: [{ id: 'lurker', name, basedOn: 'orc' }] });
  const rooms = [{ monsters: [{ monster: 'lurker' }], reaction: 'FRIENDLY' }, {}];
  const seen = ({ players }: Pick<Game, 'players'>) => players.creatures[0]?.name;

  test('stay with the game', () => {
    expect(seen(playAll(enter({ rooms, packs: [pack('Bog Lurker')] }), EAST, WEST))).toMatch(/bog lurker/i);
  });

  test('are updated by being sent again', () => {
    const { state } = enter({ rooms, packs: [pack('Bog Lurker')] });
    const { result } = call(playGame, { game: state, command: EAST, packs: [pack('Fen Lurker')] });
    expect(result.state.packDocuments).toHaveLength(1);
    expect(seen(play(result, WEST))).toMatch(/fen lurker/i);
  });

  test('may first be sent in the middle of play', () => {
    const { result } = call(playGame, { game: start().state, command: EAST, packs: [pack('Bog Lurker')] });
    expect(seen(play(result, { kind: 'REFEREE', monsters: [{ monster: 'lurker' }], reaction: 'FRIENDLY' }))).toMatch(
      /bog lurker/i,
    );
  });

  test('a pack’s spell works on the map by its sense', () => {
    const use = { target: 'SELF', sense: 'SECRET_DOORS', lasts: '2 turns' };
    const packs = [
      { id: 'ours', spells: [{ name: 'Seams', class: 'MAGIC_USER', level: 1, description: 'Shows doors.', use }] },
    ];
    const game = enter({ packs, party: [ann(), mage('seams')], doors: [eastDoor('SECRET')] });
    expect(exits(play(game, { kind: 'CAST', character: 'mab', spell: 'Seams' }))).toContain('secret-east');
  });

  test('options that are sent with a step hold from then on', () => {
    const { result } = call(playGame, { game: start().state, command: EAST, options: { deathAt: -10 } });
    const game = play(result, { kind: 'REFEREE', join: [bo()] });
    const down = referee(game, { adjustments: [{ combatant: 'ann', damage: 9 }] });
    expect(down.players.party[0]).toMatchObject({ dead: false, hitPoints: { current: -1 } });
  });
});

describe('a game’s changed states', () => {
  function changed({ state }: Game, command: Command): string[] {
    const input = { game: state, command };
    return library.playGame
      .changed(library.playGame(input), input)
      .map((each) => (each.kind === 'CHARACTER' ? each.key : each.kind));
  }
  const party = [ann(), bo()];
  const wound = (combatant: string): Command => ({ kind: 'REFEREE', adjustments: [{ combatant, damage: 1 }] });

  test('are none after a walk', () => {
    expect(changed(enter({ party }), EAST)).toEqual([]);
  });

  test('are the character who took the treasure, and no hoard', () => {
    expect(changed(enter({ party, rooms: [{ treasure: gold(500) }] }), { kind: 'TAKE', character: 'bo' })).toEqual([
      'bo',
    ]);
  });

  test('are the party’s alone in a battle', () => {
    const met = enter({ party, rooms: [orcs(2, 'HOSTILE')] }, MET);
    expect(changed(met, { kind: 'ATTACK' })).toEqual([]);
    const battle = play(met, { kind: 'ATTACK' });
    expect([changed(battle, wound('bo')), changed(battle, wound('orc-1'))]).toEqual([['bo'], []]);
  });

  test('leave out the characters of an NPC party', () => {
    const met = enter({ party, rooms: [{ npcParty: [someone('Zed')], reaction: 'HOSTILE' }] }, MET);
    expect([changed(met, wound('zed')), changed(play(met, { kind: 'ATTACK' }), wound('zed'))]).toEqual([[], []]);
  });
});

describe('limits', () => {
  const why = (input: object) => refusal(startGame, input);

  test('200 rooms in all', () => {
    expect(why({ characters: [ann()], rooms: 67, floors: 3 })).toMatchObject({ code: 'LIMIT_EXCEEDED', path: 'rooms' });
    expect(start({ rooms: Array(200).fill({}) }).phase).toBe('EXPLORING');
    expect(why(startInput({ rooms: Array(201).fill({}) })).code).toBe('LIMIT_EXCEEDED');
    const command = { kind: 'NEW_DUNGEON', rooms: 67, floors: 3 };
    expect(refusal(playGame, { game: start({ inTown: true }).state, command }).code).toBe('LIMIT_EXCEEDED');
  });

  test('400 monsters in one place', () => {
    expect(start({ rooms: [orcs(400)] }).phase).toBe('EXPLORING');
    expect(why(startInput({ rooms: [orcs(401)] }))).toMatchObject({ code: 'LIMIT_EXCEEDED', path: 'dungeon' });
  });

  test('1 to 50 characters', () => {
    const crowd = (size: number) => Array.from({ length: size }, (_, index) => someone(`N${index}`));
    for (const size of [0, 51]) expect(why(startInput({ party: crowd(size) })).path).toBe('characters');
    const command = { kind: 'REFEREE', join: [bo()] };
    expect(refusal(playGame, { game: start({ party: crowd(50) }).state, command }).code).toBe('LIMIT_EXCEEDED');
  });

  test('a state that could outgrow a request is refused at the start', () => {
    const rooms = Array(11).fill({ details: Array(20).fill('x'.repeat(4000)) });
    expect(why(startInput({ rooms }))).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('bytes'),
    });
  });

  test('a party needs someone on its feet, and a key for each', () => {
    expect(why(startInput({ party: [ann({ hitPoints: 0 })] }))).toMatchObject({
      code: 'RULE_VIOLATION',
      path: 'characters',
    });
    expect(why(startInput({ party: [ann(), ann()] })).path).toMatch(/^characters/);
  });
});

describe('a damaged state', () => {
  const exploring = () => enter().state;
  const fighting = () => play(enter({ rooms: [orcs(1, 'HOSTILE')] }, MET), { kind: 'ATTACK' }).state;
  const encounter = { distance: 10, outcome: 'HOSTILE', totals: [], talks: 0 };

  test.each([
    ['a party in rock', exploring, { position: { floor: 1, x: 50, y: 50 } }, 'position'],
    ['a floor that is not there', exploring, { position: { floor: 2, x: 3, y: 2 } }, 'position'],
    ['a room that was never entered', exploring, { position: { floor: 1, x: 9, y: 2 } }, 'position'],
    ['no characters', exploring, { characters: [] }, 'characters'],
    ['an encounter with nobody', exploring, { encounter }, 'encounter'],
    ['a heap in rock', exploring, { spots: [{ id: 'heap', at: { floor: 1, x: 50, y: 50 } }] }, 'spots.0.at'],
    ['a clock that runs backward', exploring, { clock: -1 }, 'clock'],
    ['a battle with no encounter', fighting, { encounter: undefined }, 'battle'],
    ['characters beside a battle', fighting, { characters: [bo()] }, 'battle'],
  ])('with %s is bad input, at its path', (_, state, damage, path) => {
    const game = { ...state(), ...damage };
    const expected = { code: 'BAD_INPUT', path: `game.${path}` };
    expect(refusal(playGame, { game, command: { kind: 'ACT', text: 'Hello' } })).toMatchObject(expected);
    expect(refusal(describeGame, { game })).toMatchObject(expected);
  });
});

describe('a command', () => {
  test('of no known kind is bad input', () => {
    const { code, path } = refusal(playGame, { game: start().state, command: { kind: 'DANCE' } });
    expect([code, path]).toEqual(['BAD_INPUT', expect.stringMatching(/^command/)]);
  });

  test('for a stranger is refused, with the party’s keys', () => {
    expect(whyNot(start(), { kind: 'DROP', character: 'Zed' })).toContain('ann');
  });

  test('cannot bring in a character of the other ruleset', () => {
    const command = { kind: 'REFEREE', join: [bo({ ruleset: 'BX' })] };
    expect(refusal(playGame, { game: start().state, command })).toMatchObject({
      code: 'BAD_INPUT',
      message: expect.stringContaining('BX'),
    });
  });
});
