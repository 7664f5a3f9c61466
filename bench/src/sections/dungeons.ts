import { GCProfiler, getHeapStatistics } from 'node:v8';
import { dungeonMapSvg } from '../../../dist';
import { sumBy, times } from '../../../dist/core/math';
import { SETTINGS } from '../../../dist/rules/model/edition/maps';
import { collectGarbage, interleaved, serial, timed, type Pace } from '../measure';
import { atMost, compared, duration, megabytes, type Row } from '../report';

/** Every byte that `work` takes, on the heap or beside it, whether it lasts or not. Its peak can be no higher. */
function allocatedBy(work: () => unknown): number {
  const inUse = (): number => {
    const { used_heap_size: heap, external_memory: external } = getHeapStatistics();
    return heap + external;
  };
  collectGarbage();
  const profiler = new GCProfiler();
  profiler.start();
  const before = inUse();
  work();
  const grown = inUse() - before;
  const freed = sumBy(
    profiler.stop().statistics,
    ({ beforeGC: { heapStatistics: a }, afterGC: { heapStatistics: b } }) =>
      Math.max(0, a.usedHeapSize + a.externalMemory - b.usedHeapSize - b.externalMemory),
  );
  return grown + freed;
}

export async function* dungeons(pace: Pace): AsyncIterable<Row> {
  // The settings differ in cost, so each figure is the mean of one dungeon in each.
  const oneOfEach = (rooms: number) => () =>
    SETTINGS.map((setting) => dungeonMapSvg({ rooms, setting, seed: serial() }));
  const [large, small] = [oneOfEach(500), oneOfEach(50)];
  const common = { against: '50 rooms', target: atMost(15) };
  yield compared({
    ...common,
    work: 'A dungeon and its map, 500 rooms: time',
    unit: (ns) => duration(ns / SETTINGS.length),
    ...(await interleaved({ ...pace, warmUpMs: pace.warmUpMs / 2 }, { ours: timed(large), theirs: timed(small) })),
  });
  yield compared({
    ...common,
    work: 'A dungeon and its map, 500 rooms: memory allocated',
    unit: (bytes) => megabytes(bytes / SETTINGS.length),
    ours: times(pace.rounds, () => allocatedBy(large)),
    theirs: times(pace.rounds, () => allocatedBy(small)),
  });
}
