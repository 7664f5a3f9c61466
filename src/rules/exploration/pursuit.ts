import { ruleViolation } from '../../core/errors';
import { counted, spoken } from '../../core/words';
import type { Dice, Labels } from '../../dice/dice';
import { MORALE_LABELS, rollMorale } from '../battle/morale';
import { perRound } from '../characters/load';
import type { RulesContext } from '../model/context';
import type { Bait, PursuitRules } from '../model/edition/exploration';
import type { Tag } from '../model/effects/terms';

export const PURSUIT_LABELS = {
  ...MORALE_LABELS,
  initiative: 'd6 for each side, each round. The actors are "party" and "monsters"',
  bait: 'Whether the pursuers stop for what is dropped',
  trail: 'd100 for the pursuers to keep the trail at a turning',
} as const satisfies Labels;

export const PURSUIT_SIDES = ['PARTY', 'MONSTERS'] as const;
export const PURSUIT_OUTCOMES = [
  'NOT_PURSUED',
  'GAVE_UP',
  'TOOK_BAIT',
  'LOST_TRAIL',
  'CAUGHT',
  'STILL_RUNNING',
] as const;
export type PursuitOutcome = (typeof PURSUIT_OUTCOMES)[number];
export const PURSUIT_EVENT_KINDS = ['MORALE', 'MOVE', 'BAIT', 'TRAIL'] as const;

export interface PursuitRequest {
  readonly fleeing: (typeof PURSUIT_SIDES)[number];
  /** Both in feet a turn. */
  readonly partySpeed: number;
  readonly monsterSpeed: number;
  readonly morale: number | null;
  readonly tags: ReadonlySet<Tag>;
  readonly distance: number;
  /** They run before any blow is struck, and so gain a round. */
  readonly headStart: boolean;
  readonly bait?: Bait | undefined;
  /** The rounds in which the fleeing side turns off out of sight. */
  readonly turnings: readonly number[];
  /** Whether the players guess where fleeing monsters turned. */
  readonly guessesRight: boolean;
  /** The round in which the fleeing side can go no farther. */
  readonly deadEnd?: number | undefined;
  readonly maxRounds: number;
}

export interface PursuitEvent {
  readonly round: number;
  readonly kind: (typeof PURSUIT_EVENT_KINDS)[number];
  readonly text: string;
}

export interface Pursuit {
  readonly outcome: PursuitOutcome;
  readonly rounds: number;
  readonly distance: number;
  readonly events: readonly PursuitEvent[];
}

/** A chase in progress. Each step gives the outcome that ends it, if it does. */
class RunningPursuit {
  readonly events: PursuitEvent[] = [];
  round = 0;
  gap: number;
  private morale: number | null;

  constructor(
    private readonly request: PursuitRequest,
    private readonly rules: PursuitRules,
    ignoreMorale: boolean,
  ) {
    this.gap = request.distance;
    this.morale = request.fleeing === 'PARTY' && !ignoreMorale ? request.morale : null;
  }

  private report(kind: PursuitEvent['kind'], text: string): void {
    this.events.push({ round: this.round, kind, text });
  }

  checkMorale(dice: Dice): PursuitOutcome | undefined {
    if (this.round > 1 && this.round % this.rules.moraleEvery !== 0) return undefined;
    const { roll, outcome } = rollMorale(dice, this.morale);
    if (roll === null) return undefined;
    if (outcome === 'FANATIC') this.morale = null;
    const words = { HOLDS: 'are after the party', FANATIC: 'will never give up', BREAKS: 'have no heart for a chase' };
    this.report('MORALE', `The monsters ${words[outcome]} (morale roll ${roll}).`);
    if (outcome !== 'BREAKS') return undefined;
    return this.round === 1 ? 'NOT_PURSUED' : 'GAVE_UP';
  }

  // rulings: running-speed, pursuit-rounds
  move(dice: Dice): PursuitOutcome | undefined {
    const { fleeing, partySpeed, monsterSpeed, headStart, deadEnd = Infinity } = this.request;
    const [ahead, behind] = fleeing === 'PARTY' ? [partySpeed, monsterSpeed] : [monsterSpeed, partySpeed];
    const run = this.round > deadEnd ? 0 : perRound(ahead);
    const started = !(headStart && this.round === 1);
    const gain = started ? perRound(behind) : 0;
    const lead = started ? dice.die('initiative', 6, 'party') - dice.die('initiative', 6, 'monsters') : 0;
    const pursuersFirst = fleeing === 'PARTY' ? lead < 0 : lead > 0;
    const caught = gain > 0 && gain >= this.gap + (pursuersFirst ? 0 : run);
    this.gap = caught ? 0 : this.gap + run - gain;
    this.report('MOVE', caught ? 'The pursuers catch up.' : `The gap is ${counted(this.gap, 'foot', 'feet')}.`);
    return caught ? 'CAUGHT' : undefined;
  }

  dropBait(dice: Dice): PursuitOutcome | undefined {
    const { bait, tags } = this.request;
    const lure = bait === undefined ? undefined : this.rules.baits[bait];
    if (this.round !== 1 || bait === undefined || lure === undefined) return undefined;
    const stops = !lure.ignoredBy.some((tag) => tags.has(tag)) && dice.die('bait', lure.sides) <= lure.score;
    this.report('BAIT', `The monsters ${stops ? 'stop at' : 'pay no heed to'} the ${spoken(bait)}.`);
    return stops ? 'TOOK_BAIT' : undefined;
  }

  turnOff(dice: Dice): PursuitOutcome | undefined {
    const { turnings, fleeing, guessesRight } = this.request;
    if (!turnings.includes(this.round)) return undefined;
    const follows = fleeing === 'PARTY' ? dice.percent('trail', this.rules.keepsTrailPercent) : guessesRight;
    this.report('TRAIL', `The pursuers ${follows ? 'keep' : 'lose'} the trail at the turning.`);
    return follows ? undefined : 'LOST_TRAIL';
  }
}

export function resolvePursuit({ ruleset, options, dice }: RulesContext, request: PursuitRequest): Pursuit {
  const rules = ruleset.exploration.pursuit;
  if (request.bait !== undefined && request.fleeing !== 'PARTY') {
    throw ruleViolation('Only a fleeing party drops bait. Leave it out when the monsters run.', 'bait');
  }
  if (request.bait !== undefined && rules.baits[request.bait] === undefined) {
    throw ruleViolation(
      `${ruleset.id} has no rule for ${spoken(request.bait)} in a chase. Drop FOOD or TREASURE.`,
      'bait',
    );
  }
  const runner = new RunningPursuit(request, rules, options.ignoreMorale === true);
  let outcome: PursuitOutcome | undefined;
  while (outcome === undefined && runner.round < request.maxRounds) {
    const rolls = dice.stream(`round-${++runner.round}`);
    outcome = runner.checkMorale(rolls) ?? runner.move(rolls) ?? runner.dropBait(rolls) ?? runner.turnOff(rolls);
  }
  return { outcome: outcome ?? 'STILL_RUNNING', rounds: runner.round, distance: runner.gap, events: runner.events };
}
