import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { quoted } from '../../core/words';
import { isStatLine } from '../../imports/monsters';
import type { Registry } from '../../packs/registry';
import { rulesetOf } from './bot-rules';
import type { Command, Values } from './command';
import { COMMANDS } from './commands';
import type { Invocation } from './interaction';
import { flag, type Choice, type Option, type Value } from './option';

const OUT_OF_DATE = 'Whoever runs this bot should register its commands again.';

const PRIVATE = flag('private', 'Show the answer to you alone');
const PRIVATE_BY_DEFAULT = flag(
  'private',
  'On unless you turn it off; the channel then sees only what players may know',
);
const PRIVATE_IF_SCREENED = flag(
  'private',
  'On for a roll that the referee makes in secret; turn it off to roll in the open',
);

/** A command with options that have been checked. */
export interface CommandCall {
  readonly command: Command;
  readonly values: Values;
}

export function privacyOption({ secret, screened }: Command): Option {
  if (secret) return PRIVATE_BY_DEFAULT;
  return screened === undefined ? PRIVATE : PRIVATE_IF_SCREENED;
}

export function optionsOf(command: Command): Option[] {
  return [...command.options, privacyOption(command)];
}

export function commandNamed(name: string): Command {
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

export function isPrivate({ command, values }: CommandCall): boolean {
  return Boolean(values.private ?? command.secret ?? command.screened?.(values));
}

/** The other options may be missing or half typed. A choice would take the place of a stat line, so that gets none. */
export function suggestionsFor({ name, options }: Invocation, registry: Registry): Choice[] {
  const focused = options.find((option) => option.focused);
  if (focused === undefined) return [];
  const { suggest } = optionNamed(commandNamed(name), focused.name);
  const typed = focused.value ?? '';
  if (suggest === undefined || typeof typed !== 'string' || typed.length > LIMITS.nameLength || isStatLine(typed))
    return [];
  return suggest(rulesetOf(registry, options.find((option) => option.name === 'ruleset')?.value), typed);
}
