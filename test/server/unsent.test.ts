import { EventEmitter } from 'node:events';
import type { Exchange } from '../../src/server/http/exchange';
import { Unsent } from '../../src/server/http/unsent';

test('past the limit, the client that holds the most loses its oldest answers, and nobody else does', () => {
  const unsent = new Unsent(100);
  const dropped: string[] = [];
  const hold = (name: string, bytes: number): EventEmitter => {
    const response = new EventEmitter();
    const socket = { destroy: () => dropped.push(name) };
    unsent.hold({ client: name.charAt(0), request: { socket }, response } as unknown as Exchange, bytes);
    return response;
  };
  const first = hold('a1', 30);
  const lost = hold('b1', 20);
  for (const name of ['b2', 'b3', 'b4', 'b5']) hold(name, 20);
  expect([dropped, unsent.bytes]).toEqual([['b1', 'b2'], 90]);
  lost.emit('close');
  first.emit('close');
  expect(unsent.bytes).toBe(60);
  hold('c1', 70);
  expect([dropped, unsent.bytes]).toEqual([['b1', 'b2', 'b3', 'b4'], 90]);
});
