import type { Express } from 'express';
import { openLog } from './log';
import { createService } from './service';
import { settingsFrom, type AppSettings } from './settings';

export { SettingsError, type AppSettings } from './settings';

export interface TenfootApp extends Express {
  /** Lets the pool finish what it has, then ends its threads and the connection to Redis. */
  close(): Promise<void>;
}

/**
 * The whole service as an Express app, to listen with or to mount under a path. `settings` have the names of the
 * environment variables, and outrank them. It resolves when the app is ready for requests.
 */
export async function createApp(settings: AppSettings = {}): Promise<TenfootApp> {
  const checked = settingsFrom(settings, process.env);
  const { app, close } = await createService(checked, openLog(checked).log);
  return Object.assign(app, { close });
}
