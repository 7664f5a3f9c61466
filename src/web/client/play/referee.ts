import { isRecord } from '../../../core/is-record';
import { capitalized } from '../../../core/words';
import { numberAt, textAt } from '../address';
import { post, postForFile } from '../api';
import { button, h, onceButton } from '../dom';
import { labeled, numberField, textInput } from '../fields';
import { saveFile } from '../files';
import { packInUse } from '../kept/pack';
import { parsed } from '../kept/storage';
import { monsterField } from '../monster-field';
import { folded } from '../views/card';
import { linkRow } from '../views/links';
import { trouble } from '../views/refusal';
import type { Command, Faced, Game, GameState, Play } from './game';
import { lineForm } from './line-form';

const SAMPLE = '{ "kind": "REFEREE", "treasure": ["500 gp"] }';

function isCommand(value: unknown): value is Command {
  return isRecord(value) && typeof value.kind === 'string';
}

function commandForm(play: Play): HTMLElement {
  const input = textInput('command', '', { required: true, placeholder: SAMPLE });
  input.addEventListener('input', () =>
    input.setCustomValidity(isCommand(parsed(input.value)) ? '' : `A command is JSON with a kind, as in ${SAMPLE}`),
  );
  const submit = (): void => {
    const command = parsed(input.value);
    if (isCommand(command)) play(command);
  };
  return lineForm('Any command', 'Send', submit, labeled('Command, as JSON', input));
}

/** Of the dungeon as play has left it. */
async function downloadKey(game: GameState): Promise<void> {
  const { dungeon } = await post<{ dungeon: object }>('/v1/games/describe', { game });
  saveFile(await postForFile('/v1/dungeons/key.html', { dungeon, packs: game.packDocuments }));
}

function facedLine({ name, hitPoints: { current, max }, armorClass }: Faced): HTMLElement {
  const figures = `${current} of ${max} hp${armorClass === null ? '' : `, AC ${armorClass}`}`;
  return h('li', { class: current <= 0 && 'down' }, h('span', {}, capitalized(name)), ': ', h('small', {}, figures));
}

export function refereePanel(
  { phase, floor, room, faced, state }: Game,
  play: Play,
  updatePack: () => void,
): HTMLElement {
  const where = floor === null ? 'In town' : `Floor ${floor}${room === null ? '' : `, room ${room} of the key`}`;
  const overrule = (fields: object): void => play({ kind: 'REFEREE', ...fields });
  const failure = h('div', { class: 'notes' });
  const download = (): void => {
    failure.replaceChildren();
    downloadKey(state).catch((error: unknown) =>
      failure.append(trouble('The key could not be made.', error, download)),
    );
  };
  return h(
    'section',
    { class: 'referee' },
    h('h3', {}, 'Behind the screen'),
    h('p', {}, `${where}. Seed `, h('code', {}, state.seed)),
    faced.length > 0 && h('ul', { class: 'foes', 'aria-label': 'Those faced' }, ...faced.map(facedLine)),
    lineForm(
      'Narration',
      'Say it',
      (typed) => overrule({ say: textAt(typed, 'say') }),
      labeled('Tell the players', textInput('say', '', { required: true })),
    ),
    phase !== 'TOWN' &&
      phase !== 'ENDED' &&
      lineForm(
        'Monsters',
        'Bring on',
        (typed) => overrule({ monsters: [{ monster: textAt(typed, 'monster'), count: numberAt(typed, 'count') }] }),
        monsterField(new URLSearchParams({ ruleset: state.ruleset }), ''),
        numberField('Number', 'count', '1'),
      ),
    folded('Any other command', commandForm(play)),
    linkRow(
      onceButton('The key, to print', download, { class: 'plain download' }),
      packInUse() && button('Bring in your pack as it is now', updatePack, { class: 'plain' }),
    ),
    failure,
  );
}
