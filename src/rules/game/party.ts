/** Who is in the party, and what they can do between them. */

import { required, ruleViolation } from '../../core/errors';
import { listed, quoted } from '../../core/words';
import { applyWearing } from '../campaign/wearing';
import { loadedSpeed } from '../characters/load';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { characterOf, creatureIn } from '../combat/creatures';
import { speedOf } from '../combat/figures';
import { can, hindrance } from '../combat/status';
import { slowestSpeed } from '../exploration/party';
import { partyOf, type Party } from '../monsters/dwellers';
import type { CommandOf } from './command';
import { tell, type CommandPlan, type Game } from './game';
import type { GameState } from './state';

/** In marching order, the fallen too. */
export function membersOf({ battle, expedition }: Game): readonly Creature[] {
  return (
    battle?.creatures.filter(({ home, character }) => home === 0 && character !== null) ?? expedition.fight.creatures
  );
}

export function ableMembers(game: Game): Creature[] {
  return membersOf(game).filter((member) => can(member, 'ACT'));
}

export function stateOfMember(member: Creature): CharacterState {
  return required(characterOf(member), 'character');
}

export function partyStates(game: Game): CharacterState[] {
  return membersOf(game).map(stateOfMember);
}

/** By its key, or else by its name. */
export function creatureCalled<T extends Pick<Creature, 'key' | 'name'>>(
  creatures: readonly T[],
  wanted: string,
): T | undefined {
  return (
    creatures.find(({ key }) => key === wanted) ??
    creatures.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())
  );
}

export function findMember(game: Game, wanted: string): Creature {
  const members = membersOf(game);
  const member = creatureCalled(members, wanted);
  if (member !== undefined) return member;
  if (lostCalled(game, wanted) !== undefined)
    throw ruleViolation(`${quoted(wanted)} has been left behind in the dungeon.`);
  const keys = members.map(({ key }) => key);
  throw ruleViolation(`Nobody in the party has the key ${quoted(wanted)}. Use ${listed(keys, 'or')}.`);
}

/** One who has been left behind. */
export function lostCalled(game: Game, wanted: string): GameState['leftBehind'][number] | undefined {
  const { leftBehind } = game.state;
  const found = creatureCalled([...membersOf(game), ...leftBehind.map(({ character }) => character)], wanted);
  return leftBehind.find(({ character }) => character === found);
}

/** The one who is named, or else the best of those who can act, or else why there is nobody. */
export function actorFor(
  game: Game,
  wanted: string | undefined,
  merit: (member: Creature) => number = () => 0,
): Creature | string {
  if (wanted === undefined) {
    const able = ableMembers(game);
    if (able.length === 0) return 'Nobody in the party can act. REST until someone can.';
    return able.reduce((best, each) => (merit(each) > merit(best) ? each : best));
  }
  const member = findMember(game, wanted);
  return can(member, 'ACT') ? member : `${member.name} is ${hindrance(member, 'ACT')}, and cannot do that.`;
}

/** Outside a fight. */
export function setParty(game: Game, characters: readonly CharacterState[]): void {
  const { creatures } = game.expedition.fight;
  creatures.splice(0, creatures.length, ...characters.map((character) => creatureIn(game, { character })));
}

/** Puts a changed sheet in the place of the one with its key, with all that follows from what was put on or taken off. */
export function updateMember(game: Game, character: CharacterState): void {
  const { fight } = game.expedition;
  const place = fight.creatures.findIndex(({ key }) => key === character.key);
  const before = stateOfMember(required(fight.creatures[place], 'member'));
  const member = creatureIn(game, { character });
  fight.creatures[place] = member;
  applyWearing(fight, member, before, character);
}

export function isOverloaded(game: Game, member: Creature): boolean {
  return member.profile.speed === 0 && can(member, 'MOVE') && loadedSpeed(game, stateOfMember(member)) === 0;
}

/** Feet a turn, of the slowest who walks. The rest are carried. */
// ruling: carrying-the-fallen
export function paceOf(game: Game): number {
  return slowestSpeed(membersOf(game).filter((member) => speedOf(member) > 0)) ?? 0;
}

export function whyImmobile(game: Game): string | undefined {
  const laden = membersOf(game).find((member) => isOverloaded(game, member));
  if (laden !== undefined) return `${laden.name} carries too much to move. DROP something first.`;
  return paceOf(game) === 0 ? 'Nobody in the party can walk. REST until someone can.' : undefined;
}

/** The level and size that monsters and dungeons are matched to. */
export function partyFigures(game: Game): Party {
  const party = partyOf({ characters: partyStates(game) }, 1);
  return { ...party, partyLevel: Math.max(1, party.partyLevel) };
}

/** Every key that a newcomer must not have. */
export function keysInUse(game: Game): Set<string> {
  const { leftBehind, savings } = game.state;
  return new Set(
    [...membersOf(game), ...leftBehind.map(({ character }) => character), ...savings].map(({ key }) => key),
  );
}

// ruling: game-ranks
export function planMarch(game: Game, { order = [], pressOn }: CommandOf<'MARCH'>): CommandPlan {
  if (order.length === 0 && pressOn === undefined) return 'Give a new "order", or say whether to "pressOn".';
  const ahead = [...new Set(order.map((key) => findMember(game, key)))];
  return () => {
    const { creatures } = game.expedition.fight;
    creatures.splice(0, creatures.length, ...ahead, ...creatures.filter((member) => !ahead.includes(member)));
    if (ahead.length > 0)
      tell(game, 'PARTY', `The marching order is now ${listed(creatures.map(({ name }) => name))}.`);
    if (pressOn === undefined) return;
    game.state.trip.pressOn = pressOn;
    tell(game, 'PARTY', pressOn ? 'You will press on without resting.' : 'You will rest whenever a rest is due.');
  };
}
