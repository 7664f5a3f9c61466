/**
 * What a result says, apart from how it looks. Text, Markdown, Discord and HTML are all drawn from one card, and
 * they do the escaping: every string here is plain text.
 */
export interface Card {
  readonly title: string;
  readonly subtitle?: string;
  readonly blocks: readonly Block[];
  /** Its opening prose is a story, which loses its beginning and not its end where space is short. */
  readonly keepsEnding?: boolean;
  /** What its reader may do next. Discord shows these as buttons and menus, in place of the block under `CHOICES_HEADING`. */
  readonly choices?: readonly CardChoice[];
  readonly footer?: string;
  /** An absolute `https` or `http` address. */
  readonly imageUrl?: string;
}

export interface CardChoice {
  readonly key: string;
  readonly label: string;
  /** The name of the menu that it belongs in. Left out, it is a button while there is room. */
  readonly menu?: string;
}

export const CHOICES_HEADING = 'What now?';

export type Fact = readonly [label: string, value: string | number];

export interface Bar {
  readonly label: string;
  /** 0 to 1. */
  readonly chance: number;
}

/** A block with nothing in it is left out, heading and all. */
export type Block = { readonly heading?: string } & (
  | { readonly text: string }
  | { readonly facts: readonly Fact[] }
  | { readonly items: readonly string[] }
  | { readonly columns: readonly string[]; readonly rows: readonly (readonly string[])[] }
  | { readonly bars: readonly Bar[] }
);

export const VIEWS = ['REFEREE', 'PLAYER'] as const;
export type View = (typeof VIEWS)[number];
