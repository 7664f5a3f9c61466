import {
  type APIInteractionResponse as Response,
  type APIInteractionResponseCallbackData as Message,
  InteractionResponseType as ResponseType,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { limitExceeded, TenfootError } from '../../core/errors';
import { escapeMarkdown } from '../../formats/markdown';
import { clipped } from '../../formats/plain';
import { outputOf } from '../../operations/define/envelope';
import { render } from '../../operations/define/formats';
import { outline } from '../../operations/define/outline';
import { prepare } from '../../operations/define/prepare';
import { readBytes } from '../http/body';
import type { Exchange } from '../http/exchange';
import { noted } from '../http/problem';
import { jsonReply } from '../http/reply';
import type { Handler, Parts } from '../parts';
import { mapButtons, rerollButtons, rowsOf } from './buttons';
import { callerOf, readInteraction, type UserInteraction } from './interaction';
import { type Order, orderOf, rerolled, rerollId, rulesetOf, suggestionsFor } from './order';
import { signatureCheck } from './signature';

/** Discord waits three seconds, some of which the network takes. */
const DEADLINE_MS = 2_500;
/** About half a second of work. */
const MOST_COST = 50_000;
const CONTENT_LENGTH = 2_000;

/** The service as a bot. Every answer is the reply to Discord's own request, so nothing is ever sent out. */
export function discordHandler(parts: Parts, publicKey: string): Handler {
  const checkSignature = signatureCheck(publicKey);
  return async (exchange) => {
    const body = await readBytes(exchange.request);
    checkSignature(exchange.request.headers, body);
    const interaction = readInteraction(body);
    if (interaction.type === InteractionType.Ping) return jsonReply({ type: ResponseType.Pong });
    try {
      return jsonReply(await inTime(respond(parts, exchange, interaction)));
    } catch (thrown) {
      return jsonReply(apology(interaction, noted(exchange, thrown)));
    }
  };
}

async function respond(parts: Parts, exchange: Exchange, interaction: UserInteraction): Promise<Response> {
  const caller = callerOf(interaction);
  await parts.gate.admitAs(exchange, `discord:${caller ?? ''}`);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    return {
      type: ResponseType.ApplicationCommandAutocompleteResult,
      data: { choices: suggestionsFor(interaction.data) },
    };
  }
  // A reroll is a new message, so that nobody can hide a bad roll under a better one.
  const again = interaction.type === InteractionType.MessageComponent;
  const message = await carryOut(
    parts,
    exchange,
    again ? rerolled(interaction.data.custom_id) : orderOf(interaction.data),
  );
  const credit = again && caller !== undefined ? { content: `<@${caller}> rolled again.` } : {};
  return { type: ResponseType.ChannelMessageWithSource, data: { ...message, ...credit } };
}

async function carryOut({ gate, runner }: Parts, exchange: Exchange, order: Order): Promise<Message> {
  const { command, values } = order;
  const isPrivate = values.private ?? command.secret ?? false;
  const [operation, input] = command.request(values, rulesetOf(values.ruleset));
  const view = command.secret && !isPrivate ? 'PLAYER' : 'REFEREE';
  const given = { ...input, view, ruleset: values.ruleset, ...(values.seed !== undefined && { seed: values.seed }) };
  exchange.operations = [operation.name];
  const call = prepare(operation, given);
  if (call.cost > MOST_COST) throw limitExceeded('That is too much work for a chat. Ask for less, or use the API.');
  await gate.charge(exchange, call.cost);
  const answer = await runner.value(exchange, call, given);
  const reroll = operation.kind === 'action' ? rerollId(order) : undefined;
  return {
    ...render(outline(outputOf(operation)), answer, 'discord', view),
    // Whoever picks the seed picks the result, and the table should know.
    ...(values.seed !== undefined && !isPrivate && { content: 'Replayed from a chosen seed.' }),
    components: rowsOf([...rerollButtons(reroll), ...(isPrivate ? mapButtons(answer) : [])]),
    ...(isPrivate && { flags: MessageFlags.Ephemeral }),
  };
}

/** A busy pool could keep even a small job waiting past the deadline. */
function inTime(response: Promise<Response>): Promise<Response> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new TenfootError('TIMEOUT', 'The service is busy. Try again in a moment.'));
    const timer = setTimeout(late, DEADLINE_MS);
    response.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Discord shows a user nothing of a status other than 200, so a refusal is a private message. */
function apology({ type }: UserInteraction, { message }: TenfootError): Response {
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return { type: ResponseType.ApplicationCommandAutocompleteResult, data: { choices: [] } };
  }
  const content = clipped(escapeMarkdown(message), CONTENT_LENGTH);
  const data = { content, flags: MessageFlags.Ephemeral, allowed_mentions: { parse: [] } };
  return { type: ResponseType.ChannelMessageWithSource, data };
}
