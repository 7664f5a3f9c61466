import { Refusal } from '../api';
import { keepKey, keptKey } from '../api-key';
import { button, form, h, type Child } from '../dom';
import { labeled, row, textInput } from '../fields';
import { exactName, labelOf } from '../monster-names';
import { plainProblem } from '../plain-words';
import { folded, heading } from './card';
import { linkRow } from './links';

export interface WaysOut {
  /** Left out where asking again could not help. */
  readonly retry?: (() => void) | undefined;
  /** The form's control that a problem's path points at. */
  controlAt?(path: string): HTMLInputElement | undefined;
  /** Sends the form, once a suggested name has been put into it. */
  resend?(): void;
}

const TOO_MUCH = 'That is more than the service takes on at once. Ask for less: fewer monsters, rooms or dice.';
const KEY_ADVICE =
  'This service needs an API key. Yours is kept until you close the tab, and stays out of the address.';

function keyForm(retry: WaysOut['retry']): Child[] {
  const input = textInput('key', '', { type: 'password', required: true, pattern: ' *[!-~]+ *' });
  const advice = h('p', { role: 'alert' }, KEY_ADVICE);
  const submit = (): void => {
    try {
      keepKey(input.value.trim());
    } catch {
      advice.textContent = 'This browser blocks storage, so it cannot keep a key. Allow site data for this page.';
      return;
    }
    retry?.();
  };
  return [advice, form({}, submit, row(labeled('API key', input), h('button', {}, 'Use this key')))];
}

function refusalOf(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal(`The page failed: ${String(error)}`);
}

function isAboutPack({ details: { errors = [] } }: Refusal): boolean {
  return errors.some(({ path }) => path.startsWith('packs'));
}

function reasons(refusal: Refusal, { retry, controlAt, resend }: WaysOut): Child[] {
  const { message, details } = refusal;
  const { code, errors = [], suggestions = [] } = details;
  if (code === 'UNAUTHORIZED') return keyForm(retry);
  const problems = errors.length === 0 ? [{ path: '', message }] : errors;
  const controls = problems.map(({ path }) => (isAboutPack(refusal) ? undefined : controlAt?.(path)));
  for (const control of controls) if (control !== undefined) control.ariaInvalid = 'true';
  const lines = problems.map(
    (problem, index) =>
      plainProblem(problem.message, problem.path, controls[index]?.labels?.[0]?.textContent, suggestions) ||
      (code === 'LIMIT_EXCEEDED' ? TOO_MUCH : problem.message),
  );
  const [control] = controls;
  const offers = suggestions.flatMap((record) => {
    if (control === undefined || resend === undefined) return [];
    const correct = (): void => {
      control.value = exactName(record);
      resend();
    };
    return button(labelOf(record), correct, { class: 'offer' });
  });
  return [
    h('div', { role: 'alert' }, ...lines.map((line) => h('p', {}, line))),
    offers.length > 0 && linkRow(...offers),
    isAboutPack(refusal) && linkRow(h('a', { href: '?tool=import' }, 'Mend the pack, or set it aside')),
    errors.length === 0 && retry && linkRow(button('Try again', retry)),
    code !== undefined && folded('For programmers', h('code', {}, `${code}: ${message}`)),
  ];
}

function titleOf(refusal: Refusal): string {
  if (refusal.details.code === 'UNAUTHORIZED')
    return keptKey() === null ? 'This door is locked' : 'That key does not fit';
  return isAboutPack(refusal) ? 'Your pack does not fit these rules' : 'The way is barred';
}

/** A whole sheet, in the place of an answer. */
export function refusalSheet(error: unknown, waysOut: WaysOut): HTMLElement {
  const refusal = refusalOf(error);
  return h('article', { class: 'sheet refusal' }, heading({ title: titleOf(refusal) }), ...reasons(refusal, waysOut));
}

/** A note beside whatever else is shown, which stays as it was. */
export function trouble(lead: string, error: unknown, retry?: () => void, more: WaysOut = {}): HTMLElement {
  return h(
    'div',
    { class: 'trouble', tabindex: -1 },
    h('b', {}, lead),
    ...reasons(refusalOf(error), { retry, ...more }),
  );
}
