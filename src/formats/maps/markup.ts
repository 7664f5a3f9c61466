import type { Direction, Point } from '../../rules/maps/grid';
import { escapeHtml } from '../html';

/** Drawing units to a square. At its natural size a picture has as many pixels. */
export const UNIT = 32;
export const FONT = 'DejaVu Serif';
export const INK = '#16324f';
export const PAPER = '#fff';
export const TINT = '#c9dcec';

const ANGLES = { NORTH: 0, EAST: 90, SOUTH: 180, WEST: 270 } as const;

/** Grid squares as drawing units. */
export function units(squares: number): number {
  return Math.round(squares * UNIT * 10) / 10;
}

export function coordinates({ x, y }: Point): string {
  return `${units(x)} ${units(y)}`;
}

/** Puts a drawing that faces north around (0, 0) in its place. */
export function placed(drawing: string, at: Point, direction: Direction = 'NORTH'): string {
  const turn = direction === 'NORTH' ? '' : ` rotate(${ANGLES[direction]})`;
  return `<g transform="translate(${coordinates(at)})${turn}">${drawing}</g>`;
}

export function label(text: string | number, at: Point, size: number, attributes = ''): string {
  return `<text x="${units(at.x)}" y="${units(at.y)}" font-size="${size}"${attributes}>${escapeHtml(text)}</text>`;
}
