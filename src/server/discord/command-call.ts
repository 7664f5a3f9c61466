import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { quoted } from '../../core/words';
import { packsOf } from '../../operations/define/packs';
import { type Registry } from '../../packs/registry';
import { RULESET_IDS, type RulesetId } from '../../rules/model/basics';
import type { Ruleset } from '../../rules/model/ruleset';
import { COMMANDS, type Command, type Values } from './commands';
import type { Invocation } from './interaction';
import { flag, type Choice, type Option, type Value } from './option';

const CUSTOM_ID_LENGTH = 100;
const OUT_OF_DATE = 'Whoever runs this bot should register its commands again.';

const PRIVATE = flag('private', 'Show the answer to you alone');
const PRIVATE_BY_DEFAULT = flag(
  'private',
  'On unless you turn it off; the channel then sees only what players may know',
);

/** A command with options that have been checked. */
export interface CommandCall {
  readonly command: Command;
  readonly values: Values;
}

export function optionsOf(command: Command): Option[] {
  return [...command.options, command.secret ? PRIVATE_BY_DEFAULT : PRIVATE];
}

function commandNamed(name: string): Command {
  const command = COMMANDS.find((each) => each.name === name);
  if (command === undefined) throw badInput(`There is no command ${quoted(name)}. ${OUT_OF_DATE}`);
  return command;
}

function optionNamed(command: Command, name: string): Option {
  const option = optionsOf(command).find(({ definition }) => definition.name === name);
  if (option === undefined) throw badInput(`/${command.name} has no option ${quoted(name)}. ${OUT_OF_DATE}`);
  return option;
}

/** Discord holds users to the limits that were registered, which need not be today's. */
export function commandCallOf({ name, options }: Invocation): CommandCall {
  const command = commandNamed(name);
  const values: Record<string, Value> = {};
  for (const given of options) {
    const { schema, expected } = optionNamed(command, given.name);
    const { data } = schema.safeParse(given.value);
    if (data === undefined) throw badInput(`${given.name} must be ${expected}.`);
    values[given.name] = data;
  }
  const missing = command.options.find(({ definition }) => definition.required && !(definition.name in values));
  if (missing !== undefined) throw badInput(`/${name} needs its ${missing.definition.name} option.`);
  return { command, values };
}

/** A chat has no way to name packs, so the bot plays under all of the operator's that the ruleset can take. */
export function rulesFor(registry: Registry, asked: unknown): { ruleset: RulesetId; packs: string[] } {
  const ruleset = RULESET_IDS.find((id) => id === asked) ?? registry.defaultRuleset;
  return { ruleset, packs: registry.packsFor(ruleset).slice(0, LIMITS.packs) };
}

export function rulesetOf(registry: Registry, asked: unknown): Ruleset {
  const { ruleset, packs } = rulesFor(registry, asked);
  return registry.ruleset(ruleset, packsOf(registry, packs, []));
}

/** The other options may be missing or half typed. */
export function suggestionsFor({ name, options }: Invocation, registry: Registry): Choice[] {
  const focused = options.find((option) => option.focused);
  if (focused === undefined) return [];
  const { suggest, schema } = optionNamed(commandNamed(name), focused.name);
  const typed = schema.safeParse(focused.value ?? '').data;
  const ruleset = rulesetOf(registry, options.find((option) => option.name === 'ruleset')?.value);
  return suggest === undefined || typeof typed !== 'string' ? [] : suggest(ruleset, typed);
}

/** The whole call but its seed, as a button's id, if it fits: a button is the only state that the bot has. */
export function rerollId({ command, values: { seed, ...values } }: CommandCall): string | undefined {
  const id = `${command.name} ${JSON.stringify(values)}`;
  return id.length <= CUSTOM_ID_LENGTH ? id : undefined;
}

export function rerolled(id: string): CommandCall {
  const [name = '', ...rest] = id.split(' ');
  return commandCallOf({ name, options: savedValues(rest.join(' ')).map(([key, value]) => ({ name: key, value })) });
}

function savedValues(json: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(json));
  } catch {
    throw badInput('That button no longer works. Type the command again.');
  }
}
