/** All that the bot keeps. It holds nothing in memory, so a restart loses nothing. */
import Database from 'better-sqlite3';
import type { CharacterState, Pack } from './tenfoot';

/** A channel's game. */
export interface Table {
  readonly channel: string;
  readonly packs: Pack[];
  /** What the game has left to the referee, who has yet to read it. */
  readonly notes: string[];
  readonly referee?: string | undefined;
  readonly game?: object | undefined;
  readonly phase?: string | undefined;
  /** The id of the message that has the buttons. */
  readonly scene?: string | undefined;
}

/** In place of a channel, for one who plays no more. */
export const BURIED = 'buried';

export interface Character {
  readonly id: number;
  readonly player: string;
  /** Where it has joined. It is in one game at a time, so that no game undoes another's work. */
  readonly channel: string | null;
  readonly state: CharacterState;
}

const database = new Database(process.env.DATABASE_FILE ?? 'tenfoot.sqlite');
database.exec(`
  CREATE TABLE IF NOT EXISTS tables (channel TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS characters (id INTEGER PRIMARY KEY, player TEXT NOT NULL, channel TEXT, state TEXT NOT NULL);
`);

export function atomically(work: () => void): void {
  database.transaction(work)();
}

export function tableOf(channel: string): Table {
  const json = database.prepare<[string], string>('SELECT json FROM tables WHERE channel = ?').pluck().get(channel);
  return json === undefined ? { channel, packs: [], notes: [] } : JSON.parse(json);
}

export function saveTable(table: Table): void {
  database.prepare('REPLACE INTO tables VALUES (?, ?)').run(table.channel, JSON.stringify(table));
}

/** Oldest first. */
export function charactersBy(column: 'player' | 'channel', value: string): Character[] {
  return database
    .prepare<[string], Omit<Character, 'state'> & { state: string }>(
      `SELECT * FROM characters WHERE ${column} = ? ORDER BY id`,
    )
    .all(value)
    .map((row) => ({ ...row, state: JSON.parse(row.state) }));
}

/** With no `id`, it is a new one. */
export function saveCharacter({ id, player, channel, state }: Omit<Character, 'id'> & { id?: number }): void {
  database
    .prepare('REPLACE INTO characters VALUES (?, ?, ?, ?)')
    .run(id ?? null, player, channel, JSON.stringify(state));
}
