/** What a module puts on a floor's scene: a token for each creature, and a note for each room. */

import { required } from '../../../core/errors';
import { spend, WORK } from '../../../core/work';
import { inPixels } from '../scene';
import { inertName } from '../text';
import type { Dweller } from './cast';
import type { Placement } from './placement';

const OWNER_ON_HOVER = 20;
const OWNER = 40;
const SMALLEST_ICON = 32;

/** A placed token inherits nothing from its actor's prototype. */
export function tokensOf(dwellers: readonly Dweller[], { stands }: Placement, pixelsPerSquare: number): object[] {
  return dwellers.map(({ actor, name, system }, index) => {
    spend(WORK.token);
    const stand = required(stands[index], 'stand');
    return {
      ...actor.prototypeToken,
      ...inPixels(stand, pixelsPerSquare),
      name: inertName(name),
      width: stand.size,
      height: stand.size,
      actorId: actor._id,
      delta: { system },
      hidden: true,
      displayName: OWNER_ON_HOVER,
      displayBars: OWNER,
    };
  });
}

/** Players have no rights to the key, and so are not shown a note that links to it. */
export function noteOf(
  link: { readonly entryId: string; readonly pageId: string; readonly text: string },
  { note }: Placement,
  pixelsPerSquare: number,
): object {
  return {
    ...link,
    ...inPixels(note, pixelsPerSquare),
    texture: { src: 'icons/svg/book.svg' },
    iconSize: Math.max(SMALLEST_ICON, Math.round(0.4 * pixelsPerSquare)),
    fontSize: 32,
    global: false,
  };
}
