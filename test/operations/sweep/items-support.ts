import { adjustCharacter, resolveAttack, rollSavingThrow, useMagicItem } from '../../../src/operations/combat';
import { startExpedition } from '../../../src/operations/exploration';
import { magicItem } from '../../../src/operations/lookups';
import { call, refusal } from '../../support/call';
import { hero, worn, type Traits, type Typed } from '../../support/characters';
import type { Script } from '../../support/dice';
import { rolled } from './support';

export type Edition = 'BASIC' | 'BX';
export const BOTH: Edition[] = ['BASIC', 'BX'];

/** A home-made foe that outlives any one blow or blast. */
export const DUMMY = { armorClass: 9, hitPoints: 200 };

type Gear = string | NonNullable<Typed['equipment']>[number];

/** A character of level 3 and 60 hit points. An item given by its id is worn. */
export function owner(ruleset: Edition, gear: Gear[], traits: Traits = {}): Typed {
  const equipment = gear.map((each) => (typeof each === 'string' ? worn(each) : each));
  return hero({ ruleset, level: 3, hitPointsByLevel: [20, 20, 20], hitPoints: 60, equipment, ...traits });
}

/** Uses the first item in the pack, unless `more` names another. */
export function use(character: Typed, more: object = {}, script: Script = {}) {
  return rolled(useMagicItem, { user: { character }, item: character.equipment![0]!.key, ...more }, script);
}

export function whyNot(character: Typed, more: object = {}): string {
  return refusal(useMagicItem, { user: { character }, item: character.equipment![0]!.key, ...more }).message;
}

/** A home-made user, whom no class limits, works a lent item. */
export function lend(ruleset: Edition, item: string, more: object = {}, script: Script = {}) {
  return rolled(useMagicItem, { ruleset, user: DUMMY, item, ...more }, script);
}

export function strike(character: Typed, more: object = {}, script: Script = {}) {
  return rolled(resolveAttack, { attacker: { character }, target: DUMMY, ...more }, script);
}

export function after(character: Typed, rounds: number, more: object = {}): Typed {
  return call(adjustCharacter, { character, rounds, ...more }).result.character.state;
}

/** What is added to its d20. */
export function saveBonus(character: Typed, save: string, more: object = {}): number {
  return rolled(rollSavingThrow, { combatant: { character }, save, ...more }, { save: [10] }).total - 10;
}

/** Feet a turn, as an expedition reckons it. */
export function movement(character: Typed): number | null {
  return call(startExpedition, { characters: [character] }).result.movement;
}

export function noteOf({ notes }: { notes: string[] }): string {
  return notes.join(' ');
}

/** All that the look-up marks as the referee's. */
export function refereed(ruleset: Edition, id: string): string {
  const { powers } = call(magicItem, { ruleset, id });
  return powers.flatMap(({ referee, description }) => (referee ? description : [])).join(' ');
}
