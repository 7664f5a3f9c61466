import { capitalized, spoken } from '../../core/words';
import { DOOR_KINDS, FEATURE_KINDS, type DoorKind } from '../../rules/maps/floor-plan';
import type { Sight } from '../../rules/maps/sight';
import { inked } from './drawing';
import { INK, label, placed, UNIT } from './markup';
import { DOORS, FEATURES, PARTY, STAIRS, TRAP, UNEXPLORED } from './symbols';

type LegendLine = readonly [symbol: string, meaning: string];

const DOOR_NAMES: Readonly<Record<DoorKind, string>> = {
  OPEN: 'Open door',
  CLOSED: 'Door',
  STUCK: 'Stuck door',
  LOCKED: 'Locked door',
  ONE_WAY: 'One-way door',
  SECRET: 'Secret door',
};
const TEXT_SIZE = 13;
const LETTER_WIDTH = 0.235;
const ROW_HEIGHT = 1.15;

const ONE_SQUARE = `<rect x="-16" y="-16" width="${UNIT}" height="${UNIT}" stroke-width="1"/>`;
const NORTH = `<path d="M0-14l7 26-7-6z" stroke-width="1"/><path d="M0-14l-7 26 7-6z" fill="${INK}" stroke-width="1"/>`;

/** Only what is on the map, so that the players' legend hints at nothing. */
function entriesFor(sight: Sight): LegendLine[] {
  const doors = new Set(sight.doors.map(({ kind }) => kind));
  const features = new Set(sight.rooms.flatMap((room) => room.features.map(({ kind }) => kind)));
  const when = (shown: boolean, ...entry: LegendLine): LegendLine[] => (shown ? [entry] : []);
  return [
    [ONE_SQUARE, 'One square is ten feet'],
    [NORTH, 'North'],
    ...when(sight.stairs.length > 0, `<g transform="scale(.55) rotate(90)">${STAIRS}</g>`, 'Stairs: U up, D down'),
    ...DOOR_KINDS.flatMap((kind) => when(doors.has(kind), DOORS[kind], DOOR_NAMES[kind])),
    ...when(
      sight.rooms.some(({ mark }) => mark?.trapped),
      TRAP,
      'Trap',
    ),
    ...FEATURE_KINDS.flatMap((kind) => when(features.has(kind), FEATURES[kind], capitalized(spoken(kind)))),
    ...when(sight.unexplored.length > 0, UNEXPLORED, 'Unexplored'),
    ...when(sight.party !== undefined, PARTY, 'The party'),
  ];
}

/** The legend and scale, wrapped to `width`. Both it and the height that comes back are in squares. */
export function drawLegend(sight: Sight, width: number): { markup: string; height: number } {
  let [x, y] = [0, ROW_HEIGHT / 2];
  const entries = entriesFor(sight).map(([symbol, meaning]) => {
    const length = 1.25 + meaning.length * LETTER_WIDTH;
    if (x + length > width) [x, y] = [0, y + ROW_HEIGHT];
    const text = label(meaning, { x: x + 1.25, y: y + 0.15 }, TEXT_SIZE, ` fill="${INK}"`);
    const drawn = inked(placed(symbol, { x: x + 0.5, y })) + text;
    x += length + 0.6;
    return drawn;
  });
  return { markup: entries.join(''), height: y + ROW_HEIGHT / 2 };
}
