import { isRecord } from '../../../core/is-record';
import { store, stored } from './storage';

export interface CharacterState {
  readonly key: string;
  readonly ruleset: string;
  readonly packs?: readonly string[];
}

export interface KeptCharacter {
  readonly name: string;
  readonly className: string;
  readonly level: number;
  readonly state: CharacterState;
}

function areCharacters(value: unknown): value is KeptCharacter[] {
  const isWhole = (each: unknown): boolean =>
    isRecord(each) && typeof each.name === 'string' && typeof each.className === 'string' && isRecord(each.state);
  return Array.isArray(value) && value.every(isWhole);
}

/** A pack has no list of characters, so they are kept beside it. */
export function keptCharacters(): readonly KeptCharacter[] {
  return stored('characters', areCharacters) ?? [];
}

export function keepCharacters(characters: readonly KeptCharacter[]): void {
  store('characters', characters);
}

/** It takes the place of any namesake, and names no pack: it plays under whichever is in use. */
export function keepCharacter({ name, className, level, state }: KeptCharacter): void {
  const others = keptCharacters().filter((each) => each.name !== name);
  keepCharacters([...others, { name, className, level, state: { ...state, packs: undefined } }]);
}

export function calling({ className, level }: Pick<KeptCharacter, 'className' | 'level'>): string {
  return `${className} ${level}`;
}

/** Two who were made apart may have one key, which a party may not. */
export function withOwnKeys(states: readonly CharacterState[]): CharacterState[] {
  return states.map((state, index) =>
    states.findIndex(({ key }) => key === state.key) === index ? state : { ...state, key: `${state.key}-${index + 1}` },
  );
}
