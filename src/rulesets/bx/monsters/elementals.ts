import type { Monster } from '../../../rules/model/schemas/monster';
import type { Power } from '../../../rules/model/schemas/power';
import { BOUND, ELEMENT_LIMITS, elementalPowers, ELEMENTS } from '../../common/monsters/kinds';
import { partly } from '../../common/monsters/powers';
import { elemental, SUMMONINGS } from '../../common/monsters/sized';
import { SAVES_FROM_LEVEL_16 } from './saves';

const XP = { Staff: 1200, Device: 1900, Conjured: 2300 };

function boundOf(element: (typeof ELEMENTS)[number]): Power {
  const limit = ELEMENT_LIMITS[element];
  return limit === undefined ? BOUND : partly(BOUND, limit);
}

export const ELEMENTALS: readonly Monster[] = ELEMENTS.flatMap((element) =>
  SUMMONINGS.map((summoning): Monster => ({
    ...elemental(element, summoning),
    hitDice: `${summoning.hitDice}*`,
    numberAppearing: { dungeon: '1', lair: '1' },
    saveAs: ['FIGHTER', summoning.hitDice],
    ...(summoning.hitDice >= 16 && { saves: SAVES_FROM_LEVEL_16 }),
    morale: 10,
    treasure: {},
    alignments: ['NEUTRAL'],
    xp: XP[summoning.by],
    powers: elementalPowers(element, { underHitDice: '2' }, 'under 2 Hit Dice', boundOf(element)),
  })),
);
