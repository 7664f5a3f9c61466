import { textAt, type Address } from './address';
import { ask } from './api';
import { Variable, type Input } from './call';
import { packInUse } from './kept/pack';

export const RULESETS = [
  ['BASIC', 'Basic, 1991'],
  ['BX', 'B/X, 1981'],
] as const;

export function rulesetName(ruleset: string): string {
  return RULESETS.find(([id]) => id === ruleset)?.[1] ?? ruleset;
}

/** The fields of a call that say what it is played by. */
export function rulesAt(address: Address): Input {
  const pack = packInUse();
  return { ruleset: textAt(address, 'ruleset'), packs: pack && [new Variable('pack', 'Pack!', pack)] };
}

/** The service's default. If it does not say, the page's own call will tell why. */
export async function defaultRuleset(): Promise<string | undefined> {
  const call = { operation: 'class', kind: 'look-up', route: '/v1/classes/{id}', fields: ['ruleset'] } as const;
  const answer = await ask<{ ruleset: string }>({ ...call, input: { id: 'fighter' } }).catch(() => undefined);
  return answer?.ruleset;
}
