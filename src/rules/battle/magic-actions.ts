/** Spells, powers and magic items, seen alike: something with a use, and a way to carry it out. */
import { memoized } from '../../core/memo';
import type { PreparedSpell } from '../characters/state';
import type { Creature, Profile } from '../combat/creature';
import type { Cause } from '../combat/effects/cause';
import { carried } from '../combat/effects/gear';
import { SPELL_NATURES, useOf, usePower, usesLeft } from '../combat/effects/use';
import type { Fight } from '../combat/fight';
import { itemPowers } from '../combat/item-limits';
import { useItem, type ItemUse } from '../combat/magic-items';
import { applySpell, spendSpell } from '../combat/spells';
import { can } from '../combat/status';
import { isIdentified, magicOf, powersOf } from '../items/item';
import { formOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Power, Use } from '../model/schemas/power';
import { isTactical } from './scores';

export interface MagicAction extends Cause {
  readonly user: Creature;
  /** Undefined when all of it is left to the referee. */
  readonly use: Use | undefined;
  readonly needs: 'CAST' | 'ACT';
  /** Whether it uses up a spell, a charge or a potion. */
  readonly spends: boolean;
  /** The memorized spell that it spends. */
  readonly slot?: PreparedSpell;
  perform(fight: Fight, targets: readonly Creature[]): void;
}

export function spellAction(
  ruleset: Ruleset,
  user: Creature,
  slot: PreparedSpell,
  reversed = slot.reversed,
): MagicAction {
  const spell = ruleset.spells.get(slot.spellId);
  const { name, use } = formOf(spell, reversed);
  return {
    name,
    user,
    use,
    natures: SPELL_NATURES,
    needs: 'CAST',
    spends: true,
    slot,
    perform(fight, targets) {
      spendSpell(user, slot.spellId, slot.reversed);
      applySpell(fight, user, { spell, reversed }, targets);
    },
  };
}

export function powerAction(ruleset: Ruleset, user: Creature, power: Power): MagicAction {
  const { name, casts } = power;
  return {
    name,
    user,
    use: useOf(ruleset, power),
    level: casts?.level,
    natures: casts && SPELL_NATURES,
    needs: casts === undefined ? 'ACT' : 'CAST',
    spends: casts !== undefined && power.limit !== undefined,
    perform: (fight, targets) => void usePower(fight, user, power, targets),
  };
}

export function itemAction(action: MagicAction, itemKey: string, order: ItemUse): MagicAction {
  return {
    ...action,
    natures: SPELL_NATURES,
    needs: 'ACT',
    slot: undefined,
    perform(fight, targets) {
      // A blow at the same moment may have ruined it.
      if (carried(action.user, itemKey) !== undefined) useItem(fight, action.user, itemKey, targets, order);
    },
  };
}

/** Those that are not already among its attacks. */
export const nonAttackPowers = memoized(({ powers, routines }: Profile) =>
  powers.filter(
    ({ name, use, casts }) =>
      (use ?? casts) !== undefined && !routines.some(({ attacks }) => attacks.some(({ power }) => power === name)),
  ),
);

const NO_SPELLS: readonly PreparedSpell[] = [];

const carriesMagic = new WeakMap<Profile, boolean>();

/** Only what its owner knows the use of, and no scroll. */
function knownItems(ruleset: Ruleset, user: Creature): MagicAction[] {
  if (user.character === null || carriesMagic.get(user.profile) === false) return [];
  const known = itemPowers(ruleset, user).filter(({ itemKey }) => {
    const item = carried(user, itemKey);
    return item !== undefined && isIdentified(ruleset, item) && magicOf(ruleset, item)?.category !== 'SCROLL';
  });
  // A condition may put its items out of use for a time, which says nothing of what it carries.
  if (user.conditions.length === 0 || !user.character.equipment.some((item) => powersOf(ruleset, item).length > 0))
    carriesMagic.set(user.profile, known.length > 0);
  return known.map(({ itemKey, power }) => {
    const item = carried(user, itemKey);
    const isPotion = item !== undefined && magicOf(ruleset, item)?.category === 'POTION';
    const spends = isPotion || (power.charged ?? power.limit) !== undefined;
    return { ...itemAction(powerAction(ruleset, user, power), itemKey, { power: power.name }), spends };
  });
}

/** All that the default tactics choose among, with its memorized spells or without. */
export function magicActionsOf(ruleset: Ruleset, user: Creature, withSpells: boolean): MagicAction[] {
  const actions = knownItems(ruleset, user);
  for (const slot of withSpells && can(user, 'CAST') ? user.spells : NO_SPELLS) {
    if (
      slot.cast === true ||
      actions.some((action) => action.slot?.spellId === slot.spellId && action.slot.reversed === slot.reversed)
    )
      continue;
    if (isTactical(formOf(ruleset.spells.get(slot.spellId), slot.reversed).use))
      actions.push(spellAction(ruleset, user, slot));
  }
  if (user.profile.powers.length === 0) return actions;
  for (const power of nonAttackPowers(user.profile)) {
    const action = powerAction(ruleset, user, power);
    if (usesLeft(user, power) > 0 && can(user, action.needs)) actions.push(action);
  }
  return actions;
}
