import {
  InteractionResponseType as ResponseType,
  InteractionType,
  MessageFlags,
  type APIInteractionResponse as Response,
  type APIInteractionResponseCallbackData as Message,
} from 'discord-api-types/v10';
import { limitExceeded } from '../../core/errors';
import { metered } from '../../core/work';
import { outputOf } from '../../operations/define/envelope';
import { render } from '../../operations/define/formats';
import { answer } from '../../operations/define/perform';
import { prepare } from '../../operations/define/prepare';
import { rulesetsWith } from '../../operations/define/resolve';
import { outline } from '../../shapes/outline';
import { jsonReply, type Reply } from '../http/reply';
import type { Attempt } from '../work/attempt';
import { mapButtons, rerollButtons, rowsOf } from './buttons';
import {
  commandCallOf,
  rerolled,
  rerollId,
  rulesetOf,
  rulesFor,
  suggestionsFor,
  type CommandCall,
} from './command-call';
import { callerOf, type UserInteraction } from './interaction';

/** About half a second of work. */
const MOST_COST = 50_000;

export interface DiscordTask {
  readonly kind: 'discord';
  readonly interaction: UserInteraction;
}

/** Answers a command, a button or an autocomplete request, on the event loop or in a thread. */
export function answerDiscord({ interaction }: DiscordTask, attempt: Attempt): Reply {
  return jsonReply(metered(attempt.budget, () => respond(interaction, attempt)));
}

function respond(interaction: UserInteraction, attempt: Attempt): Response {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    return {
      type: ResponseType.ApplicationCommandAutocompleteResult,
      data: { choices: suggestionsFor(interaction.data, attempt.registry) },
    };
  }
  // A reroll is a new message, so that nobody can hide a bad roll under a better one.
  const again = interaction.type === InteractionType.MessageComponent;
  const message = carryOut(again ? rerolled(interaction.data.custom_id) : commandCallOf(interaction.data), attempt);
  const caller = callerOf(interaction);
  const credit = again && caller !== undefined ? { content: `<@${caller}> rolled again.` } : {};
  return { type: ResponseType.ChannelMessageWithSource, data: { ...message, ...credit } };
}

function carryOut(commandCall: CommandCall, attempt: Attempt): Message {
  const { command, values } = commandCall;
  const isPrivate = values.private ?? command.secret ?? false;
  const { registry } = attempt;
  const [operation, input] = command.request(values, rulesetOf(registry, values.ruleset));
  const offered = rulesetsWith(operation);
  const usual = offered.includes(registry.defaultRuleset) ? registry.defaultRuleset : offered[0];
  const rules = rulesFor(registry, values.ruleset ?? usual);
  const view = command.secret && !isPrivate ? 'PLAYER' : 'REFEREE';
  const given = { ...input, view, ...rules, ...(values.seed !== undefined && { seed: values.seed }) };
  attempt.operations = [operation.name];
  const call = prepare(operation, given, registry);
  if (call.cost > MOST_COST) throw limitExceeded('That is too much work for a chat. Ask for less, or use the API.');
  attempt.budget.setPrice(call.cost);
  const value = answer(call, attempt);
  attempt.budget.writeValue(value, true);
  const reroll = operation.kind === 'action' ? rerollId(commandCall) : undefined;
  return {
    ...render(outline(outputOf(operation)), value, 'discord', call),
    // Whoever picks the seed picks the result, and the table should know.
    ...(values.seed !== undefined && !isPrivate && { content: 'Replayed from a chosen seed.' }),
    components: rowsOf([...rerollButtons(reroll), ...(isPrivate ? mapButtons(value) : [])]),
    ...(isPrivate && { flags: MessageFlags.Ephemeral }),
  };
}
