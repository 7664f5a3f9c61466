import { at, required, ruleViolation } from '../../core/errors';
import type { ItemChoice } from '../items/carried';
import { attack } from './attack';
import type { Creature, SplinterChoice, StrikeRoutine } from './creature';
import { fits } from './effects/match';
import { MELEE_REACH } from './effects/use';
import type { Fight } from './fight';
import type { StrikeResult } from './hit-roll';
import { checkLocationRequest, locationMode } from './location/roll';
import {
  bareRoutine,
  checkUncursed,
  findRoutine,
  isMissile,
  isReady,
  isTooBlind,
  isUsableAt,
  mayAttack,
  namedRoutine,
  reachOfStrike,
  weaponRoutine,
  whyUnusableAt,
} from './routines';
import { rangeScale } from './scale';
import { FULL_COVER, type Situation } from './situation';
import { checkSplinterChoice } from './splinter';
import { checkAlive, checkCapacity, hasTrait } from './status';
import { checkSubduable } from './subdual';

/** What an attack is made with. */
export type AttackMeans =
  | { readonly kind: 'USUAL' | 'BARE_HANDS' | 'BOMB' }
  /** The routine that has an attack of that name. */
  | { readonly kind: 'NAMED'; readonly name: string }
  /** A string is the key of a carried weapon. */
  | { readonly kind: 'WEAPON'; readonly weapon: string | ItemChoice; readonly shot?: ItemChoice | undefined };

export interface AttackRequest extends Situation {
  readonly means: AttackMeans;
  /** Of the fight, from 1, for attacks that come in some rounds only. */
  readonly round: number;
  /** The target's choice. */
  readonly splinter?: SplinterChoice | undefined;
}

function usualRoutine(fight: Fight, attacker: Creature, distance: number | undefined): StrikeRoutine {
  const { routines } = attacker.profile;
  const routine =
    distance === undefined
      ? routines.find(({ attacks }) => attacks.some((strike) => isReady(attacker, strike)))
      : findRoutine(fight, attacker, distance, (each) => !each.improvised);
  if (routine !== undefined) return routine;
  const isUnarmed = routines.every(({ attacks }) => attacks.length === 0);
  const reason = isUnarmed
    ? `${attacker.name} has no attack.`
    : whyUnusableAt(fight.ruleset, attacker, routines, distance ?? 0);
  throw ruleViolation(reason, distance === undefined ? 'attacker' : 'distance');
}

function bareHands({ ruleset }: Fight, attacker: Creature, distance = 0): StrikeRoutine {
  const routine = required(bareRoutine(attacker), 'unarmed attack');
  at('weapon', () => checkUncursed(ruleset, attacker, routine));
  if (isUsableAt(ruleset, attacker, routine, distance)) return routine;
  throw ruleViolation(whyUnusableAt(ruleset, attacker, [routine], distance), 'distance');
}

function usableNamedRoutine(
  { ruleset }: Fight,
  attacker: Creature,
  name: string,
  distance: number | undefined,
): StrikeRoutine {
  const routine = at('attack', () => namedRoutine(attacker, name));
  const tried = distance === undefined ? [routine.attacks[0]?.range ? MELEE_REACH + 1 : 0, 0] : [distance];
  if (tried.some((feet) => isUsableAt(ruleset, attacker, routine, feet))) return routine;
  throw ruleViolation(whyUnusableAt(ruleset, attacker, [routine], distance ?? 0), 'attack');
}

function bombing({ ruleset }: Fight, flyer: Creature, distance = 0): StrikeRoutine {
  const { bombing: rules } = ruleset.combat;
  if (rules === undefined) throw ruleViolation(`${ruleset.id} has no rules for bombing. Use BX.`, 'bombing');
  if (!fits({ any: ['FLYING'] }, flyer))
    throw ruleViolation(`${flyer.name} cannot fly, and so cannot bomb.`, 'bombing');
  if (distance > rules.feet) throw ruleViolation(`A bomb is dropped from ${rules.feet} feet at most.`, 'distance');
  const nature = ['WEAPON', 'MISSILE', 'BOULDER'] as const;
  return { attacks: [{ name: 'dropped rock', damage: rules.damage, range: rules.feet, needs: rules.needed, nature }] };
}

function routineFor(fight: Fight, attacker: Creature, { means, distance }: AttackRequest): StrikeRoutine {
  switch (means.kind) {
    case 'USUAL':
      return usualRoutine(fight, attacker, distance);
    case 'BARE_HANDS':
      return bareHands(fight, attacker, distance);
    case 'BOMB':
      return bombing(fight, attacker, distance);
    case 'NAMED':
      return usableNamedRoutine(fight, attacker, means.name, distance);
    case 'WEAPON':
      return at('weapon', () => weaponRoutine(fight.ruleset, attacker, means.weapon, distance, means.shot));
  }
}

function checkHitLocation(fight: Fight, target: Creature | undefined, situation: Situation): void {
  const { hitLocation, subduing } = situation;
  if (hitLocation === undefined || locationMode(fight.options, hitLocation) === 'OFF') return;
  if (target === undefined)
    throw ruleViolation('Hit location needs a body to land on. Give a "target".', 'hitLocation');
  if (subduing) throw ruleViolation('A subduing blow wounds no part. Leave "hitLocation" out.', 'hitLocation');
  at('hitLocation', () => checkLocationRequest(fight.ruleset, target, situation));
}

/** Puts the fight in the round asked for, and gives the routine, or the reason that the rules forbid the attack. */
export function declareAttack(
  fight: Fight,
  attacker: Creature,
  target: Creature | undefined,
  request: AttackRequest,
): StrikeRoutine {
  checkCapacity(attacker, 'ATTACK', 'attack', 'attacker');
  if (isTooBlind(fight, attacker))
    throw ruleViolation(`Under ${fight.ruleset.id} the blinded cannot attack.`, 'attacker');
  if (request.backstab && !hasTrait(attacker, 'backstab')) {
    throw ruleViolation(`${attacker.name} is no thief or assassin, and cannot backstab. Use "behind".`, 'backstab');
  }
  checkHitLocation(fight, target, request);
  checkSplinterChoice(fight.options, request.splinter);
  if (target !== undefined) target.splinter = request.splinter;
  fight.round = request.round;
  attacker.engaged = request.round > 1;
  const routine = routineFor(fight, attacker, request);
  const isShot = routine.attacks.some((strike) => strike.range !== undefined);
  if (isShot && request.cover === FULL_COVER && request.solidCover) {
    throw ruleViolation('The target is wholly behind solid cover, so there is no shot. Wait, or move.', 'cover');
  }
  if (isShot && request.subduing) throw ruleViolation('Missiles cannot subdue. Use a melee weapon.', 'subduing');
  if (target !== undefined && request.subduing) checkSubduable(fight, attacker, target, 'subduing');
  if (request.braced && !routine.attacks.some(({ wielded, range }) => wielded?.braces && range === undefined)) {
    throw ruleViolation(
      `${attacker.name}'s weapon cannot be set against a charge. Under BX a spear or a pole arm can.`,
      'braced',
    );
  }
  if (target !== undefined && !mayAttack(fight, attacker, target, routine)) {
    throw ruleViolation(
      `${attacker.name} cannot get at ${target.name}: a charm, a ward or a gullet is in the way.`,
      'target',
    );
  }
  return routine;
}

/** The request with its distance in the feet that ranges are printed in. Refuses a target past every range. */
export function toScale(fight: Fight, attacker: Creature, request: AttackRequest): AttackRequest {
  const { distance = 0, means } = request;
  const scale = rangeScale(fight);
  if (scale === 1 || distance <= MELEE_REACH || means.kind === 'BOMB') return request;
  const { attacks } = routineFor(fight, attacker, { ...request, distance: MELEE_REACH + 1 });
  const reach = scale * Math.max(...attacks.map((strike) => reachOfStrike(fight.ruleset, attacker, strike)));
  if (distance <= reach || means.kind === 'USUAL')
    return { ...request, distance: Math.max(MELEE_REACH + 1, distance / scale) };
  throw ruleViolation(
    `Outdoors ${attacker.name}'s attack reaches ${reach} feet, not ${distance}. Close in.`,
    'distance',
  );
}

/** A battle rolls for these. Here the choice is the caller's. */
function noteOtherRoutines({ events }: Fight, { name, key, profile }: Creature, made: StrikeRoutine): void {
  for (const routine of profile.routines) {
    const [strike] = routine.attacks;
    if (routine === made || routine.percent === undefined || strike === undefined || isMissile(routine)) continue;
    const text = `In ${routine.percent}% of rounds ${name} uses its ${strike.name} instead. Name that as "attack".`;
    events?.push({ kind: 'REFEREE', text, actor: key, secret: true });
  }
}

/** One round's attacks outside a battle. They all fall on the one target, or with none show what they would hit. */
export function makeAttack(
  fight: Fight,
  attacker: Creature,
  target: Creature | undefined,
  request: AttackRequest,
): StrikeResult[] {
  if (target !== undefined) checkAlive(target);
  const routine = declareAttack(fight, attacker, target, request);
  if (request.means.kind === 'USUAL') noteOtherRoutines(fight, attacker, routine);
  return attack(fight, attacker, target ? [target] : [], routine, { ...request, toTheEnd: true });
}
