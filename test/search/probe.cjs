/* global module, process, setInterval */
// Loaded into the server. It tells its parent the most CPU that one turn of the event loop has taken, on Linux.
const { existsSync, readFileSync } = module.require('node:fs');
const { isMainThread } = module.require('node:worker_threads');

const CLOCK = '/proc/thread-self/schedstat';

if (isMainThread) {
  const cpuMs = existsSync(CLOCK) ? () => parseInt(readFileSync(CLOCK, 'latin1')) / 1e6 : () => NaN;
  let [last, heldMs] = [cpuMs(), 0];
  const sample = () => {
    const now = cpuMs();
    [last, heldMs] = [now, Math.max(heldMs, now - last)];
  };
  setInterval(sample, 1);
  process.on('disconnect', () => process.exit());
  process.on('message', () => {
    sample();
    process.send({ heldMs, peakBytes: process.resourceUsage().maxRSS * 1024 });
    heldMs = 0;
  });
}
