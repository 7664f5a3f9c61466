import { z } from 'zod';
import { at, required, ruleViolation } from '../../core/errors';
import type { Creature, StrikeRoutine } from '../../rules/combat/creature';
import { MELEE_REACH } from '../../rules/combat/effects/use';
import type { Fight } from '../../rules/combat/fight';
import {
  findRoutine,
  isReady,
  isTooBlind,
  isUsableAt,
  mayAttack,
  namedRoutine,
  weaponRoutine,
  whyUnusableAt,
} from '../../rules/combat/routines';
import { hasTrait } from '../../rules/combat/status';
import type { Situation } from '../../rules/combat/strike-figures';
import { SURROUNDINGS } from '../../rules/model/effects/terms';
import { nameField } from '../common/basics';
import { SurroundingType } from '../common/event';
import { objectType, type Parsed } from '../define';
import { checkCapacity } from './action';
import { CombatantInput } from './combatant-input';
import { findWeapon } from './combatant-sources';
import { checkHitLocation, hitLocationField } from './hit-location';

const FULL_COVER = 4;
const BARE_HANDS = /^(?:unarmed|fists?|(?:open|bare)[ _-]?hands?)$/i;

function flag(description: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean().optional().describe(description);
}

export const modifierField = z.int().min(-100).max(100).optional();
export const distanceField = z.number().min(0).max(10_000).optional();

export const ATTACK_FIELDS = {
  attacker: CombatantInput.describe('Who attacks.'),
  target: CombatantInput.optional().describe('Who is attacked.'),
  weapon: nameField('A weapon, such as `sword +1`, `oil` or `unarmed`, or the key of one that is carried.').optional(),
  ammunition: nameField('What a bow or crossbow shoots, such as `arrow +1` or `silver arrow`.').optional(),
  attack: nameField('Another of a monster’s routines, by an attack in it: `breath`, `boulder`.').optional(),
  distance: distanceField.describe('In feet. Past 5, a weapon is thrown or fired and takes its range modifier.'),
  cover: z.int().min(0).max(FULL_COVER).optional().describe('Quarters of the target hidden from missiles: -1 each.'),
  solidCover: flag('The cover stops missiles: -1 more.'),
  behind: flag('From behind: +2.'),
  backstab: flag('A thief strikes unnoticed: +4, and double damage.'),
  blind: flag('The attacker cannot see the target: -4.'),
  exhausted: flag('The attacker is exhausted: -2.'),
  targetExhausted: flag('The target is exhausted: +2.'),
  retreating: flag('The target is running away: +2, and under BX its shield does not count.'),
  charging: flag('After a run at the target: double damage for horns, tusks and, under BX, a lance.'),
  ambushing: flag('The target is surprised, which a diving hawk or roc makes use of.'),
  subduing: flag('With the flat of the blade, to subdue a dragon.'),
  round: z
    .int()
    .min(1)
    .max(10_000)
    .default(1)
    .describe('The round of the fight, for three attacks in two rounds and first strikes.'),
  surroundings: z
    .array(SurroundingType)
    .max(SURROUNDINGS.length)
    .default([])
    .describe('Such as DAYLIGHT, for goblins.'),
  modifier: modifierField.describe('Any other modifier to hit.'),
  hitLocation: hitLocationField,
};
export type AttackFields = Parsed<typeof ATTACK_FIELDS>;

export const ModifierType = objectType('Modifier', 'One part of a bonus or penalty.', {
  source: z.string().describe('What gives it: `strength`, `magic`, `range`, `cover`, a power or a condition.'),
  value: z.int().describe('How much.'),
});

export const PLAN_FIELDS = {
  name: z.string().describe('The weapon or natural attack.'),
  needed: z
    .int()
    .nullable()
    .describe('The roll that it needs, before modifiers. Null with no target, or no need of a roll.'),
  modifiers: z.array(ModifierType).describe('Every modifier to the hit roll.'),
  damageModifiers: z.array(ModifierType).describe('Every modifier to the damage roll.'),
};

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
  const isBare = ({ attacks }: StrikeRoutine): boolean => attacks.every(({ wielded }) => wielded === undefined);
  const routine = required(attacker.profile.routines.findLast(isBare), 'unarmed attack');
  if (isUsableAt(ruleset, attacker, routine, distance)) return routine;
  throw ruleViolation(whyUnusableAt(ruleset, attacker, [routine], distance), 'distance');
}

function pickRoutine(fight: Fight, attacker: Creature, input: AttackFields): StrikeRoutine {
  const { ruleset } = fight;
  const { attack, distance } = input;
  if (attack === undefined && BARE_HANDS.test(input.weapon ?? '') && attacker.character !== null) {
    return bareHands(fight, attacker, distance);
  }
  const pack = attacker.character?.equipment ?? [];
  const name = input.weapon ?? input.attacker.weapon;
  if (attack !== undefined && input.weapon === undefined) {
    const routine = at('attack', () => namedRoutine(attacker, attack));
    if (isUsableAt(ruleset, attacker, routine, distance ?? (routine.attacks[0]?.range ? MELEE_REACH + 1 : 0)))
      return routine;
    if (distance === undefined && isUsableAt(ruleset, attacker, routine, 0)) return routine;
    throw ruleViolation(whyUnusableAt(ruleset, attacker, [routine], distance ?? 0), 'attack');
  }
  if (attack !== undefined)
    throw ruleViolation('An attack is made with "weapon" or with "attack", not both.', 'attack');
  if (name === undefined && input.ammunition !== undefined)
    throw ruleViolation('Name the "weapon" that shoots it.', 'ammunition');
  if (name === undefined) return usualRoutine(fight, attacker, distance);
  const { ammunition } = input;
  const shot = ammunition === undefined ? undefined : at('ammunition', () => findWeapon(ruleset, pack, ammunition));
  return at('weapon', () => {
    const weapon =
      pack.some((item) => item.key === name) && input.attacker.character ? name : findWeapon(ruleset, [], name);
    return weaponRoutine(ruleset, attacker, weapon, distance, shot);
  });
}

/** The routine and the situation that an input asks for, or the reason that the rules forbid it. */
export function setUpAttack(
  fight: Fight,
  attacker: Creature,
  target: Creature | undefined,
  input: AttackFields,
): [StrikeRoutine, Situation] {
  checkCapacity(attacker, 'ATTACK', 'attack', 'attacker');
  if (isTooBlind(fight, attacker))
    throw ruleViolation(`Under ${fight.ruleset.id} the blinded cannot attack.`, 'attacker');
  if (input.backstab && !hasTrait(attacker, 'backstab')) {
    throw ruleViolation(`${attacker.name} is no thief or assassin, and cannot backstab. Use "behind".`, 'backstab');
  }
  checkHitLocation(fight, target, input);
  fight.round = input.round;
  attacker.engaged = input.round > 1;
  const routine = pickRoutine(fight, attacker, input);
  const isShot = routine.attacks.some((strike) => strike.range !== undefined);
  if (isShot && input.cover === FULL_COVER && input.solidCover) {
    throw ruleViolation('The target is wholly behind solid cover, so there is no shot. Wait, or move.', 'cover');
  }
  if (isShot && input.subduing) throw ruleViolation('Missiles cannot subdue. Use a melee weapon.', 'subduing');
  if (target !== undefined && !mayAttack(attacker, target, routine)) {
    throw ruleViolation(
      `${attacker.name} cannot get at ${target.name}: a charm, a ward or a gullet is in the way.`,
      'target',
    );
  }
  return [routine, { ...input, unseen: input.blind }];
}
