import { spend, WORK } from '../../core/work';
import type { Labels } from '../../dice/dice';
import { removeCondition } from '../combat/conditions';
import { COMBAT_LABELS } from '../combat/fight';
import { hasCondition, inFight } from '../combat/status';
import { endFight, endRound, startRound } from '../combat/time';
import { spreadAuras } from './auras';
import { applyCharmedSides, depart, isSurprised, type Battle, type Participant } from './battle';
import { checkControl } from './concentration';
import { declare, spoilDeclaredSpells } from './declare';
import { chooseEyes } from './eyes';
import { burnPoolsDown, burnThoseInPools, FIRE_LABELS } from './fire';
import { resolveFlight } from './flight';
import { INITIATIVE_LABELS, initiativeText, rollInitiative, simultaneousBatches } from './initiative';
import { admitArrivals } from './join';
import { MORALE_LABELS } from './morale';
import { makeMoraleChecks, moraleChecksDue, type DueMoraleCheck } from './morale-checks';
import { orderFor, type Orders } from './order';
import { isOver } from './outcome';
import { intentsOf, playSteps, strikesLast, type Intent } from './steps';
import { TURNING_LABELS } from './turning';

export const ROUND_LABELS = {
  ...INITIATIVE_LABELS,
  ...MORALE_LABELS,
  ...TURNING_LABELS,
  ...COMBAT_LABELS,
  ...FIRE_LABELS,
  target: 'Which of the nearest foes a combatant goes for, when no order says',
  confusion: '2d6 for what a confused creature does',
} as const satisfies Labels;

type Batches = readonly (readonly Participant[])[];

/** Who acts when. Those who always act last are kept apart, since slow weapons come before them. */
function orderOfPlay(battle: Battle): { readonly batches: Batches; readonly alwaysLast: Batches } {
  const sides = battle.sides
    .map(({ name }, side) => ({
      name,
      creatures: battle.creatures.filter((each) => each.side === side && inFight(each) && !isSurprised(battle, each)),
    }))
    .filter(({ creatures }) => creatures.length > 0);
  if (sides.length === 0 && battle.round === 1 && !isOver(battle)) {
    battle.events?.push({ kind: 'SURPRISE', text: 'Every side is surprised, and the round passes with nothing done.' });
  }
  if (sides.length < 2) return { batches: sides.map(({ creatures }) => creatures), alwaysLast: [] };
  const places = rollInitiative(battle, sides);
  battle.events?.push({ kind: 'INITIATIVE', text: `Initiative: ${initiativeText(places)}.` });
  const batches = simultaneousBatches(places);
  return { alwaysLast: places.at(-1)?.fixed === 'LAST' ? batches.splice(-1) : [], batches };
}

function playSequence(battle: Battle, orders: Orders, due: DueMoraleCheck[]): void {
  const { batches, alwaysLast } = orderOfPlay(battle);
  const slow: Intent[][] = [];
  const begin = (actors: readonly Participant[]): Intent[] => {
    spoilDeclaredSpells(battle, actors);
    makeMoraleChecks(battle, due, actors);
    return intentsOf(battle, actors, orders);
  };
  for (const actors of batches) {
    const intents = begin(actors);
    // ruling: bx-slow-weapons
    if (!intents.some(strikesLast)) playSteps(battle, intents);
    else {
      slow.push(intents.filter(strikesLast));
      playSteps(
        battle,
        intents.filter((intent) => !strikesLast(intent)),
      );
    }
  }
  for (const intents of slow) playSteps(battle, intents);
  for (const actors of alwaysLast) playSteps(battle, begin(actors));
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
  applyCharmedSides(battle);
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
  const due = moraleChecksDue(battle);
  battle.round++;
  for (const creature of battle.creatures) {
    creature.cannotHarm = false;
    creature.splinter = orderFor(orders, creature)?.splinter ?? creature.defaultOrder?.splinter;
  }
  admitArrivals(battle, 1);
  chooseEyes(battle, orders);
  // Before lasting damage, so that one who is already alight is not burned twice.
  burnThoseInPools(battle);
  startRound(battle);
  spreadAuras(battle);
  applyCharmedSides(battle);
  checkControl(battle);
  declare(battle, orders);
  playSequence(battle, orders, due);
  resolveFlight(battle);
  wakeSleepers(battle);
  burnPoolsDown(battle);
  endRound(battle);
  concludeIfOver(battle);
}
