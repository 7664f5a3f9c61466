import type { Block } from '../../../formats/card';
import { isForPlayers, numberAt, type Address } from '../address';
import type { Input } from '../call';
import { h } from '../dom';
import { readCard } from '../read-card';
import { screenSignal } from '../stage';
import type { Rolled, Shown } from '../tool';
import { heading, sections } from './card';
import { downloads } from './downloads';
import { switcher, viewSwitcher } from './links';
import { MapFigure } from './map-figure';

export interface Dungeon {
  readonly links: { readonly foundryManifest: string } | null;
  readonly floors: readonly { readonly number: number }[];
}

export const MAP_FIELDS = ['markdown', 'result { links { foundryManifest } floors { number } }'];

/** The opening, then a chapter to each floor. */
function chaptersOf(blocks: readonly Block[]): Block[][] {
  const starts = blocks.flatMap((block, index) => (/^Floor \d+,/.test(block.heading ?? '') ? [index] : []));
  return [0, ...starts].map((start, index) => blocks.slice(start, starts[index]));
}

function map(input: Input, floor: number, forPlayers: boolean): HTMLElement {
  const alt = forPlayers
    ? `The players’ map of floor ${floor}.`
    : `The referee’s map of floor ${floor}. The key below gives each room’s exits.`;
  const figure = new MapFigure();
  figure.draw('/v1/dungeons/map.svg', { ...input, floor }, alt, screenSignal());
  return figure.element;
}

export function mapAndKey({ summary, markdown, result }: Rolled<Dungeon>, address: Address, input: Input): Shown {
  const { floors, links } = result;
  const card = readCard(markdown);
  const floor = floors.find(({ number }) => number === numberAt(address, 'floor'))?.number ?? 1;
  const chapters = chaptersOf(card.blocks);
  const numbers = floors.map(({ number }) => [String(number), `Floor ${number}`] as const);
  const parts = [
    heading(card),
    h(
      'div',
      { class: 'switches' },
      viewSwitcher(address),
      floors.length > 1 && switcher('Floor', address, 'floor', numbers),
    ),
    map(input, floor, isForPlayers(address)),
    downloads(input, floor, links?.foundryManifest),
    h('div', { class: 'key' }, ...sections([...(chapters[0] ?? []), ...(chapters[floor] ?? [])])),
  ];
  return { title: card.title, summary, parts };
}
