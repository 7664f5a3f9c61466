import {
  ann,
  bo,
  type Command,
  EAST,
  eastDoor,
  enter,
  exits,
  type Game,
  gold,
  keys,
  kinds,
  LEAVE,
  play,
  playAll,
  referee,
  rest,
  rollsOf,
  roomOf,
  roundsBetween,
  row,
  type RulesetId,
  SEARCH,
  someone,
  TAKE,
  thief,
  told,
  TURN,
  twoFloors,
  wealth,
  WEST,
  whyNot,
} from './support';

const DISARM: Command = { kind: 'DISARM' };
const TRY: Command = { kind: 'TRY' };
const hitPoints = ({ players }: Game) => players.party.map((each) => each.hitPoints.current);

describe('searching', () => {
  const secret = [eastDoor('SECRET')];

  test.each([
    [5, 5, 1],
    [13, 2, 2],
    [10, 5, 2],
    [17, 3, 3],
  ])('game-search: a room of %i by %i squares takes %i turns', (width, height, turns) => {
    const before = enter({ rooms: [{ width, height }] });
    expect(roundsBetween(before, play(before, SEARCH))).toBe(turns * TURN);
  });

  test('game-search: a success finds every secret door, on 1 in 6 or for an elf 2', () => {
    const floors = [
      row([{}], {
        corridors: [{ squares: [[6, 2]] }, { squares: [[4, 4]] }],
        doors: [...secret, { x: 4, y: 3, direction: 'SOUTH', kind: 'SECRET' }],
      }),
    ];
    const found = (searcher: ReturnType<typeof ann>, face: number) =>
      exits(play(enter({ floors, party: [searcher] }), SEARCH, { skill: [face] }));
    const all = ['secret-east', 'secret-south', 'west'];
    expect([found(ann(), 1), found(ann(), 2)]).toEqual([all, ['west']]);
    expect([found(ann({ class: 'ELF' }), 2), found(ann({ class: 'ELF' }), 3)]).toEqual([all, ['west']]);
  });

  test('game-search: each rolls once in a place, even after a trip to town, and a newcomer has its own try', () => {
    const failed = play(enter({ party: [ann(), bo()], doors: secret }), SEARCH, { skill: [6, 6] });
    expect(rollsOf(failed, 'skill')).toHaveLength(2);
    const again = playAll(failed, LEAVE, { kind: 'GO' }, EAST);
    expect(whyNot(again, SEARCH)).toMatch(/searched/);
    const helped = play(referee(again, { join: [someone('Cy')] }), SEARCH, { skill: [1] });
    expect(rollsOf(helped, 'skill')).toHaveLength(1);
    expect(play(helped, { kind: 'GO', exit: 'secret-east' }).room).toBe(2);
  });

  test('game-search: hidden treasure is found whatever is rolled', () => {
    const game = enter({ rooms: [{ hiddenTreasure: gold(60) }] });
    expect(whyNot(game, TAKE)).toMatch(/nothing/);
    expect(wealth(play(play(game, SEARCH, { skill: [6] }), TAKE))).toEqual([60]);
  });

  test('a success finds nothing where there is nothing', () => {
    const game = play(enter(), SEARCH, { skill: [1] });
    expect(exits(game)).toEqual(['east', 'west']);
    expect(told(game, 'SEARCH')).toMatch(/nothing/);
  });

  test('a secret door that has not been found cannot be used', () => {
    const game = enter({ doors: secret });
    expect(whyNot(game, { kind: 'GO', exit: 'secret-east' })).toMatch(/no exit/);
    expect(whyNot(game, EAST)).toMatch(/no exit/);
  });

  test('game-doors: from inside a passage that has only secret doors, the far one is plain', () => {
    const doors = [...secret, { x: 8, y: 2, direction: 'WEST', kind: 'SECRET' }];
    const inside = play(play(enter({ doors }), SEARCH, { skill: [1] }), { kind: 'GO', exit: 'secret-east' });
    expect(exits(inside)).toContain('secret-east');
    const plain = play(enter({ doors: doors.slice(1) }), EAST);
    expect(exits(plain)).toEqual(['west']);
  });
});

describe('a trap in a bare room', () => {
  const pit = (ruleset: RulesetId, party = [ann(), bo()]) => enter({ ruleset, party, rooms: [{ trap: 'pit' }, {}] });

  test('game-traps: waits until the room is crossed, takes the first in the marching order, and works once', () => {
    const game = play(pit('BASIC'), { kind: 'MARCH', order: ['bo'] });
    expect([keys(game), hitPoints(game)]).toEqual([
      ['bo', 'ann'],
      [8, 8],
    ]);
    const sprung = play(game, EAST);
    expect([sprung.room, hitPoints(sprung), roomOf(sprung, 1).trap]).toEqual([1, [7, 8], undefined]);
    expect(kinds(sprung)).toContain('TRAP');
    expect(hitPoints(playAll(sprung, EAST, LEAVE))).toEqual([7, 8]);
  });

  test('under BX goes off on 2 in 6 for each in turn, and stays if nobody springs it', () => {
    expect(hitPoints(play(pit('BX'), EAST, { springs: [3, 2], damage: [5] }))).toEqual([8, 3]);
    const lucky = play(pit('BX'), EAST, { springs: [3, 6] });
    expect([lucky.room, roomOf(lucky, 1).trap]).toEqual([2, 'pit']);
  });

  test('game-traps: is risked by a search that misses it', () => {
    expect(hitPoints(play(pit('BASIC'), SEARCH, { skill: [6, 6] }))).toEqual([7, 8]);
  });

  test.each([
    ['BASIC', 'DWARF', 2],
    ['BX', 'FIGHTER', 1],
  ] as const)('game-traps: under %s a %s finds it on a %i, and it is stepped around', (ruleset, kind, face) => {
    const found = play(pit(ruleset, [ann({ class: kind })]), SEARCH, { skill: [6, face] });
    expect(told(found, 'SEARCH')).toMatch(/trap/);
    const beyond = play(found, EAST);
    expect([beyond.room, hitPoints(beyond), roomOf(beyond, 1).trap]).toEqual([2, [8], 'pit']);
  });

  test('game-traps: a chute takes the whole party down a floor', () => {
    const game = enter({ ruleset: 'BX', party: [ann(), bo()], floors: twoFloors({ trap: 'slide' }) });
    const fallen = play(game, EAST, { springs: [1] });
    expect([fallen.floor, fallen.room, keys(fallen)]).toEqual([2, 1, ['ann', 'bo']]);
  });

  test('that only the referee can play is a note, and is not named to the players', () => {
    const game = play(enter({ rooms: [{ trap: 'illusion' }, {}] }), EAST);
    expect(game.notes.join(' ')).toMatch(/illusion/i);
    expect(JSON.stringify(game.players)).not.toMatch(/illusion/i);
  });
});

describe('a trap on treasure', () => {
  const chest = (party = [ann(), thief()]) => enter({ party, rooms: [{ trap: 'pit', treasure: gold(50) }, {}] });
  const found = () => play(chest(), SEARCH, { skill: [6, 6, 10] });

  test('game-traps: is risked by taking that, and not by crossing or searching', () => {
    const game = playAll(play(chest([ann()]), SEARCH, { skill: [6] }), EAST, WEST);
    expect(hitPoints(game)).toEqual([8]);
    const sprung = play(game, TAKE);
    expect(hitPoints(sprung)).toEqual([7]);
    expect(wealth(play(sprung, TAKE))).toEqual([50]);
  });

  test('game-traps: is found by a thief, and not by a dwarf', () => {
    expect(told(found(), 'SEARCH')).toMatch(/trap/);
    expect(told(play(chest(), SEARCH, { skill: [6, 6, 11] }))).not.toMatch(/trap/);
    expect(rollsOf(play(chest([ann({ class: 'DWARF' })]), SEARCH), 'skill')).toHaveLength(1);
  });

  test('game-clock: is disarmed in a turn, on 10% at level 1', () => {
    const safe = play(found(), DISARM, { skill: [10] });
    expect(roundsBetween(found(), safe)).toBe(TURN);
    const taken = play(safe, TAKE);
    expect([hitPoints(taken), wealth(taken)]).toEqual([
      [8, 8],
      [50, 0],
    ]);
  });

  test('goes off on the thief who fails', () => {
    const game = play(found(), DISARM, { skill: [11] });
    expect([hitPoints(game), roomOf(game, 1).trap]).toEqual([[8, 7], undefined]);
  });

  test('cannot be disarmed before it is found, or by a fighter', () => {
    expect(whyNot(chest(), DISARM)).toBe(whyNot(enter(), DISARM));
    expect(whyNot(found(), { kind: 'DISARM', character: 'ann' })).toMatch(/thief/);
  });
});

describe('a special', () => {
  const special = (more: object) => ({ special: { name: 'Basin', description: 'The water is cursed.', ...more } });
  const effects = [{ kind: 'damage', dice: '2' }];
  const trigger = 'drink from the basin';

  test('with a trigger shows its sight, and has its effects once for each who tries it', () => {
    const game = enter({ party: [ann(), bo()], rooms: [special({ sight: 'A basin glitters.', trigger, effects })] });
    expect(game.players.text).toContain('A basin glitters.');
    expect(hitPoints(game)).toEqual([8, 8]);
    const twice = playAll(game, { kind: 'TRY', character: 'bo' }, { kind: 'TRY', character: 'bo' });
    expect(hitPoints(twice)).toEqual([8, 6]);
    expect(hitPoints(play(twice, TRY))).toEqual([6, 6]);
  });

  test('with none works on everyone as the party first comes in', () => {
    const game = enter({ party: [ann(), bo()], rooms: [special({ effects }), {}] });
    expect(hitPoints(game)).toEqual([6, 6]);
    expect(hitPoints(playAll(game, EAST, WEST))).toEqual([6, 6]);
    expect(whyNot(game, TRY)).toContain('ACT');
  });

  test('that cannot be computed is a note, and the players do not see its description', () => {
    const game = play(enter({ rooms: [special({ trigger })] }), TRY);
    expect(game.notes).toEqual([expect.stringContaining('The water is cursed.')]);
    expect(JSON.stringify(game.players)).not.toContain('cursed');
  });

  test('with an alarm brings a check every turn, until the party leaves', () => {
    const game = play(enter({ rooms: [special({ alarm: true })], wanderers: true }), rest(3), { wandering: [6, 6, 6] });
    expect(rollsOf(game, 'wandering')).toHaveLength(3);
    const back = playAll(game, LEAVE, { kind: 'GO' }, rest(4));
    expect(rollsOf(back, 'wandering')).toHaveLength(2);
  });

  test('sends the party to another room or floor', () => {
    expect(enter({ rooms: [special({ sends: 'LAST_ROOM' }), {}, {}] }).room).toBe(3);
    expect(play(enter({ rooms: [{}, special({ sends: 'FIRST_ROOM' })] }), EAST).room).toBe(1);
    expect(enter({ floors: twoFloors(special({ sends: 'FLOOR_BELOW' })) }).floor).toBe(2);
    expect(play(enter({ floors: twoFloors({}, special({ sends: 'FLOOR_ABOVE' })) }), EAST).floor).toBe(1);
  });

  test('that leads to a floor which is not there is left to the referee', () => {
    const game = enter({ rooms: [special({ sends: 'FLOOR_BELOW' })] });
    expect([game.floor, game.room]).toEqual([1, 1]);
    expect(game.notes.join(' ')).toMatch(/does not have/);
  });
});
