import { checkAlike, throughput } from '../load';
import { interleaved, type Pace } from '../measure';
import { atLeast, compared, perSecond, type Row } from '../report';
import { launch } from '../servers/launch';
import { restMonster, restRollDice } from '../workloads';

const LOOK_UP = { workload: restMonster, peer: 'express', against: 'Bare Express', least: 0.7 } as const;
const WORK = [
  { name: 'one monster', server: 'tenfoot', ...LOOK_UP },
  { name: 'one monster, uncached', server: 'tenfoot-uncached', ...LOOK_UP },
  {
    name: '`rollDice`',
    server: 'tenfoot',
    workload: restRollDice,
    peer: 'express-rolling',
    against: 'Stock Express',
    least: 1,
  },
] as const;

export async function* rest(pace: Pace): AsyncIterable<Row> {
  for (const { name, server, workload, peer, against, least } of WORK) {
    const servers = await Promise.all([launch(server), launch(peer)]);
    await checkAlike(servers, workload);
    const figures = await interleaved(pace, {
      ours: throughput(servers[0], workload),
      theirs: throughput(servers[1], workload),
    });
    yield compared({ work: `REST: ${name}`, against, unit: perSecond, ...figures, target: atLeast(least) });
    for (const each of servers) each.stop();
  }
}
