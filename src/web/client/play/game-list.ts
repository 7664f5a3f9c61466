import { elsewhere } from '../address';
import { announce, button, h, onceButton } from '../dom';
import { fileButton } from '../files';
import { rulesetName } from '../rules';
import type { Visit } from '../screen';
import { heading, section } from '../views/card';
import { link, linkRow } from '../views/links';
import { trouble } from '../views/refusal';
import { deleteGame, openFile, savedGames, saveToFile, type Save } from './saves';

const WELCOME =
  'Roll a party, light a torch, and go down the stairs. The service is the referee: it keeps the secrets, draws the map as you explore, and fights by the book. Bring the gold home to gain levels.';
const KEYS = 'Arrow keys move among the choices, and Enter or a choice’s number takes it.';

function line(id: string, save: Save, visit: Visit): HTMLElement {
  const { name } = save.state.dungeon;
  const remove = (): void => {
    if (!confirm(`Delete the game in ${name}? It cannot be brought back, unless you have saved it to a file.`)) return;
    deleteGame(id);
    visit.again();
    announce(`The game in ${name} is deleted.`);
  };
  const when = new Date(save.playedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return h(
    'li',
    {},
    h(
      'div',
      {},
      h('b', {}, name),
      h('p', {}, save.about),
      h('small', {}, `${rulesetName(save.state.ruleset)} · ${when}`),
    ),
    linkRow(
      link('Play on', elsewhere(visit.address, 'play', { game: id }), { 'aria-label': `Play on in ${name}` }),
      button('Save to a file', () => saveToFile(save), { class: 'plain' }),
      onceButton('Delete', remove, { class: 'plain danger', 'aria-label': `Delete the game in ${name}` }),
    ),
  );
}

interface GameList {
  readonly element: HTMLElement;
  /** Shows what went wrong, above the games. */
  readonly report: (note: HTMLElement) => void;
}

export function gameList(visit: Visit, note?: HTMLElement): GameList {
  const notes = h('div', { class: 'notes' }, note);
  const report = (each: HTMLElement): void => {
    notes.replaceChildren(each);
    (each.querySelector<HTMLElement>('.offer') ?? each).focus();
  };
  const open = (file: File): void =>
    void openFile(file).then(
      (game) => visit.go(elsewhere(visit.address, 'play', { game })),
      (error: unknown) => report(trouble(`${file.name} could not be opened. Your games are as they were.`, error)),
    );
  const games = savedGames().map(([id, save]) => line(id, save, visit));
  const element = h(
    'article',
    { class: 'sheet lobby' },
    heading({ title: 'Down the stairs', subtitle: 'A whole game, from the town to the last room and back' }),
    notes,
    h('p', { class: 'welcome' }, WELCOME),
    h('p', { class: 'aside keys' }, KEYS),
    section(
      'Your games',
      games.length === 0
        ? h(
            'p',
            { class: 'aside' },
            'None yet. Each is kept in this browser as you play, and a new one leaves the others alone.',
          )
        : h('ul', { class: 'shelf' }, ...games),
    ),
    linkRow(fileButton('Open a saved game', open, { class: 'plain' })),
  );
  return { element, report };
}
