/** Tells what kind of file a text is, and has it read. */

import { badInput, limitExceeded } from '../../core/errors';
import { grouped } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { isJson, readFoundry } from './foundry';
import { linesOf } from './lines';
import { readLines } from './list';
import { isPage, readPage } from './page';
import { tabbed, undated } from './pasted';
import type { Reading } from './printed';
import { isRuled, readRuled } from './ruled';
import { separatorOf } from './separator';
import { readSheet } from './sheet';
import { isWeighted, readWeighted } from './weighted';

const MOST_LINES = 30_000;
/** What is copied from a chat often comes in one code fence. */
const FENCED = /^\s*```\w*\n([^`]*)```\s*$/;

function cleaned(file: string): string {
  const text = file
    .replace(/\r\n?|[\u2028\u2029\f]/g, '\n')
    .replace(/[\ufeff\u200b]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/^[ \t]+$/gm, '');
  return FENCED.exec(text)?.[1] ?? text;
}

export function readFile(file: string): Reading {
  if (file.includes('\0'))
    throw badInput('The text holds zero bytes, as a binary file does. Export the tables as text, CSV or JSON.');
  spend(file.length * WORK.csvCharacter);
  const text = cleaned(file);
  const reading: Reading = { tables: [], warnings: [] };
  if (isJson(text)) {
    readFoundry(text, reading);
    return reading;
  }
  const lines = text.split(/\n+/, MOST_LINES + 1).length;
  if (lines > MOST_LINES) throw limitExceeded(`The text has more than ${grouped(MOST_LINES)} lines. Split it.`);
  spend(lines * WORK.tableRow);
  const dates: string[] = [];
  const columns = tabbed(undated(text, dates));
  const separator = separatorOf(columns);
  if (isWeighted(text)) readWeighted(text, reading);
  else if (isRuled(text)) readRuled(text, reading);
  else if (isPage(text, separator !== undefined)) return readPage(text);
  else if (separator !== undefined) {
    reading.warnings.push(...dates);
    readSheet(columns, separator, reading);
  } else readLines(linesOf(text), reading);
  return reading;
}
