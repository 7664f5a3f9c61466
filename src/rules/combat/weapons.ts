import type { CarriedItem, ItemChoice } from '../items/carried';
import { bookIdOf, countsAs } from '../items/counts-as';
import { equipmentOf, isCursed, isMagic, magicOf, plusOf, powersOf } from '../items/item';
import type { CombatRules } from '../model/edition/combat';
import { condition, damage, ifTarget, onHit, power } from '../model/effects/build';
import type { Nature } from '../model/effects/terms';
import type { Ruleset } from '../model/ruleset';
import type { Equipment } from '../model/schemas/equipment';
import type { Power } from '../model/schemas/power';
import type { Strike, StrikeRoutine, Wielded } from './creature';
import { heldTraits, indexTraits } from './status';

const FLASK_DAMAGE = '1d8';

const STILL_BURNING = condition('BURNING', '1 round', { damage: FLASK_DAMAGE });
// ruling: burning-oil
export const BURNING_OIL = [damage(FLASK_DAMAGE, 'FIRE'), STILL_BURNING];

/** Gear that is no weapon, but can be swung or thrown. */
interface Improvised {
  readonly nature: readonly Nature[];
  readonly damage?: string;
  readonly power?: Power;
}

function improvisedWeapon(rules: CombatRules, made: Equipment): Improvised | undefined {
  const own = made.weapon?.damage;
  switch (bookIdOf(made)) {
    case 'torch':
      return { nature: ['WEAPON', 'FIRE'], damage: own ?? '1d4' };
    case 'wolfsbane':
      return { nature: ['WOLFSBANE'] };
    case 'oil': {
      const burns = [damage(own ?? FLASK_DAMAGE, 'FIRE'), STILL_BURNING];
      return { nature: [], power: power('Oil', '', onHit(rules.oilIsThrownLit ? burns : condition('OILED'))) };
    }
    case 'holy-water': {
      const lingers = condition('WOUNDED', `${rules.holyWaterRounds - 1} rounds`, { damage: FLASK_DAMAGE });
      const burns = [damage(own ?? FLASK_DAMAGE, 'MAGIC'), ...(rules.holyWaterRounds > 1 ? [lingers] : [])];
      return { nature: [], power: power('Holy water', '', onHit(ifTarget({ any: ['UNDEAD'] }, burns))) };
    }
    default:
      return undefined;
  }
}

/** Whether it can be swung, thrown or fired. */
export function isWeapon(ruleset: Ruleset, item: ItemChoice): boolean {
  const made = equipmentOf(ruleset, item);
  if (made?.weapon !== undefined) return made.weapon.melee || made.weapon.missile !== undefined;
  return made !== undefined && improvisedWeapon(ruleset.combat, made) !== undefined;
}

type WeaponItem = ItemChoice & Partial<Pick<CarriedItem, 'key' | 'equipped' | 'charges'>>;

/** A staff or a rod with no charge left is only a stick. A sword keeps its edge. */
function isBurntOut(ruleset: Ruleset, item: WeaponItem): boolean {
  return item.charges === 0 && ['STAFF', 'ROD'].includes(magicOf(ruleset, item)?.category ?? '');
}

function naturesOf(ruleset: Ruleset, item: WeaponItem, made: Equipment): Nature[] {
  const natures: Nature[] = ['WEAPON'];
  if (made.weapon?.blunt !== true) natures.push('EDGED');
  if (made.metal) natures.push('METAL');
  if (made.silver) natures.push('SILVER');
  if (isMagic(ruleset, item) && !isBurntOut(ruleset, item)) natures.push('MAGIC');
  return natures;
}

function inHand(
  ruleset: Ruleset,
  item: WeaponItem,
  made: Equipment,
  odd: Improvised | undefined,
): Strike & { readonly wielded: Wielded } {
  const powers = [...(odd?.power === undefined ? [] : [odd.power]), ...powersOf(ruleset, item)];
  const traits = indexTraits(heldTraits(powers, item.key));
  const imbued = traits.imbued.flatMap((trait) => trait.natures);
  return {
    name: made.name.toLowerCase(),
    damage: odd === undefined ? made.weapon?.damage : odd.damage,
    range: undefined,
    nature: [...(odd?.nature ?? naturesOf(ruleset, item, made)), ...imbued],
    wielded: {
      baseId: made.id,
      bookId: bookIdOf(made),
      key: item.key,
      spends: undefined,
      plus: isBurntOut(ruleset, item) ? 0 : plusOf(ruleset, item),
      slow: made.weapon?.slow === true,
      twoHanded: made.weapon?.twoHanded === true,
      reloads: made.weapon?.reloads === true,
      braces: made.weapon?.braces === true,
      cursed: isCursed(ruleset, item),
      traits,
    },
  };
}

function loaded(ruleset: Ruleset, shot: Strike & { readonly wielded: Wielded }, round: WeaponItem): Strike {
  const made = equipmentOf(ruleset, round);
  return {
    ...shot,
    nature: [...(shot.nature ?? []), ...(made === undefined ? [] : naturesOf(ruleset, round, made))],
    wielded: {
      ...shot.wielded,
      plus: shot.wielded.plus + plusOf(ruleset, round),
      spends: round.key === undefined ? undefined : { key: round.key, recovered: false },
    },
  };
}

/** Any odd piece of gear, thrown. */
// ruling: missile-damage
export function thrownObject(ruleset: Ruleset, made: Equipment): StrikeRoutine {
  const own = improvisedWeapon(ruleset.combat, made);
  const strike: Strike = {
    name: made.name.toLowerCase(),
    damage: own === undefined ? '1d3' : own.damage,
    range: [10, 20, 30],
    nature: [...(own?.nature ?? ['WEAPON']), 'MISSILE'],
  };
  return { attacks: [strike], improvised: true };
}

/**
 * Every way to attack with an item: in hand, then thrown, or fired with each kind of ammunition in `pack`, the plainest
 * first. With no pack, or for what has no key, nothing runs out.
 */
export function routinesWith(ruleset: Ruleset, item: WeaponItem, pack?: readonly WeaponItem[]): StrikeRoutine[] {
  const made = equipmentOf(ruleset, item);
  if (made === undefined) return [];
  const odd = improvisedWeapon(ruleset.combat, made);
  const isImprovised = odd !== undefined;
  if (made.weapon === undefined && !isImprovised) return [];
  const { melee = true, missile, ammunition } = made.weapon ?? {};
  const held = inHand(ruleset, item, made, odd);
  const strikes: Strike[] = melee ? [{ ...held, nature: [...(held.nature ?? []), 'MELEE'] }] : [];
  if (missile !== undefined) {
    const range = [missile.short, missile.medium, missile.long] as const;
    const shot = { ...held, range, nature: [...(held.nature ?? []), 'MISSILE' as const] };
    if (missile.thrown && item.key !== undefined) {
      strikes.push({ ...shot, wielded: { ...held.wielded, spends: { key: item.key, recovered: !isImprovised } } });
    } else if (ammunition === undefined || pack === undefined) strikes.push(shot);
    else {
      const place = (round: WeaponItem): number => ammunition.findIndex((id) => countsAs(ruleset, round, id));
      const preference = (round: WeaponItem): number =>
        round.equipped ? -1 : place(round) + (isMagic(ruleset, round) ? 10 : 0);
      const rounds = pack
        .filter((round) => place(round) >= 0)
        .sort((one, other) => preference(one) - preference(other));
      strikes.push(...rounds.map((round) => loaded(ruleset, shot, round)));
    }
  }
  return strikes.map((strike) => ({ attacks: [strike], improvised: isImprovised }));
}
