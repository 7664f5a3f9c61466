import { required, ruleViolation } from '../../core/errors';
import { grouped } from '../../core/words';
import { withShare } from '../characters/load';
import type { CharacterState } from '../characters/state';
import type { RulesContext } from '../model/context';
import { isDeadCharacter, isDown } from '../model/dying';
import type { Ruleset } from '../model/ruleset';
import { printGold, toGold } from '../treasure/coins';
import { NO_TREASURE, treasureCopper } from '../treasure/hoard';
import { leaveIn } from './loot';
import { payFrom } from './purse';

interface Inheritance {
  readonly heir: CharacterState;
  readonly deceased: CharacterState;
  /** Both in copper. */
  readonly estate: number;
  readonly tax: number;
  readonly items: number;
}

export function hasInheritance(ruleset: Ruleset): boolean {
  return ruleset.campaign.inheritanceTax !== undefined;
}

/** `otherWealth` is in copper: what else the referee taxes. */
// ruling: inheritance-tax
export function bequeath(
  context: RulesContext,
  deceased: CharacterState,
  heir: CharacterState,
  otherWealth: number,
): Inheritance {
  const { ruleset, options } = context;
  if (!isDown(deceased)) {
    throw ruleViolation(
      `${deceased.name} is not dead. For one who is lost for good, set the hit points with adjustCharacter first.`,
      'deceased',
    );
  }
  if (heir.level > 1 || heir.xp > 0) {
    throw ruleViolation(
      `An heir is a new character of level 1, and ${heir.name} has ${grouped(heir.xp)} XP at level ${heir.level}.`,
      'heir',
    );
  }
  if (isDeadCharacter(options, heir)) throw ruleViolation(`${heir.name} is dead, and can inherit nothing.`, 'heir');
  const { character, hoard } = leaveIn(context, NO_TREASURE, deceased, {});
  const estate = treasureCopper(hoard) + otherWealth;
  const tax = Math.floor((estate * required(ruleset.campaign.inheritanceTax, 'inheritance tax')) / 100);
  const enriched = withShare(ruleset, heir, hoard);
  if (tax > treasureCopper(enriched)) {
    const [due, means] = [tax, treasureCopper(enriched)].map((copper) => printGold(toGold(copper)));
    const wayOut = 'Turn some of that wealth into the coins of the deceased first, with adjustCharacter';
    throw ruleViolation(`The tax is ${due}, and ${heir.name} would have only ${means}. ${wayOut}.`, 'otherWealth');
  }
  const taxed = payFrom(enriched, tax, true);
  return { heir: taxed, deceased: character, estate, tax, items: hoard.items.length };
}
