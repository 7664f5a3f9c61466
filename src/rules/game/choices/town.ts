import { sumBy } from '../../../core/math';
import { isHurt } from '../../campaign/rest';
import { usualSpells } from '../../campaign/spellcraft';
import { UNARMORED } from '../../characters/statistics';
import type { Creature } from '../../combat/creature';
import { can, isDead } from '../../combat/status';
import { hasLockTools } from '../../exploration/checks';
import type { CarriedItem } from '../../items/carried';
import { isSupply } from '../../items/counts-as';
import { apparentName, equipmentOf, isCursed, isMagic } from '../../items/item';
import { equipmentLimit } from '../../items/usable';
import { TEMPLE_SERVICES } from '../../model/edition/campaign';
import { classOf } from '../../model/lookups';
import type { Equipment } from '../../model/schemas/equipment';
import { printGold, toCopper } from '../../treasure/coins';
import { treasureCopper } from '../../treasure/hoard';
import { isDivisionDue } from '../divide';
import type { Game } from '../game';
import { ableMembers, membersOf, partyStates, stateOfMember } from '../party';
import { footOfEntrance } from '../places';
import { isBeyondHelp } from '../recruits';
import { serviceText, templePrice } from '../temple';
import { skillOf } from '../traps';
import { hasRichesToBank } from '../trips';
import { lowered } from '../words';
import { choice, when, type Choice } from './choice';
import { canUse, gearChoices, takeChoices, unidentified } from './gear';
import { cureChoices } from './magic';
import { hasSafeWayOn } from './prospects';

/** Fewer than this many of a supply, between them all, is running low. */
const LOW = 6;

function piecesOf(game: Game, members: readonly Creature[], ...ids: readonly string[]): number {
  const items = members.flatMap(({ character }) => character?.equipment ?? []);
  return sumBy(items, (item) => (isSupply(game.ruleset, item, ...ids) ? item.quantity : 0));
}

function purchase(buyer: Creature, goods: Equipment): Choice {
  const what = goods.name.toLowerCase() + ((goods.bundle ?? 1) > 1 ? ` × ${goods.bundle}` : '');
  return choice(
    `${buyer.name}: buy ${what} (${printGold(goods.cost)})`,
    { kind: 'BUY', character: buyer.key, item: goods.id },
    buyer,
  );
}

function supplyChoices(game: Game): Choice[] {
  const { equipment, exploration } = game.ruleset;
  const able = ableMembers(game);
  const [buyer] = able.toSorted(
    (one, other) => treasureCopper(stateOfMember(other)) - treasureCopper(stateOfMember(one)),
  );
  const { lights, rationIds, doors } = exploration;
  const hasLantern = piecesOf(game, able, lights.LANTERN.holderId ?? '') > 0;
  const wanted = [
    piecesOf(game, able, lights.TORCH.fuelId) < LOW && lights.TORCH.fuelId,
    hasLantern && piecesOf(game, able, lights.LANTERN.fuelId) < LOW / 2 && lights.LANTERN.fuelId,
    piecesOf(game, able, ...rationIds) < 2 * able.length && rationIds[0],
    piecesOf(game, able, doors.spikeId) < LOW && doors.spikeId,
  ];
  return wanted.flatMap((id) => (buyer && id ? purchase(buyer, equipment.get(id)) : []));
}

/** Ammunition for its bow, tools for its trade, and the best armor that it can afford. */
function outfitChoices(game: Game, member: Creature): Choice[] {
  const { ruleset } = game;
  const character = stateOfMember(member);
  const made = character.equipment.flatMap((item) => equipmentOf(ruleset, item) ?? []);
  const ammunition = made
    .flatMap(({ weapon }) => weapon?.ammunition?.[0] ?? [])
    .filter((id) => piecesOf(game, [member], id) < LOW);
  const tools =
    skillOf(game, member, 'OPEN_LOCKS') >= 0 && !hasLockTools(ruleset, character)
      ? [ruleset.exploration.lockToolsId]
      : [];
  const worn = Math.min(
    UNARMORED,
    ...made.map(({ category, armorClass }) => (category === 'ARMOR' ? (armorClass ?? UNARMORED) : UNARMORED)),
  );
  const isBetter = (goods: Equipment): boolean =>
    goods.category === 'ARMOR' &&
    (goods.armorClass ?? UNARMORED) < worn &&
    goods.option === undefined &&
    toCopper(goods.cost) <= treasureCopper(character) &&
    equipmentLimit(classOf(ruleset, character), goods) === undefined;
  const armor = ruleset.equipment.all
    .filter(isBetter)
    .sort((one, other) => (one.armorClass ?? 0) - (other.armorClass ?? 0));
  return [...[...new Set([...ammunition, ...tools])].map((id) => ruleset.equipment.get(id)), ...armor.slice(0, 1)].map(
    (goods) => purchase(member, goods),
  );
}

/** Armor that it does not wear and would not put on, and known magic that nobody can use. */
function saleChoices(game: Game, member: Creature): Choice[] {
  const { ruleset } = game;
  const isSpare = (item: CarriedItem): boolean =>
    item.identified === true
      ? !isCursed(ruleset, item) && !membersOf(game).some((each) => canUse(game, each, item))
      : !isMagic(ruleset, item) && equipmentOf(ruleset, item)?.category === 'ARMOR';
  return (member.character?.equipment ?? [])
    .filter((item) => item.equipped !== true && isSpare(item))
    .map((item) =>
      choice(
        `${member.name}: sell the ${apparentName(ruleset, item)}`,
        { kind: 'SELL', character: member.key, item: item.key },
        member,
      ),
    );
}

function careChoices(game: Game, member: Creature): Choice[] {
  const { key: character, name } = member;
  const services = TEMPLE_SERVICES.map((service) =>
    choice(`Pay the temple ${printGold(templePrice(game, service))} to ${serviceText(service, name)}`, {
      kind: 'TEMPLE',
      character,
      service,
    }),
  );
  const parting = isDead(member) ? `Bury ${name}` : `Give ${name} up`;
  const burial = member.character?.retainer === undefined ? `${parting}, and find a new companion` : parting;
  return [...services, ...when(isBeyondHelp(member), choice(burial, { kind: 'REPLACE', character }))];
}

export function townChoices(game: Game): readonly Choice[] {
  if (isDivisionDue(game)) return [choice('Divide the treasure, and gain experience', { kind: 'DIVIDE' })];
  const { ruleset, state } = game;
  const members = membersOf(game);
  const fee = printGold(ruleset.campaign.identifying.leastFee);
  const hasSpellsToLearn = members.some(
    (member) =>
      can(member, 'CAST') &&
      usualSpells(ruleset, stateOfMember(member)).length > member.spells.filter(({ cast }) => cast !== true).length,
  );
  const isCleared = state.memory.walked.length > 0 && !hasSafeWayOn(game, footOfEntrance(game));
  const sleep = choice('Sleep for a night, and learn spells', { kind: 'SLEEP' });
  const elsewhere = choice('Look for a new dungeon', { kind: 'NEW_DUNGEON' });
  const cures = cureChoices(game);
  const care = members.flatMap((member) => careChoices(game, member));
  const isUrgent = ({ command }: Choice): boolean => command.kind !== 'TEMPLE' || command.service !== 'HEALING';
  const losses = state.leftBehind.map(({ character: { name, key } }) =>
    choice(`Give ${name} up for lost`, { kind: 'REPLACE', character: key }),
  );
  return [
    ...cures.pressing,
    ...care.filter(isUrgent),
    ...when(members.some(isHurt), choice('Rest until everyone is well', { kind: 'REST' })),
    ...when(hasSpellsToLearn, sleep),
    ...losses,
    ...supplyChoices(game),
    ...when(isCleared, elsewhere),
    ...when(
      partyStates(game).some(hasRichesToBank),
      choice(`Leave your savings at the inn, and go to ${state.dungeon.name}`, { kind: 'GO', bank: true }),
    ),
    choice(`Go to ${state.dungeon.name}`, { kind: 'GO' }),
    ...cures.spare,
    ...care.filter((each) => !isUrgent(each)),
    ...gearChoices(game),
    ...unidentified(game).map(({ owner, item }) =>
      choice(
        `${owner.name}: pay ${fee} to have the ${lowered(apparentName(ruleset, item))} named`,
        { kind: 'IDENTIFY', character: owner.key, item: item.key, pay: true },
        owner,
      ),
    ),
    ...ableMembers(game).flatMap((member) => [...outfitChoices(game, member), ...saleChoices(game, member)]),
    ...takeChoices(game),
    choice('Hire a retainer', { kind: 'HIRE' }),
    ...when(!hasSpellsToLearn, sleep),
    ...when(!isCleared, elsewhere),
  ];
}
