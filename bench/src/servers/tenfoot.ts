import { openLog } from '../../../dist/server/log';
import { serve } from '../../../dist/server/serve';
import { readSettings } from '../../../dist/server/settings';
import { LOOPBACK } from '../connection';

/** The service as it ships, but for a rate limit that the benchmark cannot reach. */
export async function listen(): Promise<number> {
  const { PACKS_DIR } = process.env;
  const settings = readSettings({ PACKS_DIR, HOST: LOOPBACK, PORT: '0', RATE_LIMIT_PER_MINUTE: '1000000000' });
  const { url } = await serve(settings, openLog(settings).log);
  return Number(new URL(url).port);
}
