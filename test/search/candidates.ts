import { TenfootError } from '../../src/core/errors';
import { LIMITS } from '../../src/core/limits';
import { times } from '../../src/core/math';
import type { Dice } from '../../src/dice/dice';
import type { Operation } from '../../src/operations/define';
import { outputOf } from '../../src/operations/define/envelope';
import { outline } from '../../src/shapes/outline';
import { prepare } from '../../src/operations/define/prepare';
import { OPERATIONS } from '../../src/operations/list';
import { createSchema } from '../../src/server/graphql/schema';
import { formatsFor } from '../../src/server/rest/input';
import { Fuzzer } from '../contract/fuzzer';
import { DocumentWriter, type Generated, type Shape } from '../support/documents';
import { overRest, type Sent } from '../support/wire';
import { SHAPES } from './shapes';

const DOCUMENTS_A_ROUND = 20;
const SHAPES_A_ROUND = 15;
/** Inputs are drawn again until the schema takes one, since those reach the rules. */
const TRIES = 5;

export interface Candidate {
  readonly name: string;
  readonly sent: Sent;
  /** Told of its answer, and of its score by each measure. */
  learn?(answer: Buffer): void;
  rate?(measure: string, score: number): void;
}

function priceOf(operation: Operation, input: object): number | undefined {
  try {
    return prepare(operation, JSON.parse(JSON.stringify(input))).cost;
  } catch (error) {
    // The service is sent it all the same, and any failure shows there.
    return error instanceof TenfootError ? undefined : 0;
  }
}

function shapeFrom(dice: Dice): Shape {
  const pick = (...choices: number[]): number => dice.pick('', choices);
  return {
    directives: dice.percent('', 30),
    width: pick(4, 8, 30),
    roots: pick(1, 5, 40),
    aliasLength: pick(1, 1, 200, 5_000),
  };
}

/** A document is sent twice, since it takes another path once it is known. */
function twice(candidate: Omit<Candidate, 'sent'>, document: Generated): Candidate[] {
  return times(2, () => ({ ...candidate, sent: { path: '/graphql', body: JSON.stringify(document) } }));
}

/** Makes each round's requests. An operation's input is a mutation of its example, or of one that scored highest. */
export class Candidates {
  private readonly fuzzer = new Fuzzer(true);
  private readonly writer = new DocumentWriter(createSchema());
  private readonly best = new Map(
    OPERATIONS.map((each) => [each, new Map<string, { input: object; score: number }>()]),
  );
  private shapesSent = 0;

  /** An input that admits to costing more than `mostPrice` has nothing to teach, and would only take time. */
  constructor(private readonly mostPrice: number) {
    for (const operation of OPERATIONS) this.fuzzer.fault(operation, operation.example);
  }

  round(seed: string, dice: Dice): Candidate[] {
    return [
      ...OPERATIONS.flatMap((operation) => this.call(operation, seed, dice)),
      ...times(DOCUMENTS_A_ROUND, (index) => this.writer.write(`${seed} ${index}`, shapeFrom(dice))).flatMap(
        (document) => twice({ name: 'a generated document' }, document),
      ),
      ...times(SHAPES_A_ROUND, () => this.shaped(dice)).flat(),
    ];
  }

  private shaped(dice: Dice): Candidate[] {
    const shapes = Object.entries(SHAPES);
    const [name, make] = shapes[this.shapesSent++ % shapes.length]!;
    // Even on a log scale: the worst for the event loop is the largest that stays on it.
    const size = Math.round(10 ** (dice.die('', 300) / 100));
    const sent = make(size);
    return times(sent.path === '/graphql' ? 2 : 1, () => ({ name: `${name} (${size})`, sent }));
  }

  private input(operation: Operation, seed: string, dice: Dice): object | undefined {
    const parent = dice.pick('', [undefined, ...this.best.get(operation)!.values()])?.input;
    for (let tried = 1; tried <= TRIES; tried++) {
      const input = this.fuzzer.input(operation, `${seed} ${tried}`, parent);
      if (JSON.stringify(input).length > LIMITS.bodyBytes) continue;
      const price = priceOf(operation, input);
      if (price === undefined ? tried === TRIES : price <= this.mostPrice) return input;
    }
    return undefined;
  }

  private call(operation: Operation, seed: string, dice: Dice): Candidate[] {
    const input = this.input(operation, seed, dice);
    if (input === undefined) return [];
    const best = this.best.get(operation)!;
    const rate: Candidate['rate'] = (measure, score) => {
      if (score > (best.get(measure)?.score ?? 0)) best.set(measure, { input, score });
    };
    const { name } = operation;
    const sent = overRest(operation, input);
    if (operation.kind === 'download') return [{ name, sent, rate }];
    const way = dice.pick('', ['json', 'json', 'graphql', dice.pick('', formatsFor(operation)) ?? 'json']);
    if (way === 'graphql')
      return twice({ name, rate }, this.writer.writeCall(seed, shapeFrom(dice), operation, { ...input }));
    if (way !== 'json')
      return [{ name, rate, sent: { ...sent, path: `${sent.path}${sent.body ? '?' : '&'}format=${way}` } }];
    return [{ name, sent, rate, learn: (answer) => this.learn(operation, answer) }];
  }

  private learn(operation: Exclude<Operation, { kind: 'download' }>, answer: Buffer): void {
    if (answer.length > LIMITS.bodyBytes) return;
    try {
      this.fuzzer.learn(outline(outputOf(operation)), JSON.parse(String(answer)), '');
    } catch (error) {
      console.log(`Note: ${operation.name}: ${error}`);
    }
  }
}
