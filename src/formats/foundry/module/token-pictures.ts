/** A colored disc with a few letters on it, for each kind of creature. */

import { required } from '../../../core/errors';
import type { Ruleset } from '../../../rules/model/ruleset';
import type { Monster } from '../../../rules/model/schemas/monster';
import { escapeHtml } from '../../html';
import type { ZipFile } from '../../zip';
import type { FoundryActor } from '../actor';
import { idOf } from './ids';
import { claimMonogram, monogramsOf } from './monograms';
import { pathIn } from './package';

/** Each is dark enough for white letters. */
const COLORS = [
  '#b3261e',
  '#1b6e2d',
  '#1f4fb0',
  '#7b2d9e',
  '#b35400',
  '#00707a',
  '#ad1a6b',
  '#5f6b00',
  '#6b4226',
  '#47525e',
  '#3d2f8f',
];
/** A red dragon should not be blue. */
const NAMED_COLORS = new Map([
  ['Black', '#262626'],
  ['Blue', '#1f4fb0'],
  ['Gold', '#a67c00'],
  ['Gray', '#6b7280'],
  ['Green', '#1b6e2d'],
  ['Red', '#b3261e'],
  ['White', '#8292a6'],
  ['Yellow', '#a69200'],
]);
const RIMS = { ORDINARY: '#1a1a1a', LEADER: '#f2b705', BODYGUARD: '#c4cad1', ADVENTURER: '#35b6f2' } as const;
type Rim = keyof typeof RIMS;

const FONT_SIZES = [56, 56, 44, 33, 26];

function drawToken(letters: string, color: string, rim: Rim): string {
  const size = FONT_SIZES[[...letters].length] ?? 20;
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100">' +
    `<circle cx="50" cy="50" r="47" fill="${RIMS[rim]}" stroke="${RIMS.ORDINARY}" stroke-width="2"/>` +
    `<circle cx="50" cy="50" r="${rim === 'ORDINARY' ? 44 : 39}" fill="${color}" stroke="#fff" stroke-width="1.5"/>` +
    `<text x="50" y="${50 + Math.round(0.35 * size)}" font-family="Arial, Helvetica, sans-serif" font-size="${size}" ` +
    `font-weight="bold" text-anchor="middle" fill="#fff">${escapeHtml(letters)}</text></svg>`
  );
}

interface Look {
  readonly letters: string;
  readonly color: string;
}

/** The token pictures of one module, drawn as its actors ask for them. */
export class TokenPictures {
  private readonly drawn = new Map<string, string>();
  /** By the id of a kind, or else by a name in brackets. */
  private readonly looks = new Map<string, Look>();
  private readonly monograms: ReadonlyMap<string, string>;
  private readonly taken: Set<string>;
  private colorsGiven = 0;

  constructor(
    ruleset: Ruleset,
    private readonly moduleId: string,
  ) {
    this.monograms = monogramsOf(ruleset);
    this.taken = new Set([...this.monograms.values()].map((letters) => letters.toLowerCase()));
  }

  /** The actor with the picture of its kind. One of no kind in the bestiary gets letters of its own. */
  pictured(actor: FoundryActor, kind: Monster | undefined, rim: Rim = 'ORDINARY'): FoundryActor {
    const { letters, color } = this.lookOf(kind?.id ?? `(${actor.name})`, kind?.name ?? actor.name);
    const svg = drawToken(letters, color, rim);
    const file = `tokens/${idOf(svg)}.svg`;
    this.drawn.set(file, svg);
    const img = pathIn(this.moduleId, file);
    return { ...actor, img, prototypeToken: { ...actor.prototypeToken, texture: { src: img }, lockRotation: true } };
  }

  files(): ZipFile[] {
    return [...this.drawn];
  }

  /** Colors are given out in turn, so that the kinds in neighboring rooms differ. */
  private lookOf(key: string, name: string): Look {
    const look = this.looks.get(key) ?? {
      letters: this.monograms.get(key) ?? claimMonogram(name, this.taken),
      color: NAMED_COLORS.get(name.replace(/ .*/, '')) ?? required(COLORS[this.colorsGiven++ % COLORS.length], 'color'),
    };
    this.looks.set(key, look);
    return look;
  }
}
