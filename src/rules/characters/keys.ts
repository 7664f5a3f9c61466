import { ABILITIES } from '../model/basics';
import { freeKey } from '../model/state';
import type { CharacterState } from './state';

/** A character that was sent with others. Those of one `company` came in one list, as a party or a side does. */
export interface Arrival {
  readonly character: CharacterState;
  readonly company: string;
}

/** What stays the same from one call to the next. */
function identity({ key, name, class: base, abilities }: CharacterState): string {
  return JSON.stringify([key, name, base, ABILITIES.map((ability) => abilities[ability])]);
}

/** The first with a key keeps it. The next is numbered as in a battle: after `brom` or `brom-1` comes `brom-2`. */
function keysByIdentity(characters: readonly CharacterState[]): Map<string, string> {
  const taken = new Set(characters.map(({ key }) => key));
  const unclaimed = new Set(taken);
  const keys = new Map<string, string>();
  for (const character of characters) {
    if (keys.has(identity(character))) continue;
    const stem = character.key.replace(/(?<=.)-\d+$/, '');
    const key = unclaimed.delete(character.key)
      ? character.key
      : freeKey(stem, { has: (each) => each === stem || taken.has(each) });
    taken.add(key);
    keys.set(identity(character), key);
  }
  return keys;
}

/** Different characters under different keys. The same one, sent twice, has one key still. */
export function keyedApart(arrivals: readonly Arrival[]): CharacterState[] {
  const characters = arrivals.map(({ character }) => character);
  if (new Set(characters.map(({ key }) => key)).size === characters.length) return characters;
  const keys = keysByIdentity(characters);
  const keyOf = (character: CharacterState): string => keys.get(identity(character)) ?? character.key;

  /** Nobody serves itself, and of two who fit, a retainer serves the one that it came with. */
  const employerOf = ({ character, company }: Arrival, wanted: string): string => {
    const fitting = arrivals.filter((other) => other.character.key === wanted && other.character !== character);
    const employer = fitting.find((other) => other.company === company) ?? fitting[0];
    return employer === undefined ? wanted : keyOf(employer.character);
  };

  return arrivals.map((arrival) => {
    const { character } = arrival;
    const { retainer } = character;
    const key = keyOf(character);
    return {
      ...character,
      key,
      conditions: character.conditions.map((each) => (each.source === character.key ? { ...each, source: key } : each)),
      ...(retainer && { retainer: { ...retainer, employer: employerOf(arrival, retainer.employer) } }),
    };
  });
}
