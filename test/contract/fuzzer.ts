import type { z } from 'zod';
import { TenfootError } from '../../src/core/errors';
import { LIMITS } from '../../src/core/limits';
import { times } from '../../src/core/math';
import type { Dice } from '../../src/dice/dice';
import { unloggedDice } from '../../src/dice/roller';
import type { Operation } from '../../src/operations/define';
import { outputOf } from '../../src/operations/define/envelope';
import { formatsOf, render } from '../../src/operations/define/formats';
import { inputOf, labelsOf } from '../../src/operations/define/input';
import { isRecord } from '../../src/core/is-record';
import {
  fieldsOf,
  isInteger,
  isWhole,
  itemOf,
  mostItems,
  outline,
  valuesOf,
  type Outline,
} from '../../src/shapes/outline';
import { prepare } from '../../src/operations/define/prepare';
import { RULESETS } from '../../src/rulesets';
import { call } from '../support/call';

const MOST_COST = 5_000;
const LONGEST_LIST = 200;
const MOST_REMEMBERED = 60;
const WRONG = [null, true, -1, 0, 0.5, 1e308, '', ' ', [], [[]], {}, { kind: 'battle' }, 'x'.repeat(600)];
const AWKWARD = ['__proto__', 'constructor', '</text><script>', '@everyone *x*', '\ud800', '\0', '火', '-', '0', '1/0'];
const PUNCTUATION = [...'{}[]():,"\\$!@&=%.-9e', '...', 'null', '%ff', '\\u', '@skip(if: true)'];
const NOTATION = [
  '1',
  '2',
  '0',
  '20',
  '999',
  'd',
  'd6',
  '1d8',
  'd%',
  '+',
  '-',
  '*',
  '/',
  '(',
  ')',
  'kh',
  'dl',
  '!',
  'rr<',
  'ro',
  '[a]',
  '#',
  ' ',
];

const ids = (catalog: 'monsters' | 'spells' | 'equipment' | 'magicItems'): string[] =>
  Object.values(RULESETS).flatMap((ruleset) => ruleset[catalog].all.map(({ id }) => id));
const NAMES: [RegExp, string[]][] = [
  [/monster/i, ids('monsters')],
  [/spell|prepared/i, ids('spells')],
  [/weapon|armor|kit|base/i, ids('equipment')],
  [/item/i, [...ids('equipment'), ...ids('magicItems')]],
];

/** Makes inputs from an operation's schema, and from the words and states that earlier answers held. */
export class Fuzzer {
  private readonly seen = new Map<string, unknown[]>();
  private dice: Dice = unloggedDice('');
  private labels: string[] = [];

  /** A greedy one favors the largest numbers, lists and texts that a schema allows. */
  constructor(private readonly greedy = false) {}

  /** The example or `from`, with a few of its parts replaced: mostly by values that the schema allows, so that the rules run. */
  input(operation: Operation, seed: string, from?: object): object {
    this.dice = unloggedDice(seed).stream(operation.name);
    this.labels = Object.keys(labelsOf(operation) ?? {});
    const type = outline(inputOf(operation));
    let input: unknown = from ?? { ...(fieldsOf(type).has('seed') ? { seed } : {}), ...operation.example };
    for (let left = this.die(4); left > 0; left--) input = this.mutated(type, input, '');
    return isRecord(input) ? input : {};
  }

  /** `text` with a few characters cut, doubled or replaced, as a careless hand or a broken client would leave it. */
  spoiled(text: string): string {
    for (let left = this.die(3); left > 0; left--) {
      const start = this.die(text.length + 1) - 1;
      const part = text.slice(start, start + this.die(4) - 1);
      const others = ['', part + part, this.pick(PUNCTUATION), this.pick(PUNCTUATION), this.pick(AWKWARD)];
      text = text.slice(0, start) + this.pick(others) + text.slice(start + part.length);
    }
    return text;
  }

  /** Runs one input. Gives what went wrong, unless that is a refusal. */
  fault(operation: Operation, input: object): unknown {
    try {
      const json = JSON.stringify(input);
      if (json.length > LIMITS.bodyBytes) return undefined;
      const prepared = prepare(operation, JSON.parse(json));
      if (prepared.cost > MOST_COST) return undefined;
      const answer = call(operation, input);
      if (operation.kind === 'download') return undefined;
      const type = outline(outputOf(operation));
      for (const format of formatsOf(type)) render(type, answer, format, prepared);
      this.learn(type, answer, '');
      return undefined;
    } catch (error) {
      return error instanceof TenfootError ? undefined : error;
    }
  }

  /** Remembers the states and words of an answer, for later inputs. */
  learn(type: Outline, value: unknown, name: string): void {
    if (value === null || name === 'rolls') return;
    if (type.info?.kind === 'state') {
      if (JSON.stringify(value).length > LIMITS.bodyBytes) throw new Error(`${name} does not fit in a request`);
      this.remember(type.info.name, value);
    }
    if (isWhole(type)) return;
    if (isInteger(type) && Math.abs(Number(value)) >= 2 ** 31) throw new Error(`${name} does not fit GraphQL’s Int`);
    if (typeof value === 'string' && value.length <= LIMITS.keyLength) this.remember(name, value);
    if (Array.isArray(value)) for (const entry of value.slice(0, 5)) this.learn(itemOf(type)!, entry, name);
    if (isRecord(value)) for (const [key, field] of fieldsOf(type)) this.learn(field, value[key], key);
  }

  private remember(name: string, value: unknown): void {
    this.seen.set(name, [value, ...(this.seen.get(name) ?? [])].slice(0, MOST_REMEMBERED));
  }

  private die(sides: number): number {
    return this.dice.die('', sides);
  }

  private pick<T>(entries: readonly T[]): T {
    return this.dice.pick('', entries);
  }

  private mutated(given: Outline, value: unknown, name: string): unknown {
    const type = this.branch(given, value);
    const [item, fields] = [itemOf(type), [...fieldsOf(type)]];
    if (name !== '' && this.die(type.info?.kind === 'state' ? 2 : 8) === 1) return this.fresh(given, name);
    if (item !== undefined && Array.isArray(value) && value.length > 0) {
      const index = this.die(value.length) - 1;
      if (this.die(this.greedy ? 3 : 12) === 1) return this.filled(type, value);
      if (this.die(5) === 1) return [...value, this.die(2) === 1 ? value[index] : this.fresh(item, name)];
      return value.with(index, this.mutated(item, value[index], name));
    }
    if (fields.length === 0 || !isRecord(value)) return this.fresh(given, name);
    const present = fields.filter(([key]) => typeof value[key] === 'object');
    const [key, field] = this.pick(present.length > 0 && this.die(2) === 1 ? present : fields);
    return { ...value, [key]: field.optional && this.die(8) === 1 ? undefined : this.mutated(field, value[key], key) };
  }

  /** A list at its longest, by repeating its entries. Keys must differ. */
  private filled(type: Outline, entries: readonly unknown[]): unknown[] {
    return times(Math.min(mostItems(type), this.greedy ? this.pick([10, 50, 10_000]) : LONGEST_LIST), (index) => {
      const entry = entries[index % entries.length];
      return isRecord(entry) && 'key' in entry && index >= entries.length ? { ...entry, key: `copy-${index}` } : entry;
    });
  }

  /** The branch of a union that a value belongs to, or any. */
  private branch(type: Outline, value?: unknown): Outline {
    const def = type.bare._zod.def;
    if (def.type !== 'union') return type;
    return outline(def.options.find((each) => (each as z.ZodType).safeParse(value).success) ?? this.pick(def.options));
  }

  private fresh(given: Outline, name: string): unknown {
    if (this.die(60) === 1) return this.pick(WRONG);
    const states = given.info?.kind === 'state' ? this.seen.get(given.info.name) : undefined;
    if (states !== undefined) return this.pick(states);
    const type = this.branch(given);
    const item = itemOf(type);
    if (item !== undefined && this.isGreedy()) return this.filled(type, [this.fresh(item, name)]);
    if (item !== undefined) return times(this.pick([0, 1, 1, 1, 2, 3]), () => this.fresh(item, name));
    if (valuesOf(type).length > 0) return this.pick(valuesOf(type));
    if (type.bare._zod.def.type === 'boolean') return this.die(2) === 1;
    if (type.bare._zod.def.type === 'number') return this.number(type);
    if (type.bare._zod.def.type !== 'object') return this.isGreedy() ? this.longText(type) : this.text(name);
    const fields = [...fieldsOf(type)];
    const chosen = fields.filter(([, field]) => !field.optional || this.die(fields.length) <= 2);
    return Object.fromEntries(chosen.map(([key, field]) => [key, this.fresh(field, key)]));
  }

  private number(type: Outline): number {
    const { minValue, maxValue } = type.bare as z.ZodNumber;
    const [least, most] = [Math.max(minValue ?? 0, -1e15), Math.min(maxValue ?? 0, 1e15)];
    if (this.isGreedy()) return most;
    const small = Math.min(most, Math.max(least, -5) + this.die(20) - 1);
    return this.pick([least, most, small, small, isInteger(type) ? Math.floor((least + most) / 2) : small / 3]);
  }

  private isGreedy(): boolean {
    return this.greedy && this.die(3) === 1;
  }

  private longText(type: Outline): string {
    return ''.padEnd(
      (type.bare as z.ZodString).maxLength ?? 1_000,
      this.pick(['x', 'a b ', '\u0001', '火', '9d9+', '*_']),
    );
  }

  private text(name: string): unknown {
    if (this.die(10) === 1) return this.pick(AWKWARD);
    if (name === 'label' && this.labels.length > 0) return this.pick(this.labels);
    if (/notation|damage/i.test(name)) return times(this.die(6), () => this.pick(NOTATION)).join('');
    if (/hitDice/i.test(name)) return this.pick(['1/2', '1-1', '3+1*', '20', '100', '0', '9+99***']);
    const names = NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? [];
    const known = [names, this.seen.get(name) ?? [], this.seen.get('key') ?? []].filter((each) => each.length > 0);
    return this.pick(this.pick([...known, ...known.slice(0, 1), AWKWARD]));
  }
}
