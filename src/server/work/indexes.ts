import { monsters, search } from '../../operations/lookups';
import { answer, plainLink, type Host } from '../../operations/define/perform';
import { prepare } from '../../operations/define/prepare';
import { RULESET_IDS, SUPPLEMENTS } from '../../rules/model/basics';
import { freshSeed } from '../seed';

const HOST: Host = { freshSeed, link: plainLink };

/** The first search and the first list of monsters build indexes, which would hold the event loop for too long. */
export function buildIndexes(): void {
  for (const ruleset of RULESET_IDS) {
    const scope = { ruleset, supplements: SUPPLEMENTS };
    answer(prepare(search, { ...scope, q: 'troll' }), HOST);
    answer(prepare(monsters, scope), HOST);
  }
}
