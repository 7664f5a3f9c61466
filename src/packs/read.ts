import { badInput, limitExceeded, type Problem } from '../core/errors';
import { isRecord } from '../core/is-record';
import { checkKeysDiffer, parseJson } from '../core/json';
import { LIMITS } from '../core/limits';
import { grouped } from '../core/words';
import { parseYaml } from '../imports/yaml';
import { idFor, outerSchema, type PackHead, type RecordList } from './pack';
import { checked } from './tidy';

/** A pack that has been read, before its records are checked against any ruleset. */
export interface Pack {
  readonly id: string;
  readonly head: PackHead;
  readonly records: Readonly<Partial<Record<RecordList, readonly unknown[] | undefined>>>;
  /** Those of its head. */
  readonly problems: readonly Problem[];
  /** As it was written, in JSON's terms. */
  readonly document: Readonly<Record<string, unknown>>;
  /** Its length as JSON, with any aliases written out. */
  readonly size: number;
}

const JSON_START = /^\s*(\{\s*["}]|\[)/;

/** From JSON or YAML. It refuses only what is no document at all. */
export function readPack(text: string): Pack {
  if (text.length > LIMITS.bodyBytes) {
    throw limitExceeded(`A pack has at most ${grouped(LIMITS.bodyBytes)} characters. Split it into several.`);
  }
  const isJson = JSON_START.test(text);
  const document = isJson ? parseJson(text.trim(), 'The pack') : parseYaml(text, 'The pack');
  if (isJson) checkKeysDiffer(text, 'The pack');
  if (!isRecord(document)) {
    throw badInput('A pack is one object with an id and lists of records, such as { "id": "ours", "monsters": [] }.');
  }
  const { value = {}, problems } = checked(outerSchema, document, '');
  const id = value.id ?? (value.name === undefined ? undefined : idFor(value.name));
  const isNamed = id !== undefined || problems.some(({ path }) => path === 'id' || path === 'name');
  const nameless = isNamed
    ? []
    : [{ path: 'id', message: 'A pack needs an id, which is how states name it. Add one, such as "our-table".' }];
  return {
    id: id ?? '',
    head: value,
    records: value,
    problems: [...problems, ...nameless],
    document,
    size: isJson ? text.length : JSON.stringify(document).length,
  };
}
