/** What the page reads of a game. The state and the commands are only handed back. */

export type Phase = 'TOWN' | 'EXPLORING' | 'ENCOUNTER' | 'BATTLE' | 'ENDED';

export interface Command {
  readonly kind: string;
  readonly [field: string]: unknown;
}

export interface Choice {
  readonly label: string;
  readonly command: Command;
  readonly character: string | null;
}

export interface Told {
  readonly kind: string;
  readonly text: string;
}

export interface Item {
  readonly name: string;
  readonly quantity: number;
  readonly equipped: boolean;
}

export interface Member {
  readonly key: string;
  readonly name: string;
  readonly className: string;
  readonly level: number;
  readonly xp: number;
  readonly hitPoints: { readonly current: number; readonly max: number };
  readonly dead: boolean;
  readonly hasOrder: boolean;
  readonly armorClass: number | null;
  readonly movement: number;
  readonly conditions: readonly string[];
  readonly spells: readonly string[];
  readonly wealth: number;
  readonly items: readonly Item[];
}

export interface Creatures {
  readonly name: string;
  readonly status: string | null;
  readonly distance: number | null;
}

export type Faced = Pick<Member, 'name' | 'hitPoints' | 'armorClass'>;

export interface Players {
  readonly title: string;
  readonly text: string;
  readonly events: readonly Told[];
  readonly exits: readonly { readonly text: string }[];
  readonly creatures: readonly Creatures[];
  readonly party: readonly Member[];
  readonly light: string;
  readonly time: string;
}

export interface GameState {
  readonly ruleset: string;
  readonly seed: string;
  readonly packDocuments?: readonly string[];
  readonly dungeon: { readonly name: string };
}

export interface Game {
  readonly phase: Phase;
  readonly floor: number | null;
  readonly room: number | null;
  readonly faced: readonly Faced[];
  readonly events: readonly { readonly text: string; readonly secret: boolean }[];
  readonly choices: readonly Choice[];
  readonly players: Players;
  readonly state: GameState;
}

/** Takes a step. `label` is how the story tells of it, and is left out for the referee's. */
export type Play = (command: Command, label?: string) => void;
