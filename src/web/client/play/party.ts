import { capitalized, grouped, spoken } from '../../../core/words';
import type { Fact } from '../../../formats/card';
import { h, type Child } from '../dom';
import { calling } from '../kept/characters';
import { factList, section } from '../views/card';
import { gauge } from '../views/gauge';
import type { Creatures, Game, Item, Member } from './game';

/** Below this share of its hit points, a character's bar is red. */
const LOW = 1 / 3;

function itemList(items: readonly Item[]): string {
  return items.map(({ name, quantity }) => (quantity > 1 ? `${name} × ${grouped(quantity)}` : name)).join(', ');
}

function factsOf({ armorClass, movement, xp, wealth, spells, items }: Member): Fact[] {
  const facts: Fact[] = [
    ['Armor class', armorClass ?? ''],
    ['Move', `${movement}′ a turn`],
    ['XP', grouped(xp)],
    ['Wealth', `${grouped(wealth)} gp`],
    ['Spells', spells.join(', ')],
    ['In use', itemList(items.filter(({ equipped }) => equipped))],
    ['Carried', itemList(items.filter(({ equipped }) => !equipped))],
  ];
  return facts.filter(([, value]) => value !== '');
}

/** `opened` has the keys of those whose sheets are unfolded, so that they stay so from step to step. */
function memberLine(member: Member, opened: Set<string>): HTMLElement {
  const { key, name, dead, conditions, hitPoints } = member;
  const share = dead ? 0 : hitPoints.current / hitPoints.max;
  const summary = h(
    'summary',
    {},
    h('b', {}, name),
    h('small', {}, calling(member), conditions.length > 0 && h('em', {}, ` · ${conditions.join(', ')}`)),
    gauge(share, share < LOW ? 'marked' : undefined),
    h('span', { class: 'figure' }, dead ? 'dead' : `${hitPoints.current} of ${hitPoints.max} hp`),
  );
  const details = h(
    'details',
    { class: dead && 'fallen', open: opened.has(key) },
    summary,
    factList(factsOf(member), 'entries'),
  );
  details.addEventListener('toggle', () => (details.open ? opened.add(key) : opened.delete(key)));
  return details;
}

export function partyPanel({ players }: Game, opened: Set<string>): HTMLElement {
  return section('The party', h('div', { class: 'party' }, ...players.party.map((each) => memberLine(each, opened))));
}

function foe({ name, status, distance }: Creatures): HTMLElement {
  const isUp = status === null || status === 'STANDING';
  const note = isUp ? distance !== null && `${distance}′ away` : spoken(status);
  return h('li', { class: !isUp && 'down' }, h('span', {}, capitalized(name)), ' ', h('small', {}, note));
}

export function foes({ phase, players }: Game): Child {
  return phase === 'BATTLE' && h('ul', { class: 'foes', 'aria-label': 'Foes' }, ...players.creatures.map(foe));
}

/** On a phone the party's panel is far below the choices. A screen reader has that, and skips this. */
export function vitals({ players }: Game): HTMLElement {
  const lines = players.party.map(({ name, dead, hitPoints: { current, max } }) =>
    h(
      'li',
      { class: (dead || current / max < LOW) && 'low' },
      `${name.split(' ')[0]} `,
      h('b', {}, dead ? 'dead' : `${current}/${max}`),
    ),
  );
  return h('ul', { class: 'vitals', 'aria-hidden': 'true' }, ...lines);
}
