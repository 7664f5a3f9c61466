import { checkAlike, throughput } from '../load';
import { interleaved, type Pace } from '../measure';
import { atLeast, compared, perSecond, type Row } from '../report';
import { launch } from '../servers/launch';
import { restMonster, restMonsterUncached } from '../workloads';

const WORK = { 'REST: one monster': restMonster, 'REST: one monster, uncached': restMonsterUncached };

export async function* rest(pace: Pace): AsyncIterable<Row> {
  const servers = await Promise.all([launch('tenfoot'), launch('express')]);
  for (const [work, workload] of Object.entries(WORK)) {
    await checkAlike(servers, workload);
    const figures = await interleaved(pace, {
      ours: throughput(servers[0], workload),
      theirs: throughput(servers[1], workload),
    });
    yield compared({ work, against: 'Bare Express', unit: perSecond, ...figures, target: atLeast(0.7) });
  }
  for (const server of servers) server.stop();
}
