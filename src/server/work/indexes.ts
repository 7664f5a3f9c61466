import { answer, plainLink, type Host } from '../../operations/define/perform';
import { prepare } from '../../operations/define/prepare';
import { monsters, search } from '../../operations/lookups';
import { type Registry } from '../../packs/registry';
import { RULESET_IDS, SUPPLEMENTS } from '../../rules/model/basics';
import { freshSeed } from '../seed';

const HOST: Host = { freshSeed, link: plainLink };

/** The first search and the first list of monsters build indexes, which would hold the event loop for too long. */
export function buildIndexes(registry: Registry): void {
  for (const ruleset of RULESET_IDS) {
    for (const packs of [[], ...registry.packsFor(ruleset).map((id) => [id])]) {
      const scope = { ruleset, packs, supplements: SUPPLEMENTS };
      answer(prepare(search, { ...scope, q: 'troll' }, registry), HOST);
      answer(prepare(monsters, scope, registry), HOST);
    }
  }
}
