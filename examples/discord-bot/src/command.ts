/** What a slash command is made of. */
import {
  type ApplicationCommandOptionData,
  ApplicationCommandOptionType as OptionType,
  type ApplicationCommandSubCommandData,
  type Attachment,
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  escapeMarkdown,
  type SendableChannels,
} from 'discord.js';
import type { Table } from './store';
import { Refusal } from './tenfoot';

/** As much as the service takes. */
const LARGEST_FILE = 1024 * 1024;
const LONGEST_CONTENT = 2_000;

/** Who is acting, and where. */
export interface Turn {
  readonly player: string;
  readonly channel: SendableChannels;
  readonly table: Table;
}

export interface Use extends Turn {
  /** The options that were given. Most are named as the service's fields are, and go to it as they come. */
  readonly values: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly interaction: ChatInputCommandInteraction;
}

export type Option = NonNullable<ApplicationCommandSubCommandData['options']>[number] & ApplicationCommandOptionData;

/** Text is shown as it is. Only the caller sees a reply. */
export type Reply = string | BaseMessageOptions;

export interface Command {
  readonly description: string;
  readonly options?: readonly Option[];
  run(use: Use): Promise<Reply>;
}

export function text(name: string, description: string, choices?: readonly string[]): Option {
  const offered = choices && { choices: choices.map((value) => ({ name: value, value })) };
  return { type: OptionType.String, name, description, ...offered };
}

export function integer(name: string, description: string): Option {
  return { type: OptionType.Integer, name, description };
}

export function file(description: string): Option {
  return { type: OptionType.Attachment, name: 'file', description, required: true };
}

export function required(option: Option): Option {
  return { ...option, required: true };
}

/** A list as it is typed: `rope, 3 torches`. Semicolons, where there are any, part entries that hold commas. */
export function entries(typed: unknown): string[] | undefined {
  if (typeof typed !== 'string') return undefined;
  return typed
    .split(typed.includes(';') ? ';' : /,(?!\d{3})/)
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '');
}

/** Content that Discord shows as it is, whatever names it holds. */
export function asContent(words: string): string {
  const also = { maskedLink: true, heading: true, bulletedList: true, numberedList: true };
  return escapeMarkdown(words, also).slice(0, LONGEST_CONTENT);
}

export async function download({ url, name, size }: Attachment): Promise<Blob> {
  if (size > LARGEST_FILE) throw new Refusal(`${name} is over 1 MB.`);
  const response = await fetch(url);
  if (!response.ok) throw new Refusal(`Discord did not hand over ${name}. Attach it again.`);
  // Without its type, which Discord only guesses at.
  return new Blob([await response.arrayBuffer()]);
}
