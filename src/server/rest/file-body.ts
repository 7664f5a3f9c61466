import { isRecord } from '../../core/is-record';
import type { FileBody, Operation } from '../../operations/define';
import { inputOf } from '../../operations/define/input';

const FIRST_FIELD = /^\s*\{\s*"(\w+)"\s*:/;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a body is the file that an operation reads, and not the JSON of its input. */
export function isFileBody(operation: Operation, { field, isFile }: FileBody, text: string): boolean {
  if (text.trim() === '') return false;
  const isKnown = (name: string): boolean => Object.hasOwn(inputOf(operation).shape, name);
  const json = jsonIn(text);
  // Spoiled JSON that starts as an input does is refused as one.
  if (json === undefined) return !isKnown(FIRST_FIELD.exec(text)?.[1] ?? '');
  if (!isRecord(json)) return true;
  return !Object.hasOwn(json, field) && (isFile?.(json) ?? !Object.keys(json).every(isKnown));
}
