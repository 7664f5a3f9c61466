import { checkAlike, throughput } from '../load';
import { interleaved, type Pace } from '../measure';
import { atLeast, compared, perSecond, type Row } from '../report';
import { launch } from '../servers/launch';
import * as workloads from '../workloads';

const WORK = [
  { name: 'one monster', workload: workloads.oneMonster, timesApollo: 3 },
  { name: 'one monster, uncached', workload: workloads.oneMonster, uncached: true, timesApollo: 3 },
  { name: '100 monsters, uncached', workload: workloads.manyMonsters, uncached: true, timesApollo: 3 },
  { name: '`rollDice`', workload: workloads.rollDice, timesApollo: 3 },
  { name: '`rollCharacter`', workload: workloads.rollCharacter, timesApollo: 2 },
];

export async function* graphql(pace: Pace): AsyncIterable<Row> {
  const servers = await Promise.all([
    launch('tenfoot'),
    launch('apollo'),
    launch('mercurius'),
    launch('tenfoot-uncached'),
  ]);
  for (const { name, workload, uncached, timesApollo } of WORK) {
    await checkAlike(servers, workload);
    const { ours, apollo, mercurius } = await interleaved(pace, {
      ours: throughput(servers[uncached ? 3 : 0], workload),
      apollo: throughput(servers[1], workload),
      mercurius: throughput(servers[2], workload),
    });
    const common = { work: `GraphQL: ${name}`, unit: perSecond, ours };
    yield compared({ ...common, against: 'Apollo', theirs: apollo, target: atLeast(timesApollo) });
    yield compared({ ...common, against: 'Mercurius', theirs: mercurius, target: atLeast(1) });
  }
  for (const server of servers) server.stop();
}
