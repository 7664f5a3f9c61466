import type { Operation } from '../../src/operations/define';
import type { Envelope } from '../../src/operations/define/envelope';
import type { AnswerOf } from '../../src/operations/define/signature';
import { call } from './call';
import { type Script, supplied } from './dice';

/** Calls an action with these faces first and the seed after, and fails if any face is left over. */
export function withFaces<O extends Operation>(operation: O, input: object, script: Script): AnswerOf<O> {
  const answer = call(operation, { ...input, dice: supplied(script) });
  expect((answer as Envelope<unknown>).unusedDice).toEqual([]);
  return answer;
}
