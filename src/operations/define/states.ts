import { isRecord } from '../../core/is-record';
import { memoized } from '../../core/memo';
import type { Header } from '../../rules/model/state';
import { fieldsOf, isWhole, itemOf, type Outline } from '../../shapes/outline';

export interface SentState {
  readonly path: string;
  readonly state: Header<string>;
}

function reachesState(type: Outline, seen: Set<unknown>): boolean {
  if (isWhole(type)) return type.info?.kind === 'state';
  if (seen.has(type.bare)) return false;
  seen.add(type.bare);
  const item = itemOf(type);
  return (item === undefined ? [...fieldsOf(type).values()] : [item]).some((part) => reachesState(part, seen));
}

const holdsState = memoized((type: Outline) => reachesState(type, new Set()));

const stateFieldsOf = memoized((type: Outline) => [...fieldsOf(type)].filter(([, field]) => holdsState(field)));

type Path = readonly (string | number)[];

function outermost(type: Outline, value: unknown, path: Path, keptOnly: boolean): SentState[] {
  if (value === undefined || value === null || !holdsState(type)) return [];
  if (isWhole(type)) return [{ path: path.join('.'), state: value as Header<string> }];
  const item = itemOf(type);
  if (item !== undefined && Array.isArray(value)) {
    return value.flatMap((entry, index) => outermost(item, entry, [...path, index], keptOnly));
  }
  const fields = keptOnly ? (type.info?.kept?.(value) ?? value) : value;
  if (!isRecord(fields)) return [];
  return stateFieldsOf(type).flatMap(([name, field]) => outermost(field, fields[name], [...path, name], keptOnly));
}

/** The outermost states in a checked input. */
export function statesIn(type: Outline, value: unknown): SentState[] {
  return outermost(type, value, [], false);
}

/** The outermost states in an answer, but for those that only describe a part of another. */
export function statesToKeep(type: Outline, answer: unknown): SentState[] {
  return outermost(type, answer, [], true);
}

/** `answer` with each of its outermost states changed. All but the states are its own copies, and change in place. */
export function withStates(type: Outline, answer: unknown, change: (state: Header<string>) => Header<string>): unknown {
  if (answer === null || !holdsState(type)) return answer;
  if (isWhole(type)) return change(answer as Header<string>);
  const item = itemOf(type);
  if (item !== undefined) return (answer as readonly unknown[]).map((entry) => withStates(item, entry, change));
  const fields = answer as Record<string, unknown>;
  for (const [name, field] of stateFieldsOf(type)) {
    if (name in fields) fields[name] = withStates(field, fields[name], change);
  }
  return answer;
}
