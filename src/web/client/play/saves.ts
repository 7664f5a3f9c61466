import { isRecord } from '../../../core/is-record';
import { listed, slug } from '../../../core/words';
import { freshSeed } from '../address';
import { post, Refusal } from '../api';
import { saveJson, textOf } from '../files';
import { forget, parsed, store, stored, storedNames } from '../kept/storage';
import type { Game, GameState, Told } from './game';

const PREFIX = 'game:';

/** One step of the story. */
export interface Entry {
  readonly chosen?: string;
  readonly events: readonly Told[];
  /** For the referee's view. */
  readonly secrets: readonly string[];
}

/** A game as the browser and a file hold it. */
export interface Save {
  readonly kind: 'SAVED_GAME';
  readonly playedAt: number;
  /** Who the party is and where, for the list of games. */
  readonly about: string;
  readonly story: readonly Entry[];
  readonly state: GameState;
}

function isEntry(value: unknown): value is Entry {
  if (!isRecord(value) || !Array.isArray(value.events) || !Array.isArray(value.secrets)) return false;
  const isTold = (each: unknown): boolean =>
    isRecord(each) && typeof each.kind === 'string' && typeof each.text === 'string';
  return value.events.every(isTold) && [value.chosen ?? '', ...value.secrets].every((text) => typeof text === 'string');
}

function isStory(value: unknown): value is Entry[] {
  return Array.isArray(value) && value.every(isEntry);
}

function isSave(value: unknown): value is Save {
  if (!isRecord(value) || !isRecord(value.state) || !isRecord(value.state.dungeon)) return false;
  return typeof value.playedAt === 'number' && typeof value.about === 'string' && isStory(value.story);
}

export function entryOf({ players, events }: Game, chosen?: string): Entry {
  const secrets = events.filter(({ secret }) => secret).map(({ text }) => text);
  return { chosen, events: players.events, secrets: [...new Set(secrets)] };
}

export function keepGame(id: string, { phase, players, state }: Game, story: readonly Entry[]): Save {
  const about = `${listed(players.party.map(({ name }) => name))}. ${phase === 'ENDED' ? 'Ended' : players.time}.`;
  const save: Save = { kind: 'SAVED_GAME', playedAt: Date.now(), about, story, state };
  store(PREFIX + id, save);
  return save;
}

/** Beside the others, and gives its id. */
export function keepNewGame(game: Game, story: readonly Entry[]): string {
  const id = freshSeed();
  keepGame(id, game, story);
  return id;
}

export function storedNameOf(id: string): string {
  return PREFIX + id;
}

export function savedGame(id: string): Save | undefined {
  return stored(PREFIX + id, isSave);
}

/** The latest first. */
export function savedGames(): (readonly [id: string, save: Save])[] {
  const ids = storedNames().flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
  const saves = ids.flatMap((id) => {
    const save = savedGame(id);
    return save === undefined ? [] : [[id, save] as const];
  });
  return saves.sort(([, one], [, other]) => other.playedAt - one.playedAt);
}

export function deleteGame(id: string): void {
  forget(PREFIX + id);
}

export function saveToFile(save: Save): void {
  saveJson(`${slug(save.state.dungeon.name) || 'dungeon'}-game.json`, save);
}

export function describe(state: object, signal?: AbortSignal, more: object = {}): Promise<Game> {
  return post<Game>('/v1/games/describe', { game: state, ...more }, signal);
}

/** Takes a saved game, or a state or an answer of the API's. The service has the last word on whether it is whole. */
export async function openFile(file: File): Promise<string> {
  const json = parsed(await textOf(file));
  if (json === undefined) throw new Refusal('It is not JSON, or it has been cut short. Choose a file that Play saved.');
  const whole = isRecord(json) ? json : {};
  const state = [whole, whole.state, isRecord(whole.result) && whole.result.state].find(
    (each) => isRecord(each) && each.kind === 'GAME',
  );
  if (!isRecord(state)) throw new Refusal('It holds no game. Packs and characters are opened under Import.');
  const story = whole.story ?? [];
  if (!isStory(story)) throw new Refusal('Its story is damaged. Take "story" out of the file to play on without it.');
  return keepNewGame(await describe(state), story);
}
