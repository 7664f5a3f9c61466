#!/usr/bin/env node
import { counted, listed } from './core/words';
import { packageVersion } from './server/package';
import { readSettings, SETTING_NAMES, SettingsError } from './server/settings';
import { start } from './server/start';

interface Command {
  readonly about: string;
  /** What its one argument is, if it takes one. */
  readonly takes?: string;
  run(argument: string): void | Promise<void>;
}

async function checkPack(file: string): Promise<void> {
  const { checkPackFile } = await import('./server/pack-files.js');
  const { rulesets, problems, warnings } = checkPackFile(file, readSettings(process.env).DEFAULT_RULESET);
  const verdict =
    problems.length === 0 ? `works under ${listed(rulesets)}` : `has ${counted(problems.length, 'problem')}`;
  console.log([...problems, ...warnings.map((line) => `Warning: ${line}`), `${file} ${verdict}.`].join('\n'));
  if (problems.length > 0) process.exitCode = 1;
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
  ['check-pack', { about: 'List every problem in a pack.', takes: 'FILE', run: checkPack }],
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
  const commands = [...COMMANDS].map(([name, { about, takes = '' }]) => `  ${`${name} ${takes}`.padEnd(18)}${about}`);
  const settings = [
    'Settings are environment variables, as in PORT=8080 tenfoot:',
    ...SETTING_NAMES.map((name) => `  ${name}`),
  ];
  return ['Usage: tenfoot [command]', '', ...commands, '', ...settings].join('\n');
}

async function main([word = 'serve', ...rest]: readonly string[]): Promise<void> {
  const command = COMMANDS.get(FLAGS.get(word) ?? word);
  const wanted = command?.takes === undefined ? 0 : 1;
  if (command !== undefined && rest.length === wanted) return command.run(rest[0] ?? '');
  const fault =
    rest.length < wanted
      ? `${word} needs a ${command?.takes}.`
      : `Unknown argument "${command === undefined ? word : rest[wanted]}".`;
  console.error(`${fault}\n\n${usage()}`);
  process.exitCode = 2;
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof SettingsError ? error.message : error);
  process.exit(1);
});
