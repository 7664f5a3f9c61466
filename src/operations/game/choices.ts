/** Choices as a caller sees them, and finds them again by their keys. */

import { hash } from 'node:crypto';
import { z } from 'zod';
import { ruleViolation } from '../../core/errors';
import { LONGEST_LABEL, shortLabel } from '../../rules/battle/choices';
import type { AuthorityTest } from '../../rules/game/authority';
import { choices } from '../../rules/game/choices';
import type { Game } from '../../rules/game/game';
import { observe, type Observation } from '../../rules/game/observe';
import { objectType } from '../define';
import { commandInputOf, GameCommandType, type CommandInput } from './command';

const HASH_LENGTH = 12;

export const GameChoiceType = objectType(
  'GameChoice',
  'Something that the party can do now. It gives no secret away.',
  {
    key: z.string().describe('For a button. `playGame` takes it as `choice`, until the game has moved on.'),
    label: z.string().describe(`For a button: at most ${LONGEST_LABEL} characters.`),
    command: GameCommandType.describe('Send it to `playGame` as it is.'),
    character: z.string().nullable().describe('The key of the character whose choice it is, if it is one character’s.'),
  },
);
export type GameChoice = z.output<typeof GameChoiceType>;

/** A key shows its kind of command, so that a request can be priced before its game is read. */
export function keyPrefix(kind: CommandInput['kind']): string {
  return `${kind.toLowerCase()}-`;
}

function digestOf(value: unknown): string {
  return hash('sha1', JSON.stringify(value), 'hex').slice(0, HASH_LENGTH);
}

/**
 * How things stand for the players. Keys are made from it, so a button lapses with the scene that it was offered in,
 * yet outlasts another player's order and whatever the referee does unseen.
 */
function momentOf({ state, battle }: Game, { title, text }: Observation): string {
  return digestOf([state.moves, state.clock, battle?.round, title, text]);
}

/** All of them, or those that one player may make. */
export function choicesView(game: Game, seen: Observation, whyNot?: AuthorityTest): GameChoice[] {
  const moment = momentOf(game, seen);
  const offered = new Map<string, GameChoice>();
  for (const { label, command, character } of choices(game)) {
    if (whyNot?.(command) !== undefined) continue;
    const input = commandInputOf(game, command);
    const key = keyPrefix(input.kind) + digestOf([moment, input]);
    if (!offered.has(key)) offered.set(key, { key, label: shortLabel(label), command: input, character });
  }
  return [...offered.values()];
}

export function chosenCommand(game: Game, key: string): CommandInput {
  const chosen = choicesView(game, observe(game)).find((each) => each.key === key);
  if (chosen === undefined) throw ruleViolation('That choice is not on offer now. The game has moved on.');
  return chosen.command;
}
