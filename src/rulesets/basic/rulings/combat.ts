import type { Ruling } from '../../../rules/model/ruling';
import { combatRuling, COMMON_COMBAT_RULINGS, explorationRuling, spellRuling } from '../../common/combat-rulings';

export const COMBAT_RULINGS: readonly Ruling[] = [
  ...COMMON_COMBAT_RULINGS,
  combatRuling(
    'thac0-equal-hits',
    'TEXT',
    'By the table an equal roll hits; by the THAC0 rule it must be higher.',
    'An equal roll hits.',
  ),
  combatRuling(
    'monster-hit-rows',
    'OTHER_EDITION',
    'The monsters’ hit table ends at 4 Hit Dice.',
    'It goes on one point a Hit Die to 9, then one point for every two, down to THAC0 2. Any plus moves a monster up a row.',
  ),
  combatRuling(
    'saves-above-5',
    'OTHER_EDITION',
    'Saves end at level 5, yet monsters save as fighters of up to level 16.',
    'The fighter, cleric and thief rows are continued from the full rules of the same year.',
  ),
  combatRuling(
    'halfling-hit-row',
    'TEXT',
    'A halfling’s saves improve at level 4, but its hit roll only at 5.',
    'Kept as printed.',
  ),
  combatRuling(
    'halfling-size-bonus',
    'JUDGMENT',
    'Large attackers find a halfling 2 harder to hit in one place and 1 in another.',
    'Its Armor Class is 2 better against them, and there is no further penalty.',
  ),
  combatRuling(
    'missile-damage',
    'TEXT',
    'Missile damage is said to be on a table that has none.',
    'It comes from the weapon list. Any odd object that is thrown does 1d3.',
  ),
  combatRuling(
    'burning-oil',
    'JUDGMENT',
    'Oil does 1d8 when lit, and also burns for two rounds. Is that two rolls or three?',
    'Two: one as it is lit, and one the next round. Lighting it takes a hit with fire against Armor Class 9.',
  ),
  combatRuling(
    'blind-penalty',
    'JUDGMENT',
    'Blindness is -4, and so is an unseen target. Do they add up?',
    'No. Not seeing the target is -4 whatever the reason.',
  ),
  combatRuling(
    'retreat-bonus',
    'TEXT',
    'A bonus against a retreating foe is promised and never given.',
    '+2, as for any attack from behind.',
  ),
  combatRuling(
    'energy-drain-hp',
    'JUDGMENT',
    'How many hit points go with a drained level?',
    'Those that the level gave, or for a monster an even share. Experience falls to the middle of the new level. Only the loss of the last level kills.',
  ),
  explorationRuling(
    'reaction-rerolls',
    'JUDGMENT',
    'Follow-up reaction rolls can fall off the table, and a third roll of 12 has two results.',
    'Only the latest -4 or +4 counts, and 3 or less is an attack. On the third roll, 9 or less attacks, 10 to 12 leaves, and 13 or more is friendly.',
  ),
  explorationRuling(
    'stuck-doors',
    'TEXT',
    'With Strength 3 to 5, no roll opens a stuck door.',
    'Kept as printed: no face succeeds by itself.',
  ),
  explorationRuling(
    'secret-door-retries',
    'JUDGMENT',
    'An elf may search a place for secret doors only once. May others try again?',
    'Everyone gets one try at each 10-foot square.',
  ),
  explorationRuling(
    'dwarf-trap-detection',
    'JUDGMENT',
    'Dwarves find traps, yet only thieves may check a door.',
    'A dwarf finds the traps of rooms and corridors, and not those on doors or chests.',
  ),
  spellRuling(
    'cleric-spell-level',
    'TEXT',
    'One passage lets a cleric use spells up to his own level.',
    'The table of spell slots decides.',
  ),
  spellRuling(
    'spell-book-growth',
    'JUDGMENT',
    'How does a spell book grow?',
    'A master teaches one spell for each new slot. Any spell that the caster has a slot for can be copied from a scroll, which erases it.',
  ),
  spellRuling(
    'scroll-read-magic',
    'TEXT',
    'Does a magic-user’s scroll need Read Magic?',
    'Once, which the referee keeps track of. After that its spells can be cast whatever their level.',
  ),
  spellRuling(
    'detect-magic-casters',
    'TEXT',
    'Only magic-users and elves are said to be able to spot magic items.',
    'A cleric’s Detect Magic does it too.',
  ),
  spellRuling(
    'person-list',
    'TEXT',
    'Three spells list who is a person, and no two lists agree.',
    'They are merged: humans, demihumans, bugbears, gnolls, gnomes, goblins, hobgoblins, kobolds, lizard men, ogres, orcs and sprites. Each spell keeps its own limit of Hit Dice or size.',
  ),
  spellRuling(
    'protection-radius-scope',
    'JUDGMENT',
    'Does Protection from Evil 10’ Radius work against everyone?',
    'Its +1 and -1 count only against other alignments. The two personal spells count against all.',
  ),
  spellRuling(
    'same-name-spells',
    'TEXT',
    'Some spells of one name differ by class.',
    'Each class has its own record, and the bare name finds the caster’s.',
  ),
];
