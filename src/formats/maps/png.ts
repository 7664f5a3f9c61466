import type * as ResvgModule from '@resvg/resvg-js';
import { limitExceeded } from '../../core/errors';
import { grouped } from '../../core/words';
import { FONT } from './markup';
import type { Picture } from './svg';

/** Four bytes each while they are drawn. */
export const MOST_PIXELS = 40_000_000;
/** Room numbers cannot be read on a finer grid. */
export const FEWEST_PIXELS_PER_SQUARE = 12;

const FONT_FILES = ['DejaVuSerif.ttf', 'DejaVuSerif-Bold.ttf'];

/** The grid size that was asked for, or the largest that keeps the image under the cap. */
export function fitGrid(
  { width, height }: Pick<Picture, 'width' | 'height'>,
  wanted: number,
  least = FEWEST_PIXELS_PER_SQUARE,
): number {
  const most = Math.floor(Math.sqrt(MOST_PIXELS / (width * height)));
  if (most < least) {
    throw limitExceeded(
      `An image has at most ${grouped(MOST_PIXELS)} pixels, and ${width} by ${height} squares do not fit in that at ` +
        `${least} pixels a square. Ask for fewer rooms, or for the SVG map.`,
      'rooms',
    );
  }
  return Math.min(wanted, most);
}

export function renderPng({ svg, width }: Picture, pixelsPerSquare: number): Buffer {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a native module that most processes never need
  const { Resvg }: typeof ResvgModule = require('@resvg/resvg-js');
  const fontFiles = FONT_FILES.map((file) => require.resolve(`dejavu-fonts-ttf/ttf/${file}`));
  return new Resvg(svg, {
    font: { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT },
    fitTo: { mode: 'width', value: width * pixelsPerSquare },
    logLevel: 'off',
  })
    .render()
    .asPng();
}
