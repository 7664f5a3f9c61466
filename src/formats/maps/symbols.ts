import { times } from '../../core/math';
import type { DoorKind, FeatureKind } from '../../rules/maps/floor-plan';
import { INK, PAPER, TINT } from './markup';

/** Every symbol faces north around (0, 0), and takes its ink and paper from the group that it is drawn in. */

const JAMBS = '<path d="M-16 0h7M9 0h7" stroke-width="3"/>';
const LEAF = `${JAMBS}<rect x="-9" y="-4.5" width="18" height="9"/>`;
const LETTER_S = 'M-7-3.5C-11-1-9 5-4.5 5C1 5-1-5 4.5-5C9-5 11 1 7 3.5';

export const FALSE_WALL = '<path d="M-16 0h32" stroke-width="3"/>';

export const DOORS: Readonly<Record<DoorKind, string>> = {
  OPEN: `${JAMBS}<path d="M-9-4.5v9M9-4.5v9"/><path d="M-9 0l14-10" stroke-width="2.4"/>`,
  CLOSED: LEAF,
  STUCK: `${LEAF}<path d="M-9-4.5l18 9M9-4.5l-18 9" stroke-width="1.2"/>`,
  LOCKED: `${JAMBS}<rect x="-9" y="-4.5" width="18" height="9" fill="${INK}"/><circle r="2.2" stroke="none"/>`,
  ONE_WAY: `${LEAF}<path d="M0 12V-8"/><path d="M0-14l4 6.5h-8z" fill="${INK}" stroke-width="1"/>`,
  SECRET: `${FALSE_WALL}<g fill="none" stroke-linecap="round"><path d="${LETTER_S}" transform="scale(1.15 1.3)" stroke="${PAPER}" stroke-width="4.5"/><path d="${LETTER_S}" transform="scale(1.15 1.3)" stroke-width="1.9"/></g>`,
};

/** Two squares long. The treads narrow toward the bottom, which is to the north. */
export const STAIRS = `<path d="${times(10, (tread) => {
  const half = 15 - tread * 1.3;
  return `M${(-half).toFixed(1)} ${29 - tread * 6}h${(2 * half).toFixed(1)}`;
}).join('')}" stroke-width="2"/>`;

export const TRAP = `<g transform="scale(1.2)"><rect x="-5.5" y="-5.5" width="11" height="11" stroke-width="1.2"/><path d="M-3.2-2.7h6.4M0-2.7v6.2"/></g>`;

/** In a color of its own, to be found at a glance. */
export const PARTY = `<circle r="11" fill="#b3261e" stroke="${PAPER}" stroke-width="2"/><path d="M0-7l2 5h5.2l-4.2 3.2 1.6 5.3-4.6-3.2-4.6 3.2 1.6-5.3-4.2-3.2h5.2z" stroke="none"/>`;

export const UNEXPLORED = `<path d="M0 8v0M0 0v0M0-8v0" stroke-width="3.5" stroke-linecap="round"/>`;

export const FEATURES: Readonly<Record<FeatureKind, string>> = {
  PILLAR: `<circle r="4.5" fill="${INK}"/>`,
  PROP: `<rect x="-2.2" y="-2.2" width="4.4" height="4.4" fill="${INK}"/>`,
  TOMB: `<path d="M-3.5-11h7l3 6-3 16h-7l-3-16z" fill="${TINT}" stroke-width="1.1"/>`,
  ALTAR: `<g stroke-width="1.1"><rect x="-14" y="-6" width="28" height="12" fill="${TINT}"/><circle cx="-8" r="1.8"/><circle cx="8" r="1.8"/></g>`,
  BARREL: `<g fill="${TINT}" stroke-width="1"><circle cx="-6" cy="-7" r="5.2"/><circle cx="5.5" cy="-7.5" r="5.2"/><circle cy="2.5" r="5.2"/></g>`,
  BOULDER: `<path d="M-8 3l3-5 6 1 1 6-6 3zM5 8l4-1 2 4-4 2zM-2 12l3-1 1 3-3 1z" fill="${TINT}" stroke-width="1"/>`,
};
