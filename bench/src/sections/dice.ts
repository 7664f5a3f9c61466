import { rollDice } from '../../../dist';
import { createRoller } from '../../../dist/dice/roller';
import { interleaved, serial, timed, type Figures, type Pace } from '../measure';
import { atLeast, compared, perSecond, type Row } from '../report';

/** The peer is at its quickest on plain dice, so any other notation would flatter us. */
const NOTATION = '3d6';
const BATCH = 200;

function rates(nanoseconds: Figures): Figures {
  return nanoseconds.map((each) => 1e9 / each);
}

function loggedRoll(): unknown {
  const roller = createRoller(`seed-${serial()}`);
  roller.dice.roll('roll', NOTATION);
  return roller.log().rolls[0];
}

export async function* dice(pace: Pace): AsyncIterable<Row> {
  const { DiceRoll } = await import('@dice-roller/rpg-dice-roller');
  const brisk = { ...pace, warmUpMs: pace.warmUpMs / 4, roundMs: pace.roundMs / 4 };
  const { roller, library, total, output } = await interleaved(brisk, {
    roller: timed(loggedRoll, BATCH),
    library: timed(() => rollDice({ notation: NOTATION, seed: `seed-${serial()}` }).result.total, BATCH),
    total: timed(() => new DiceRoll(NOTATION).total, BATCH),
    // The library's answer shows its workings, so here the peer writes its own.
    output: timed(() => new DiceRoll(NOTATION).output, BATCH),
  });
  const common = { against: 'rpg-dice-roller', unit: perSecond, target: atLeast(5) };
  yield compared({ ...common, work: `\`${NOTATION}\`: the roller`, ours: rates(roller), theirs: rates(total) });
  yield compared({
    ...common,
    work: `\`${NOTATION}\`: the library’s \`rollDice\``,
    ours: rates(library),
    theirs: rates(output),
  });
}
