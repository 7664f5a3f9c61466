#!/usr/bin/env node
import { packageVersion } from './server/package';
import { SETTING_NAMES, SettingsError } from './server/settings';
import { start } from './server/start';

interface Command {
  readonly about: string;
  run(): void | Promise<void>;
}

const COMMANDS = new Map<string, Command>([
  ['serve', { about: 'Start the service. This is the default.', run: start }],
  [
    'discord-commands',
    {
      about: 'Print the slash commands to register with Discord, as JSON.',
      async run() {
        const { commandDefinitions } = await import('./server/discord/definitions.js');
        console.log(JSON.stringify(commandDefinitions(), null, 2));
      },
    },
  ],
  ['version', { about: 'Print the version.', run: () => console.log(packageVersion()) }],
  ['help', { about: 'Print this.', run: () => console.log(usage()) }],
]);
const FLAGS = new Map([
  ['-h', 'help'],
  ['--help', 'help'],
  ['-v', 'version'],
  ['--version', 'version'],
]);

function usage(): string {
  const commands = [...COMMANDS].map(([name, { about }]) => `  ${name.padEnd(18)}${about}`);
  const settings = [
    'Settings are environment variables, as in PORT=8080 tenfoot:',
    ...SETTING_NAMES.map((name) => `  ${name}`),
  ];
  return ['Usage: tenfoot [command]', '', ...commands, '', ...settings].join('\n');
}

async function main([word = 'serve', ...rest]: readonly string[]): Promise<void> {
  const command = COMMANDS.get(FLAGS.get(word) ?? word);
  if (command !== undefined && rest.length === 0) return command.run();
  console.error(`Unknown argument "${command === undefined ? word : rest[0]}".\n\n${usage()}`);
  process.exitCode = 2;
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof SettingsError ? error.message : error);
  process.exit(1);
});
