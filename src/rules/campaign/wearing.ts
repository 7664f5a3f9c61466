import { required } from '../../core/errors';
import type { CharacterState } from '../characters/state';
import { removeCondition, removeConditions } from '../combat/conditions';
import { characterOf, creatureFrom } from '../combat/creatures';
import { restoreAlignment } from '../combat/effects/curses';
import { usePower } from '../combat/effects/use';
import { openFight } from '../combat/fight';
import type { CarriedItem } from '../items/carried';
import { apparentName, powersOf, trueName } from '../items/item';
import type { RulesContext } from '../model/context';
import type { Condition } from '../model/effects/condition';
import type { Ruleset } from '../model/ruleset';

/** What putting a magic item on, or parting with it, does to its wearer. */

function equippedOnlyIn(one: CharacterState, other: CharacterState): CarriedItem[] {
  return one.equipment.filter(
    ({ key, equipped }) => equipped && !other.equipment.some((each) => each.key === key && each.equipped),
  );
}

/** Whether the item's power put this condition on its wearer for as long as it is worn. */
function isKeptUpBy(ruleset: Ruleset, item: CarriedItem, { kind, cause, rounds }: Condition): boolean {
  const names = [trueName(ruleset, item), apparentName(ruleset, { ...item, identified: false })];
  if (rounds !== undefined || !names.includes(cause ?? '')) return false;
  return powersOf(ruleset, item).some(
    ({ use }) =>
      use?.target === 'SELF' && use.effects.some((each) => each.kind === 'condition' && each.condition === kind),
  );
}

/** The character after a change to its things, with all that follows from what it put on and took off. */
export function afterChanging(context: RulesContext, before: CharacterState, after: CharacterState): CharacterState {
  const { ruleset } = context;
  const [removed, added] = [equippedOnlyIn(before, after), equippedOnlyIn(after, before)];
  if (removed.length + added.length === 0) return after;
  const wearer = creatureFrom(ruleset, { character: after });
  const fight = openFight(context, [wearer]);
  removeCondition(fight, wearer, 'BOTH_HANDS');
  for (const item of removed) {
    removeConditions(fight, wearer, (condition) => isKeptUpBy(ruleset, item, condition));
    if (powersOf(ruleset, item).some(({ whenWorn }) => whenWorn)) restoreAlignment(fight, wearer);
  }
  for (const power of added.flatMap((item) => powersOf(ruleset, item))) {
    if (power.whenWorn) usePower(fight, wearer, power, []);
  }
  return required(characterOf(wearer), 'character');
}
