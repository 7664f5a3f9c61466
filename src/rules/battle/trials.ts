import { sum } from '../../core/math';
import type { Dice } from '../../dice/dice';
import { hitPointLevels, rollLevelHitPoints } from '../characters/hit-points';
import { makeCombatants } from '../combat/make-combatants';
import { hasTrait } from '../combat/status';
import type { RulesContext } from '../model/context';
import { classOf } from '../model/lookups';
import { rollHitPoints } from '../monsters/statistics';
import { type Battle, copyParticipant, type Participant, participantIn } from './battle';
import { checkNoSideEmpty, deploy, type BattleRequest, type Deployment, type Unit } from './deploy';
import { emptyTotals, runTrial, type TrialTotals } from './simulate';
import { emptyBattle, rollOpening } from './start';

function rerollHitPoints({ ruleset, options, dice }: Battle, participant: Participant): void {
  const { character, profile } = participant;
  if (character === null) {
    if (!hasTrait(participant, 'heads')) participant.maxHitPoints = rollHitPoints(profile.hitDice, dice);
  } else {
    const record = classOf(ruleset, character);
    const { constitution } = character.abilities;
    const hitPointsByLevel = hitPointLevels(character.level).map((level) =>
      rollLevelHitPoints(ruleset, dice, { record, level, constitution, options }),
    );
    participant.character = { ...character, hitPointsByLevel };
    participant.maxHitPoints = sum(hitPointsByLevel);
  }
  participant.hitPoints = participant.maxHitPoints;
}

/** Whatever the request leaves to chance is rolled again, so that no one roll of hit points colors every trial. */
function addRerolled(battle: Battle, { request, members }: Unit): void {
  const given = (request.group ?? request.character) !== undefined;
  const monster = members[0]?.monster;
  const remade =
    !given && (monster?.spells ?? monster?.sizeOf ?? request.leader) !== undefined
      ? makeCombatants(battle, request)
      : undefined;
  const rolled = !given && (request.hitPoints ?? request.maxHitPoints ?? request.listedHitPoints) === undefined;
  members.forEach((member, index) => {
    const combatant = remade?.[index];
    const { key, home: side, position, defaultOrder, tactics, departure } = member;
    const fresh = combatant
      ? copyParticipant({
          ...participantIn(battle, { side, combatant, position, defaultOrder, tactics, departure }),
          key,
        })
      : copyParticipant(member);
    if (rolled && combatant === undefined) rerollHitPoints(battle, fresh);
    battle.creatures.push(fresh);
  });
}

/** The battle as it stands before its first round, with no events kept. */
export function openTrial({ battle: model, units }: Deployment, dice: Dice, distance: number | undefined): Battle {
  const battle = emptyBattle({ ruleset: model.ruleset, options: model.options, dice }, model.surroundings);
  battle.sides = model.sides;
  battle.frontage = model.frontage;
  battle.events = null;
  for (const unit of units) addRerolled(battle, unit);
  rollOpening(battle, distance);
  return battle;
}

/** A simulation is priced for ordinary fights, and stops early once its trials average more rounds than this. */
export const ROUNDS_ALLOWED = 30;

/** Unlogged dice for one trial, with a draw limit of their own. One name always gives the same faces. */
export type TrialDice = (name: string) => Dice;

/** The deployment that trials are copied from. The name of its stream is part of what a seed gives. */
export function deployModel(
  { ruleset, options }: RulesContext,
  trialDice: TrialDice,
  request: BattleRequest,
): Deployment {
  return deploy({ ruleset, options, dice: trialDice('muster') }, request);
}

interface SimulationRequest extends BattleRequest {
  readonly trials: number;
  readonly maxRounds: number;
}

/** Fights one battle many times over: fewer than `trials` if they run long. */
export function simulate(
  context: RulesContext,
  trialDice: TrialDice,
  request: SimulationRequest,
): { model: Deployment; totals: TrialTotals } {
  const { trials, distance, maxRounds } = request;
  checkNoSideEmpty(request.sides);
  const model = deployModel(context, trialDice, request);
  const totals = emptyTotals(model.battle);
  const allowance = Math.max(trials, 1_000) * model.battle.creatures.length * ROUNDS_ALLOWED;
  while (totals.trials < trials && totals.work < allowance) {
    runTrial(totals, openTrial(model, trialDice(`trial-${totals.trials}`), distance), maxRounds);
  }
  return { model, totals };
}
