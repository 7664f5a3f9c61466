import { describeGame, gameMapSvg, playGame, startGame } from '../../../src/operations/all';
import type { WrittenCommand } from '../../../src/operations/game/command';
import { call, refusal } from '../../support/call';
import { carried, hero, type Traits, type Typed, worn } from '../../support/characters';
import type { Script } from '../../support/dice';
import { withFaces } from '../../support/rolled';

export const RULESETS = ['BASIC', 'BX'] as const;
export type RulesetId = (typeof RULESETS)[number];

/** In rounds. */
export const TURN = 60;
export const DAY = 144 * TURN;

type Answer = ReturnType<typeof call<typeof playGame>>;
export type Game = Answer['result'] & Pick<Answer, 'rolls'>;
export type Command = WrittenCommand;

export const TORCHES = carried('torch', { quantity: 6 });

/** A fighter of level 1 with 8 hit points, a sword and the party's torches, who moves 120. */
export function ann(traits: Traits = {}): Typed {
  const equipment = [worn('sword'), TORCHES, ...(traits.equipment ?? [])];
  return someone('Ann', { ...traits, equipment });
}

/** A fighter with 8 hit points a level and nothing else, unless the traits say so. */
export function someone(name: string, { level = 1, ...traits }: Traits = {}): Typed {
  const health = { hitPointsByLevel: Array(level).fill(8), hitPoints: 8 * level };
  return hero({ key: name.toLowerCase(), name, level, ...health, ...traits });
}

export function bo(traits: Traits = {}): Typed {
  return someone('Bo', traits);
}

export function thief(traits: Traits = {}): Typed {
  return someone('Tam', { class: 'THIEF', equipment: [carried('thieves-tools')], ...traits });
}

/** Of level 5, which has spells of three levels. */
export function mage(...spells: string[]): Typed {
  return someone('Mab', { class: 'MAGIC_USER', level: 5, spellBook: spells, preparedSpells: spells });
}

export function cleric(...spells: string[]): Typed {
  return someone('Cyr', { class: 'CLERIC', level: 4, preparedSpells: spells });
}

export function gold(gp: number) {
  return { coins: { gp } };
}

/**
 * A floor of rooms 30 feet square in a row from west to east, with 20 feet of corridor between each two. The party
 * begins 10 feet from the first. From the west wall of one room to that of the next is 50 feet.
 */
export function row(rooms: readonly object[], more: object = {}): object {
  return {
    stairs: [{ kind: 'ENTRANCE', x: 1, y: 2, direction: 'EAST' }],
    rooms: rooms.map((room, index) => ({ x: 3 + 5 * index, y: 1, width: 3, height: 3, ...room })),
    corridors: rooms.slice(1).map((_, index) => ({ squares: [6, 7].map((x) => [x + 5 * index, 2]) })),
    ...more,
  };
}

/** In the east wall of a row's first room. */
export function eastDoor(kind: string, more: object = {}) {
  return { id: 'gate', x: 5, y: 2, direction: 'EAST', kind, ...more };
}

/** A room over a room, joined by stairs in the east wall of the upper one. */
export function twoFloors(upper: object = {}, lower: object = {}): object[] {
  const flight = { x: 6, y: 2, direction: 'EAST' };
  const entrance = { kind: 'ENTRANCE', x: 1, y: 2, direction: 'EAST' };
  return [
    row([upper], { stairs: [entrance, { kind: 'DOWN', ...flight }] }),
    { stairs: [{ kind: 'UP', ...flight }], rooms: [{ x: 8, y: 1, width: 3, height: 3, ...lower }] },
  ];
}

export function dungeon(floors: readonly object[], ruleset: RulesetId = 'BASIC') {
  return { kind: 'DUNGEON', version: 1, ruleset, name: 'The Cellar', floors } as const;
}

export interface Setup {
  readonly ruleset?: RulesetId;
  readonly party?: readonly Typed[];
  /** Of a `row`. Left out, two bare ones. */
  readonly rooms?: readonly object[];
  readonly doors?: readonly object[];
  /** In the place of the row. */
  readonly floors?: readonly object[];
  /** One orc wanders, with the usual chance. Otherwise nothing does. */
  readonly wanderers?: boolean;
  readonly inTown?: boolean;
  readonly packs?: readonly object[];
}

export function startInput(setup: Setup = {}) {
  const { ruleset = 'BASIC', party = [ann()], rooms = [{}, {}], doors = [], inTown, packs } = setup;
  const { floors = [row(rooms, { doors, wanderingMonsters: [{ monster: 'orc', number: '1' }] })] } = setup;
  const characters = party.map((character) => ({ ...character, ruleset }));
  return { ruleset, characters, dungeon: dungeon(floors, ruleset), inTown, packs };
}

/** On the entrance stairs. */
export function start(setup: Setup = {}): Game {
  const { result, rolls } = call(startGame, startInput(setup));
  const game = { ...result, rolls };
  return setup.wanderers === true ? game : referee(game, { wanderingChance: 0 });
}

/** Just inside the first room, 5 rounds into the game. */
export function enter(setup: Setup = {}, script: Script = {}): Game {
  return play(start(setup), EAST, script);
}

/** With these faces first and the game's seed after. Fails if any face is left over. */
export function play({ state }: Pick<Game, 'state'>, command: Command, script: Script = {}): Game {
  const { result, rolls } = withFaces(playGame, { game: state, command }, script);
  return { ...result, rolls };
}

export function playAll(game: Game, ...commands: Command[]): Game {
  return commands.reduce((each, command) => play(each, command), game);
}

export function referee(game: Game, fields: object, script: Script = {}): Game {
  return play(game, { kind: 'REFEREE', ...fields }, script);
}

/** Why a command is not legal. Fails unless it is refused as a rule violation. */
export function whyNot({ state }: Game, command: Command): string {
  const { code, message } = refusal(playGame, { game: state, command });
  expect({ code, message }).toMatchObject({ code: 'RULE_VIOLATION' });
  return message;
}

export const EAST: Command = { kind: 'GO', exit: 'east' };
export const WEST: Command = { kind: 'GO', exit: 'west' };
export const LEAVE: Command = { kind: 'LEAVE' };
export const SEARCH: Command = { kind: 'SEARCH' };
export const TAKE: Command = { kind: 'TAKE' };

export function rest(turns: number): Command {
  return { kind: 'REST', turns };
}

/** A meeting at 20 feet, in which the party is not surprised. */
export const MET: Script = { 'surprise:party': [6], distance: [1, 1] };

/** A room's contents. With no `reaction` it is rolled. */
export function orcs(count: number, reaction?: string) {
  return { monsters: [{ monster: 'orc', count }], reaction };
}

/** The referee strikes them dead. */
export function slay(game: Game, ...keys: string[]): Game {
  return referee(game, { adjustments: keys.map((combatant) => ({ combatant, damage: 100 })) });
}

/** The state of one of the party, outside a battle. */
export function member({ state }: Game, key = 'ann') {
  const found = state.characters.find((each) => each.key === key);
  if (found === undefined) throw new Error(`The party has no ${key}`);
  return found;
}

export function keys({ players }: Game): string[] {
  return players.party.map(({ key }) => key);
}

export function wealth({ players }: Game): number[] {
  return players.party.map((each) => each.wealth);
}

export function stock(game: Game, itemId: string, key = 'ann'): number {
  return member(game, key).equipment.reduce((sum, item) => sum + (item.itemId === itemId ? item.quantity : 0), 0);
}

export function conditions(game: Game, key = 'ann'): string[] {
  return member(game, key).conditions.map(({ kind }) => kind);
}

export function exits({ players }: Game): string[] {
  return players.exits.map(({ key }) => key).sort();
}

export function kinds({ events }: Game): string[] {
  return events.map(({ kind }) => kind);
}

/** What the players were told in the last step, or only that of one kind. */
export function told({ players }: Game, kind?: string): string {
  return players.events.flatMap((event) => (kind === undefined || event.kind === kind ? event.text : [])).join(' ');
}

export function rollsOf({ rolls }: Game, label: string) {
  return rolls.filter((roll) => roll.label === label);
}

export function roundsBetween(before: Game, after: Game): number {
  return after.state.clock - before.state.clock;
}

export function described({ state }: Game) {
  return call(describeGame, { game: state });
}

/** A room of the top floor by its number, as play has left it. */
export function roomOf(game: Game, number: number) {
  return described(game).dungeon.floors[0]!.rooms[number - 1]!;
}

export function doorOf(game: Game) {
  return described(game).dungeon.floors[0]!.doors[0]!;
}

export function mapOf({ state }: Game, input: object = {}): string {
  return String(call(gameMapSvg, { game: state, ...input }).body);
}
