import { required } from '../../core/errors';
import type { CharacterState } from '../characters/state';
import { characterOf, creatureIn } from '../combat/creatures';
import { endEffectsOf } from '../combat/effects/gear';
import { usePower } from '../combat/effects/use';
import { openFight } from '../combat/fight';
import type { CarriedItem } from '../items/carried';
import { powersOf } from '../items/item';
import type { RulesContext } from '../model/context';

/** What putting a magic item on, or parting with it, does to its wearer. */

function equippedOnlyIn(one: CharacterState, other: CharacterState): CarriedItem[] {
  return one.equipment.filter(
    ({ key, equipped }) => equipped && !other.equipment.some((each) => each.key === key && each.equipped),
  );
}

/** The character after a change to its things, with all that follows from what it put on and took off. */
export function afterChanging(context: RulesContext, before: CharacterState, after: CharacterState): CharacterState {
  const { ruleset } = context;
  const [removed, added] = [equippedOnlyIn(before, after), equippedOnlyIn(after, before)];
  if (removed.length + added.length === 0) return after;
  const wearer = creatureIn(context, { character: after });
  const fight = openFight(context, [wearer]);
  wearer.bothHands = false;
  for (const item of removed) endEffectsOf(fight, wearer, item);
  for (const power of added.flatMap((item) => powersOf(ruleset, item))) {
    if (power.whenWorn) usePower(fight, wearer, power, []);
  }
  return required(characterOf(wearer), 'character');
}
