import { counted, listed, spoken } from '../../core/words';
import type { Block, Fact, View } from '../../formats/card';
import type { ExpeditionView } from './expedition';

/** `torch, 4 turns left`. */
export function lightText({ lights }: ExpeditionView): string {
  const each = lights.map(({ source, turnsLeft }) => `${spoken(source)}, ${counted(turnsLeft, 'turn')} left`);
  return each.length === 0 ? 'none' : each.join('; ');
}

export function turnEventsBlock({ events }: ExpeditionView, view: View): Block {
  const shown = events.filter(({ secret }) => view === 'REFEREE' || !secret);
  return { items: shown.map(({ turn, text }) => (turn === 0 ? text : `Turn ${turn}: ${text}`)) };
}

export function partyBlock(expedition: ExpeditionView): Block {
  const { characters, supplies, movement, alarm } = expedition;
  const facts: Fact[] = [['Light', lightText(expedition)]];
  if (supplies !== null) {
    const { torches, oil, rations } = supplies;
    const stores = [
      counted(torches, 'torch', 'torches'),
      `${counted(oil, 'flask')} of oil`,
      `${counted(rations, 'day')} of food`,
    ];
    facts.push(['Supplies', listed(stores)]);
  }
  if (movement !== null) facts.push(['Movement', `${movement} ft a turn`]);
  if (alarm) facts.push(['Alarm', 'raised']);
  for (const { name, hitPoints, conditions, dead, dying } of characters) {
    facts.push([
      name,
      dead
        ? 'dead'
        : [`${dying ? 'dying at ' : ''}${hitPoints.current} of ${hitPoints.max} hp`, ...conditions].join(', '),
    ]);
  }
  return { heading: 'The party', facts };
}
