/** Learning what a magic item is. */

import { required } from '../../core/errors';
import { changeGear } from '../campaign/gear';
import { identify } from '../campaign/identify';
import { leaveIn, takeFrom } from '../campaign/loot';
import { reequip } from '../campaign/outfitting';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { applyItem } from '../combat/magic-items';
import { can } from '../combat/status';
import type { CarriedItem } from '../items/carried';
import { findCarried, replaceItem } from '../items/inventory';
import { apparentName, equipmentOf, handsFor, isCursed, isIdentified, magicCategoryOf, trueName } from '../items/item';
import { mayUse } from '../items/usable';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { printGold, toCopper, toGold } from '../treasure/coins';
import { NO_TREASURE, treasureCopper } from '../treasure/hoard';
import { passRounds } from './clock';
import type { CommandOf } from './command';
import { noteForReferee, refusalOf, tell, type CommandPlan, type Game } from './game';
import { ableMembers, findMember, stateOfMember, updateMember } from './party';
import { restInTown } from './rest';
import { lowered } from './words';

/** In the place of a refusal that would say what it is. */
export function unknownUse(ruleset: Ruleset, item: CarriedItem): string {
  return `Nobody knows how to make the ${lowered(apparentName(ruleset, item))} do that. IDENTIFY it first.`;
}

/** As little as it takes to free a hand for it: nothing, a weapon, or else the shield too. */
function inTheWay(ruleset: Ruleset, owner: CharacterState, item: CarriedItem): string[] {
  const held = owner.equipment.filter(
    (each) => each.key !== item.key && each.equipped === true && handsFor(ruleset, each) > 0,
  );
  const weapons = held.filter((each) => equipmentOf(ruleset, each)?.category !== 'SHIELD');
  const tries = [[], weapons, held].map((items) => items.map(({ key }) => key));
  return (
    tries.find((unequip) => refusalOf(() => reequip(ruleset, owner, { equip: [item.key], unequip })) === undefined) ??
    []
  );
}

/** It is drunk, read or put on. What is not the tester's own is handed over first. */
function sufferCurse(game: Game, owner: Creature, testerKey: string, item: CarriedItem): void {
  const { ruleset, expedition } = game;
  if (owner.key !== testerKey) {
    const { character, moved } = leaveIn(game, NO_TREASURE, stateOfMember(owner), { items: [{ item: item.key }] });
    updateMember(game, character);
    updateMember(game, takeFrom(game, moved, stateOfMember(findMember(game, testerKey)), {}).character);
  }
  const tester = findMember(game, testerKey);
  const { equipment } = stateOfMember(tester);
  const held = required(
    equipment.findLast((each) => each.itemId === item.itemId && isCursed(ruleset, each)),
    'item',
  );
  const category = magicCategoryOf(ruleset, held);
  const isConsumed = category === 'POTION' || category === 'SCROLL';
  const unequip = inTheWay(ruleset, stateOfMember(tester), held);
  const change = { removeItems: [], addItems: [], equip: [held.key], unequip };
  const refusal = refusalOf(() =>
    isConsumed ? applyItem(expedition.fight, tester, held, []) : changeGear(expedition.fight, tester, change),
  );
  const outcome = refusal === undefined ? '' : ` The game could not apply it: ${refusal}`;
  noteForReferee(game, `${tester.name} has tried out a cursed item: ${trueName(ruleset, held)}.${outcome}`);
}

/** Whoever can use it tries it, since which of them can is part of the secret. */
// ruling: game-trials
function tryOut(game: Game, owner: Creature, item: CarriedItem): void {
  const { ruleset } = game;
  const name = lowered(apparentName(ruleset, item));
  const able = [owner, ...ableMembers(game)].filter((each) => can(each, 'ACT')).map(stateOfMember);
  const tester = able.find((each) => mayUse(ruleset, classOf(ruleset, each), item, each.level));
  if (tester === undefined)
    return tell(game, 'ITEM', `Nobody here can make anything of the ${name}. A magic-user in town could.`);
  const { item: known, curseSprung } = identify(game, { ...tester, equipment: [item] }, item);
  const before = stateOfMember(owner);
  updateMember(game, { ...before, equipment: replaceItem(before.equipment, known) });
  tell(game, 'ITEM', `${tester.name} tries out the ${name}: ${trueName(ruleset, known)}.`, { actor: tester.key });
  if (curseSprung) sufferCurse(game, findMember(game, owner.key), tester.key, known);
}

export function planIdentify(game: Game, { character, item: key, pay = false }: CommandOf<'IDENTIFY'>): CommandPlan {
  const { ruleset } = game;
  const owner = findMember(game, character);
  const item = findCarried(ruleset, stateOfMember(owner).equipment, key);
  const { leastFee } = ruleset.campaign.identifying;
  if (isIdentified(ruleset, item)) return `There is nothing more to learn of ${apparentName(ruleset, item)}.`;
  if (!pay) {
    return () => {
      tryOut(game, owner, item);
      passRounds(game, 1);
    };
  }
  if (game.state.position !== undefined) return 'There is nobody to pay down here. Leave "pay" out, and try the item.';
  if (treasureCopper(stateOfMember(owner)) < toCopper(leastFee))
    return `A magic-user asks ${printGold(leastFee)}, and ${owner.name} does not have it.`;
  return () => {
    const {
      character: after,
      item: known,
      weeks,
      price,
    } = identify(game, stateOfMember(owner), item, { spendValuables: true });
    updateMember(game, after);
    restInTown(game, 7 * weeks);
    tell(game, 'TRADE', `For ${printGold(toGold(price))}, a magic-user names it: ${trueName(ruleset, known)}.`, {
      actor: owner.key,
      amount: -price,
    });
  };
}
