/** Plays many games by their choices alone: `npm run games -- <how many> <the number of the first>`. */
import { checkReplay, newTally, playAtRandom } from './client';

const MOST_STEPS = 100;
const REPLAYED_ONE_IN = 4;

const [games = 100, first = 0] = process.argv.slice(2).map(Number);
const tally = newTally();
let [failed, replayed] = [0, 0];
for (let number = first; number < first + games; number++) {
  try {
    const played = playAtRandom(number, MOST_STEPS, tally);
    if (Math.floor(number / 2) % REPLAYED_ONE_IN > 0) continue;
    checkReplay(played);
    replayed++;
  } catch (error) {
    failed++;
    console.error(String(error).slice(0, 600));
    if (games === 1) console.error(error.cause);
  }
}
console.log(JSON.stringify({ failed, replayed, ...tally }));
process.exitCode = Number(failed > 0);
