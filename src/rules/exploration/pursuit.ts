import { ruleViolation } from '../../core/errors';
import { counted, spoken } from '../../core/words';
import type { Dice, Labels } from '../../dice/dice';
import { MORALE_LABELS, rollMorale } from '../battle/morale';
import { perRound } from '../characters/load';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { openFight } from '../combat/fight';
import { moraleOf, speedOf } from '../combat/figures';
import { inFight } from '../combat/status';
import type { RulesContext } from '../model/context';
import type { Bait, PursuitRules } from '../model/edition/exploration';
import type { Tag } from '../model/effects/terms';
import { partySpeed } from './party';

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

interface PursuitRequest {
  readonly fleeing: (typeof PURSUIT_SIDES)[number];
  /** The party's, in feet a turn. Left out, that of its slowest. */
  readonly movement?: number | undefined;
  readonly distance: number;
  /** A party that runs before any blow is struck gains a round. */
  readonly fromCombat: boolean;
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
interface PursuitFigures extends PursuitRequest {
  readonly partySpeed: number;
  readonly monsterSpeed: number;
  readonly morale: number | null;
  readonly tags: ReadonlySet<Tag>;
}

interface PursuitEvent {
  readonly round: number;
  readonly kind: (typeof PURSUIT_EVENT_KINDS)[number];
  readonly text: string;
}

interface Pursuit {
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
    private readonly request: PursuitFigures,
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
    const { fleeing, partySpeed, monsterSpeed, fromCombat, deadEnd = Infinity } = this.request;
    const [ahead, behind] = fleeing === 'PARTY' ? [partySpeed, monsterSpeed] : [monsterSpeed, partySpeed];
    const run = this.round > deadEnd ? 0 : perRound(ahead);
    const started = fleeing !== 'PARTY' || fromCombat || this.round > 1;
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

function figuresOf(
  context: RulesContext,
  party: readonly CharacterState[],
  monsters: Creature[],
  request: PursuitRequest,
): PursuitFigures {
  const runners = monsters.filter(inFight);
  // Leaders come first in a group, so its last is one of the rank and file.
  const last = runners.at(-1);
  if (last === undefined) throw ruleViolation('None of these monsters can run. Send some that live.', 'monsters');
  return {
    ...request,
    partySpeed: request.movement ?? partySpeed(context.ruleset, party),
    monsterSpeed: Math.max(...runners.map((runner) => speedOf(runner))),
    morale: moraleOf(openFight(context, monsters), last),
    tags: last.profile.tags,
  };
}

export function pursue(
  context: RulesContext,
  party: readonly CharacterState[],
  monsters: Creature[],
  request: PursuitRequest,
): Pursuit {
  const { ruleset, options, dice } = context;
  const figures = figuresOf(context, party, monsters, request);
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
  const running = new RunningPursuit(figures, rules, options.ignoreMorale === true);
  let outcome: PursuitOutcome | undefined;
  while (outcome === undefined && running.round < request.maxRounds) {
    const rolls = dice.stream(`round-${++running.round}`);
    outcome = running.checkMorale(rolls) ?? running.move(rolls) ?? running.dropBait(rolls) ?? running.turnOff(rolls);
  }
  return { outcome: outcome ?? 'STILL_RUNNING', rounds: running.round, distance: running.gap, events: running.events };
}
