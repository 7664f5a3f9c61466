/** A player's commands at the table. Most of play goes by the buttons. */
import { pick, WHICH } from './characters';
import { type Command, entries, integer, type Option, required, text, type Use } from './command';
import { describe, overrule, ownCharacters, play } from './game';
import { type Character, charactersBy, saveCharacter } from './store';
import { type CharacterState, Refusal } from './tenfoot';

const ITEM = required(text('item', 'Its name'));
const QUANTITY = integer('quantity', 'Single pieces. Left out, all');
const TO = required(text('to', 'Who gets it'));
const TARGETS = text('targets', 'Whom it is meant for, parted by commas');
const LISTS = ['targets', 'spells', 'equip', 'unequip'];

type Fields = Record<string, unknown>;

function seated(use: Use): Character {
  return pick(ownCharacters(use), use.values.character, 'You have no character in this game. Use /join.');
}

/** A game's command for one's own character. Unless `shaped` says otherwise, its fields are the options. */
function deed(
  kind: string,
  description: string,
  options: Option[],
  shaped = (fields: Fields): object => fields,
): Command {
  return {
    description,
    options: [...options, WHICH],
    async run(use) {
      const fields = Object.entries(use.values).map(([name, value]) => [
        name,
        LISTS.includes(name) ? entries(value) : value,
      ]);
      await play(use, {
        command: { kind, ...shaped({ ...Object.fromEntries(fields), character: seated(use).state.key }) },
      });
      return 'Done.';
    },
  };
}

export const DEEDS: Record<string, Command> = {
  order: deed(
    'ORDER',
    'Give or change your order in a battle',
    [
      required(text('kind', 'Such as attack, fire, cast or use item')),
      TARGETS,
      ...['weapon', 'spell', 'item'].map((name) => text(name, 'Its name')),
    ],
    ({ character, ...order }) => ({ order: { ...order, combatant: character } }),
  ),
  act: deed('ACT', 'Try anything, for the referee to judge', [required(text('text', 'In your own words'))]),
  buy: deed('BUY', 'Buy from the price list', [ITEM, integer('count', 'How many bundles')]),
  sell: deed('SELL', 'Sell an item', [ITEM, QUANTITY]),
  give: deed('GIVE', 'Hand an item over', [ITEM, TO, QUANTITY]),
  pay: deed('GIVE', 'Hand money over', [required(integer('gp', 'How much')), TO], ({ gp, ...rest }) => ({
    ...rest,
    coins: { gp },
  })),
  drop: deed('DROP', 'Put an item down, or in town into the party’s store', [ITEM, QUANTITY]),
  equip: deed('EQUIP', 'Change what you wear or hold', [text('equip', 'To take up'), text('unequip', 'To put away')]),
  cast: deed('CAST', 'Cast a spell. In a battle, use /do order', [required(text('spell', 'Its name')), TARGETS]),
  use: deed('USE', 'Use a magic item. In a battle, use /do order', [ITEM, TARGETS]),
  prepare: deed('PREPARE', 'Choose spells in town', [required(text('spells', 'One to a slot, parted by commas'))]),
};

/** Under a member's key it would take that member's place, and under its name nobody could tell them apart. */
function fitted({ id, state }: Character, { table }: Use): CharacterState {
  const others = charactersBy('channel', table.channel).map((each) => each.state);
  const { name, key, ruleset, packs = [] } = state;
  const lacking = packs.find((pack) => !table.packs.some((each) => each.id === pack));
  if (lacking !== undefined)
    throw new Refusal(`${name} has played under the pack ${lacking}. Load it with /referee pack.`);
  if (others.some((each) => each.ruleset !== ruleset))
    throw new Refusal(`${name} is made for ${ruleset}, and the others here are not.`);
  return {
    ...state,
    key: others.some((each) => each.key === key) ? `newcomer-${id}` : key,
    name: others.some((each) => each.name === name) ? `${name} ${others.length + 1}` : name,
  };
}

export const join: Command = {
  description: 'Bring one of your characters into this channel’s game',
  options: [WHICH],
  async run(use) {
    const { channel, phase } = use.table;
    const free = charactersBy('player', use.player).filter((each) => each.channel === null);
    const character = pick(free, use.values.character, 'You have no character out of play. Use /character roll.');
    if (phase === 'BATTLE' || phase === 'ENDED')
      throw new Refusal(`Wait until the ${phase === 'ENDED' ? 'next game' : 'battle is over'}.`);
    const joining = { ...character, channel, state: fitted(character, use) };
    if (phase === undefined) saveCharacter(joining);
    else await overrule(use, { join: [joining.state] }, joining);
    return `${joining.state.name} has joined.`;
  },
};

export const leave: Command = {
  description: 'Take your character out of this channel’s game',
  options: [WHICH],
  async run(use) {
    const character = seated(use);
    if (use.table.phase === undefined) saveCharacter({ ...character, channel: null });
    // Underground, its savings are at the inn and not on its sheet.
    else if (use.table.phase !== 'TOWN') throw new Refusal('Wait until the party is in town.');
    else await overrule(use, { remove: [character.state.key] });
    return `${character.state.name} has left.`;
  },
};

export const scene: Command = {
  description: 'See the scene again, with your own choices',
  run: async (use) => (await describe(use, 'PLAYER')).message,
};
