import { zipSync, type ZippableFile } from 'fflate';

export type ZipFile = readonly [path: string, content: string | Uint8Array];

/** A zip keeps local time, and with no zone this is the same local time everywhere. */
const TIMESTAMP = '2000-01-01T12:00:00';

/** The same entries always give the same bytes. A PNG is compressed already. */
export function zipOf(folder: string, entries: readonly ZipFile[]): Uint8Array {
  const files = entries.map(([path, content]): [string, ZippableFile] => [
    `${folder}/${path}`,
    [typeof content === 'string' ? Buffer.from(content) : content, { level: path.endsWith('.png') ? 0 : 3 }],
  ]);
  return zipSync(Object.fromEntries(files), { mtime: TIMESTAMP });
}
