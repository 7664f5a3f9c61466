import { at, badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import { checkItems } from '../items/inventory';
import type { Ruleset } from '../model/ruleset';
import { checkCombatant } from '../monsters/check';
import { keyOf } from '../monsters/combatant';
import type { Battle } from './battle';
import type { BattleCombatant, BattleState } from './state';

export function checkSide({ sides }: Pick<Battle, 'sides'>, side: number): void {
  if (side >= sides.length) throw badInput(`There is no side ${side}. They run from 0 to ${sides.length - 1}.`, 'side');
}

function checkBattleCombatant(ruleset: Ruleset, { combatant, carried, defaultOrder }: BattleCombatant): void {
  at('combatant', () => checkCombatant(ruleset, combatant));
  if ('character' in combatant && combatant.character.ruleset !== ruleset.id) {
    const message = `A ${combatant.character.ruleset} character cannot be in a ${ruleset.id} battle.`;
    throw badInput(message, 'combatant.character.ruleset');
  }
  at('carried.items', () => checkItems(ruleset, carried?.items ?? []));
  const spellId = defaultOrder?.spellId;
  if (spellId === undefined ? defaultOrder?.kind === 'CAST' : ruleset.spells.find(spellId) === undefined) {
    throw badInput(`${ruleset.id} has no spell with the id ${quoted(spellId ?? '')}.`, 'defaultOrder.spellId');
  }
}

/** For every battle that a caller sends. Paths start inside the state. */
export function checkBattle(ruleset: Ruleset, state: BattleState): void {
  const keys = new Set<string>();
  state.combatants.forEach((entry, index) =>
    at(`combatants.${index}`, () => {
      checkSide(state, entry.side);
      checkBattleCombatant(ruleset, entry);
      const key = keyOf(entry.combatant);
      if (keys.has(key)) throw badInput(`Two combatants have the key ${quoted(key)}. Give each its own.`, 'combatant');
      keys.add(key);
    }),
  );
  state.pools?.forEach(({ side }, index) => at(`pools.${index}`, () => checkSide(state, side)));
  state.arrivals.forEach(({ member, side }, index) =>
    at(`arrivals.${index}`, () => {
      checkSide(state, side);
      at('member', () => checkCombatant(ruleset, member));
    }),
  );
}
