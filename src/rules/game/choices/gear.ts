/** What the party might do with what it carries, and with what lies about. */

import { isBound } from '../../campaign/belongings';
import { loadedSpeed } from '../../characters/load';
import { readied } from '../../characters/readied';
import type { Creature } from '../../combat/creature';
import { isDead } from '../../combat/status';
import type { CarriedItem } from '../../items/carried';
import { apparentName, handsFor, isCursed, isIdentified, isMagic, itemWeight } from '../../items/item';
import { mayUse } from '../../items/usable';
import { classOf } from '../../model/lookups';
import { isEmpty, treasureCopper } from '../../treasure/hoard';
import type { Game } from '../game';
import { NO_RICHES } from '../haul';
import { isTrapFound, isTrapOnTreasure } from '../hidden';
import { loadedPace, shareLoad, treasureHere } from '../loot';
import { ableMembers, isOverloaded, membersOf, stateOfMember } from '../party';
import { isAtEntrance } from '../places';
import { lowered } from '../words';
import { choice, when, type Choice } from './choice';

const SLOWEST_PACE = 30;
const MOST_TO_IDENTIFY = 3;

export function takeChoices(game: Game): readonly Choice[] {
  const seen = treasureHere(game);
  if (seen === undefined) return [];
  if (seen.guard !== undefined) return [choice('Take their treasure, whatever they say', { kind: 'TAKE' })];
  if (game.state.position === undefined) return [choice('Take from the store what you can carry', { kind: 'TAKE' })];
  const risk = isTrapFound(game) && isTrapOnTreasure(game) ? ', trap and all' : '';
  const pace = loadedPace(ableMembers(game));
  if (isEmpty(shareLoad(game, seen.treasure, ableMembers(game), pace).left))
    return [choice(`Take it all${risk}`, { kind: 'TAKE' })];
  return [
    choice(`Take the best of it without slowing down${risk}`, { kind: 'TAKE' }),
    ...when(
      pace > SLOWEST_PACE,
      choice(`Take all that you can carry${risk}`, { kind: 'TAKE', keepMovement: SLOWEST_PACE }),
    ),
  ];
}

export function unloadChoices(game: Game): Choice[] {
  return membersOf(game)
    .filter((member) => isOverloaded(game, member))
    .map((member) => {
      const owner = stateOfMember(member);
      const { key: character, name } = owner;
      if (treasureCopper(owner) > 0 && loadedSpeed(game, { ...owner, ...NO_RICHES }) > 0) {
        return choice(
          `${name}: put down enough treasure to move`,
          { kind: 'DROP', character, keepMovement: SLOWEST_PACE },
          member,
        );
      }
      const [item] = owner.equipment
        .filter((each) => !isBound(game.ruleset, each))
        .sort((one, other) => itemWeight(game.ruleset, other) - itemWeight(game.ruleset, one));
      return choice(
        `${name}: put down ${item ? `the ${apparentName(game.ruleset, item)}` : 'everything'}`,
        { kind: 'DROP', character, item: item?.key },
        member,
      );
    });
}

export function canUse({ ruleset }: Game, { character }: Creature, item: CarriedItem): boolean {
  return character !== null && mayUse(ruleset, classOf(ruleset, character), item, character.level);
}

/** Better armor or a magic item that is known, is of use to it, and lies in its pack. */
function equipChoices(game: Game, member: Creature, items: readonly CarriedItem[]): Choice[] {
  const { ruleset } = game;
  const isNotable = (item: CarriedItem): boolean =>
    item.equipped !== true &&
    (item.identified === true
      ? !isCursed(ruleset, item)
      : ruleset.equipment.find(item.itemId)?.category === 'ARMOR' && !isMagic(ruleset, item));
  if (!items.some(isNotable)) return [];
  const usable = items.filter((item) => isIdentified(ruleset, item) && canUse(game, member, item));
  const best = new Set(readied(ruleset, usable).flatMap(({ key, equipped }) => (equipped === true ? key : [])));
  return usable
    .filter((item) => isNotable(item) && best.has(item.key))
    .map((item) => {
      const inHand =
        handsFor(ruleset, item) === 0
          ? []
          : items.filter((each) => each.equipped === true && handsFor(ruleset, each) > 0 && !best.has(each.key));
      const change = { equip: [item.key], ...(inHand.length > 0 && { unequip: inHand.map(({ key }) => key) }) };
      return choice(
        `${member.name}: take up the ${apparentName(ruleset, item)}`,
        { kind: 'EQUIP', character: member.key, ...change },
        member,
      );
    });
}

/** A known magic item goes from one who has no use for it to the first who has. */
function giveChoices(game: Game, owner: Creature, items: readonly CarriedItem[]): Choice[] {
  return items
    .filter(
      (item) =>
        item.identified === true && !isCursed(game.ruleset, item) && (isDead(owner) || !canUse(game, owner, item)),
    )
    .flatMap((item) => {
      const heir = ableMembers(game).find((each) => each !== owner && canUse(game, each, item));
      if (heir === undefined) return [];
      return choice(
        `Give ${heir.name} the ${apparentName(game.ruleset, item)}`,
        { kind: 'GIVE', character: owner.key, to: heir.key, item: item.key },
        owner,
      );
    });
}

export function unidentified(game: Game): { owner: Creature; item: CarriedItem }[] {
  return membersOf(game)
    .flatMap((owner) =>
      (owner.character?.equipment ?? [])
        .filter((item) => !isIdentified(game.ruleset, item))
        .map((item) => ({ owner, item })),
    )
    .slice(-MOST_TO_IDENTIFY);
}

/** The best armored go first, if they do not already. */
function marchChoices(game: Game): readonly Choice[] {
  const members = membersOf(game);
  const isFrail = (member: Creature): boolean =>
    !member.profile.tags.has('ARMORED') ||
    (member.character !== null && classOf(game.ruleset, member.character).armor !== 'ANY');
  const order = [...members.filter((each) => !isFrail(each)), ...members.filter(isFrail)];
  const front = Math.ceil(members.length / 2);
  const isExposed = members.slice(0, front).some((member) => order.indexOf(member) >= front);
  return when(
    isExposed,
    choice('Put the best armored in front', { kind: 'MARCH', order: order.map(({ key }) => key) }),
  );
}

export function gearChoices(game: Game): Choice[] {
  const { position } = game.state;
  const own = membersOf(game).flatMap((member) => {
    const items = member.character?.equipment ?? [];
    return [...equipChoices(game, member, items), ...giveChoices(game, member, items)];
  });
  const trials = unidentified(game).map(({ owner, item }) =>
    choice(
      `Try out ${owner.name}’s ${lowered(apparentName(game.ruleset, item))}`,
      { kind: 'IDENTIFY', character: owner.key, item: item.key },
      owner,
    ),
  );
  return [
    ...unloadChoices(game),
    ...trials,
    ...own,
    ...(position === undefined || isAtEntrance(game, position) ? marchChoices(game) : []),
  ];
}
