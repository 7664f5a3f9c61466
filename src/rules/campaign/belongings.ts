/** What every change to a character's things must respect. */
import { ruleViolation } from '../../core/errors';
import { counted, quoted } from '../../core/words';
import type { CharacterState } from '../characters/state';
import type { CharacterCheck } from '../characters/violations';
import { creatureIn } from '../combat/creatures';
import { can, hindrance, isDying } from '../combat/status';
import type { CarriedItem } from '../items/carried';
import { findCarried, itemsCalled } from '../items/inventory';
import { apparentName, clings } from '../items/item';
import type { RulesContext } from '../model/context';
import { isDown } from '../model/dying';
import type { Ruleset } from '../model/ruleset';

/** Some pieces of an item, or with no quantity its whole stack. */
export interface ItemLot {
  readonly item: string;
  readonly quantity?: number | undefined;
}

export function checkCanAct(context: RulesContext, character: CharacterState): void {
  const creature = creatureIn(context, { character });
  if (can(creature, 'ACT')) return;
  const wayOut = isDown(character) ? `${isDying(creature) ? 'heal' : 'revive'} the character` : 'end that';
  throw ruleViolation(
    `${character.name} is ${hindrance(creature, 'ACT')}. The referee can ${wayOut} with adjustCharacter.`,
  );
}

/** The first rule that a change breaks. A typed state's older faults do not block it. */
export function newProblem(
  ruleset: Ruleset,
  before: CharacterState,
  after: CharacterState,
  check: CharacterCheck,
): string | undefined {
  const problems = check(ruleset, after);
  const old = problems.length === 0 ? [] : check(ruleset, before).map(({ message }) => message);
  return problems.find(({ message }) => !old.includes(message))?.message;
}

export function checkChange(
  ruleset: Ruleset,
  before: CharacterState,
  after: CharacterState,
  check: CharacterCheck,
): void {
  const problem = newProblem(ruleset, before, after, check);
  if (problem !== undefined) throw ruleViolation(problem);
}

/** `2 torches`, unless something is called just that. */
function withCountRead(ruleset: Ruleset, items: readonly CarriedItem[], lot: ItemLot): ItemLot {
  const [, count, item] = /^([1-9]\d{0,4})(?: ?[x×])? (.+)/.exec(lot.item) ?? [];
  if (item === undefined || lot.quantity !== undefined || itemsCalled(ruleset, items, lot.item).length > 0) return lot;
  return { item, quantity: Number(count) };
}

export function findLot(
  ruleset: Ruleset,
  items: readonly CarriedItem[],
  written: ItemLot,
): { readonly item: CarriedItem; readonly quantity: number } {
  const lot = withCountRead(ruleset, items, written);
  const item = findCarried(ruleset, items, lot.item);
  const { quantity = item.quantity } = lot;
  if (quantity <= item.quantity) return { item, quantity };
  throw ruleViolation(`${quoted(item.key)} has only ${counted(item.quantity, 'piece')}, not ${quantity}.`, 'quantity');
}

// ruling: curses-bind
export function isBound(ruleset: Ruleset, item: CarriedItem): boolean {
  return item.equipped === true && clings(ruleset, item);
}

export function checkUnbound(ruleset: Ruleset, owner: CharacterState, item: CarriedItem): void {
  if (!isBound(ruleset, item)) return;
  throw ruleViolation(
    `${apparentName(ruleset, item)} is cursed, and ${owner.name} cannot part with it. See removeCurse.`,
  );
}

/** Pieces of an item on their way elsewhere: in nobody's hand, in no container, and with no coins in them. */
export function detached(
  { equipped: _in, container: _on, coinsHeld: _held, ...item }: CarriedItem,
  quantity: number,
): CarriedItem {
  return { ...item, quantity };
}
