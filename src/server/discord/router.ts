import {
  type APIInteractionResponse,
  InteractionResponseType as ResponseType,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { Router } from 'express';
import { TenfootError } from '../../core/errors';
import { escapeMarkdown } from '../../formats/markdown';
import { clipped } from '../../formats/plain';
import type { Gate } from '../access/gate';
import { readBytes } from '../http/body';
import { exchangeOf, type Exchange } from '../http/exchange';
import { noted } from '../http/problem';
import { jsonReply, send, type Reply } from '../http/reply';
import { allowOnly } from '../middleware/errors';
import type { Runner } from '../work/runner';
import { answerDiscord, type DiscordTask } from './answer';
import { callerOf, readInteraction, type Interaction, type UserInteraction } from './interaction';
import { signatureCheck } from './signature';

/** Discord waits three seconds, some of which the network takes. */
const DEADLINE_MS = 2_500;
const CONTENT_LENGTH = 2_000;

/** The service as a bot. Every answer is the reply to Discord's own request, so nothing is ever sent out. */
export function discordRouter(gate: Gate, runner: Runner, publicKey: string | undefined): Router {
  const router = Router({ caseSensitive: true });
  if (publicKey === undefined) return router;
  const checkSignature = signatureCheck(publicKey);
  router
    .route('/interactions')
    .post(async (request, response) => {
      const exchange = exchangeOf(response);
      const body = await readBytes(request);
      checkSignature(request.headers, body);
      await send(exchange, await replyTo(gate, runner, exchange, readInteraction(body)));
    })
    .all(allowOnly('POST'));
  return router;
}

async function replyTo(gate: Gate, runner: Runner, exchange: Exchange, interaction: Interaction): Promise<Reply> {
  if (interaction.type === InteractionType.Ping) return jsonReply({ type: ResponseType.Pong });
  const task: DiscordTask = { kind: 'discord', interaction };
  const admitted = gate.admitAs(exchange, `discord:${callerOf(interaction) ?? ''}`);
  try {
    return await inTime(admitted.then(() => runner.run(exchange, task, (attempt) => answerDiscord(task, attempt))));
  } catch (thrown) {
    return jsonReply(errorResponse(interaction, noted(exchange, thrown)));
  }
}

/** A busy pool could keep even a small job waiting past the deadline. */
function inTime(reply: Promise<Reply>): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new TenfootError('TIMEOUT', 'The service is busy. Try again in a moment.'));
    const timer = setTimeout(late, DEADLINE_MS);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Discord shows a user nothing of a status other than 200, so a refusal is a private message. */
function errorResponse({ type }: UserInteraction, { message }: TenfootError): APIInteractionResponse {
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return { type: ResponseType.ApplicationCommandAutocompleteResult, data: { choices: [] } };
  }
  const content = clipped(escapeMarkdown(message), CONTENT_LENGTH);
  const data = { content, flags: MessageFlags.Ephemeral, allowed_mentions: { parse: [] } };
  return { type: ResponseType.ChannelMessageWithSource, data };
}
