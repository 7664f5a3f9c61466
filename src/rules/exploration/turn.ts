import { limitExceeded } from '../../core/errors';
import { grouped, listed } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { ROUNDS_PER_TURN, TURNS_PER_DAY } from '../basics';
import { addCondition, removeCondition } from '../combat/afflict';
import type { Creature } from '../combat/creature';
import { COMBAT_LABELS } from '../combat/fight';
import { hasCondition, inFight } from '../combat/status';
import { passTime } from '../combat/time';
import { partyOf } from '../monsters/dwellers';
import { carriedBy, type Delve, retell, stateOf, tell, useSupply } from './delve';
import { type Approach, type Encounter, ENCOUNTER_LABELS, rollDungeonEncounter, slowestSpeed } from './encounter';
import { type ExpeditionState, MOST_TURNS } from './expedition';
import { burnLights } from './lights';

export const TURN_LABELS = {
  ...ENCOUNTER_LABELS,
  damage: COMBAT_LABELS.damage,
  duration: COMBAT_LABELS.duration,
  wandering: 'd6 for wandering monsters',
} as const satisfies Labels;

export const ACTIVITIES = ['EXPLORE', 'PRESS_ON', 'REST'] as const;
export type Activity = (typeof ACTIVITIES)[number];

// ruling: exhaustion
const TURNS_TO_RECOVER = 3;

export interface Progress {
  readonly turns: number;
  /** How far the party could have gone, at the pace of its slowest; null when it has no characters. */
  readonly feet: number | null;
  readonly encounter: Encounter | null;
}

function approachOf({ characters, dungeonLevel, lights }: ExpeditionState): Approach {
  return { ...partyOf({ characters }, dungeonLevel), noticed: lights.length > 0 };
}

function isRestDue({ fight, state }: Delve): boolean {
  const { restOneIn } = fight.ruleset.exploration;
  return restOneIn !== undefined && state.turnsSinceRest >= restOneIn - 1;
}

function rest(delve: Delve): void {
  const { fight, state } = delve;
  state.turnsSinceRest = 0;
  state.turnsRested = Math.min(state.turnsRested + 1, state.turn);
  if (state.turnsRested === 1) tell(delve, 'REST', 'The party rests.');
  for (const creature of fight.creatures) {
    removeCondition(fight, creature, 'WEARY');
    if (state.turnsRested >= TURNS_TO_RECOVER) removeCondition(fight, creature, 'EXHAUSTED');
  }
}

// ruling: bx-missed-rest
function toil(delve: Delve): void {
  const { fight, state } = delve;
  const tiring = isRestDue(delve)
    ? fight.creatures.filter((each) => inFight(each) && !hasCondition(each, 'WEARY'))
    : [];
  for (const creature of tiring) addCondition(fight, creature, { kind: 'WEARY' });
  state.turnsSinceRest = Math.min(state.turnsSinceRest + 1, state.turn);
  state.turnsRested = 0;
}

// ruling: shared-supplies
function eat(delve: Delve): void {
  const { creatures, ruleset } = delve.fight;
  const { rationIds } = ruleset.exploration;
  const eaters = creatures.filter(inFight);
  const hasOwn = (creature: Creature): boolean => rationIds.some((id) => carriedBy(creature, id));
  const hungry = [...eaters.filter(hasOwn), ...eaters.filter((each) => !hasOwn(each))].filter((eater) => {
    const food = rationIds.find((id) => carriedBy(eater, id));
    return !(food === undefined ? rationIds : [food]).some((id) => useSupply(delve, id, eater));
  });
  if (eaters.length === 0 || hungry.length < eaters.length)
    tell(delve, 'MEAL', 'A day has gone by, and a day’s rations with it.');
  if (hungry.length > 0) tell(delve, 'HUNGER', `There is no food for ${listed(hungry.map(({ name }) => name))}.`);
}

function checkWandering(delve: Delve): Encounter | null {
  const { fight, state } = delve;
  const due = state.alarm || state.turn % fight.ruleset.exploration.wandering.everyTurns === 0;
  if (!due || state.wanderingChance === 0) return null;
  if (fight.dice.secretly().stream('wandering').die('wandering', 6) > state.wanderingChance) return null;
  tell(delve, 'ENCOUNTER', 'Something is coming.');
  const scene = { ruleset: fight.ruleset, options: fight.options, dice: fight.dice.stream('encounter') };
  return rollDungeonEncounter(scene, state.dungeonLevel, state.wanderingMonsters, approachOf(stateOf(delve)));
}

/** Up to `turns` turns. A wandering monster cuts them short. */
export function advanceTurns(delve: Delve, turns: number, activity: Activity): Progress {
  const { fight, state } = delve;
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
    if (activity === 'REST' || (activity === 'EXPLORE' && isRestDue(delve))) rest(delve);
    else {
      feet += slowestSpeed(fight.creatures) ?? 0;
      toil(delve);
    }
    passTime(fight, ROUNDS_PER_TURN);
    retell(delve);
    burnLights(delve);
    if (state.turn % TURNS_PER_DAY === 0) eat(delve);
    encounter = checkWandering(delve);
  }
  return { turns: state.turn - first, feet: fight.creatures.length === 0 ? null : feet, encounter };
}
