import type { Tactics } from '../../battle/state';
import type { Creature } from '../../combat/creature';
import type { CommandOf, PlainCommand } from '../command';

/** What can be offered: a command with no function in it. */
export type OfferedCommand =
  PlainCommand | CommandOf<'ORDER'> | { readonly kind: 'ROUND' | 'FIGHT'; readonly tactics: Tactics };

export interface Choice {
  readonly label: string;
  readonly command: OfferedCommand;
  /** The key of the character whose choice it is, if it is one character's. */
  readonly character: string | null;
}

export function choice(label: string, command: OfferedCommand, by?: Creature): Choice {
  return { label, command, character: by?.key ?? null };
}

/** The choices, if they are worth offering. */
export function when(isWorthIt: boolean, ...choices: readonly Choice[]): readonly Choice[] {
  return isWorthIt ? choices : [];
}
