import type { Nature, Tag } from '../../model/effects/terms';
import { hitDiceRank, parseHitDice } from '../../model/hit-dice';
import type { Filter } from '../../model/schemas/filter';
import type { NatureMatch } from '../../model/schemas/trait';
import type { Creature } from '../creature';
import { hasCondition, hasTrait } from '../status';

export function overlaps(some: readonly Nature[], others: readonly Nature[]): boolean {
  for (const nature of some) if (others.includes(nature)) return true;
  return false;
}

export function matches({ to, unless }: Partial<NatureMatch>, natures: readonly Nature[]): boolean {
  return (to === undefined || overlaps(to, natures)) && (unless === undefined || !overlaps(unless, natures));
}

function hasTag(creature: Creature, tag: Tag): boolean {
  if (tag === 'FLYING' && hasTrait(creature, 'fly')) return true;
  return creature.profile.tags.has(tag);
}

// Filters come from the data alone, so this stays small.
const ranks = new Map<string, number>();

function rankOf(printed: string, user: Creature | undefined): number {
  if (printed === 'OWN') return user?.profile.level ?? 0;
  const rank = ranks.get(printed) ?? hitDiceRank(parseHitDice(printed));
  ranks.set(printed, rank);
  return rank;
}

/** Whether a creature fits a filter that belongs to `user`. No filter takes in everyone. */
export function fits(filter: Filter | undefined, creature: Creature | undefined, user?: Creature): boolean {
  if (filter === undefined) return true;
  if (creature === undefined) return false;
  const { any, none, monsterIds, sizes, upToHitDice, underHitDice, fromHitDice, otherAlignment, condition, freeOf } =
    filter;
  const { hitDice, size, alignment } = creature.profile;
  const rank = hitDiceRank(hitDice);
  const isExempt = filter.ofAnyLevel?.some((tag) => hasTag(creature, tag)) ?? false;
  return (
    (any?.some((tag) => hasTag(creature, tag)) ?? true) &&
    !(none?.some((tag) => hasTag(creature, tag)) ?? false) &&
    (monsterIds?.includes(creature.monster?.id ?? '') ?? true) &&
    (sizes?.includes(size) ?? true) &&
    (upToHitDice === undefined || isExempt || rank <= rankOf(upToHitDice, user)) &&
    (underHitDice === undefined || isExempt || rank < rankOf(underHitDice, user)) &&
    (fromHitDice === undefined || rank >= rankOf(fromHitDice, user)) &&
    (otherAlignment === undefined || alignment !== user?.profile.alignment) &&
    (condition === undefined || hasCondition(creature, condition)) &&
    !(freeOf?.some((kind) => hasCondition(creature, kind)) ?? false)
  );
}
