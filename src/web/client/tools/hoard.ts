import { grouped } from '../../../core/words';
import type { Block } from '../../../formats/card';
import { numberAt, textAt, type Address } from '../address';
import type { Input } from '../call';
import { h } from '../dom';
import { choicesOf, numberField, selectField } from '../fields';
import { monsterField } from '../monster-field';
import { readCard } from '../read-card';
import { action, job, type Rolled, type Shown, type Tool } from '../tool';
import { viewSwitcher } from '../views/links';
import { diceLog, heading, section, sections } from '../views/card';

const COINS = ['cp', 'sp', 'ep', 'gp', 'pp'] as const;
const METALS = { cp: 'Copper', sp: 'Silver', ep: 'Electrum', gp: 'Gold', pp: 'Platinum' };
const PRICED = /^(.+), ([\d,.]+ gp(?: each)?)$/;
const TYPES = choicesOf([...'ABCDEFGHIJKLMNOPQRSTUV']);
const SOURCES = [
  ['monster', 'A monster'],
  ['type', 'A treasure type'],
  ['dungeonLevel', 'An unguarded room'],
] as const;

interface Hoard {
  readonly coins: Readonly<Record<(typeof COINS)[number], number>>;
}

function sourceField(from: string, address: Address): HTMLElement {
  if (from === 'type') return selectField('Treasure type', 'type', textAt(address, 'type') ?? 'A', TYPES);
  if (from === 'dungeonLevel')
    return numberField('Dungeon level', 'dungeonLevel', textAt(address, 'dungeonLevel') ?? '1');
  return monsterField(address, textAt(address, 'monster') ?? 'Red Dragon');
}

function sourceInput(address: Address): Input {
  const from = textAt(address, 'from');
  if (from === 'type') return { type: textAt(address, 'type') ?? 'A' };
  if (from === 'dungeonLevel') return { dungeonLevel: numberAt(address, 'dungeonLevel') ?? 1 };
  return { monster: textAt(address, 'monster') ?? 'Red Dragon' };
}

/** A list in which everything has a price, with the prices in a column. */
function priced(block: Block): HTMLElement | undefined {
  const entries = 'items' in block ? block.items.map((item) => PRICED.exec(item)) : [null];
  if (entries.includes(null)) return undefined;
  const lines = entries.map((entry) => h('li', {}, h('span', {}, entry?.[1]), h('span', {}, entry?.[2])));
  return section(block.heading, h('ul', { class: 'prices' }, ...lines));
}

function ledger({ summary, markdown, result }: Rolled<Hoard>, address: Address): Shown {
  const card = readCard(markdown);
  const piles = COINS.map((coin) => {
    const count = result.coins[coin];
    return h('div', { class: count === 0 ? 'none' : coin }, h('dt', {}, METALS[coin]), h('dd', {}, grouped(count)));
  });
  const rest = card.blocks.filter((block) => block.heading !== 'Coins');
  const coins = section('Coins', h('dl', { class: 'coins' }, ...piles));
  const parts = [
    heading(card),
    h('div', { class: 'switches' }, viewSwitcher(address)),
    coins,
    ...rest.flatMap((block) => priced(block) ?? sections([block])),
  ];
  return { title: card.title, summary, parts: [...parts, diceLog(card)] };
}

export const hoard: Tool = {
  id: 'hoard',
  name: 'Hoard',
  about: 'Coins, gems, jewelry and magic, rolled through every subtable.',
  defaults: 'from=monster',
  seeded: true,
  buttons: [{ label: 'Roll a hoard' }],
  fields(address) {
    const from = selectField('Treasure of', 'from', textAt(address, 'from'), SOURCES);
    const sources = SOURCES.map(([name]) => h('fieldset', { name }, sourceField(name, address)));
    const reveal = (): void => {
      for (const each of sources) each.hidden = each.disabled = each.name !== from.querySelector('select')?.value;
    };
    from.addEventListener('change', reveal);
    reveal();
    return [from, ...sources];
  },
  job(address) {
    const fields = ['markdown', `result { coins { ${COINS.join(' ')} } }`];
    const input = { ...sourceInput(address), view: textAt(address, 'view') };
    const call = action('generateHoard', '/v1/hoards/generate', address, input, fields);
    return job<Rolled<Hoard>>(call, (answer) => ledger(answer, address));
  },
};
