import type { Block } from '../../../formats/card';
import { numberAt, textAt, type Address } from '../address';
import { local } from '../api';
import { h, type Child } from '../dom';
import { readCard } from '../read-card';
import type { Rolled, Shown } from '../tool';
import { heading, section, sections } from './card';
import { copyButton } from './copy';
import { linkRow, switcher } from './links';

const FLOOR_FILES = ['svg', 'png', 'playerSvg', 'playerPng', 'uvtt', 'foundryScene'] as const;
const WHOLE_FILES = ['html', 'markdown', 'foundryJournal', 'foundryModule', 'foundryManifest', 'zip'] as const;
type Links<Names extends readonly string[]> = Readonly<Record<Names[number], string>>;
type Files = Links<typeof FLOOR_FILES> & Links<typeof WHOLE_FILES>;

export interface Dungeon {
  readonly links: Links<typeof WHOLE_FILES> | null;
  readonly floors: readonly { readonly number: number; readonly links: Links<typeof FLOOR_FILES> | null }[];
}

export const MAP_FIELDS = [
  'markdown',
  'result {',
  `  links { ${WHOLE_FILES.join(' ')} }`,
  `  floors { number links { ${FLOOR_FILES.join(' ')} } }`,
  '}',
];

const SPOILER = 'Hand players the files, not a link: every link holds the seed, and so the secrets.';
const VIEWS = [
  ['REFEREE', 'Referee'],
  ['PLAYER', 'Players'],
] as const;
const PLAYERS_DOWNLOADS = [
  ['playerSvg', 'Map, SVG'],
  ['playerPng', 'Map, PNG'],
] as const;
const REFEREES_DOWNLOADS = [
  ['html', 'Page to print'],
  ['svg', 'Map, SVG'],
  ['png', 'Map, PNG'],
  ['markdown', 'Key, Markdown'],
  ['uvtt', 'Universal VTT'],
  ['foundryModule', 'Foundry module'],
  ['foundryScene', 'Foundry scene'],
  ['foundryJournal', 'Foundry journal'],
  ['zip', 'Everything, zipped'],
] as const;

function mapWithDownloads(files: Files, forPlayers: boolean, floor: number): Child[] {
  const source = local(forPlayers ? files.playerSvg : files.svg);
  const alt = forPlayers
    ? `The players’ map of floor ${floor}.`
    : `The referee’s map of floor ${floor}. The key below gives each room’s exits.`;
  const downloads = (forPlayers ? PLAYERS_DOWNLOADS : REFEREES_DOWNLOADS).map(([file, label]) =>
    h('a', { href: local(files[file]), download: true }, label),
  );
  // Foundry can follow the link only if the service has a public address.
  const { foundryManifest } = files;
  const manifest =
    !forPlayers && foundryManifest.startsWith('http') && copyButton('Copy the link for Foundry', foundryManifest);
  return [
    h('a', { class: 'map', href: source, title: 'See it at full size' }, h('img', { src: source, alt })),
    section('Downloads', linkRow(...downloads, manifest), forPlayers && h('p', { class: 'aside' }, SPOILER)),
  ];
}

/** The opening, then a chapter to each floor. */
function chaptersOf(blocks: readonly Block[]): Block[][] {
  const starts = blocks.flatMap((block, index) => (/^Floor \d+,/.test(block.heading ?? '') ? [index] : []));
  return [0, ...starts].map((start, index) => blocks.slice(start, starts[index]));
}

export function mapAndKey({ summary, markdown, result: { floors, links } }: Rolled<Dungeon>, address: Address): Shown {
  const card = readCard(markdown);
  const floor = floors.find(({ number }) => number === numberAt(address, 'floor')) ?? floors[0];
  const number = floor?.number ?? 1;
  const chapters = chaptersOf(card.blocks);
  const numbers = floors.map((each) => [String(each.number), `Floor ${each.number}`] as const);
  const switches = h(
    'div',
    { class: 'switches' },
    switcher('Whose view', address, 'view', VIEWS),
    floors.length > 1 && switcher('Floor', address, 'floor', numbers),
  );
  const files = links && floor?.links && { ...links, ...floor.links };
  const map = files ? mapWithDownloads(files, textAt(address, 'view') === 'PLAYER', number) : [];
  const key = h('div', { class: 'key' }, ...sections([...(chapters[0] ?? []), ...(chapters[number] ?? [])]));
  return { title: card.title, summary, parts: [heading(card), switches, ...map, key] };
}
