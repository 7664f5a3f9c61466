import type * as ResvgModule from '@resvg/resvg-js';
import { limitExceeded } from '../../core/errors';
import { grouped } from '../../core/words';
import { FONT } from './markup';
import type { Picture } from './svg';

const MOST_PIXELS = 40_000_000;
/** No image's memory is freed before the request ends. */
const MOST_PIXELS_A_REQUEST = 100_000_000;
const BYTES_PER_PIXEL = 4;
/** Room numbers cannot be read on a finer grid. */
export const FEWEST_PIXELS_PER_SQUARE = 12;

const FONT_FILES = ['DejaVuSerif.ttf', 'DejaVuSerif-Bold.ttf'];

export function pixelCap(images: number): number {
  return Math.min(MOST_PIXELS, Math.floor(MOST_PIXELS_A_REQUEST / images));
}

/** The grid size that was asked for, or the largest that keeps each of `images` like pictures under the caps. */
export function fitGrid(
  { width, height }: Pick<Picture, 'width' | 'height'>,
  wanted: number,
  least = FEWEST_PIXELS_PER_SQUARE,
  images = 1,
): number {
  const cap = pixelCap(images);
  const most = Math.floor(Math.sqrt(cap / (width * height)));
  if (most >= least) return Math.min(wanted, most);
  const limit = images === 1 ? 'An image' : `Each of ${images} images`;
  throw limitExceeded(
    `${limit} has at most ${grouped(cap)} pixels, and ${width} by ${height} squares do not fit in that at ${least} ` +
      `pixels a square. Ask for fewer ${images === 1 ? 'rooms' : 'rooms or floors'}, keep a map of your own near square (0, 0), or ask for ${images === 1 ? 'the SVG map' : 'each floor’s map and scene by themselves'}.`,
    'rooms',
  );
}

export function renderPng({ svg, width }: Picture, pixelsPerSquare: number): Buffer {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a native module that most processes never need
  const { Resvg }: typeof ResvgModule = require('@resvg/resvg-js');
  const fontFiles = FONT_FILES.map((file) => require.resolve(`dejavu-fonts-ttf/ttf/${file}`));
  const image = new Resvg(svg, {
    font: { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT },
    fitTo: { mode: 'width', value: width * pixelsPerSquare },
    logLevel: 'off',
  }).render();
  // The collector cannot see the native pixels, and would let them pile up. An untouched buffer of their size takes
  // no memory, and makes it run.
  return Object.assign(image, { ballast: new ArrayBuffer(image.width * image.height * BYTES_PER_PIXEL) }).asPng();
}
