import { settlingWarnings } from '../../catalog/item-warnings';
import { settleCharacter } from '../../catalog/settle';
import { settleDungeon } from '../../catalog/settle-dungeon';
import { settleGame } from '../../catalog/settle-game';
import { settleBattle, settleExpedition, settleGroup, settleTreasure } from '../../catalog/settle-nested';
import { settleSeaFight, settleShip } from '../../catalog/settle-ship';
import { at, TenfootError } from '../../core/errors';
import type { BattleState } from '../../rules/battle/state';
import { checkAboveZero } from '../../rules/characters/check';
import { keyedApart } from '../../rules/characters/keys';
import type { Rules } from '../../rules/characters/rules';
import type { CharacterState } from '../../rules/characters/state';
import type { ExpeditionState } from '../../rules/exploration/state';
import type { GameState } from '../../rules/game/state';
import type { DungeonState } from '../../rules/maps/state';
import type { Options } from '../../rules/model/options';
import type { Ruleset } from '../../rules/model/ruleset';
import type { GroupState } from '../../rules/monsters/group';
import type { SeaFightState, ShipState } from '../../rules/sea/state';
import type { HoardState } from '../../rules/treasure/hoard';

type State =
  | CharacterState
  | GroupState
  | HoardState
  | BattleState
  | ExpeditionState
  | DungeonState
  | GameState
  | ShipState
  | SeaFightState;

function settled(ruleset: Ruleset, state: State): State {
  switch (state.kind) {
    case 'CHARACTER':
      return settleCharacter(ruleset, state);
    case 'GROUP':
      return settleGroup(ruleset, state);
    case 'HOARD':
      return settleTreasure(ruleset, state);
    case 'BATTLE':
      return settleBattle(ruleset, state);
    case 'EXPEDITION':
      return settleExpedition(ruleset, state);
    case 'DUNGEON':
      return settleDungeon(ruleset, state);
    case 'GAME':
      return settleGame(ruleset, state);
    case 'SHIP':
      return settleShip(ruleset, state);
    case 'SEA_FIGHT':
      return settleSeaFight(ruleset, state);
  }
}

function checkHitPoints(options: Options, state: State): void {
  const check = (path: string, character: CharacterState): void => at(path, () => checkAboveZero(options, character));
  if (state.kind === 'CHARACTER') checkAboveZero(options, state);
  if (state.kind === 'EXPEDITION' || state.kind === 'GAME')
    state.characters.forEach((each, index) => check(`characters.${index}`, each));
  if (state.kind === 'DUNGEON') {
    for (const [floor, { rooms }] of state.floors.entries()) {
      for (const [room, { npcParty }] of rooms.entries())
        npcParty?.forEach((each, index) => check(`floors.${floor}.rooms.${room}.npcParty.${index}`, each));
    }
  }
  if (state.kind !== 'BATTLE') return;
  for (const [index, { combatant }] of state.combatants.entries()) {
    if ('character' in combatant) check(`combatants.${index}.combatant.character`, combatant.character);
  }
}

/** A name in a state that leads nowhere makes it a damaged state, which is bad input. */
function settledOrRefused(ruleset: Ruleset, state: State): State {
  try {
    return settled(ruleset, state);
  } catch (error) {
    if (!(error instanceof TenfootError) || error.code !== 'NOT_FOUND') throw error;
    throw new TenfootError('BAD_INPUT', error.message, error.errors, error.suggestions);
  }
}

/** Where a state lies in an input: a field of an object, or an entry of a list. */
interface Place {
  readonly path: string;
  readonly holder: Record<string, unknown>;
  readonly name: string;
}

function placeOf(input: Record<string, unknown>, path: string): Place {
  const steps = path.split('.');
  const holder = steps.slice(0, -1).reduce((outer, step) => outer[step] as Record<string, unknown>, input);
  return { path, holder, name: steps.at(-1) ?? path };
}

/** A combatant that is given a `key` beside its state goes by that. */
function keepApart(places: readonly Place[]): void {
  const own = places.filter(
    ({ holder, name }) => (holder[name] as State).kind === 'CHARACTER' && holder.key === undefined,
  );
  const characters = keyedApart(
    own.map(({ path, holder, name }) => ({
      character: holder[name] as CharacterState,
      company: path.replace(/\.\d+\D*$/, ''),
    })),
  );
  for (const [index, { holder, name }] of own.entries()) holder[name] = characters[index];
}

function warningsOn(ruleset: Ruleset, sent: State, state: State): string[] {
  if (sent === state || sent.kind !== 'CHARACTER' || state.kind !== 'CHARACTER') return [];
  return settlingWarnings(ruleset, sent.equipment, state.equipment);
}

/**
 * Puts in place of each state in a checked input the one that the rules can take. No operation sees any other. Gives
 * what was assumed on the way.
 */
export function settleStates(
  input: Record<string, unknown>,
  sent: readonly { readonly path: string }[],
  { ruleset, options }: Rules,
): string[] {
  const warnings: string[] = [];
  const places = sent.map(({ path }) => placeOf(input, path));
  for (const { path, holder, name } of places) {
    const typed = holder[name] as State;
    at(path, () => checkHitPoints(options, typed));
    const state = at(path, () => settledOrRefused(ruleset, typed));
    holder[name] = state;
    warnings.push(...warningsOn(ruleset, typed, state).map((warning) => `${path}: ${warning}`));
  }
  if (places.length > 1) keepApart(places);
  return warnings;
}
