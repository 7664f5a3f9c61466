/** What one player may say to a game that several share. */
import { listed } from '../../core/words';
import { takesOrders } from '../battle/obey';
import type { CharacterState } from '../characters/state';
import { isDeadCharacter } from '../model/dying';
import type { Command } from './command';
import type { Game } from './game';
import { awaitingOrders } from './orders';
import { creatureCalled, partyStates } from './party';

/** Gives the reason why a command is not this player's to give, if it is not. */
export type AuthorityTest = (command: Command) => string | undefined;

function isReferees(command: Command): boolean {
  return (
    command.kind === 'REFEREE' ||
    (command.kind === 'REPLACE' && command.with !== undefined) ||
    (command.kind === 'NEW_DUNGEON' && command.dungeon !== undefined)
  );
}

/** Those who would act by it, or give something up. What the party does as one, outside a battle, names nobody. */
function commanded(game: Game, command: Command): string[] {
  const fighters = (): string[] =>
    (game.battle?.creatures.filter((each) => each.home === 0 && takesOrders(each)) ?? partyStates(game)).map(
      ({ key }) => key,
    );
  switch (command.kind) {
    case 'ORDER':
      return [command.combatant];
    case 'ROUND':
      return [
        ...(command.orders ?? []).map(({ combatant }) => combatant),
        ...awaitingOrders(game).map(({ key }) => key),
      ];
    case 'FIGHT':
      return fighters();
    case 'FLEE':
      return game.battle === undefined ? [] : fighters();
    case 'TEMPLE':
      return [];
    default:
      return 'character' in command && command.character !== undefined ? [command.character] : [];
  }
}

/** A player has these characters, and their retainers. Keys of those who have left the game are passed over. */
export function authorityOf(game: Game, actingAs: readonly string[]): AuthorityTest {
  const everyone = [...partyStates(game), ...game.state.leftBehind.map(({ character }) => character)];
  const own = new Set(actingAs.flatMap((wanted) => creatureCalled(everyone, wanted)?.key ?? []));
  const isOwn = ({ key, retainer }: CharacterState): boolean =>
    own.has(key) || (retainer !== undefined && own.has(retainer.employer));
  return (command) => {
    if (own.size === 0) return 'You have no character in this game.';
    if (isReferees(command)) return 'That is for the referee to do.';
    const named = new Set(commanded(game, command).map((wanted) => creatureCalled(everyone, wanted)));
    const isLooted = (each: CharacterState): boolean => command.kind === 'GIVE' && isDeadCharacter(game.options, each);
    const others = everyone.filter((each) => named.has(each) && !isOwn(each) && !isLooted(each));
    if (others.length === 0) return undefined;
    const names = listed(others.map(({ name }) => name));
    return ['ROUND', 'FIGHT', 'FLEE'].includes(command.kind)
      ? `That would decide for ${names} too. Give your own orders, or leave it to the referee.`
      : `You do not play ${names}.`;
  };
}
