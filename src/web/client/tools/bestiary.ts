import { elsewhere, textAt, type Address } from '../address';
import type { Call } from '../call';
import { monsterField } from '../monster-field';
import { readCard } from '../read-card';
import { job, type Shown, type Tool } from '../tool';
import { heading, sections } from '../views/card';
import { link, linkRow } from '../views/links';
import { monsterIndex } from '../views/monster-index';

interface Monster {
  readonly name: string;
  readonly markdown: string;
}

function statBlock({ name, markdown }: Monster, address: Address): Shown {
  const card = readCard(markdown);
  const onward = linkRow(
    link('Fight one', elsewhere(address, 'fight', { monster: name, count: '1' })),
    link('Roll its treasure', elsewhere(address, 'hoard', { from: 'monster', monster: name })),
  );
  const parts = [heading(card), ...sections(card.blocks, 'facts'), onward];
  return { title: name, summary: `The stat block of ${name}.`, parts };
}

export const bestiary: Tool = {
  id: 'bestiary',
  name: 'Bestiary',
  about: 'Look up a monster by any of its names.',
  defaults: 'monster=Red Dragon',
  seeded: false,
  buttons: [{ label: 'Look it up' }],
  fields: (address) => [monsterField(address, textAt(address, 'monster'), true)],
  extra: (address, send) => monsterIndex(address, (name) => send('monster', name)),
  job(address) {
    const call: Call = {
      operation: 'monster',
      kind: 'look-up',
      route: '/v1/monsters/{id}',
      input: { id: textAt(address, 'monster') ?? '', ruleset: textAt(address, 'ruleset') },
      fields: ['name', 'markdown'],
    };
    return job<Monster>(call, (monster) => statBlock(monster, address));
  },
  controlAt: () => ['monster', 0],
};
