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
  readonly footer?: string;
  /** An absolute `https` or `http` address. */
  readonly imageUrl?: string;
}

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
