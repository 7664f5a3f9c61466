import { capitalized, counted } from '../../../core/words';
import { percentText } from '../../../formats/plain';
import { h } from '../dom';
import type { Rolled, Shown } from '../tool';
import { factList, heading, section } from './card';
import { gauge, gaugeList, gaugeRow } from './gauge';

interface Side {
  readonly name: string;
  readonly winChance: number;
  readonly low: number;
  readonly high: number;
  readonly anyDeathChance: number;
  readonly allDeathChance: number;
  readonly combatants: readonly { readonly name: string; readonly deathChance: number }[];
}

interface Simulation {
  readonly trials: number;
  readonly expectedRounds: number;
  readonly notes: readonly string[];
  readonly sides: readonly [party: Side, monsters: Side];
}

export const FORECAST_FIELDS = [
  'result {',
  '  trials expectedRounds notes',
  '  sides {',
  '    name winChance low high anyDeathChance allDeathChance',
  '    combatants { name deathChance }',
  '  }',
  '}',
];

function verdict({ anyDeathChance, allDeathChance }: Side): string {
  if (allDeathChance >= 0.5) return 'Yes. Roll new characters.';
  if (allDeathChance >= 0.15) return 'It very well might.';
  if (anyDeathChance >= 0.5) return 'Some of them, most likely.';
  return anyDeathChance >= 0.1 ? 'No, but bring a shovel.' : 'No. Let them have it.';
}

function chanceRow(label: string, chance: number, tone?: 'marked'): HTMLElement {
  return gaugeRow(label, gauge(chance, tone), percentText(chance));
}

export function forecast({ summary, result }: Omit<Rolled<Simulation>, 'markdown'>): Shown {
  const { trials, expectedRounds, notes, sides } = result;
  const [party] = sides;
  const title = verdict(party);
  const headline = [
    ['The party wins', percentText(party.winChance)],
    ['Someone dies', percentText(party.anyDeathChance)],
    ['Everyone dies', percentText(party.allDeathChance)],
  ] as const;
  const wins = sides.map(({ name, winChance }) => chanceRow(capitalized(name), winChance));
  const deaths = party.combatants.map(({ name, deathChance }) => chanceRow(name, deathChance, 'marked'));
  const interval = `The party’s true chance lies between ${percentText(party.low)} and ${percentText(party.high)}, with 95% confidence.`;
  const parts = [
    heading({ title, subtitle: `${counted(trials, 'fight')}, of ${counted(expectedRounds, 'round')} on average` }),
    factList(headline, 'headline'),
    section('Chance to hold the field', gaugeList(wins)),
    section('Chance to die', gaugeList(deaths)),
    h('p', { class: 'aside' }, [interval, 'Both sides use the default tactics.', ...notes].join(' ')),
  ];
  return { title, summary, parts };
}
