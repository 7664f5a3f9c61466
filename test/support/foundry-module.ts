/** Opens a Foundry module, and follows all that its documents point to. */
import { strFromU8, unzipSync } from 'fflate';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- whatever JSON a pack holds
export type Json = any;

export interface Module {
  readonly manifest: Json;
  /** By their paths inside the module's folder. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The documents of each pack by its name, with embedded ones in place and folders among them. */
  readonly packs: Readonly<Record<string, Json[]>>;
}

const BLOCK = 32_768;
const HEADER = 7;
const EMBEDDED = {
  items: 'Item',
  results: 'TableResult',
  pages: 'JournalEntryPage',
  regions: 'Region',
  tokens: 'Token',
  notes: 'Note',
  walls: 'Wall',
};
const IN_ADVENTURE = {
  actors: 'Actor',
  items: 'Item',
  journal: 'JournalEntry',
  scenes: 'Scene',
  tables: 'RollTable',
  folders: 'Folder',
};

/** The keys and values of a LevelDB log of one batch. The system tests leave this to LevelDB itself. */
function entriesOf(log: Uint8Array): [string, Json][] {
  const blocks = Array.from({ length: Math.ceil(log.length / BLOCK) }, (_, index) =>
    log.subarray(index * BLOCK + HEADER, (index + 1) * BLOCK),
  );
  const batch = Buffer.concat(blocks);
  let at = 12;
  const text = (): string => {
    let length = 0;
    for (let shift = 0, more = true; more; shift += 7, at++) {
      length |= (batch[at]! & 0x7f) << shift;
      more = batch[at]! >= 0x80;
    }
    return batch.toString('utf8', at, (at += length));
  };
  return Array.from({ length: batch.readUInt32LE(8) }, () => {
    at++;
    return [text(), JSON.parse(text())];
  });
}

function documentsOf(log: Uint8Array): Json[] {
  const entries = new Map(entriesOf(log));
  return [...entries].flatMap(([key, document]) => {
    const [, collection = ''] = key.split('!');
    if (collection.includes('.')) return [];
    for (const field of collection === 'adventures' ? [] : Object.keys(EMBEDDED)) {
      document[field] &&= document[field].map((id: string) =>
        entries.get(`!${collection}.${field}!${document._id}.${id}`),
      );
    }
    return { ...document, _key: key };
  });
}

export function openModule(zip: string | Uint8Array): Module {
  const entries = Object.entries(unzipSync(Buffer.from(zip)));
  const files = new Map(entries.map(([path, bytes]) => [path.slice(path.indexOf('/') + 1), bytes]));
  const manifest = JSON.parse(strFromU8(files.get('module.json')!));
  expect(entries.filter(([path]) => !path.startsWith(`${manifest.id}/`))).toEqual([]);
  const packs = manifest.packs.map(({ name, path }: Json) => [name, documentsOf(files.get(`${path}/000002.log`)!)]);
  return { manifest, files, packs: Object.fromEntries(packs) };
}

/** Every text in a value, with the name of its field. */
export function textsOf(value: Json, field = ''): [field: string, text: string][] {
  if (typeof value === 'string') return [[field, value]];
  return typeof value === 'object' ? Object.entries(value ?? {}).flatMap(([name, inner]) => textsOf(inner, name)) : [];
}

interface Filed {
  readonly uuid: string;
  /** What comes before the kind of document in a UUID: nothing in a world, and the pack in a compendium. */
  readonly place: string;
  readonly type: string;
  readonly document: Json;
}

/** The documents as they are once any adventure has been imported. */
function filedIn({ manifest, packs }: Module): Filed[] {
  const filed = (place: string, type: string, document: Json): Filed => ({
    uuid: `${place}${type}.${document._id}`,
    place,
    type,
    document,
  });
  return manifest.packs.flatMap(({ name, type }: Json) =>
    packs[name]!.flatMap((document) => {
      const place = `Compendium.${manifest.id}.${name}.`;
      if (type !== 'Adventure') return filed(place, document._key.startsWith('!folders') ? 'Folder' : type, document);
      const { _id, img } = document;
      const contents = Object.entries(IN_ADVENTURE).flatMap(([field, inner]) =>
        document[field].map((each: Json) => filed('', inner, each)),
      );
      return [filed(place, type, { _id, img }), ...contents];
    }),
  );
}

function referencesOf({ place, document }: Filed): string[] {
  const page = (entry: string, id: string): string => `JournalEntry.${entry}.JournalEntryPage.${id}`;
  return [
    ...(document.folder ? [`${place}Folder.${document.folder}`] : []),
    ...(document.journal ? [page(document.journal, document.journalEntryPage)] : []),
    ...(document.tokens ?? []).map(({ actorId }: Json) => `Actor.${actorId}`),
    ...(document.notes ?? []).map(({ entryId, pageId }: Json) => page(entryId, pageId)),
    ...textsOf(document).flatMap(([field, text]) => {
      const isPicture = (field === 'img' || field === 'src') && !/^(icons|systems\/ose)\//.test(text);
      if (isPicture || field === 'documentUuid' || field === 'destination') return text;
      return Array.from(text.matchAll(/@UUID\[([^\]]*)\]/g), ([, uuid]) => uuid!);
    }),
  ];
}

/** How many ids, links and paths were followed, and each that is malformed, repeated or leads nowhere. */
export function followed(module: Module): { count: number; problems: string[] } {
  const { manifest, files } = module;
  const filed = filedIn(module);
  const uuids = filed.flatMap(({ uuid, document }) => [
    uuid,
    ...Object.entries(EMBEDDED).flatMap(([field, type]) =>
      (document[field] ?? []).map(({ _id }: Json) => `${uuid}.${type}.${_id}`),
    ),
  ]);
  const inModule = (path: string): string => `modules/${manifest.id}/${path}`;
  const targets = new Set([...uuids, ...[...files.keys()].map(inModule)]);
  const scripts = manifest.esmodules.map((path: string) => strFromU8(files.get(path)!)).join();
  const references = [
    ...[manifest.license, ...manifest.esmodules].map(inModule),
    ...(scripts.match(/Compendium\.[^"]+/g) ?? []),
    ...filed.flatMap(referencesOf),
  ];
  const folderTypes = new Map(filed.map(({ uuid, document }) => [uuid, document.type]));
  const seen = new Set();
  const problems = [
    ...uuids.filter((uuid) => !/\.[A-Za-z0-9]{16}$/.test(uuid)).map((uuid) => `malformed: ${uuid}`),
    ...uuids.filter((uuid) => seen.size === seen.add(uuid).size).map((uuid) => `repeated: ${uuid}`),
    ...references.filter((target) => !targets.has(target)).map((target) => `missing: ${target}`),
    ...filed
      .filter(({ place, type, document: { folder } }) => folder && folderTypes.get(`${place}Folder.${folder}`) !== type)
      .map(({ uuid }) => `misfiled: ${uuid}`),
  ];
  return { count: references.length, problems };
}
