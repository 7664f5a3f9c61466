import { findItem, findMonster, spellListOf } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { quoted } from '../../core/words';
import type { CombatantRequest } from '../../rules/combat/combatant-request';
import { enlist } from '../../rules/combat/enlist';
import type { CarriedItem, ItemChoice } from '../../rules/items/carried';
import { hasDice, type RulesContext } from '../../rules/model/context';
import { parseHitDice } from '../../rules/model/hit-dice';
import { classedAs } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { checkGroup } from '../../rules/monsters/check';
import type { Combatant } from '../../rules/monsters/combatant';
import { withPowers } from '../../rules/monsters/own-record';
import { sentCharacter } from '../characters/character';
import { spellsFrom } from '../characters/inputs';
import { classFrom } from '../common/class-input';
import { findMonsterByName, statLineOf, statLineRequest } from '../monsters/stat-line-input';
import { descendingFigures } from './ascending';
import type { CombatantFields } from './combatant-input';
import { powersFrom } from './powers-input';

const SOURCES = ['monster', 'statLine', 'character', 'group', 'class', 'classId'] as const;
const MONSTERS_ONLY = ['hitDice', 'size', 'tags', 'powers'] as const;

function checkFields(input: CombatantFields): void {
  const given = SOURCES.filter((source) => input[source] !== undefined);
  const [first = input.level === 0 ? 'class' : undefined, second] = given;
  if (second !== undefined && first !== 'class')
    throw badInput(`A combatant starts from "${first}" or "${second}", not both.`, second);
  const refuse = (field: string, needs: string): Error => badInput(`"${field}" goes only with ${needs}.`, field);
  const hasClass = first === 'class' || first === 'classId';
  if (input.level !== undefined && !hasClass) throw refuse('level', '"class". A monster has "hitDice"');
  if (input.member !== undefined && first !== 'group') throw refuse('member', '"group"');
  const stray =
    hasClass || first === 'character' ? MONSTERS_ONLY.find((field) => input[field] !== undefined) : undefined;
  if (stray !== undefined) throw refuse(stray, 'a monster, since a character’s class settles it');
}

/** A carried item's key, or else any item's name. */
export function findWeapon(ruleset: Ruleset, pack: readonly CarriedItem[], name: string): ItemChoice {
  const { itemId, baseId, plus, cursed } = pack.find((item) => item.key === name) ?? findItem(ruleset, name);
  return { itemId, ...definedFields({ baseId, plus, cursed }) };
}

/** The number in a name such as `3 goblins`. */
function countInName(name: string, number: string, count: number | undefined): number {
  const figure = Number(number);
  if (!(figure >= 1))
    throw badInput(`${quoted(name)} does not say how many. Name the monster alone, and give "count".`);
  if (count === undefined || count === figure) return figure;
  throw badInput(`${quoted(name)} is ${figure}, where ${count} should be. Name the monster alone.`);
}

function namedRequest(ruleset: Ruleset, name: string, count: number | undefined, rollsSize: boolean): CombatantRequest {
  const { sizes, leader, number } = findMonsterByName(ruleset, name);
  return {
    sizes: rollsSize || sizes.length === 1 ? sizes : [findMonster(ruleset, name)],
    leader,
    count: number === undefined ? undefined : countInName(name, number, count),
  };
}

function startingPoint(ruleset: Ruleset, input: CombatantFields, rollsSize: boolean): CombatantRequest {
  const { monster, character, group, level } = input;
  const line = statLineOf(input);
  if (line !== undefined) {
    return at(monster === undefined ? 'statLine' : 'monster', () =>
      statLineRequest(ruleset, line, input.hitDice === undefined),
    );
  }
  if (monster !== undefined) return at('monster', () => namedRequest(ruleset, monster, input.count, rollsSize));
  if (group !== undefined) at('group', () => checkGroup(ruleset, group));
  if (character !== undefined) sentCharacter(ruleset, character);
  const record = classFrom(ruleset, input);
  if (record !== undefined) return classedAs(record);
  return level === 0 ? { class: 'FIGHTER' } : {};
}

/** Checks an input's states and looks its names up. Unless a size will be rolled, `hydra` is ambiguous. */
export function combatantRequest(ruleset: Ruleset, input: CombatantFields, rollsSize: boolean): CombatantRequest {
  checkFields(input);
  const {
    monster: _monster,
    statLine: _line,
    classId: _id,
    ascendingArmorClass: _class,
    attackBonus: _bonus,
    ...fields
  } = input;
  const { hitDice, spells, weapon, powers, tags, ...plain } = fields;
  const start = startingPoint(ruleset, input, rollsSize);
  const caster = input.character ?? (start.class && { class: start.class, classId: start.classId });
  const overrides: CombatantRequest = {
    ...plain,
    ...descendingFigures(input),
    hitDice: hitDice === undefined ? undefined : at('hitDice', () => parseHitDice(hitDice)),
    tags: tags && [...new Set([...(start.tags ?? []), ...tags])],
    powers: powers && withPowers(start.powers, powersFrom(ruleset, powers)),
    spells: spells && spellsFrom(ruleset, spells, caster && spellListOf(ruleset, caster)),
    chooseWeapon: weapon === undefined ? undefined : (equipment) => findWeapon(ruleset, equipment, weapon),
  };
  return { ...start, ...definedFields(overrides) };
}

/** The combatants of several inputs, each under a key of its own. Paths start at the index. */
export function combatantsFrom(context: RulesContext, inputs: readonly CombatantFields[]): Combatant[] {
  const taken = new Set<string>();
  return inputs.flatMap((input, index) =>
    at(String(index), () => enlist(context, combatantRequest(context.ruleset, input, hasDice(context)), taken)),
  );
}
