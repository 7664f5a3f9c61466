import type { Exchange } from '../../src/server/http/exchange';
import { KeptReplies } from '../../src/server/http/kept';
import type { Reply } from '../../src/server/http/reply';

const exchange = (...operations: string[]): Exchange => ({ operations }) as unknown as Exchange;
const reply = (body: Reply['body']): Reply => ({ status: 200, body, headers: { etag: 'W/"tag"' } });

test('a look-up is kept when it is asked for again, with the operations that it called', () => {
  const kept = new KeptReplies();
  const later = exchange();
  expect(kept.keep(exchange('monster'), 'troll', reply('Trøll'))).toEqual(reply('Trøll'));
  expect(kept.find(exchange(), 'troll')).toBeUndefined();
  const sent = kept.keep(exchange('monster'), 'troll', reply('Trøll'));
  expect(Buffer.from(sent.body).toString()).toBe('Trøll');
  expect(kept.find(later, 'troll')).toBe(sent);
  expect(later.operations).toEqual(['monster']);
});

test('files are kept at once, up to 2 MB each and 16 MB in all', () => {
  const kept = new KeptReplies();
  const keys = Array.from({ length: 20 }, (_, index) => `map-${index}`);
  for (const key of keys) kept.keep(exchange(), key, reply(new Uint8Array(2 ** 20 - 10)));
  kept.keep(exchange(), 'poster', reply(new Uint8Array(2 ** 21 + 1)));
  expect([...keys, 'poster'].filter((key) => kept.find(exchange(), key) !== undefined)).toEqual(keys.slice(-16));
});
