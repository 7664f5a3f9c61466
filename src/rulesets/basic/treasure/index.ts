import type { TreasureRules } from '../../../rules/model/edition/treasure';
import { any } from '../../../rules/treasure/entries';
import { gem, JEWELRY_KINDS } from '../../common/valuables';
import { MAGIC_TABLES } from './magic-tables';
import { CLERIC_SCROLL, MAGIC_USER_SCROLL } from './spell-lists';
import { TREASURE_TYPES } from './types';

export const TREASURE: TreasureRules = {
  types: TREASURE_TYPES,
  // ruling: unguarded-treasure
  // prettier-ignore
  unguarded: [
    { upTo: 1, sp: [100, '1d6*100'], gp: [50, '1d6*10'], gems: [5, '1d6'], jewelry: [2, '1d6'], magic: [2, any(1)] },
    { upTo: 3, sp: [100, '1d12*100'], gp: [50, '1d6*100'], gems: [10, '1d6'], jewelry: [5, '1d6'], magic: [8, any(1)] },
    { upTo: 5, sp: [100, '1d6*1000'], gp: [100, '1d6*200'], gems: [20, '1d8'], jewelry: [10, '1d8'], magic: [10, any(1)] },
    { upTo: 7, sp: [100, '1d6*2000'], gp: [100, '1d6*500'], gems: [30, '1d10'], jewelry: [15, '1d10'], magic: [15, any(1)] },
    { upTo: 8, sp: [100, '1d6*5000'], gp: [100, '1d6*1000'], gems: [40, '1d12'], jewelry: [20, '1d12'], magic: [20, any(1)] },
  ],
  // ruling: gem-percentages
  gems: [gem(20, 10), gem(45, 50), gem(75, 100), gem(95, 500), gem(100, 1000)],
  jewelry: { value: '3d6*100', kinds: JEWELRY_KINDS },
  magic: [MAGIC_TABLES],
  scrollLists: [CLERIC_SCROLL, MAGIC_USER_SCROLL],
  cursedUpTo: { SWORD: 3, WEAPON: 2 },
  changerFeePercent: 0,
};
