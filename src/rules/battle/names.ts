import { LIMITS } from '../../core/limits';
import { listed } from '../../core/words';
import type { Creature } from '../combat/creature';
import type { Monster } from '../model/schemas/monster';
import { isMember } from '../monsters/combatant';
import { givenName, isOwnKind, pluralOf } from '../monsters/kind';

const MOST_NAMED = 3;

/** `Ada, Bren and Cole`, or `Ada, Bren, Cole and 4 more`. */
export function nameList(creatures: readonly { readonly name: string }[]): string {
  const names = creatures.map(({ name }) => name);
  if (names.length <= MOST_NAMED + 1) return listed(names);
  return listed([...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]);
}

function kindOf(creatures: readonly Creature[]): Pick<Monster, 'name' | 'plural'> | null {
  const monster = creatures[0]?.monster ?? null;
  if (creatures.some((creature) => creature.monster !== monster || creature.character !== null)) return null;
  const members = creatures.map(({ origin }) => origin).filter(isMember);
  return givenName(members) ?? (members.some(isOwnKind) ? null : monster);
}

/** `the goblins`, or else their names. */
export function collectiveName(creatures: readonly Creature[]): string {
  const monster = creatures.length > 1 ? kindOf(creatures) : null;
  return monster === null ? nameList(creatures) : `the ${pluralOf(monster).toLowerCase()}`;
}

/** For a side that was given none. */
export function sideName(creatures: readonly Creature[], index: number): string {
  const [first, second] = creatures;
  if (first === undefined) return `side ${index + 1}`;
  if (second === undefined) return first.name.slice(0, LIMITS.keyLength).trim();
  if (kindOf(creatures) !== null) return collectiveName(creatures);
  if (creatures.some(({ character }) => character !== null)) return 'the party';
  return creatures.every(({ monster }) => monster !== null) ? 'the monsters' : `side ${index + 1}`;
}
