/** `/character`: a player's own characters, which outlast any game. */
import { type Command, download, entries, file, integer, type Reply, required, text, type Use } from './command';
import { type Character, charactersBy, saveCharacter } from './store';
import { call, type CharacterState, type Message, Refusal } from './tenfoot';

const NONE = 'You have no character. Use /character roll.';
const ABILITIES = ['str', 'int', 'wis', 'dex', 'con', 'cha'];
const RULESET = text('ruleset', 'The rules that it is made under', ['BASIC', 'BX']);
const ALIGNMENT = text('alignment', 'Its alignment', ['Lawful', 'Neutral', 'Chaotic']);
export const WHICH = text('character', 'Its name. Left out, your newest');

export function pick(characters: readonly Character[], name: unknown, none: string): Character {
  const picked = characters.findLast(({ state }) =>
    typeof name === 'string' ? state.name.toLowerCase() === name.toLowerCase() : state.retainer === undefined,
  );
  if (picked !== undefined) return picked;
  throw new Refusal(
    characters.length === 0 ? none : `Name one of: ${characters.map(({ state }) => state.name).join(', ')}.`,
  );
}

function keep({ player }: Use, state: CharacterState, message: Message): Reply {
  saveCharacter({ player, channel: null, state });
  return { ...message, content: 'It is yours. Use /join to bring it into a game.' };
}

async function bringIn(use: Use, sheet: object): Promise<Reply> {
  const { character, discord } = await call<{ character: { state: CharacterState }; discord: Message }>(
    'characters/import?include=discord',
    { ...sheet, packs: use.table.packs },
  );
  return keep(use, character.state, discord);
}

export const CHARACTER_COMMANDS: Record<string, Command> = {
  roll: {
    description: 'Roll a new character',
    options: [
      text('class', 'Such as dwarf'),
      text('name', 'Its name'),
      integer('level', 'Its level'),
      ALIGNMENT,
      RULESET,
    ],
    async run(use) {
      const { result, discord } = await call<{ result: { state: CharacterState }; discord: Message }>(
        'characters/roll?include=discord',
        { ...use.values, class: undefined, classId: use.values.class, packs: use.table.packs },
      );
      return keep(use, result.state, discord);
    },
  },
  sheet: {
    description: 'Bring in a character from its paper sheet',
    options: [
      required(text('name', 'Its name')),
      required(text('class', 'Such as dwarf')),
      ...ABILITIES.map((name) => required(integer(name, 'The score'))),
      required(integer('hp', 'Its hit points when it is well')),
      integer('level', 'Its level'),
      integer('xp', 'Its experience points'),
      integer('gold', 'In gp'),
      text('items', 'Such as: chain mail, sword +1, 3 torches'),
      text('spells', 'Such as: sleep, light'),
      ALIGNMENT,
      RULESET,
    ],
    run(use) {
      const { hp, items, spells, str, int, wis, dex, con, cha, ...rest } = use.values;
      const abilities = { str, int, wis, dex, con, cha };
      return bringIn(use, { ...rest, abilities, maxHitPoints: hp, items: entries(items), spells: entries(spells) });
    },
  },
  import: {
    description: 'Bring in a character from Foundry',
    options: [file('The file that Export Data gives'), RULESET],
    async run(use) {
      const actor = await download(use.interaction.options.getAttachment('file', true));
      return bringIn(use, { foundry: await actor.text(), ruleset: use.values.ruleset });
    },
  },
  show: {
    description: 'See one of your characters’ sheets',
    options: [WHICH],
    run({ player, table, values }) {
      const { state } = pick(charactersBy('player', player), values.character, NONE);
      return call<Message>('characters/sheet?format=discord', { character: state, packs: table.packs, view: 'PLAYER' });
    },
  },
};
