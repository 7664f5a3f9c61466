import { checkPack } from '../../../src/operations/all';
import { applyPack } from '../../../src/packs/apply';
import { readPack } from '../../../src/packs/read';
import { RULESETS } from '../../../src/rulesets';
import { call } from '../../support/call';

/** The input fields that bring one pack. */
export function under(content: object, ruleset = 'BASIC') {
  return { ruleset, packs: [{ id: 'ours', ...content }] };
}

export function rulesetUnder(content: object) {
  const { ruleset, problems } = applyPack(RULESETS.BASIC, readPack(JSON.stringify({ id: 'ours', ...content })));
  expect(problems).toEqual([]);
  return ruleset;
}

/** A pack's problems, as messages by path. */
export function problemsOf(content: object | string, ruleset?: string): Record<string, string> {
  const pack = typeof content === 'string' ? content : { id: 'ours', ...content };
  const { valid, problems } = call(checkPack, { pack, ruleset });
  expect(valid).toBe(problems.length === 0);
  return Object.fromEntries(problems.map(({ path, message }) => [path, message]));
}
