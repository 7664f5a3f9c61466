import { ruleViolation } from '../../core/errors';
import { listed } from '../../core/words';
import type { CarriedItem } from '../items/carried';
import { findCarried } from '../items/inventory';
import { apparentName, magicOf, plusOf, powersOf } from '../items/item';
import { mayUse } from '../items/usable';
import { CONDITIONS } from '../model/effects/conditions';
import { ROUNDS_PER } from '../model/effects/duration';
import { bookClass, classOf } from '../model/lookups';
import type { Power, Use } from '../model/schemas/power';
import { addCondition, removeConditions } from './conditions';
import type { Creature } from './creature';
import { refreshProfile } from './creatures';
import { carried, spendCharge, updateItem, useUp } from './effects/gear';
import { hideConditions, tellReferee } from './effects/notes';
import { checkReach, NOTHING, SPELL_NATURES, useOf, usePower, type UseResult } from './effects/use';
import type { Fight } from './fight';
import { checkUser, isActive, isLeft, isShutIn, putOn } from './item-limits';
import { powerCalled } from './power-names';
import { rangeScale } from './scale';
import { applySpell } from './spells';
import { conditionOf, isDead } from './status';

const POTION_SICKNESS = 3 * ROUNDS_PER.turn;

/** Which of an item's powers or spells to use. Left out, the first. */
export interface ItemUse {
  readonly power?: string | undefined;
  readonly spellId?: string | undefined;
  readonly reversed?: boolean | undefined;
  /** The key of the target's item that it is aimed at. */
  readonly targetItem?: string | undefined;
}

/** The power that an order means. An item with only traits has none. */
export function choosePower(name: string, powers: readonly Power[], wanted: string | undefined): Power | undefined {
  if (wanted === undefined) return powers.find(isActive) ?? powers.find((power) => power.referee);
  const usable = powers.filter((power) => isActive(power) || power.referee);
  return powerCalled(name, usable, wanted);
}

// ruling: scroll-caster-level
function castStored(
  fight: Fight,
  user: Creature,
  item: CarriedItem,
  targets: readonly Creature[],
  order: ItemUse,
): UseResult {
  const { ruleset } = fight;
  const spellIds = item.spellIds ?? [];
  const place = order.spellId === undefined ? 0 : spellIds.indexOf(order.spellId);
  const spell = ruleset.spells.find(spellIds[place] ?? '');
  if (spell === undefined) {
    const names = spellIds.map((id) => ruleset.spells.get(id).name);
    if (names.length === 0) throw ruleViolation('It holds no spell now.');
    throw ruleViolation(`That spell is not on it. Choose ${listed(names, 'or')}.`);
  }
  const isScroll = magicOf(ruleset, item)?.category === 'SCROLL';
  const record = user.character && classOf(ruleset, user.character);
  if (isScroll && record && !mayUse(ruleset, record, { ...item, spellIds: [spell.id] }, user.profile.level)) {
    throw ruleViolation(`${user.name} cannot cast ${spell.name}, which is another class's spell.`);
  }
  if (isScroll && spellIds.length === 1) useUp(user, item.key);
  else updateItem(user, { ...item, spellIds: spellIds.toSpliced(place, 1) });
  if (isScroll && record?.scrollUse && !fight.dice.percent('chance', record.scrollUse.percent, user.key)) {
    const text = `${user.name} misreads the scroll. The referee decides what the spell does instead.`;
    fight.events?.push({ kind: 'REFEREE', text, actor: user.key });
    return NOTHING;
  }
  const lowest = bookClass(ruleset, spell.class).levels.findIndex((row) => row.spellSlots.length >= spell.level) + 1;
  const level = Math.max(lowest, isScroll ? user.profile.level : 1);
  return applySpell(fight, user, { spell, reversed: order.reversed, level }, targets);
}

/** Whether a second lasting potion has undone the first. */
// ruling: potion-mixing
function mixes(fight: Fight, drinker: Creature, use: Use | undefined): boolean {
  const earlier = conditionOf(drinker, 'POTION');
  if (earlier === undefined || use?.lasts === undefined) return false;
  const opposed = use.effects.some(
    (effect) =>
      effect.kind === 'condition' &&
      drinker.conditions.some(({ kind }) => kind === CONDITIONS[effect.condition].cancels),
  );
  removeConditions(fight, drinker, ({ cause }) => cause === earlier.cause);
  if (!opposed) addCondition(fight, drinker, { kind: 'RETCHING', rounds: POTION_SICKNESS, cause: 'Mixed potions' });
  return true;
}

function drink(fight: Fight, user: Creature, power: Power, targets: readonly Creature[], name: string): UseResult {
  if (mixes(fight, user, useOf(fight.ruleset, power))) return NOTHING;
  const told = fight.events?.length;
  // The drinker is not to know how long a potion will last.
  const outcome = usePower({ ...fight, dice: fight.dice.secretly() }, user, power, targets, { name, natures: [] });
  hideConditions(fight, told);
  if (outcome.rounds !== undefined && !isDead(user)) {
    addCondition(fight, user, { kind: 'POTION', rounds: outcome.rounds, cause: name });
  }
  return outcome;
}

/** The power with what was rolled for this very item, or else with what is rolled now. */
function asFound(fight: Fight, user: Creature, item: CarriedItem, power: Power): Power {
  const { use, byDetail } = power;
  const details = magicOf(fight.ruleset, item)?.found?.details ?? [];
  const detail = item.detail ?? (byDetail && fight.dice.secretly().pick('figure', details, user.key));
  if (detail === undefined) return power;
  fight.events?.push({ kind: 'REFEREE', text: detail, actor: user.key, secret: true });
  const effects = byDetail?.[details.indexOf(detail)];
  return use === undefined || effects === undefined ? power : { ...power, use: { ...use, effects } };
}

export function checkItemReach(
  fight: Fight,
  user: Creature,
  item: CarriedItem,
  order: ItemUse,
  distance: number | undefined,
): void {
  const { ruleset } = fight;
  const name = apparentName(ruleset, item);
  const power = choosePower(name, powersOf(ruleset, item), order.power);
  const stored = ruleset.spells.find(order.spellId ?? item.spellIds?.[0] ?? '');
  const use = order.power === undefined && stored !== undefined ? stored.use : power && useOf(ruleset, power);
  checkReach(name, use, power?.casts?.level ?? user.profile.level, distance, rangeScale(fight));
}

/** Uses an item, carried or not, and spends whatever that costs. Refuses before anything has changed. */
export function applyItem(
  fight: Fight,
  user: Creature,
  item: CarriedItem,
  targets: readonly Creature[],
  order: ItemUse = {},
): UseResult {
  const { ruleset } = fight;
  const magic = magicOf(ruleset, item);
  const name = apparentName(ruleset, item);
  if (magic === undefined) throw ruleViolation(`${name} has no power to use. Attack with a weapon or a flask instead.`);
  checkUser(fight, user, item);
  const announce = (): unknown =>
    fight.events?.push({ kind: 'ITEM', text: `${user.name} uses the ${name.toLowerCase()}.`, actor: user.key });
  if (item.spellIds !== undefined && order.power === undefined) {
    putOn(fight, user, item, undefined);
    announce();
    return castStored(fight, user, carried(user, item.key) ?? item, targets, order);
  }

  const power = choosePower(name, powersOf(ruleset, item), order.power);
  if (power === undefined) throw ruleViolation(`${name} works while it is equipped, and has no power to use.`);
  if (!isLeft(user, item, power)) throw ruleViolation(`${name} has no use left for now.`);
  if (isShutIn(ruleset, user, power))
    throw ruleViolation(`${user.name} is cut off from all spells, and can send no magic out.`);
  putOn(fight, user, item, power);
  announce();
  for (const other of carried(user, item.key)?.equipped ? [] : powersOf(ruleset, item)) {
    if (other.referee === 'FIGHT' && other !== power)
      tellReferee(fight, `${other.name}: ${other.description}`, { name, user });
  }
  const found = asFound(fight, user, item, power);
  if (power.charged && !power.keptOnMiss) spendCharge(fight, user, item.key);
  if (magic.category === 'POTION' || magic.category === 'SCROLL') {
    useUp(user, item.key);
    refreshProfile(ruleset, user);
  }
  if (magic.category === 'POTION') return drink(fight, user, found, targets, name);
  const cause = {
    name,
    natures: SPELL_NATURES,
    itemKey: item.key,
    plus: plusOf(ruleset, item),
    targetItem: order.targetItem,
  };
  const before = targets.map(({ conditions }) => conditions);
  const outcome = usePower(fight, user, found, targets, cause);
  const tookHold = power.use?.hitRoll
    ? !outcome.missed
    : targets.some(({ conditions }, index) => conditions !== before[index]);
  if (power.keptOnMiss && tookHold) spendCharge(fight, user, item.key);
  return outcome;
}

/** As `applyItem`, for an item in the user's pack. */
export function useItem(
  fight: Fight,
  user: Creature,
  itemKey: string,
  targets: readonly Creature[],
  order?: ItemUse,
): UseResult {
  return applyItem(fight, user, findCarried(fight.ruleset, user.character?.equipment ?? [], itemKey), targets, order);
}
