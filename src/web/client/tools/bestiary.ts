import { elsewhere, textAt, type Address } from '../address';
import type { Call } from '../call';
import { monsterField } from '../monster-field';
import { exactName, type Listed } from '../monster-names';
import { readCard } from '../read-card';
import { rulesAt, rulesetName } from '../rules';
import { job, type Shown, type Tool } from '../tool';
import { heading, sections } from '../views/card';
import { link, linkRow } from '../views/links';
import { monsterIndex } from '../views/monster-index';

interface Monster extends Listed {
  readonly ruleset: string;
  readonly markdown: string;
}

function statBlock(monster: Monster, address: Address): Shown {
  const { name, markdown, ruleset, supplement } = monster;
  const card = readCard(markdown);
  const subtitle = `${card.subtitle} · ${rulesetName(ruleset)}${supplement === null ? '' : ', with Blackmoor'}`;
  const onward = linkRow(
    link('Fight one', elsewhere(address, 'fight', { monster: exactName(monster), count: '1' })),
    link('Roll its treasure', elsewhere(address, 'hoard', { from: 'monster', monster: exactName(monster) })),
  );
  const parts = [heading({ ...card, subtitle }), ...sections(card.blocks, 'facts'), onward];
  return { title: name, summary: `The stat block of ${name}.`, parts };
}

export const bestiary: Tool = {
  id: 'bestiary',
  name: 'Bestiary',
  about: 'Look up a monster by any of its names.',
  defaults: 'monster=Red Dragon',
  seeded: false,
  buttons: [{ label: 'Look it up' }],
  fields: (address) => [monsterField(address, textAt(address, 'monster'), { submits: true })],
  extra: (address, send) => monsterIndex(address, (name) => send('monster', name)),
  job(address) {
    const call: Call = {
      operation: 'monster',
      kind: 'look-up',
      route: '/v1/monsters/{id}',
      input: { id: textAt(address, 'monster') ?? '', ...rulesAt(address) },
      fields: ['id name ruleset supplement', 'markdown'],
    };
    return job<Monster>(call, (monster) => statBlock(monster, address));
  },
  controlAt: () => ['monster', 0],
};
