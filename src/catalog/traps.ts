import { TenfootError } from '../core/errors';
import { memoized } from '../core/memo';
import { nearest } from '../core/nearest';
import { listed, quoted } from '../core/words';
import { allTraps } from '../rules/dungeon/traps';
import type { Ruleset } from '../rules/model/ruleset';
import type { Trap } from '../rules/model/schemas/encounter';
import { NameIndex } from './name-index';

const indexOf = memoized(
  (ruleset: Ruleset) => new NameIndex(allTraps(ruleset), ({ id, name }) => [id, name, `${name} trap`]),
);

/** For a field called `trap`. `otherwise` says how to give a trap of one's own. */
export function findTrap(ruleset: Ruleset, name: string, otherwise: string): Trap {
  const [found] = indexOf(ruleset).match(name);
  if (found !== undefined) return found;
  const all = allTraps(ruleset);
  const ids = all.map(({ id }) => id);
  const message = `${ruleset.id} has no trap called ${quoted(name)}. Use ${listed(ids, 'or')}, or ${otherwise}.`;
  const suggestions = nearest(name, ids).flatMap((near) => all.filter(({ id }) => id === near));
  throw new TenfootError(
    'NOT_FOUND',
    message,
    [{ path: 'trap', message }],
    suggestions.map(({ id, name }) => ({ id, name })),
  );
}
