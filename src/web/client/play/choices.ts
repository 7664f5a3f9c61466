import { capitalized } from '../../../core/words';
import { steerByArrows } from '../arrows';
import { button, h, onceButton } from '../dom';
import { section } from '../views/card';
import type { Choice, Game, Member, Play } from './game';

const NUMBERED = 9;

/** `owner` is left out of the labels, where a heading has said it. */
function choiceList(choices: readonly Choice[], play: Play, name: string, owner?: Member): HTMLElement {
  const prefix = `${owner?.name}: `;
  const buttons = choices.map(({ label, command }, index) =>
    onceButton(
      owner && label.startsWith(prefix) ? capitalized(label.slice(prefix.length)) : label,
      () => play(command, label),
      { 'aria-keyshortcuts': index < NUMBERED && index + 1 },
    ),
  );
  const list = h('div', { class: 'choices', role: 'toolbar', 'aria-label': name }, ...buttons);
  steerByArrows(list, buttons, (key) => {
    const pressed = /^[1-9]$/.test(key) ? buttons[Number(key) - 1] : undefined;
    pressed?.click();
    return pressed;
  });
  return list;
}

/** One character's orders at a time, beginning with the first who has none. */
function orders(choices: readonly Choice[], party: readonly Member[], play: Play): HTMLElement {
  const waiting = party.filter(({ key }) => choices.some(({ character }) => character === key));
  const body = h('div', { id: 'orders' });
  const show = (member: Member | undefined): void => {
    if (member === undefined) return;
    const own = choices.filter(({ character }) => character === member.key);
    body.replaceChildren(choiceList(own, play, `Orders for ${member.name}`, member));
    tabs.forEach((tab, index) => (tab.ariaPressed = String(waiting[index] === member)));
  };
  const tabs = waiting.map((member) => button(member.name, () => show(member)));
  const bar = h('div', { class: 'members', role: 'toolbar', 'aria-label': 'Whose orders' }, ...tabs);
  steerByArrows(bar, tabs, () => undefined);
  show(waiting[0]);
  return section('Or give orders, one by one', bar, body);
}

export function choiceSections({ choices, players }: Game, play: Play): HTMLElement[] {
  const isOrder = ({ command }: Choice): boolean => command.kind === 'ORDER';
  const general = choices.filter((each) => !isOrder(each));
  return [
    ...(general.length > 0 ? [section('What now?', choiceList(general, play, 'What now?'))] : []),
    ...(choices.some(isOrder) ? [orders(choices.filter(isOrder), players.party, play)] : []),
  ];
}
