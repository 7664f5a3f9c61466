import { required } from '../../core/errors';
import type { Band } from '../../dice/dice';
import { bandRows, listRows, type Table, type TableRow } from '../table';

type Rolled = Pick<Table, 'die' | 'rows'>;

/** The die and rows of a table of bands. */
export function rolledRows<T extends Band>(bands: readonly T[], print: (band: T) => TableRow): Rolled {
  return { die: `1d${required(bands.at(-1), 'table rows').upTo}`, rows: bandRows(bands, print) };
}

/** The die and rows of a list with one entry to each face. */
export function pickedRows<T>(entries: readonly T[], print: (entry: T) => TableRow): Rolled {
  return { die: `1d${entries.length}`, rows: listRows(entries, print) };
}
