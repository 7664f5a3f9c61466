import type { Logger } from 'pino';
import { primary } from './cluster/channel';
import { runPrimary } from './cluster/primary';
import { openLog } from './log';
import { readSettings, SettingsError, type Settings } from './settings';

const LISTEN_ADVICE = new Map([
  ['EADDRINUSE', 'it is in use. Set PORT to another.'],
  ['EACCES', 'that needs more rights. Set PORT to 1024 or higher.'],
  ['EADDRNOTAVAIL', 'this machine has no such address. Check HOST.'],
  ['ENOTFOUND', 'the name is unknown. Check HOST.'],
  ['EAI_AGAIN', 'the name could not be looked up. Check HOST.'],
]);

function explained(error: NodeJS.ErrnoException, { HOST, PORT }: Settings): never {
  const advice = LISTEN_ADVICE.get(error.code ?? '');
  throw advice === undefined ? error : new SettingsError(`Cannot listen on ${HOST}:${PORT}: ${advice}`);
}

/** Serves until SIGTERM or SIGINT, then drains. */
export async function start(): Promise<void> {
  const settings = readSettings(process.env);
  const { log, exit } = openLog(settings);
  await (settings.WORKERS > 1 && primary === undefined ? runWorkers(settings, log) : runServer(settings, log));
  await exit();
}

async function runWorkers(settings: Settings, log: Logger): Promise<void> {
  // Each worker would list the same problems.
  if (settings.PACKS_DIR !== undefined) (await import('./pack-files.js')).loadPacks(settings);
  await runPrimary(settings.WORKERS, log);
}

async function runServer(settings: Settings, log: Logger): Promise<void> {
  // Loaded only now, since neither a primary nor a refusal of the settings needs the rules.
  const { serve } = await import('./serve.js');
  const running = await serve(settings, log).catch((error) => explained(error, settings));
  const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  log.info(`Tenfoot is listening on ${running.url}`);
  await stopped;
  log.info('Draining');
  await running.drain();
}
