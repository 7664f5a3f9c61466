import type { DungeonRules } from '../../../rules/model/edition/dungeon';
import { ROOM_DETAILS } from '../../common/room-details';
import { SPECIALS } from './specials';
import { ROOM_TRAPS, TREASURE_TRAPS } from './traps';
import { WANDERING } from './wandering';

export const DUNGEON: DungeonRules = {
  contents: [
    { upTo: 2, contents: 'EMPTY', treasure: 1 },
    { upTo: 4, contents: 'MONSTER', treasure: 3 },
    { upTo: 5, contents: 'SPECIAL', treasure: 0 },
    { upTo: 6, contents: 'TRAP', treasure: 2 },
  ],
  treasureDie: 6,
  wandering: WANDERING,
  traps: ROOM_TRAPS,
  treasureTraps: TREASURE_TRAPS,
  trapSpringsOn: 2,
  specials: SPECIALS,
  details: ROOM_DETAILS,
};
