import { Refusal } from '../api';
import { packInUse } from '../kept/pack';
import { missingRecord } from '../plain-words';
import type { Game, GameState } from './game';
import { describe } from './saves';

/** The game, with the kept pack in the place of the one that it carries. */
export async function withKeptPack(state: GameState): Promise<Game> {
  try {
    return await describe(state, undefined, { packs: [packInUse()] });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { errors = [] } = error.details;
    const lacking = errors.flatMap(({ path, message }) => (!path.startsWith('packs') && missingRecord(message)) || []);
    if (lacking.length === 0) throw error;
    const lines = [...new Set(lacking)].map(
      (record) =>
        `The game in ${state.dungeon.name} uses ${record}, which your pack lacks. Keep it again under Import, or play on with the game’s own pack.`,
    );
    throw new Refusal('The game needs its own pack.', { errors: lines.map((message) => ({ path: '', message })) });
  }
}
