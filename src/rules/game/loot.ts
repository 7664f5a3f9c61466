/** Picking things up, putting them down and handing them over. */

import { required, ruleViolation } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { sumBy } from '../../core/math';
import { counted, grouped, listed, slug } from '../../core/words';
import { changeGear } from '../campaign/gear';
import {
  isWholeSelection,
  leaveIn,
  splitTreasure,
  takeFrom,
  type LootSelection,
  type Transfer,
} from '../campaign/loot';
import { reequip } from '../campaign/outfitting';
import { equippedOnlyIn } from '../campaign/wearing';
import { repacked } from '../characters/load';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { apparentName, isIdentified } from '../items/item';
import { FEET_PER_SQUARE } from '../maps/grid';
import type { Holdings } from '../maps/state';
import { ROUNDS_PER_TURN } from '../model/basics';
import type { Ruleset } from '../model/ruleset';
import { freeKey } from '../model/state';
import { NO_COINS, printCoins } from '../treasure/coins';
import { VALUABLE_KINDS } from '../treasure/exchange';
import { isEmpty, mergeTreasure, NO_TREASURE, type Riches, type Treasure } from '../treasure/hoard';
import { pieceCount } from '../treasure/valuables';
import { treasureWeight } from '../treasure/weight';
import { passRound, passRounds } from './clock';
import type { CommandOf } from './command';
import { dwellerCreatures, isThreat } from './dwellers';
import { openEncounter } from './encounter';
import { tell, type CommandPlan, type Game } from './game';
import { addToHaul, forfeit, takeFromHaul } from './haul';
import { isTrapOnTreasure, trapHere } from './hidden';
import { canMakeOut } from './light';
import { ableMembers, actorFor, findMember, stateOfMember, updateMember } from './party';
import { addTreasure, hasDwellers, holdingsHere, putDown, roomHere } from './places';
import { MOST_SPOTS } from './state';
import { removeTrap, riskTrap } from './traps';
import { lowered, withArticle } from './words';

/** More weight than this takes a turn to pack. */
const ARMFUL = 1_000;

type Goods = Pick<CommandOf<'DROP'>, 'item' | 'quantity' | 'coins' | 'valuables'>;
type Pile = Pick<Holdings, 'treasure'>;

/** `300 gp, 2 gems and a potion`, as it looks to those who see it. */
export function treasureText(ruleset: Ruleset, { coins, gems, jewelry, items }: Treasure): string {
  const counts = new Map<string, number>();
  for (const item of items) {
    const name = lowered(apparentName(ruleset, item));
    counts.set(name, (counts.get(name) ?? 0) + item.quantity);
  }
  const names = [...counts].map(([name, count]) =>
    count > 1 ? `${name} × ${grouped(count)}` : /(s|armor|mail|water)$/.test(name) ? name : withArticle(name),
  );
  const pieces = [
    gems.length > 0 && counted(pieceCount(gems), 'gem'),
    jewelry.length > 0 && counted(pieceCount(jewelry), 'piece of jewelry', 'pieces of jewelry'),
  ];
  return listed(
    [...printCoins(coins).split(', '), ...pieces, ...names].filter((part) => part !== false).filter(Boolean),
  );
}

export function isGuarded(game: Game, holdings: Holdings): boolean {
  return hasDwellers(holdings) && dwellerCreatures(game, holdings).some(isThreat);
}

function pilesHere(game: Game): Holdings[] {
  const { position, store } = game.state;
  const all = position === undefined ? [{ treasure: store }] : canMakeOut(game) ? holdingsHere(game) : [];
  return all.filter(({ treasure }) => treasure !== undefined && !isEmpty(treasure));
}

/** A key that the referee wrote may say what an item is, so one that has not been identified gets another. */
function keyedByLooks(ruleset: Ruleset, treasure: Treasure): Treasure {
  const taken = new Set(treasure.items.filter((item) => isIdentified(ruleset, item)).map(({ key }) => key));
  const keys = new Map<string | undefined, string>();
  for (const item of treasure.items.filter((each) => !isIdentified(ruleset, each))) {
    const key = freeKey(slug(apparentName(ruleset, item)) || 'item', taken);
    taken.add(key);
    keys.set(item.key, key);
  }
  const items = treasure.items.map((item) => ({
    ...item,
    ...definedFields({ key: keys.get(item.key), container: keys.get(item.container) }),
  }));
  return { ...treasure, items };
}

interface SeenTreasure {
  readonly treasure: Treasure;
  readonly piles: readonly Pile[];
  /** Whose it is. */
  readonly guard: Holdings | undefined;
}

/** All that lies free, as one heap, or with none of that a hoard whose owners are by. */
export function treasureHere(game: Game): SeenTreasure | undefined {
  const all = pilesHere(game);
  const free = all.filter((holdings) => !isGuarded(game, holdings));
  const piles = free.length > 0 ? free : all.slice(0, 1);
  if (piles.length === 0) return undefined;
  return {
    treasure: keyedByLooks(game.ruleset, mergeTreasure(piles.flatMap(({ treasure }) => treasure ?? []))),
    piles,
    guard: free.length > 0 ? undefined : all[0],
  };
}

function selectionOf({ item, quantity, coins, valuables }: Goods, held: Riches): LootSelection {
  if (quantity !== undefined && item === undefined) throw ruleViolation('"quantity" needs an "item".');
  const kinds = VALUABLE_KINDS.filter((kind) => (kind === 'GEM' ? held.gems : held.jewelry).length > 0);
  return {
    coins,
    items: item === undefined ? undefined : [{ item, quantity }],
    valuables: valuables === undefined ? undefined : kinds.filter(() => valuables).map((kind) => ({ kind })),
  };
}

/** Of the slowest, by its load alone. */
export function loadedPace(takers: readonly Creature[]): number {
  return Math.max(1, Math.min(...takers.map(({ profile }) => profile.speed)));
}

/** Each in turn takes what it can. */
export function shareLoad(
  game: Game,
  treasure: Treasure,
  takers: readonly Creature[],
  keepMovement: number,
  goods: Goods = {},
): { transfers: Transfer[]; left: Treasure } {
  const { part, rest: unwanted } = splitTreasure(game.ruleset, treasure, selectionOf(goods, treasure));
  let left = part;
  const transfers = takers.flatMap((taker) => {
    if (isEmpty(left)) return [];
    const transfer = takeFrom(game, left, stateOfMember(taker), { keepMovement });
    left = transfer.hoard;
    return isEmpty(transfer.moved) ? [] : transfer;
  });
  return { transfers, left: mergeTreasure([unwanted, left]) };
}

function leaveRest(game: Game, { piles }: SeenTreasure, left: Treasure): void {
  const { state } = game;
  const wasTrapped = trapHere(game) !== undefined && isTrapOnTreasure(game);
  for (const pile of piles) delete pile.treasure;
  if (state.position === undefined) delete state.store;
  if (state.position === undefined) putDown(game, left);
  else addTreasure(required(piles[0], 'pile'), left);
  if (wasTrapped && !isTrapOnTreasure(game)) removeTrap(game);
}

export function planTake(game: Game, { character, keepMovement, ...goods }: CommandOf<'TAKE'>): CommandPlan {
  const seen = treasureHere(game);
  if (seen === undefined) return 'The party sees nothing here to take.';
  const first = actorFor(game, character);
  if (typeof first === 'string') return first;
  const { guard, treasure, piles } = seen;
  if (guard !== undefined) {
    return () => {
      tell(game, 'TREASURE', `${first.name} reaches for their treasure.`, { actor: first.key });
      guard.reaction = 'ATTACKS';
      openEncounter(game, guard, { distance: FEET_PER_SQUARE, outcome: 'ATTACKS' });
    };
  }
  const takers = character === undefined ? ableMembers(game) : [first];
  const pace = keepMovement ?? loadedPace(takers);
  const { transfers, left } = shareLoad(game, treasure, takers, pace, goods);
  if (goods.valuables === true && treasure.gems.length + treasure.jewelry.length === 0)
    return 'There are no gems or jewelry here.';
  if (transfers.length === 0)
    return `Nobody can carry any of that and still move ${pace} feet a turn. DROP something, or lower "keepMovement".`;
  return () => {
    const room = roomHere(game);
    const lifters = takers.filter(({ key }) => transfers.some((each) => each.character.key === key));
    if (room !== undefined && piles.includes(room) && riskTrap(game, lifters)) return passRound(game);
    leaveRest(game, seen, left);
    for (const { character: taker, moved } of transfers) {
      updateMember(game, taker);
      if (game.state.position !== undefined) addToHaul(game, taker.key, moved);
      tell(game, 'TREASURE', `${taker.name} takes ${treasureText(game.ruleset, moved)}.`, { actor: taker.key });
    }
    const weight = sumBy(transfers, ({ moved }) => treasureWeight(game.ruleset, moved));
    passRounds(game, weight > ARMFUL ? ROUNDS_PER_TURN : 1);
  };
}

/** All of its riches are put down, and the dearest taken up again. */
function lightened(game: Game, owner: CharacterState, keepMovement: number): Transfer {
  const { coins, gems, jewelry } = owner;
  const bare = repacked({ ...owner, coins: NO_COINS, gems: [], jewelry: [] });
  const { character, hoard } = takeFrom(game, { coins, gems, jewelry, items: [] }, bare, { keepMovement });
  return { character, hoard, moved: hoard };
}

/** The dead and the helpless are relieved of things by the rest. */
export function planDrop(game: Game, { character, keepMovement, ...goods }: CommandOf<'DROP'>): CommandPlan {
  const owner = stateOfMember(findMember(game, character));
  const selection = selectionOf(goods, owner);
  if (keepMovement !== undefined && !isWholeSelection(selection))
    return 'Name what to drop, or give "keepMovement", but not both.';
  if (game.state.spots.length >= MOST_SPOTS)
    return `Things lie in ${MOST_SPOTS} spots, which is the limit. Pick some up.`;
  const { character: after, moved } =
    keepMovement === undefined ? leaveIn(game, NO_TREASURE, owner, selection) : lightened(game, owner, keepMovement);
  if (isEmpty(moved)) return `${owner.name} has nothing like that to put down.`;
  return () => {
    updateMember(game, after);
    forfeit(game, after, moved);
    putDown(game, moved);
    const where = game.state.position === undefined ? 'at the inn' : 'here';
    tell(game, 'TREASURE', `You leave ${where} ${treasureText(game.ruleset, moved)}, from ${owner.name}.`, {
      actor: owner.key,
    });
    passRound(game);
  };
}

export function planGive(game: Game, { character, to, ...goods }: CommandOf<'GIVE'>): CommandPlan {
  const owner = stateOfMember(findMember(game, character));
  const receiver = actorFor(game, to);
  if (typeof receiver === 'string') return receiver;
  if (receiver.key === owner.key) return `${owner.name} has that already. Name someone else as "to".`;
  const { character: after, moved } = leaveIn(game, NO_TREASURE, owner, selectionOf(goods, owner));
  if (isEmpty(moved)) return `${owner.name} has nothing like that to give.`;
  const taken = takeFrom(game, moved, stateOfMember(receiver), {});
  return () => {
    updateMember(game, after);
    updateMember(game, taken.character);
    addToHaul(game, receiver.key, takeFromHaul(game, after, moved));
    tell(game, 'TREASURE', `${receiver.name} gets ${treasureText(game.ruleset, moved)} from ${owner.name}.`, {
      actor: owner.key,
      target: receiver.key,
    });
    passRound(game);
  };
}

export function planEquip(game: Game, { character, equip = [], unequip = [] }: CommandOf<'EQUIP'>): CommandPlan {
  const member = actorFor(game, character);
  if (typeof member === 'string') return member;
  const before = stateOfMember(member);
  const after = reequip(game.ruleset, before, { equip, unequip });
  if (equippedOnlyIn(before, after).length + equippedOnlyIn(after, before).length === 0)
    return `That would change nothing that ${member.name} wears or holds.`;
  return () => {
    changeGear(game.expedition.fight, member, { removeItems: [], addItems: [], equip, unequip });
    passRound(game);
  };
}
