import { required } from '../../core/errors';
import { renderDiscord, type DiscordMessage } from '../../formats/discord';
import { renderMarkdown } from '../../formats/markdown';
import { renderText } from '../../formats/text';
import type { Outline } from '../../shapes/outline';
import type { ViewContext } from './operation';

export interface Rendered {
  text: string;
  markdown: string;
  discord: DiscordMessage;
  foundry: unknown;
}
export type Format = keyof Rendered;

export const FORMAT_DESCRIPTIONS: Readonly<Record<Format, string>> = {
  text: 'As plain text, for a terminal.',
  markdown: 'As Markdown.',
  discord: 'As a Discord message body, ready to post.',
  foundry: 'As a document that Foundry VTT imports.',
};

const RENDERERS = { text: renderText, markdown: renderMarkdown, discord: renderDiscord };

/** The formats that a type has besides its JSON. */
export function formatsOf({ info }: Outline): Format[] {
  const readable: Format[] = info?.card === undefined ? [] : ['text', 'markdown', 'discord'];
  return info?.foundry === undefined ? readable : [...readable, 'foundry'];
}

/** `value` in one of its type's formats. */
export function render<F extends Format>(type: Outline, value: unknown, format: F, context: ViewContext): Rendered[F];
export function render({ info }: Outline, value: unknown, format: Format, context: ViewContext): unknown {
  if (format === 'foundry') return required(info?.foundry, `Foundry format of ${info?.name}`)(value, context);
  return RENDERERS[format](required(info?.card, `card of ${info?.name}`)(value, context.view, context));
}
