import { required } from '../../core/errors';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { characterOf, creatureIn } from '../combat/creatures';
import { endEffectsOf } from '../combat/effects/gear';
import { usePower } from '../combat/effects/use';
import { openFight, type Fight } from '../combat/fight';
import type { CarriedItem } from '../items/carried';
import { powersOf } from '../items/item';
import type { RulesContext } from '../model/context';

/** What putting a magic item on, or parting with it, does to its wearer. */

export function equippedOnlyIn(one: CharacterState, other: CharacterState): CarriedItem[] {
  return one.equipment.filter(
    ({ key, equipped }) => equipped && !other.equipment.some((each) => each.key === key && each.equipped),
  );
}

/** For a wearer whose things are already those of `after`. */
export function applyWearing(fight: Fight, wearer: Creature, before: CharacterState, after: CharacterState): void {
  const [removed, added] = [equippedOnlyIn(before, after), equippedOnlyIn(after, before)];
  if (removed.length + added.length > 0) wearer.bothHands = false;
  for (const item of removed) endEffectsOf(fight, wearer, item);
  for (const power of added.flatMap((item) => powersOf(fight.ruleset, item))) {
    if (power.whenWorn) usePower(fight, wearer, power, []);
  }
}

/** The character after a change to its things, with all that follows from what it put on and took off. */
export function afterChanging(context: RulesContext, before: CharacterState, after: CharacterState): CharacterState {
  if (equippedOnlyIn(before, after).length + equippedOnlyIn(after, before).length === 0) return after;
  const wearer = creatureIn(context, { character: after });
  applyWearing(openFight(context, [wearer]), wearer, before, after);
  return required(characterOf(wearer), 'character');
}
