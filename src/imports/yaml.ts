import type * as Yaml from 'yaml';
import { badInput, limitExceeded } from '../core/errors';
import { LIMITS } from '../core/limits';
import { grouped } from '../core/words';
import { spend, WORK } from '../core/work';

/** What the aliases of a document may expand to, as the library counts it. */
const MOST_ALIASES = 1_000;

function library(): typeof Yaml {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- 40 ms of start-up that most processes never need
  return require('yaml');
}

/** An alias can make a value hold itself, or make a short text stand for a huge one. */
function checkBounds(document: unknown, what: string): void {
  let size = 0;
  let level = [document];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.jsonDepth) {
      throw limitExceeded(`${what} is nested deeper than the limit of ${LIMITS.jsonDepth} levels, or holds itself.`);
    }
    const next: unknown[] = [];
    for (const value of level) {
      if (typeof value === 'string') size += value.length;
      if (typeof value === 'object' && value !== null)
        for (const part of Object.values(value)) size += Math.sign(next.push(part));
      if (size > LIMITS.bodyBytes) {
        throw limitExceeded(
          `With its aliases written out, ${what.toLowerCase()} passes the limit of ${grouped(LIMITS.bodyBytes)} characters.`,
        );
      }
    }
    level = next;
  }
}

/** `what` names the text in a refusal. Under the `failsafe` schema every scalar is text. */
export function parseYaml(text: string, what: string, schema: 'core' | 'failsafe' = 'core'): unknown {
  spend(text.length * WORK.yamlCharacter);
  let document: unknown;
  try {
    document = library().parse(text, { schema, merge: true, maxAliasCount: MOST_ALIASES, logLevel: 'error' });
  } catch (error) {
    const [cause = ''] = (error as Error).message.split(/:?\n/);
    throw badInput(`${what} is not valid YAML: ${cause.slice(0, 200)}.`);
  }
  checkBounds(document, what);
  return document;
}
