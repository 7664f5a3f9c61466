import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Operation } from '../../src/operations/define';
import { RULESETS } from '../../src/rulesets';
import { fingerprint, selectionOf } from './fingerprint';
import { requestsOf, type Request } from './requests';
import { answers, fileOf, SEEDED, stored, type VectorFile } from './vectors';

/** Adds the requests that have no vector yet. A stored vector is rolled again only if its ruleset's revision rose. */
function recorded(operation: Operation): VectorFile {
  const { selections, vectors } = stored(operation);
  const kept = vectors.filter(({ ruleset, revision }) => revision === RULESETS[ruleset].revision);
  const known = new Set(vectors.map(({ input }) => JSON.stringify(input)));
  const wanted: Request[] = [
    ...vectors.filter((old) => !kept.includes(old)).map((old) => ({ ...old, seeds: old.fingerprints.length })),
    ...requestsOf(operation).filter(({ input }) => !known.has(JSON.stringify(input))),
  ];
  if (wanted.length === 0) return { selections, vectors };
  const runs = wanted.map(({ input, seeds }) => ({ input, all: answers(operation, input, seeds) }));
  const selection = selectionOf(runs.flatMap(({ all }) => all));
  const added = runs.map(({ input, all }) => ({
    input,
    ruleset: all[0]!.ruleset,
    revision: all[0]!.revision,
    selection: selections.length,
    fingerprints: all.map((answer) => fingerprint(answer, selection)),
  }));
  return { selections: [...selections, selection], vectors: [...kept, ...added] };
}

function oneToALine(entries: readonly object[]): string {
  return `[\n${entries.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`;
}

for (const operation of SEEDED) {
  const { selections, vectors } = recorded(operation);
  const file = fileOf(operation);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `{\n  "selections": ${oneToALine(selections)},\n  "vectors": ${oneToALine(vectors)}\n}\n`);
}
