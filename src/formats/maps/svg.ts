import { clamp } from '../../core/math';
import type { Sight } from '../../rules/maps/sight';
import { escapeHtml } from '../html';
import { widthOf } from '../monospace';
import { drawFloor } from './drawing';
import { drawLegend } from './legend';
import { FONT, INK, label, PAPER, placed, UNIT, units } from './markup';

/** An SVG document, and its size in whole squares. */
export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

interface MapSheet {
  readonly title: string;
  readonly subtitle: string;
  readonly sight: Sight;
}

const NARROWEST_SHEET = 18;
const BORDER = 1;
/** On a map wider than this, the title and legend grow with it. */
const PAGE_WIDTH = 46;
const TITLE_SIZE = 28;
const TITLE_LETTER_WIDTH = 0.68;

function picture(body: string, width: number, height: number, title = ''): Picture {
  const [w, h] = [width * UNIT, height * UNIT];
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" role="img" ` +
    `font-family="${FONT}, Georgia, serif"><title>${escapeHtml(title)}</title>` +
    `<rect width="${w}" height="${h}" fill="${PAPER}"/>${body}</svg>`;
  return { svg, width, height };
}

/** The map alone, edge to edge, for a tabletop to lay its own grid on. */
export function drawBare(sight: Sight): Picture {
  return picture(drawFloor(sight), sight.width, sight.height, 'Dungeon floor');
}

/** The map with its title, legend and scale. It starts on a whole square, so a tabletop's grid still fits it. */
export function drawSheet({ title, subtitle, sight }: MapSheet): Picture {
  const inner = Math.max(sight.width, NARROWEST_SHEET);
  const zoom = Math.round(Math.max(1, inner / PAGE_WIDTH) * 100) / 100;
  const zoomed = (markup: string, y: number): string =>
    placed(`<g transform="scale(${zoom})">${markup}</g>`, { x: BORDER, y });
  const titleSize = Math.floor(clamp(units(inner / zoom) / (widthOf(title) * TITLE_LETTER_WIDTH), 6, TITLE_SIZE));
  const heading =
    label(title, { x: 0, y: -1.2 }, titleSize, ` fill="${INK}" font-weight="bold"`) +
    label(subtitle, { x: 0, y: -0.45 }, 14, ` fill="${INK}"`);
  const top = Math.ceil(2.6 * zoom);
  const legend = drawLegend(sight, inner / zoom);
  const legendTop = top + sight.height + 0.4 * zoom;
  const frame = `<rect width="${units(sight.width)}" height="${units(sight.height)}" fill="none" stroke="${INK}" stroke-width="3"/>`;
  const map = placed(drawFloor(sight) + frame, { x: BORDER + Math.floor((inner - sight.width) / 2), y: top });
  const body = zoomed(heading, top) + map + zoomed(legend.markup, legendTop);
  return picture(body, inner + 2 * BORDER, Math.ceil(legendTop + (legend.height + 0.3) * zoom), title);
}
