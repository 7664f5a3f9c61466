import type { CharacterState } from '../characters/state';
import { levelRowOf } from '../characters/statistics';
import type { CarriedItem, ItemChoice } from '../items/carried';
import { equipmentOf, isCursed, isMagic, plusOf } from '../items/item';
import { mayUse } from '../items/usable';
import type { Condition } from '../model/effects/condition';
import { CONDITIONS } from '../model/effects/conditions';
import type { Nature } from '../model/effects/terms';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Attack } from '../model/schemas/attack';
import type { Routine } from '../model/schemas/monster';
import type { CharacterCombatant } from '../monsters/combatant';
import type { HeldTrait, Strike, StrikeRoutine, TraitIndex } from './creature';
import { isWeapon, routinesWith } from './weapons';

/** The ways to attack that a creature's record, gear and conditions give it. */

const FISTS = '1d2'; // ruling: unarmed-damage

function ready(attack: Strike): Strike {
  const made: Nature[] = attack.weapon ? ['EDGED', 'METAL'] : [];
  const nature: Nature[] = [
    'WEAPON',
    attack.range === undefined ? 'MELEE' : 'MISSILE',
    ...made,
    ...(attack.nature ?? []),
  ];
  return Object.assign({}, attack, { nature });
}

export function readyAll(routine: Routine): StrikeRoutine {
  return { ...routine, attacks: routine.attacks.map(ready) };
}

/** One with four arms swings only two weapons that take two hands. */
function countWith({ wielded }: Strike, { count }: Attack): Attack['count'] {
  return wielded?.twoHanded && typeof count === 'number' && count >= 4 ? count / 2 : count;
}

/** The weapon takes the place of attacks "by weapon", and keeps their number and bonus. */
export function armed(ruleset: Ruleset, natural: readonly StrikeRoutine[], weapon: ItemChoice): StrikeRoutine[] {
  const usual = natural.find((routine) => routine.attacks.some((attack) => attack.weapon));
  const routines = routinesWith(ruleset, weapon).map((routine): StrikeRoutine => {
    const [strike] = routine.attacks;
    if (usual === undefined || strike === undefined) return routine;
    const attacks = usual.attacks
      .filter((attack) => attack.weapon === true || strike.range === undefined)
      .map((attack) =>
        attack.weapon
          ? { ...strike, count: countWith(strike, attack), bonus: attack.armedBonus ?? attack.bonus }
          : attack,
      );
    return { attacks };
  });
  return [...routines, ...natural];
}

function fistOf(traits: readonly HeldTrait[]): Strike {
  const gauntlet = traits.find((trait) => trait.kind === 'fist');
  return gauntlet === undefined
    ? { name: 'fist', damage: FISTS }
    : { name: 'fist', damage: gauntlet.damage, flat: true };
}

/** A cursed weapon in the hand, beside which its owner will use no other. */
export function isBinding(ruleset: Ruleset, item: CarriedItem): boolean {
  return item.equipped === true && isCursed(ruleset, item) && equipmentOf(ruleset, item)?.weapon?.melee === true;
}

export function isSameItem(ruleset: Ruleset, one: ItemChoice, other: ItemChoice): boolean {
  return (
    one.itemId === other.itemId &&
    plusOf(ruleset, one) === plusOf(ruleset, other) &&
    equipmentOf(ruleset, one) === equipmentOf(ruleset, other)
  );
}

/** What it is told to use, what it holds, what is in its pack, its fists, and last of all mere gear. */
export function characterRoutines(
  ruleset: Ruleset,
  { weapon, attacks }: CharacterCombatant,
  character: CharacterState,
  itemTraits: readonly HeldTrait[],
): StrikeRoutine[] {
  const { equipment, level } = character;
  const record = classOf(ruleset, character);
  const arts = levelRowOf(ruleset, character).martialArts;
  const hands =
    arts === undefined ? fistOf(itemTraits) : { name: 'open hand', damage: arts.openHand, count: arts.attackRate };
  const unarmed = readyAll({ attacks: [hands] });
  const routinesOf = (items: readonly CarriedItem[]): StrikeRoutine[] => {
    const routines: StrikeRoutine[] = [];
    for (const item of items) routines.push(...routinesWith(ruleset, item, equipment));
    return routines;
  };
  const weapons = equipment.filter((item) => isWeapon(ruleset, item) && mayUse(ruleset, record, item, level));
  const held = weapons.filter((item) => item.equipped);
  const free = held.filter((item) => !isCursed(ruleset, item));
  const chosen = weapon && (equipment.find((item) => isSameItem(ruleset, item, weapon)) ?? weapon);
  const bound = routinesOf(held.filter((item) => isBinding(ruleset, item)));
  const unbound = [
    ...routinesOf(held.filter((item) => isCursed(ruleset, item))),
    // ruling: monk-open-hand-first
    ...routinesOf(free.filter((item) => arts !== undefined && isMagic(ruleset, item))),
    ...(arts === undefined ? [] : [unarmed]),
    ...routinesOf(free.filter((item) => arts === undefined || !isMagic(ruleset, item))),
    ...routinesOf(weapons.filter((item) => !item.equipped)),
    ...(arts === undefined ? [unarmed] : []),
  ];
  const routines = bound.length === 0 ? unbound : [...bound, unarmed];
  return [
    ...(attacks === undefined ? [] : [readyAll({ attacks })]),
    ...(chosen === undefined ? [] : routinesWith(ruleset, chosen, 'key' in chosen ? equipment : undefined)),
    ...routines.filter((routine) => !routine.improvised),
    ...routines.filter((routine) => routine.improvised),
  ];
}

/** The attacks that its conditions lend it, which it makes only when told to. */
export function lentRoutines(conditions: readonly Condition[], own: TraitIndex): StrikeRoutine[] {
  return conditions.flatMap(({ kind }) => {
    const { lends, yieldsTo } = CONDITIONS[kind];
    return lends === undefined || (yieldsTo && own[yieldsTo].length > 0)
      ? []
      : { attacks: [ready(lends)], improvised: true };
  });
}

/** `T` with every key present, so that the compiler refuses a copy that leaves out a new field. */
type EveryField<T> = T & Record<keyof T, unknown>;

/** One hidden class for all, since every attack reads these: a simulation runs 10% faster. */
export function withEveryField({
  attacks,
  percent,
  opens,
  when,
  improvised,
}: StrikeRoutine): EveryField<StrikeRoutine> {
  const strikes = attacks.map((strike): EveryField<Strike> => {
    const {
      name,
      count,
      damage,
      weapon,
      bonus,
      armedBonus,
      range,
      nature,
      automatic,
      versusArmorClass,
      stock,
      power,
      wielded,
      flat,
      needs,
    } = strike;
    return {
      name,
      count,
      damage,
      weapon,
      bonus,
      armedBonus,
      range,
      nature,
      automatic,
      versusArmorClass,
      stock,
      power,
      wielded,
      flat,
      needs,
    };
  });
  return { attacks: strikes, percent, opens, when, improvised };
}
