import { SETTINGS } from '../../../rules/model/edition/maps';
import { numberAt, textAt, type Address } from '../address';
import type { Input } from '../call';
import { choicesOf, numberField, row, selectField } from '../fields';
import { monsterField } from '../monster-field';
import { action, job, type Rolled, type Tool } from '../tool';
import { mapAndKey, MAP_FIELDS, type Dungeon } from '../views/map';

export function dungeonFields(typed: Address): HTMLElement[] {
  return [
    selectField('Setting', 'setting', textAt(typed, 'setting'), choicesOf(SETTINGS, 'Roll for it')),
    row(
      numberField('Rooms', 'rooms', textAt(typed, 'rooms')),
      numberField('Floors', 'floors', textAt(typed, 'floors')),
      numberField('Top level', 'dungeonLevel', textAt(typed, 'dungeonLevel')),
    ),
    monsterField(typed, textAt(typed, 'monster'), { label: 'Special monster', optional: true }),
  ];
}

export function dungeonInput(address: Address): Input {
  const monster = textAt(address, 'monster');
  return {
    setting: textAt(address, 'setting'),
    rooms: numberAt(address, 'rooms'),
    floors: numberAt(address, 'floors'),
    dungeonLevel: numberAt(address, 'dungeonLevel'),
    specialMonsters: monster === undefined ? undefined : [{ monster }],
  };
}

export function dungeonControlAt(path: string): readonly [string, number] {
  return [path.startsWith('specialMonsters') ? 'monster' : path, 0];
}

export const dungeon: Tool = {
  id: 'dungeon',
  name: 'Dungeon',
  about: 'A map, a reason to go in, and a key to every room, with files for your tabletop.',
  defaults: 'rooms=12&floors=1&dungeonLevel=1',
  seeded: true,
  buttons: [{ label: 'Draw a dungeon' }],
  fields: dungeonFields,
  job(address) {
    const input = { ...dungeonInput(address), view: textAt(address, 'view') };
    const call = action('generateDungeon', '/v1/dungeons/generate', address, input, MAP_FIELDS);
    return job<Rolled<Dungeon>>(call, (answer) => mapAndKey(answer, address, call.input));
  },
  controlAt: dungeonControlAt,
};
