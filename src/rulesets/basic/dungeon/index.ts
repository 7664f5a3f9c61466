import type { DungeonRules } from '../../../rules/model/edition/dungeon';
import { ROOM_DETAILS } from '../../common/room-details';
import { SPECIALS } from './specials';
import { TRAPS } from './traps';
import { WANDERING } from './wandering';

export const DUNGEON: DungeonRules = {
  contents: [
    { upTo: 2, contents: 'EMPTY', treasure: 10 },
    { upTo: 3, contents: 'TRAP', treasure: 35 },
    { upTo: 5, contents: 'MONSTER', treasure: 50 },
    { upTo: 6, contents: 'SPECIAL', treasure: 0 },
  ],
  treasureDie: 100,
  wandering: WANDERING,
  traps: TRAPS,
  specials: SPECIALS,
  details: ROOM_DETAILS,
};
