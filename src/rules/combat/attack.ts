import { spend, WORK } from '../../core/work';
import { isHold, type Condition } from '../model/effects/condition';
import type { Routine } from '../model/schemas/monster';
import { removeConditions } from './conditions';
import type { Creature, Strike } from './creature';
import { asRolled, reportCritical } from './critical';
import { reportDeath } from './damage';
import { isHarmedBy, isStopped } from './effects/defenses';
import { spendShot } from './effects/gear';
import { inflictDamage, reportImmunity } from './effects/inflict';
import { isSweeping, mostTargets, useOf, usePower } from './effects/use';
import type { Fight } from './fight';
import { noteUnusableWeapons, reloads, takeInHand } from './hands';
import { applyHit, isTurnedAside, rollStrikeDamage } from './hit';
import { coverCounts } from './hit-modifiers';
import { dodges, rollToHit, type Roll, type StrikeResult } from './hit-roll';
import { endInvisibility, openHostilities } from './hostility';
import { attacksThisRound, isMissile, isReady, leadsPack, powerOf, reachOfStrike } from './routines';
import { losesTrackOf } from './senses';
import { FULL_COVER, type AttackTurn, type Situation } from './situation';
import { inFight, isDying, isHelpless, isPresent, traitsOf } from './status';
import { strikeFigures } from './strike-figures';
import { isRepelled } from './wards';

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
  if (condition.damage === undefined) return { figures: null, natural: null, hit: true };
  const text = `${holder.name} keeps its hold on ${victim.name}.`;
  fight.events?.push({ kind: 'POWER', text, actor: holder.key, target: victim.key });
  if (!isHarmedBy(victim, nature)) reportImmunity(fight, victim, nature);
  else inflictDamage(fight, victim, { kind: 'damage', dice: condition.damage, nature }, { name, user: holder });
  return { figures: null, natural: null, hit: true };
}

function strikeAt(turn: AttackTurn & { landed: string[] }, target: Creature, strike: Strike, certain: boolean): Roll {
  const { fight, attacker } = turn;
  openHostilities(fight, attacker, target, strike.range === undefined);
  const roll = rollToHit(turn, target, strike, skipsRoll(fight, strike, certain));
  if (!roll.hit) return roll;
  if (dodges(fight, attacker, target, roll.figures.natures)) return { ...roll, hit: false };
  const { figures, natural } = roll;
  const hit = { turn, target, strike, figures, natural };
  reportCritical(turn, figures, target);
  const dealt = rollStrikeDamage(turn, figures, target);
  if (isTurnedAside(hit, dealt)) return roll;
  if (!isStopped(target, figures.natures)) turn.landed.push(strike.name);
  const location = applyHit(hit, dealt);
  return location === undefined ? roll : { ...roll, location };
}

function strikeAtNothing(turn: AttackTurn, strike: Strike): Roll {
  const natural = strike.automatic ? null : turn.fight.dice.die('attack', 20, turn.attacker.key);
  const figures = asRolled(turn.fight.options, strikeFigures(turn, undefined, strike), natural);
  reportCritical(turn, figures);
  return { figures, natural, hit: natural !== 1, dealt: rollStrikeDamage(turn, figures) };
}

function noteCover({ fight, attacker, situation }: AttackTurn, target: Creature, { attacks }: Routine): void {
  const tell = (text: string): unknown => fight.events?.push({ kind: 'REFEREE', text, actor: attacker.key });
  if (!attacks.some((strike) => coverCounts(strike, target))) tell('Cover counts against missiles only.');
  else if (situation.cover === FULL_COVER)
    tell(`${target.name} is wholly hidden, and has to show a quarter of itself to attack.`);
}

/** Some sights hold their victims only until the creature moves against them. */
function endDread(fight: Fight, owner: Creature): void {
  for (const { untilItAttacks, source: name } of traitsOf(owner).aura) {
    for (const victim of untilItAttacks ? fight.creatures : []) {
      removeConditions(fight, victim, ({ source, cause }) => source === owner.key && cause === name);
    }
  }
}

/** Whether its attacks on this target need no roll: the target is helpless, or caught and drawn in. */
// ruling: routine-at-once
export function needsNoHitRoll(target: Creature | undefined, holds: readonly Hold[]): boolean {
  if (target === undefined) return false;
  return isHelpless(target) || holds.some(({ victim, condition }) => victim === target && !condition.damage);
}

/** `certain` is what `needsNoHitRoll` says of the target. */
export function skipsRoll({ ruleset }: Fight, { automatic, range }: Strike, certain: boolean): boolean {
  return automatic === true || (certain && (range === undefined || ruleset.combat.helplessHitBy === 'ANY_ATTACK'));
}

/**
 * Makes one round's attacks. They fall on the first foe until it is down, then on the next. With `toTheEnd` the whole
 * routine falls on the first, and a first foe who is already dying is struck until it is dead. Nothing here checks that the attacker is able, so that simultaneous blows can be struck.
 * The results are given only when events are kept.
 */
export function attack(
  fight: Fight,
  attacker: Creature,
  foes: readonly Creature[],
  routine: Routine,
  situation: Situation & { readonly toTheEnd?: boolean } = {},
): StrikeResult[] {
  const results: StrikeResult[] = [];
  const holds = holdsOf(fight, attacker);
  let target = holds[0]?.victim ?? foes[0];
  let certain = needsNoHitRoll(target, holds);
  const finished = target !== undefined && (situation.toTheEnd || isDying(target)) ? target : undefined;
  const isOpen = (foe: Creature): boolean => (foe === finished ? isPresent(foe) : inFight(foe));
  const isLost = target !== undefined && losesTrackOf(fight, attacker, target);
  let turn = {
    fight,
    attacker,
    situation: isLost ? { ...situation, unseen: true } : situation,
    landed: new Array<string>(),
  };
  endInvisibility(fight, attacker);
  if (!attacker.engaged || situation.toTheEnd) noteUnusableWeapons(fight, attacker);
  if (target !== undefined && situation.cover) noteCover(turn, target, routine);
  if (target !== undefined && !isMissile(routine) && isRepelled(fight, attacker, target)) return results;

  const makeOne = (strike: Strike): Roll | undefined => {
    const power = powerOf(attacker, strike);
    if (power !== undefined) {
      const use = useOf(fight.ruleset, power);
      const caught =
        use?.target === 'FOE' ? foes.filter(isSweeping(use) ? isPresent : isOpen).slice(0, mostTargets(use)) : [];
      usePower(fight, attacker, power, caught);
      return { figures: null, natural: null, hit: true };
    }
    const place = holds.findIndex(({ condition }) => condition.cause === strike.name);
    const hold = place < 0 ? undefined : holds.splice(place, 1)[0];
    if (hold !== undefined) return squeeze(fight, attacker, hold, strike);
    if (target !== undefined && !situation.toTheEnd && (!isOpen(target) || (target.status.helpless && !certain))) {
      reportDeath(fight, target);
      const next = foes.find((foe) => inFight(foe) && !foe.status.helpless);
      if (next !== undefined) [target, certain, turn] = [next, false, { ...turn, landed: [] }];
      else if (!isOpen(target)) return undefined;
    }
    takeInHand(fight, attacker, strike);
    if (reloads(fight, attacker, strike)) return undefined;
    spendShot(fight, attacker, strike);
    return target === undefined ? strikeAtNothing(turn, strike) : strikeAt(turn, target, strike, certain);
  };

  const stood = attacker.hitPoints > 0;
  const victims = holds.map((hold) => hold.victim);
  const strikes: readonly Strike[] = routine.attacks;
  for (const strike of strikes) {
    if ((situation.distance ?? 0) > reachOfStrike(fight.ruleset, attacker, strike)) continue;
    if (!situation.toTheEnd && !leadsPack(fight, attacker, strike)) continue;
    for (let left = attacksThisRound(fight, attacker, strike); left > 0 && isReady(attacker, strike); left--) {
      if (stood && attacker.hitPoints <= 0) break;
      spend(fight.events === null ? WORK.blow : WORK.blow + WORK.account);
      const mark = fight.events?.length;
      const roll = makeOne(strike);
      if (roll !== undefined && fight.events !== null) {
        results.push({ name: strike.name, ...roll, events: fight.events.slice(mark) });
      }
    }
  }
  attacker.engaged = true;
  endDread(fight, attacker);
  for (const victim of victims) reportDeath(fight, victim);
  if (target !== undefined) reportDeath(fight, target);
  return results;
}
