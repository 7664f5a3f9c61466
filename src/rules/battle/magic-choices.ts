/** The spells, items and powers that are worth offering, and at whom. Whether each is legal is tried afterward. */
import { memoized } from '../../core/memo';
import { spend, WORK } from '../../core/work';
import { carried } from '../combat/effects/gear';
import { mostTargets, usesLeft } from '../combat/effects/use';
import { itemPowers } from '../combat/item-limits';
import { canSee } from '../combat/senses';
import { can, isDead, isDying, isPresent } from '../combat/status';
import type { CarriedItem } from '../items/carried';
import { magicOf, powersOf } from '../items/item';
import type { Effect } from '../model/schemas/effect';
import type { Use } from '../model/schemas/power';
import { clearOfFriends } from './areas';
import type { Battle, Participant } from './battle';
import { itemWords, worthNaming, type OrderChoice } from './choice';
import { nonAttackPowers, powerAction, spellAction, type MagicAction } from './magic-actions';
import { reachOfMagic } from './magic-targets';
import { feetTo } from './reach';
import { isTactical } from './scores';

const MOST_CHOICES = 30;
const MOST_AIMS = 3;

/** A choice that has yet to be aimed. */
interface Means extends OrderChoice {
  readonly action: MagicAction;
}

function readySpells({ ruleset }: Battle, caster: Participant): Means[] {
  const { spells, profile } = caster;
  const means = new Map<string, Means>();
  const mayReverse = profile.reversesFreely && profile.level >= ruleset.characters.reversesFromLevel;
  for (const slot of can(caster, 'CAST') ? spells : []) {
    if (slot.cast === true) continue;
    const { spellId } = slot;
    const { reversed: other } = ruleset.spells.get(spellId);
    const forms = mayReverse && other && isTactical(other.use) ? [false, true] : [slot.reversed === true];
    for (const reversed of forms) {
      const action = spellAction(ruleset, caster, slot, reversed);
      const order = { kind: 'CAST' as const, spellId, ...(reversed && { reversed }) };
      means.set(action.name, { action, label: `Cast ${action.name}`, order });
    }
  }
  return [...means.values()];
}

function storedSpells(battle: Battle, user: Participant, item: CarriedItem): Means[] {
  return [...new Set(item.spellIds)].map((spellId) => {
    const action = spellAction(battle.ruleset, user, { spellId });
    const source = magicOf(battle.ruleset, item)?.category === 'SCROLL' ? 'a scroll' : itemWords(battle, item);
    return {
      action,
      label: `Cast ${action.name} from ${source}`,
      order: { kind: 'USE_ITEM', itemKey: item.key, spellId },
    };
  });
}

/** Only the identified, since what is offered for any other would tell what it is. */
function knownItems(battle: Battle, user: Participant): Means[] {
  const { ruleset } = battle;
  const known = user.character?.equipment.filter((item) => item.identified === true) ?? [];
  if (known.length === 0) return [];
  const powers = itemPowers(ruleset, user).flatMap(({ itemKey, power }): Means | [] => {
    const item = carried(user, itemKey);
    if (item?.identified !== true) return [];
    const verb = magicOf(ruleset, item)?.category === 'POTION' ? 'Drink' : 'Use';
    const which = powersOf(ruleset, item).length > 1 ? ` (${power.name.toLowerCase()})` : '';
    return {
      action: powerAction(ruleset, user, power),
      label: `${verb} ${itemWords(battle, item)}${which}`,
      order: { kind: 'USE_ITEM', itemKey, power: power.name },
    };
  });
  return [...powers, ...known.flatMap((item) => storedSpells(battle, user, item))];
}

function ownPowers({ ruleset }: Battle, user: Participant): Means[] {
  return nonAttackPowers(user.profile)
    .filter((power) => usesLeft(user, power) > 0)
    .map((power) => ({
      action: powerAction(ruleset, user, power),
      label: `Use ${power.name.toLowerCase()}`,
      order: { kind: 'USE_POWER', power: power.name },
    }));
}

function aimed({ label, order }: Means, user: Participant, target: Participant): OrderChoice {
  return {
    label: target === user ? label : `${label} on ${target.name}`,
    order: { ...order, targets: [target.key], ...(isDying(target) && { dyingTargets: [target.key] }) },
  };
}

function unaimed({ label, order }: Means, warning = ''): OrderChoice {
  return { label: label + warning, order };
}

/** Whom it would work on is not asked, since players cannot know that. */
function atFoes(
  battle: Battle,
  user: Participant,
  means: Means,
  use: Use,
  foes: readonly Participant[],
): OrderChoice[] {
  const reach = reachOfMagic(battle, means.action, use);
  const near = foes.filter((foe) => feetTo(battle, user, foe) <= reach && (!use.needsSight || canSee(user, foe)));
  if (near.length === 0) return [];
  if (use.volley !== undefined || mostTargets(use) === 1)
    return worthNaming(user, near).map((foe) => aimed(means, user, foe));
  // With no target named, a crowd is picked as the spell goes off.
  return [unaimed(means, clearOfFriends(battle, user, use, near).length === 0 ? ', with friends in the way' : '')];
}

function remediesIn(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    if (effect.kind === 'if') return remediesIn([...effect.effects, ...(effect.otherwise ?? [])]);
    return effect.kind === 'heal' || effect.kind === 'raise' || (effect.kind === 'cure' && effect.conditions)
      ? effect
      : [];
  });
}

/** What it mends, if mending is all that it does for a friend. */
const remediesOf = memoized(({ effects }: Use): Effect[] =>
  effects.some(({ kind }) => kind === 'condition') ? [] : remediesIn(effects),
);

function needs(user: Participant, friend: Participant, remedy: Effect): boolean {
  if (remedy.kind === 'raise' || isDead(friend)) return remedy.kind === 'raise' && isDead(friend);
  const cures = remedy.kind === 'heal' ? remedy.orCures : remedy.kind === 'cure' ? remedy.conditions : undefined;
  if (friend.conditions.some(({ kind }) => cures?.includes(kind))) return true;
  // Players are not told the hit points of a monster, even of one on their side.
  const isKnown = friend.character !== null || user.character === null;
  return remedy.kind === 'heal' && isKnown && friend.hitPoints < friend.maxHitPoints;
}

function onFriends(battle: Battle, user: Participant, means: Means, use: Use): OrderChoice[] {
  const remedies = remediesOf(use);
  const friends = use.target === 'SELF' ? [user] : battle.creatures.filter(({ side }) => side === user.side);
  if (remedies.length > 0) {
    const health = ({ character, hitPoints, maxHitPoints }: Participant): number =>
      character === null ? 1 : hitPoints / maxHitPoints;
    return friends
      .filter((friend) => !friend.gone && remedies.some((remedy) => needs(user, friend, remedy)))
      .sort((one, other) => health(one) - health(other))
      .map((friend) => aimed(means, user, friend));
  }
  if (use.target === 'SELF' || mostTargets(use) > 1) return [unaimed(means)];
  const others = isTactical(use) ? friends.filter((friend) => friend !== user && isPresent(friend)) : [];
  return [user, ...others.slice(0, MOST_AIMS)].map((friend) => aimed(means, user, friend));
}

/** The more that it has to choose from, the fewer targets each is offered with. */
export function magicChoices(battle: Battle, user: Participant, foes: readonly Participant[]): OrderChoice[] {
  const all = [...readySpells(battle, user), ...knownItems(battle, user), ...ownPowers(battle, user)].slice(
    0,
    MOST_CHOICES,
  );
  spend(all.length * (WORK.choice + battle.creatures.length * WORK.aiming));
  const aims = Math.min(MOST_AIMS, Math.floor(MOST_CHOICES / all.length));
  return all.flatMap((means) => {
    const { use } = means.action;
    if (use === undefined) return unaimed(means);
    const choices = use.target === 'FOE' ? atFoes(battle, user, means, use, foes) : onFriends(battle, user, means, use);
    return choices.slice(0, aims);
  });
}
