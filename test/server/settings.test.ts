import { readFileSync } from 'node:fs';
import { packageFile } from '../../src/server/package';
import { readSettings, SETTING_NAMES, SettingsError } from '../../src/server/settings';

describe('the settings', () => {
  test('have their defaults when unset or empty', () => {
    const defaults = {
      HOST: '127.0.0.1',
      PORT: 4000,
      LOG_LEVEL: 'info',
      RATE_LIMIT_PER_MINUTE: 6000,
      WORKERS: 1,
      API_KEYS: [],
      DISCORD_DEFER: false,
      DISCORD_API_URL: 'https://discord.com/api/v10',
    };
    expect(readSettings({ PORT: '', API_KEYS: ' ' })).toMatchObject(defaults);
  });

  test('read lists and addresses as people write them', () => {
    const variables = {
      API_KEYS: 'a, b,',
      CORS_ORIGINS: 'https://A.example/, http://localhost:3000',
      PUBLIC_URL: 'https://x.example/api/',
    };
    expect(readSettings(variables)).toMatchObject({
      API_KEYS: ['a', 'b'],
      CORS_ORIGINS: ['https://a.example', 'http://localhost:3000'],
      PUBLIC_URL: 'https://x.example/api',
    });
  });

  test.each([
    ['PORT', 'http'],
    ['PORT', '70000'],
    ['WORKERS', '0'],
    ['LOG_LEVEL', 'loud'],
    ['API_KEYS', 'two words'],
    ['API_KEYS', ',,'],
    ['CORS_ORIGINS', 'rules.example'],
    ['REDIS_URL', 'http://secret@cache'],
    ['TRUST_PROXY', '10.0.0.0/40'],
    ['DISCORD_PUBLIC_KEY', 'abc'],
    ['DISCORD_DEFER', 'sometimes'],
    ['DISCORD_API_URL', 'chat.example'],
  ])('refuse %s=%s by name, without repeating the value', (name, value) => {
    const read = (): unknown => readSettings({ [name]: value });
    expect(read).toThrow(SettingsError);
    expect(read).toThrow(`${name} must`);
    expect(read).not.toThrow(value);
  });

  test('are all in the manual', () => {
    const manual = readFileSync(packageFile('docs', 'running.md'), 'utf8');
    expect(SETTING_NAMES.filter((name) => !new RegExp(`^\\|[^|]*\`${name}\``, 'm').test(manual))).toEqual([]);
  });
});
