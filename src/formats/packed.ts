/** Items in order, in as few runs as hold them. A run has `room`, and `gap` of it goes between each two items. */
export function packed<T>(items: readonly T[], sizeOf: (item: T) => number, room: number, gap = 1): T[][] {
  const runs: T[][] = [];
  let left = -1;
  for (const item of items) {
    const size = sizeOf(item);
    if (size > left) {
      runs.push([]);
      left = room;
    }
    runs.at(-1)?.push(item);
    left -= size + gap;
  }
  return runs;
}
