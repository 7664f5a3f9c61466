import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { clamp } from '../core/math';
import { wayOut } from '../core/nearest';
import { quoted } from '../core/words';
import { RULESET_IDS } from '../rules/model/basics';
import { parseProxies } from './access/client';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

function whole(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(least, error).max(most, error));
}

function commaSeparated(text: string): string[] {
  return text
    .split(',')
    .map((part) => part.trim())
    .filter((part) => part !== '');
}

function address(protocol: RegExp, example: string): z.ZodType<string, string> {
  return z.url({ protocol, error: `must be an address such as ${example}` });
}

/** One that paths are added to. */
function baseAddress(example: string): z.ZodType<string, string> {
  return address(/^https?$/, example)
    .refine((url) => !/[?#]/.test(url), 'must have no query or fragment')
    .transform((url) => url.replace(/\/+$/, ''));
}

const DISCORD_API = 'https://discord.com/api/v10';

const origins = z
  .string()
  .transform((text) => (text === '*' ? undefined : commaSeparated(text)))
  .pipe(
    z.array(address(/./, 'https://example.com').transform((url) => url.replace(/\/$/, '').toLowerCase())).optional(),
  );

const apiKeys = z
  .string()
  .transform(commaSeparated)
  .refine((keys) => keys.length > 0 && keys.every((key) => /^[\x21-\x7e]+$/.test(key)), {
    error: 'must be one or more keys of printable ASCII without spaces, separated by commas',
  });

const proxies = z.string().transform((text, context) => {
  const parsed = parseProxies(text);
  if (parsed !== undefined) return parsed;
  context.addIssue('must be a number of proxies, true, false, or their addresses such as loopback,10.0.0.0/8');
  return z.NEVER;
});

const environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(0, 65_535).default(4000),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  RATE_LIMIT_PER_MINUTE: whole(0, 1e12).default(6000),
  WORKERS: whole(1, 256).default(1),
  API_KEYS: apiKeys.default([]),
  CORS_ORIGINS: origins.optional(),
  REDIS_URL: address(/^rediss?$/, 'redis://localhost:6379').optional(),
  TRUST_PROXY: proxies.default(0),
  PUBLIC_URL: baseAddress('https://rules.example.com').optional(),
  DISCORD_PUBLIC_KEY: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, 'must be the application’s public key: 64 hexadecimal digits')
    .optional(),
  DISCORD_DEFER: z.stringbool('must be true or false').default(false),
  DISCORD_API_URL: baseAddress(DISCORD_API).default(DISCORD_API),
  DEFAULT_RULESET: z
    .string()
    .toUpperCase()
    .pipe(z.enum(RULESET_IDS, `must be ${RULESET_IDS.join(' or ')}`))
    .default('BASIC'),
  PACKS_DIR: z.string().optional(),
  POOL_THREADS: whole(1, 64).optional(),
  POOL_QUEUE: whole(0, 10_000).default(64),
  POOL_DEADLINE_SECONDS: whole(1, 3600).default(50),
  REQUEST_TIMEOUT_SECONDS: whole(1, 3600).default(15),
  RESPONSE_TIMEOUT_SECONDS: whole(1, 3600).default(120),
  DRAIN_DELAY_SECONDS: whole(0, 600).default(0),
});

export type Settings = Readonly<z.output<typeof environment> & { POOL_THREADS: number }>;

export const SETTING_NAMES = Object.keys(environment.shape);

/** Lists every bad setting. It never repeats a value, since some are secrets. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

/** An empty variable counts as unset, as it is in a Compose file that passes on what it was not given. */
export function readSettings(variables: Readonly<Record<string, string | undefined>>): Settings {
  const given = SETTING_NAMES.map((name) => [name, variables[name]?.trim() ?? '']).filter(([, value]) => value !== '');
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (error !== undefined) {
    const faults = new Set(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`));
    throw new SettingsError([...faults].join('\n'));
  }
  return { ...data, POOL_THREADS: data.POOL_THREADS ?? clamp(Math.floor(availableParallelism() / data.WORKERS), 1, 4) };
}

/** These are for the server that `tenfoot` runs. An app has none: whoever listens with it decides such things. */
const SERVER_NAMES = ['HOST', 'PORT', 'WORKERS', 'REQUEST_TIMEOUT_SECONDS', 'DRAIN_DELAY_SECONDS'] as const;
const APP_NAMES = SETTING_NAMES.filter((name) => !SERVER_NAMES.some((each) => each === name));

/** A value is text as in the environment, or else a number, a boolean or a list. */
export type AppSettings = {
  readonly [Name in keyof typeof environment.shape]?: string | number | boolean | readonly string[] | undefined;
};

/** The settings of an app. What `given` leaves out comes from `variables`. */
export function settingsFrom(given: AppSettings, variables: Readonly<Record<string, string | undefined>>): Settings {
  const unknown = Object.keys(given).filter((name) => !SETTING_NAMES.includes(name));
  if (unknown.length > 0) {
    const faults = unknown.map((name) => `There is no setting ${quoted(name)}. ${wayOut(name, APP_NAMES, 'Settings')}`);
    throw new SettingsError(faults.join('\n'));
  }
  const values = APP_NAMES.map((name) => [name, String(Reflect.get(given, name) ?? variables[name] ?? '')]);
  return readSettings(Object.fromEntries(values));
}
