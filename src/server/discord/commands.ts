import * as operations from '../../operations/all';
import { findItem } from '../../catalog/find';
import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { SaveType } from '../../operations/common/event';
import { ALIGNMENTS, HIGHEST_LEVEL } from '../../rules/model/basics';
import { SETTINGS } from '../../rules/model/edition/maps';
import { TERRAINS } from '../../rules/model/edition/wilderness';
import { combatantNamed } from './combatants';
import { creature, MOST_CREATURES, RULESET, SEED, type Command } from './command';
import { ENCOUNTER_COMMANDS } from './encounter-commands';
import { suggestCombatants, suggesting, suggestWeapons } from './names';
import { flag, needed, oneOf, suggested, text, whole } from './option';

const MOST_REPEATS = 20;
const MOST_ROOMS = 30;
const MOST_HIT_POINTS = 999;
const DEEPEST = 20;

const NOTATION = needed(text('notation', 'Such as 1d20+5 adv, 6#4d6kh3 or 3d6x10 gold', LIMITS.notationLength));
const MODIFIER = whole('modifier', 'Added to the d20', -20, 20);
const DUNGEON_LEVEL = whole('level', 'The dungeon level; 1 if left out', 1, DEEPEST);
const WHO = 'A monster, "fighter 3", "Hask, fighter 3" or a pasted stat line';

export const COMMANDS: readonly Command[] = [
  {
    name: 'roll',
    description: 'Roll dice',
    options: [NOTATION, whole('repeat', 'How many times', 1, MOST_REPEATS), SEED],
    request: ({ notation, repeat }) => [operations.rollDice, { notation, repeat }],
  },
  {
    name: 'odds',
    description: 'Show the exact odds of a dice roll',
    options: [NOTATION, whole('at-least', 'A total to reach', -1_000_000, 1_000_000)],
    request: (values) => [operations.diceOdds, { notation: values.notation, atLeast: values['at-least'] }],
  },
  {
    name: 'monster',
    description: 'Show a monster’s stat block',
    options: [needed(suggested('name', 'The monster', suggesting('MONSTER'))), RULESET],
    request: ({ name }) => [operations.monster, { id: name }],
  },
  {
    name: 'spell',
    description: 'Look up a spell',
    options: [needed(suggested('name', 'The spell', suggesting('SPELL'))), RULESET],
    request: ({ name }) => [operations.spell, { id: name }],
  },
  {
    name: 'item',
    description: 'Look up a magic item or a piece of equipment',
    options: [needed(suggested('name', 'The item', suggesting('MAGIC_ITEM', 'EQUIPMENT'))), RULESET],
    request({ name }, ruleset) {
      const { itemId: id } = findItem(ruleset, String(name));
      return [ruleset.magicItems.find(id) === undefined ? operations.equipmentItem : operations.magicItem, { id }];
    },
  },
  {
    name: 'character',
    description: 'Roll a character who is ready to play',
    options: [
      suggested('class', 'One that suits the scores if left out', suggesting('CLASS')),
      whole('level', '1 if left out', 1, HIGHEST_LEVEL),
      oneOf('alignment', 'Rolled if left out', ALIGNMENTS),
      text('name', 'Rolled if left out'),
      RULESET,
      SEED,
    ],
    request: ({ class: asked, level, alignment, name }) => [
      operations.rollCharacter,
      { classId: asked, level, alignment, name },
    ],
  },
  {
    name: 'attack',
    description: 'Roll an attack and its damage',
    options: [
      needed(creature('attacker', WHO, suggestCombatants)),
      creature('target', WHO, suggestCombatants),
      whole('ac', 'The target’s Armor Class, descending', -10, 9),
      whole('hp', 'The target’s hit points; rolled if left out', 1, MOST_HIT_POINTS),
      suggested('weapon', 'Such as "sword +1"', suggestWeapons),
      whole('distance', 'In feet, for a missile', 0, 1_000),
      MODIFIER,
      whole('damage-bonus', 'Added to the damage, as for Strength', -20, 20),
      RULESET,
      SEED,
    ],
    request({ attacker, target, ac, hp, weapon, distance, modifier, 'damage-bonus': damageBonus }, ruleset) {
      const named = target === undefined ? undefined : combatantNamed(ruleset, String(target));
      const struck = (ac ?? hp) === undefined ? named : { ...named, armorClass: ac, hitPoints: hp };
      const striker = { ...combatantNamed(ruleset, String(attacker)), damageBonus };
      return [operations.resolveAttack, { attacker: striker, target: struck, weapon, distance, modifier }];
    },
  },
  {
    name: 'save',
    description: 'Roll a saving throw',
    options: [
      needed(creature('who', WHO, suggestCombatants)),
      needed(oneOf('against', 'The kind of saving throw', SaveType.options)),
      MODIFIER,
      RULESET,
      SEED,
    ],
    request: ({ who, against, modifier }, ruleset) => [
      operations.rollSavingThrow,
      { combatant: combatantNamed(ruleset, String(who)), save: against, modifier },
    ],
  },
  ...ENCOUNTER_COMMANDS,
  {
    name: 'hoard',
    description: 'Roll a treasure: by monster, by type, or unguarded on a dungeon level',
    options: [
      suggested('monster', 'Whose treasure', suggesting('MONSTER')),
      suggested('type', 'A treasure type, A to V', suggesting('TREASURE_TYPE')),
      DUNGEON_LEVEL,
      whole('count', 'How many creatures carry it', 1, MOST_CREATURES),
      flag('lair', 'The monster’s lair, or only what it carries'),
      RULESET,
      SEED,
    ],
    secret: true,
    request({ monster, type, level, count, lair }) {
      const dungeonLevel = level ?? ((monster ?? type) === undefined ? 1 : undefined);
      return [operations.generateHoard, { monster, type, dungeonLevel, count, lair }];
    },
  },
  {
    name: 'encounter',
    description: 'Roll wandering monsters, with distance, surprise and reaction',
    options: [DUNGEON_LEVEL, oneOf('terrain', 'In the wilderness instead, by the 1981 rules', TERRAINS), RULESET, SEED],
    secret: true,
    request({ level, terrain }) {
      if (terrain === undefined) return [operations.rollEncounter, { dungeonLevel: level }];
      if (level !== undefined) throw badInput('Give a level for a dungeon or a terrain for the wilderness, not both.');
      return [operations.rollWildernessEncounter, { terrain }];
    },
  },
  {
    name: 'dungeon',
    description: 'Make a mapped and stocked dungeon level',
    options: [
      DUNGEON_LEVEL,
      whole('rooms', '10 if left out', 1, MOST_ROOMS),
      oneOf('setting', 'Rolled if left out', SETTINGS),
      RULESET,
      SEED,
    ],
    secret: true,
    request: ({ level, rooms = 10, setting }) => [operations.generateDungeon, { dungeonLevel: level, rooms, setting }],
  },
];
