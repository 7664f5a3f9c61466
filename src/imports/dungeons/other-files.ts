/** What people send in place of a One Page Dungeon file, so that a refusal can name it. */
import { badInput } from '../../core/errors';
import { isRecord } from '../../core/is-record';
import { listed, quoted } from '../../core/words';

const ADVICE = 'Send the JSON that One Page Dungeon exports, which has "rects" and "doors".';
const MOST_FIELDS_SHOWN = 5;

/** Each with the fields that give it away. */
const OTHER_FILES: readonly (readonly [what: string, ...fields: string[]])[] = [
  ['a Universal VTT map', 'resolution', 'line_of_sight'],
  ['a Foundry scene', 'walls', 'grid'],
  ['a donjon dungeon', 'cells', 'rooms'],
  ['a Tiled map', 'layers', 'tilewidth'],
  ['GeoJSON, as the city and village generators export', 'type', 'features'],
];

export function checkNotPicture(text: string): void {
  const start = text.slice(0, 200).trimStart();
  if (start.startsWith('<')) throw badInput(`This is an SVG picture or a web page, not JSON. ${ADVICE}`);
  if (/^https?:\/\//i.test(start)) throw badInput(`This is a link, and the service fetches nothing. ${ADVICE}`);
}

export function notADungeon(json: unknown): Error {
  if (!isRecord(json)) {
    return badInput(`The file holds ${Array.isArray(json) ? 'a list' : 'a single value'}, not one dungeon. ${ADVICE}`);
  }
  if (json.kind === 'DUNGEON') {
    return badInput('This is a dungeon’s state already. Send it as "dungeon" to generateDungeon or a map file.');
  }
  const [what] = OTHER_FILES.find(([, ...fields]) => fields.every((field) => Object.hasOwn(json, field))) ?? [];
  if (what !== undefined) return badInput(`This looks like ${what}, which cannot be imported. ${ADVICE}`);
  const fields = Object.keys(json).slice(0, MOST_FIELDS_SHOWN).map(quoted);
  return badInput(
    `The file has no "rects"${fields.length > 0 ? `, but fields such as ${listed(fields)}` : ''}. ${ADVICE}`,
  );
}
