import { findItem, findMonster, findMonsterSizes } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { definedFields } from '../../core/fields';
import type { CombatantRequest } from '../../rules/combat/combatant-request';
import { enlist } from '../../rules/combat/enlist';
import type { CarriedItem, ItemChoice } from '../../rules/items/carried';
import { hasDice, type RulesContext } from '../../rules/model/context';
import { parseHitDice } from '../../rules/model/hit-dice';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Monster } from '../../rules/model/schemas/monster';
import { checkGroup } from '../../rules/monsters/check';
import type { Combatant } from '../../rules/monsters/combatant';
import { sentCharacter } from '../characters/character';
import { spellsFrom } from '../characters/inputs';
import { descendingFigures } from './ascending';
import type { CombatantFields } from './combatant-input';

const SOURCES = ['monster', 'character', 'group', 'class'] as const;
const MONSTERS_ONLY = ['hitDice', 'size', 'tags'] as const;

function checkFields(input: CombatantFields): void {
  const [first, second] = SOURCES.filter((source) => input[source] !== undefined);
  if (second !== undefined) throw badInput(`A combatant starts from "${first}" or "${second}", not both.`, second);
  const refuse = (field: string, needs: string): Error => badInput(`"${field}" goes only with ${needs}.`, field);
  const isCharacter = first === 'character' || first === 'class';
  if (input.level !== undefined && first !== 'class') throw refuse('level', '"class". A monster has "hitDice"');
  if (input.member !== undefined && first !== 'group') throw refuse('member', '"group"');
  const stray = isCharacter ? MONSTERS_ONLY.find((field) => input[field] !== undefined) : undefined;
  if (stray !== undefined) throw refuse(stray, 'a monster, since a character’s class settles it');
}

/** A carried item's key, or else any item's name. */
export function findWeapon(ruleset: Ruleset, pack: readonly CarriedItem[], name: string): ItemChoice {
  const { itemId, baseId, plus, cursed } = pack.find((item) => item.key === name) ?? findItem(ruleset, name);
  return { itemId, ...definedFields({ baseId, plus, cursed }) };
}

function sizesOf(ruleset: Ruleset, name: string, rollsSize: boolean): readonly Monster[] {
  return at('monster', () => (rollsSize ? findMonsterSizes(ruleset, name) : [findMonster(ruleset, name)]));
}

/** Checks an input's states and looks its names up. Unless a size will be rolled, `hydra` is ambiguous. */
export function combatantRequest(ruleset: Ruleset, input: CombatantFields, rollsSize: boolean): CombatantRequest {
  checkFields(input);
  const { monster, hitDice, spells, weapon, ascendingArmorClass: _ascending, attackBonus: _bonus, ...request } = input;
  const { character, group } = input;
  if (group !== undefined) at('group', () => checkGroup(ruleset, group));
  if (character !== undefined) sentCharacter(ruleset, character);
  return {
    ...request,
    ...descendingFigures(input),
    hitDice: hitDice === undefined ? undefined : at('hitDice', () => parseHitDice(hitDice)),
    sizes: monster === undefined ? undefined : sizesOf(ruleset, monster, rollsSize),
    spells: spells && spellsFrom(ruleset, spells, character?.class ?? input.class),
    chooseWeapon: weapon === undefined ? undefined : (equipment) => findWeapon(ruleset, equipment, weapon),
  };
}

/** The combatants of several inputs, each under a key of its own. Paths start at the index. */
export function combatantsFrom(context: RulesContext, inputs: readonly CombatantFields[]): Combatant[] {
  const taken = new Set<string>();
  return inputs.flatMap((input, index) =>
    at(String(index), () => enlist(context, combatantRequest(context.ruleset, input, hasDice(context)), taken)),
  );
}
