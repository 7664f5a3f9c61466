import { definedFields } from '../../core/fields';
import { slug } from '../../core/words';
import type { RulesContext } from '../model/context';
import type { MonsterDraft } from '../model/schemas/monster';
import { rollMonsters, type Dwellers } from './dwellers';
import { HOME_MADE_ID } from './group';
import { unhurt } from './member';
import { checkOwnSize, figuresOfDraft, HOME_MADE, listedFor } from './own-record';
import type { GroupRequest } from './roll-group';

/** Leaves room in a key for a number. */
const LONGEST_STEM = 50;

/** Monsters that have no record in the ruleset, as a home-made group. `hitPoints` is one figure for all, or one each. */
export function rollHomeMade(
  context: RulesContext,
  draft: MonsterDraft,
  request: GroupRequest,
  hitPoints: readonly number[] = [],
): Dwellers {
  const id = slug(draft.name).slice(0, LONGEST_STEM) || HOME_MADE_ID;
  const figures = figuresOfDraft(draft);
  const rolled = rollMonsters(context, { ...HOME_MADE, ...definedFields(draft), id }, { ...request, leaders: false });
  const groups = rolled.groups.map((group) => {
    checkOwnSize(figures, group.members.length);
    const members = group.members.map(({ monsterId: _id, ...member }, index) => ({
      ...figures,
      ...member,
      ...unhurt(listedFor(hitPoints, index) ?? member.hitPoints),
    }));
    return { ...group, monsterId: HOME_MADE_ID, members };
  });
  return { ...rolled, groups };
}
