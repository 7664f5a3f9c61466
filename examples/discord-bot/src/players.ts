/** A player's commands at the table. Most of play goes by the buttons. */
import { pick, WHICH } from './characters';
import { type Command, entries, integer, type Option, required, text, type Use } from './command';
import { describe, overrule, ownCharacters, play } from './game';
import { type Character, charactersBy, saveCharacter } from './store';
import { Refusal } from './tenfoot';

const ITEM = required(text('item', 'Its name'));
const QUANTITY = integer('quantity', 'Single pieces. Left out, all');
const TARGETS = text('targets', 'Whom it is meant for, parted by commas');
const LISTS = ['targets', 'spells', 'equip', 'unequip'];

function seated(use: Use): Character {
  return pick(ownCharacters(use), use.values.character, 'You have no character in this game. Use /join.');
}

/** A game's command for one's own character, whose fields are the options. */
function deed(kind: string, description: string, ...options: Option[]): Command {
  return {
    description,
    options: [...options, WHICH],
    async run(use) {
      const fields = Object.entries(use.values).map(([name, value]) => [
        name,
        LISTS.includes(name) ? entries(value) : value,
      ]);
      await play(use, { command: { ...Object.fromEntries(fields), kind, character: seated(use).state.key } });
      return 'Done.';
    },
  };
}

export const DEEDS: Record<string, Command> = {
  act: deed('ACT', 'Try anything, for the referee to judge', required(text('text', 'In your own words'))),
  buy: deed('BUY', 'Buy from the price list', ITEM, integer('count', 'How many bundles')),
  sell: deed('SELL', 'Sell an item', ITEM, QUANTITY),
  give: deed('GIVE', 'Hand an item over', ITEM, required(text('to', 'Who gets it')), QUANTITY),
  drop: deed('DROP', 'Put an item down', ITEM, QUANTITY),
  equip: deed('EQUIP', 'Change what you wear or hold', text('equip', 'To take up'), text('unequip', 'To put away')),
  cast: deed('CAST', 'Cast a spell outside a battle', required(text('spell', 'Its name')), TARGETS),
  use: deed('USE', 'Use a magic item outside a battle', ITEM, TARGETS),
  prepare: deed('PREPARE', 'Choose spells in town', required(text('spells', 'One to a slot, parted by commas'))),
};

export const join: Command = {
  description: 'Bring one of your characters into this channel’s game',
  options: [WHICH],
  async run(use) {
    const { channel, game } = use.table;
    const free = charactersBy('player', use.player).filter((each) => each.channel === null);
    const character = pick(free, use.values.character, 'You have no character out of play. Use /character roll.');
    // Under a member's key, it would take that member's place.
    const isTaken = charactersBy('channel', channel).some(({ state }) => state.key === character.state.key);
    const state = isTaken ? { ...character.state, key: `newcomer-${character.id}` } : character.state;
    const moved = { ...character, channel, state };
    if (game === undefined) saveCharacter(moved);
    else await overrule(use, { join: [state] }, moved);
    return `${state.name} has joined.`;
  },
};

export const leave: Command = {
  description: 'Take your character out of this channel’s game',
  options: [WHICH],
  async run(use) {
    const moved = { ...seated(use), channel: null };
    if (use.table.game === undefined) saveCharacter(moved);
    // Underground, its savings are at the inn and not on its sheet.
    else if ((await describe(use, 'PLAYER')).game.floor !== null) throw new Refusal('Wait until the party is in town.');
    else await overrule(use, { remove: [moved.state.key] }, moved);
    return `${moved.state.name} has left.`;
  },
};

export const scene: Command = {
  description: 'See the scene again, with your own choices',
  run: async (use) => (await describe(use, 'PLAYER')).message,
};
