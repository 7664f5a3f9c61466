import { createHash } from 'node:crypto';
import { grouped } from '../../../dist/core/words';
import type { Request } from '../connection';
import { CONNECTIONS, onConnections } from '../load';
import { serial, type Pace } from '../measure';
import { atMost, compared, megabytes, type Row } from '../report';
import { launch, type Server } from '../servers/launch';

const FEW = 10_000;
const MANY = 100_000;

/** Look-ups ignore punctuation, so this makes a name new and yet found. */
function punctuation(number: number): string {
  return String(number).replace(/\d/g, (digit) => '-_.!~*(),;'.charAt(Number(digit)));
}

/** A new document, seed, notation and name. Every tenth document is persisted and then called, which compiles it. */
function novelties(number: number): Request[] {
  const query = `{ monster${number}: monster(id: "troll") { name armorClass } }`;
  const extensions = { persistedQuery: { version: 1, sha256Hash: createHash('sha256').update(query).digest('hex') } };
  const documents = number % 10 === 0 ? [{ query, extensions }, { extensions }] : [{ query }];
  return [
    ...documents.map((document) => ({ path: '/graphql', body: JSON.stringify(document) })),
    { path: '/v1/dice/roll', body: JSON.stringify({ notation: `3d6+${number % 1e6}`, seed: `seed-${number}` }) },
    { path: `/v1/monsters/troll${punctuation(number)}` },
  ];
}

async function memoryAfter(server: Server, count: number): Promise<NodeJS.MemoryUsage> {
  let left = count;
  await onConnections(server, CONNECTIONS, async (connection) => {
    while (left-- > 0) for (const request of novelties(serial())) await connection.send(request);
  });
  return server.memory();
}

export async function* memory({ share }: Pace): AsyncIterable<Row> {
  const server = await launch('tenfoot');
  const [few, many] = [FEW * share, MANY * share];
  const early = await memoryAfter(server, few);
  const late = await memoryAfter(server, many - few);
  server.stop();
  const measures = {
    'Resident memory': ({ rss }: NodeJS.MemoryUsage) => rss,
    'Live heap and buffers': ({ heapUsed, arrayBuffers }: NodeJS.MemoryUsage) => heapUsed + arrayBuffers,
  };
  for (const [name, of] of Object.entries(measures)) {
    yield compared({
      work: `${name} after ${grouped(many)}`,
      against: `After ${grouped(few)}`,
      unit: megabytes,
      ours: [of(late)],
      theirs: [of(early)],
      // A shorter run has not filled the caches by its first reading.
      target: few === FEW ? atMost(1.2) : undefined,
    });
  }
}
