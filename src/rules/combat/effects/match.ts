import { memoized } from '../../../core/memo';
import type { Nature, Tag } from '../../model/effects/terms';
import { hitDiceRank, parseHitDice } from '../../model/hit-dice';
import type { Filter } from '../../model/schemas/filter';
import type { Use } from '../../model/schemas/power';
import type { NatureMatch } from '../../model/schemas/trait';
import type { Creature } from '../creature';
import { hasCondition, traitsOf } from '../status';

export function overlaps(some: readonly Nature[], others: readonly Nature[]): boolean {
  for (const nature of some) if (others.includes(nature)) return true;
  return false;
}

export function matches({ to, unless }: Partial<NatureMatch>, natures: readonly Nature[]): boolean {
  return (to === undefined || overlaps(to, natures)) && (unless === undefined || !overlaps(unless, natures));
}

function hasTag(creature: Creature, tag: Tag): boolean {
  if (tag === 'FLYING' && traitsOf(creature).fly.length > 0) return true;
  return creature.profile.tags.has(tag);
}

function hasAnyTag(creature: Creature, tags: readonly Tag[]): boolean {
  for (const tag of tags) if (hasTag(creature, tag)) return true;
  return false;
}

type Test = (creature: Creature, user: Creature | undefined) => boolean;

function hitDiceTest(
  printed: string,
  holds: (rank: number, limit: number) => boolean,
  exempt: readonly Tag[] = [],
): Test {
  const fixed = printed === 'OWN' ? undefined : hitDiceRank(parseHitDice(printed));
  return (creature, user) =>
    holds(hitDiceRank(creature.profile.hitDice), fixed ?? user?.profile.level ?? 0) || hasAnyTag(creature, exempt);
}

/** One test for each field that the filter has, since most have only one or two. */
const testsOf = memoized((filter: Filter): Test[] => {
  const { any, none, monsterIds, sizes, upToHitDice, underHitDice, fromHitDice, ofAnyLevel, condition, freeOf } =
    filter;
  const tests: Test[] = [];
  if (any) tests.push((creature) => hasAnyTag(creature, any));
  if (none) tests.push((creature) => !hasAnyTag(creature, none));
  if (monsterIds) tests.push(({ monster }) => monsterIds.includes(monster?.id ?? ''));
  if (sizes) tests.push(({ profile }) => sizes.includes(profile.size));
  if (upToHitDice) tests.push(hitDiceTest(upToHitDice, (rank, limit) => rank <= limit, ofAnyLevel));
  if (underHitDice) tests.push(hitDiceTest(underHitDice, (rank, limit) => rank < limit, ofAnyLevel));
  if (fromHitDice) tests.push(hitDiceTest(fromHitDice, (rank, limit) => rank >= limit));
  if (filter.otherAlignment) tests.push(({ profile }, user) => profile.alignment !== user?.profile.alignment);
  if (condition) tests.push((creature) => hasCondition(creature, condition));
  if (freeOf) tests.push((creature) => !freeOf.some((kind) => hasCondition(creature, kind)));
  return tests;
});

/** Whether a creature fits a filter that belongs to `user`. No filter takes in everyone. */
export function fits(filter: Filter | undefined, creature: Creature | undefined, user?: Creature): boolean {
  if (filter === undefined) return true;
  if (creature === undefined) return false;
  for (const test of testsOf(filter)) if (!test(creature, user)) return false;
  return true;
}

const aloneFilterOf = memoized(({ aloneAbove }: Use): Filter => ({ upToHitDice: aloneAbove }));

/** Whether it is too strong for the use to take it in with others. */
export function isAboveCrowd(use: Use, creature: Creature): boolean {
  return use.aloneAbove !== undefined && !fits(aloneFilterOf(use), creature);
}
