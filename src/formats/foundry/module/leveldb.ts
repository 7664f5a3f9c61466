/** A LevelDB database as its three files, with every entry still in the log. Whoever opens it first makes the tables. */

import { times } from '../../../core/math';
import type { ZipFile } from '../../zip';

export type DatabaseEntry = readonly [key: string, value: string];

/** A block of 32 KiB, less the header of the one piece that fills it. */
const LONGEST_PIECE = 32_761;
const PIECE = { WHOLE: 1, FIRST: 2, MIDDLE: 3, LAST: 4 };
const MANIFEST_TAG = { COMPARATOR: 1, LOG_NUMBER: 2, NEXT_FILE: 3, LAST_SEQUENCE: 4 };
const PUT = 1;

const CRC32C = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0x82f63b78 : crc >>> 1;
  return crc;
});

/** CRC-32C, rotated and offset as LevelDB stores it. */
function checksum(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) crc = (CRC32C[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8);
  return (((~crc >>> 15) | (~crc << 17)) + 0xa282ead8) >>> 0;
}

function varint(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)];
}

function withLength(text: string): Buffer[] {
  const bytes = Buffer.from(text);
  return [Buffer.from(varint(bytes.length)), bytes];
}

/** A file of one record. Each piece has its checksum, its length and its type in front. */
function framed(parts: readonly Buffer[]): Buffer {
  const record = Buffer.concat(parts);
  const count = Math.ceil(record.length / LONGEST_PIECE);
  const pieces = times(count, (index) => {
    const data = record.subarray(index * LONGEST_PIECE, (index + 1) * LONGEST_PIECE);
    const type = count === 1 ? PIECE.WHOLE : index === 0 ? PIECE.FIRST : index < count - 1 ? PIECE.MIDDLE : PIECE.LAST;
    const piece = Buffer.concat([Buffer.alloc(6), Buffer.of(type), data]);
    piece.writeUInt32LE(checksum(piece.subarray(6)), 0);
    piece.writeUInt16LE(data.length, 4);
    return piece;
  });
  return Buffer.concat(pieces);
}

const MANIFEST = framed([
  Buffer.of(MANIFEST_TAG.COMPARATOR),
  ...withLength('leveldb.BytewiseComparator'),
  Buffer.of(MANIFEST_TAG.LOG_NUMBER, 2, MANIFEST_TAG.NEXT_FILE, 3, MANIFEST_TAG.LAST_SEQUENCE, 0),
]);

export function levelDbFiles(folder: string, entries: readonly DatabaseEntry[]): ZipFile[] {
  // The batch's first sequence number, and its count of entries.
  const header = Buffer.alloc(12);
  header.writeUInt32LE(1, 0);
  header.writeUInt32LE(entries.length, 8);
  const puts = entries.flatMap(([key, value]) => [Buffer.of(PUT), ...withLength(key), ...withLength(value)]);
  return [
    [`${folder}/CURRENT`, 'MANIFEST-000001\n'],
    [`${folder}/MANIFEST-000001`, MANIFEST],
    [`${folder}/000002.log`, framed([header, ...puts])],
  ];
}
