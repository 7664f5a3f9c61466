import { z } from 'zod';
import { findItem, findSpell, spellListOf } from '../../catalog/find';
import { at, badInput, ruleViolation } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { listed, quoted, slug } from '../../core/words';
import { findParticipant, type Battle, type Participant } from '../../rules/battle/battle';
import { checkOrder } from '../../rules/battle/obey';
import { EYES, ORDER_KINDS, orderSchema, type Order, type OrderKind, type Orders } from '../../rules/battle/order';
import { spellName } from '../../rules/characters/spells';
import { isSameItem } from '../../rules/combat/arsenal';
import { carried } from '../../rules/combat/effects/gear';
import { bareRoutine } from '../../rules/combat/routines';
import { checkSplinterChoice } from '../../rules/combat/splinter';
import { isDying } from '../../rules/combat/status';
import { equipmentOf, isIdentified } from '../../rules/items/item';
import { keySchema } from '../../rules/model/state';
import { BARE_HANDS, SplinterType } from '../combat/attack-input';
import { nameField } from '../common/basics';
import { FacingType } from '../common/body';
import { enumType, inputType, type Parsed } from '../define';

const { behind, backstab, cover, solidCover, modifier } = orderSchema.shape;

const ORDER_FIELDS = {
  kind: enumType('OrderKind', 'The one thing that a combatant does in a round.', ORDER_KINDS).describe(
    'What to do. ATTACK and SUBDUE close in first when the target is out of reach. ATTACK with a torch frees a friend from slime or a web.',
  ),
  target: keySchema.optional().describe('The key of the target. Left out, the combatant picks one.'),
  targets: z.array(keySchema).max(LIMITS.combatants).optional().describe('For a spell or power that takes several.'),
  weapon: nameField('The key or name of a carried weapon or flask, or the name of a monster’s attack.').optional(),
  spell: nameField('For CAST, or to pick a spell on a scroll. A reversed name casts it reversed.').optional(),
  item: nameField('For USE_ITEM: the key or name of a carried magic item.').optional(),
  power: nameField('For USE_POWER, or to pick one of an item’s powers.').optional(),
  eyes: enumType('Eyes', 'How one faces a creature whose look is deadly.', EYES)
    .optional()
    .describe('Against a gaze. Left out, characters look in the first round only.'),
  splinter: SplinterType.optional().describe(
    'Under `splinterShields`, when it gives up its own shield. Left out, TO_STAY_UP.',
  ),
  behind: behind.describe('The attack comes from behind.'),
  backstab: backstab.describe('A thief strikes unnoticed. It is assumed against the surprised.'),
  cover: cover.describe('Quarters of the target that are hidden from a missile.'),
  solidCover: solidCover.describe('The missile cannot pierce that cover.'),
  modifier: modifier.describe('Any other modifier to the hit roll.'),
  facing: FacingType.optional().describe('Under hit location. Left out, FRONT, or REAR from behind or at a runner.'),
};
type OrderFields = Parsed<typeof ORDER_FIELDS>;

export const StandingOrderInput = inputType(
  'StandingOrderInput',
  'What a combatant does whenever it can.',
  ORDER_FIELDS,
);

export const OrderInput = inputType('BattleOrderInput', 'What one combatant does this round.', {
  combatant: keySchema.describe('The key of whoever is to do it.'),
  ...ORDER_FIELDS,
});

export type OrderJson = z.output<typeof OrderInput>;

const ATTACKS: readonly OrderKind[] = ['ATTACK', 'FIRE', 'THROW', 'CHARGE', 'SUBDUE'];
const AIMED: readonly OrderKind[] = [...ATTACKS, 'CAST', 'TURN', 'USE_ITEM', 'USE_POWER', 'CLOSE', 'BEAT_FLAMES'];
const GOES_WITH = {
  target: AIMED,
  targets: AIMED,
  weapon: [...ATTACKS, 'BRACE'],
  spell: ['CAST', 'USE_ITEM'],
  item: ['USE_ITEM'],
  power: ['USE_POWER', 'USE_ITEM'],
  behind: ATTACKS,
  backstab: ATTACKS,
  cover: ATTACKS,
  solidCover: ATTACKS,
  modifier: ATTACKS,
  facing: ATTACKS,
} as const;

function checkFields(input: OrderFields): void {
  const { kind } = input;
  for (const field of Object.keys(GOES_WITH) as (keyof typeof GOES_WITH)[]) {
    const kinds: readonly OrderKind[] = GOES_WITH[field];
    if (input[field] === undefined || kinds.includes(kind)) continue;
    throw badInput(`"${field}" goes with ${listed(kinds, 'or')}, not with ${kind}.`, field);
  }
  if (kind === 'CAST' && input.spell === undefined) throw badInput('CAST needs the name of a "spell".', 'spell');
  if (kind === 'USE_ITEM' && input.item === undefined) throw badInput('USE_ITEM needs an "item".', 'item');
}

/** The key of the carried item that goes by that key or name. A plain name finds a magic one too. */
function carriedKey({ ruleset }: Battle, owner: Participant, name: string): string {
  const pack = owner.character?.equipment ?? [];
  const keyed = pack.find(({ key }) => key === name || key === slug(name));
  if (keyed !== undefined) return keyed.key;
  const wanted = findItem(ruleset, name);
  const item =
    pack.find((each) => isSameItem(ruleset, each, wanted)) ??
    pack.find((each) => each.itemId === wanted.itemId || equipmentOf(ruleset, each)?.id === wanted.itemId);
  if (item !== undefined) return item.key;
  throw ruleViolation(`${owner.name} does not carry ${quoted(name)}. Name something in its equipment.`);
}

function weaponOf(battle: Battle, actor: Participant, name: string): Pick<Order, 'itemKey' | 'power'> {
  if (actor.character === null) return { power: name };
  const isOwn = actor.profile.routines.some(({ attacks }) =>
    attacks.some((attack) => attack.wielded?.key === undefined && slug(attack.name) === slug(name)),
  );
  const hands = BARE_HANDS.test(name) ? bareRoutine(actor)?.attacks[0]?.name : undefined;
  if (hands !== undefined) return { power: hands };
  return isOwn ? { power: name } : { itemKey: carriedKey(battle, actor, name) };
}

/** Turns an order's names into keys and ids. Whether it can be obeyed is another matter. */
export function orderFrom(battle: Battle, actor: Participant, input: OrderFields): Order {
  checkFields(input);
  checkSplinterChoice(battle.options, input.splinter);
  const {
    kind,
    target,
    targets = [],
    weapon,
    spell,
    item,
    power,
    eyes,
    splinter,
    behind,
    backstab,
    cover,
    solidCover,
    modifier,
    facing,
  } = input;
  const keyAt = (path: string, key: string): string => at(path, () => findParticipant(battle, key).key);
  const keys = new Set(target === undefined ? [] : [keyAt('target', target)]);
  targets.forEach((key, index) => keys.add(keyAt(`targets.${index}`, key)));
  const dyingTargets = [...keys].filter((key) => isDying(findParticipant(battle, key)));
  const casting = spell === undefined ? undefined : at('spell', () => spellOf(battle, actor, spell, item));
  return {
    kind,
    ...(keys.size > 0 && { targets: [...keys] }),
    ...(dyingTargets.length > 0 && { dyingTargets }),
    ...(weapon !== undefined && at('weapon', () => weaponOf(battle, actor, weapon))),
    ...(item !== undefined && { itemKey: at('item', () => carriedKey(battle, actor, item)) }),
    ...casting,
    ...definedFields({ power, eyes, splinter, behind, backstab, cover, solidCover, modifier, facing }),
  };
}

/** A monster has no class to settle which of two spells of one name is meant, so its own list does. */
function spellOf(
  battle: Battle,
  caster: Participant,
  name: string,
  item?: string,
): Pick<Order, 'spellId' | 'reversed'> {
  const { ruleset } = battle;
  const [first] = caster.spells;
  const list =
    caster.character === null
      ? first && ruleset.spells.get(first.spellId).class
      : spellListOf(ruleset, caster.character);
  const { spell, reversed } = findSpell(ruleset, name, list);
  // A ring, or a monster with spells of both lists, may hold the other spell of that name.
  const held =
    item === undefined ? caster.spells.map(({ spellId }) => spellId) : (carried(caster, item)?.spellIds ?? []);
  const namesake = held.includes(spell.id) ? undefined : held.find((id) => ruleset.spells.get(id).name === spell.name);
  return { spellId: namesake ?? spell.id, ...(reversed && { reversed }) };
}

/** A key may spell out what an unidentified weapon is, so its plain name is given wherever that finds it. */
function weaponName(battle: Battle, owner: Participant, key: string): string {
  const item = carried(owner, key);
  const plain = item && !isIdentified(battle.ruleset, item) ? equipmentOf(battle.ruleset, item)?.id : undefined;
  return plain !== undefined && carriedKey(battle, owner, plain) === key ? plain : key;
}

/** The inverse of `orderFrom`: the order as a caller would send it, with only the fields that are set. */
export function orderInputOf(battle: Battle, actor: Participant, order: Order): OrderJson {
  const { kind, targets = [], dyingTargets: _dying, itemKey, power, spellId, reversed, ...rest } = order;
  const input: OrderJson = { combatant: actor.key, kind };
  if (targets.length === 1) input.target = targets[0];
  else if (targets.length > 1) input.targets = [...targets];
  if (itemKey !== undefined) {
    if (kind === 'USE_ITEM') input.item = itemKey;
    else input.weapon = weaponName(battle, actor, itemKey);
  }
  if (power !== undefined) input[kind === 'USE_ITEM' || kind === 'USE_POWER' ? 'power' : 'weapon'] = power;
  if (spellId !== undefined) input.spell = reversed ? spellName(battle.ruleset, { spellId, reversed }) : spellId;
  return Object.assign(input, rest);
}

/** Paths start at the index. */
export function ordersFrom(battle: Battle, inputs: readonly (OrderFields & { readonly combatant: string })[]): Orders {
  const orders = new Map<string, Order>();
  inputs.forEach((input, index) =>
    at(String(index), () => {
      const actor = at('combatant', () => findParticipant(battle, input.combatant));
      if (orders.has(actor.key))
        throw ruleViolation(`${actor.name} has two orders, and does one thing a round.`, 'combatant');
      const order = orderFrom(battle, actor, input);
      checkOrder(battle, actor, order);
      orders.set(actor.key, order);
    }),
  );
  return orders;
}
