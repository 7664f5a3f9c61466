import { z } from 'zod';
import { at, ruleViolation } from '../../core/errors';
import { type Creature, SPLINTER_CHOICES } from '../../rules/combat/creature';
import { toScale, type AttackMeans, type AttackRequest } from '../../rules/combat/declare-attack';
import type { Fight } from '../../rules/combat/fight';
import { FULL_COVER } from '../../rules/combat/situation';
import { SURROUNDINGS } from '../../rules/model/effects/terms';
import type { Ruleset } from '../../rules/model/ruleset';
import { nameField } from '../common/basics';
import { SurroundingType } from '../common/event';
import { enumType, objectType, type Parsed } from '../define';
import { CombatantInput } from './combatant-input';
import { findWeapon } from './combatant-request';
import { hitLocationField } from './hit-location';

export const BARE_HANDS = /^(?:unarmed|fists?|(?:open|bare)[ _-]?hands?)$/i;

function flag(description: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean().optional().describe(description);
}

export const modifierField = z.int().min(-100).max(100).optional();
export const distanceField = z.number().min(0).max(10_000).optional();

export const surroundingsField = z
  .array(SurroundingType)
  .max(SURROUNDINGS.length)
  .default([])
  .describe('Such as DAYLIGHT, for goblins, or OUTDOORS, where BX reads ranges as yards.');

export const SplinterType = enumType(
  'SplinterChoice',
  'When a shield is given up: for a hit that would bring its bearer to 0 hit points, for any hit that would hurt, or for none.',
  SPLINTER_CHOICES,
);

export const ATTACK_FIELDS = {
  attacker: CombatantInput.describe('Who attacks.'),
  target: CombatantInput.optional().describe('Who is attacked.'),
  weapon: nameField('A weapon, such as `sword +1`, `oil` or `unarmed`, or the key of one that is carried.').optional(),
  ammunition: nameField('What a bow or crossbow shoots, such as `arrow +1` or `silver arrow`.').optional(),
  attack: nameField('Another of a monster’s routines, by an attack in it: `breath`, `boulder`.').optional(),
  distance: distanceField.describe('In feet. Past 5, a weapon is thrown or fired and takes its range modifier.'),
  cover: z.int().min(0).max(FULL_COVER).optional().describe('Quarters of the target hidden from missiles: -1 each.'),
  solidCover: flag('The cover stops missiles: -1 more.'),
  behind: flag('From behind: +2, or under BX the shield does not count.'),
  backstab: flag('A thief strikes unnoticed: +4, and double damage.'),
  blind: flag('The attacker cannot see the target: -4.'),
  exhausted: flag('The attacker is exhausted: -2, and under BX -2 damage too.'),
  targetExhausted: flag('The target is exhausted: +2.'),
  retreating: flag('The target is running away: +2, and under BX its shield does not count.'),
  charging: flag('After a run at the target: double damage for horns, tusks and, under BX, a mounted lance.'),
  braced: flag('A spear or pole arm is set against the target’s charge: double damage (BX).'),
  unsteady: flag('From a heaving deck or a winged mount: missiles are at -4.'),
  bombing: flag('A flyer drops a rock from up to 300 feet: it hits on 16, for 2d6 (BX).'),
  ambushing: flag('The target is surprised, which a diving hawk or roc makes use of.'),
  subduing: flag('With the flat of the blade, to subdue a dragon, or under BX any intelligent foe.'),
  round: z
    .int()
    .min(1)
    .max(10_000)
    .default(1)
    .describe('The round of the fight, for three attacks in two rounds and first strikes.'),
  surroundings: surroundingsField,
  modifier: modifierField.describe('Any other modifier to hit.'),
  hitLocation: hitLocationField,
  splinter: SplinterType.optional().describe(
    'Under `splinterShields`, when the target gives up its shield. Left out, TO_STAY_UP.',
  ),
};
type AttackFields = Parsed<typeof ATTACK_FIELDS>;

export const ModifierType = objectType('Modifier', 'One part of a bonus or penalty.', {
  source: z.string().describe('What gives it: `strength`, `magic`, `range`, `cover`, a power or a condition.'),
  value: z.int().describe('How much.'),
});

export const STRIKE_FIELDS = {
  name: z.string().describe('The weapon or natural attack.'),
  needed: z
    .int()
    .nullable()
    .describe('The roll that it needs, before modifiers. Null with no target, or no need of a roll.'),
  modifiers: z.array(ModifierType).describe('Every modifier to the hit roll.'),
  damageModifiers: z.array(ModifierType).describe('Every modifier to the damage roll.'),
};

function meansOf(ruleset: Ruleset, { character }: Creature, input: AttackFields): AttackMeans {
  const { attack, ammunition } = input;
  if (input.bombing) {
    if ((attack ?? input.weapon) === undefined) return { kind: 'BOMB' };
    throw ruleViolation('A bomb takes the place of any "weapon" or "attack".', 'bombing');
  }
  if (attack !== undefined) {
    if (input.weapon === undefined) return { kind: 'NAMED', name: attack };
    throw ruleViolation('An attack is made with "weapon" or with "attack", not both.', 'attack');
  }
  if (BARE_HANDS.test(input.weapon ?? '') && character !== null) return { kind: 'BARE_HANDS' };
  const name = input.weapon ?? input.attacker.weapon;
  if (name === undefined) {
    if (ammunition === undefined) return { kind: 'USUAL' };
    throw ruleViolation('Name the "weapon" that shoots it.', 'ammunition');
  }
  const equipment = character?.equipment ?? [];
  const shot =
    ammunition === undefined ? undefined : at('ammunition', () => findWeapon(ruleset, equipment, ammunition));
  const isKey = input.attacker.character !== undefined && equipment.some(({ key }) => key === name);
  return { kind: 'WEAPON', weapon: isKey ? name : at('weapon', () => findWeapon(ruleset, [], name)), shot };
}

export function attackRequest(fight: Fight, attacker: Creature, input: AttackFields): AttackRequest {
  return toScale(fight, attacker, { ...input, unseen: input.blind, means: meansOf(fight.ruleset, attacker, input) });
}
