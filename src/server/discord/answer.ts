import {
  InteractionResponseType as ResponseType,
  InteractionType,
  MessageFlags,
  type APIInteractionResponse as Response,
  type APIInteractionResponseCallbackData as Message,
} from 'discord-api-types/v10';
import { generateDungeon } from '../../operations/all';
import { limitExceeded } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { metered } from '../../core/work';
import { outputOf, type Answering } from '../../operations/define/envelope';
import { render } from '../../operations/define/formats';
import { answer } from '../../operations/define/perform';
import { prepare } from '../../operations/define/prepare';
import { rulesetsWith } from '../../operations/define/resolve';
import { outline } from '../../shapes/outline';
import { jsonReply, type Reply } from '../http/reply';
import type { Attempt } from '../work/attempt';
import { rulesetOf, rulesFor } from './bot-rules';
import { mapButtons, rerollButton, rowsOf } from './buttons';
import { commandCallOf, isPrivate, suggestionsFor, type CommandCall } from './command-call';
import { callerOf, type Asking, type UserInteraction } from './interaction';
import { drawnMap, mapCalls, type Attachment } from './maps';
import { rerolled, rerollId } from './reroll';

/** About half a second of work. */
const MOST_COST_AT_ONCE = 50_000;
/** Discord's limit for a file, where an interaction states none. */
const USUAL_FILE_BYTES = 10 * 1024 * 1024;

const NO_MAP = {
  public:
    'There is no map here, since a link to it would give away the seed. Whoever runs this bot can set DISCORD_DEFER to have the players’ map attached.',
  private:
    'There is no map here. Whoever runs this bot can set DISCORD_DEFER to have maps attached, or PUBLIC_URL for links.',
  tooLarge: 'A map is left off, since it is larger than a file may be here. Ask for fewer rooms.',
};

export interface DiscordTask {
  readonly kind: 'discord';
  readonly interaction: UserInteraction;
  /** Whether an answer from the pool is sent later, as an edit. */
  readonly defers: boolean;
}

export interface Answer {
  readonly data: Message;
  /** Drawing always goes to the pool, so only a deferred answer has these. */
  readonly files?: readonly Attachment[];
}

/** Answers a command, a button or an autocomplete request, on the event loop or in a thread. */
export function answerDiscord(task: DiscordTask, attempt: Attempt): Reply {
  return jsonReply(metered(attempt.budget, () => respond(task, attempt)));
}

export function callOf({ type, data }: Asking): CommandCall {
  return type === InteractionType.MessageComponent ? rerolled(data.custom_id) : commandCallOf(data);
}

function respond({ interaction, defers }: DiscordTask, attempt: Attempt): Response {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    return {
      type: ResponseType.ApplicationCommandAutocompleteResult,
      data: { choices: suggestionsFor(interaction.data, attempt.registry) },
    };
  }
  // A reroll is a new message, so that nobody can hide a bad roll under a better one.
  return { type: ResponseType.ChannelMessageWithSource, ...carryOut(interaction, defers, attempt) };
}

/** What the table should know of how a result came about. Whoever picks the seed picks the result. */
function originOf(interaction: Asking, commandCall: CommandCall): string[] {
  const caller = callerOf(interaction);
  if (interaction.type === InteractionType.MessageComponent && caller !== undefined)
    return [`<@${caller}> rolled again.`];
  return commandCall.values.seed === undefined || isPrivate(commandCall) ? [] : ['Replayed from a chosen seed.'];
}

function requestOf(commandCall: CommandCall, attempt: Attempt): [Answering, object] {
  const { command, values } = commandCall;
  const { registry } = attempt;
  const [operation, input] = command.request(values, rulesetOf(registry, values.ruleset));
  const offered = rulesetsWith(operation);
  const usual = offered.includes(registry.defaultRuleset) ? registry.defaultRuleset : offered[0];
  const view = command.secret && !isPrivate(commandCall) ? 'PLAYER' : 'REFEREE';
  // Drawn here, so that a dungeon and its maps have the same one.
  const seed = operation.kind === 'action' && { seed: values.seed ?? attempt.freshSeed() };
  return [operation, { ...input, view, ...rulesFor(registry, values.ruleset ?? usual), ...seed }];
}

function carryOut(interaction: Asking, defers: boolean, attempt: Attempt): Answer {
  const commandCall = callOf(interaction);
  const hidden = isPrivate(commandCall);
  const [operation, given] = requestOf(commandCall, attempt);
  attempt.operations = [operation.name];
  const call = prepare(operation, given, attempt.registry);
  const hasMap = operation === generateDungeon;
  const maps = hasMap && defers ? mapCalls(call, given) : [];
  const cost = sumBy([call, ...maps], (each) => each.cost);
  if (cost > (defers ? LIMITS.cost : MOST_COST_AT_ONCE))
    throw limitExceeded('That is too much work for a chat. Ask for less, or use the API.');
  attempt.budget.setPrice(cost);
  const value = answer(call, attempt);
  attempt.budget.writeValue(value, true);
  const message = render(outline(outputOf(operation)), value, 'discord', call);
  const drawn = maps.map((map) => drawnMap(map, interaction.attachment_size_limit ?? USUAL_FILE_BYTES, attempt));
  const [shown] = drawn;
  const files = drawn.filter((file) => file !== undefined);
  const links = hidden ? mapButtons(value) : [];
  const remarks = [
    ...originOf(interaction, commandCall),
    ...(hasMap && !defers && links.length === 0 ? [hidden ? NO_MAP.private : NO_MAP.public] : []),
    ...(files.length < drawn.length ? [NO_MAP.tooLarge] : []),
  ];
  const image = shown && { image: { url: `attachment://${shown.filename}` } };
  const data = {
    ...message,
    ...(remarks.length > 0 && { content: remarks.join('\n') }),
    embeds: message.embeds.map((embed) => ({ ...embed, ...image })),
    components: rowsOf([...(operation.kind === 'action' ? [rerollButton(rerollId(commandCall))] : []), ...links]),
    ...(hidden && { flags: MessageFlags.Ephemeral }),
  };
  return { data, ...(files.length > 0 && { files }) };
}
