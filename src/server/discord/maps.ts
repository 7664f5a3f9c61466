/** A dungeon's maps as files of the message, since a link to one gives away the seed. */
import { dungeonMapPng } from '../../operations/all';
import { FEWEST_PIXELS_PER_SQUARE } from '../../formats/maps/png';
import { download } from '../../operations/define/perform';
import { prepare, type Call } from '../../operations/define/prepare';
import type { Attempt } from '../work/attempt';

const PIXELS_PER_SQUARE = [40, 20, FEWEST_PIXELS_PER_SQUARE];
const MAPS = {
  REFEREE: { filename: 'referee-map.png', description: 'The referee’s map' },
  PLAYER: { filename: 'players-map.png', description: 'The players’ map' },
};

export interface Attachment {
  readonly filename: string;
  readonly description: string;
  /** A thread hands back its answer as JSON. */
  readonly base64: string;
}

/** The drawings that go with this call of `generateDungeon`, the one for the embed first. */
export function mapCalls({ view, registry }: Call, given: object): Call[] {
  const views = view === 'PLAYER' ? ['PLAYER'] : ['REFEREE', 'PLAYER'];
  return views.map((each) => prepare(dungeonMapPng, { ...given, view: each }, registry));
}

/** As sharp as fits in `mostBytes`, or nothing. */
export function drawnMap(call: Call, mostBytes: number, attempt: Attempt): Attachment | undefined {
  for (const pixelsPerSquare of PIXELS_PER_SQUARE) {
    const { body } = download({ ...call, input: { ...call.input, pixelsPerSquare } }, attempt);
    attempt.budget.writeFile(body.length);
    if (body.length <= mostBytes) return { ...MAPS[call.view], base64: Buffer.from(body).toString('base64') };
  }
  return undefined;
}
