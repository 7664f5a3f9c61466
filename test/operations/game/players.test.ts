import { DOORS, PARTY, TRAP } from '../../../src/formats/maps/symbols';
import { gameMapSvg, playGame } from '../../../src/operations/all';
import { call, formatted, refusal, text } from '../../support/call';
import { carried, worn } from '../../support/characters';
import {
  ann,
  EAST,
  eastDoor,
  enter,
  type Game,
  gold,
  LEAVE,
  mapOf,
  MET,
  orcs,
  play,
  playAll,
  referee,
  start,
  TAKE,
  twoFloors,
  WEST,
} from './support';

const shown = (game: Game) => ({ players: game.players, choices: game.choices, map: mapOf(game) });

describe('the players’ view', () => {
  test('reads a room’s name and details aloud, and keeps its notes', () => {
    const game = enter({
      rooms: [{ name: 'Flour store', details: ['Sacks line the wall.'], notes: 'One hides a key.' }],
    });
    expect(game.players.title).toContain('Flour store');
    expect(game.players.text).toMatch(/30 feet.*Sacks line the wall\./);
    expect(JSON.stringify(shown(game))).not.toContain('hides a key');
  });

  test('numbers rooms in the order of their finding', () => {
    const first = referee(start({ rooms: [{}, {}, {}] }), { moveTo: { room: 3 } });
    const second = play(first, WEST);
    expect([first.room, first.players.place, second.room, second.players.place]).toEqual([3, 1, 2, 2]);
    expect(second.players.exits).toMatchObject([
      { key: 'east', leadsTo: 1, explored: true },
      { key: 'west', leadsTo: null, explored: false },
    ]);
  });

  test.each([
    ['a trap', { rooms: [{ trap: 'pit' }, {}] }],
    ['hidden treasure', { rooms: [{ hiddenTreasure: gold(60) }, {}] }],
    ['what is in the next room', { rooms: [{}, { ...orcs(3), name: 'Barracks', treasure: gold(9) }] }],
    ['how far the dungeon goes', { rooms: [{}, {}, {}, {}] }],
  ])('gives no sign of %s', (_, setup) => {
    expect(shown(enter(setup))).toEqual(shown(enter()));
  });

  test('shows a secret door as a wall, and an untried door as any other', () => {
    expect(shown(enter({ doors: [eastDoor('SECRET')] }))).toEqual(shown(enter({ rooms: [{}] })));
    const closed = shown(enter({ doors: [eastDoor('CLOSED')] }));
    for (const door of [eastDoor('STUCK'), eastDoor('LOCKED'), eastDoor('ONE_WAY', { opensToward: 'WEST' })]) {
      expect(shown(enter({ doors: [door] }))).toEqual(closed);
    }
  });

  test('does not name an unidentified item, on the floor or once it is taken', () => {
    const items = [carried('potion-of-healing', { key: 'a' }), carried('sword-plus-1', { key: 'b' })];
    const game = enter({ rooms: [{ treasure: { items } }] });
    expect(game.players.items).toHaveLength(2);
    for (const each of [game, play(game, TAKE)])
      expect(JSON.stringify([each.players, each.choices])).not.toMatch(/healing|\+1|plus-1/i);
  });

  test('does not name one that the referee lays down', () => {
    const { players, choices } = referee(enter(), { treasure: ['potion of healing (unidentified)'] });
    expect(players.items).toHaveLength(1);
    expect(JSON.stringify([players, choices])).not.toMatch(/healing/i);
  });

  test('does not name one that is written into a dungeon by its name alone', () => {
    const { players } = enter({ rooms: [{ treasure: { items: ['potion of healing'] } }] });
    expect(JSON.stringify(players)).not.toMatch(/healing/i);
  });

  test('leaves the magic of unidentified armor out of Armor Class', () => {
    const game = enter({ party: [ann({ equipment: [worn('shield-plus-1', { key: 'board' })] })] });
    const known = play(game, { kind: 'IDENTIFY', character: 'ann', item: 'board' });
    expect([game, known].map(({ players }) => players.party[0]?.armorClass)).toEqual([8, 7]);
  });

  test('does not show a foe’s hit points', () => {
    const against = (hitPoints: number) => {
      const monsters = [
        { monster: 'orc', members: [{ key: 'orc', monsterId: 'orc', hitPoints, maxHitPoints: hitPoints }] },
      ];
      return shown(play(enter({ rooms: [{ monsters, reaction: 'HOSTILE' }] }, MET), { kind: 'ATTACK' }));
    };
    expect(against(2)).toEqual(against(8));
  });
});

describe('the card', () => {
  const input = (view: string) => {
    const { state } = start({ rooms: [{ details: ['Sacks line the wall.'], notes: 'One hides a key.' }] });
    return { game: { ...state, seed: 'quince' }, command: EAST, view };
  };

  test.each(['text', 'markdown', 'discord'] as const)('for the players has no notes and no seed, as %s', (format) => {
    const card = JSON.stringify(formatted(playGame, input('PLAYER'), format));
    expect(card).toContain('Sacks line the wall');
    expect(card).not.toMatch(/hides a key|quince/);
  });

  test('for the referee has the notes', () => {
    expect(text(playGame, input('REFEREE'))).toContain('One hides a key.');
  });
});

describe('the players’ map', () => {
  const numbers = (svg: string) => [...svg.matchAll(/>(\d+)<\/text>/g)].map(([, number]) => Number(number));

  test('grows with the rooms that the party has been in, and shows where it stands', () => {
    const first = enter({ rooms: [{}, {}, {}] });
    const second = play(first, EAST);
    expect([numbers(mapOf(first)), numbers(mapOf(second))]).toEqual([[1], [1, 2]]);
    expect(mapOf(second)).toContain(PARTY);
    expect(mapOf(play(second, WEST))).not.toBe(mapOf(second));
    expect(numbers(mapOf(first, { view: 'REFEREE' }))).toEqual(expect.arrayContaining([1, 2, 3]));
  });

  test('shows a secret door and a trap once they are found', () => {
    const game = enter({ rooms: [{ trap: 'pit' }, {}], doors: [eastDoor('SECRET')] });
    const count = (svg: string) => [DOORS.SECRET, TRAP].map((symbol) => svg.split(symbol).length - 1);
    const [before, after] = [count(mapOf(game)), count(mapOf(referee(game, { reveal: true })))];
    expect(after.map((each, index) => each > before[index]!)).toEqual([true, true]);
  });

  test('is of the party’s floor, or another that it has been to', () => {
    const above = enter({ floors: twoFloors() });
    expect(refusal(gameMapSvg, { game: above.state, floor: 2 })).toMatchObject({ code: 'BAD_INPUT', path: 'floor' });
    const below = play(above, EAST);
    expect([numbers(mapOf(below)), numbers(mapOf(below, { floor: 1 }))]).toEqual([[2], [1]]);
  });

  test('is kept in town', () => {
    expect(numbers(mapOf(playAll(enter(), EAST, LEAVE)))).toEqual([1, 2]);
  });
});

test('the fallen have no Armor Class', () => {
  const game = referee(start(), { adjustments: [{ combatant: 'ann', damage: 100 }] });
  expect(game.players.party).toMatchObject([{ dead: true, armorClass: null }]);
});

test('the players’ map is saved under another name than the referee’s', () => {
  const game = start().state;
  const names = (['PLAYER', 'REFEREE'] as const).map((view) => call(gameMapSvg, { game, view }).filename);
  expect(names).toEqual(['the-cellar-floor-1-players.svg', 'the-cellar-floor-1.svg']);
});
