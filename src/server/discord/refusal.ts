import type { APIInteractionResponseCallbackData as Message } from 'discord-api-types/v10';
import { PACK_ADVICE, SEARCH_ADVICE } from '../../catalog/catalog';
import type { TenfootError } from '../../core/errors';
import { escapeMarkdown } from '../../formats/markdown';
import { clipped } from '../../formats/plain';

const CONTENT_LENGTH = 2_000;
/** `skillOdds lists what each class may try.` */
const SEE_OPERATION = / [a-z]+[A-Z]\w+ lists [^.]+\.$/;

/** A refusal as a message, with advice that can be followed in a chat. */
export function refusalMessage({ message }: TenfootError): Message {
  const text = message
    .replace(SEE_OPERATION, '')
    .replace(SEARCH_ADVICE, 'Type part of a name, and pick from the list that appears.')
    .replace(PACK_ADVICE, 'If it is your table’s own, whoever runs this bot can load it in a pack.');
  return { content: clipped(escapeMarkdown(text), CONTENT_LENGTH), allowed_mentions: { parse: [] } };
}
