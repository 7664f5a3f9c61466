import { times } from '../../src/core/math';
import { until } from '../support/until';
import { answersOf, post } from './support/answers';
import { underLoad } from './support/load';
import type { Server } from './support/server';
import { kill, useStack } from './support/stack';

const said = ({ lines }: Server, words: string): number => lines.filter((line) => line.includes(words)).length;

describe('two replicas behind nginx', () => {
  const stack = useStack({ RATE_LIMIT_PER_MINUTE: '1000000' });
  const { replicas } = stack;

  test('give identical answers, directly and through it', async () => {
    const urls = [replicas['tenfoot-1'].url, replicas['tenfoot-2'].url];
    const [first, second] = await Promise.all(urls.map(answersOf));
    expect(second).toEqual(first);
    expect(await answersOf(stack.url)).toEqual(first);
  });

  test.each([1_100_000, 3_000_000])('refuse a body of %d bytes in the service’s own words', async (length) => {
    const response = await post(`${stack.url}/v1/dice/roll`, { notation: ' '.repeat(length) });
    expect([response.status, await response.json()]).toMatchObject([413, { code: 'LIMIT_EXCEEDED' }]);
  });

  test('keep their metrics to themselves', async () => {
    const statuses = [stack.url, replicas['tenfoot-1'].url].map(async (url) => (await fetch(`${url}/metrics`)).status);
    expect(await Promise.all(statuses)).toEqual([404, 200]);
  });

  test('lose no request when one is stopped and comes back, the other is killed, and Redis hangs and dies', async () => {
    const lost = await underLoad(
      stack.url,
      async () => {
        await until(() => Object.values(replicas).every((replica) => said(replica, '"rollDice"') > 20));
        expect(await replicas['tenfoot-1'].stop()).toBe(0);
      },
      async () => {
        await stack.startReplica('tenfoot-1');
        await until(() => said(replicas['tenfoot-1'], '"rollDice"') > 20);
      },
      () => kill(replicas['tenfoot-2'].child),
      () => stack.redis.kill('SIGSTOP'),
      () => kill(stack.redis),
    );
    expect(lost).toEqual([]);
    expect(said(replicas['tenfoot-1'], 'limits are local')).toBeGreaterThan(0);
  });
});

describe('their rate limit', () => {
  const keys = times(4, (index) => `key-${index}`);
  const stack = useStack({ RATE_LIMIT_PER_MINUTE: '4', API_KEYS: keys.join() });
  const { replicas } = stack;

  /** The status and the points left, for one request to each address in turn. */
  async function tally(
    urls: readonly string[],
    headersOf: (turn: number) => Record<string, string>,
  ): Promise<string[]> {
    const seen: string[] = [];
    for (const [turn, url] of urls.entries()) {
      const { status, headers } = await fetch(`${url}/v1/monsters/orc`, { headers: headersOf(turn) });
      seen.push(`${status} ${headers.get('ratelimit-remaining')}`);
    }
    return seen;
  }

  function withFreshKey(urls: readonly string[]): Promise<string[]> {
    const authorization = `Bearer ${keys.pop()}`;
    return tally(urls, () => ({ authorization }));
  }

  const alternately = (count: number): string[] =>
    times(count, (turn) => replicas[turn % 2 === 0 ? 'tenfoot-1' : 'tenfoot-2'].url);
  const SHARED = ['200 3', '200 2', '200 1', '200 0', '429 0', '429 0'];

  test('is one for both', async () => {
    expect(await withFreshKey(alternately(6))).toEqual(SHARED);
    expect(await withFreshKey(times(6, () => stack.url))).toEqual(SHARED);
  });

  test('goes by the address that nginx saw, whatever the caller says', async () => {
    const throughNginx = times(5, () => stack.url);
    expect(await tally(throughNginx, (turn) => ({ 'x-forwarded-for': `192.0.2.${turn}` }))).toEqual([
      '401 3',
      '401 2',
      '401 1',
      '401 0',
      '429 0',
    ]);
  });

  test('is each one’s own while Redis is away, and shared again when it is back', async () => {
    await kill(stack.redis);
    expect(await withFreshKey(alternately(10))).toEqual(SHARED.slice(0, 5).flatMap((each) => [each, each]));
    await stack.startRedis();
    await until(async () => {
      await tally(alternately(2), () => ({}));
      return Object.values(replicas).every((replica) => said(replica, 'is back') > 0);
    });
    expect(await withFreshKey(alternately(6))).toEqual(SHARED);
  });
});
