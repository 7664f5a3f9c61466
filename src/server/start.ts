import { isClustered, runPrimary } from './cluster';
import { createLog } from './log';
import { serve } from './serve';
import { readSettings, SettingsError, type Settings } from './settings';

const LISTEN_ADVICE = new Map([
  ['EADDRINUSE', 'it is in use. Set PORT to another.'],
  ['EACCES', 'that needs more rights. Set PORT to 1024 or higher.'],
  ['EADDRNOTAVAIL', 'this machine has no such address. Check HOST.'],
  ['ENOTFOUND', 'the name is unknown. Check HOST.'],
]);

function explained(error: NodeJS.ErrnoException, { HOST, PORT }: Settings): never {
  const advice = LISTEN_ADVICE.get(error.code ?? '');
  throw advice === undefined ? error : new SettingsError(`Cannot listen on ${HOST}:${PORT}: ${advice}`);
}

/** Serves until SIGTERM or SIGINT, then drains. */
export async function start(): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLog(settings);
  if (settings.WORKERS > 1 && !isClustered()) return runPrimary(settings.WORKERS, log);
  const running = await serve(settings, log).catch((error) => explained(error, settings));
  const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  running.service.pool.start();
  log.info(`Tenfoot is listening on ${running.url}`);
  await stopped;
  log.info('Draining');
  await running.drain();
  process.exit(0);
}
