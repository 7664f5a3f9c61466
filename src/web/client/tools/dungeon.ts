import { SETTINGS } from '../../../rules/model/edition/maps';
import { numberAt, textAt } from '../address';
import { choicesOf, numberField, row, selectField } from '../fields';
import { action, job, type Rolled, type Tool } from '../tool';
import { mapAndKey, MAP_FIELDS, type Dungeon } from '../views/map';

export const dungeon: Tool = {
  id: 'dungeon',
  name: 'Dungeon',
  about: 'A map, a reason to go in, and a key to every room, with files for your tabletop.',
  defaults: 'rooms=12&floors=1&dungeonLevel=1',
  seeded: true,
  buttons: [{ label: 'Draw a dungeon' }],
  fields: (address) => [
    selectField('Setting', 'setting', textAt(address, 'setting'), choicesOf(SETTINGS, 'Roll for it')),
    row(
      numberField('Rooms', 'rooms', textAt(address, 'rooms')),
      numberField('Floors', 'floors', textAt(address, 'floors')),
      numberField('Top level', 'dungeonLevel', textAt(address, 'dungeonLevel')),
    ),
  ],
  job(address) {
    const input = {
      setting: textAt(address, 'setting'),
      rooms: numberAt(address, 'rooms'),
      floors: numberAt(address, 'floors'),
      dungeonLevel: numberAt(address, 'dungeonLevel'),
      view: textAt(address, 'view'),
    };
    const call = action('generateDungeon', '/v1/dungeons/generate', address, input, MAP_FIELDS);
    return job<Rolled<Dungeon>>(call, (answer) => mapAndKey(answer, address));
  },
};
