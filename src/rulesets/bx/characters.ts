import type { Notation } from '../../dice/dice';
import { saves, type CharacterClass } from '../../rules/model/basics';
import type { CharacterRules, NpcPartyTable, NpcRole } from '../../rules/model/edition/characters';
import { KIT, SLOTS } from '../common/belongings';
import { abilityBands, LANGUAGES, NAMES, STAPLE_SPELLS } from '../common/people';

const EXPERTS: NpcRole['choices'] = [
  { class: 'CLERIC', level: '1d6+3' },
  { class: 'DWARF', level: '1d6+6' },
  { class: 'ELF', level: '1d6+2' },
  { class: 'FIGHTER', level: '1d6+3' },
  { class: 'FIGHTER', level: '1d6+5' },
  { class: 'HALFLING', level: '1d6+2' },
  { class: 'MAGIC_USER', level: '1d6+3' },
  { class: 'THIEF', level: '1d6+4' },
];

function anyClass(count: Notation, level: Notation): NpcRole {
  return { count, choices: EXPERTS.map((choice) => ({ ...choice, level })) };
}

function role(count: Notation, name: CharacterClass, level: Notation): NpcRole {
  return { count, choices: [{ class: name, level }] };
}

const NPC_PARTIES: readonly NpcPartyTable[] = [
  { kind: 'BASIC', name: 'Basic adventurers', roles: [anyClass('1d4+4', '1d3')], magicItemPercentPerLevel: 0 },
  {
    kind: 'EXPERT',
    name: 'Expert adventurers',
    roles: [{ count: '1d6+3', choices: EXPERTS }],
    magicItemPercentPerLevel: 5,
  },
  {
    kind: 'CLERIC',
    name: 'High-level cleric',
    roles: [role('1', 'CLERIC', '1d6+6'), role('1d4', 'CLERIC', '1d4+1'), role('1d3', 'FIGHTER', '1d6')],
    magicItemPercentPerLevel: 5,
  },
  {
    kind: 'FIGHTER',
    name: 'High-level fighter',
    roles: [role('1', 'FIGHTER', '1d4+6'), anyClass('2d4', '1d4+2')],
    magicItemPercentPerLevel: 5,
  },
  {
    kind: 'MAGIC_USER',
    name: 'High-level magic-user',
    roles: [
      role('1', 'MAGIC_USER', '1d4+6'),
      role('1d4', 'MAGIC_USER', '1d3'),
      { ...role('1d4', 'FIGHTER', '1d4+1'), ownAlignment: true },
    ],
    magicItemPercentPerLevel: 5,
  },
];

export const CHARACTERS: CharacterRules = {
  abilities: abilityBands([-2, -1, -1, 0, 1, 1, 2]),
  startingGold: '3d6*10',
  veterans: { fromLevel: 4, gold: 150, magicItemPercentPerLevel: 5 }, // ruling: veteran-gear
  stapleSpells: STAPLE_SPELLS,
  kit: KIT,
  normalMan: { startingGold: '3d6', thac0: 20, saves: saves(14, 15, 16, 17, 18) },
  encumbrance: {
    speeds: [
      { upTo: 400, speed: 120 },
      { upTo: 600, speed: 90 },
      { upTo: 800, speed: 60 },
      { upTo: 1_600, speed: 30 },
    ],
    gearWeight: 80, // ruling: gear-weight
    treasureBurden: 200, // ruling: treasure-burden
    slots: SLOTS,
  },
  reversesFromLevel: 1, // ruling: reversed-spells
  reversedAtCasting: ['CLERIC'],
  booksLimitedToSlots: true, // ruling: bx-campaign-gaps
  languages: LANGUAGES,
  names: NAMES,
  npcParties: NPC_PARTIES,
};
