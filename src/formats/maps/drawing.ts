import { createHash } from 'node:crypto';
import { centerOf, centroidOf, DIRECTIONS, squareKey, midpointOf, OPPOSITE, step } from '../../rules/maps/grid';
import type { SeenRoom, Sight } from '../../rules/maps/sight';
import { wallsOf } from '../../rules/maps/walls';
import { coordinates, INK, label, PAPER, placed, TINT, UNIT, units } from './markup';
import { DOORS, FALSE_WALL, FEATURES, PARTY, STAIRS, TRAP, UNEXPLORED } from './symbols';

const BLUE = '#6fa1cd';
const ROCK = '#eef4fa';
const NUMBER_SIZE = 21;

const GRID = `<pattern id="grid" width="${UNIT}" height="${UNIT}" patternUnits="userSpaceOnUse"><rect width="${UNIT}" height="${UNIT}" stroke="#a9c6e0" stroke-width="1"/></pattern>`;

/** The rock pales away from the walls, to save ink. */
function floorAndRock(sight: Sight): string {
  const walls = wallsOf(sight)
    .map((ring) => `M${ring.map(coordinates).join(' ')}z`)
    .join('');
  // Several floors may share one page, where ids must differ.
  const id = `walls-${createHash('sha256').update(walls).digest('hex').slice(0, 8)}`;
  const outline = (fill: string, stroke: string, width: number): string =>
    `<use href="#${id}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`;
  return [
    `<defs>${GRID}<path id="${id}" d="${walls}" stroke-linejoin="round"/></defs>`,
    `<rect width="${units(sight.width)}" height="${units(sight.height)}" fill="${ROCK}" stroke="none"/>`,
    outline('none', TINT, 44),
    outline('none', BLUE, 20),
    outline('url(#grid)', INK, 3),
  ].join('');
}

/** A cart track down the middle of every passage. */
function tracks({ passages }: Sight): string {
  const isPassage = new Set(passages.map(squareKey));
  const path = passages
    .flatMap((square) => {
      const [first, ...others] = DIRECTIONS.filter((way) => isPassage.has(squareKey(step(square, way))));
      if (first === undefined) return [];
      const center = centerOf(square);
      const start = coordinates(step(center, first, 0.5));
      if (others.length === 0) return [`M${start}L${coordinates(center)}`];
      return others.map((way) => `M${start}Q${coordinates(center)} ${coordinates(step(center, way, 0.5))}`);
    })
    .join('');
  const stroke = (attributes: string): string => `<path d="${path}" fill="none" ${attributes}/>`;
  return [
    stroke(`stroke="${BLUE}" stroke-width="8"`),
    stroke(`stroke="${PAPER}" stroke-width="5.6"`),
    stroke(`stroke="${BLUE}" stroke-width="13" stroke-dasharray="1.2 6.8" stroke-dashoffset="4.6"`),
  ].join('');
}

/** Up or down is plain from the treads; the letter saves a look at the legend. */
function stairways({ stairs }: Sight): string[] {
  return stairs.map((flight) => {
    const isDown = flight.kind === 'DOWN';
    const away = isDown ? flight.direction : OPPOSITE[flight.direction];
    const { x, y } = step(midpointOf(flight), away, 0.62);
    const letter = label(isDown ? 'D' : 'U', { x, y: y + 0.16 }, 14, ` fill="${PAPER}" stroke="none"`);
    return `${placed(STAIRS, midpointOf(flight), flight.direction)}${placed(`<circle r="9.5" fill="${INK}"/>`, { x, y })}${letter}`;
  });
}

function roomMark({ mark, squares }: SeenRoom): string {
  if (mark === undefined) return '';
  const { number, trapped } = mark;
  const { x, y } = step(centroidOf(squares), 'NORTH', trapped ? 0.25 : 0);
  const half = 2 + 7.5 * String(number).length;
  return [
    placed(`<rect x="${-half}" y="-10" width="${2 * half}" height="20" rx="6" stroke="none"/>`, { x, y }),
    label(number, { x, y: y + 0.24 }, NUMBER_SIZE, ` fill="${INK}" stroke="none"`),
    trapped ? placed(TRAP, { x, y: y + 0.62 }) : '',
  ].join('');
}

/** The pen that every symbol expects. */
export function inked(drawing: string): string {
  return `<g fill="${PAPER}" stroke="${INK}" stroke-width="1.5" text-anchor="middle" font-weight="bold">${drawing}</g>`;
}

/** The map itself, from (0, 0) to its width and height in drawing units. */
export function drawFloor(sight: Sight): string {
  return inked(
    [
      floorAndRock(sight),
      sight.setting === 'MINE' ? tracks(sight) : '',
      ...sight.rooms.flatMap(({ features }) =>
        features.map((each) => placed(FEATURES[each.kind], each, each.direction)),
      ),
      ...stairways(sight),
      ...sight.unexplored.map((square) => placed(UNEXPLORED, centerOf(square), square.direction)),
      ...sight.falseWalls.map((wall) => placed(FALSE_WALL, midpointOf(wall), wall.direction)),
      ...sight.doors.map((door) => placed(DOORS[door.kind], midpointOf(door), door.opensToward ?? door.direction)),
      ...sight.rooms.map(roomMark),
      sight.party === undefined ? '' : placed(PARTY, centerOf(sight.party)),
    ].join(''),
  );
}
