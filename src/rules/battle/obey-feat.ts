import { ruleViolation } from '../../core/errors';
import { listed, quoted } from '../../core/words';
import { spellName } from '../characters/spells';
import { can, hindrance, inFight, isDead } from '../combat/status';
import { carried } from '../effects/gear';
import type { Use } from '../effects/power';
import { caughtBy, usesLeft } from '../effects/use';
import { magicOf } from '../items/item';
import { choosePower } from '../magic/items';
import { aim, inReachOf, reachOfFeat } from './aim';
import type { Battle, Participant } from './battle';
import { itemFeat, powerFeat, spellFeat, type Feat } from './feats';
import { feetBetween } from './field';
import type { Order } from './order';
import type { Plan } from './plan';

function orderedSpell({ ruleset }: Battle, caster: Participant, { spellId = '', reversed = false }: Order): Feat {
  const ready = caster.spells.filter((slot) => slot.cast !== true);
  const slots = ready.filter((slot) => slot.spellId === spellId);
  const free = slots.length > 0 && ruleset.characters.reversedAtCasting.includes(ruleset.spells.get(spellId).class);
  const slot = slots.find((each) => (each.reversed ?? false) === reversed) ?? (free ? slots[0] : undefined);
  if (slot !== undefined) return spellFeat(ruleset, caster, slot, reversed);
  const names = [...new Set(ready.map((each) => spellName(ruleset, each)))];
  const choice = names.length === 0 ? 'No spell is left.' : `Choose ${listed(names, 'or')}.`;
  throw ruleViolation(
    `${caster.name} does not have ${spellName(ruleset, { spellId, reversed })} ready. ${choice}`,
    'spell',
  );
}

function orderedPower({ ruleset }: Battle, user: Participant, order: Order): Feat {
  const power = choosePower(user.name, user.profile.powers, order.power);
  if (power === undefined) throw ruleViolation(`${user.name} has no power to use.`, 'power');
  if (usesLeft(user, power) === 0) throw ruleViolation(`${user.name} has no use of ${power.name} left.`, 'power');
  const feat = powerFeat(ruleset, user, power);
  if (can(user, feat.needs)) return feat;
  throw ruleViolation(`${user.name} is ${hindrance(user, feat.needs)}, and cannot use ${power.name}.`);
}

function orderedItem({ ruleset }: Battle, user: Participant, { itemKey = '', power, spellId, reversed }: Order): Feat {
  const item = carried(user, itemKey);
  if (item === undefined) throw ruleViolation(`${user.name} no longer has ${quoted(itemKey)}.`, 'item');
  const stored = power === undefined ? (spellId ?? item.spellIds?.[0]) : undefined;
  const chosen = choosePower(user.name, magicOf(ruleset, item)?.powers ?? [], power);
  const feat =
    stored === undefined || item.spellIds === undefined
      ? powerFeat(ruleset, user, chosen ?? { name: itemKey, description: '' })
      : spellFeat(ruleset, user, { spellId: stored, reversed });
  return itemFeat(feat, itemKey, { power, spellId, reversed });
}

/** With nobody named it is aimed as the default tactics would, or else at whoever is there. */
function unnamedTargets(battle: Battle, user: Participant, feat: Feat, use: Use): readonly Participant[] {
  const { targets } = aim(battle, user, feat);
  if (targets.length > 0) return targets;
  if (use.target !== 'FOE' && caughtBy(use) === 1) return [user];
  const anyone = inReachOf(battle, user, feat, use).slice(0, caughtBy(use));
  if (anyone.length > 0 || use.effects.every(({ kind }) => kind === 'referee')) return anyone;
  throw ruleViolation(`${user.name} has no foe within the ${reachOfFeat(feat, use)} feet that ${feat.name} reaches.`);
}

export function planFeatOrder(battle: Battle, user: Participant, order: Order, named: readonly Participant[]): Plan {
  const choose = order.kind === 'CAST' ? orderedSpell : order.kind === 'USE_ITEM' ? orderedItem : orderedPower;
  const feat = choose(battle, user, order);
  const { use } = feat;
  if (use === undefined) return { kind: 'FEAT', step: 'MAGIC', feat, targets: named };
  // The dead and the petrified are still there to be helped.
  const present = named.filter((each) => (use.target === 'FOE' ? inFight(each) : !each.gone || isDead(each)));
  const reach = reachOfFeat(feat, use);
  const far = present.find((each) => each.side !== user.side && feetBetween(user, each) > reach);
  if (far !== undefined) {
    const gap = `${far.name} is ${feetBetween(user, far)} feet from ${user.name}`;
    throw ruleViolation(`${gap}, and ${feat.name} reaches ${reach}. Close in, or choose another target.`, 'target');
  }
  const targets = present.length > 0 ? present : unnamedTargets(battle, user, feat, use);
  return { kind: 'FEAT', step: 'MAGIC', feat, targets };
}
