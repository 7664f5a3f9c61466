import {
  type ApplicationCommandDataResolvable,
  ApplicationCommandOptionType as OptionType,
  type ChatInputCommandInteraction,
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  InteractionContextType,
  type MessageComponentInteraction,
  MessageFlags,
} from 'discord.js';
import { CHARACTER_COMMANDS } from './characters';
import { asContent, type Command, type Reply, type Turn } from './command';
import { play } from './game';
import { DEEDS, join, leave, scene } from './players';
import { REFEREE_COMMANDS } from './referee';
import { tableOf } from './store';
import { Refusal } from './tenfoot';

const SINGLE: Record<string, Command> = { join, leave, scene };
const GROUPED: Record<string, Record<string, Command>> = {
  character: CHARACTER_COMMANDS,
  do: DEEDS,
  referee: REFEREE_COMMANDS,
};

type Request = ChatInputCommandInteraction | MessageComponentInteraction;

function definitions(): ApplicationCommandDataResolvable[] {
  const contexts = [InteractionContextType.Guild];
  return [
    ...Object.entries(SINGLE).map(([name, { description, options }]) => ({ name, description, options, contexts })),
    ...Object.entries(GROUPED).map(([name, commands]) => ({
      name,
      description: Object.keys(commands).join(', '),
      contexts,
      options: Object.entries(commands).map(([name, { description, options }]) => ({
        type: OptionType.Subcommand as const,
        name,
        description,
        options,
      })),
    })),
  ];
}

const queues = new Map<string, Promise<unknown>>();

/** One thing at a time for each channel and each player, so that every step reads what the last one stored. */
function inTurn<T>(ids: readonly string[], work: () => Promise<T>): Promise<T> {
  const done = Promise.allSettled(ids.map((id) => queues.get(id))).then(work);
  for (const id of ids) queues.set(id, done);
  return done.finally(() => ids.forEach((id) => queues.get(id) === done && queues.delete(id)));
}

async function carryOut(interaction: Request): Promise<Reply | undefined> {
  const { channel, channelId, user } = interaction;
  if (!channel?.isSendable()) throw new Refusal('The bot cannot post in this channel.');
  const turn: Turn = { player: user.id, channel, table: tableOf(channelId) };
  if (!interaction.isChatInputCommand()) {
    const picked = interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
    return play(turn, { choice: picked ?? interaction.customId }).then(() => undefined);
  }
  const { commandName, options } = interaction;
  const command = SINGLE[commandName] ?? GROUPED[commandName]?.[options.getSubcommand()];
  if (command === undefined) throw new Refusal('That command is out of date. Reload Discord.');
  const given = options.data.flatMap((option) => option.options ?? option);
  return command.run({
    ...turn,
    interaction,
    values: Object.fromEntries(given.map(({ name, value }) => [name, value])),
  });
}

function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(String(error));
  const cause =
    error instanceof DiscordAPIError
      ? `Discord answered “${error.message}”`
      : 'The bot cannot reach Tenfoot or Discord, or has a fault';
  return `${cause}. Use /scene to see how the game stands.`;
}

async function answer(interaction: Request): Promise<void> {
  const isCommand = interaction.isChatInputCommand();
  const flags = MessageFlags.Ephemeral;
  // Discord waits only three seconds for a first answer. Presses take their places in the queue as they come.
  const deferred = isCommand ? interaction.deferReply({ flags }) : interaction.deferUpdate();
  const queued = inTurn([interaction.channelId, interaction.user.id], () => deferred.then(() => carryOut(interaction)));
  const [, reply] = await Promise.all([deferred, queued.catch(reasonOf)]);
  if (reply === undefined) return;
  const message = typeof reply === 'string' ? { content: asContent(reply) } : reply;
  await (isCommand ? interaction.editReply(message) : interaction.followUp({ ...message, flags }));
}

async function main({ DISCORD_TOKEN, DISCORD_API_URL }: NodeJS.ProcessEnv): Promise<void> {
  if (DISCORD_TOKEN === undefined) throw new Error('Set DISCORD_TOKEN to the token of your application’s bot.');
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    // discord.js does not read the `allowed_mentions` of the service's messages.
    allowedMentions: { parse: [] },
    rest: DISCORD_API_URL === undefined ? {} : { api: DISCORD_API_URL.replace(/\/v10\/?$/, '') },
  });
  client.on(Events.InteractionCreate, (interaction) => {
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent()) return;
    answer(interaction).catch((error) => console.error(String(error)));
  });
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  await client.login(DISCORD_TOKEN);
  const { application, user } = await ready;
  await application.commands.set(definitions());
  console.log(`${user.tag} is ready.`);
}

main(process.env).catch((error) => {
  console.error(String(error));
  process.exit(1);
});
