import type { Block } from '../card';
import { escapeHtml, renderBlock } from '../html';
import { INK } from './markup';
import type { Picture } from './svg';

interface Chapter {
  readonly map: Picture;
  readonly blocks: readonly Block[];
}

const STYLE = `
@page { margin: 12mm }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 10.5pt/1.4 Georgia, 'DejaVu Serif', serif; color: #111 }
h1, h3, th { color: ${INK} }
h1 { margin: 0; font-size: 2em }
h3 { margin: 0 0 .15em; font-size: 1.05em; border-bottom: 1px solid #a9c6e0; break-after: avoid }
p, ul, dl { margin: 0 0 .3em }
ul { padding: 0; list-style: none }
li { margin-bottom: .15em }
section { margin-bottom: .8em; break-inside: avoid }
header > p { margin-bottom: 1em; font-style: italic }
dt, dd { display: inline; margin: 0 }
dt { font-weight: bold }
dt::after { content: ': ' }
table { width: 100%; border-collapse: collapse }
th, td { padding: .05em .5em; text-align: left }
tbody tr:nth-child(odd) { background: #eef4fa }
svg { display: block; width: 100%; height: auto; margin: 1em 0; break-inside: avoid }
.key { columns: 2 19rem; column-gap: 2em }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 9pt }
  svg { max-height: 175mm }
  article + article { break-before: page }
  article + article svg { max-height: 240mm }
}`;

function chapter({ map, blocks }: Chapter): string {
  return `<article>${map.svg}<div class="key">${blocks.map(renderBlock).join('\n')}</div></article>`;
}

/** One page that needs no other file: the opening, then each floor's map with its key. */
export function printablePage(
  title: string,
  subtitle: string,
  opening: readonly Block[],
  chapters: readonly Chapter[],
): string {
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title><style>${STYLE}</style></head><body>`,
    `<header><h1>${escapeHtml(title)}</h1><p>${escapeHtml(subtitle)}</p><div class="key">${opening.map(renderBlock).join('')}</div></header>`,
    ...chapters.map(chapter),
    '</body></html>\n',
  ].join('\n');
}
