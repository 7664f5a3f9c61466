/** Keeps and drops, of which a pool may have several. */
import { badInput } from '../../core/errors';
import { counted } from '../../core/words';
import { kept, type Pool, type Selection } from './expression';

/** `k`, `kh`, `kl`, `d`, `dh` or `dl`, and its count. */
export function selectionOf(name: string, count: number): Selection {
  const action = name.startsWith('k') ? 'keep' : 'drop';
  return { action, end: name === 'k' || name.endsWith('h') ? 'highest' : 'lowest', count };
}

function checkCount({ action, count }: Selection, dice: number): void {
  const most = action === 'keep' ? dice : dice - 1;
  if (count >= 1 && count <= most) return;
  const wayOut = most === 0 ? 'Roll more dice, or add dice with +.' : `Choose from 1 to ${most}.`;
  throw badInput(`Cannot ${action} ${count} of ${counted(dice, 'die', 'dice')}. ${wayOut}`);
}

/**
 * Each selection chooses among what the one before has left. With a fixed number of dice a drop from one end is a
 * keep, which every other roller reads too.
 */
export function withSelections(pool: Pool, selections: readonly Selection[]): Pool {
  const [first, second] = selections;
  if (first === undefined) return pool;
  if (pool.explodeFrom !== undefined) {
    if (second !== undefined) throw badInput('Exploding dice take one keep or drop, as in 4d6!kh3.');
    checkCount(first, pool.count);
    return { ...pool, selection: first };
  }
  let [left, dropHighest] = [pool.count, 0];
  for (const selection of selections) {
    checkCount(selection, left);
    const { end, count } = kept(selection, left);
    if (end === 'lowest') dropHighest += left - count;
    left = count;
  }
  const keep = (end: Selection['end'], count: number): Pool => ({ ...pool, selection: { action: 'keep', end, count } });
  if (left === pool.count) return pool;
  if (dropHighest === 0) return keep('highest', left);
  if (left + dropHighest === pool.count) return keep('lowest', left);
  return { ...keep('highest', left + dropHighest), dropHighest };
}
