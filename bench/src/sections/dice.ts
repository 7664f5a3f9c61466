import { rollDice } from '../../../dist';
import { createRoller } from '../../../dist/dice/roller';
import { interleaved, serial, timed, type Figures, type Pace } from '../measure';
import { atLeast, compared, perSecond, type Row } from '../report';

const NOTATIONS = ['3d6', '4d6kh3', '1d20+5'];
const BATCH = 200;

function rates(nanoseconds: Figures): Figures {
  return nanoseconds.map((each) => 1e9 / each);
}

function loggedRoll(notation: string): unknown {
  const roller = createRoller(`seed-${serial()}`);
  roller.dice.roll('roll', notation);
  return roller.log().rolls[0];
}

export async function* dice(pace: Pace): AsyncIterable<Row> {
  const { DiceRoll } = await import('@dice-roller/rpg-dice-roller');
  const brisk = { ...pace, warmUpMs: pace.warmUpMs / 4, roundMs: pace.roundMs / 4 };
  for (const notation of NOTATIONS) {
    const { roller, library, peer } = await interleaved(brisk, {
      roller: timed(() => loggedRoll(notation), BATCH),
      library: timed(() => rollDice({ notation, seed: `seed-${serial()}` }).result.total, BATCH),
      peer: timed(() => new DiceRoll(notation).total, BATCH),
    });
    const common = { against: 'rpg-dice-roller', unit: perSecond, theirs: rates(peer), target: atLeast(5) };
    yield compared({ ...common, work: `\`${notation}\`: the roller`, ours: rates(roller) });
    yield compared({ ...common, work: `\`${notation}\`: the library’s \`rollDice\``, ours: rates(library) });
  }
}
