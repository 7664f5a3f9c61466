import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { creatureFrom } from '../combat/creatures';
import { speedOf } from '../combat/figures';
import { inFight } from '../combat/status';
import type { Ruleset } from '../model/ruleset';

/** Feet a turn. */
const UNBURDENED = 120;

export function ableCharacters(ruleset: Ruleset, characters: readonly CharacterState[] = []): Creature[] {
  return characters.map((character) => creatureFrom(ruleset, { character })).filter(inFight);
}

/** Feet a turn; null for nobody. */
export function slowestSpeed(creatures: readonly Creature[]): number | null {
  const speeds = creatures.filter(inFight).map((creature) => speedOf(creature));
  return speeds.length === 0 ? null : Math.min(...speeds);
}

/** Of its slowest member. A party whose characters are not known is taken to carry little. */
export function partySpeed(ruleset: Ruleset, characters?: readonly CharacterState[]): number {
  return slowestSpeed(ableCharacters(ruleset, characters)) ?? UNBURDENED;
}
