import { spend, WORK } from '../../core/work';
import type { Labels } from '../../dice/dice';
import { removeCondition } from '../combat/afflict';
import { COMBAT_LABELS } from '../combat/fight';
import { hasCondition, inFight } from '../combat/status';
import { endFight, endRound, startRound } from '../combat/time';
import { depart, isSurprised, takeSides, type Battle, type Participant } from './battle';
import { checkControl } from './concentration';
import { guardEyes } from './eyes';
import { feetBetween } from './field';
import { settleFlight } from './flight';
import { INITIATIVE_LABELS, initiativeText, momentsOf, rollInitiative } from './initiative';
import { admitArrivals } from './join';
import { intentsOf, playMoment, strikesLast, type Intent } from './moment';
import { MORALE_LABELS } from './morale';
import { checkNerve, checksDue, type DueCheck } from './nerve';
import type { Orders } from './order';
import { isOver } from './outcome';
import { TURNING_LABELS } from './turning';

export const ROUND_LABELS = {
  ...INITIATIVE_LABELS,
  ...MORALE_LABELS,
  ...TURNING_LABELS,
  ...COMBAT_LABELS,
  target: 'Which of the nearest foes a combatant goes for, when no order says',
  confusion: '2d6 for what a confused creature does',
} as const satisfies Labels;

type Moments = readonly (readonly Participant[])[];

/** Who acts when. Those who always act last are kept apart, since slow weapons come before them. */
function orderOfPlay(battle: Battle): { readonly moments: Moments; readonly hindmost: Moments } {
  const companies = battle.sides
    .map(({ name }, side) => ({
      name,
      creatures: battle.creatures.filter((each) => each.side === side && inFight(each) && !isSurprised(battle, each)),
    }))
    .filter(({ creatures }) => creatures.length > 0);
  if (companies.length < 2) return { moments: companies.map(({ creatures }) => creatures), hindmost: [] };
  const places = rollInitiative(battle, companies);
  battle.events?.push({ kind: 'INITIATIVE', text: `Initiative: ${initiativeText(places)}.` });
  const moments = momentsOf(places);
  return { hindmost: places.at(-1)?.fixed === 'LAST' ? moments.splice(-1) : [], moments };
}

function playSequence(battle: Battle, orders: Orders, due: readonly DueCheck[]): void {
  const { moments, hindmost } = orderOfPlay(battle);
  const slow: Intent[][] = [];
  const begin = (actors: readonly Participant[]): Intent[] => {
    checkNerve(battle, due, actors);
    return intentsOf(battle, actors, orders);
  };
  for (const actors of moments) {
    const intents = begin(actors);
    // ruling: bx-slow-weapons
    if (!intents.some(strikesLast)) playMoment(battle, intents);
    else {
      slow.push(intents.filter(strikesLast));
      playMoment(
        battle,
        intents.filter((intent) => !strikesLast(intent)),
      );
    }
  }
  for (const intents of slow) playMoment(battle, intents);
  for (const actors of hindmost) playMoment(battle, begin(actors));
}

/** A sleeper lies through the first round of fighting, and no longer. */
function wakeSleepers(battle: Battle): void {
  for (const creature of battle.creatures) {
    if (!hasCondition(creature, 'DOZING')) continue;
    if (battle.creatures.some(({ engaged }) => engaged)) removeCondition(battle, creature, 'DOZING');
  }
}

/** Once one side is left, ends whatever lasts only as long as a fight. */
export function concludeIfOver(battle: Battle): void {
  takeSides(battle);
  checkControl(battle);
  if (!isOver(battle)) return;
  for (const creature of battle.creatures) {
    if (hasCondition(creature, 'REMOVED') && !creature.gone) depart(battle, creature, 'REMOVED');
  }
  endFight(battle);
}

/** Fights the next round with the battle's present dice. The orders have been checked. */
export function playRound(battle: Battle, orders: Orders): void {
  const { length } = battle.creatures;
  spend(length * (WORK.turn + length * WORK.sighting));
  const due = checksDue(battle);
  battle.round++;
  for (const creature of battle.creatures) creature.baffled = false;
  admitArrivals(battle, 1);
  guardEyes(battle, orders);
  startRound(battle, feetBetween);
  takeSides(battle);
  checkControl(battle);
  playSequence(battle, orders, due);
  settleFlight(battle);
  wakeSleepers(battle);
  endRound(battle);
  concludeIfOver(battle);
}
