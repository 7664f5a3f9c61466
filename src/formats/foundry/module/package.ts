/** A Foundry module: its manifest, and its folder as a zip. */

import { zipOf, type ZipFile } from '../../zip';
import { STATS } from '../document';
import type { JournalPage } from '../journal';
import { inertName, richText } from '../text';
import type { Identified } from './ids';
import { levelDbFiles, type DatabaseEntry } from './leveldb';

const GENERATION = '13';
export const LICENSE_FILE = 'LICENSE.txt';

/** Where each kind of document is kept in a pack, and its list of those that are kept apart from it. */
const COLLECTIONS = {
  Actor: { collection: 'actors', embedded: 'items' },
  Item: { collection: 'items', embedded: undefined },
  RollTable: { collection: 'tables', embedded: 'results' },
  JournalEntry: { collection: 'journal', embedded: 'pages' },
  Adventure: { collection: 'adventures', embedded: undefined },
} as const;

export interface PackHeading {
  readonly name: string;
  readonly label: string;
  readonly type: keyof typeof COLLECTIONS;
  /** Whether players may look inside. */
  readonly isOpen: boolean;
}

export interface License {
  readonly name: string;
  readonly covers: string;
  readonly notice: string;
  readonly fullText: string;
}

/** All that a manifest says. */
export interface ModuleHeading {
  /** Lower case, with no spaces or periods. */
  readonly id: string;
  readonly title: string;
  readonly description: readonly string[];
  readonly version: string;
  readonly packs: readonly PackHeading[];
  readonly scripts: readonly string[];
  readonly licenses: readonly License[];
  /** Left out when Foundry could not fetch them. */
  readonly addresses: { readonly manifest: string; readonly download: string } | undefined;
}

export function manifestOf(heading: ModuleHeading): string {
  const { id, title, description, version, packs, scripts, addresses } = heading;
  const manifest = {
    id,
    title: inertName(title),
    description: richText(...description),
    version,
    authors: [{ name: 'Tenfoot' }],
    license: LICENSE_FILE,
    compatibility: { minimum: GENERATION, verified: GENERATION },
    relationships: {
      systems: [{ id: STATS.systemId, type: 'system', compatibility: { minimum: STATS.systemVersion } }],
    },
    esmodules: scripts,
    packs: packs.map(({ name, label, type, isOpen }) => ({
      name,
      label: inertName(label),
      path: `packs/${name}`,
      type,
      // Without it, Foundry strips an adventure of its actors and items.
      system: STATS.systemId,
      ownership: { PLAYER: isOpen ? 'OBSERVER' : 'NONE', ASSISTANT: 'OWNER' },
    })),
    ...addresses,
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

function entriesOf(type: PackHeading['type'], document: Identified): DatabaseEntry[] {
  const { collection, embedded } = COLLECTIONS[type];
  const key = `!${collection}!${document._id}`;
  if (embedded === undefined) return [[key, JSON.stringify(document)]];
  const inner = document[embedded] as readonly Identified[];
  return [
    [key, JSON.stringify({ ...document, [embedded]: inner.map(({ _id }) => _id) })],
    ...inner.map((each): DatabaseEntry => [
      `!${collection}.${embedded}!${document._id}.${each._id}`,
      JSON.stringify(each),
    ]),
  ];
}

export function packFiles(
  { name, type }: PackHeading,
  documents: readonly Identified[],
  folders: readonly Identified[] = [],
): ZipFile[] {
  return levelDbFiles(`packs/${name}`, [
    ...documents.flatMap((document) => entriesOf(type, document)),
    ...folders.map((folder): DatabaseEntry => [`!folders!${folder._id}`, JSON.stringify(folder)]),
  ]);
}

export function licenseFile(licenses: readonly License[]): ZipFile {
  const texts = licenses.map(({ name, covers, notice, fullText }) => `${name}: ${covers} ${notice}\n\n${fullText}`);
  return [LICENSE_FILE, texts.join('\n\n')];
}

/** An import copies documents out of their module, so the licenses go with them as a page. */
export function licensePage(licenses: readonly License[]): JournalPage {
  const blocks = licenses.map(({ name, covers, notice, fullText }) => ({
    heading: name,
    text: `${covers} ${notice}\n${fullText.replace(/(?<!\n)\n(?!\n)/g, ' ')}`,
  }));
  return { title: 'Licenses', level: 1, blocks };
}

export function moduleZip(heading: ModuleHeading, files: readonly ZipFile[]): Uint8Array {
  return zipOf(heading.id, [['module.json', manifestOf(heading)], licenseFile(heading.licenses), ...files]);
}

/** How a document names a file of its module. */
export function pathIn(moduleId: string, file: string): string {
  return `modules/${moduleId}/${file}`;
}
