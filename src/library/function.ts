import { badInput } from '../core/errors';
import { listed, quoted } from '../core/words';
import type { View } from '../formats/card';
import type { Operation } from '../operations/define';
import { outputOf } from '../operations/define/envelope';
import { formatsOf, render, type Format, type Rendered } from '../operations/define/formats';
import { isRecord, outline } from '../operations/define/outline';
import { answer, download, plainLink, type Host } from '../operations/define/perform';
import { prepare } from '../operations/define/prepare';
import { contextOfAnswer } from '../operations/define/resolve';
import type { AnswerOf, InputOf } from '../operations/define/signature';
import { freshSeed } from '../server/seed';

type Arguments<Input> = object extends Input ? [input?: Input] : [input: Input];

interface Formattable<Answer> {
  /** An answer of this function in another format. `view` is that of an action's answer, or else `REFEREE`. */
  format<F extends Format>(answer: Answer, format: F, view?: View): Rendered[F];
}

/** An operation as a plain function: the same input and answer as over HTTP, and a `TenfootError` for a refusal. */
export type OperationFunction<O extends Operation> = ((...input: Arguments<InputOf<O>>) => AnswerOf<O>) &
  (O extends { kind: 'download' } ? unknown : Formattable<AnswerOf<O>>);

const HOST: Host = { freshSeed, link: plainLink };

export function asFunction<O extends Operation>(operation: O): OperationFunction<O>;
export function asFunction(operation: Operation): unknown {
  if (operation.kind === 'download') return (input: unknown) => download(prepare(operation, input), HOST);
  const format = (value: unknown, wanted: Format, view?: View): unknown => {
    const type = outline(outputOf(operation));
    if (!formatsOf(type).includes(wanted)) {
      throw badInput(
        `${operation.name} has no format ${quoted(wanted)}. Use ${listed(formatsOf(type), 'or')}.`,
        'format',
      );
    }
    const own = isRecord(value) && value.view === 'PLAYER' ? 'PLAYER' : 'REFEREE';
    return render(type, value, wanted, { ...contextOfAnswer(type, value), view: view ?? own });
  };
  return Object.assign((input: unknown) => answer(prepare(operation, input), HOST), { format });
}
