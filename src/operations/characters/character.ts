import { itemWarnings } from '../../catalog/item-warnings';
import { at } from '../../core/errors';
import { foundryCharacter } from '../../formats/foundry/character';
import type { FoundryDocument } from '../../formats/foundry/document';
import { checkCharacter } from '../../rules/characters/check';
import { classNameAt, nextLevel, printHitDice } from '../../rules/characters/class';
import { languagesOf } from '../../rules/characters/languages';
import { containerLoads, perRound, slotsOf } from '../../rules/characters/load';
import type { Rules } from '../../rules/characters/rules';
import { sheetOf } from '../../rules/characters/sheet';
import { spellName } from '../../rules/characters/spells';
import type { CharacterState } from '../../rules/characters/state';
import { abilityBand, classPowers, maxHitPoints, xpBonusPercent } from '../../rules/characters/statistics';
import { trueName } from '../../rules/items/item';
import { ascending, eachAbility } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import { isDeadCharacter, isDyingCharacter } from '../../rules/model/dying';
import { conditionText, shownConditions } from '../../rules/model/effects/condition';
import { classLevel, classOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { inGold } from '../../rules/treasure/coins';
import { treasureValue } from '../../rules/treasure/hoard';
import { itemView } from '../common/item';
import { objectType, type Frozen } from '../define';
import { characterCard } from './character-card';
import { characterShape, type Character } from './character-shape';

/** A typed state may claim a level that its class lacks, and then the sheet has the last one. */
export function characterActor({ state, level }: Character, context: RulesContext): FoundryDocument {
  return foundryCharacter(context, { ...state, level });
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

export function characterView(rules: Rules, state: CharacterState): Frozen<Character> {
  const { ruleset, options } = rules;
  const record = classOf(ruleset, state);
  const { title, spellSlots, skills } = classLevel(record, state.level);
  const { abilities, armorClass, thac0, saves, load, speed, attacks } = sheetOf(rules, state);
  return {
    key: state.key,
    name: state.name,
    class: state.class,
    classId: record.id,
    className: classNameAt(record, state.level),
    level: state.level,
    title,
    provisional: state.provisional ?? false,
    alignment: state.alignment,
    abilities,
    modifiers: modifiersOf(ruleset, abilities),
    hitPoints: { current: state.hitPoints, max: maxHitPoints(state) },
    dead: isDeadCharacter(options, state),
    dying: isDyingCharacter(options, state),
    hitDice: printHitDice(record, state.level),
    armorClass,
    ascendingArmorClass: ascending(armorClass),
    thac0,
    attackBonus: ascending(thac0),
    attacks: attacks.map(({ item, perRound: count, hitBonus, damage, ranges, thrown }) => ({
      itemKey: item?.key ?? null,
      name: item === null ? 'Open hand' : trueName(ruleset, item),
      perRound: count,
      hitBonus,
      damage,
      ranges,
      thrown,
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
    slots: slotsOf(rules, state) ?? null,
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
    retainer:
      state.retainer === undefined ? null : { ...state.retainer, employerName: state.retainer.employerName ?? null },
    notes: state.notes ?? null,
    warnings: itemWarnings(ruleset, state.equipment),
    state,
  };
}
