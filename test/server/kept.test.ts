import type { Exchange } from '../../src/server/http/exchange';
import { KeptReplies } from '../../src/server/http/kept';
import type { Reply } from '../../src/server/http/reply';

const exchange = (pooled: boolean): Exchange => ({ operations: ['monster'], pooled }) as unknown as Exchange;
const reply = (body: Reply['body']): Reply => ({ status: 200, body, headers: { etag: 'W/"tag"' } });

test('a look-up is kept when it is asked for again, with the operations that it called', () => {
  const kept = new KeptReplies();
  expect(kept.keep(exchange(false), 'troll', reply('Trøll'))).toMatchObject(reply('Trøll'));
  expect(kept.find('troll')).toBeUndefined();
  const sent = kept.keep(exchange(false), 'troll', reply('Trøll'));
  expect(Buffer.from(sent.body).toString()).toBe('Trøll');
  expect(kept.find('troll')).toEqual({ operations: ['monster'], reply: sent });
});

test('answers from the pool are kept at once, up to 2 MB each and 16 MB in all', () => {
  const kept = new KeptReplies();
  const keys = Array.from({ length: 20 }, (_, index) => `map-${index}`);
  for (const key of keys) kept.keep(exchange(true), key, reply(new Uint8Array(2 ** 20 - 10)));
  kept.keep(exchange(true), 'poster', reply(new Uint8Array(2 ** 21 + 1)));
  expect([...keys, 'poster'].filter((key) => kept.find(key) !== undefined)).toEqual(keys.slice(-16));
});
