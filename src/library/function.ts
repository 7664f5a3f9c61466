import { badInput } from '../core/errors';
import { isRecord } from '../core/is-record';
import { listed, quoted } from '../core/words';
import type { View } from '../formats/card';
import type { Operation } from '../operations/define';
import { changedStates } from '../operations/define/changed';
import { outputOf, type Answering } from '../operations/define/envelope';
import { formatsOf, render, type Format, type Rendered } from '../operations/define/formats';
import type { ChangedState } from '../operations/define/held';
import { answer, download, plainLink, type Host } from '../operations/define/perform';
import { PLAIN_REGISTRY, prepare } from '../operations/define/prepare';
import { resolveRules, type Asked } from '../operations/define/resolve';
import type { AnswerOf, InputOf } from '../operations/define/signature';
import { statesIn } from '../operations/define/states';
import { RULESET_IDS } from '../rules/model/basics';
import type { RulesContext } from '../rules/model/context';
import { freshSeed } from '../server/seed';
import { outline } from '../shapes/outline';

type Arguments<Input> = object extends Input ? [input?: Input] : [input: Input];

interface Formattable<Answer> {
  /**
   * An answer of this function in another format. `view` is that of an action's answer, or else `REFEREE`. A copy of an
   * answer, such as one that was stored, needs the packs and options of its call again, as `rules`.
   */
  format<F extends Format>(answer: Answer, format: F, view?: View, rules?: Omit<Asked, 'ruleset'>): Rendered[F];
}

interface Changing<Input, Answer> {
  /** Every character, group and hoard state that this function made or changed when it gave `answer` to `input`. */
  changed(answer: Answer, input: Input): ChangedState[];
}

/** An operation as a plain function: the same input and answer as over HTTP, and a `TenfootError` for a refusal. */
export type OperationFunction<O extends Operation> = ((...input: Arguments<InputOf<O>>) => AnswerOf<O>) &
  (O extends { kind: 'download' } ? unknown : Formattable<AnswerOf<O>>) &
  (O extends { kind: 'action' | 'simulation' } ? Changing<InputOf<O>, AnswerOf<O>> : unknown);

const HOST: Host = { freshSeed, link: plainLink };

/** The rules of answers that were made under packs or options, which an answer does not repeat. */
const RULES_OF = new WeakMap<object, RulesContext>();

function rulesOf(operation: Answering, value: unknown, rules: Asked = {}): RulesContext {
  const ruleset = RULESET_IDS.find((id) => isRecord(value) && value.ruleset === id);
  const states = statesIn(outline(outputOf(operation)), value);
  return resolveRules(operation, { ...rules, ruleset }, states, PLAIN_REGISTRY);
}

/** It reads the input again, so that no call has to be remembered, and a stored answer will do. */
function changedBy(operation: Operation, value: unknown, input: unknown): ChangedState[] {
  const usage = `Call ${operation.name}.changed(answer, input) with a whole answer, and the input that it was given for.`;
  if (!isRecord(value) || !isRecord(value.result)) throw badInput(usage, 'answer');
  if (input === undefined) throw badInput(usage, 'input');
  return changedStates(prepare(operation, input), value);
}

export function asFunction<O extends Operation>(operation: O): OperationFunction<O>;
export function asFunction(operation: Operation): unknown {
  if (operation.kind === 'download') return (input: unknown) => download(prepare(operation, input), HOST);
  const format = (value: unknown, wanted: Format, view?: View, rules?: Asked): unknown => {
    const type = outline(outputOf(operation));
    if (!formatsOf(type).includes(wanted)) {
      throw badInput(
        `${operation.name} has no format ${quoted(wanted)}. Use ${listed(formatsOf(type), 'or')}.`,
        'format',
      );
    }
    const own = isRecord(value) && value.view === 'PLAYER' ? 'PLAYER' : 'REFEREE';
    const known = rules === undefined && isRecord(value) ? RULES_OF.get(value) : undefined;
    return render(type, value, wanted, { ...(known ?? rulesOf(operation, value, rules)), view: view ?? own });
  };
  const run = (input: unknown): unknown => {
    const call = prepare(operation, input);
    const value = answer(call, HOST);
    if (isRecord(value) && (call.packs.length > 0 || Object.keys(call.options).length > 0)) RULES_OF.set(value, call);
    return value;
  };
  const changed = (value: unknown, input: unknown): ChangedState[] => changedBy(operation, value, input);
  return Object.assign(run, operation.kind === 'query' ? { format } : { format, changed });
}
