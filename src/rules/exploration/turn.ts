import { limitExceeded } from '../../core/errors';
import { grouped, listed } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { addCondition, removeCondition } from '../combat/conditions';
import { COMBAT_LABELS } from '../combat/fight';
import { hasCondition, inFight, isPresent } from '../combat/status';
import { passTime } from '../combat/time';
import { ROUNDS_PER_TURN, TURNS_PER_DAY } from '../model/basics';
import { onStream } from '../model/context';
import { partyOf } from '../monsters/dwellers';
import { ENCOUNTER_LABELS, rollDungeonEncounter, type Approach, type Encounter } from './encounter';
import { expeditionStateOf, report, reportEffects, type Expedition } from './expedition';
import { burnLights } from './lights';
import { slowestSpeed } from './party';
import { eatRations } from './rations';
import { MOST_TURNS, type ExpeditionState } from './state';

export const TURN_LABELS = {
  ...ENCOUNTER_LABELS,
  damage: COMBAT_LABELS.damage,
  duration: COMBAT_LABELS.duration,
  wandering: 'd6 for wandering monsters',
} as const satisfies Labels;

export const ACTIVITIES = ['EXPLORE', 'PRESS_ON', 'REST'] as const;
type Activity = (typeof ACTIVITIES)[number];

// ruling: exhaustion
const TURNS_TO_RECOVER = 3;

interface TurnsPassed {
  readonly turns: number;
  /** How far the party could have gone, at the pace of its slowest; null when it has no characters. */
  readonly feet: number | null;
  readonly encounter: Encounter | null;
}

function approachOf({ characters, dungeonLevel, lights }: ExpeditionState): Approach {
  return { ...partyOf({ characters }, dungeonLevel), noticed: lights.length > 0 };
}

export function isRestDue({ fight, state }: Expedition): boolean {
  const { restOneIn } = fight.ruleset.exploration;
  return restOneIn !== undefined && state.turnsSinceRest >= restOneIn - 1;
}

export function restTurn(expedition: Expedition): void {
  const { fight, state } = expedition;
  state.turnsSinceRest = 0;
  state.turnsRested = Math.min(state.turnsRested + 1, state.turn);
  if (state.turnsRested === 1) report(expedition, 'REST', 'The party rests.');
  for (const creature of fight.creatures) {
    removeCondition(fight, creature, 'WEARY');
    if (state.turnsRested >= TURNS_TO_RECOVER) removeCondition(fight, creature, 'EXHAUSTED');
  }
}

// ruling: bx-missed-rest
export function skipRest(expedition: Expedition): void {
  const { fight, state } = expedition;
  const tiring = isRestDue(expedition)
    ? fight.creatures.filter((each) => inFight(each) && !hasCondition(each, 'WEARY'))
    : [];
  for (const creature of tiring) addCondition(fight, creature, { kind: 'WEARY' });
  state.turnsSinceRest = Math.min(state.turnsSinceRest + 1, state.turn);
  state.turnsRested = 0;
}

function eat(expedition: Expedition): void {
  const eaters = expedition.fight.creatures.filter(isPresent);
  const hungry = eatRations(expedition.fight, eaters);
  if (eaters.length === 0 || hungry.length < eaters.length)
    report(expedition, 'MEAL', 'A day has gone by, and a day’s rations with it.');
  if (hungry.length > 0)
    report(expedition, 'HUNGER', `There is no food for ${listed(hungry.map(({ name }) => name))}.`);
}

/** What a turn uses up, as it ends. */
export function spendSupplies(expedition: Expedition): void {
  burnLights(expedition);
  if (expedition.state.turn % TURNS_PER_DAY === 0) eat(expedition);
}

/** Makes the check, if one is due as this turn ends. */
export function wanderersCome({ fight, state }: Expedition): boolean {
  const due = state.alarm || state.turn % fight.ruleset.exploration.wandering.everyTurns === 0;
  if (!due || state.wanderingChance === 0) return false;
  return fight.dice.secretly().stream('wandering').die('wandering', 6) <= state.wanderingChance;
}

function checkWandering(expedition: Expedition): Encounter | null {
  const { fight, state } = expedition;
  if (!wanderersCome(expedition)) return null;
  report(expedition, 'ENCOUNTER', 'Something is coming. Count the encounter as one more turn, however it ends.');
  return rollDungeonEncounter(
    onStream(fight, 'encounter'),
    state.dungeonLevel,
    state.wanderingMonsters,
    approachOf(expeditionStateOf(expedition)),
  );
}

/** Up to `turns` turns. A wandering monster cuts them short. */
export function advanceTurns(expedition: Expedition, turns: number, activity: Activity): TurnsPassed {
  const { fight, state } = expedition;
  if (state.turn + turns > MOST_TURNS) {
    throw limitExceeded(`An expedition lasts at most ${grouped(MOST_TURNS)} turns. Start a new one.`, 'turns');
  }
  const { dice } = fight;
  const first = state.turn;
  let feet = 0;
  let encounter: Encounter | null = null;
  while (encounter === null && state.turn < first + turns) {
    state.turn++;
    fight.dice = dice.stream(`turn-${state.turn}`);
    if (activity === 'REST' || (activity === 'EXPLORE' && isRestDue(expedition))) restTurn(expedition);
    else {
      feet += slowestSpeed(fight.creatures) ?? 0;
      skipRest(expedition);
    }
    passTime(fight, ROUNDS_PER_TURN);
    reportEffects(expedition);
    spendSupplies(expedition);
    encounter = checkWandering(expedition);
  }
  return { turns: state.turn - first, feet: fight.creatures.length === 0 ? null : feet, encounter };
}
