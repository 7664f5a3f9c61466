/** The loop of a game: send a step, store what comes back, and show it. */
import type { BaseMessageOptions } from 'discord.js';
import { asContent, type Turn } from './command';
import { atomically, BURIED, type Character, charactersBy, saveCharacter, saveTable, tableOf } from './store';
import { call, fetchFile, type Game, type Message, Refusal, type Step } from './tenfoot';

type View = 'PLAYER' | 'REFEREE';
type Input = Record<string, unknown>;

function gameOf({ table }: Turn): object {
  if (table.game !== undefined) return table.game;
  throw new Refusal('No game is running here. Players /join, and then someone uses /referee start.');
}

export function ownCharacters({ player, table }: Turn): Character[] {
  return charactersBy('channel', table.channel).filter((each) => each.player === player);
}

/** The service holds a player to their own characters. The referee may do anything. */
function sentBy(turn: Turn): Input {
  const actingAs = turn.player === turn.table.referee ? undefined : ownCharacters(turn).map(({ state }) => state.key);
  return { game: gameOf(turn), packs: turn.table.packs, actingAs };
}

async function withMap(message: Message, { phase, state }: Game, view: View): Promise<BaseMessageOptions> {
  if (phase === 'TOWN') return message;
  if (phase === 'ENDED')
    return { ...message, content: 'Once the referee has used /referee end, a new game can start.' };
  return {
    ...message,
    embeds: message.embeds.map((embed) => ({ ...embed, image: { url: 'attachment://map.png' } })),
    files: [
      { name: 'map.png', attachment: await fetchFile('games/map.png', { game: state, view, pixelsPerSquare: 24 }) },
    ],
  };
}

/** How the game stands, with the choices that are this player's to make. */
export async function describe(turn: Turn, view: View): Promise<{ dungeon: object; message: BaseMessageOptions }> {
  const game = await call<Game & { discord: Message; dungeon: object }>('games/describe?include=discord', {
    ...sentBy(turn),
    view,
  });
  return { dungeon: game.dungeon, message: await withMap(game.discord, game, view) };
}

/** Whoever brings a newcomer into the party plays it. */
function store({ player, table }: Turn, { result, changed }: Step, joining: Character | undefined): void {
  const { channel } = table;
  saveTable({ ...table, game: result.state, phase: result.phase, notes: [...table.notes, ...result.notes] });
  if (joining !== undefined) saveCharacter(joining);
  const seated = charactersBy('channel', channel);
  for (const state of changed) {
    saveCharacter({ player, channel, ...seated.find((each) => each.state.key === state.key), state });
  }
  const inGame = [...result.players.party.map(({ key }) => key), ...result.players.leftBehind];
  for (const gone of seated.filter(({ state }) => !inGame.includes(state.key))) {
    saveCharacter({ ...gone, channel: gone.state.hitPoints > 0 ? null : BURIED });
  }
}

/** The message may have been deleted, which is no reason to stop the game. */
export async function editScene({ channel, table }: Turn, edit: BaseMessageOptions): Promise<boolean> {
  return table.scene !== undefined && channel.messages.edit(table.scene, edit).then(Boolean, () => false);
}

/** Old scenes stay as the story so far, without their buttons. With nothing to tell, only the buttons change. */
async function show(turn: Turn, { result, discord }: Step, isQuiet: boolean): Promise<void> {
  const content = discord.content ?? asContent(result.players.events.at(-1)?.text ?? '');
  if (isQuiet && (await editScene(turn, { content, components: discord.components }))) return;
  const { id } = await turn.channel.send(await withMap(discord, result, 'PLAYER'));
  saveTable({ ...tableOf(turn.table.channel), scene: id });
  await editScene(turn, { content: '', components: [] });
}

/** One who is `joining` is seated with the step, or not at all. */
export async function takeStep(
  turn: Turn,
  operation: 'start' | 'play',
  input: Input,
  joining?: Character,
): Promise<void> {
  const sent = { ...input, packs: turn.table.packs, view: 'PLAYER' };
  const step = await call<Step>(`games/${operation}?include=discord,changed`, sent);
  atomically(() => store(turn, step, joining));
  const { events, party } = step.result.players;
  const isWaiting = String(input.choice).startsWith('order-') && party.some(({ hasOrder }) => hasOrder);
  await show(turn, step, isWaiting || events.length === 0);
}

/** The service refuses a choice once the game has moved on, so a second press of a button does nothing. */
export function play(turn: Turn, move: { choice: string } | { command: object }): Promise<void> {
  return takeStep(turn, 'play', { ...sentBy(turn), ...move });
}

export function overrule(turn: Turn, ruling: object, joining?: Character): Promise<void> {
  return takeStep(turn, 'play', { game: gameOf(turn), command: { kind: 'REFEREE', ...ruling } }, joining);
}
