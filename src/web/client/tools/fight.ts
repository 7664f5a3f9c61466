import { numberAt, textAt, type Address } from '../address';
import { ask } from '../api';
import { Variable, type Call, type Input } from '../call';
import { numberField, rowList } from '../fields';
import { keptCharacters } from '../kept/characters';
import { monsterField } from '../monster-field';
import { action, job, type Job, type Tool } from '../tool';
import { account, ACCOUNT_FIELDS } from '../views/account';
import { forecast, FORECAST_FIELDS, type Forecast } from '../views/forecast';
import { classField, classInput } from './classes';

const TRIALS = 2_000;
/** Before a name, it marks a kept character among the classes. */
const KEPT = 'kept:';

function memberAt(address: Address, name: string, index: number): Input {
  const kept = keptCharacters().find((each) => KEPT + each.name === name);
  if (kept !== undefined) return { character: new Variable(`character${index + 1}`, 'CharacterState', kept.state) };
  return { ...classInput(name), level: numberAt(address, 'level', index) ?? 1 };
}

function sidesAt(address: Address, tactics?: 'THRIFTY'): Input[] {
  const party = address.getAll('class').map((name, index) => memberAt(address, name, index));
  const monsters = address.getAll('monster').map((monster, index) => ({
    monster,
    count: numberAt(address, 'count', index),
  }));
  return [{ combatants: party, tactics }, { combatants: monsters }];
}

function simulation(address: Address, tactics?: 'THRIFTY'): Call {
  const input = { sides: sidesAt(address, tactics), trials: TRIALS };
  return action('simulateBattle', '/v1/battles/simulate', address, input, FORECAST_FIELDS);
}

/** Where the party casts spells, the fights are fought again without, to show how much rests on them. */
function forecastJob(address: Address): Job {
  return job<Forecast>(simulation(address), async (answer, signal) => {
    const casts = answer.result.sides[0].spellsCast.length > 0;
    return forecast(answer, casts ? await ask<Forecast>(simulation(address, 'THRIFTY'), signal) : undefined);
  });
}

/** A kept character has its own level. The field is still sent, since it holds a place in the list. */
function memberFields(name = 'FIGHTER', level = '1'): HTMLElement[] {
  const kept = keptCharacters().map((each) => [KEPT + each.name, each.name] as const);
  const fields = [classField(name, undefined, kept), numberField('Level', 'level', level)] as const;
  const fit = (): void => {
    fields[1].hidden = fields[0].querySelector('select')?.value.startsWith(KEPT) === true;
  };
  fields[0].addEventListener('change', fit);
  fit();
  return [...fields];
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
      rowList('The party', 'character', address.getAll('class').length, (index) =>
        memberFields(at('class', index), at('level', index)),
      ),
      rowList('The monsters', 'monster', address.getAll('monster').length, (index) => [
        monsterField(address, at('monster', index)),
        numberField('Number', 'count', at('count', index) ?? '1'),
      ]),
    ];
  },
  job(address) {
    if (textAt(address, 'mode') === 'simulate') return forecastJob(address);
    const input = { sides: sidesAt(address) };
    return job(action('resolveBattle', '/v1/battles/resolve', address, input, ACCOUNT_FIELDS), account);
  },
  controlAt(path) {
    const [, index, name] = /combatants\.(\d+)\.(\w+)/.exec(path) ?? [];
    return name === undefined
      ? undefined
      : [name === 'classId' || name === 'character' ? 'class' : name, Number(index)];
  },
};
