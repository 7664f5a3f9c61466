/** Whoever a morale check or a turning is about: a kind of monster, a group, or a character. */
import { at, badInput } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { isStatLine } from '../../imports/monsters';
import { isStandingFast } from '../../rules/battle/rout';
import type { Creature } from '../../rules/combat/creature';
import type { Fight } from '../../rules/combat/fight';
import { withoutDice, type RulesContext } from '../../rules/model/context';
import type { Surrounding } from '../../rules/model/effects/terms';
import { checkGroup } from '../../rules/monsters/check';
import { pickSize } from '../../rules/monsters/dwellers';
import { sentCharacter } from '../characters/character';
import type { CombatantFields } from '../combat/combatant-input';
import { SentRoster } from '../combat/sent-roster';
import type { Frozen } from '../define';
import type { MonsterGroup } from '../monsters/group-shape';
import { findMonsterByName } from '../monsters/stat-line-input';

export const SIZE_LABEL = { size: 'Which size, for a monster that comes in several' };

type Subject = Pick<CombatantFields, 'monster' | 'count' | 'group' | 'character'>;

export interface Subjects {
  readonly fight: Fight;
  /** Those who are still there to be shaken. */
  readonly present: Creature[];
  /** The group that was sent, as it now stands. */
  groups(): Frozen<MonsterGroup[]>;
}

/** No hit points are rolled. */
export function subjectsOf(
  context: RulesContext,
  { monster: name, count, group, character }: Subject,
  surroundings?: readonly Surrounding[],
): Subjects {
  const { ruleset } = context;
  if (group !== undefined) at('group', () => checkGroup(ruleset, group));
  const monster =
    name === undefined || isStatLine(name)
      ? name
      : pickSize(
          context,
          at('monster', () => findMonsterByName(ruleset, name).sizes),
        ).id;
  const [given, second] = Object.keys(definedFields({ monster, group, character }));
  if (second !== undefined) throw badInput(`Send "${given}" or "${second}", not both.`, second);
  if (character !== undefined) sentCharacter(ruleset, character);
  const roster = new SentRoster(withoutDice(context), surroundings);
  const all = given === undefined ? [] : roster.all({ monster, count, group, character }, given, 0);
  return {
    fight: { ...roster.fight, dice: context.dice },
    present: all.filter(isStandingFast),
    groups: () => (group === undefined ? [] : roster.aftermath().monsters),
  };
}
