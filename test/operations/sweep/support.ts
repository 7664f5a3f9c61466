import type { Operation } from '../../../src/operations/define';
import { call } from '../../support/call';
import { supplied, type Script } from '../../support/dice';

/** The result of an action on these faces, all of which it must use. Whatever is not scripted comes from the seed. */
export function rolled(operation: Operation, input: object, script: Script = {}) {
  const { result, unusedDice } = call(operation, { ...input, dice: supplied(script) });
  expect(unusedDice).toEqual([]);
  return result;
}

export function kinds({ conditions }: { conditions: readonly { kind: string }[] }): string[] {
  return conditions.map(({ kind }) => kind);
}

/** A fighter of level 5 with Armor Class 9 and 40 hit points. */
export const VICTIM = { class: 'FIGHTER', level: 5, armorClass: 9, hitPoints: 40 };
