import type { Rules } from '../characters/rules';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { creatureIn } from '../combat/creatures';
import { speedOf } from '../combat/figures';
import { inFight } from '../combat/status';

/** Feet a turn. */
const UNBURDENED = 120;

export function ableCharacters(rules: Rules, characters: readonly CharacterState[] = []): Creature[] {
  return characters.map((character) => creatureIn(rules, { character })).filter(inFight);
}

/** Feet a turn; null for nobody. */
export function slowestSpeed(creatures: readonly Creature[]): number | null {
  const speeds = creatures.filter(inFight).map((creature) => speedOf(creature));
  return speeds.length === 0 ? null : Math.min(...speeds);
}

/** Of its slowest member. A party whose characters are not known is taken to carry little. */
export function partySpeed(rules: Rules, characters?: readonly CharacterState[]): number {
  return slowestSpeed(ableCharacters(rules, characters)) ?? UNBURDENED;
}
