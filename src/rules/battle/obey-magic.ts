import { ruleViolation } from '../../core/errors';
import { listed, quoted } from '../../core/words';
import { spellName } from '../characters/spells';
import { carried } from '../combat/effects/gear';
import { mostTargets, usesLeft } from '../combat/effects/use';
import { isAttack } from '../combat/hostility';
import { choosePower } from '../combat/magic-items';
import { canSee } from '../combat/senses';
import { can, hindrance } from '../combat/status';
import { apparentName, magicOf } from '../items/item';
import type { Use } from '../model/schemas/power';
import type { Battle, Participant } from './battle';
import { itemAction, powerAction, spellAction, type MagicAction } from './magic-actions';
import { chooseTargets, inReachOf, reachOfMagic } from './magic-targets';
import { isStillMeant, type Order } from './order';
import { magicOn, type RoundPlan } from './plan';
import { feetTo } from './reach';

function orderedSpell(
  { ruleset }: Battle,
  caster: Participant,
  { spellId = '', reversed = false }: Order,
): MagicAction {
  const ready = caster.spells.filter((slot) => slot.cast !== true);
  const slots = ready.filter((slot) => slot.spellId === spellId);
  const free = slots.length > 0 && ruleset.characters.reversedAtCasting.includes(ruleset.spells.get(spellId).class);
  const slot = slots.find((each) => (each.reversed ?? false) === reversed) ?? (free ? slots[0] : undefined);
  if (slot !== undefined) return spellAction(ruleset, caster, slot, reversed);
  const names = [...new Set(ready.map((each) => spellName(ruleset, each)))];
  const choice = names.length === 0 ? 'No spell is left.' : `Choose ${listed(names, 'or')}.`;
  throw ruleViolation(
    `${caster.name} does not have ${spellName(ruleset, { spellId, reversed })} ready. ${choice}`,
    'spell',
  );
}

function orderedPower({ ruleset }: Battle, user: Participant, order: Order): MagicAction {
  const power = choosePower(user.name, user.profile.powers, order.power);
  if (power === undefined) throw ruleViolation(`${user.name} has no power to use.`, 'power');
  if (usesLeft(user, power) === 0) throw ruleViolation(`${user.name} has no use of ${power.name} left.`, 'power');
  const action = powerAction(ruleset, user, power);
  if (can(user, action.needs)) return action;
  throw ruleViolation(`${user.name} is ${hindrance(user, action.needs)}, and cannot use ${power.name}.`);
}

function orderedItem(
  { ruleset }: Battle,
  user: Participant,
  { itemKey = '', power, spellId, reversed }: Order,
): MagicAction {
  const item = carried(user, itemKey);
  if (item === undefined) throw ruleViolation(`${user.name} no longer has ${quoted(itemKey)}.`, 'item');
  const stored = power === undefined ? (spellId ?? item.spellIds?.[0]) : undefined;
  const chosen = choosePower(apparentName(ruleset, item), magicOf(ruleset, item)?.powers ?? [], power);
  const action =
    stored === undefined || item.spellIds === undefined
      ? powerAction(ruleset, user, chosen ?? { name: itemKey, description: '' })
      : spellAction(ruleset, user, { spellId: stored, reversed });
  return itemAction(action, itemKey, { power, spellId, reversed });
}

/** With nobody named it is aimed as the default tactics would, or else at whoever is there. */
function unnamedTargets(battle: Battle, user: Participant, action: MagicAction, use: Use): readonly Participant[] {
  const { targets } = chooseTargets(battle, user, action);
  if (targets.length > 0) return targets;
  if (use.target !== 'FOE' && mostTargets(use) === 1) return [user];
  const isSeen = (each: Participant): boolean => !use.needsSight || canSee(user, each);
  const anyone = inReachOf(battle, user, action, use).filter(isSeen).slice(0, mostTargets(use));
  const needsNobody =
    use.effects.every(({ kind }) => kind === 'referee') || (use.unaimed !== undefined && !isAttack(use));
  if (anyone.length > 0 || needsNobody) return anyone;
  throw ruleViolation(
    `${user.name} has no foe ${use.needsSight ? 'in sight ' : ''}within the ${reachOfMagic(battle, action, use)} feet that ${action.name} reaches.`,
  );
}

export function planMagicOrder(
  battle: Battle,
  user: Participant,
  order: Order,
  named: readonly Participant[],
): RoundPlan {
  const choose = order.kind === 'CAST' ? orderedSpell : order.kind === 'USE_ITEM' ? orderedItem : orderedPower;
  const action = choose(battle, user, order);
  const { use } = action;
  if (use === undefined) return magicOn(named, action, false);
  // The dead, the dying and the petrified are still there to be helped.
  const present = named.filter((each) =>
    use.target === 'FOE' ? isStillMeant(order, each) : !each.gone || each.hitPoints <= 0,
  );
  const reach = reachOfMagic(battle, action, use);
  const far = present.find((each) => each.side !== user.side && feetTo(battle, user, each) > reach);
  if (far !== undefined) {
    const gap = `${far.name} is ${feetTo(battle, user, far)} feet from ${user.name}`;
    throw ruleViolation(`${gap}, and ${action.name} reaches ${reach}. Close in, or choose another target.`, 'target');
  }
  const unseen = use.needsSight ? present.find((each) => !canSee(user, each)) : undefined;
  if (unseen !== undefined) {
    throw ruleViolation(
      `${user.name} cannot see ${unseen.name}, as ${action.name} needs. Choose another target.`,
      'target',
    );
  }
  const targets = present.length > 0 ? present : unnamedTargets(battle, user, action, use);
  return magicOn(targets, action, false);
}
