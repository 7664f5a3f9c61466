import { resolveRound, startBattle } from '../../../src/operations/battle';
import type { AnswerOf } from '../../../src/operations/define/signature';
import { call, refusal, type Refusal } from '../../support/call';
import { supplied, type Script } from '../../support/dice';

export type Battle = AnswerOf<typeof startBattle>['result'];

/** Hits Armor Class 9 on a 10, for 1d6, and never checks morale. */
export function soldier(key: string, more: object = {}): object {
  return { key, hitPoints: 20, morale: 12, ...more };
}

/** Stands there and is hit. */
export function post(key: string, more: object = {}): object {
  return soldier(key, { defaultOrder: { kind: 'WAIT' }, ...more });
}

export function sides(one: object[], other: object[]): object[] {
  return [
    { name: 'us', surprised: false, combatants: one },
    { name: 'them', surprised: false, combatants: other },
  ];
}

/** Two sides with no names, who may be surprised. */
export function versus(one: object[], other: object[]): object[] {
  return [{ combatants: one }, { combatants: other }];
}

/** Toe to toe, with nobody surprised. */
export function start(one: object[], other: object[], more: object = {}): Battle {
  return call(startBattle, { sides: sides(one, other), distance: 5, ...more }).result;
}

/** Our side has the initiative unless the script says otherwise. Every scripted face must be used. */
export function round({ state }: Battle, script: Script = {}, orders: object[] = []): Battle {
  const dice = supplied({ initiative: [6, 1], ...script });
  const { result, unusedDice } = call(resolveRound, { battle: state, orders, dice });
  expect(unusedDice).toEqual([]);
  return result;
}

export function refused({ state }: Battle, order: object): Refusal {
  return refusal(resolveRound, { battle: state, orders: [order] });
}

export function who(battle: Battle, key: string): Battle['sides'][number]['combatants'][number] {
  return battle.sides.flatMap(({ combatants }) => combatants).find((each) => each.key === key)!;
}

export function hp(battle: Battle, key: string): number {
  return who(battle, key).hitPoints.current;
}

/** The actors of the events of these kinds, in order. */
export function actors({ events }: Battle, ...kinds: string[]): (string | null)[] {
  return events.filter(({ kind }) => kinds.includes(kind)).map(({ actor }) => actor);
}

export function told({ events }: Battle): string {
  return events.map(({ text }) => text).join(' ');
}

/** An average member of a class, with only these things. */
export function carrying(combatant: object, equipment: object[], more: object = {}): object {
  const [character] = start([combatant], [post('post')], more).characters;
  return { character: { ...character!.state, equipment } };
}

export const BX = { ruleset: 'BX' };

export function item(itemId: string, more: object = {}): object {
  return { key: itemId, itemId, ...more };
}

export function order(combatant: string, kind: string, more: object = {}): object {
  return { combatant, kind, ...more };
}

export function mage(spells: string[], more: object = {}): object {
  return { class: 'MAGIC_USER', level: 5, key: 'mage', hitPoints: 20, spells, ...more };
}

export function conditions(battle: Battle, key: string): string[] {
  return who(battle, key).conditions.map(({ kind }) => kind);
}
