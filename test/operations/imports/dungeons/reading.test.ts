import { importDungeon } from '../../../../src/operations/imports';
import { refusal, text } from '../../../support/call';
import { doorsOf, drawn, picture, read } from './support';

const note = (text: string, x: number, y: number, ref = '1') => ({ text, ref, pos: { x, y } });

function twoRooms(type: number) {
  const file = drawn(' aaa bbb', '3aaa0bbb', ' aaa bbb');
  file.doors![1]!.type = type;
  return file;
}

describe('the floor', () => {
  test('a door’s square is corridor, and the way in is two squares of stairs', () => {
    const { floor, warnings } = read(twoRooms(1));
    expect(picture(floor)).toEqual(['  111 222', '<<111+222', '  111 222']);
    expect(floor.stairs).toEqual([{ kind: 'ENTRANCE', x: 2, y: 3, direction: 'EAST' }]);
    expect(warnings).toEqual([]);
  });

  test('where a file lies on the grid makes no difference', () => {
    const file = twoRooms(1);
    const far = <T extends { x: number; y: number }>(each: T): T => ({ ...each, x: each.x - 70_000, y: each.y - 9 });
    expect(read({ rects: file.rects.map(far), doors: file.doors!.map(far) })).toEqual(read(file));
  });

  test('rooms go by branch, then those behind secret doors, then the ending', () => {
    const file = drawn('   aa', '   aa', '   6', 'bb cc dd ee', 'bb0cc0dd0ee', '   3');
    file.rects[1]!.ending = true;
    expect(picture(read(file).floor)).toEqual(['   44', '   44', '   +', '55 11 22 33', '55+11+22+33', '   <', '   <']);
  });

  test('a rotunda loses its corners, unless a door is in one', () => {
    const round = (...rows: string[]) => {
      const file = drawn(...rows);
      file.rects[0]!.rotunda = true;
      return read(file);
    };
    const wall = ' aaaaa';
    expect(round(wall, wall, '3aaaaa', wall, wall).floor.rooms[0]).toMatchObject({
      shape: 'ROUND',
      footprint: ['.###.', '#####', '#####', '#####', '.###.'],
    });
    const { floor, warnings } = round('3aaaaa', wall, wall, wall, wall);
    expect(floor.rooms[0]).toEqual({ x: 4, y: 2, width: 5, height: 5, notes: 'The file has a round room here.' });
    expect(warnings).toEqual([expect.stringContaining('rotunda at (1, 0) keeps straight walls')]);
  });

  test('rects that touch are one room', () => {
    const { floor, warnings } = read(drawn('3aabb', ' aabb', '   bb'));
    expect(floor.rooms.map(({ footprint }) => footprint)).toEqual([['####', '####', '..##']]);
    expect(warnings).toEqual([expect.stringContaining('(3, 0) touches or overlaps another')]);
  });

  test('what no entrance leads to is named', () => {
    expect(read(drawn('3aa bb ++', ' aa bb')).warnings).toEqual([
      'No way leads from an entrance to room 2.',
      'Left out: 2 squares of corridor with no way to a room.',
    ]);
  });
});

describe('doors', () => {
  test.each([
    [0, [], undefined],
    [1, ['1 EAST CLOSED'], undefined],
    [2, [], 'a narrow opening'],
    [4, ['1 EAST STUCK'], 'a portcullis'],
    [5, ['1 EAST CLOSED'], 'a double door'],
    [6, ['1 EAST SECRET', '2 WEST SECRET'], undefined],
    [7, ['1 EAST LOCKED'], 'a barred door'],
    [8, [], 'steps'],
    [9, [], 'steps'],
    [12, ['1 EAST CLOSED'], 'a door of type 12'],
  ])('type %i between two rooms', (type, doors, was) => {
    const { floor, warnings } = read(twoRooms(type));
    expect(doorsOf(floor)).toEqual(doors);
    expect(floor.rooms.map(({ notes }) => notes)).toEqual([was && `East: ${was}.`, was && `West: ${was}.`]);
    expect(warnings).toHaveLength(Number(type === 8 || type === 12));
  });

  test('a double door is locked when the room before it tells of a keyhole', () => {
    const file = { ...twoRooms(5), notes: [note('A bronze gate with two keyholes.', 2.5, 1.5)] };
    expect(doorsOf(read(file).floor)).toEqual(['1 EAST LOCKED']);
  });

  test('a door between two corridors makes a room of one', () => {
    const { floor, warnings } = read(drawn('3aa0++1++0bb', ' aa       bb'));
    expect(picture(floor)).toEqual(['<<11+22++++33', '  11       33']);
    expect(doorsOf(floor)).toEqual(['2 EAST CLOSED']);
    expect(floor.rooms[1]!.name).toBe('Passage');
    expect(warnings).toEqual([expect.stringContaining('corridor became room 2.')]);
  });

  test('a secret door off the side of a corridor leaves no niche, and one at its end needs no room', () => {
    const aside = read(drawn('3aa0+++', ' aa  6', '     bb', '     bb')).floor;
    expect(doorsOf(aside)).toEqual(['2 SOUTH SECRET', '3 NORTH SECRET']);
    const ahead = read(drawn('3aa0+++6bb', ' aa     bb')).floor;
    expect(doorsOf(ahead)).toEqual(['2 WEST SECRET']);
  });

  test('steps in a corridor are noted in the nearest room', () => {
    expect(read(drawn('3aa0+9++++0bb', ' aa        bb')).floor.rooms[0]!.notes).toBe(
      'East, 20 feet along the passage: steps.',
    );
  });

  test('a door with no wall to hang in is named', () => {
    expect(read(drawn('3aa010bb', ' aa   bb')).warnings).toEqual([
      expect.stringContaining('(4, 0) has no room’s wall'),
    ]);
  });
});

describe('stairs', () => {
  test('at the end of a corridor they make it a room', () => {
    expect(picture(read(drawn('3++0aa8', '    aa')).floor)).toEqual(['<<11+22>>', '     22']);
  });

  test('with no space they move along their room’s walls', () => {
    const { floor, warnings } = read(drawn('3aa8 bb', ' aa  bb', ' aa0+bb'));
    expect(picture(floor)).toEqual(['   >', '   >', '<<11  22', '  11  22', '  11++22']);
    expect(warnings).toEqual([expect.stringMatching(/way down at \(3, 0\) has no space.* moved to \(2, -1\)/)]);
  });

  test('the way in at (0, 0) is the main one', () => {
    const file = drawn('3aa0bb3', ' aa bb');
    file.doors!.reverse();
    expect(picture(read(file).floor)).toEqual(['<<11+22<<', '  11 22']);
  });

  test.each([
    ['a room', drawn('aa', 'aa')],
    ['a corridor', drawn('+++')],
  ])('%s with no way in gets one', (_what, file) => {
    const { floor, warnings } = read(file);
    expect(floor.stairs.map(({ kind }) => kind)).toEqual(['ENTRANCE']);
    expect(warnings).toContainEqual(expect.stringContaining('has no way in'));
  });
});

describe('contents', () => {
  const file = {
    ...drawn(' aaa     bbb', '3aaa0+++0bbb', ' aaa     bbb'),
    title: 'Tomb of the Eel',
    story: 'It was sealed.',
    notes: [note('A key.', 10.5, 1.5, '4'), note('A rope.', 6.5, 1.5, '2'), note('A cloud.', 40, 40, '3')],
    columns: [
      { x: 2, y: 1 },
      { x: 50, y: 1 },
    ],
    water: [0, 1, 4, 12, 60].map((x) => ({ x, y: 1 })),
    fog: true,
  };

  test('each has its place, or a warning', () => {
    const { state, floor, warnings } = read(file);
    expect(state).toMatchObject({ name: file.title, hook: file.story, setting: 'CRYPT', goal: 'Note 3: A cloud.' });
    expect(floor.rooms).toMatchObject([
      {
        features: [{ kind: 'PILLAR', x: 5, y: 3 }],
        details: ['Water covers part of the floor.'],
        notes: 'East: water in the passage.',
      },
      { name: 'Passage', notes: 'Note 2: A rope.' },
      { notes: 'Note 4: A key.' },
    ]);
    expect(floor.rooms[2]!.details).toBeUndefined();
    expect(warnings).toEqual(
      ['became room 2', '"fog"', '"Note 3: A cloud." at (40, 40)', '1 column', '1 square of water'].map((part) =>
        expect.stringContaining(part),
      ),
    );
  });

  test('the players’ card has the story alone', () => {
    const input = { text: JSON.stringify(file) };
    expect(text(importDungeon, input)).toContain('Room 3: Chamber, 30 by 30 feet. Note 4: A key.');
    expect(text(importDungeon, { ...input, view: 'PLAYER' })).toMatch(/^Tomb of the Eel\W+It was sealed\.\s*$/i);
  });

  test('a file with no title gets one', () => {
    const { state, warnings } = read({ ...twoRooms(1), title: null });
    expect([state.name, warnings]).toEqual(['Untitled dungeon', [expect.stringContaining('no title')]]);
  });

  test('text that is too long is cut', () => {
    const long = 'x'.repeat(5_000);
    const { state, warnings } = read({ ...twoRooms(1), title: long, story: long, notes: [note(long, 2, 1)] });
    expect([state.name.length, state.hook.length, state.floors[0]!.rooms[0]!.notes!.length]).toEqual([
      100, 4_000, 4_000,
    ]);
    expect(warnings).toHaveLength(3);
  });
});

describe('refusals', () => {
  const rect = { x: 0, y: 0, w: 2, h: 2 };
  const row = (count: number) => Array.from({ length: count }, (_, index) => ({ ...rect, x: 3 * index }));

  test.each<[string | object, string, string]>([
    ['Room 1: a crypt', 'BAD_INPUT', 'not valid JSON'],
    ['<svg></svg>', 'BAD_INPUT', 'SVG picture'],
    ['https://example.com/dungeon?seed=1', 'BAD_INPUT', 'a link'],
    [[rect], 'BAD_INPUT', 'holds a list'],
    [{ resolution: {}, line_of_sight: [] }, 'BAD_INPUT', 'Universal VTT'],
    [{ kind: 'DUNGEON' }, 'BAD_INPUT', 'state already'],
    [{ halls: [] }, 'BAD_INPUT', 'no "rects", but fields such as "halls"'],
    [drawn('1'), 'BAD_INPUT', 'has no room'],
    [drawn('++++', '+aa+', '+aa+', '++++'), 'BAD_INPUT', 'has a wall with rock behind it'],
    [{ rects: [] }, 'BAD_INPUT', 'is empty'],
    [{ rects: [{ ...rect, w: 2.5 }] }, 'BAD_INPUT', 'rects.0.w must be a whole number, not 2.5'],
    [{ rects: [{ ...rect, h: 0 }] }, 'BAD_INPUT', 'rects.0.h must be at least 1'],
    [{ rects: [{ ...rect, w: 1e9 }] }, 'LIMIT_EXCEEDED', 'rects.0.w must be at most 200'],
    [{ rects: Array(3).fill({ ...rect, w: 200, h: 200 }) }, 'LIMIT_EXCEEDED', 'cover 120,000 squares'],
    [{ rects: [rect, { ...rect, x: 9_000 }] }, 'LIMIT_EXCEEDED', 'spans 9,002 by 2'],
    [{ rects: [rect, { ...rect, x: 2_000, y: 2_000 }] }, 'LIMIT_EXCEEDED', 'more than a dungeon can hold'],
    [{ rects: [rect, { ...rect, x: 2, w: 200 }] }, 'LIMIT_EXCEEDED', 'more than 200 squares a side'],
    [{ rects: row(501) }, 'LIMIT_EXCEEDED', 'more rooms than the 500'],
    [{ rects: row(5_001) }, 'LIMIT_EXCEEDED', '5,001 rects'],
  ])('file %#: $2', (file, code, cause) => {
    expect(refusal(importDungeon, { text: typeof file === 'string' ? file : JSON.stringify(file) })).toMatchObject({
      code,
      message: expect.stringContaining(cause),
      path: expect.stringMatching(/^text/),
    });
  });
});
