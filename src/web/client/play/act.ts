import { textAt } from '../address';
import { h } from '../dom';
import { labeled, selectField, textInput } from '../fields';
import type { Game, Play } from './game';
import { lineForm } from './line-form';

const HINT = 'It goes into the story, and the referee rules on it in the referee’s view.';

export function actForm({ players }: Game, play: Play): HTMLElement {
  const able = players.party.filter(({ dead }) => !dead).map(({ key, name }) => [key, name] as const);
  const text = textInput('text', '', { required: true, pattern: '.*\\S.*', placeholder: 'Taps the floor with a pole' });
  const line = lineForm(
    'A free action',
    'Try it',
    (typed) => play({ kind: 'ACT', character: textAt(typed, 'character'), text: textAt(typed, 'text') }),
    selectField('Who', 'character', '', [['', 'The party'], ...able]),
    labeled('Does something else', text),
  );
  return h('div', { class: 'act' }, line, h('p', { class: 'hint' }, HINT));
}
