/** A command as a caller sends it, with names, and as the rules take it. */

import { z } from 'zod';
import { findEquipment, findSpell, spellListOf } from '../../catalog/find';
import { settleCharacter } from '../../catalog/settle';
import { settleDungeon } from '../../catalog/settle-dungeon';
import { at, badInput, required, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { findParticipant } from '../../rules/battle/battle';
import { checkAboveZero, checkCharacter } from '../../rules/characters/check';
import type { Rules } from '../../rules/characters/rules';
import type { CharacterState } from '../../rules/characters/state';
import type { OfferedCommand } from '../../rules/game/choices/choice';
import {
  commandSchema,
  PLAIN_COMMANDS,
  rulingShape,
  type Command,
  type GivenOrder,
  type RefereeCommand,
} from '../../rules/game/command';
import type { Game } from '../../rules/game/game';
import { unknownUse } from '../../rules/game/identify';
import { treasureHere } from '../../rules/game/loot';
import { findMember, stateOfMember } from '../../rules/game/party';
import { asViolation } from '../../rules/game/step';
import type { CarriedItem } from '../../rules/items/carried';
import { findCarried } from '../../rules/items/inventory';
import { apparentName, isIdentified } from '../../rules/items/item';
import { checkDungeon } from '../../rules/maps/check';
import type { DungeonState } from '../../rules/maps/state';
import { classedAs, formOf, type Classed } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Header } from '../../rules/model/state';
import { mergeTreasure } from '../../rules/treasure/hoard';
import { orderFrom, OrderInput, orderInputOf, type OrderJson } from '../battle/orders';
import { TacticsType } from '../battle/tactics';
import { spellsField, spellsFrom } from '../characters/inputs';
import { ADJUSTMENT_FIELDS } from '../combat/adjust';
import { CombatantInput } from '../combat/combatant-input';
import { combatantRequest } from '../combat/combatant-request';
import { applyGearFields, GEAR_FIELDS } from '../combat/gear-input';
import { nameField } from '../common/basics';
import { classFrom } from '../common/class-input';
import { gainsFrom, itemsField } from '../common/item-input';
import { inputType, scalarType } from '../define';
import { CoinsInput } from '../treasure/holder';

const ORDER = commandSchema('ORDER', 'Give one character its order. The round is fought once all have one.', {
  order: OrderInput,
});
const tactics = TacticsType.optional().describe('What the party goes by for the rest of this battle.');
const ROUND = commandSchema('ROUND', 'Fight one round. Whoever has no order follows the default tactics.', {
  orders: z.array(OrderInput).max(LIMITS.partySize).optional(),
  tactics,
});
const FIGHT = commandSchema('FIGHT', 'Fight to the end, or for 100 rounds.', {
  tactics,
});
const PREPARE = commandSchema('PREPARE', 'Choose a caster’s spells, over a night in town.', {
  character: nameField('The key or name of a character.'),
  spells: spellsField.describe('A name to a slot.'),
});

const GameAdjustmentInput = inputType('GameAdjustmentInput', 'The referee’s word on one character or monster.', {
  combatant: nameField('Its key or name.'),
  xp: z.int().min(-LIMITS.xp).max(LIMITS.xp).default(0).describe('XP to add or take away, with no bonus or cap.'),
  receive: CoinsInput.optional().describe('Coins that it is given.'),
  pay: CoinsInput.optional().describe('Coins that it pays.'),
  ...ADJUSTMENT_FIELDS,
  ...GEAR_FIELDS,
});

const REFEREE = commandSchema('REFEREE', 'Overrule the game. Keep this command from the players.', {
  ...rulingShape,
  adjustments: z.array(GameAdjustmentInput).max(LIMITS.partySize).optional(),
  monsters: z.array(CombatantInput).max(10).optional().describe('They appear here, or join the battle.'),
  orders: z
    .array(OrderInput)
    .max(LIMITS.combatants)
    .optional()
    .describe('For the next round, to anyone in the battle.'),
  treasure: itemsField.optional().describe('Money and items to lay here, such as `500 gp` and `sword +1`.'),
});

const commandsSchema = z.discriminatedUnion('kind', [...PLAIN_COMMANDS, ORDER, ROUND, FIGHT, PREPARE, REFEREE]);
export type CommandInput = z.output<typeof commandsSchema>;
export type WrittenCommand = z.input<typeof commandsSchema>;

export const GameCommandType: z.ZodType<CommandInput, WrittenCommand> = scalarType(
  'GameCommand',
  'What the party does next: an object with a `kind`. The `command` of any of a game’s `choices` can be sent as it is.',
  commandsSchema,
);

function sentState<State extends Header<string>>(ruleset: Ruleset, state: State): State {
  if (state.ruleset === ruleset.id) return state;
  throw badInput(
    `This is a ${state.ruleset} ${state.kind}, and the game is ${ruleset.id}. Send a ${ruleset.id} one.`,
    'ruleset',
  );
}

function newcomer({ ruleset, options }: Rules, sent: CharacterState): CharacterState {
  const character = settleCharacter(ruleset, sentState(ruleset, sent));
  checkAboveZero(options, character);
  checkCharacter(ruleset, character);
  return character;
}

function otherDungeon({ ruleset }: Rules, sent: DungeonState | undefined): DungeonState | undefined {
  return at('dungeon', () => {
    const dungeon = sent && settleDungeon(ruleset, sentState(ruleset, sent));
    if (dungeon !== undefined) checkDungeon(ruleset, dungeon);
    return dungeon;
  });
}

function refereeCommand(game: Game, input: z.output<typeof REFEREE>): RefereeCommand {
  const { ruleset } = game;
  const { adjustments, monsters, treasure, join, dungeon, orders } = input;
  if (orders !== undefined && game.battle === undefined) throw ruleViolation('"orders" are for a battle.', 'orders');
  return {
    ...input,
    dungeon: otherDungeon(game, dungeon),
    orders: orders && givenOrders(game, orders),
    join: join?.map((character, index) => at(`join.${index}`, () => newcomer(game, character))),
    adjustments: adjustments?.map((each) => ({
      ...each,
      changeGear: (fight, creature) => applyGearFields(fight, creature, each),
    })),
    monsters: monsters?.map((each, index) => at(`monsters.${index}`, () => combatantRequest(ruleset, each, true))),
    treasure: treasure && mergeTreasure(at('treasure', () => gainsFrom(ruleset, treasure))),
  };
}

function givenOrder(game: Game, input: OrderJson): GivenOrder {
  const battle = required(game.battle, 'battle');
  const actor = findParticipant(battle, input.combatant);
  const item = input.item && keyAsSeen(game, actor.character?.equipment ?? [], input.item);
  const unknown = actor.character?.equipment.find((each) => each.key === item && !isIdentified(game.ruleset, each));
  if (unknown !== undefined && (input.power ?? input.spell) !== undefined)
    throw ruleViolation(unknownUse(game.ruleset, unknown));
  return { combatant: actor.key, order: orderFrom(battle, actor, { ...input, item }) };
}

function givenOrders(game: Game, inputs: readonly OrderJson[]): GivenOrder[] {
  return inputs.map((each, index) => at(`orders.${index}`, () => asViolation(() => givenOrder(game, each))));
}

/** By the name that the book has for it. */
function spellCalled(game: Game, character: string, name: string): string {
  const list = spellListOf(game.ruleset, stateOfMember(findMember(game, character)));
  const { spell, reversed } = at('spell', () => findSpell(game.ruleset, name, list));
  return formOf(spell, reversed).name;
}

/** An item that has not been identified answers only to its key and its looks, so that a guess tells nothing. */
function keyAsSeen({ ruleset }: Game, items: readonly CarriedItem[], name: string): string {
  const asSeen = (item: CarriedItem): CarriedItem =>
    isIdentified(ruleset, item)
      ? item
      : { key: item.key, itemId: item.key, name: apparentName(ruleset, item), quantity: item.quantity };
  return asViolation(() => findCarried(ruleset, items.map(asSeen), name).key);
}

function ownKey(game: Game, character: string, name: string): string {
  return keyAsSeen(game, stateOfMember(findMember(game, character)).equipment, name);
}

function withClass<Input extends Partial<Classed>>(ruleset: Ruleset, input: Input): Input {
  const record = classFrom(ruleset, input);
  return record === undefined ? input : { ...input, classId: undefined, ...classedAs(record) };
}

/** For a game in which that kind of command can be given now. */
export function commandFrom(game: Game, input: CommandInput): Command {
  const { ruleset } = game;
  switch (input.kind) {
    case 'ORDER':
      return { kind: 'ORDER', ...at('order', () => asViolation(() => givenOrder(game, input.order))) };
    case 'ROUND':
      return { ...input, orders: input.orders && givenOrders(game, input.orders) };
    case 'CAST':
      return { ...input, spell: spellCalled(game, input.character, input.spell) };
    case 'USE':
      return {
        ...input,
        item: ownKey(game, input.character, input.item),
        spell: input.spell && spellCalled(game, input.character, input.spell),
      };
    case 'TAKE':
      return { ...input, item: input.item && keyAsSeen(game, treasureHere(game)?.treasure.items ?? [], input.item) };
    case 'DROP':
    case 'GIVE':
    case 'SELL':
    case 'IDENTIFY':
      return input.item === undefined ? input : { ...input, item: ownKey(game, input.character, input.item) };
    case 'EQUIP': {
      const keyOf = (name: string): string => ownKey(game, input.character, name);
      return { ...input, equip: input.equip?.map(keyOf), unequip: input.unequip?.map(keyOf) };
    }
    case 'PREPARE':
      return {
        ...input,
        spells: spellsFrom(
          ruleset,
          input.spells,
          spellListOf(ruleset, stateOfMember(findMember(game, input.character))),
        ),
      };
    case 'BUY':
      return { ...input, item: at('item', () => findEquipment(ruleset, input.item)).id };
    case 'HIRE':
      return withClass(ruleset, input);
    case 'REPLACE':
      return { ...withClass(ruleset, input), with: at('with', () => input.with && newcomer(game, input.with)) };
    case 'NEW_DUNGEON':
      return { ...input, dungeon: otherDungeon(game, input.dungeon) };
    case 'REFEREE':
      return refereeCommand(game, input);
    default:
      return input;
  }
}

/** The inverse, for what is offered. */
export function commandInputOf({ battle }: Game, command: OfferedCommand): CommandInput {
  if (command.kind !== 'ORDER') return command;
  const fought = required(battle, 'battle');
  return { kind: 'ORDER', order: orderInputOf(fought, findParticipant(fought, command.combatant), command.order) };
}
