import { z } from 'zod';
import { LIMITS } from '../../core/limits';
import { type Creature, SPLINTER_CHOICES } from '../combat/creature';
import { inFight, isPresent } from '../combat/status';
import { FACINGS } from '../model/edition/bodies';
import { idSchema, keySchema, nameSchema } from '../model/state';

export const ORDER_KINDS = [
  'ATTACK',
  'FIRE',
  'THROW',
  'CHARGE',
  'SUBDUE',
  'CAST',
  'TURN',
  'USE_ITEM',
  'USE_POWER',
  'CLOSE',
  'WITHDRAW',
  'RETREAT',
  'SURRENDER',
  'WAIT',
  'BRACE',
  'POUR_OIL',
  'LIGHT_OIL',
  'BEAT_FLAMES',
] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

/** How one faces a creature whose look is deadly. */
export const EYES = ['OPEN', 'AVERTED', 'MIRROR'] as const;
export type Eyes = (typeof EYES)[number];

/** What one combatant is to do in a round, with every name turned into a key or an id. */
export const orderSchema = z.strictObject({
  kind: z.enum(ORDER_KINDS),
  targets: z.array(keySchema).max(LIMITS.combatants).optional(),
  /** Those of them who lay dying when the order was given, and are meant all the same. */
  dyingTargets: z.array(keySchema).max(LIMITS.combatants).optional(),
  /** A carried weapon, or the magic item to use. */
  itemKey: keySchema.optional(),
  /** One of its own attacks or powers, or a power of the item. */
  power: nameSchema.optional(),
  spellId: idSchema.optional(),
  reversed: z.boolean().optional(),
  eyes: z.enum(EYES).optional(),
  splinter: z.enum(SPLINTER_CHOICES).optional(),
  behind: z.boolean().optional(),
  backstab: z.boolean().optional(),
  cover: z.int().min(0).max(4).optional(),
  solidCover: z.boolean().optional(),
  modifier: z.int().min(-20).max(20).optional(),
  facing: z.enum(FACINGS).optional(),
});
export type Order = Readonly<z.output<typeof orderSchema>>;

/** Whether one whom an order names is still its target. Nobody finishes off a foe who fell after it was given. */
export function isStillMeant({ dyingTargets }: Order, target: Creature): boolean {
  return inFight(target) || (isPresent(target) && dyingTargets?.includes(target.key) === true);
}

/** By the key of whoever is to carry them out. */
export type Orders = ReadonlyMap<string, Order>;
export const NO_ORDERS: Orders = new Map();

export function orderFor(orders: Orders, { key }: { readonly key: string }): Order | undefined {
  return orders === NO_ORDERS ? undefined : orders.get(key);
}
