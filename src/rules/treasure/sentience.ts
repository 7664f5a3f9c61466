import { required } from '../../core/errors';
import type { Dice } from '../../dice/dice';
import type { CarriedItem } from '../items/carried';
import type { Alignment } from '../model/basics';
import type { SentienceRules, SwordMind, SwordPower } from '../model/edition/treasure';

export type Sentience = NonNullable<CarriedItem['sentience']>;

/** "Roll twice" has no end of its own, so it stops here (ruling: sword-roll-twice). */
const MOST_POWERS = 8;
const MOST_LANGUAGES = 20;

/** A sword's mind, if it has one. */
export function rollSentience(rules: SentienceRules | undefined, dice: Dice): Sentience | undefined {
  if (rules === undefined) return undefined;
  const hasPurpose = dice.die('sentience', rules.purposeOneIn) === 1;
  if (!hasPurpose && !dice.percent('sentience', rules.percent)) return undefined;
  const mind = hasPurpose ? required(rules.minds.at(-1), 'sword minds') : dice.pick('sentience', rules.minds);
  const ego = hasPurpose ? rules.egoDie : dice.die('sentience', rules.egoDie);
  const { alignment } = dice.row('sentience', rules.alignments);
  const languages = mind.speaks ? rollLanguages(rules, dice) : 0;
  const sentience = {
    intelligence: mind.intelligence,
    ego,
    alignment,
    languages,
    powers: rollPowers(rules, dice, mind),
  };
  return hasPurpose ? { ...sentience, purpose: rollPurpose(rules, dice, alignment) } : sentience;
}

function rollLanguages(rules: SentienceRules, dice: Dice): number {
  let languages = 0;
  for (let rolls = 1; rolls > 0 && languages < MOST_LANGUAGES; rolls--) {
    const { count } = dice.row('sentience', rules.languages);
    if (count === undefined) rolls += 2;
    else languages += count;
  }
  return Math.min(languages, MOST_LANGUAGES);
}

function rollPowers(rules: SentienceRules, dice: Dice, mind: SwordMind): string[] {
  const powers: string[] = [];
  const owed = { sensory: mind.sensory, extraordinary: mind.extraordinary };
  while (owed.sensory + owed.extraordinary > 0 && powers.length < MOST_POWERS) {
    const table = owed.sensory > 0 ? 'sensory' : 'extraordinary';
    const row = dice.row('swordPower', rules[table]);
    if ('name' in row) {
      if (powers.includes(row.name) && row.stacks !== true) continue;
      powers.push(row.name);
    } else {
      owed.sensory += row.sensory;
      owed.extraordinary += row.extraordinary;
    }
    owed[table]--;
  }
  return powers;
}

function rollPurpose(rules: SentienceRules, dice: Dice, alignment: Alignment): string {
  const purpose = dice.pick('sentience', rules.purposes);
  if (purpose.alignment !== alignment) return purpose.foes;
  const opposite = rules.purposes.find((each) => each.alignment !== undefined && each !== purpose);
  return required(opposite, 'opposite purpose').foes;
}

export function swordPowers(rows: SentienceRules['sensory']): SwordPower[] {
  return rows.filter((row) => 'name' in row);
}
