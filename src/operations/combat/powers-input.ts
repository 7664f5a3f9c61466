/** Powers for one combatant, read as a pack's are. */
import { z } from 'zod';
import { badInput } from '../../core/errors';
import { powerDraftSchema, type WrittenPower } from '../../packs/drafts';
import { Findings } from '../../packs/findings';
import { completePower } from '../../packs/powers';
import { References } from '../../packs/references';
import { tidy } from '../../packs/tidy';
import { opaque } from '../../rules/model/opaque';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Power } from '../../rules/model/schemas/power';
import { MOST_POWERS } from '../../rules/monsters/combatant';
import { outline } from '../../shapes/outline';

const NO_RECORDS = { monsters: new Map(), spells: new Map(), equipment: new Map(), magicItems: new Map() };

const powerField = opaque(z.preprocess((power) => tidy(outline(powerDraftSchema), power), powerDraftSchema));

export const powersField = z.array(powerField).max(MOST_POWERS);

/** With ids for the names in them. Paths start at `powers`. */
export function powersFrom(ruleset: Ruleset, powers: readonly WrittenPower[]): Power[] {
  const findings = new Findings();
  const entry = { id: '', path: '', fields: ['powers'], written: { id: undefined, powers } };
  const linked = new References(ruleset, NO_RECORDS, findings).linked('monsters', new Map([['', entry]]));
  const [problem] = findings.problems;
  if (problem !== undefined) throw badInput(problem.message, problem.path.slice(1));
  return [...linked.values()].flatMap(({ written }) => written.powers.map(completePower));
}
