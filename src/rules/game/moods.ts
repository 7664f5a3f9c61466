/** How a reaction looks to those who meet it. */

import type { Holdings } from '../maps/state';
import type { ReactionOutcome } from '../model/edition/exploration';
import { dwellerCount } from './dwellers';

type Wording = readonly [one: string, several: string];

const MOODS: Readonly<Record<ReactionOutcome, Wording>> = {
  ATTACKS: ['It attacks!', 'They attack!'],
  HOSTILE: ['It threatens you, and may attack.', 'They threaten you, and may attack.'],
  UNCERTAIN: ['It holds back, and watches you.', 'They hold back, and watch you.'],
  INTERESTED: ['It seems more curious than angry.', 'They seem more curious than angry.'],
  FRIENDLY: ['It takes a liking to you.', 'They take a liking to you.'],
  LEAVES: ['It loses interest in you.', 'They lose interest in you.'],
  DEPARTS_IN_ANGER: ['The stranger wants nothing to do with you.', 'They want nothing to do with you.'],
  NEGOTIATES: ['The stranger is ready to bargain.', 'They are ready to bargain.'],
  TRADES_INFORMATION: ['The stranger offers to trade news of the place.', 'They offer to trade news of the place.'],
};

/** The wording that suits their number. */
export function agreeing(band: Holdings, ...[one, several]: Wording): string {
  return dwellerCount(band) > 1 ? several : one;
}

export function moodText(band: Holdings, outcome: ReactionOutcome): string {
  return agreeing(band, ...MOODS[outcome]);
}
