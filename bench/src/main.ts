import { parseArgs } from 'node:util';
import { FULL, QUICK, type Pace } from './measure';
import { record, report, type Row } from './report';
import { battles } from './sections/battles';
import { dice } from './sections/dice';
import { dungeons } from './sections/dungeons';
import { games } from './sections/games';
import { graphql } from './sections/graphql';
import { latency } from './sections/latency';
import { memory } from './sections/memory';
import { packs } from './sections/packs';
import { rest } from './sections/rest';
import { steps } from './sections/steps';

const SECTIONS = new Map<string, (pace: Pace) => AsyncIterable<Row>>(
  Object.entries({ graphql, rest, dice, latency, memory, dungeons, battles, steps, games, packs }),
);
const USAGE = `Usage: npm run bench -- [--quick] [${[...SECTIONS.keys()].join('] [')}]
       npm run bench -- --record    a full run, whose table is written into docs/performance.md`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { quick: { type: 'boolean' }, record: { type: 'boolean' }, help: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (values.help) return console.log(USAGE);
  if (values.record && (values.quick || positionals.length > 0)) throw new Error('Only a full run is recorded.');
  const sections = (positionals.length > 0 ? positionals : [...SECTIONS.keys()]).map((name) => {
    const section = SECTIONS.get(name);
    if (section === undefined) throw new Error(`There is no section "${name}".\n${USAGE}`);
    return section;
  });

  const rows: Row[] = [];
  for (const section of sections) {
    for await (const row of section(values.quick ? QUICK : FULL)) {
      console.error(`${row.work}: ${row.measured}; ${row.against}: ${row.reference}`);
      rows.push(row);
    }
  }
  const text = await report(rows, values.quick ? 'Quick run' : 'Full-length run');
  console.log(text);
  if (values.record) await record(text);
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
