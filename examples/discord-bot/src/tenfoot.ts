/** Calls to the service, and the parts of its answers that the bot reads. States are kept as they come. */
import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';

export const TENFOOT_URL = process.env.TENFOOT_URL ?? 'http://localhost:4000';
const PATIENCE_MS = 60_000;

/** Something for the user to put right, in words that can be shown. */
export class Refusal extends Error {}

export interface Message {
  readonly content?: string;
  readonly embeds: APIEmbed[];
  readonly components?: APIActionRowComponent<APIComponentInMessageActionRow>[];
}

export interface CharacterState {
  readonly key: string;
  readonly name: string;
  readonly ruleset: string;
  readonly hitPoints: number;
  readonly packs?: string[];
  readonly retainer?: object;
}

export interface Game {
  readonly phase: string;
  readonly notes: string[];
  readonly players: {
    readonly events: { readonly text: string }[];
    readonly party: { readonly key: string; readonly hasOrder: boolean }[];
    readonly leftBehind: string[];
  };
  readonly state: object;
}

export interface Step {
  readonly result: Game;
  readonly changed: CharacterState[];
  readonly discord: Message;
}

export interface Pack {
  readonly id: string;
}

async function request(path: string, body: object): Promise<Response> {
  const key = process.env.TENFOOT_API_KEY;
  const response = await fetch(`${TENFOOT_URL}/v1/${path}`, {
    method: 'POST',
    headers: key === undefined ? {} : { Authorization: `Bearer ${key}` },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return response;
  throw new Refusal(((await response.json()) as { detail: string }).detail);
}

/** `body` is the input, or a file. */
export async function call<Answer>(path: string, body: object): Promise<Answer> {
  return (await request(path, body)).json() as Promise<Answer>;
}

export async function fetchFile(path: string, body: object): Promise<Buffer> {
  return Buffer.from(await (await request(path, body)).arrayBuffer());
}
