import { ruleViolation } from '../../core/errors';
import type { Dice, Labels } from '../../dice/dice';
import type { CharacterState } from '../characters/state';
import { creatureFrom } from '../combat/creatures';
import { strengthOf } from '../combat/figures';
import { removeItem } from '../items/inventory';
import { AVERAGE_SCORE, ROUNDS_PER_TURN } from '../model/basics';
import type { RulesContext } from '../model/context';
import type { Ruleset } from '../model/ruleset';
import { chanceOf, doorOdds } from './odds';

export const DOOR_LABELS = {
  force: 'd6 for each try at a stuck door',
  duration: 'The turns that it takes to break a door down',
} as const satisfies Labels;

export const DOOR_METHODS = ['FORCE', 'SPIKE', 'BREAK'] as const;
export const DOOR_FASTENINGS = ['STUCK', 'LOCKED', 'ONE_WAY'] as const;
type Fastening = (typeof DOOR_FASTENINGS)[number];

const UNFORCEABLE: Readonly<Partial<Record<Fastening, string>>> = {
  LOCKED: 'A locked door cannot be forced. Pick the lock, cast knock, or use the method BREAK.',
  ONE_WAY: 'A one-way door cannot be forced from the wrong side. Cast knock, or use the method BREAK.',
};

interface DoorWork {
  readonly success: boolean;
  readonly rounds: number;
  /** Whatever is behind the door has heard, and cannot be surprised. */
  readonly noticed: boolean;
}

interface Forcing {
  readonly door: Fastening;
  readonly strength: number;
  readonly tries: number;
  readonly actor?: string | undefined;
}

/** One try a round. */
function forceDoor(ruleset: Ruleset, dice: Dice, { door, strength, tries, actor }: Forcing): DoorWork {
  const refusal = UNFORCEABLE[door];
  if (refusal !== undefined) throw ruleViolation(refusal, 'door');
  const { sides, score } = doorOdds(ruleset, strength);
  for (let rounds = 1; rounds <= tries; rounds++) {
    const face = dice.die('force', sides, actor);
    const opens = ruleset.exploration.doors.rolls === 'HIGH' ? face > sides - score : face <= score;
    if (opens) return { success: true, rounds, noticed: rounds > 1 };
  }
  return { success: false, rounds: tries, noticed: true };
}

function breakDoor(ruleset: Ruleset, dice: Dice): DoorWork {
  const turns = dice.roll('duration', ruleset.exploration.doors.breakingTurns);
  return { success: true, rounds: turns * ROUNDS_PER_TURN, noticed: true };
}

function spendSpike(ruleset: Ruleset, character: CharacterState): CharacterState {
  const spike = character.equipment.find(({ itemId }) => itemId === ruleset.exploration.doors.spikeId);
  if (spike === undefined) {
    throw ruleViolation(`${character.name} has no iron spike. Send a character who has one, or none.`, 'character');
  }
  return { ...character, equipment: removeItem(character.equipment, spike.key, 1) };
}

interface DoorRequest extends Pick<Forcing, 'door' | 'tries'> {
  readonly method: (typeof DOOR_METHODS)[number];
  /** Whoever does the work, if that is known. */
  readonly character?: CharacterState | undefined;
  readonly strength?: number | undefined;
}

export function workDoor(
  { ruleset, dice }: RulesContext,
  request: DoorRequest,
): DoorWork & { chance: number; character?: CharacterState | undefined } {
  const { method, door, tries, character } = request;
  if (method === 'BREAK') return { ...breakDoor(ruleset, dice), chance: 1, character };
  if (method === 'SPIKE') {
    return {
      success: true,
      rounds: 1,
      noticed: false,
      chance: 1,
      character: character && spendSpike(ruleset, character),
    };
  }
  const strength = request.strength ?? (character ? strengthOf(creatureFrom(ruleset, { character })) : AVERAGE_SCORE);
  const work = forceDoor(ruleset, dice, { door, strength, tries, actor: character?.key });
  return { ...work, chance: chanceOf(doorOdds(ruleset, strength)), character };
}
