import { Refusal } from '../api';
import { keepKey, keptKey } from '../api-key';
import { button, h, type Child } from '../dom';
import { labeled, row, textInput } from '../fields';
import { heading } from './card';
import { linkRow } from './links';

interface WaysOut {
  retry(): void;
  /** Puts a suggested name into the field at fault, where there is one. */
  readonly correct: ((name: string) => void) | undefined;
}

function keyForm(retry: () => void): Child[] {
  const input = textInput('key', '', { type: 'password', required: true, pattern: ' *[!-~]+ *' });
  const form = h('form', {}, row(labeled('API key', input), h('button', {}, 'Use this key')));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    keepKey(input.value.trim());
    retry();
  });
  const title = keptKey() === null ? 'This door is locked' : 'That key does not fit';
  const advice = 'This service needs an API key. Yours is kept until you close the tab, and stays out of the address.';
  return [heading({ title }), h('p', { role: 'alert' }, advice), form];
}

export function refusalParts(error: unknown, { retry, correct }: WaysOut): Child[] {
  const { message, details } = error instanceof Refusal ? error : new Refusal(`The page failed: ${String(error)}`);
  const { code, errors = [], suggestions = [] } = details;
  if (code === 'UNAUTHORIZED') return keyForm(retry);
  const more = errors.filter((problem) => !message.includes(problem.message));
  const offers = correct === undefined ? [] : suggestions.map(({ name }) => button(name, () => correct(name)));
  return [
    heading({ title: 'The way is barred', subtitle: code }),
    h('div', { role: 'alert' }, h('p', {}, message), ...more.map((problem) => h('p', {}, problem.message))),
    offers.length > 0 && linkRow(...offers),
    errors.length === 0 && linkRow(button('Try again', retry)),
  ];
}
