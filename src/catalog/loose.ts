/** What monsters, items and spells share in reading a name with more in it than any record's has. */
import type { NameParts } from './name-parts';

/** What a loose reading of a name may ask of a catalog. */
export interface Names<T> {
  /** The records that have just this name. */
  exact(name: string): readonly T[];
  /** Whether any ruleset has such a record. Then the name means that one, and is never read as another. */
  isTaken(name: string): boolean;
  isFromPack(record: T): boolean;
}

export interface Reader<Found> {
  /** What a name with no brackets stands for. */
  find(name: string): Found | undefined;
  /** False for a tag that would make it something else: a `+2`, or a size that it does not come in. */
  mayIgnore(tag: string, found: Found): boolean;
  /** Whether the name may be what is in the brackets. */
  mayName(tag: string): boolean;
}

export type Reading<Found> = Found & {
  /** The parts of the text that had no bearing on what was found. */
  readonly ignored: readonly string[];
};

/** Makes as much of the tags as it can: `Wolf (dire, hungry)` is a dire wolf, and no plain one. */
export function readParts<Found>(
  names: Pick<Names<unknown>, 'isTaken'>,
  { stem, tags }: NameParts,
  reader: Reader<Found>,
): Reading<Found> | undefined {
  const without = (index: number): string[] => tags.toSpliced(index, 1);
  const tries: [name: string, ignored: readonly string[]][] = [
    ...(tags.length > 1 ? [[[stem, ...tags].join(' '), []] satisfies [string, string[]]] : []),
    ...tags.flatMap((tag, index): typeof tries => [
      [`${stem} ${tag}`, without(index)],
      [`${tag} ${stem}`, without(index)],
    ]),
    [stem, tags],
  ];
  for (const [name, ignored] of tries) {
    const found = reader.find(name);
    if (found === undefined && names.isTaken(name)) return undefined;
    if (found === undefined) continue;
    const isIdle = (tag: string): boolean => reader.mayIgnore(tag, found) && !names.isTaken(`${stem} ${tag}`);
    return ignored.every(isIdle) ? { ...found, ignored } : undefined;
  }
  const [tag = '', ...others] = tags;
  const found = tag !== '' && reader.mayName(tag) ? reader.find(tag) : undefined;
  if (found === undefined || !others.every((other) => reader.mayIgnore(other, found))) return undefined;
  return { ...found, ignored: stem === '' ? others : [stem, ...others] };
}
