import type { Monster } from '../../../rules/model/schemas/monster';
import { elementalPowers, ELEMENTS } from '../../common/monsters/kinds';
import { elemental, SUMMONINGS } from '../../common/monsters/sized';

const XP = { Staff: 650, Device: 1100, Conjured: 1350 };

export const ELEMENTALS: readonly Monster[] = ELEMENTS.flatMap((element) =>
  SUMMONINGS.map((summoning): Monster => ({
    ...elemental(element, summoning),
    hitDice: String(summoning.hitDice),
    numberAppearing: { dungeon: '1', lair: '0' },
    saveAs: ['FIGHTER', summoning.hitDice],
    morale: 10,
    treasure: {},
    alignments: ['NEUTRAL'],
    xp: XP[summoning.by],
    powers: elementalPowers(element, { upToHitDice: '2' }, '2 Hit Dice or fewer'),
  })),
);
