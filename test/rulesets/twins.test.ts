import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULESETS } from '../../src/rulesets';

const KINDS = ['monsters', 'spells', 'equipment', 'magicItems', 'classes'] as const;
const PROSE = ['description', 'note'];
const PINNED = readFileSync(join(__dirname, 'twins.txt'), 'utf8').split(/\r?\n/);

type Fields = Record<string, unknown>;

/** A list of plain values, such as treasure types, reads better whole than entry by entry. */
function hasParts(value: unknown): value is Fields {
  return Array.isArray(value) ? value.some(hasParts) : typeof value === 'object' && value !== null;
}

/** A class may gain a power again at a later level. */
function nameOf({ name, level }: Fields): unknown {
  return level === undefined ? name : `${name} at ${level}`;
}

/** Powers go by name, so that one which an edition lacks does not put the rest out of step. */
function partsOf(value: Fields, path: string): Fields {
  const parts = Object.entries(value).filter(([key]) => !PROSE.includes(key));
  if (!path.endsWith('.powers')) return Object.fromEntries(parts);
  const named = Object.fromEntries(parts.map(([, power]) => [nameOf(power as Fields), power]));
  if (Object.keys(named).length < parts.length) throw new Error(`Two of ${path} have one name.`);
  return named;
}

function shown(value: unknown): string {
  const json = JSON.stringify(value, (key, part) => (PROSE.includes(key) ? undefined : part));
  return json?.replace(/"(\w+)":/g, '$1:') ?? '-';
}

/** Each line has both values, or a change to a field that already differs would pass unseen. */
function differences(basic: unknown, bx: unknown, path: string): string[] {
  if (!hasParts(basic) || !hasParts(bx))
    return shown(basic) === shown(bx) ? [] : [`${path}: ${shown(basic)} | ${shown(bx)}`];
  const [left, right] = [partsOf(basic, path), partsOf(bx, path)];
  // The levels past BASIC's last have no twin.
  const keys = Object.keys(path.endsWith('.levels') ? left : { ...left, ...right });
  return keys.flatMap((key) => differences(left[key], right[key], `${path}.${key}`));
}

test.each(KINDS)('the %s of BASIC differ from their BX twins only as twins.txt says', (kind) => {
  const found = RULESETS.BASIC[kind].all.flatMap((record) => {
    const twin = RULESETS.BX[kind].find(record.id);
    return twin === undefined ? [] : differences(record, twin, `${kind}.${record.id}`);
  });
  const pinned = PINNED.filter((line) => line.startsWith(`${kind}.`));
  const changes = [
    ...pinned.filter((line) => !found.includes(line)).map((line) => `- ${line}`),
    ...found.filter((line) => !pinned.includes(line)).map((line) => `+ ${line}`),
  ];
  if (changes.length > 0) {
    throw new Error(
      [
        'A record has changed against its twin (field: BASIC | BX).',
        'If the change holds in both editions, make it in both: see src/rulesets/basic and src/rulesets/bx.',
        'If the books call for it as it is, add the + lines to test/rulesets/twins.txt and remove the - lines.',
        '',
        ...changes,
      ].join('\n'),
    );
  }
});
