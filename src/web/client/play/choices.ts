import { capitalized } from '../../../core/words';
import { steerByArrows } from '../arrows';
import { button, h, onceButton } from '../dom';
import { section } from '../views/card';
import type { Choice, Game, Member, Play } from './game';
import { isOrder } from './orders';

/** `owner` is left out of the labels, where a heading has said it. */
function choiceList(choices: readonly Choice[], play: Play, name: string, owner?: Member): HTMLElement {
  const prefix = `${owner?.name}: `;
  const buttons = choices.map(({ label, command }) =>
    onceButton(owner && label.startsWith(prefix) ? capitalized(label.slice(prefix.length)) : label, () =>
      play(command, label),
    ),
  );
  const list = h('div', { class: 'choices', role: 'toolbar', 'aria-label': name }, ...buttons);
  steerByArrows(list, buttons);
  return list;
}

/** One character's orders at a time, beginning with the first who has none. */
function orders(choices: readonly Choice[], party: readonly Member[], play: Play): HTMLElement {
  const members = party.filter(({ key }) => choices.some(({ character }) => character === key));
  const body = h('div', { id: 'orders' });
  const show = (member: Member | undefined): void => {
    if (member === undefined) return;
    const own = choices.filter(({ character }) => character === member.key);
    body.replaceChildren(choiceList(own, play, `Orders for ${member.name}`, member));
    tabs.forEach((tab, index) => (tab.ariaPressed = String(members[index] === member)));
  };
  const tabs = members.map((member) =>
    button(
      member.name,
      () => show(member),
      member.hasOrder ? { class: 'ready', title: 'Has an order, which can be changed' } : {},
    ),
  );
  const bar = h('div', { class: 'members', role: 'toolbar', 'aria-label': 'Whose orders' }, ...tabs);
  steerByArrows(bar, tabs);
  show(members.find(({ hasOrder }) => !hasOrder) ?? members[0]);
  return section('Or give orders, one by one', bar, body);
}

export function choiceSections({ choices, players }: Game, offered: readonly Choice[], play: Play): HTMLElement[] {
  const general = choices.filter((each) => !isOrder(each));
  return [
    ...(general.length > 0 ? [section('What now?', choiceList(general, play, 'What now?'))] : []),
    ...(offered.length > 0 ? [orders(offered, players.party, play)] : []),
  ];
}
