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

/** As in a battle: after `brom` or `brom-1` comes `brom-2`. */
function nextKey(key: string, taken: ReadonlySet<string>): string {
  const stem = key.replace(/(?<=.)-\d+$/, '');
  return freeKey(stem, { has: (each) => each === stem || taken.has(each) });
}

function rekeyed(character: CharacterState, key: string): CharacterState {
  const conditions = character.conditions.map((each) =>
    each.source === character.key ? { ...each, source: key } : each,
  );
  return { ...character, key, conditions };
}

/** The first with a key keeps it, and the next is numbered. */
function keysByIdentity(characters: readonly CharacterState[]): Map<string, string> {
  const taken = new Set(characters.map(({ key }) => key));
  const unclaimed = new Set(taken);
  const keys = new Map<string, string>();
  for (const character of characters) {
    if (keys.has(identity(character))) continue;
    const key = unclaimed.delete(character.key) ? character.key : nextKey(character.key, taken);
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
    return {
      ...rekeyed(character, keyOf(character)),
      ...(retainer && { retainer: { ...retainer, employer: employerOf(arrival, retainer.employer) } }),
    };
  });
}

/** The same character, listed again, is numbered too: for a party whose members come back under their keys. */
export function withOwnKeys(characters: readonly CharacterState[]): CharacterState[] {
  const taken = new Set(characters.map(({ key }) => key));
  const unclaimed = new Set(taken);
  return characters.map((character) => {
    if (unclaimed.delete(character.key)) return character;
    const key = nextKey(character.key, taken);
    taken.add(key);
    return rekeyed(character, key);
  });
}
