/** A seeded search for requests that cost more than they are counted for. docs/performance.md has the method. */
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LIMITS } from '../../src/core/limits';
import { grouped } from '../../src/core/words';
import { unloggedDice } from '../../src/dice/roller';
import { Candidates, type Candidate } from './candidates';
import { LARGEST } from './shapes';
import { Target } from './target';
import { faultsOf, SCORES, TIMED_SCORES, type Finding } from './verdict';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: 'search' }, minutes: { type: 'string' } },
});
const timed = values.minutes !== undefined;
const SHORT_ROUNDS = 6;
const scores = Object.entries(timed ? TIMED_SCORES : SCORES);

const target = new Target();
const candidates = new Candidates(timed ? 100_000 : 10_000);
const worst = new Map<string, Finding>();
let [requests, faults] = [0, 0];

function save({ id, sent }: Finding): string {
  const file = join(tmpdir(), `tenfoot-search-${values.seed}-${id}.json`);
  writeFileSync(file, JSON.stringify(sent));
  return file;
}

function judge(finding: Finding, more: readonly string[] = []): void {
  requests++;
  const peakBefore = worst.get('bytes of resident memory')?.peakBytes ?? 0;
  for (const [measure, score] of scores) {
    const rival = worst.get(measure);
    if (rival === undefined || score(finding) > score(rival)) worst.set(measure, finding);
  }
  const found = [...faultsOf(finding, timed, peakBefore), ...more];
  if (found.length === 0) return;
  faults++;
  console.log(`FAULT ${finding.name} ${found.join('; ')}. The request is in ${save(finding)}`);
}

/** The log comes in batches, so a whole round is sent before any of it is judged. */
async function run(round: readonly Candidate[], mustBeAnswered = false): Promise<void> {
  const answers = [];
  for (const candidate of round) {
    if (Buffer.byteLength(candidate.sent.body ?? '') > LIMITS.bodyBytes) continue;
    const { bytes, ...answered } = await target.send(candidate.sent);
    if (answered.status === 200) candidate.learn?.(bytes);
    answers.push({ candidate, answered, size: bytes.length });
  }
  for (const { candidate, answered, size } of answers) {
    const { name, sent } = candidate;
    const finding = { ...(await target.lineOf(answered.id)), ...answered, name, sent, size };
    judge(finding, mustBeAnswered && finding.status !== 200 ? [`was refused with ${finding.code}`] : []);
    if (finding.status === 200) for (const [measure, score] of scores) candidate.rate?.(measure, score(finding));
  }
}

async function main(): Promise<void> {
  await target.start();
  const end = Date.now() + Number(values.minutes) * 60_000;
  if (timed)
    await run(
      Object.entries(LARGEST).map(([name, sent]) => ({ name, sent })),
      true,
    );
  for (let round = 0; timed ? Date.now() < end : round < SHORT_ROUNDS; round++) {
    const seed = `${values.seed} ${round}`;
    await run(candidates.round(seed, unloggedDice(seed)));
  }
  for (const [measure, score] of scores) {
    const finding = worst.get(measure)!;
    console.log(`Most ${measure}: ${grouped(score(finding))}, by ${finding.name}${timed ? ` (${save(finding)})` : ''}`);
  }
  console.log(`${requests - faults} passed, ${faults} failed`);
  process.exitCode = faults === 0 ? 0 : 1;
}

main().finally(() => target.stop());
