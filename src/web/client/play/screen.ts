import { changed, textAt, type Address } from '../address';
import { Refusal } from '../api';
import { byId } from '../dom';
import type { Screen, Visit } from '../screen';
import { beginWork, present } from '../stage';
import { gameList } from './game-list';
import { newGameForm } from './new-game';
import { describe, savedGame, savedGames } from './saves';
import { Table } from './table';
import { trouble } from '../views/refusal';

/** In the place of a game's id, it asks for the list of games and the form for a new one. */
const LOBBY = 'new';

let table: Table | undefined;

function lobby(visit: Visit, note?: HTMLElement): void {
  const list = gameList(visit, note);
  byId('controls').replaceChildren(newGameForm(visit, list.report));
  present('Play', 'Start a game, or take one up again.', list.element);
}

async function open(visit: Visit): Promise<void> {
  const signal = beginWork();
  table = undefined;
  const id = textAt(visit.address, 'game') ?? LOBBY;
  if (id === LOBBY) return lobby(visit);
  const save = savedGame(id);
  const missing = new Refusal('A game stays in the browser where it was played. To move it, save it to a file.');
  if (save === undefined) return lobby(visit, trouble('That game is not in this browser.', missing));
  try {
    const game = await describe(save.state, signal);
    byId('controls').replaceChildren();
    table = new Table(id, save, game, visit, signal);
    table.open();
  } catch (error) {
    if (!signal.aborted) lobby(visit, trouble('The game could not be opened. It is still saved.', error, visit.again));
  }
}

export const playScreen: Screen = {
  id: 'play',
  name: 'Play',
  showsStorage: true,
  complete: (address: Address) => changed(address, { game: textAt(address, 'game') ?? savedGames()[0]?.[0] ?? LOBBY }),
  follow: (name, again) => (table === undefined ? again() : table.follow(name)),
  open,
};
