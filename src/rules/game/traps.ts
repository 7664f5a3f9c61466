/** Traps and specials: setting them off, and getting rid of them. */

import { required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { Creature } from '../combat/creature';
import { applyEffects } from '../combat/effects/apply';
import type { Fight } from '../combat/fight';
import { newGroup } from '../combat/groups';
import { can, inFight, isPresent, traitsOf } from '../combat/status';
import { rollCheck } from '../exploration/checks';
import { chanceOf, oddsFor } from '../exploration/odds';
import { passTrap } from '../exploration/traps';
import { ROUNDS_PER_TURN } from '../model/basics';
import type { Check } from '../model/edition/exploration';
import type { RoomSpecial, Trap } from '../model/schemas/encounter';
import { refereePlace, sendParty } from './arrival';
import { passRound, passRounds } from './clock';
import type { CommandOf } from './command';
import { setOccupants } from './dwellers';
import { collectEvents, noteForReferee, positionOf, tell, tellLater, type CommandPlan, type Game } from './game';
import { isTrapFound, isTrapOnTreasure, trapHere } from './hidden';
import { canMakeOut } from './light';
import { visitHere } from './memory';
import { actorFor, membersOf } from './party';
import { newSpot, roomHere } from './places';

export function removeTrap(game: Game): void {
  delete required(roomHere(game), 'room').trap;
  delete visitHere(game).trapFound;
}

/** Whatever a trap or a special calls up is no friend of the party's. */
function receiveSummoned(game: Game): void {
  const members = game.expedition.fight.arrivals
    .splice(0)
    .map(({ member }, index) => ({ ...member, key: `${member.key}-${index + 1}` }));
  if (members.length === 0) return;
  const spot = newSpot(game, positionOf(game));
  setOccupants(spot, { groups: [newGroup(game, members)], npcParty: null });
  spot.reaction = 'ATTACKS';
}

/** `spring` gives whether it went off. A trap works once. */
function resolveTrap(game: Game, trap: Trap, spring: (fight: Fight) => boolean): boolean {
  const tellFirst = tellLater(game);
  if (!spring(game.expedition.fight)) return false;
  // What a trap that only the referee can play is called would give it away.
  const isPlain = trap.leads !== undefined || trap.effects.some(({ kind }) => kind !== 'referee');
  const text = isPlain ? `A trap goes off: ${trap.name.toLowerCase()}!` : 'Something clicks.';
  tellFirst({ kind: 'TRAP', text });
  noteForReferee(game, `${refereePlace(game)}, trap: ${trap.description}`);
  removeTrap(game);
  receiveSummoned(game);
  if (trap.leads !== undefined) sendParty(game, trap.leads === 'DOWN' ? 'FLOOR_BELOW' : 'FLOOR_ABOVE');
  return true;
}

/** Gives whether it went off on any of these, who pass it in order. */
export function riskTrap(game: Game, passing: readonly Creature[]): boolean {
  const trap = trapHere(game);
  return (
    trap !== undefined &&
    passing.some(inFight) &&
    resolveTrap(game, trap, (fight) => passTrap(fight, trap, passing, false))
  );
}

/** For those who move about in a room. */
// ruling: game-traps
export function crossRoom(game: Game): boolean {
  if (isTrapOnTreasure(game) || isTrapFound(game)) return false;
  return riskTrap(
    game,
    membersOf(game).filter((member) => can(member, 'MOVE')),
  );
}

/** Its chance at a check, or -1 if it may not try. */
export function skillOf({ ruleset }: Game, member: Creature, skill: Check, smallTrap = false): number {
  const odds =
    member.character && oddsFor(ruleset, member.character, skill, { smallTrap, traits: traitsOf(member).skill });
  return odds ? chanceOf(odds) : -1;
}

export function planDisarm(game: Game, { character }: CommandOf<'DISARM'>): CommandPlan {
  const trap = trapHere(game);
  if (trap === undefined || !isTrapFound(game)) return 'The party has found no trap here. SEARCH first.';
  const thief = actorFor(game, character, (each) => skillOf(game, each, 'REMOVE_TRAPS'));
  if (typeof thief === 'string') return thief;
  if (skillOf(game, thief, 'REMOVE_TRAPS') < 0)
    return `${thief.name} does not know how to remove a trap. It takes a thief.`;
  return () => {
    tell(game, 'TRAP', `${thief.name} sets to work on the trap.`, { actor: thief.key });
    if (
      !resolveTrap(game, trap, (fight) => rollCheck(fight, thief, { skill: 'REMOVE_TRAPS', trap }).outcome === 'SPRUNG')
    ) {
      removeTrap(game);
      tell(game, 'TRAP', 'It is safe now.', { actor: thief.key, success: true });
    }
    passRounds(game, ROUNDS_PER_TURN);
  };
}

function setOff(game: Game, { name, alarm, effects, sends }: RoomSpecial, victims: readonly Creature[]): void {
  const visit = visitHere(game);
  visit.tried = [...(visit.tried ?? []), ...victims.map(({ key }) => key)].slice(-LIMITS.partySize);
  if (alarm === true) game.expedition.state.alarm = true;
  for (const victim of victims) applyEffects(game.expedition.fight, victim, effects ?? [], { name });
  receiveSummoned(game);
  if (sends !== undefined) sendParty(game, sends);
}

/** One that needs nobody to try it works once, as the party comes in. Gives whether there was one. */
export function meetSpecial(game: Game): boolean {
  const special = roomHere(game)?.special;
  if (special === undefined || special.trigger !== undefined || visitHere(game).tried !== undefined) return false;
  if (special.sight !== undefined) tell(game, 'SPECIAL', special.sight);
  setOff(game, special, membersOf(game).filter(isPresent));
  return true;
}

export function hasTried(game: Game, { key }: Creature): boolean {
  return visitHere(game).tried?.includes(key) === true;
}

export function planTry(game: Game, { character }: CommandOf<'TRY'>): CommandPlan {
  const special = roomHere(game)?.special;
  if (special?.trigger === undefined || !canMakeOut(game))
    return 'The party sees nothing here to try. ACT says anything else.';
  const actor = actorFor(game, character, (each) => Number(!hasTried(game, each)));
  if (typeof actor === 'string') return actor;
  return () => {
    const { effects, sends, alarm, trigger, description } = special;
    const note = `${refereePlace(game)}: ${actor.name} tries to ${trigger}. ${description}`;
    tell(game, 'SPECIAL', `${actor.name} steps up to ${trigger}.`, { actor: actor.key });
    const stepping = game.events.at(-1);
    if (effects !== undefined && hasTried(game, actor)) tell(game, 'SPECIAL', 'Nothing happens this time.');
    else setOff(game, special, [actor]);
    if ((effects ?? sends ?? alarm) === undefined) noteForReferee(game, note);
    collectEvents(game);
    if (game.events.findLast(({ secret }) => secret !== true) === stepping)
      tell(game, 'SPECIAL', 'If anything comes of it, the referee will tell you.');
    passRound(game);
  };
}
