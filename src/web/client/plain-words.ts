import type { Suggestion } from '../../core/errors';
import { capitalized } from '../../core/words';
import { labelOf } from './monster-names';

/** Operations, their limits and their fields, none of which a referee at this page can reach. */
const API_TALK =
  /\b(resolve|roll|check|generate|simulate|describe|import|max)[A-Z]\w+|units of work|several requests|search operation/;
const NO_RECORD = /\b[A-Z]{2,} has no ([a-z ]+) called "(.+?)"\./;
const NOT_A_NUMBER = /^(?:Int|Float) cannot represent .*?value: (.*)$/;
const NOT_A_CHOICE = /^(?:Value|Enum) .*?("[^"]*") does not exist in .*|^Enum .*? non-enum value: ("[^"]*").*/;

/** Such as `the monster “mud-imp”`, if the problem is that the rules have no such record. */
export function missingRecord(message: string): string | undefined {
  const [, noun, name] = NO_RECORD.exec(message) ?? [];
  return name === undefined ? undefined : `the ${noun} “${name}”`;
}

export function withoutApiTalk(text: string): string {
  return text
    .split(/(?<=[.?]) /)
    .filter((sentence) => !API_TALK.test(sentence))
    .join(' ');
}

/** A problem in the form's terms: the field by its label, and records by their names. */
export function plainProblem(
  message: string,
  path: string,
  label?: string,
  records: readonly Suggestion[] = [],
): string {
  const [, figure] = NOT_A_NUMBER.exec(message) ?? [];
  if (figure !== undefined) return `A whole number of a sensible size is needed, not ${figure}.`;
  const [, choice, text] = NOT_A_CHOICE.exec(message) ?? [];
  if ((choice ?? text) !== undefined) return `${choice ?? text} is not one of the choices.`;
  const isAboutField = label !== undefined && message.startsWith(`${path} `);
  const labeled = isAboutField ? capitalized(label) + message.slice(path.length) : message;
  return withoutApiTalk(labeled).replace(/"[^"]*"|[\w-]+/g, (word) => {
    const record = records.find(({ id }) => id === word);
    return record === undefined ? word : labelOf(record);
  });
}
