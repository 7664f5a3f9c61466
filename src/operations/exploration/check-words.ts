import type { CheckOutcome } from '../../rules/exploration/checks';
import type { Check } from '../../rules/model/edition/exploration';

/** Each follows the character's name. `tries` is all that players learn of a secret check. */
export const CHECK_WORDS: Readonly<Record<Check, { readonly tries?: string } & Partial<Record<CheckOutcome, string>>>> =
  {
    OPEN_LOCKS: { SUCCEEDED: 'picks the lock', FAILED: 'cannot pick this lock before gaining a level' },
    FIND_TRAPS: { tries: 'searches for traps', SUCCEEDED: 'finds any trap that is here', FAILED: 'finds no trap' },
    REMOVE_TRAPS: { SUCCEEDED: 'disarms the trap', SPRUNG: 'fumbles, and the trap goes off' },
    PICK_POCKETS: {
      SUCCEEDED: 'lifts the prize unnoticed',
      FAILED: 'comes away empty-handed, but unnoticed',
      CAUGHT: 'is caught with a hand in the pocket',
    },
    MOVE_SILENTLY: {
      tries: 'creeps along, seemingly unheard',
      SUCCEEDED: 'moves without a sound',
      FAILED: 'can be heard, and does not know it',
    },
    CLIMB_WALLS: { SUCCEEDED: 'makes the climb', FELL: 'slips and falls' },
    HIDE_IN_SHADOWS: {
      tries: 'hides, seemingly unseen',
      SUCCEEDED: 'is hidden',
      FAILED: 'can be seen, and does not know it',
    },
    HEAR_NOISE: { tries: 'listens', SUCCEEDED: 'hears whatever there is to hear', FAILED: 'hears nothing' },
    FIND_SECRET_DOORS: {
      tries: 'spends a turn searching ten feet of wall',
      SUCCEEDED: 'finds any secret door in these ten feet',
      FAILED: 'finds no secret door, and may not search here again',
    },
    DETECT_STONEWORK: {
      tries: 'studies the stonework',
      SUCCEEDED: 'notices any slope, sliding wall, room trap or new work',
      FAILED: 'sees nothing odd in the stonework',
    },
    HIDE_OUTDOORS: {
      tries: 'slips into the undergrowth',
      SUCCEEDED: 'vanishes into the undergrowth',
      FAILED: 'is found by those who search',
    },
    READ_LANGUAGES: { SUCCEEDED: 'makes out the writing', FAILED: 'cannot make out the writing' },
  };
