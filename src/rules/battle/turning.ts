import { required, ruleViolation } from '../../core/errors';
import type { Dice, Labels } from '../../dice/dice';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import type { RulesContext } from '../model/context';
import type { TurningCell } from '../model/edition/battle';
import { hitDiceRank, parseHitDice, wholeHitDice } from '../model/hit-dice';
import type { Ruleset } from '../model/ruleset';
import { collectiveName } from './names';

export const TURNING_LABELS = {
  turn: '2d6 to turn undead',
  hitDice: '2d6 Hit Dice of undead that a turning affects',
} as const satisfies Labels;

export const TURNING_DICE = '2d6';
export const TURNING_OUTCOMES = ['FAILED', 'TURNED', 'DESTROYED', 'IMPOSSIBLE'] as const;
export type TurningOutcome = (typeof TURNING_OUTCOMES)[number];

export interface Turning<C extends Creature> {
  readonly outcome: TurningOutcome;
  readonly needed: number | null;
  readonly roll: number | null;
  readonly hitDice: number | null;
  readonly affected: readonly C[];
}

export function isUndead({ profile }: Creature): boolean {
  return profile.tags.has('UNDEAD');
}

/** The weakest of the monsters that a column stands for. */
function rankOfColumn(ruleset: Ruleset, column: string): number {
  const monster = ruleset.monsters.all.find(({ id, sizeOf }) => (sizeOf ?? id) === column);
  return hitDiceRank(parseHitDice(required(monster, column).hitDice));
}

function columnOf(ruleset: Ruleset, { monster, profile }: Creature): number {
  const { undead } = ruleset.battle.turning;
  const named = monster === null ? -1 : undead.indexOf(monster.sizeOf ?? monster.id);
  if (named >= 0) return named;
  // ruling: turning-other-undead
  const rank = hitDiceRank(profile.hitDice);
  const equal = undead.findIndex((column) => rankOfColumn(ruleset, column) >= rank);
  return equal >= 0 ? equal : undead.length - 1;
}

export function turningCell({ ruleset, options }: RulesContext, level: number, undead: Creature): TurningCell {
  const { levels, destroysFrom } = ruleset.battle.turning;
  const column = columnOf(ruleset, undead);
  if (options.turningDestroys === true && level >= (destroysFrom?.[column] ?? Infinity)) return 'D';
  return levels[Math.min(level, levels.length) - 1]?.[column] ?? null;
}

/** Those, from the front of the list, whom so many Hit Dice cover. */
// ruling: turning-t-count
export function coveredBy<C extends Creature>(ruleset: Ruleset, hitDice: number, undead: readonly C[]): C[] {
  const covered: C[] = [];
  let left = hitDice;
  for (const creature of undead) {
    const cost = wholeHitDice(creature.profile.hitDice);
    if (covered.length > 0 && left < (ruleset.battle.turning.roundsUp ? 1 : cost)) break;
    covered.push(creature);
    left -= cost;
  }
  return covered;
}

function rollAgainst(
  cell: TurningCell,
  dice: Dice,
  actor: string | undefined,
): Omit<Turning<never>, 'hitDice' | 'affected'> {
  if (cell === null) return { outcome: 'IMPOSSIBLE', needed: null, roll: null };
  if (typeof cell === 'string') return { outcome: cell === 'D' ? 'DESTROYED' : 'TURNED', needed: null, roll: null };
  const roll = dice.roll('turn', TURNING_DICE, actor);
  return { outcome: roll >= cell ? 'TURNED' : 'FAILED', needed: cell, roll };
}

/** One attempt on undead of one kind. It changes none of them: what becomes of the affected is the caller's to say. */
export function rollTurning<C extends Creature>(
  fight: Fight,
  level: number,
  undead: readonly C[],
  actor?: string,
): Turning<C> {
  const attempt = rollAgainst(turningCell(fight, level, required(undead[0], 'undead')), fight.dice, actor);
  if (attempt.outcome === 'IMPOSSIBLE' || attempt.outcome === 'FAILED') {
    return { ...attempt, hitDice: null, affected: [] };
  }
  const hitDice = fight.dice.roll('hitDice', TURNING_DICE, actor);
  return { ...attempt, hitDice, affected: coveredBy(fight.ruleset, hitDice, undead) };
}

/** Finishes "The cleric ...": `turns 3 of the zombies (10 against 9, 5 Hit Dice)`. */
export function turningText(turning: Turning<Creature>, undead: readonly Creature[]): string {
  const { outcome, needed, roll, hitDice, affected } = turning;
  const whom = collectiveName(undead);
  if (outcome === 'IMPOSSIBLE') return `has no power over ${whom}`;
  const rolled = roll === null ? 'no roll needed' : `${roll} against ${needed}`;
  if (outcome === 'FAILED') return `fails to turn ${whom} (${rolled})`;
  const share = undead.length === 1 ? '' : affected.length === undead.length ? 'all of ' : `${affected.length} of `;
  return `${outcome === 'TURNED' ? 'turns' : 'destroys'} ${share}${whom} (${rolled}, ${hitDice} Hit Dice)`;
}

export function checkTurner(cleric: Creature): void {
  if (cleric.profile.turningLevel === 0) throw ruleViolation(`${cleric.name} is no cleric, and cannot turn undead.`);
}
