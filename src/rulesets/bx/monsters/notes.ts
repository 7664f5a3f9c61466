/** What several monsters leave to the referee. */
import { grouped } from '../../../core/words';
import { power, refereed } from '../../../rules/model/effects/build';
import type { Power } from '../../../rules/model/schemas/power';
import { partly } from '../../common/monsters/powers';

export function habits(description: string): Power {
  return refereed('Habits', description);
}

export function carries(coins: number): Power {
  return refereed('Pack animal', `It carries ${grouped(coins)} coins, or ${grouped(2 * coins)} at half speed.`);
}

/** A swallowing, with what the victim can cut its way out with. */
export function gulp(swallowing: Power, weapon = 'a sharp weapon'): Power {
  return partly(swallowing, `Only ${weapon} is of use in there.`);
}

export const GIVES_CHASE = power('Gives chase', 'It always chases prey that runs.', { kind: 'hunts', always: true });
export const DRAWN_BY_BLOOD = refereed('Drawn by blood', 'Blood or thrashing in the water brings it.');
export const OOZES_THROUGH = refereed('Formless', 'It seeps through small holes and cracks.');
export const NOISELESS = refereed('Silent', 'It makes no noise until it attacks.');
