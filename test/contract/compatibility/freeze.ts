import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { generateDungeon } from '../../../src/operations/all';
import { outputOf } from '../../../src/operations/define/envelope';
import { outline } from '../../../src/shapes/outline';
import { answer } from '../../../src/operations/define/perform';
import { prepare } from '../../../src/operations/define/prepare';
import { statesIn } from '../../../src/operations/define/resolve';
import type { AnswerOf } from '../../../src/operations/define/signature';
import { RULESET_IDS } from '../../../src/rules/model/basics';
import type { Header } from '../../../src/rules/model/state';
import { Keys } from '../../../src/server/access/keys';
import { packageFile } from '../../../src/server/package';
import { answers, SEEDED, stored } from '../../replay/vectors';
import { LINK_KEY, publicNames, released, releasedFile, type StoredDungeon } from './promises';

const LONGEST_SAMPLE = 12_000;

function fieldPaths(value: unknown, at: string): string[] {
  if (Array.isArray(value)) return value.flatMap((entry) => fieldPaths(entry, at));
  if (typeof value !== 'object' || value === null) return [at];
  return Object.entries(value).flatMap(([name, part]) => fieldPaths(part, `${at}.${name}`));
}

/** Adds each state of the replay vectors' answers that uses a field which no sample has used. */
function sampleStates(before: Header<string>[]): Header<string>[] {
  const made = SEEDED.flatMap((operation) =>
    stored(operation)
      .vectors.flatMap(({ input, fingerprints }) => answers(operation, input, fingerprints.length))
      .flatMap((each) => (operation.kind === 'download' ? [] : statesIn(outline(outputOf(operation)), each))),
  );
  const pathsOf = (state: Header<string>): string[] => [
    ...fieldPaths(state, `${state.kind} ${state.version}`),
    `${state.kind} ${state.version} ${state.ruleset}`,
  ];
  const seen = new Set(before.flatMap(pathsOf));
  const samples = [...before];
  const candidates = made
    .filter(({ state }) => JSON.stringify(state).length <= LONGEST_SAMPLE)
    .map(({ state }) => ({ state, paths: new Set(pathsOf(state)) }));
  for (const { state, paths } of candidates.sort((a, b) => b.paths.size - a.paths.size)) {
    if ([...paths].every((path) => seen.has(path))) continue;
    samples.push(state);
    for (const path of paths) seen.add(path);
  }
  return samples;
}

function sampleDungeons(): StoredDungeon[] {
  const host = { freshSeed: () => 'released', link: new Keys([LINK_KEY]).linker() };
  return RULESET_IDS.map((ruleset) => {
    const call = prepare(generateDungeon, { ruleset, rooms: 4, floors: 2, specialMonsters: [{ monster: 'ogre' }] });
    const { name, links, floors } = (answer(call, host) as AnswerOf<typeof generateDungeon>).result;
    return { name, key: links!.markdown, links: Object.values({ ...links, ...floors[1]!.links }) };
  });
}

function earlier<T>(name: string): T[] {
  return existsSync(releasedFile(name)) ? released(name) : [];
}

function write(name: string, lines: readonly unknown[]): void {
  const distinct = new Set(lines.map((line) => `  ${JSON.stringify(line)}`));
  writeFileSync(releasedFile(name), `[\n${[...distinct].join(',\n')}\n]\n`);
}

// Run at a release, once the tests pass. The samples of earlier releases stay.
mkdirSync(releasedFile(''), { recursive: true });
for (const name of ['schema.graphql', 'openapi.json']) copyFileSync(packageFile(`schema/${name}`), releasedFile(name));
write('names.json', Object.entries(publicNames()));
write('states.json', sampleStates(earlier('states.json')));
write('dungeons.json', [...earlier('dungeons.json'), ...sampleDungeons()]);
