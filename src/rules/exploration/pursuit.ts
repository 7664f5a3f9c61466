import { ruleViolation } from '../../core/errors';
import { withoutFalse } from '../../core/lists';
import { spoken } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { MORALE_LABELS } from '../battle/morale';
import type { CharacterState } from '../characters/state';
import { addCondition } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import { characterOf, creatureIn } from '../combat/creatures';
import { openFight } from '../combat/fight';
import { moraleOf, speedOf } from '../combat/figures';
import { inFight, traitsOf } from '../combat/status';
import type { RulesContext } from '../model/context';
import { Chase, type PursuitEvent, type PursuitFigures, type PursuitOutcome, type PursuitRequest } from './chase';
import { partySpeed } from './party';

export const PURSUIT_LABELS = {
  ...MORALE_LABELS,
  reaction: '2d6 under BX for whether the monsters give chase',
  initiative: 'd6 under BASIC for each side, each round. The actors are "party" and "monsters"',
  bait: 'Whether the pursuers stop for what is dropped',
  trail: 'd100 under BASIC for the pursuers to keep the trail at a turning',
} as const satisfies Labels;

interface Pursuit {
  readonly outcome: PursuitOutcome;
  readonly rounds: number;
  readonly distance: number;
  readonly events: readonly PursuitEvent[];
  readonly surrendered: boolean;
  readonly exhausted: boolean;
  /** The party afterward. */
  readonly characters: readonly CharacterState[];
  readonly notes: readonly string[];
}

/** Some monsters always give chase, or never lose a trail, unless the referee says otherwise. */
function withInstincts(monsters: readonly Creature[], request: PursuitRequest): PursuitRequest {
  const instincts =
    request.fleeing === 'MONSTERS' ? [] : monsters.filter(inFight).flatMap((each) => traitsOf(each).hunts);
  return {
    ...request,
    pursues: request.pursues ?? instincts.find(({ always }) => always)?.always,
    tracks: request.tracks || instincts.some(({ tracks }) => tracks),
  };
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
    partySpeed: request.movement ?? partySpeed(context, party),
    monsterSpeed: Math.max(...runners.map((runner) => speedOf(runner))),
    morale: context.options.ignoreMorale === true ? null : moraleOf(openFight(context, monsters), last),
    tags: last.profile.tags,
  };
}

function wornOut(context: RulesContext, character: CharacterState): CharacterState {
  const runner = creatureIn(context, { character });
  if (inFight(runner)) addCondition(openFight(context, [runner]), runner, { kind: 'EXHAUSTED' });
  return characterOf(runner) ?? character;
}

export function pursue(
  context: RulesContext,
  party: readonly CharacterState[],
  monsters: Creature[],
  asked: PursuitRequest,
): Pursuit {
  const { ruleset, dice } = context;
  const request = withInstincts(monsters, asked);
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
  const chase = new Chase(figures, rules);
  let outcome: PursuitOutcome | undefined;
  while (outcome === undefined && chase.round < request.maxRounds) outcome = chase.playRound(dice);
  const ranFor = (side: PursuitRequest['fleeing']): number =>
    Math.min(chase.roundsRun, side === request.fleeing ? (request.deadEnd ?? Infinity) : Infinity);
  const { exhaustedAfter = Infinity } = rules;
  const exhausted = ranFor('PARTY') >= exhaustedAfter;
  const notes = [
    rules.running === 'FLAT_OUT' && chase.roundsRun > 0 && 'Nobody can map while running.',
    outcome === 'OUTRAN' && request.bait !== undefined && 'The party had no need to drop anything.',
    exhausted && 'The party is exhausted until it has rested for three turns.',
    ranFor('MONSTERS') >= exhaustedAfter && 'The monsters are exhausted: give them that condition in any fight.',
  ];
  return {
    outcome: outcome ?? 'STILL_RUNNING',
    rounds: chase.round,
    distance: chase.gap,
    events: chase.events,
    surrendered: outcome === 'CAUGHT' && request.fleeing === 'MONSTERS' && rules.caughtMonstersSurrender,
    exhausted,
    characters: exhausted ? party.map((character) => wornOut(context, character)) : party,
    notes: withoutFalse(notes),
  };
}
