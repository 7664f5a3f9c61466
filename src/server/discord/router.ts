import {
  type APIInteractionResponse,
  InteractionResponseType as ResponseType,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { Router } from 'express';
import { TenfootError } from '../../core/errors';
import type { Gate } from '../access/gate';
import { readBytes } from '../http/body';
import { exchangeOf, type Exchange } from '../http/exchange';
import { noted } from '../http/problem';
import { jsonReply, send, type Reply } from '../http/reply';
import { allowOnly } from '../middleware/errors';
import type { HandOver, Runner } from '../work/runner';
import { answerDiscord, callOf, type DiscordTask } from './answer';
import { isPrivate } from './command-call';
import { originalOf, type Edits } from './edits';
import { callerOf, readInteraction, type Asking, type Interaction, type UserInteraction } from './interaction';
import { refusalMessage } from './refusal';
import { signatureCheck } from './signature';

/** Discord waits three seconds, some of which the network takes. */
const DEADLINE_MS = 2_500;
const BUSY = new TenfootError('TIMEOUT', 'The service is busy. Try again in a moment.');

interface Bot {
  readonly gate: Gate;
  readonly runner: Runner;
  readonly edits: Edits | undefined;
}

/** The service as a bot. Without `edits`, every answer is the reply to Discord's own request, and nothing is sent out. */
export function discordRouter(gate: Gate, runner: Runner, publicKey: string | undefined, edits?: Edits): Router {
  const router = Router({ caseSensitive: true });
  if (publicKey === undefined) return router;
  const checkSignature = signatureCheck(publicKey);
  router
    .route('/interactions')
    .post(async (request, response) => {
      const exchange = exchangeOf(response);
      const body = await readBytes(request);
      checkSignature(request.headers, body);
      await send(exchange, await replyTo({ gate, runner, edits }, exchange, readInteraction(body)));
    })
    .all(allowOnly('POST'));
  return router;
}

async function replyTo(bot: Bot, exchange: Exchange, interaction: Interaction): Promise<Reply> {
  if (interaction.type === InteractionType.Ping) return jsonReply({ type: ResponseType.Pong });
  const { edits } = bot;
  const isSuggestion = interaction.type === InteractionType.ApplicationCommandAutocomplete;
  const reply =
    edits === undefined || isSuggestion
      ? work(bot, exchange, interaction)
      : deferringIfSlow(bot, edits, exchange, interaction, originalOf(interaction));
  try {
    return await inTime(reply);
  } catch (thrown) {
    return jsonReply(errorResponse(interaction, noted(exchange, thrown)));
  }
}

async function work(
  { gate, runner }: Bot,
  exchange: Exchange,
  interaction: UserInteraction,
  defer?: HandOver,
): Promise<Reply> {
  const task: DiscordTask = { kind: 'discord', interaction, defers: defer !== undefined };
  await gate.admitAs(exchange, `discord:${callerOf(interaction) ?? ''}`);
  return runner.run(exchange, task, (attempt) => answerDiscord(task, attempt), defer);
}

/** What the event loop can answer or refuse, it does at once. Whatever goes to the pool is deferred. */
function deferringIfSlow(
  bot: Bot,
  edits: Edits,
  exchange: Exchange,
  interaction: Asking,
  original: string,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    let isDeferred = false;
    const reply: Promise<Reply> = work(bot, exchange, interaction, () => {
      if (!isDeferred) {
        // The user has been told to try again.
        if (exchange.response.headersSent) throw BUSY;
        const data = isPrivate(callOf(interaction)) ? { flags: MessageFlags.Ephemeral } : {};
        resolve(jsonReply({ type: ResponseType.DeferredChannelMessageWithSource, data }));
        edits.follow(original, reply, exchange.id);
        isDeferred = true;
      }
      // The work goes on when Discord, having had its deferral, hangs up.
      return { client: exchange.client, started: exchange.started, onHangUp: () => () => undefined };
    });
    reply.then(resolve, reject);
  });
}

/** A busy pool could keep even a small job waiting past the deadline. */
function inTime(reply: Promise<Reply>): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(BUSY), DEADLINE_MS);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Discord shows a user nothing of a status other than 200, so a refusal is a private message. */
function errorResponse({ type }: UserInteraction, error: TenfootError): APIInteractionResponse {
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return { type: ResponseType.ApplicationCommandAutocompleteResult, data: { choices: [] } };
  }
  return {
    type: ResponseType.ChannelMessageWithSource,
    data: { ...refusalMessage(error), flags: MessageFlags.Ephemeral },
  };
}
