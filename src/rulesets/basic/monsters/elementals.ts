import { refereed } from '../../../rules/model/effects/build';
import type { Monster } from '../../../rules/model/schemas/monster';
import { BOUND, ELEMENT_LIMITS, elementalPowers, ELEMENTS } from '../../common/monsters/kinds';
import { elemental, SUMMONINGS } from '../../common/monsters/sized';
import { partly } from '../../common/monsters/powers';

const XP = { Staff: 650, Device: 1100, Conjured: 1350 };

const CONTROL =
  'A wound, a failed save or a move at over half speed breaks the concentration. It vanishes when its summoner dies, or dismisses it while in control.';
const SUMMONING = refereed(
  'Summoning',
  'Calling it takes a great deal of its element. In too small a space it spreads to fill the room, and may hurt its summoner.',
);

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
    powers: [
      ...elementalPowers(
        element,
        { upToHitDice: '2' },
        '2 Hit Dice or fewer',
        partly(BOUND, `${CONTROL} ${ELEMENT_LIMITS[element] ?? ''}`.trim()),
      ),
      SUMMONING,
    ],
  })),
);
