import { capitalized, spoken } from '../../../core/words';
import type { Block } from '../../../formats/card';
import { h } from '../dom';
import { withoutApiTalk } from '../plain-words';
import { readCard } from '../read-card';
import type { Rolled, Shown } from '../tool';
import { diceLog, heading, section, sections } from './card';
import { gauge, gaugeList, gaugeRow } from './gauge';

interface Fighter {
  readonly name: string;
  readonly status: string;
  readonly hitPoints: { readonly current: number; readonly max: number };
}

interface Battle {
  readonly sides: readonly { readonly name: string; readonly combatants: readonly Fighter[] }[];
}

export const ACCOUNT_FIELDS = [
  'markdown',
  'result { sides { name combatants { name status hitPoints { current max } } } }',
];

function standing({ name, status, hitPoints: { current, max } }: Fighter): HTMLElement {
  const figure = status === 'STANDING' ? `${current} of ${max} hp` : spoken(status);
  return gaugeRow(name, gauge(current / max), figure, status === 'DEAD');
}

function forTheTable(block: Block): Block {
  if ('text' in block) return { ...block, text: withoutApiTalk(block.text) };
  return 'items' in block ? { ...block, items: block.items.map(withoutApiTalk).filter(Boolean) } : block;
}

export function account({ summary, markdown, result }: Rolled<Battle>): Shown {
  const card = readCard(markdown);
  const sides = result.sides.map(({ name, combatants }) =>
    section(capitalized(name), gaugeList(combatants.map(standing))),
  );
  const story = sections(card.blocks.filter((block) => !('facts' in block)).map(forTheTable));
  const parts = [heading(card), h('div', { class: 'pair' }, ...sides), h('div', { class: 'rounds' }, ...story)];
  return { title: card.title, summary, parts: [...parts, diceLog(card)] };
}
