import { spend, WORK } from '../../core/work';
import type { Location } from '../blackmoor/location';
import type { Cause } from '../effects/cause';
import { isHold, type Condition } from '../effects/condition';
import { CONDITIONS } from '../effects/conditions';
import { spendShot } from '../effects/gear';
import { inflictDamage, shrugOff } from '../effects/inflict';
import { isHarmedBy } from '../effects/defenses';
import { fits, matches } from '../effects/match';
import type { Use } from '../effects/power';
import { noEffect } from '../effects/restore';
import type { Nature } from '../effects/terms';
import { caughtBy, reveal, useOf, usePower } from '../effects/use';
import type { Routine } from '../monsters/monster';
import { count, removeConditions } from './afflict';
import type { Creature, Strike } from './creature';
import type { CombatEvent } from './events';
import type { Fight } from './fight';
import { settle } from './harm';
import { hits, isWardedFrom, planStrike, type Assault, type Situation, type StrikePlan } from './hit-roll';
import { land, rollStrikeDamage } from './land';
import { attacksThisRound, isReady, leadsPack, powerOf, reachOfStrike } from './routines';
import { rollText, savingThrow } from './save';
import { hasCondition, inFight, traitsOf } from './status';

export type { Situation };

const TOUCH: Strike = { name: 'touch', nature: ['MELEE'] };

/** One attack of a routine, as it fell out. */
export interface Swing {
  readonly name: string;
  readonly plan: StrikePlan | null;
  readonly natural: number | null;
  readonly hit: boolean;
  /** All that followed from it. */
  readonly events: readonly CombatEvent[];
  /** What it would deal, when there is no target to take it. */
  readonly dealt?: number;
  readonly location?: Location;
}

type Roll = Omit<Swing, 'name' | 'events'>;

function dodges(fight: Fight, attacker: Creature, target: Creature, natures: readonly Nature[]): boolean {
  const dodge = traitsOf(target).dodge.find((trait) => matches(trait, natures));
  if (dodge === undefined || target.status.helpless) return false;
  if (!savingThrow(fight, target, dodge.save, { natures, from: attacker }).success) return false;
  noEffect(fight, target, 'avoids the hit');
  return true;
}

function strikesImage(fight: Fight, target: Creature, hit: boolean): boolean {
  if (!hasCondition(target, 'MIRROR_IMAGES') || !(hit || fight.ruleset.combat.missesDispelImages)) return false;
  noEffect(fight, target, 'loses a mirror image instead');
  count(fight, target, { kind: 'MIRROR_IMAGES', amount: -1 });
  return true;
}

function rollToHit(assault: Assault, target: Creature, strike: Strike, certain: boolean): Roll & { plan: StrikePlan } {
  const { fight, attacker } = assault;
  const plan = planStrike(assault, target, strike);
  const { needed } = plan;
  const natural = certain || needed === null ? null : fight.dice.die('attack', 20, attacker.key);
  const hit = natural === null || needed === null || hits(natural, plan.hit.total, needed);
  fight.events?.push({
    kind: 'ATTACK',
    text: `${attacker.name} ${hit ? 'hits' : 'misses'} ${target.name} (${strike.name}: ${
      natural === null || needed === null ? 'no roll needed' : rollText(natural, plan.hit.total, needed)
    }).`,
    actor: attacker.key,
    target: target.key,
    amount: natural === null ? undefined : natural + plan.hit.total,
    success: hit,
  });
  return { plan, natural, hit: !strikesImage(fight, target, hit) && hit };
}

/** Whether a spell or power gets through to a foe: by a hit roll if it needs one, and past any dodge. */
export function touch(fight: Fight, user: Creature, target: Creature, use: Use, cause: Cause): boolean {
  const assault = { fight, attacker: user, situation: {}, landed: [] };
  if (use.hitRoll && !rollToHit(assault, target, TOUCH, target.status.helpless).hit) return false;
  return !dodges(fight, user, target, cause.natures ?? []);
}

interface Hold {
  readonly victim: Creature;
  readonly condition: Condition;
}

export function holdsOf(fight: Fight, holder: Creature): Hold[] {
  const holds: Hold[] = [];
  if (traitsOf(holder).onHit.length === 0) return holds;
  for (const victim of fight.creatures) {
    for (const condition of victim.conditions) {
      if (condition.source === holder.key && isHold(condition)) holds.push({ victim, condition });
    }
  }
  return holds;
}

function squeeze(fight: Fight, holder: Creature, { victim, condition }: Hold, strike: Strike): Roll {
  const { name, nature = [] } = strike;
  if (condition.damage === undefined) return { plan: null, natural: null, hit: true };
  const text = `${holder.name} keeps its hold on ${victim.name}.`;
  fight.events?.push({ kind: 'POWER', text, actor: holder.key, target: victim.key });
  if (!isHarmedBy(victim, nature)) shrugOff(fight, victim, nature);
  else inflictDamage(fight, victim, { kind: 'damage', dice: condition.damage, nature }, { name, user: holder });
  return { plan: null, natural: null, hit: true };
}

/** Striking a creature ends one's ward against it and one's charm over it. */
function breakTruces(fight: Fight, attacker: Creature, target: Creature): void {
  if (isWardedFrom(attacker, target)) {
    removeConditions(fight, attacker, ({ kind }) =>
      (CONDITIONS[kind].traits ?? []).some((trait) => trait.kind === 'ward' && fits(trait.against, target, attacker)),
    );
  }
  if (target.conditions.length === 0) return;
  removeConditions(fight, target, ({ kind, source }) => kind === 'CHARMED' && source === attacker.key);
}

function strikeAt(assault: Assault & { landed: string[] }, target: Creature, strike: Strike, certain: boolean): Roll {
  const { fight, attacker } = assault;
  breakTruces(fight, attacker, target);
  const roll = rollToHit(assault, target, strike, certain || strike.automatic === true);
  if (!roll.hit) return roll;
  if (dodges(fight, attacker, target, roll.plan.natures)) return { ...roll, hit: false };
  assault.landed.push(strike.name);
  const location = land({ assault, target, strike, plan: roll.plan, natural: roll.natural });
  return location === undefined ? roll : { ...roll, location };
}

function strikeAtNothing(assault: Assault, strike: Strike): Roll {
  const plan = planStrike(assault, undefined, strike);
  const natural = strike.automatic ? null : assault.fight.dice.die('attack', 20, assault.attacker.key);
  return { plan, natural, hit: natural !== 1, dealt: rollStrikeDamage(assault, strike, plan) };
}

/** Whether its attacks on this target need no roll: the target is helpless, or caught and drawn in. */
// ruling: routine-at-once
export function isAtMercy(target: Creature | undefined, holds: readonly Hold[]): boolean {
  if (target === undefined) return false;
  return target.status.helpless || holds.some(({ victim, condition }) => victim === target && !condition.damage);
}

/**
 * Makes one round's attacks. They fall on the first foe until it is down, then on the next. With `toTheEnd` the whole
 * routine falls on the first. Nothing here checks that the attacker is able, so that simultaneous blows can be struck.
 * The swings are given only when events are kept.
 */
export function attack(
  fight: Fight,
  attacker: Creature,
  foes: readonly Creature[],
  routine: Routine,
  situation: Situation & { readonly toTheEnd?: boolean } = {},
): Swing[] {
  const swings: Swing[] = [];
  const holds = holdsOf(fight, attacker);
  let target = holds[0]?.victim ?? foes[0];
  let certain = isAtMercy(target, holds);
  let assault = { fight, attacker, situation, landed: new Array<string>() };
  reveal(fight, attacker);

  const makeOne = (strike: Strike): Roll | undefined => {
    const power = powerOf(attacker, strike);
    if (power !== undefined) {
      const use = useOf(fight.ruleset, power);
      const caught = use?.target === 'FOE' ? foes.filter(inFight).slice(0, caughtBy(use)) : [];
      usePower(fight, attacker, power, caught);
      return { plan: null, natural: null, hit: true };
    }
    const place = holds.findIndex(({ condition }) => condition.cause === strike.name);
    const hold = place < 0 ? undefined : holds.splice(place, 1)[0];
    if (hold !== undefined) return squeeze(fight, attacker, hold, strike);
    if (target !== undefined && !situation.toTheEnd && (!inFight(target) || (target.status.helpless && !certain))) {
      settle(fight, target);
      const next = foes.find((foe) => inFight(foe) && !foe.status.helpless);
      if (next !== undefined) [target, certain, assault] = [next, false, { ...assault, landed: [] }];
      else if (!inFight(target)) return undefined;
    }
    spendShot(fight, attacker, strike);
    return target === undefined ? strikeAtNothing(assault, strike) : strikeAt(assault, target, strike, certain);
  };

  const stood = attacker.hitPoints > 0;
  const victims = holds.map((hold) => hold.victim);
  const strikes: readonly Strike[] = routine.attacks;
  for (const strike of strikes) {
    if ((situation.distance ?? 0) > reachOfStrike(fight.ruleset, attacker, strike)) continue;
    if (!situation.toTheEnd && !leadsPack(fight, attacker, strike)) continue;
    for (let left = attacksThisRound(fight, attacker, strike); left > 0 && isReady(attacker, strike); left--) {
      if (stood && attacker.hitPoints === 0) break;
      spend(fight.events === null ? WORK.blow : WORK.blow + WORK.account);
      const mark = fight.events?.length;
      const roll = makeOne(strike);
      if (roll !== undefined && fight.events !== null) {
        swings.push({ name: strike.name, ...roll, events: fight.events.slice(mark) });
      }
    }
  }
  attacker.engaged = true;
  for (const victim of victims) settle(fight, victim);
  if (target !== undefined) settle(fight, target);
  return swings;
}
