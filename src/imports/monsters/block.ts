/** What every style hands on: a stat block as labelled text, with no figure read yet. */
import type { Attack } from '../../rules/model/schemas/attack';

export type Field =
  | 'name'
  | 'armorClass'
  | 'ascendingArmorClass'
  | 'hitDice'
  | 'level'
  | 'hitPoints'
  | 'attacks'
  | 'damage'
  | 'thac0'
  | 'attackBonus'
  | 'movement'
  | 'saves'
  | 'morale'
  | 'alignment'
  | 'xp'
  | 'numberAppearing'
  | 'treasure'
  | 'hoardClass';
export type Fields = Partial<Record<Field, string>>;

/** With a label it is an ability, and without one it is prose. */
export interface Note {
  readonly label?: string | undefined;
  readonly text: string;
}

export interface PrintedAttack {
  readonly name?: string | undefined;
  readonly count?: string | undefined;
  /** What a hit does: `1d8 + chill`. */
  readonly damage: string;
  readonly range?: Attack['range'];
}

export interface Block {
  /** Where it starts in the text, from 1. */
  readonly line: number;
  readonly fields: Fields;
  /** As printed, in lower case. They tell one game's blocks from another's. */
  readonly labels: readonly string[];
  readonly notes: readonly Note[];
  readonly warnings: readonly string[];
  /** The number or dice printed beside its name. */
  readonly count?: string | undefined;
  /** From a style that lists its attacks one by one, in place of the fields. */
  readonly routines?: readonly (readonly PrintedAttack[])[];
  /** Why it cannot be read. */
  readonly fault?: string;
}

/** Blocks that are whole without the text around them, and the lines that they take up, from 0. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly blocks: readonly Block[];
  /** Whether the prose after it is its description. */
  readonly hasProse: boolean;
}

export interface Found {
  readonly blocks: readonly Block[];
  readonly warnings: readonly string[];
}

/** No field is longer than this, which keeps the work on each one small. */
export const LONGEST_VALUE = 600;
export const MOST_NOTES = 100;

export function unreadable(line: number, fault: string, name?: string): Block {
  return { line, fields: { name }, labels: [], notes: [], warnings: [], fault };
}
