import { capitalized, counted } from '../../../core/words';
import { percentText } from '../../../formats/plain';
import { h } from '../dom';
import { withoutApiTalk } from '../plain-words';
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
  readonly fleeChance: number;
  readonly spellsCast: readonly { readonly name: string; readonly chance: number }[];
  readonly combatants: readonly { readonly name: string; readonly deathChance: number }[];
}

interface Simulation {
  readonly trials: number;
  readonly expectedRounds: number;
  readonly notes: readonly string[];
  readonly sides: readonly [party: Side, monsters: Side];
}

export type Forecast = Omit<Rolled<Simulation>, 'markdown'>;

export const FORECAST_FIELDS = [
  'result {',
  '  trials expectedRounds notes',
  '  sides {',
  '    name winChance low high anyDeathChance allDeathChance fleeChance',
  '    spellsCast { name chance }',
  '    combatants { name deathChance }',
  '  }',
  '}',
];

function verdict(
  { winChance, fleeChance, anyDeathChance, allDeathChance, spellsCast }: Side,
  thrifty: Side | undefined,
): string {
  if (allDeathChance >= 0.5) return 'Yes. Roll new characters.';
  if (allDeathChance >= 0.15) return 'It very well might.';
  if (fleeChance >= 0.5) return anyDeathChance >= 0.5 ? 'Some of them. The rest run.' : 'Only if they stay. They run.';
  if (anyDeathChance >= 0.5) return 'Some of them, most likely.';
  if (winChance < 0.5) return 'No, but they will not win.';
  const restsOnMagic = thrifty !== undefined && thrifty.anyDeathChance >= 0.5;
  if (restsOnMagic) return `Not while they have ${spellsCast[0]?.name}.`;
  return anyDeathChance >= 0.1 ? 'No, but bring a shovel.' : 'No. Let them have it.';
}

function chanceRow(label: string, chance: number, tone?: 'marked'): HTMLElement {
  return gaugeRow(label, gauge(chance, tone), percentText(chance));
}

function magic({ spellsCast }: Side, { winChance, anyDeathChance }: Side): HTMLElement {
  const without = `With no magic to spend, the party wins ${percentText(winChance)}, and someone dies in ${percentText(anyDeathChance)}.`;
  const rows = spellsCast.map(({ name, chance }) => chanceRow(name, chance));
  return section('The spells that it rests on, and how often they are cast', gaugeList(rows), h('p', {}, without));
}

/** `thrifty` is the same fight with no magic spent. */
export function forecast({ summary, result }: Forecast, thrifty: Forecast | undefined): Shown {
  const { trials, expectedRounds, notes, sides } = result;
  const [party] = sides;
  const title = verdict(party, thrifty?.result.sides[0]);
  const headline = [
    ['The party wins', percentText(party.winChance)],
    ['It runs', percentText(party.fleeChance)],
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
    thrifty && magic(party, thrifty.result.sides[0]),
    h(
      'p',
      { class: 'aside' },
      [interval, 'Both sides use the default tactics.', ...notes.map(withoutApiTalk)].join(' '),
    ),
  ];
  return { title, summary, parts };
}
