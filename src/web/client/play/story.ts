import { button, h } from '../dom';
import type { Entry } from './saves';

/** A long game has thousands of steps, which are drawn only on request. */
const RECENT = 20;

function entryParts({ chosen, events, secrets }: Entry, forReferee: boolean): HTMLElement[] {
  return [
    ...(chosen === undefined ? [] : [h('p', { class: 'chosen' }, chosen)]),
    ...events.map(({ kind, text }) => h('p', { 'data-kind': kind }, text)),
    ...(forReferee ? secrets : []).map((text) => h('p', { class: 'secret' }, text)),
  ];
}

/** Every step but the last, with the latest at the foot. */
export function earlier(story: readonly Entry[], forReferee: boolean): HTMLElement | false {
  const entries = story.slice(0, -1);
  const draw = (some: readonly Entry[]): HTMLElement[] =>
    some.map((each) => h('div', {}, ...entryParts(each, forReferee)));
  const page = h('div', {}, ...draw(entries.slice(-RECENT)));
  const log = h('div', { class: 'story log', role: 'region', 'aria-label': 'The story so far', tabindex: 0 }, page);
  const toggle = (): void => {
    const isWhole = log.classList.toggle('whole');
    page.replaceChildren(...draw(isWhole ? entries : entries.slice(-RECENT)));
    more.ariaExpanded = String(isWhole);
  };
  const more = button('The whole story', toggle, { class: 'quiet', 'aria-expanded': 'false' });
  return entries.length > 0 && h('div', { class: 'earlier' }, log, more);
}

export function latest(story: readonly Entry[], scene: string, forReferee: boolean): HTMLElement {
  const parts = story.slice(-1).flatMap((entry) => entryParts(entry, forReferee));
  return h('div', { id: 'latest', class: 'story', tabindex: -1 }, ...parts, h('p', { class: 'scene' }, scene));
}
