import { saves } from '../../rules/model/basics';
import type { CharacterRules } from '../../rules/model/edition/characters';
import { KIT, SLOTS } from '../common/belongings';
import { abilityBands, LANGUAGES, NAMES, STAPLE_SPELLS } from '../common/people';

export const CHARACTERS: CharacterRules = {
  abilities: abilityBands([-3, -2, -1, 0, 1, 2, 3]),
  startingGold: '3d6*10',
  stapleSpells: { CLERIC: STAPLE_SPELLS.CLERIC.slice(0, 2), MAGIC_USER: STAPLE_SPELLS.MAGIC_USER.slice(0, 3) },
  kit: KIT,
  normalMan: { startingGold: '3d6', thac0: 20, saves: saves(14, 15, 16, 17, 17) },
  encumbrance: {
    speeds: [
      { upTo: 400, speed: 120 },
      { upTo: 800, speed: 90 },
      { upTo: 1_200, speed: 60 },
      { upTo: 1_600, speed: 30 },
      { upTo: 2_400, speed: 15 }, // ruling: encumbrance-edges
    ],
    slots: SLOTS,
  },
  reversesFromLevel: 4,
  reversedAtCasting: [],
  booksLimitedToSlots: false,
  languages: LANGUAGES,
  names: NAMES,
  npcParties: [],
  npcEscort: '1d4', // ruling: npc-party
};
