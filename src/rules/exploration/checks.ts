import { ruleViolation } from '../../core/errors';
import { spoken } from '../../core/words';
import type { Labels } from '../../dice/dice';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { fall } from '../combat/fall';
import type { Fight } from '../combat/fight';
import { traitsOf } from '../combat/status';
import { countsAs } from '../items/counts-as';
import type { Check, DieChance } from '../model/edition/exploration';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Trap } from '../model/schemas/encounter';
import { oddsFor, type Circumstances } from './odds';
import { springTrap, TRAP_LABELS } from './traps';

export const CHECK_LABELS = {
  ...TRAP_LABELS,
  skill: 'The check itself: d100 for most skills, d6 for what race or luck gives',
} as const satisfies Labels;

export const CHECK_OUTCOMES = ['SUCCEEDED', 'FAILED', 'CAUGHT', 'FELL', 'SPRUNG'] as const;
export type CheckOutcome = (typeof CHECK_OUTCOMES)[number];

const FEET_PER_CLIMBING_ROLL = 100;
export const USUAL_CLIMB = 20;

/** A player who saw these rolled would know what the character cannot. */
export const SECRET_CHECKS: readonly Check[] = [
  'FIND_TRAPS',
  'MOVE_SILENTLY',
  'HIDE_IN_SHADOWS',
  'HEAR_NOISE',
  'FIND_SECRET_DOORS',
  'DETECT_STONEWORK',
  'HIDE_OUTDOORS',
];

interface CheckAttempt extends Circumstances {
  readonly skill: Check;
  /** Of a climb, in feet. */
  readonly height?: number | undefined;
  /** What a botched removal sets off. */
  readonly trap?: Trap | undefined;
}

interface CheckResult {
  readonly odds: DieChance;
  readonly faces: readonly number[];
  readonly outcome: CheckOutcome;
  readonly feetFallen: number | null;
}

type FailureEffect = (
  fight: Fight,
  creature: Creature,
  attempt: CheckAttempt,
  failed: CheckResult,
) => Partial<CheckResult>;

const FAILURE_EFFECTS: Readonly<Partial<Record<Check, FailureEffect>>> = {
  // ruling: thief-pick-pockets
  PICK_POCKETS({ ruleset }, _creature, _attempt, { odds, faces }) {
    const seenFrom = 2 * odds.score + (ruleset.exploration.pickpocketSeen === 'OVER_DOUBLE' ? 1 : 0);
    return faces.some((face) => face >= seenFrom) ? { outcome: 'CAUGHT' } : {};
  },
  CLIMB_WALLS(fight, creature, { height = USUAL_CLIMB }) {
    const feetFallen = Math.ceil(height / 2);
    fall(fight, creature, feetFallen, 0);
    return { outcome: 'FELL', feetFallen };
  },
  REMOVE_TRAPS(fight, creature, { trap }) {
    if (trap !== undefined) springTrap(fight, trap, creature);
    return { outcome: 'SPRUNG' };
  },
};

function oddsOf(ruleset: Ruleset, creature: Creature, attempt: CheckAttempt): DieChance {
  const { character } = creature;
  const { skill, modifier = 0 } = attempt;
  if (character === null) {
    const { sides, score } = ruleset.exploration.monsterHearing;
    if (skill === 'HEAR_NOISE') return { sides, score: score + modifier };
    throw ruleViolation('The only check that a monster makes is HEAR_NOISE. Send a character or a class.', 'skill');
  }
  const odds = oddsFor(ruleset, character, skill, { ...attempt, traits: traitsOf(creature).skill });
  if (odds !== undefined) return odds;
  const who = `A level ${character.level} ${classOf(ruleset, character).name.toLowerCase()}`;
  const where = attempt.smallTrap === true && skill === 'FIND_TRAPS' ? ' on a door or a chest' : '';
  throw ruleViolation(`${who} cannot ${spoken(skill)}${where}. skillOdds lists what each class may try.`, 'skill');
}

export function hasLockTools(ruleset: Ruleset, { equipment }: CharacterState): boolean {
  return equipment.some((item) => countsAs(ruleset, item, ruleset.exploration.lockToolsId));
}

export function checkTools(ruleset: Ruleset, character: CharacterState, skill: Check): void {
  if (skill !== 'OPEN_LOCKS' || oddsFor(ruleset, character, skill) === undefined) return;
  if (hasLockTools(ruleset, character)) return;
  throw ruleViolation(`${character.name} needs thieves’ tools to pick a lock. Buy a set first.`, 'character');
}

export function rollCheck(fight: Fight, creature: Creature, attempt: CheckAttempt): CheckResult {
  const { skill, height = USUAL_CLIMB } = attempt;
  const odds = oddsOf(fight.ruleset, creature, attempt);
  const dice = SECRET_CHECKS.includes(skill) ? fight.dice.secretly() : fight.dice;
  const faces: number[] = [];
  for (let left = skill === 'CLIMB_WALLS' ? Math.ceil(height / FEET_PER_CLIMBING_ROLL) : 1; left > 0; left--) {
    const face = dice.die('skill', odds.sides, creature.key);
    faces.push(face);
    if (face <= odds.score) continue;
    const failed: CheckResult = { odds, faces, outcome: 'FAILED', feetFallen: null };
    return { ...failed, ...FAILURE_EFFECTS[skill]?.(fight, creature, attempt, failed) };
  }
  return { odds, faces, outcome: 'SUCCEEDED', feetFallen: null };
}
