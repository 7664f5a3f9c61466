import { KeptReplies } from '../../../dist/server/http/kept';

export { listen } from './tenfoot';

// Every answer is kept under a key that nobody asks for again, so each request pays for a miss and for its work.
const { keep } = KeptReplies.prototype;
let serial = 0;
KeptReplies.prototype.keep = function (exchange, key, reply) {
  return keep.call(this, exchange, `${serial++} ${key}`, reply);
};
