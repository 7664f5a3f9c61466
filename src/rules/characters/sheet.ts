/** A character's figures as they stand now, with worn magic and conditions that hold against all comers. */
import { sumBy } from '../../core/math';
import { signed } from '../../core/words';
import type { Notation } from '../../dice/dice';
import type { CarriedItem } from '../items/carried';
import { equipmentOf, plusOf } from '../items/item';
import { mayUse } from '../items/usable';
import type { Abilities, Save, Saves } from '../model/basics';
import { CONDITIONS } from '../model/effects/conditions';
import type { Nature } from '../model/effects/terms';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Missile, Ranges } from '../model/schemas/equipment';
import type { ModifierTrait, Trait } from '../model/schemas/trait';
import { loadedSpeed, loadOf } from './load';
import type { Rules } from './rules';
import type { CharacterState } from './state';
import { abilityModifier, baseArmorClass, classPowers, classSaves, classThac0, levelRowOf } from './statistics';
import { wornTraits } from './worn-magic';

interface SheetAttack {
  /** Null for the open hand. */
  readonly item: CarriedItem | null;
  readonly perRound: number;
  readonly hitBonus: number;
  readonly damage: Notation;
  /** Null in melee. */
  readonly ranges: Ranges | null;
  readonly thrown: boolean;
}

export interface Sheet {
  readonly abilities: Abilities;
  readonly armorClass: number;
  readonly thac0: number;
  readonly saves: Saves;
  readonly load: number;
  /** Feet per turn. */
  readonly speed: number;
  readonly attacks: readonly SheetAttack[];
}

function traitsOf(ruleset: Ruleset, character: CharacterState): Trait[] {
  const conditions = [...new Set(character.conditions.map(({ kind }) => kind))];
  return [
    ...classPowers(ruleset, character).flatMap((power) => power.traits ?? []),
    ...wornTraits(ruleset, character),
    ...conditions.flatMap((kind) => CONDITIONS[kind].traits ?? []),
  ];
}

function isSteady(trait: Trait): trait is ModifierTrait {
  return (
    trait.kind === 'modifier' && trait.against === undefined && trait.after === undefined && trait.when === undefined
  );
}

function currentAbilities({ abilities, conditions }: CharacterState, traits: readonly Trait[]): Abilities {
  const score = traits.findLast((trait) => trait.kind === 'strength')?.score ?? abilities.strength;
  const drained = sumBy(conditions, ({ kind, amount = 1 }) => (kind === 'STRENGTH_DRAINED' ? amount : 0));
  return { ...abilities, strength: Math.max(0, score - drained) };
}

function currentArmorClass(ruleset: Ruleset, character: CharacterState, traits: readonly Trait[]): number {
  let armorClass = baseArmorClass(ruleset, character);
  for (const trait of traits) {
    if (trait.kind !== 'armorClass' || trait.versus !== undefined) continue;
    const nimble = trait.value - abilityModifier(ruleset, character.abilities.dexterity);
    armorClass = trait.fixed === true ? nimble : Math.min(armorClass, trait.value);
  }
  return (
    armorClass - sumBy(traits.filter(isSteady), (trait) => (trait.versus === undefined ? (trait.armorClass ?? 0) : 0))
  );
}

function currentSaves(base: Saves, modifiers: readonly ModifierTrait[]): Saves {
  const needed = (save: Save): number =>
    base[save] -
    sumBy(modifiers, (trait) =>
      trait.versus === undefined && trait.saves?.includes(save) !== false ? (trait.save ?? 0) : 0,
    );
  return {
    death: needed('death'),
    wands: needed('wands'),
    paralysis: needed('paralysis'),
    breath: needed('breath'),
    spells: needed('spells'),
  };
}

function attacksOf(
  { ruleset, options }: Rules,
  character: CharacterState,
  abilities: Abilities,
  modifiers: readonly ModifierTrait[],
): SheetAttack[] {
  const attack = (item: CarriedItem | null, dice: Notation, ranges: Missile | null, perRound = 1): SheetAttack => {
    const nature: Nature = ranges === null ? 'MELEE' : 'MISSILE';
    const means = item === null ? 'unarmed' : 'weapon';
    const fitting = modifiers.filter(
      (trait) => trait.versus?.includes(nature) !== false && (trait.with ?? means) === means,
    );
    const plus = item === null ? 0 : plusOf(ruleset, item);
    // ruling: strength-and-missiles
    const aim = abilityModifier(ruleset, ranges === null ? abilities.strength : abilities.dexterity);
    const bonus = plus + (ranges === null ? aim : 0) + sumBy(fitting, (trait) => trait.damage ?? 0);
    const hitBonus = plus + aim + sumBy(fitting, (trait) => trait.hit ?? 0);
    return { item, perRound, hitBonus, damage: withBonus(dice, bonus), ranges, thrown: ranges?.thrown ?? false };
  };
  const { martialArts } = levelRowOf(ruleset, character);
  const attacks = martialArts === undefined ? [] : [attack(null, martialArts.openHand, null, martialArts.attackRate)];
  const record = classOf(ruleset, character);
  for (const item of character.equipment) {
    const { category, weapon } = equipmentOf(ruleset, item) ?? {};
    if (category !== 'WEAPON' || weapon === undefined || !mayUse(ruleset, record, item, character.level)) continue;
    const dice = options.d6Damage === true ? '1d6' : weapon.damage;
    if (weapon.melee) attacks.push(attack(item, dice, null));
    if (weapon.missile !== undefined) attacks.push(attack(item, dice, weapon.missile));
  }
  return attacks;
}

function withBonus(dice: Notation, bonus: number): Notation {
  const own = /[+-]\d+$/.exec(dice)?.[0] ?? '';
  const rolled = dice.slice(0, dice.length - own.length);
  const total = Number(own) + bonus;
  return total === 0 ? rolled : rolled + signed(total);
}

export function sheetOf(rules: Rules, character: CharacterState): Sheet {
  const { ruleset } = rules;
  const traits = traitsOf(ruleset, character);
  const modifiers = traits.filter(isSteady);
  const abilities = currentAbilities(character, traits);
  const load = loadOf(rules, character);
  let thac0 = classThac0(ruleset, character, character.level);
  let speed = loadedSpeed(rules, character, load);
  for (const trait of traits) {
    if (trait.kind === 'thac0') thac0 = Math.min(thac0, trait.value);
    if (trait.kind === 'speed') speed = Math.max(speed, speed > 0 ? (trait.feet ?? 0) : 0) * trait.times;
  }
  return {
    abilities,
    armorClass: currentArmorClass(ruleset, character, traits),
    thac0,
    saves: currentSaves(classSaves(ruleset, character, character.level), modifiers),
    load,
    speed: Math.floor(speed),
    attacks: attacksOf(rules, character, abilities, modifiers),
  };
}
