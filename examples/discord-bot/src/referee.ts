/** `/referee`: whoever uses it first runs the channel's game, until it ends. */
import { PermissionFlagsBits } from 'discord.js';
import { type Command, download, entries, file, integer, type Option, required, text, type Use } from './command';
import { describe, editScene, overrule, play, takeStep } from './game';
import { atomically, charactersBy, saveCharacter, saveTable, tableOf } from './store';
import { call, fetchFile, type Message, type Pack, Refusal } from './tenfoot';

/** A REFEREE command, made from the options. */
function ruling(description: string, options: Option[], fieldsOf: (values: Use['values']) => object): Command {
  return { description, options, run: (use) => overrule(use, fieldsOf(use.values)).then(() => 'Done.') };
}

function commandFrom(json: unknown): object {
  try {
    return JSON.parse(String(json));
  } catch (error) {
    throw new Refusal(`That is not JSON: ${(error as Error).message}`);
  }
}

const COMMANDS: Record<string, Command> = {
  start: {
    description: 'Start a game in town, with those who have joined',
    options: [
      integer('rooms', 'On each floor of the dungeon'),
      integer('floors', 'How many floors'),
      integer('level', 'How deep it lies. Left out, the party’s level'),
      text('setting', 'Such as crypt or temple'),
      text('seed', 'The same seed and the same play give the same game'),
    ],
    async run({ values: { level, ...values }, ...turn }) {
      if (turn.table.game !== undefined) throw new Refusal('This channel has a game. Use /referee end first.');
      const characters = charactersBy('channel', turn.table.channel).map(({ state }) => state);
      if (characters.length === 0) throw new Refusal('Nobody has joined. Players use /character roll, and then /join.');
      await takeStep(turn, 'start', { ...values, dungeonLevel: level, characters, inTown: true });
      return 'The game is on. Use /referee view for the map and your notes.';
    },
  },
  view: {
    description: 'See the whole map and its key, and what the game has left for you to judge',
    async run(use) {
      const { message, dungeon } = await describe(use, 'REFEREE');
      const { notes, packs } = use.table;
      const key = { name: 'key.md', attachment: await fetchFile('dungeons/key.md', { dungeon, packs }) };
      const unread = notes.length === 0 ? [] : [{ name: 'notes.txt', attachment: Buffer.from(notes.join('\n\n')) }];
      saveTable({ ...use.table, notes: [] });
      return { ...message, files: [...(message.files ?? []), ...unread, key] };
    },
  },
  pack: {
    description: 'Load your own monsters, spells, items, classes and house rules',
    options: [file('A pack, as YAML or JSON')],
    async run(use) {
      const document = await download(use.interaction.options.getAttachment('file', true));
      const { valid, pack, discord } = await call<{ valid: boolean; pack: Pack; discord: Message }>(
        'packs/check?include=discord',
        document,
      );
      if (!valid) return { ...discord, content: 'It is not loaded.' };
      const table = { ...use.table, packs: [...use.table.packs.filter(({ id }) => id !== pack.id), pack] };
      try {
        // Those who use its records try it first, so that a change cannot block play.
        for (const { state } of charactersBy('channel', table.channel))
          await call('characters/sheet', { character: state, packs: table.packs });
        if (table.game === undefined) saveTable(table);
        else await overrule({ ...use, table }, {});
      } catch (error) {
        throw error instanceof Refusal ? new Refusal(`It is not loaded. ${error.message}`) : error;
      }
      return { ...discord, content: 'It is loaded for this channel.' };
    },
  },
  say: ruling('Tell the players something', [required(text('text', 'What they are told'))], ({ text }) => ({
    say: text,
  })),
  monsters: ruling(
    'Have monsters appear, or join the battle',
    [
      required(text('monster', 'Its name')),
      integer('count', 'How many'),
      text('reaction', 'How they take to the party', ['ATTACKS', 'HOSTILE', 'UNCERTAIN', 'FRIENDLY']),
    ],
    ({ reaction, ...group }) => ({ monsters: [group], reaction }),
  ),
  adjust: ruling(
    'Hurt, heal or reward a character or a monster',
    [
      required(text('who', 'Its name')),
      integer('damage', 'Hit points lost'),
      integer('healing', 'Hit points gained'),
      integer('xp', 'Experience gained'),
      text('items', 'Such as: 50 gp, sword +1'),
    ],
    ({ who, items, ...rest }) => ({ adjustments: [{ ...rest, combatant: who, addItems: entries(items) }] }),
  ),
  command: {
    description: 'Send any of the game’s commands',
    options: [required(text('json', 'Such as {"kind": "REFEREE", "reveal": true}'))],
    run: (use) => play(use, { command: commandFrom(use.values.json) }).then(() => 'Done.'),
  },
  end: {
    description: 'End the game for good. Characters and packs are kept',
    options: [
      required(text('sure', 'The dungeon is lost, and so is whatever the party has left in its store', ['yes'])),
    ],
    async run(use) {
      const { channel, packs, phase = 'ENDED' } = use.table;
      // By way of town, where the characters get their savings back.
      if (phase !== 'ENDED')
        await overrule(use, { ended: true, ...(phase !== 'TOWN' && { clear: true, toTown: true }) });
      await editScene({ ...use, table: tableOf(channel) }, { content: '', components: [] });
      atomically(() => {
        saveTable({ channel, packs, notes: [] });
        for (const character of charactersBy('channel', channel)) saveCharacter({ ...character, channel: null });
      });
      return 'The game is over, and its characters are free to /join another.';
    },
  },
};

/** A moderator may end a game whose referee has gone. */
function refereed(name: string, command: Command): Command {
  return {
    ...command,
    async run(use) {
      const { player, table, interaction } = use;
      const isModerating = name === 'end' && interaction.memberPermissions?.has(PermissionFlagsBits.ManageChannels);
      if ((table.referee ?? player) !== player && !isModerating) throw new Refusal('Someone else is the referee here.');
      return command.run({ ...use, table: { ...table, referee: player } });
    },
  };
}

export const REFEREE_COMMANDS = Object.fromEntries(
  Object.entries(COMMANDS).map(([name, command]) => [name, refereed(name, command)]),
);
