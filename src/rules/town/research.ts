import { ruleViolation } from '../../core/errors';
import { slug } from '../../core/words';
import type { Dice, Labels } from '../../dice/dice';
import type { CharacterState } from '../characters/state';
import { levelRowOf } from '../characters/statistics';
import type { ResearchProject, TownRules } from '../model/edition/town';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Spell } from '../model/schemas/spell';
import { pay, toCopper } from '../treasure/coins';

export const RESEARCH_LABELS: Labels = { research: 'd100, which fails at or under the chance of failure' };

interface Project {
  readonly kind: ResearchProject;
  readonly spellLevel: number;
  /** Where the work is to reproduce a known spell. */
  readonly spell?: Spell | undefined;
  readonly failurePercent?: number | undefined;
}

interface Research {
  readonly cost: number;
  readonly weeks: number;
  readonly failurePercent: number;
  readonly success: boolean;
}

export function research(town: TownRules, project: Project, dice: Dice): Research {
  const { goldPerLevel, weeksPerLevel, leastFailurePercent } = town.research[project.kind];
  const { spellLevel, failurePercent = leastFailurePercent } = project;
  if (failurePercent < leastFailurePercent) {
    throw ruleViolation(`Research fails at least ${leastFailurePercent}% of the time.`, 'failurePercent');
  }
  const success = !dice.percent('research', failurePercent);
  return { cost: goldPerLevel * spellLevel, weeks: weeksPerLevel * spellLevel, failurePercent, success };
}

/** The researcher afterward. The gold is spent whether or not the work succeeds (ruling: bx-researcher). */
export function afterResearch(
  ruleset: Ruleset,
  character: CharacterState,
  project: Project,
  done: Research,
): CharacterState {
  const { name, spellBook } = character;
  const { spell, spellLevel } = project;
  const casting = classOf(ruleset, character.class).spellcasting;
  if (character.hitPoints === 0) throw ruleViolation(`${name} is dead, and can research nothing.`);
  if (casting === undefined || (levelRowOf(ruleset, character).spellSlots[spellLevel - 1] ?? 0) === 0) {
    throw ruleViolation(`${name} cannot cast spells of level ${spellLevel}, and so cannot research at that level.`);
  }
  if (spell !== undefined && spell.class !== casting.list) {
    throw ruleViolation(`${spell.name} is a ${slug(spell.class)} spell, which ${name} cannot cast.`);
  }
  const learning = project.kind === 'SPELL' ? spell : undefined;
  if (learning !== undefined && (!casting.book || spellBook.includes(learning.id))) {
    throw ruleViolation(`${name} already has ${learning.name}. For a new spell, give only its spellLevel.`);
  }
  return {
    ...character,
    coins: pay(character.coins, toCopper(done.cost)),
    spellBook: learning !== undefined && done.success ? [...spellBook, learning.id] : spellBook,
  };
}
