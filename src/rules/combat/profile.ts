import { sumBy } from '../../core/math';
import { memoized } from '../../core/memo';
import { spend, WORK } from '../../core/work';
import { loadedSpeed, wornArmor } from '../characters/load';
import type { Rules } from '../characters/rules';
import type { CharacterState } from '../characters/state';
import {
  abilityModifier,
  baseArmorClass,
  classPowers,
  classSaves,
  classThac0,
  levelRowOf,
  UNARMORED,
} from '../characters/statistics';
import { workingItems } from '../characters/worn-magic';
import type { ItemChoice } from '../items/carried';
import { equipmentOf, magicOf, plusOf } from '../items/item';
import type { Abilities } from '../model/basics';
import { immune, power } from '../model/effects/build';
import type { Condition } from '../model/effects/condition';
import type { Tag } from '../model/effects/terms';
import { hitDiceOf, parseHitDice, wholeHitDice } from '../model/hit-dice';
import { classOf, turningLevelOf } from '../model/lookups';
import type { Options } from '../model/options';
import type { Ruleset } from '../model/ruleset';
import type { Monster } from '../model/schemas/monster';
import type { CharacterCombatant, Combatant, Member } from '../monsters/combatant';
import { recordWith } from '../monsters/own-record';
import { monsterThac0, monsterXp } from '../monsters/statistics';
import { armed, characterRoutines, lentRoutines, readyAll, withEveryField } from './arsenal';
import type { Profile, StrikeRoutine } from './creature';
import { inShape } from './shapes';
import { conditionTraitsOf, heldTraits, indexTraits, unaffectedStatus } from './status';

/** A profile before the caller's own figures are laid over it. */
type BaseProfile = Omit<Profile, 'tags' | 'unaffected' | 'damageBonus' | 'conditionTraits'> & {
  readonly tags: readonly Tag[];
};

// ruling: undead-list
const UNDEAD = power(
  'Undead',
  '',
  immune('SLEEP', 'CHARM', 'HOLD', 'POISON', 'DISEASE', 'DRAIN', 'DEATH', 'MIND_READING'),
);

function bonusesOf(ruleset: Ruleset, { strength, dexterity, wisdom }: Partial<Abilities> = {}): Profile['bonuses'] {
  const bonus = (score: number | undefined): number => (score === undefined ? 0 : abilityModifier(ruleset, score));
  return { strength: bonus(strength), dexterity: bonus(dexterity), wisdom: bonus(wisdom) };
}

function naturalRoutines({ otherAttacks = [] }: Monster, attacks: Monster['attacks']): StrikeRoutine[] {
  return [{ attacks }, ...otherAttacks].map(readyAll);
}

/** What is the same for every monster of a kind. */
const figuresOfKind = memoized((record: Monster) => {
  const { web: _web, ...movement } = record.movement;
  return {
    hitDice: parseHitDice(record.hitDice),
    routines: naturalRoutines(record, record.attacks),
    speed: Math.max(0, ...Object.values(movement)),
    traits: heldTraits(record.powers ?? []),
  };
});

function monsterProfile(
  ruleset: Ruleset,
  member: Member,
  monster: Monster | null,
  conditions: readonly Condition[],
): BaseProfile {
  const record = inShape(recordWith(member, monster), conditions);
  const kind = figuresOfKind(record);
  const printed = kind.hitDice;
  const own = member.hitDice === undefined ? undefined : parseHitDice(member.hitDice);
  // ruling: xp-leaders
  const hitDice =
    own === undefined ? printed : hitDiceOf(own.count, own.modifier, Math.max(own.specials, printed.specials));
  const asPrinted = own === undefined ? monster : null;
  const [saveClass, saveLevel] = monster?.saveAs ?? ['FIGHTER', Math.floor(hitDice.count)];
  const { armorClass, powers = [] } = record;
  const natural = member.attacks === undefined ? kind.routines : naturalRoutines(record, member.attacks);
  const tags: Tag[] = [...(record.tags ?? []), ...(member.tags ?? [])];
  if (record.movement.fly !== undefined) tags.push('FLYING');
  if ((member.spells?.length ?? 0) > 0 || powers.some((each) => each.casts)) tags.push('SPELL_USER');
  const spellIds = [...(member.spells ?? []), ...powers.flatMap(({ casts }) => casts ?? [])].map(
    ({ spellId }) => spellId,
  );
  if (spellIds.some((id) => ruleset.spells.get(id).class === 'MAGIC_USER')) tags.push('ARCANE');
  if (member.role === 'SUMMONED' && !tags.includes('ANIMAL')) tags.push('ENCHANTED');
  if ((member.armorClass ?? armorClass ?? UNARMORED) <= 7) tags.push('ARMORED');
  const bonuses = bonusesOf(ruleset, member.abilities);
  return {
    hitDice,
    level: wholeHitDice(hitDice),
    armorClass: armorClass === null ? null : armorClass - bonuses.dexterity,
    shield: 0,
    thac0: asPrinted?.thac0 ?? monsterThac0(ruleset, hitDice),
    saves: record.saves ?? classSaves(ruleset, saveClass, saveLevel),
    reversesFreely: false,
    turningLevel: 0,
    strength: member.abilities?.strength ?? null,
    bonuses,
    morale: record.morale,
    speed: kind.speed,
    size: member.size ?? record.size,
    alignment: member.alignment ?? record.alignments[0] ?? 'NEUTRAL',
    tags,
    xp: asPrinted?.xp ?? monsterXp(ruleset, hitDice),
    routines: member.weapon === undefined ? natural : armed(ruleset, natural, member.weapon),
    powers,
    traits: tags.includes('UNDEAD') ? [...heldTraits([UNDEAD]), ...kind.traits] : kind.traits,
  };
}

/** One who is given a two-handed weapon to fight with has no arm for a shield. */
function shieldOf(
  ruleset: Ruleset,
  character: CharacterState,
  weapon: ItemChoice | undefined,
): { bonus: number; isUsed: boolean } {
  const shield = wornArmor(ruleset, character, 'SHIELD');
  const { melee, twoHanded } = (weapon && equipmentOf(ruleset, weapon)?.weapon) ?? {};
  return { bonus: shield === undefined ? 0 : 1 + plusOf(ruleset, shield), isUsed: !(melee && twoHanded) };
}

function characterProfile(
  rules: Rules,
  origin: CharacterCombatant,
  character: CharacterState,
  heroism: number,
): BaseProfile {
  const { ruleset } = rules;
  const { abilities, level } = character;
  const record = classOf(ruleset, character);
  const powers = classPowers(ruleset, character);
  const shield = shieldOf(ruleset, character, origin.weapon);
  // ruling: xp-npc-spells
  const hitDice = hitDiceOf(level === 0 ? 0.5 : level, 0, levelRowOf(ruleset, character).spellSlots.length);
  const itemTraits = workingItems(ruleset, character).flatMap((item) =>
    equipmentOf(ruleset, item)?.weapon === undefined ? heldTraits(magicOf(ruleset, item)?.powers ?? [], item.key) : [],
  );
  const tags: Tag[] = [...record.tags];
  if (hitDice.specials > 0) tags.push('SPELL_USER');
  if (record.spellcasting?.list === 'MAGIC_USER') tags.push('ARCANE');
  if (wornArmor(ruleset, character, 'ARMOR') !== undefined) tags.push('ARMORED');
  return {
    hitDice,
    level,
    armorClass: baseArmorClass(ruleset, character) + (shield.isUsed ? 0 : shield.bonus),
    shield: shield.isUsed ? shield.bonus : 0,
    thac0: classThac0(ruleset, character, level + heroism),
    saves: classSaves(ruleset, character, level + heroism),
    reversesFreely: ruleset.characters.reversedAtCasting.some((list) => list === record.spellcasting?.list),
    turningLevel: turningLevelOf(record, level),
    strength: abilities.strength,
    bonuses: bonusesOf(ruleset, abilities),
    morale: character.retainer?.morale ?? null,
    speed: loadedSpeed(rules, character),
    size: record.size,
    alignment: character.alignment,
    tags,
    xp: monsterXp(ruleset, hitDice),
    routines: characterRoutines(ruleset, origin, character, itemTraits),
    powers,
    traits: [...heldTraits(powers), ...itemTraits.filter((trait) => hasCharges(character, trait.chargesKey))],
  };
}

function hasCharges({ equipment }: CharacterState, key: string | undefined): boolean {
  return key === undefined || equipment.find((item) => item.key === key)?.charges !== 0;
}

export function profileOf(
  ruleset: Ruleset,
  origin: Combatant,
  monster: Monster | null,
  conditions: readonly Condition[],
  options?: Options,
): Profile {
  spend(WORK.profile);
  const heroism = sumBy(conditions, ({ kind, amount = 1 }) => (kind === 'HEROIC' ? amount : 0));
  const figures =
    'character' in origin
      ? characterProfile({ ruleset, options: options ?? origin.character.options }, origin, origin.character, heroism)
      : monsterProfile(ruleset, origin, monster, conditions);
  const traits = indexTraits(figures.traits);
  const tags = new Set<Tag>([...figures.tags, figures.alignment]);
  if (traits.regenerate.length > 0) tags.add('REGENERATING');
  // After a spread of `figures`, V8 would give each profile a hidden class of its own.
  return Object.assign(figures, {
    damageBonus: origin.damageBonus ?? 0,
    conditionTraits: conditionTraitsOf(ruleset.combat),
    unaffected: unaffectedStatus(traits),
    armorClass: origin.armorClass ?? figures.armorClass,
    thac0: origin.thac0 ?? figures.thac0,
    saves: origin.saveAs === undefined ? figures.saves : classSaves(ruleset, origin.saveAs.class, origin.saveAs.level),
    morale: origin.morale ?? figures.morale,
    speed: origin.movement ?? figures.speed,
    xp: origin.xp ?? figures.xp,
    routines: [...figures.routines, ...lentRoutines(conditions, traits)].map(withEveryField),
    tags,
  });
}
