import { numberAt, textAt, type Address } from '../address';
import type { Input } from '../call';
import { numberField, rowList } from '../fields';
import { monsterField } from '../monster-field';
import { action, job, type Tool } from '../tool';
import { account, ACCOUNT_FIELDS } from '../views/account';
import { forecast, FORECAST_FIELDS } from '../views/forecast';
import { classField } from './classes';

const TRIALS = 2_000;
/** They would not last a round in the front rank. */
const REAR_RANK = ['MAGIC_USER'];

function sidesAt(address: Address): Input[] {
  const party = address.getAll('class').map((name, index) => ({
    class: name,
    level: numberAt(address, 'level', index) ?? 1,
    feetBehind: REAR_RANK.includes(name) ? 10 : undefined,
  }));
  const monsters = address.getAll('monster').map((monster, index) => ({
    monster,
    count: numberAt(address, 'count', index),
  }));
  return [{ combatants: party }, { combatants: monsters }];
}

export const fight: Tool = {
  id: 'fight',
  name: 'Fight',
  about: 'Play one battle blow by blow, or two thousand to learn the odds.',
  defaults:
    'class=FIGHTER&level=2&class=DWARF&level=2&class=CLERIC&level=2&class=MAGIC_USER&level=1&monster=Bugbear&count=4',
  seeded: true,
  buttons: [{ label: 'Fight it out' }, { label: 'Will this kill my party?', mode: 'simulate' }],
  fields(address) {
    const at = (name: string, index?: number): string | undefined =>
      index === undefined ? undefined : textAt(address, name, index);
    return [
      rowList('The party', 'character', address.getAll('class').length, (index) => [
        classField(at('class', index) ?? 'FIGHTER'),
        numberField('Level', 'level', at('level', index) ?? '1'),
      ]),
      rowList('The monsters', 'monster', address.getAll('monster').length, (index) => [
        monsterField(address, at('monster', index)),
        numberField('Number', 'count', at('count', index) ?? '1'),
      ]),
    ];
  },
  job(address) {
    const sides = sidesAt(address);
    if (textAt(address, 'mode') !== 'simulate')
      return job(action('resolveBattle', '/v1/battles/resolve', address, { sides }, ACCOUNT_FIELDS), account);
    const input = { sides, trials: TRIALS };
    return job(action('simulateBattle', '/v1/battles/simulate', address, input, FORECAST_FIELDS), forecast);
  },
  controlAt(path) {
    const [, index, name] = /combatants\.(\d+)\.(\w+)/.exec(path) ?? [];
    return name === undefined ? undefined : [name, Number(index)];
  },
};
