import { interleaved, type Pace } from './measure';
import { compared, duration, type Row, type Target } from './report';

interface Step<Input> {
  readonly work: string;
  /** One of the library's functions. */
  readonly run: (input: Input) => unknown;
  /** The next request. Making it is not timed. */
  readonly request: () => Input;
  readonly target?: Target;
}

/**
 * An operation's own time, against that of parsing its request and serializing its answer, which any stateless service
 * must spend. All three are timed in every call, in the order that a server does them.
 */
export async function stepAgainstJson<Input>(pace: Pace, { work, run, request, target }: Step<Input>): Promise<Row> {
  const json: number[] = [];
  const step = (ms: number): number => {
    let [calls, own, whole] = [0, 0, 0];
    for (; whole < ms; calls++) {
      const body = JSON.stringify(request());
      const received = performance.now();
      const input: Input = JSON.parse(body);
      const parsed = performance.now();
      const answer = run(input);
      own += performance.now() - parsed;
      if (JSON.stringify(answer) === undefined) throw new Error('The step gave nothing');
      whole += performance.now() - received;
    }
    json.push(((whole - own) * 1e6) / calls);
    return (own * 1e6) / calls;
  };
  // V8 optimizes the hundreds of functions in a step only after some thousands of calls.
  const { ours } = await interleaved({ ...pace, warmUpMs: 3 * pace.warmUpMs }, { ours: step });
  return compared({ work, against: 'Its JSON', unit: duration, ours, theirs: json.slice(-ours.length), target });
}
