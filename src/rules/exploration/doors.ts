import { badInput, ruleViolation } from '../../core/errors';
import type { Labels } from '../../dice/dice';
import type { CharacterState } from '../characters/state';
import { strengthOf } from '../combat/figures';
import { isSupply } from '../items/counts-as';
import { removeItem } from '../items/inventory';
import { AVERAGE_SCORE, ROUNDS_PER_TURN } from '../model/basics';
import type { RulesContext } from '../model/context';
import type { Ruleset } from '../model/ruleset';
import { castAtDoor, isEnchanted, passEnchantedDoor } from './door-spells';
import type { DoorOutcome, DoorRequest, Fastening } from './door-work';
import { chanceOf, doorOdds } from './odds';

export const DOOR_LABELS = {
  force: 'd6 for each try at a stuck door',
  duration: 'The turns that it takes to break a door down, or that a spell holds it',
} as const satisfies Labels;

const UNFORCEABLE: Readonly<Partial<Record<Fastening, string>>> = {
  LOCKED: 'A locked door cannot be forced. Pick the lock, cast knock, or use the method BREAK.',
  ONE_WAY: 'A one-way door cannot be forced from the wrong side. Cast knock, or use the method BREAK.',
};

const AT_ONCE = { success: true, chance: 1, rounds: 1, noticed: false } as const;

/** One try a round. */
function forceStuckDoor({ ruleset, dice }: RulesContext, { worker, strength, tries }: DoorRequest): DoorOutcome {
  if (worker?.character === null && strength === undefined) return AT_ONCE;
  const odds = doorOdds(ruleset, strength ?? (worker ? strengthOf(worker) : AVERAGE_SCORE));
  const { sides, score } = odds;
  const chance = chanceOf(odds);
  for (let rounds = 1; rounds <= tries; rounds++) {
    const face = dice.die('force', sides, worker?.key);
    const opens = ruleset.exploration.doors.rolls === 'HIGH' ? face > sides - score : face <= score;
    if (opens) return { success: true, chance, rounds, noticed: rounds > 1 };
  }
  return { success: false, chance, rounds: tries, noticed: true };
}

function forceDoor(context: RulesContext, request: DoorRequest): DoorOutcome {
  const { door, barred } = request;
  const refusal = UNFORCEABLE[door];
  if (refusal !== undefined) throw ruleViolation(refusal, 'door');
  // ruling: door-spells
  if (barred) throw ruleViolation('A barred door cannot be forced. Cast knock, or use the method BREAK.', 'barred');
  return isEnchanted(door) ? passEnchantedDoor(request) : forceStuckDoor(context, request);
}

function breakDoor({ ruleset, dice }: RulesContext): DoorOutcome {
  const turns = dice.roll('duration', ruleset.exploration.doors.breakingTurns);
  return { success: true, chance: 1, rounds: turns * ROUNDS_PER_TURN, noticed: true, door: null, barred: false };
}

function spendSpike(ruleset: Ruleset, character: CharacterState): CharacterState {
  const spike = character.equipment.find((item) => isSupply(ruleset, item, ruleset.exploration.doors.spikeId));
  if (spike === undefined) {
    throw ruleViolation(`${character.name} has no iron spike. Send a character who has one, or none.`, 'character');
  }
  return { ...character, equipment: removeItem(character.equipment, spike.key, 1) };
}

function outcomeOf(context: RulesContext, request: DoorRequest): DoorOutcome {
  const { method, spell, worker } = request;
  if (method === 'CAST') {
    if (spell === undefined) throw badInput('Name the "spell" to cast.', 'spell');
    return castAtDoor(context, request, spell);
  }
  if (spell !== undefined) throw badInput(`A "spell" goes with the method CAST, not ${method}.`, 'spell');
  if (method === 'BREAK') return breakDoor(context);
  if (method === 'FORCE') return forceDoor(context, request);
  return { ...AT_ONCE, character: worker?.character ? spendSpike(context.ruleset, worker.character) : undefined };
}

interface DoorAfter extends Pick<DoorOutcome, 'success' | 'chance' | 'rounds' | 'noticed'> {
  readonly open: boolean;
  readonly spellId: string | null;
  readonly lastsRounds: number | null;
  readonly character: CharacterState | null;
  readonly door: Fastening | null;
  readonly barred: boolean;
  readonly lockLevel: number | null;
}

export function workDoor(context: RulesContext, request: DoorRequest): DoorAfter {
  const outcome = outcomeOf(context, request);
  const open = outcome.success && request.method !== 'SPIKE' && !outcome.door;
  // Opening frees a stuck or locked door, but a spell takes hold again as it shuts.
  const isFreed = open && (request.door === 'STUCK' || request.door === 'LOCKED');
  const { door = isFreed ? null : request.door } = outcome;
  return {
    ...outcome,
    open,
    spellId: outcome.spellId ?? null,
    lastsRounds: outcome.lastsRounds ?? null,
    character: outcome.character ?? request.worker?.character ?? null,
    door,
    barred: outcome.barred ?? request.barred,
    lockLevel: door !== null && isEnchanted(door) ? (outcome.lockLevel ?? request.lockLevel ?? null) : null,
  };
}
