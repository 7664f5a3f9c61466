import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { codeBlocks, PAGES, type CodeBlock } from './support/manual';
import { useServer } from './support/server';
import { run, useScratch } from './support/shell';

/** Blocks that install or start the service, which other tests cover. */
const SETS_UP = /(^|\s)(npm|npx|node|git|docker|kubectl|tenfoot)\s/;
/** How a block says that a call fails on purpose. */
const ANNOUNCED = /#.*?\b([45]\d\d)\b/g;
/** `head` reads on to the end, or what feeds it would fail by chance. */
const PRELUDE = 'set -eo pipefail\nhead() { command head "$@"; cat >/dev/null; }';

const server = useServer();
const scratch = useScratch();
let refusals: { status: number; seen: string }[] = [];

/** Notes every refusal on its way back, since `curl -s` passes over them and GraphQL puts its own in a 200. */
const witness = createServer((asked, reply) => {
  const { method, url = '', headers } = asked;
  const onward = request(server.url + url, { method, headers }, async (answer) => {
    const [status, body] = [answer.statusCode!, await buffer(answer)];
    if (status >= 400 || (url.startsWith('/graphql') && body.includes('"errors":[')))
      refusals.push({ status, seen: `${method} ${url}: ${body}` });
    reply.writeHead(status, answer.headers).end(body);
  });
  asked.pipe(onward);
});

beforeAll(async () => {
  await once(witness.listen(0, '127.0.0.1'), 'listening');
  const { port } = witness.address() as AddressInfo;
  // The commands run as they are written, and whatever address they name, curl connects to the witness.
  writeFileSync(join(scratch, '.curlrc'), `silent\nshow-error\nnoproxy = "*"\nconnect-to = "::127.0.0.1:${port}"\n`);
});
afterAll(() => void witness.close());

function isRun({ language, code }: CodeBlock): boolean {
  return language === 'sh' && !SETS_UP.test(code);
}

async function runBlocks(blocks: readonly string[]): Promise<{ printed: string; refusals: typeof refusals }> {
  const cwd = mkdtempSync(join(scratch, 'page-'));
  writeFileSync(`${cwd}.sh`, [PRELUDE, ...blocks].join('\n'));
  refusals = [];
  return { printed: await run('bash', [`${cwd}.sh`], { cwd, env: { CURL_HOME: scratch } }), refusals };
}

test.each(PAGES.filter((page) => codeBlocks(page).some(isRun)))('the commands of %s work as written', async (page) => {
  const blocks = codeBlocks(page)
    .filter(isRun)
    .map(({ code }) => code);
  const { printed, refusals } = await runBlocks(blocks);
  const announced = Array.from(blocks.join('').matchAll(ANNOUNCED), ([, status]) => Number(status));
  expect(refusals.filter(({ status }) => !announced.includes(status))).toEqual([]);
  expect(refusals.map(({ status }) => status)).toEqual(announced);
  // This is what jq makes of a field that is not there.
  expect(printed).not.toMatch(/^null$/m);
});

test('no call to the service is in a block that is not run', () => {
  const missed = PAGES.flatMap(codeBlocks).filter((block) => !isRun(block) && /\bcurl .*localhost/.test(block.code));
  expect(missed).toEqual([]);
});

test('a refusal is noticed on both transports', async () => {
  const { refusals } = await runBlocks([
    'curl -s localhost:4000/v1/monsters/snark | jq .code',
    `curl -s localhost:4000/graphql -d '{"query": "{ monster(id: \\"snark\\") { name } }"}'`,
  ]);
  expect(refusals.map(({ status }) => status)).toEqual([404, 200]);
});
