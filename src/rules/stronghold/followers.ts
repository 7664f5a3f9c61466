import { ruleViolation } from '../../core/errors';
import { sumBy, times } from '../../core/math';
import type { Dice, Labels } from '../../dice/dice';
import type { CharacterClass } from '../model/basics';
import type { RulesContext } from '../model/context';
import type { Holding } from '../model/edition/stronghold';
import { classWithArticle, strongholdsOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';

export const FOLLOWER_LABELS = {
  number: 'How many followers come',
  level: 'One die for each follower’s level',
} as const satisfies Labels;

interface Followers {
  readonly class: CharacterClass;
  readonly level: number;
  readonly count: number;
}

interface Following {
  readonly stronghold: string;
  readonly title: string | null;
  readonly count: number;
  readonly followers: readonly Followers[];
  readonly checksMorale: boolean;
  readonly notes: readonly string[];
}

/** A pack's class has that of its base. */
export function holdingOf(ruleset: Ruleset, record: ClassRecord): Holding | undefined {
  return strongholdsOf(ruleset).holdings[record.class];
}

// ruling: follower-levels
function rollFollowing(
  dice: Dice,
  { class: name, number, highestLevel }: NonNullable<Holding['followers']>,
): Followers[] {
  const count = dice.roll('number', number);
  const levels = highestLevel === 1 ? times(count, () => 1) : dice.faces('level', count, highestLevel);
  return times(highestLevel, (index) => ({
    class: name,
    level: index + 1,
    count: levels.filter((level) => level === index + 1).length,
  })).filter((each) => each.count > 0);
}

export function attractFollowers({ ruleset, dice }: RulesContext, record: ClassRecord, level: number): Following {
  const holding = holdingOf(ruleset, record);
  if (holding === undefined)
    throw ruleViolation(`${classWithArticle(record)} has no rule for a stronghold. The referee decides.`, 'class');
  const { name, fromLevel, title, mercenaries, notes } = holding;
  if (level < fromLevel) {
    throw ruleViolation(
      `${classWithArticle(record)} founds a ${name} from level ${fromLevel}, and not at level ${level}.`,
      'level',
    );
  }
  const followers = holding.followers === undefined ? [] : rollFollowing(dice, holding.followers);
  return {
    stronghold: name,
    title: title !== undefined && level >= title.fromLevel ? title.name : null,
    count: sumBy(followers, ({ count }) => count),
    followers,
    checksMorale: holding.followers?.fearless !== true,
    notes: mercenaries === undefined ? notes : [...notes, `It hires only ${mercenaries.toLowerCase()} mercenaries.`],
  };
}
