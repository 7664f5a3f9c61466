import { badInput, ruleViolation } from '../../core/errors';
import { slug } from '../../core/words';
import type { Labels } from '../../dice/dice';
import type { CharacterState } from '../characters/state';
import { levelRowOf } from '../characters/statistics';
import type { ItemChoice } from '../items/carried';
import { equipmentOf, magicCategoryOf, magicOf, plusOf, trueName } from '../items/item';
import { whyUnusable } from '../items/usable';
import type { RulesContext } from '../model/context';
import { downText, isDown } from '../model/dying';
import type { Alchemy, ResearchProject } from '../model/edition/town';
import { bookClass, classOf, classWithArticle, townOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import type { Spell } from '../model/schemas/spell';
import { pay, toCopper, toGold } from '../treasure/coins';

export const RESEARCH_LABELS: Labels = { research: 'd100, which fails at or under the chance of failure' };

export const DAYS_PER_WEEK = 7;

interface Outlay {
  /** In gp. */
  readonly cost: number;
  readonly weeks: number;
}

export interface Project {
  readonly kind: ResearchProject;
  /** 0 for an item that copies no spell. */
  readonly spellLevel: number;
  /** Where the work is to reproduce a known spell. */
  readonly spell?: Spell | undefined;
  /** Where it is to make a known item. */
  readonly item?: ItemChoice | undefined;
  /** How many times the item gives its spell. */
  readonly uses: number;
  /** The referee's own figures. */
  readonly outlay?: Outlay | undefined;
  readonly failurePercent?: number | undefined;
  /** A hired alchemist does the work, and the character only pays. */
  readonly alchemist?: Alchemy | undefined;
}

interface Research extends Outlay {
  readonly days: number;
  readonly failurePercent: number;
  readonly success: boolean;
}

// ruling: item-prices
function listedOutlay(ruleset: Ruleset, item: ItemChoice): Outlay {
  const id = equipmentOf(ruleset, item)?.id ?? item.itemId;
  const price = townOf(ruleset).itemPrices.find(({ itemId, plus }) => itemId === id && plus === plusOf(ruleset, item));
  if (price !== undefined) return price;
  const wayOut = 'Give the "spell" or "spellLevel" that it copies, or else your own "cost" and "weeks"';
  throw badInput(`No price is set for making ${trueName(ruleset, item)}. ${wayOut}.`, 'item');
}

function outlayOf(ruleset: Ruleset, { kind, spellLevel, uses, item, outlay }: Project): Outlay {
  if (outlay !== undefined) return outlay;
  if (spellLevel === 0 && item !== undefined) return listedOutlay(ruleset, item);
  const { goldPerLevel, weeksPerLevel } = townOf(ruleset).research[kind];
  return { cost: goldPerLevel * spellLevel * uses, weeks: weeksPerLevel * spellLevel * uses };
}

export function research({ ruleset, dice }: RulesContext, project: Project): Research {
  const { leastFailurePercent } = townOf(ruleset).research[project.kind];
  const { failurePercent = leastFailurePercent } = project;
  if (failurePercent < leastFailurePercent) {
    throw ruleViolation(`Research fails at least ${leastFailurePercent}% of the time.`, 'failurePercent');
  }
  const { cost, weeks } = outlayOf(ruleset, project);
  // ruling: specialists-work
  const times = project.alchemist === undefined ? 1 : townOf(ruleset).specialists.alchemy[project.alchemist];
  const time = { weeks: Math.ceil(weeks * times), days: Math.ceil(weeks * times * DAYS_PER_WEEK) };
  return {
    cost: toGold(toCopper(cost * times)),
    ...time,
    failurePercent,
    success: !dice.percent('research', failurePercent),
  };
}

/** A cleric makes what a cleric can use, and any other caster whatever is not for clerics alone. */
function checkMakes(ruleset: Ruleset, maker: ClassRecord, item: ItemChoice): void {
  const name = trueName(ruleset, item);
  if (maker.spellcasting?.list === 'CLERIC') {
    const limit = whyUnusable(ruleset, maker, item);
    if (limit !== undefined) throw ruleViolation(`${classWithArticle(maker)} ${limit}, and so cannot make ${name}.`);
  } else if (
    magicOf(ruleset, item)?.usableBy?.every((user) => bookClass(ruleset, user).spellcasting?.list === 'CLERIC')
  ) {
    throw ruleViolation(`${name} is for clerics alone, and only a cleric can make it.`);
  }
}

// ruling: bx-researcher
function checkResearcher({ ruleset, options }: RulesContext, character: CharacterState, project: Project): void {
  const { name, level } = character;
  const { kind, spell, spellLevel, item } = project;
  const record = classOf(ruleset, character);
  const casting = record.spellcasting;
  const { fromLevel } = townOf(ruleset).research[kind];
  if (isDown(character)) throw ruleViolation(`${name} is ${downText(options, character)}, and can research nothing.`);
  if (casting === undefined) throw ruleViolation(`${name} cannot cast spells, and so can research nothing.`);
  if (level < fromLevel)
    throw ruleViolation(`That work takes a caster of level ${fromLevel}, and ${name} is of level ${level}.`);
  if (spellLevel > levelRowOf(ruleset, character).spellSlots.length) {
    throw ruleViolation(`${name} cannot cast spells of level ${spellLevel}, and so cannot research at that level.`);
  }
  if (item !== undefined) checkMakes(ruleset, record, item);
  const onlyForItsCasters = item === undefined || magicCategoryOf(ruleset, item) === 'SCROLL';
  if (spell !== undefined && spell.class !== casting.list && onlyForItsCasters) {
    throw ruleViolation(`${spell.name} is a ${slug(spell.class)} spell, which ${name} cannot cast.`);
  }
  if (kind === 'SPELL' && spell !== undefined && (!casting.book || character.spellBook.includes(spell.id))) {
    throw ruleViolation(`${name} already has ${spell.name}. For a new spell, give only its spellLevel.`);
  }
}

/** The researcher afterward. The gold is spent whether or not the work succeeds. */
export function afterResearch(
  context: RulesContext,
  character: CharacterState,
  project: Project,
  done: Research,
): CharacterState {
  if (project.alchemist === undefined) checkResearcher(context, character, project);
  const { spellBook } = character;
  const learned = project.kind === 'SPELL' && done.success ? project.spell : undefined;
  return {
    ...character,
    coins: pay(character.coins, toCopper(done.cost)),
    spellBook: learned === undefined ? spellBook : [...spellBook, learned.id],
  };
}
