import { capitalized, slug, spoken } from '../../core/words';
import { classNameAt, nextLevel, printHitDice } from '../../rules/characters/class';
import { languagesOf } from '../../rules/characters/languages';
import type { Rules } from '../../rules/characters/rules';
import { sheetOf, type Sheet } from '../../rules/characters/sheet';
import type { CharacterState } from '../../rules/characters/state';
import {
  abilityModifier,
  classPowers,
  levelRowOf,
  maxHitPoints,
  UNARMORED,
  xpBonusPercent,
} from '../../rules/characters/statistics';
import { SECRET_CHECKS } from '../../rules/exploration/checks';
import { chanceOf, doorOdds, oddsFor } from '../../rules/exploration/odds';
import { equipmentOf, plusOf, powersOf, trueName } from '../../rules/items/item';
import { ABILITIES } from '../../rules/model/basics';
import type { Check } from '../../rules/model/edition/exploration';
import { COINS } from '../../rules/model/kinds';
import { classOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { SkillScore } from '../../rules/model/schemas/class';
import { COPPER_VALUE, toGold } from '../../rules/treasure/coins';
import { JEWELRY_WEIGHT } from '../../rules/treasure/weight';
import { actor, ITEM_PREFIX, type FoundryActor } from './actor';
import { embeddedId, ownFlags, type FoundryDocument } from './document';
import { abilityItem, foundryItem, powerItem, spellItems, treasureItem, weaponItem } from './items';
import { inertName, richText } from './text';
import { characterToken } from './token';

const HEAVIEST_LOAD = 1600;

/** These come first among the actor's items, so that a container's id follows from its place. */
function equipmentItems(ruleset: Ruleset, { equipment }: CharacterState): FoundryDocument[] {
  const isContainer = equipment.map((carried) => foundryItem(ruleset, carried).type === 'container');
  return equipment.map((carried) => {
    const index = equipment.findIndex(({ key }) => key === carried.container);
    return foundryItem(ruleset, carried, isContainer[index] ? embeddedId(ITEM_PREFIX, index) : '');
  });
}

/** The sheet pays for purchases from the item named GP, so there always is one. */
function treasureItems({ coins, gems, jewelry }: CharacterState): FoundryDocument[] {
  return [
    ...COINS.filter((coin) => coin === 'gp' || coins[coin] > 0).map((coin) =>
      treasureItem(coin.toUpperCase(), coins[coin], toGold(COPPER_VALUE[coin]), 1),
    ),
    ...gems.map(({ name, count, value }) => treasureItem(name, count, value, 1)),
    ...jewelry.map(({ name, count, value }) => treasureItem(name, count, value, JEWELRY_WEIGHT)),
  ];
}

/** The system rolls nothing for a wand or a potion, so each use of one is an ability as well. */
function itemPowerItems(ruleset: Ruleset, { equipment }: CharacterState): FoundryDocument[] {
  const named = equipment.flatMap((carried) => {
    const item = trueName(ruleset, carried);
    const usable = powersOf(ruleset, carried).filter(({ use, casts }) => (use ?? casts) !== undefined);
    return usable.map((power) => ({ ...power, name: usable.length === 1 ? item : `${item}: ${power.name}` }));
  });
  return [...new Map(named.map((power) => [power.name, power])).values()].map((power) => powerItem(ruleset, power));
}

function skillItem({ skill, sides, score }: SkillScore): FoundryDocument {
  const blindroll = SECRET_CHECKS.includes(skill);
  return abilityItem(capitalized(spoken(skill)), {
    roll: `1d${sides}`,
    rollType: 'below',
    rollTarget: score,
    blindroll,
  });
}

/** The Armor Class that Foundry works out by itself, from the first equipped suit and shield. */
function recomputedArmorClass(ruleset: Ruleset, { equipment }: CharacterState, { abilities }: Sheet): number {
  const [suit, shield] = ['ARMOR', 'SHIELD'].map((category) =>
    equipment.find((carried) => carried.equipped === true && equipmentOf(ruleset, carried)?.category === category),
  );
  const body =
    suit === undefined ? UNARMORED : (equipmentOf(ruleset, suit)?.armorClass ?? UNARMORED) - plusOf(ruleset, suit);
  return (
    body - (shield === undefined ? 0 : 1 + plusOf(ruleset, shield)) - abilityModifier(ruleset, abilities.dexterity)
  );
}

/** What improves its Armor Class besides that. */
export function armorBonusOf(ruleset: Ruleset, character: CharacterState, sheet: Sheet): number {
  return recomputedArmorClass(ruleset, character, sheet) - sheet.armorClass;
}

/** Chances in 6, which the system wants to be at least 1. */
function exploration(ruleset: Ruleset, character: CharacterState, { abilities }: Sheet): object {
  const inSix = (check: Check): number => {
    const odds = oddsFor(ruleset, character, check);
    return Math.max(1, odds === undefined ? 0 : Math.round(6 * chanceOf(odds)));
  };
  const od = Math.max(1, doorOdds(ruleset, abilities.strength).score);
  return { ld: inSix('HEAR_NOISE'), od, sd: inSix('FIND_SECRET_DOORS'), ft: inSix('FIND_TRAPS') };
}

export function foundryCharacter(rules: Rules, character: CharacterState): FoundryActor {
  const { ruleset } = rules;
  const { name, level, abilities } = character;
  const record = classOf(ruleset, character);
  const { title, spellSlots, skills, martialArts } = levelRowOf(ruleset, character);
  const sheet = sheetOf(rules, character);
  const openHand =
    martialArts &&
    weaponItem('Open hand', {
      damage: martialArts.openHand,
      melee: true,
      perRound: Math.floor(martialArts.attackRate),
    });
  const xp = {
    value: character.xp,
    next: nextLevel(record, level)?.xp ?? character.xp,
    bonus: xpBonusPercent(ruleset, record, abilities),
    share: 100,
  };
  return actor(
    {
      ...sheet,
      type: 'character',
      name,
      hitPoints: { hd: printHitDice(record, level), value: character.hitPoints, max: maxHitPoints(character) },
      armorBonus: armorBonusOf(ruleset, character, sheet),
      languages: languagesOf(ruleset, character),
      spellSlots,
      loyalty: character.retainer?.morale,
      flags: ownFlags({
        // The score on the sheet may be that of a ring or of gauntlets.
        strength: abilities.strength === sheet.abilities.strength ? undefined : abilities.strength,
        // Its retainers know it by its key.
        key: character.key === slug(name) ? undefined : character.key,
        employer: character.retainer?.employer,
        employerName: character.retainer?.employerName,
      }),
      token: characterToken(ruleset, character),
      items: [
        ...equipmentItems(ruleset, character),
        ...treasureItems(character),
        ...(openHand === undefined ? [] : [openHand]),
        ...spellItems(ruleset, character.preparedSpells, character.spellBook),
        ...skills.map(skillItem),
        ...classPowers(ruleset, character).map((power) => powerItem(ruleset, power)),
        ...itemPowerItems(ruleset, character),
      ],
    },
    {
      scores: Object.fromEntries(
        ABILITIES.map((ability) => [ability.slice(0, 3), { value: sheet.abilities[ability], bonus: 0 }]),
      ),
      // The speed already allows for the load, which the rulesets weigh in their own ways.
      config: { movementAuto: false },
      encumbrance: { max: HEAVIEST_LOAD },
      exploration: exploration(ruleset, character, sheet),
      details: {
        // A normal human who will be no fighter is known only by its level.
        class: inertName(record.class === 'FIGHTER' ? classNameAt(record, level) : record.name),
        title: inertName(title),
        alignment: capitalized(spoken(character.alignment)),
        level,
        xp,
        magic: { bonus: 0 },
        biography: '',
        notes: richText(...(character.notes ?? '').split(/[\r\n]+/)),
      },
    },
  );
}
