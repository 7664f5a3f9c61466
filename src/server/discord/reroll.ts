/** A call as a button's id, which is the only state that the bot has. */
import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { badInput } from '../../core/errors';
import { SEED, type Command } from './command';
import { commandCallOf, commandNamed, privacyOption, type CommandCall } from './command-call';
import type { Option, Value } from './option';

const BROKEN = 'That button no longer works. Type the command again.';
/** Buttons of version 1.0 stay in their channels: `roll {"notation":"3d6"}`. */
const JSON_ID = /^([a-z]+) (.*)$/s;

function slotsOf(command: Command): Option[] {
  return [privacyOption(command), ...command.options.filter((option) => option !== SEED)];
}

function printed(value: Value = ''): string {
  if (typeof value === 'boolean') return value ? '1' : '0';
  return String(value).replace(/[%|]/g, encodeURIComponent);
}

function parsed({ definition: { type } }: Option, text: string): Value {
  if (type === Type.Boolean) return text === '1';
  return type === Type.Integer ? Number(text) : text.replace(/%25|%7C/g, decodeURIComponent);
}

/** The whole call but its seed: `attack||fighter 3|troll||20`. Names would use up the 100 characters that an id has. */
export function rerollId({ command, values }: CommandCall): string {
  const slots = slotsOf(command).map(({ definition }) => printed(values[definition.name]));
  return [command.name, ...slots.slice(0, slots.findLastIndex((slot) => slot !== '') + 1)].join('|');
}

export function rerolled(id: string): CommandCall {
  const [, oldName, json] = JSON_ID.exec(id) ?? [];
  if (oldName !== undefined && json !== undefined) return commandCallOf({ name: oldName, options: optionsIn(json) });
  const [name = '', ...texts] = id.split('|');
  const slots = slotsOf(commandNamed(name));
  const options = texts.flatMap((text, index) => {
    const option = slots[index];
    if (option === undefined) throw badInput(BROKEN);
    return text === '' ? [] : { name: option.definition.name, value: parsed(option, text) };
  });
  return commandCallOf({ name, options });
}

function optionsIn(json: string): { name: string; value: unknown }[] {
  try {
    return Object.entries(JSON.parse(json)).map(([name, value]) => ({ name, value }));
  } catch {
    throw badInput(BROKEN);
  }
}
