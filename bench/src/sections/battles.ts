import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { simulateBattle } from '../../../dist';
import { grouped } from '../../../dist/core/words';
import { unloggedDice } from '../../../dist/dice/roller';
import { interleaved, timed, type Figures, type Pace } from '../measure';
import { atMost, compared, duration, type Row } from '../report';
import { SIX_AGAINST_SIX } from '../workloads';

const FEW = 1_000;
const MANY = 10_000;
const DRAWS = 100_000;

/** The seed is fixed, since it also makes the party: another would be another battle. Nothing is cached. */
function simulate(trials: number): number {
  const { result } = simulateBattle({ sides: SIX_AGAINST_SIX, trials, seed: 'ambush' });
  if (result.trials !== trials) throw new Error('A simulation stopped early');
  return trials;
}

function bareDraws(): number {
  const generator = xoroshiro128plus(1);
  let total = 0;
  for (let left = DRAWS; left > 0; left--) total ^= generator.next();
  return total;
}

function rollerDraws(): number {
  const dice = unloggedDice('seed');
  let total = 0;
  for (let left = DRAWS; left > 0; left--) total ^= dice.die('attack', 20);
  return total;
}

function each(figures: Figures, count: number): Figures {
  return figures.map((figure) => figure / count);
}

export async function* battles(pace: Pace): AsyncIterable<Row> {
  const { many, few, roller, bare } = await interleaved(
    { ...pace, warmUpMs: pace.warmUpMs / 2, roundMs: pace.roundMs / 2 },
    {
      many: timed(() => simulate(MANY)),
      few: timed(() => simulate(FEW)),
      roller: timed(rollerDraws),
      bare: timed(bareDraws),
    },
  );
  const trials = { against: `${grouped(FEW)} trials`, work: `Six against six, ${grouped(MANY)} trials` };
  yield compared({ ...trials, unit: duration, ours: many, theirs: few, target: atMost(12) });

  const perDie = { against: 'Bare generator', unit: duration, theirs: each(bare, DRAWS) };
  yield compared({ ...perDie, work: 'One die, log off', ours: each(roller, DRAWS) });
}
