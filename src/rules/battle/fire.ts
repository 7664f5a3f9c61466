/** Oil on the floor, flames on a body, and a torch put to a friend. */
import { ruleViolation } from '../../core/errors';
import type { Labels } from '../../dice/dice';
import { attack } from '../combat/attack';
import { removeCondition } from '../combat/conditions';
import type { StrikeRoutine } from '../combat/creature';
import { applyEffects } from '../combat/effects/apply';
import { useUp } from '../combat/effects/gear';
import { hasCondition, inFight, isPresent } from '../combat/status';
import { BURNING_OIL } from '../combat/weapons';
import type { CarriedItem } from '../items/carried';
import { countsAs, isSupply } from '../items/counts-as';
import type { Battle, Participant } from './battle';
import type { RoundPlan } from './plan';
import { canMove, MELEE_FEET } from './positions';
import { isAloft, routineAt } from './reach';
import { MOST_FEET, MOST_POOLS, type Pool } from './state';

export const FIRE_LABELS = { tinder: 'd6 for a tinder box to light a pool of oil' } as const satisfies Labels;

const TINDER_LIGHTS_ON = 2;
const LIGHTING_FEET = 10;
const POOL_FEET = 3;

function carries({ ruleset }: Battle, { character }: Participant, ...itemIds: string[]): boolean {
  return character?.equipment.some((item) => countsAs(ruleset, item, ...itemIds)) ?? false;
}

export function flaskOf({ ruleset }: Battle, { character }: Participant): CarriedItem | undefined {
  return character?.equipment.find((item) => isSupply(ruleset, item, 'oil'));
}

/** The position at which that creature would be standing in it. */
function placeOf(pool: Pool, creature: Participant): number {
  return pool.side === creature.home ? pool.position : -pool.position;
}

function feetFrom(pool: Pool, creature: Participant): number {
  return Math.abs(placeOf(pool, creature) - creature.position);
}

function liesIn(pool: Pool, creature: Participant): boolean {
  return feetFrom(pool, creature) <= POOL_FEET / 2;
}

export function unlitPoolNear({ pools }: Battle, actor: Participant): Pool | undefined {
  return pools.find((pool) => pool.burns === undefined && feetFrom(pool, actor) <= LIGHTING_FEET);
}

export function planPouring(battle: Battle, actor: Participant): RoundPlan {
  if (flaskOf(battle, actor) === undefined) throw ruleViolation(`${actor.name} has no flask of oil to pour.`);
  if (battle.pools.length >= MOST_POOLS) throw ruleViolation(`${actor.name} finds ${MOST_POOLS} pools there already.`);
  return { kind: 'POUR_OIL', step: 'MISSILES' };
}

export function planLighting(battle: Battle, actor: Participant): RoundPlan {
  if (!carries(battle, actor, 'torch', 'lantern', 'tinder-box')) {
    throw ruleViolation(`${actor.name} has no torch, lantern or tinder box to light oil with.`);
  }
  if (unlitPoolNear(battle, actor) !== undefined) return { kind: 'LIGHT_OIL', step: 'MISSILES' };
  throw ruleViolation(`${actor.name} has no unlit pool within ${LIGHTING_FEET} feet. POUR_OIL a round before.`);
}

// ruling: oil-pools
export function pourOil(battle: Battle, actor: Participant): void {
  const flask = flaskOf(battle, actor);
  if (flask === undefined || battle.pools.length >= MOST_POOLS) return;
  useUp(actor, flask.key);
  battle.pools = [...battle.pools, { side: actor.home, position: Math.max(-MOST_FEET, actor.position - MELEE_FEET) }];
  battle.events?.push({ kind: 'ITEM', text: `${actor.name} pours a pool of oil on the ground.`, actor: actor.key });
}

function scorch(battle: Battle, creature: Participant, lingers = battle.ruleset.battle.oilPool.setsAlight): void {
  if (!isPresent(creature) || isAloft(battle, creature)) return;
  battle.events?.push({ kind: 'MOVE', text: `${creature.name} is caught in burning oil.`, target: creature.key });
  const effects = lingers ? BURNING_OIL : BURNING_OIL.slice(0, 1);
  applyEffects(battle, creature, effects, { name: 'burning oil' });
}

export function lightOil(battle: Battle, actor: Participant): void {
  const pool = unlitPoolNear(battle, actor);
  if (pool === undefined) return;
  const success =
    carries(battle, actor, 'torch', 'lantern') || battle.dice.die('tinder', 6, actor.key) <= TINDER_LIGHTS_ON;
  const text = `${actor.name} ${success ? 'lights' : 'fails to light'} the pool of oil.`;
  battle.events?.push({ kind: 'ITEM', text, actor: actor.key, success });
  if (!success) return;
  const burns = battle.ruleset.battle.oilPool.burnsRounds;
  battle.pools = battle.pools.map((each) => (each === pool ? { ...pool, burns } : each));
  for (const each of battle.creatures) if (liesIn(pool, each)) scorch(battle, each);
}

/** The burning pools that a move between two positions steps into. */
export function firesBetween({ pools }: Battle, mover: Participant, from: number, to: number): Pool[] {
  return pools.filter((pool) => {
    const place = placeOf(pool, mover);
    return pool.burns !== undefined && place !== from && place >= Math.min(from, to) && place <= Math.max(from, to);
  });
}

/** For one who has just moved. */
export function crossFires(battle: Battle, mover: Participant, from: number): void {
  if (battle.pools.length > 0 && firesBetween(battle, mover, from, mover.position).length > 0) scorch(battle, mover);
}

/** As a round begins, for those who lie in a burning pool and cannot step out of it. */
export function burnThoseInPools(battle: Battle): void {
  if (battle.pools.length === 0) return;
  for (const each of battle.creatures) {
    if (canMove(each) || hasCondition(each, 'BURNING')) continue;
    if (battle.pools.some((pool) => pool.burns !== undefined && liesIn(pool, each))) scorch(battle, each, false);
  }
}

export function burnPoolsDown(battle: Battle): void {
  if (battle.pools.length === 0) return;
  battle.pools = battle.pools.flatMap((pool) => {
    if (pool.burns !== 1) return pool.burns === undefined ? pool : { ...pool, burns: pool.burns - 1 };
    battle.events?.push({ kind: 'ITEM', text: 'A pool of oil burns out.' });
    return [];
  });
}

export function planBeating(actor: Participant, friend: Participant): RoundPlan {
  if (friend.side === actor.side && hasCondition(friend, 'BURNING'))
    return { kind: 'BEAT_FLAMES', step: 'MELEE', friend };
  throw ruleViolation(`${actor.name} can beat out flames only on itself or a friend who is burning.`, 'target');
}

/** It takes two turns running. */
export function beatFlames(battle: Battle, actor: Participant, friend: Participant): void {
  const text = `${actor.name} beats at the flames${friend === actor ? '' : ` on ${friend.name}`}.`;
  battle.events?.push({ kind: 'MOVE', text, actor: actor.key, target: friend.key });
  if (actor.beating) removeCondition(battle, friend, 'BURNING');
  actor.beating = !actor.beating;
}

/** Whether fire would rid it of something. */
export function needsBurning(friend: Participant): boolean {
  return inFight(friend) && (hasCondition(friend, 'SLIMED') || hasCondition(friend, 'ENTANGLED'));
}

/** Undefined without a torch, or when `itemKey` is something else. */
export function planBurning(
  battle: Battle,
  actor: Participant,
  friend: Participant,
  itemKey?: string,
): RoundPlan | undefined {
  const torch = routineAt(
    battle,
    actor,
    MELEE_FEET,
    ({ attacks: [first] }) =>
      first?.wielded?.bookId === 'torch' && (itemKey ?? first.wielded.key) === first.wielded.key,
  );
  return torch && { kind: 'BURN_OFF', step: 'MELEE', friend, torch };
}

/** A friend holds still for it. */
// ruling: torch-on-a-friend
export function burnOff(battle: Battle, actor: Participant, friend: Participant, torch: StrikeRoutine): void {
  const attacks = torch.attacks.map((strike) => ({ ...strike, automatic: true as const }));
  attack(battle, actor, [friend], { attacks }, { distance: MELEE_FEET });
}
