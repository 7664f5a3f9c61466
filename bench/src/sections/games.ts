import { playGame, rollCharacter, startGame } from '../../../dist';
import { median, type Pace } from '../measure';
import { atMost, compared, kilobytes, type Row } from '../report';
import { stepAgainstJson } from '../step';
import { PARTY } from '../workloads';

type Request = Parameters<typeof playGame>[0];

interface Played {
  readonly request: Request;
  readonly phase: string;
  readonly bytes: number;
}

const GAMES = 5;
const STEPS_A_ROOM = 8;
const BODY_LIMIT = 2 ** 20;

/** Six rolled characters take the first choice, which goes on, fights by the round, and comes home when it must. */
function play(seed: string, rooms: number): Played[] {
  const characters = PARTY.map((each, index) => rollCharacter({ ...each, seed: `${seed}-${index}` }).result.state);
  const played: Played[] = [];
  let { state, phase, choices } = startGame({ characters, rooms, partyLevel: 1, seed }).result;
  for (let [choice] = choices; choice !== undefined && played.length < STEPS_A_ROOM * rooms; [choice] = choices) {
    const request = { game: state, command: choice.command };
    played.push({ request, phase, bytes: Buffer.byteLength(JSON.stringify(state)) });
    ({ state, phase, choices } = playGame(request).result);
  }
  return played;
}

function playAll(rooms: number): Played[] {
  return Array.from({ length: GAMES }, (_, index) => play(`bench-${index}`, rooms)).flat();
}

function sizeRow(work: string, played: readonly Played[], against: string, limit: number): Row {
  const ours = [Math.max(...played.map(({ bytes }) => bytes))];
  return compared({ work, against, unit: kilobytes, ours, theirs: [limit], target: atMost(1) });
}

function stepRow(pace: Pace, work: string, played: readonly Played[]): Promise<Row> {
  let next = 0;
  // A stride that shares no factor with most lengths, so that a short round still samples every game.
  const request = (): Request => (played[(next += 97) % played.length] as Played).request;
  const size = kilobytes(median(played.map(({ bytes }) => bytes)));
  return stepAgainstJson(pace, { work: `${work} (${size})`, run: playGame, request, target: atMost(5) });
}

export async function* games(pace: Pace): AsyncIterable<Row> {
  const [small, large] = [playAll(20), playAll(200)];
  const inBattle = ({ phase }: Played): boolean => phase === 'BATTLE';
  yield sizeRow('Largest game state, 20 rooms', small, '100,000 bytes', 100_000);
  yield sizeRow('Largest game state, 200 rooms', large, 'The body limit', BODY_LIMIT);
  yield await stepRow(
    pace,
    '`playGame` outside battle, 20 rooms',
    small.filter((each) => !inBattle(each)),
  );
  yield await stepRow(pace, '`playGame`, a round, 20 rooms', small.filter(inBattle));
  yield await stepRow(pace, '`playGame`, any step, 200 rooms', large);
}
