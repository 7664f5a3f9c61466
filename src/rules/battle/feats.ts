/** Spells, powers and magic items, seen alike: something with a use, and a way to carry it out. */
import { memoized } from '../../core/memo';
import type { PreparedSpell } from '../characters/state';
import type { Creature, Profile } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { can, hasCondition } from '../combat/status';
import type { Cause } from '../effects/cause';
import { carried } from '../effects/gear';
import type { Power, Use } from '../effects/power';
import { SPELL_NATURES, useOf, usePower, usesLeft } from '../effects/use';
import { isIdentified, magicOf } from '../items/item';
import { spendSpell, workSpell } from '../magic/cast';
import { itemPowers, useItem, type ItemOrder } from '../magic/items';
import { formOf } from '../magic/spell';
import type { Ruleset } from '../ruleset';
import { isTactical } from './worth';

export interface Feat extends Cause {
  readonly user: Creature;
  /** Undefined when all of it is left to the referee. */
  readonly use: Use | undefined;
  readonly needs: 'CAST' | 'ACT';
  /** The memorized spell that it spends. */
  readonly slot?: PreparedSpell;
  perform(fight: Fight, targets: readonly Creature[]): void;
}

export function spellFeat(ruleset: Ruleset, user: Creature, slot: PreparedSpell, reversed = slot.reversed): Feat {
  const spell = ruleset.spells.get(slot.spellId);
  const { name, use } = formOf(spell, reversed);
  return {
    name,
    user,
    use,
    natures: SPELL_NATURES,
    needs: 'CAST',
    slot,
    perform(fight, targets) {
      spendSpell(user, slot.spellId, slot.reversed);
      workSpell(fight, user, { spell, reversed }, targets);
    },
  };
}

export function powerFeat(ruleset: Ruleset, user: Creature, power: Power): Feat {
  const { name, casts } = power;
  return {
    name,
    user,
    use: useOf(ruleset, power),
    level: casts?.level,
    natures: casts && SPELL_NATURES,
    needs: casts === undefined ? 'ACT' : 'CAST',
    perform: (fight, targets) => void usePower(fight, user, power, targets),
  };
}

export function itemFeat(feat: Feat, itemKey: string, order: ItemOrder): Feat {
  return {
    ...feat,
    natures: SPELL_NATURES,
    needs: 'ACT',
    slot: undefined,
    perform(fight, targets) {
      // A blow at the same moment may have ruined it.
      if (carried(feat.user, itemKey) !== undefined) useItem(fight, feat.user, itemKey, targets, order);
    },
  };
}

/** Those that are not already among its attacks. */
const sparePowers = memoized(({ powers, routines }: Profile) =>
  powers.filter(
    ({ name, use, casts }) =>
      (use ?? casts) !== undefined && !routines.some(({ attacks }) => attacks.some(({ power }) => power === name)),
  ),
);

const carriesMagic = new WeakMap<Profile, boolean>();

/** Only what its owner knows the use of, and no scroll. */
function knownItems(ruleset: Ruleset, user: Creature): Feat[] {
  if (user.character === null || carriesMagic.get(user.profile) === false) return [];
  const known = itemPowers(ruleset, user).filter(({ itemKey }) => {
    const item = carried(user, itemKey);
    return item !== undefined && isIdentified(ruleset, item) && magicOf(ruleset, item)?.category !== 'SCROLL';
  });
  if (!hasCondition(user, 'SPENT')) carriesMagic.set(user.profile, known.length > 0);
  return known.map(({ itemKey, power }) => itemFeat(powerFeat(ruleset, user, power), itemKey, { power: power.name }));
}

/** All that the default tactics choose among. */
export function featsOf(ruleset: Ruleset, user: Creature): Feat[] {
  const feats = knownItems(ruleset, user);
  for (const slot of user.spells) {
    if (
      slot.cast === true ||
      !can(user, 'CAST') ||
      feats.some((feat) => feat.slot?.spellId === slot.spellId && feat.slot.reversed === slot.reversed)
    )
      continue;
    if (isTactical(formOf(ruleset.spells.get(slot.spellId), slot.reversed).use))
      feats.push(spellFeat(ruleset, user, slot));
  }
  if (user.profile.powers.length === 0) return feats;
  for (const power of sparePowers(user.profile)) {
    const feat = powerFeat(ruleset, user, power);
    if (usesLeft(user, power) > 0 && can(user, feat.needs)) feats.push(feat);
  }
  return feats;
}
