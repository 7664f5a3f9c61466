import { resolveRound, rollCharacter, startBattle } from '../../../dist';
import { serial, type Pace } from '../measure';
import { atMost, type Row } from '../report';
import { stepAgainstJson } from '../step';
import { PARTY } from '../workloads';

/** The first round of six rolled characters, with their kits, toe to toe with six hobgoblins. */
function roundRequest(): Parameters<typeof resolveRound>[0] {
  const party = PARTY.map((each, index) => ({
    character: rollCharacter({ ...each, seed: `party-${index}` }).result.state,
  }));
  const sides = [party, [{ monster: 'hobgoblin', count: 6 }]].map((combatants) => ({ combatants, surprised: false }));
  return { battle: startBattle({ sides, distance: 5, seed: 'ambush' }).result.state };
}

export async function* steps(pace: Pace): AsyncIterable<Row> {
  const battle = roundRequest();
  yield await stepAgainstJson(pace, {
    work: '`resolveRound`, six characters',
    run: resolveRound,
    request: () => ({ ...battle, seed: serial() }),
    target: atMost(4),
  });
}
