/** A chase underground, round by round. */
import { counted, spoken } from '../../core/words';
import type { Dice } from '../../dice/dice';
import { checksMorale, rollMorale } from '../battle/morale';
import { perRound } from '../characters/load';
import type { Bait, PursuitRules } from '../model/edition/exploration';
import type { Tag } from '../model/effects/terms';
import { REACTION_DICE } from './reaction';

export const PURSUIT_SIDES = ['PARTY', 'MONSTERS'] as const;
export const PURSUIT_OUTCOMES = [
  'NOT_PURSUED',
  'GAVE_UP',
  'TOOK_BAIT',
  'LOST_TRAIL',
  'CAUGHT',
  'STILL_RUNNING',
  'OUTRAN',
] as const;
export type PursuitOutcome = (typeof PURSUIT_OUTCOMES)[number];
export const PURSUIT_EVENT_KINDS = ['MORALE', 'MOVE', 'BAIT', 'TRAIL', 'REACTION'] as const;

export interface PursuitRequest {
  readonly fleeing: (typeof PURSUIT_SIDES)[number];
  /** The party's, in feet a turn. Left out, that of its slowest. */
  readonly movement?: number | undefined;
  readonly distance: number;
  /** Blows were struck before anyone ran. */
  readonly fromCombat: boolean;
  /** The referee's word on whether monsters give chase. */
  readonly pursues?: boolean | undefined;
  /** The monsters follow what they cannot see. */
  readonly tracks: boolean;
  readonly bait?: Bait | undefined;
  /** The rounds in which the fleeing side turns off out of sight. */
  readonly turnings: readonly number[];
  /** Whether the players guess where fleeing monsters turned. */
  readonly guessesRight: boolean;
  /** The round in which the fleeing side can go no farther. */
  readonly deadEnd?: number | undefined;
  readonly maxRounds: number;
}

/** A request, with what follows from the two sides. Speeds are in feet a turn. */
export interface PursuitFigures extends PursuitRequest {
  readonly partySpeed: number;
  readonly monsterSpeed: number;
  /** Null for monsters that never lose heart. */
  readonly morale: number | null;
  readonly tags: ReadonlySet<Tag>;
}

export interface PursuitEvent {
  readonly round: number;
  readonly kind: (typeof PURSUIT_EVENT_KINDS)[number];
  readonly text: string;
}

/** What a round of running covers, at so many feet a turn. */
export function runningFeet({ running }: PursuitRules, speed: number): number {
  return running === 'IN_TURN' ? perRound(speed) : speed;
}

/** A chase in progress. Each step gives the outcome that ends it, if it does. */
export class Chase {
  readonly events: PursuitEvent[] = [];
  round = 0;
  /** How many of those rounds anyone ran in. */
  roundsRun = 0;
  gap: number;
  private morale: number | null;
  /** Feet a turn. */
  private readonly quarrySpeed: number;
  private readonly hunterSpeed: number;

  constructor(
    private readonly request: PursuitFigures,
    private readonly rules: PursuitRules,
  ) {
    const { fleeing, partySpeed, monsterSpeed } = request;
    this.gap = request.distance;
    this.morale = fleeing === 'PARTY' ? request.morale : null;
    this.quarrySpeed = fleeing === 'PARTY' ? partySpeed : monsterSpeed;
    this.hunterSpeed = fleeing === 'PARTY' ? monsterSpeed : partySpeed;
  }

  playRound(dice: Dice): PursuitOutcome | undefined {
    const rolls = dice.stream(`round-${++this.round}`);
    if (this.request.pursues === false) return 'NOT_PURSUED';
    if (this.rules.running === 'IN_TURN') {
      return this.testResolve(rolls) ?? this.runInTurn(rolls) ?? this.dropBait(rolls) ?? this.turnOff(rolls);
    }
    return this.outrun() ?? this.testResolve(rolls) ?? this.dropBait(rolls) ?? this.runFlatOut() ?? this.turnOff(rolls);
  }

  private report(kind: PursuitEvent['kind'], text: string): void {
    this.events.push({ round: this.round, kind, text });
  }

  private testResolve(dice: Dice): PursuitOutcome | undefined {
    const { resolve } = this.rules;
    const undecided = this.round === 1 && this.request.pursues === undefined;
    if (resolve.by === 'REACTION') return undecided ? this.react(dice, resolve.upTo) : undefined;
    return undecided || this.round % resolve.every === 0 ? this.checkMorale(dice) : undefined;
  }

  // ruling: giving-chase
  private react(dice: Dice, chasesUpTo: number): PursuitOutcome | undefined {
    if (this.request.fromCombat || !checksMorale(this.morale)) return undefined;
    const roll = dice.roll('reaction', REACTION_DICE);
    const chases = roll <= chasesUpTo;
    this.report('REACTION', `The monsters ${chases ? 'are after the party' : 'stay put'} (reaction roll ${roll}).`);
    return chases ? undefined : 'NOT_PURSUED';
  }

  private checkMorale(dice: Dice): PursuitOutcome | undefined {
    const { roll, outcome } = rollMorale(dice, this.morale);
    if (roll === null) return undefined;
    if (outcome === 'FANATIC') this.morale = null;
    const words = { HOLDS: 'are after the party', FANATIC: 'will never give up', BREAKS: 'have no heart for a chase' };
    this.report('MORALE', `The monsters ${words[outcome]} (morale roll ${roll}).`);
    if (outcome !== 'BREAKS') return undefined;
    return this.round === 1 ? 'NOT_PURSUED' : 'GAVE_UP';
  }

  // ruling: pursuit-rounds
  private outrun(): PursuitOutcome | undefined {
    if (this.quarrySpeed <= this.hunterSpeed || this.request.deadEnd !== undefined) return undefined;
    this.runFlatOut();
    return 'OUTRAN';
  }

  private runFlatOut(): PursuitOutcome | undefined {
    return this.run(this.quarrySpeed, this.hunterSpeed, false);
  }

  // rulings: running-speed, pursuit-rounds
  private runInTurn(dice: Dice): PursuitOutcome | undefined {
    const { fleeing, fromCombat } = this.request;
    const started = fleeing !== 'PARTY' || fromCombat || this.round > 1;
    const lead = started ? dice.die('initiative', 6, 'party') - dice.die('initiative', 6, 'monsters') : 0;
    const huntersFirst = fleeing === 'PARTY' ? lead < 0 : lead > 0;
    return this.run(
      runningFeet(this.rules, this.quarrySpeed),
      started ? runningFeet(this.rules, this.hunterSpeed) : 0,
      huntersFirst,
    );
  }

  private run(quarryFeet: number, hunterFeet: number, huntersFirst: boolean): PursuitOutcome | undefined {
    const fled = this.round > (this.request.deadEnd ?? Infinity) ? 0 : quarryFeet;
    const caught = hunterFeet > 0 && hunterFeet >= this.gap + (huntersFirst ? 0 : fled);
    this.roundsRun++;
    this.gap = caught ? 0 : this.gap + fled - hunterFeet;
    this.report('MOVE', caught ? 'The pursuers catch up.' : `The gap is ${counted(this.gap, 'foot', 'feet')}.`);
    return caught ? 'CAUGHT' : undefined;
  }

  private dropBait(dice: Dice): PursuitOutcome | undefined {
    const { bait, tags } = this.request;
    const lure = bait === undefined ? undefined : this.rules.baits[bait];
    if (this.round !== 1 || bait === undefined || lure === undefined) return undefined;
    const stops = !lure.ignoredBy.some((tag) => tags.has(tag)) && dice.die('bait', lure.sides) <= lure.score;
    this.report('BAIT', `The monsters ${stops ? 'stop at' : 'pay no heed to'} the ${spoken(bait)}.`);
    return stops ? 'TOOK_BAIT' : undefined;
  }

  private turnOff(dice: Dice): PursuitOutcome | undefined {
    const { turnings, fleeing, guessesRight, tracks } = this.request;
    if (!turnings.includes(this.round)) return undefined;
    const follows = fleeing === 'PARTY' ? tracks || dice.percent('trail', this.rules.keepsTrailPercent) : guessesRight;
    this.report('TRAIL', `The pursuers ${follows ? 'keep' : 'lose'} the trail at the turning.`);
    return follows ? undefined : 'LOST_TRAIL';
  }
}
