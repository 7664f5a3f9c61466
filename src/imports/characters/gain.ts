/** One thing that is handed over in play, in the words that a sheet would have for it. */
import type { CarriedItem } from '../../rules/items/carried';
import type { Riches } from '../../rules/treasure/hoard';
import { gather } from './belongings';
import { parseLine } from './item-line';
import { belongingsOn } from './paper-items';
import { Report, type Reader } from './report';

interface Gain extends Riches {
  readonly equipment: readonly CarriedItem[];
  readonly warnings: readonly string[];
}

/** `50 gp`, `ruby (500 gp)` or `scroll of sleep`. Nothing for what would only be carried by name. */
export function gainIn(reader: Reader, text: string): Gain | undefined {
  const reading = { ...reader, report: new Report() };
  const line = parseLine(reading, text);
  if ((line.money ?? line.found ?? line.remarks.price) === undefined) return undefined;
  // What is found is not known for what it is unless the referee says so.
  const unmarked = { ...line, remarks: { identified: false, ...line.remarks } };
  return { ...gather(reading, belongingsOn(reading, unmarked)), warnings: [...reading.report.warnings] };
}
