import type { MonsterDraft } from '../../../../src/rules/model/schemas/monster';
import { importMonsters } from '../../../../src/operations/imports';
import { call } from '../../../support/call';

export type Imported = ReturnType<typeof read>[number];

export function read(text: string, ruleset = 'BX') {
  const { monsters } = call(importMonsters, { text, ruleset });
  return monsters.map((monster) => ({ ...monster, record: monster.record as MonsterDraft }));
}

export function one(text: string): Imported {
  const [monster, ...others] = read(text);
  if (monster === undefined || others.length > 0) throw new Error(`Not one monster: ${text}`);
  return monster;
}

/** `Name | 5 [14] | 3+1* | 2 × paw (1d3) | 8`. */
export function figures({ name, armorClass, ascendingArmorClass, hitDice, attacksText, morale }: Imported): string {
  return `${name} | ${armorClass} [${ascendingArmorClass}] | ${hitDice.text} | ${attacksText} | ${morale}`;
}
