import { saves } from '../../rules/basics';
import type { CharacterRules } from '../../rules/characters/rules';
import { abilityBands, LANGUAGES, NAMES, STAPLE_SPELLS } from '../common/people';

export const CHARACTERS: CharacterRules = {
  abilities: abilityBands([-3, -2, -1, 0, 1, 2, 3]),
  startingGold: '3d6*10',
  stapleSpells: STAPLE_SPELLS,
  normalMan: { thac0: 20, saves: saves(14, 15, 16, 17, 17) },
  encumbrance: {
    speeds: [
      { upTo: 400, speed: 120 },
      { upTo: 800, speed: 90 },
      { upTo: 1_200, speed: 60 },
      { upTo: 1_600, speed: 30 },
      { upTo: 2_400, speed: 15 }, // ruling: encumbrance-edges
    ],
  },
  reversesFromLevel: 4,
  reversedAtCasting: [],
  languages: LANGUAGES,
  names: NAMES,
  npcParties: [],
  npcEscort: '1d4', // ruling: npc-party
};
