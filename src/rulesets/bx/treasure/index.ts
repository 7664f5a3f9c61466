import type { TreasureRules } from '../../../rules/model/edition/treasure';
import { any } from '../../../rules/treasure/entries';
import { gem, JEWELRY_KINDS } from '../../common/valuables';
import { BASIC_COLUMN } from './basic-column';
import { EXPERT_COLUMN } from './expert-column';
import { SENTIENCE } from './sentience';
import { CLERIC_SCROLL, MAGIC_USER_SCROLL } from './spell-lists';
import { TREASURE_TYPES } from './types';

export const TREASURE: TreasureRules = {
  types: TREASURE_TYPES,
  // ruling: unguarded-depth
  // prettier-ignore
  unguarded: [
    { upTo: 1, sp: [100, '1d6*100'], gp: [50, '1d6*10'], gems: [5, '1d6'], jewelry: [2, '1d6'], magic: [2, any(1)] },
    { upTo: 3, sp: [100, '1d12*100'], gp: [50, '1d6*100'], gems: [10, '1d6'], jewelry: [5, '1d6'], magic: [8, any(1)] },
    { upTo: 5, sp: [100, '1d6*1000'], gp: [100, '1d6*200'], gems: [20, '1d6'], jewelry: [10, '1d6'], magic: [10, any(1)] },
    { upTo: 7, sp: [100, '1d6*2000'], gp: [100, '1d6*500'], gems: [30, '1d6'], jewelry: [15, '1d6'], magic: [15, any(1)] },
    { upTo: 9, sp: [100, '1d6*5000'], gp: [100, '1d6*1000'], gems: [40, '1d12'], jewelry: [20, '1d12'], magic: [20, any(1)] },
  ],
  // ruling: valuable-names
  gems: [gem(4, 10), gem(9, 50), gem(15, 100), gem(19, 500), gem(20, 1000)],
  jewelry: { value: '3d6*100', kinds: JEWELRY_KINDS },
  magic: [BASIC_COLUMN, EXPERT_COLUMN],
  scrollLists: [CLERIC_SCROLL, MAGIC_USER_SCROLL],
  cursedUpTo: {},
  sentience: SENTIENCE,
  changerFeePercent: 10, // ruling: changer-fee
};
