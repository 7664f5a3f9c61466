import { z } from 'zod';
import { at } from '../../core/errors';
import { foundryCharacter } from '../../formats/foundry/character';
import type { FoundryDocument } from '../../formats/foundry/document';
import { ascending } from '../../rules/basics';
import { eachAbility } from '../../rules/characters/abilities';
import { checkCharacter } from '../../rules/characters/check';
import { classOf, levelOf, nextLevel, printHitDice } from '../../rules/characters/class';
import { languagesOf } from '../../rules/characters/languages';
import { containerLoads, perRound } from '../../rules/characters/load';
import { sheetOf } from '../../rules/characters/sheet';
import { spellName } from '../../rules/characters/spells';
import { characterStateSchema, type CharacterState } from '../../rules/characters/state';
import { abilityBand, classPowers, maxHitPoints, xpBonusPercent } from '../../rules/characters/statistics';
import { conditionText, shownConditions } from '../../rules/effects/condition';
import { trueName } from '../../rules/items/item';
import type { Ruleset } from '../../rules/ruleset';
import { inGold } from '../../rules/treasure/coins';
import { treasureValue } from '../../rules/treasure/hoard';
import { RULESETS } from '../../rulesets';
import { objectType, stateType, type Frozen } from '../define';
import { AlignmentType, ClassType, HitPointsType, SavesType } from './basics';
import { characterCard } from './character-card';
import {
  AbilitiesType,
  BookSpellType,
  ClassPowerType,
  ContainerType,
  ModifiersType,
  PreparedSpellType,
  RetainerType,
  SheetAttackType,
  SkillScoreType,
} from './character-parts';
import { CarriedItemType, itemView } from './item';

export { characterCard, characterLine, rosterBlock } from './character-card';

export const CharacterStateType = stateType(
  'CharacterState',
  'All that lasts about a character. Store it, and send it back as it is.',
  characterStateSchema,
);

const characterShape = {
  key: z.string().describe('Names it in orders, events and dice.'),
  name: z.string().describe('Its name.'),
  class: ClassType.describe('Its class.'),
  level: z.int().describe('Its level.'),
  title: z.string().describe('The title of that level.'),
  provisional: z.boolean().describe('Whether it must still win a duel to keep the level.'),
  alignment: AlignmentType.describe('Its alignment.'),
  abilities: AbilitiesType.describe('Its scores, with any magic that changes them.'),
  modifiers: ModifiersType.describe('What those scores add.'),
  hitPoints: HitPointsType.describe('It is dead at 0.'),
  hitDice: z.string().describe('Its Hit Dice, before Constitution: `3d8`, `9d8+4`.'),
  armorClass: z.int().describe('Descending, with armor, shield, Dexterity and worn magic.'),
  ascendingArmorClass: z.int().describe('19 minus the armor class.'),
  thac0: z.int().describe('The roll that hits armor class 0, before modifiers.'),
  attackBonus: z.int().describe('19 minus the THAC0.'),
  attacks: z.array(SheetAttackType).describe('Each weapon that it carries and may use, in melee and at range.'),
  saves: SavesType.describe('With worn magic. Wisdom is added to the roll when the attack is magical.'),
  xp: z.int().describe('Its experience points.'),
  nextLevelXp: z.int().nullable().describe('The XP for its next level; null when experience brings no more.'),
  xpBonusPercent: z.int().describe('What its prime requisites add to the XP that it earns.'),
  startingGold: z.number().nullable().describe('The gp that it had before buying its first kit, if known.'),
  gold: z.number().describe('What its coins are worth, in gp. `state` has them by kind.'),
  wealth: z.number().describe('What its coins, gems and jewelry are worth together, in gp.'),
  equipment: z.array(CarriedItemType).describe('All that it owns besides treasure.'),
  containers: z.array(ContainerType).describe('How full its containers and animals are.'),
  load: z.number().describe('The weight on its own back, in coins.'),
  movement: z.int().describe('Feet per turn under that load.'),
  movementPerRound: z.int().describe('Feet per round of a fight.'),
  spellSlots: z.array(z.int()).describe('How many spells it can prepare at each spell level, the first level first.'),
  spells: z.array(PreparedSpellType).describe('The spells that it has prepared.'),
  spellBook: z.array(BookSpellType).describe('The spells that a magic-user or an elf can choose from.'),
  skills: z.array(SkillScoreType).describe('Its thief skills.'),
  powers: z.array(ClassPowerType).describe('What its class can do at this level.'),
  languages: z.array(z.string()).describe('What it speaks.'),
  literacy: z.string().describe('How well it reads and writes.'),
  conditions: z.array(z.string()).describe('What ails or aids it now, in words. `state` has the figures.'),
  retainer: RetainerType.nullable().describe('Set for a hired follower.'),
  state: CharacterStateType.describe('Send this to any operation that takes a character.'),
};
export type Character = z.output<z.ZodObject<typeof characterShape>>;

/** A typed state may claim a level that its class lacks, and then the sheet has the last one. */
export function characterActor({ state, level }: Character): FoundryDocument {
  return foundryCharacter(RULESETS[state.ruleset], { ...state, level });
}

export const CharacterType = objectType(
  'Character',
  'A character’s full sheet, and the state that it follows from.',
  characterShape,
  {
    card: characterCard,
    foundry: characterActor,
  },
);

/** Takes the state that a request sent under `path`, once it has been checked. */
export function sentCharacter(ruleset: Ruleset, character: CharacterState, path = 'character'): CharacterState {
  at(path, () => checkCharacter(ruleset, character));
  return character;
}

export function modifiersOf(ruleset: Ruleset, abilities: Character['abilities']): Character['modifiers'] {
  return eachAbility(
    (ability) => abilityBand(ruleset, abilities[ability])[ability === 'charisma' ? 'reaction' : 'modifier'],
  );
}

export function characterView(ruleset: Ruleset, state: CharacterState): Frozen<Character> {
  const record = classOf(ruleset, state.class);
  const { title, spellSlots, skills } = levelOf(record, state.level);
  const { abilities, armorClass, thac0, saves, load, speed, attacks } = sheetOf(ruleset, state);
  return {
    key: state.key,
    name: state.name,
    class: state.class,
    level: state.level,
    title,
    provisional: state.provisional ?? false,
    alignment: state.alignment,
    abilities,
    modifiers: modifiersOf(ruleset, abilities),
    hitPoints: { current: state.hitPoints, max: maxHitPoints(state) },
    hitDice: printHitDice(record, state.level),
    armorClass,
    ascendingArmorClass: ascending(armorClass),
    thac0,
    attackBonus: ascending(thac0),
    attacks: attacks.map(({ item, ...figures }) => ({
      itemKey: item?.key ?? null,
      name: item === null ? 'Open hand' : trueName(ruleset, item),
      ...figures,
    })),
    saves,
    xp: state.xp,
    nextLevelXp: nextLevel(record, state.level)?.xp ?? null,
    xpBonusPercent: xpBonusPercent(ruleset, record, state.abilities),
    startingGold: state.startingGold ?? null,
    gold: inGold(state.coins),
    wealth: treasureValue(state),
    equipment: state.equipment.map((item) => itemView(ruleset, item)),
    containers: containerLoads(ruleset, state).map(({ item, weight, coins, capacity, speed: movement }) => ({
      key: item.key,
      load: weight,
      coins,
      capacity,
      movement,
    })),
    load,
    movement: speed,
    movementPerRound: perRound(speed),
    spellSlots,
    spells: state.preparedSpells.map((prepared) => ({
      spellId: prepared.spellId,
      name: spellName(ruleset, prepared),
      level: ruleset.spells.get(prepared.spellId).level,
      reversed: prepared.reversed ?? false,
      cast: prepared.cast ?? false,
    })),
    spellBook: state.spellBook.map((spellId) => {
      const { name, level } = ruleset.spells.get(spellId);
      return { spellId, name, level };
    }),
    skills,
    powers: classPowers(ruleset, state),
    languages: languagesOf(ruleset, state),
    literacy: abilityBand(ruleset, abilities.intelligence).literacy,
    conditions: shownConditions(state.conditions).map(conditionText),
    retainer: state.retainer ?? null,
    state,
  };
}
