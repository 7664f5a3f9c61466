/** What an input may not mean as it was read. Its type says so once, and every operation that takes it tells. */
import { z } from 'zod';
import { isRecord } from '../../core/is-record';
import { memoized } from '../../core/memo';
import { counted } from '../../core/words';
import type { Card, View } from '../../formats/card';
import type { Ruleset } from '../../rules/model/ruleset';
import { fieldsOf, isWhole, itemOf, outline, type Outline } from '../../shapes/outline';
import { inputOf } from './input';
import type { Call } from './prepare';

const MOST_WARNINGS = 20;

export const warningsField = z
  .array(z.string())
  .describe(
    'What was assumed about the input, or may have been misread. A result that has `notes` repeats them there.',
  );

function reachesWarning(type: Outline, seen: Set<unknown>): boolean {
  if (type.info?.warnings !== undefined) return true;
  if (isWhole(type) || seen.has(type.bare)) return false;
  seen.add(type.bare);
  const item = itemOf(type);
  return (item === undefined ? [...fieldsOf(type).values()] : [item]).some((part) => reachesWarning(part, seen));
}

export const canWarn = memoized((type: Outline) => reachesWarning(type, new Set()));

const warningFields = memoized((type: Outline) => [...fieldsOf(type)].filter(([, field]) => canWarn(field)));

function allWarnings(type: Outline, value: unknown, ruleset: Ruleset, path: string): string[] {
  const inside = (part: string | number): string => (path === '' ? String(part) : `${path}.${part}`);
  const item = itemOf(type);
  if (item !== undefined && Array.isArray(value)) {
    return value.flatMap((entry, index) => allWarnings(item, entry, ruleset, inside(index)));
  }
  if (!isRecord(value)) return [];
  return [
    ...(type.info?.warnings?.(value, ruleset) ?? []).map((warning) => `${path}: ${warning}`),
    ...warningFields(type).flatMap(([name, field]) => allWarnings(field, value[name], ruleset, inside(name))),
  ];
}

/** Of an input that its operation has accepted. Each begins with the path of the part that it is about. */
export function warningsOf({ operation, input, ruleset, stateWarnings }: Call): string[] {
  const type = outline(inputOf(operation));
  const all = [...stateWarnings, ...(canWarn(type) ? allWarnings(type, input, ruleset, '') : [])];
  if (all.length <= MOST_WARNINGS) return all;
  return [...all.slice(0, MOST_WARNINGS), `And ${counted(all.length - MOST_WARNINGS, 'more warning')}.`];
}

function withNotes(result: unknown, change: (notes: readonly string[]) => string[]): unknown {
  return isRecord(result) && Array.isArray(result.notes) ? { ...result, notes: change(result.notes) } : result;
}

/** For the caller who reads only the result. */
export function notingWarnings(result: unknown, warnings: readonly string[]): unknown {
  return warnings.length === 0 ? result : withNotes(result, (notes) => [...warnings, ...notes]);
}

/** A sheet has warnings of its own, and may have said some of these already. */
function besideOwn(own: readonly string[], warnings: readonly string[]): string[] {
  return [...own, ...warnings.filter((warning) => !own.some((said) => warning.endsWith(said)))];
}

/** A query's output, which has no envelope to hold them. */
export function warnedOutput(call: Call, output: unknown): unknown {
  if (call.stateWarnings.length > 0 && isRecord(output) && Array.isArray(output.warnings)) {
    return { ...output, warnings: besideOwn(output.warnings, warningsOf(call)) };
  }
  if (!canWarn(outline(inputOf(call.operation)))) return output;
  const warnings = warningsOf(call);
  return Object.assign({ warnings }, notingWarnings(output, warnings));
}

/** A result's card, with the warnings first and only once. They give a monster's figures, so players see none. */
export function warnedCard(
  result: unknown,
  warnings: readonly string[],
  view: View,
  cardOf: (result: unknown) => Card,
): Card {
  if (warnings.length === 0) return cardOf(result);
  const card = cardOf(withNotes(result, (notes) => notes.filter((note) => !warnings.includes(note))));
  return view === 'PLAYER' ? card : { ...card, blocks: [{ heading: 'Warnings', items: warnings }, ...card.blocks] };
}
