/** Who joins the party and who leaves it. */

import { required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { quoted } from '../../core/words';
import { hire, likeliestEmployer, retainerLimit } from '../campaign/retainers';
import { classNameAt } from '../characters/class';
import { rollMembers } from '../characters/party';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { hasCondition, isDead } from '../combat/status';
import { equipmentOf } from '../items/item';
import { ROUNDS_PER } from '../model/effects/duration';
import { classOf } from '../model/lookups';
import { freeKey } from '../model/state';
import { printGold, toCopper, toGold } from '../treasure/coins';
import { mergeTreasure, NO_TREASURE, treasureCopper, treasureValue, type Riches } from '../treasure/hoard';
import { passRounds } from './clock';
import type { CommandOf } from './command';
import { shareRiches } from './divide';
import { belongingsOf } from './dwellers';
import { tell, type CommandPlan, type Game } from './game';
import { fundsOf, haulOf, payTogether, setHaul } from './haul';
import {
  actorFor,
  creatureCalled,
  findMember,
  keysInUse,
  lostCalled,
  membersOf,
  partyStates,
  setParty,
  stateOfMember,
} from './party';
import { addTreasure, newSpot, putDown } from './places';
import { MOST_INSULTS, type GameState } from './state';
import { withArticle } from './words';

const FULL = `A party has at most ${LIMITS.partySize} characters.`;

function describe({ ruleset }: Game, character: CharacterState): string {
  return `${character.name}, ${withArticle(classNameAt(classOf(ruleset, character), character.level).toLowerCase())}`;
}

/** Under a key of its own, at that place in the marching order. Gives that key. The event's `amount` is the copper that it brings. */
export function admit(game: Game, newcomer: CharacterState, how: string, place = Infinity): string {
  const key = freeKey(newcomer.key, keysInUse(game));
  setParty(game, partyStates(game).toSpliced(place, 0, { ...newcomer, key }));
  tell(game, 'PARTY', `${describe(game, newcomer)}, ${how}.`, { target: key, amount: treasureCopper(newcomer) });
  return key;
}

export function release(game: Game, { key }: Pick<Creature, 'key'>): void {
  setParty(
    game,
    partyStates(game).filter((each) => each.key !== key),
  );
  setHaul(game, key);
  if (game.state.kits !== undefined) game.state.kits = game.state.kits.filter((kit) => kit.key !== key);
}

/** In copper, with its gear at the list price. */
function worthOf({ ruleset }: Game, character: CharacterState): number {
  const gear = sumBy(character.equipment, (item) => {
    const goods = equipmentOf(ruleset, item);
    return goods === undefined ? 0 : Math.floor((toCopper(goods.cost) * item.quantity) / (goods.bundle ?? 1));
  });
  return gear + treasureCopper(character);
}

function whyNameTaken(game: Game, name: string | undefined): string | undefined {
  const isTaken = name !== undefined && (creatureCalled(membersOf(game), name) ?? lostCalled(game, name)) !== undefined;
  return isTaken ? `The party has someone called ${quoted(name)} already. Give another "name".` : undefined;
}

export function planHire(game: Game, { character, name, class: base, classId }: CommandOf<'HIRE'>): CommandPlan {
  const { state, options } = game;
  const party = partyStates(game);
  const speaker = actorFor(game, character ?? likeliestEmployer(game, party)?.key);
  if (typeof speaker === 'string') return speaker;
  const employer = stateOfMember(speaker);
  const { places, rule } = retainerLimit(game, party, employer);
  if (places === 0) return `There is no room for a retainer. ${rule}.`;
  if (party.length >= LIMITS.partySize) return FULL;
  const taken = whyNameTaken(game, name);
  if (taken !== undefined) return taken;
  return () => {
    const offer = {
      options,
      name,
      class: base,
      classId,
      level: Math.min(1, employer.level),
      modifier: -(state.insults ?? 0),
    };
    const { answer, retainer } = hire(game, party, employer, offer);
    if (answer === 'INSULTED') state.insults = Math.min(MOST_INSULTS, (state.insults ?? 0) + 1);
    if (retainer !== undefined) {
      const key = admit(game, retainer, `takes service with ${employer.name}`);
      state.kits = [...(state.kits ?? []), { key, copper: worthOf(game, retainer) }].slice(-LIMITS.partySize);
    } else
      tell(
        game,
        'PARTY',
        `${employer.name}’s offer is ${answer === 'INSULTED' ? 'taken as an insult, and word gets around' : 'turned down'}.`,
      );
    passRounds(game, ROUNDS_PER.hour);
  };
}

// ruling: game-retainers
export function planDismiss(game: Game, { character }: CommandOf<'DISMISS'>): CommandPlan {
  const member = findMember(game, character);
  const { key, name } = member;
  const retainer = stateOfMember(member);
  if (retainer.retainer === undefined) return `${name} is no retainer. The REFEREE can "remove" a character.`;
  if (membersOf(game).length === 1) return `${name} is the last of the party, and cannot be sent away.`;
  const brought = game.state.kits?.find((kit) => kit.key === key)?.copper ?? 0;
  const owed = Math.max(0, brought - worthOf(game, retainer));
  if (owed > fundsOf(game) - treasureCopper(retainer))
    return `${name} is owed ${printGold(toGold(owed))} for what was lost in your service, and the party does not have it.`;
  return () => {
    release(game, member);
    payTogether(game, owed);
    const paid = owed === 0 ? '' : `, with ${printGold(toGold(owed))} for what was lost in your service`;
    tell(game, 'PARTY', `${name} leaves the party${paid}.`, { target: key, amount: -treasureCopper(retainer) - owed });
  };
}

export function isBeyondHelp(member: Creature): boolean {
  return isDead(member) || hasCondition(member, 'PETRIFIED');
}

/** What it carried stays where it fell, and what it had saved goes to its heirs. */
function giveUp(game: Game, lost: GameState['leftBehind'][number]): Riches {
  const { state } = game;
  const { key } = lost.character;
  const belongings = belongingsOf(game, lost.character);
  const saved = state.savings.filter((purse) => purse.key === key);
  state.forfeited += treasureCopper(belongings) - treasureCopper(haulOf(game, lost.character));
  setHaul(game, key);
  addTreasure(newSpot(game, lost.at), belongings);
  state.leftBehind = state.leftBehind.filter((each) => each !== lost);
  state.savings = state.savings.filter((purse) => !saved.includes(purse));
  tell(game, 'PARTY', `You give ${lost.character.name} up for lost.`, { target: key });
  return mergeTreasure(saved.map((purse) => ({ ...purse, items: [] })));
}

/** Its gear goes into the party's store, and its money to its heirs. */
function bury(game: Game, member: Creature): Riches {
  const { items, ...riches } = belongingsOf(game, stateOfMember(member));
  release(game, member);
  putDown(game, { ...NO_TREASURE, items });
  tell(game, 'PARTY', `You lay ${member.name} to rest${items.length > 0 ? ', and store the gear at the inn' : ''}.`, {
    target: member.key,
  });
  return riches;
}

// ruling: game-heirs
export function planReplace(
  game: Game,
  { character, with: given, name, class: base, classId }: CommandOf<'REPLACE'>,
): CommandPlan {
  const { ruleset, options } = game;
  const lost = lostCalled(game, character);
  const member = lost === undefined ? findMember(game, character) : undefined;
  if (member !== undefined && !isBeyondHelp(member)) return `${member.name} is alive. DISMISS or HIRE instead.`;
  if (member === undefined && membersOf(game).length >= LIMITS.partySize) return FULL;
  if (given !== undefined && (name ?? base ?? classId) !== undefined)
    return 'Send a character as "with", or ask for a class and a name, but not both.';
  const taken = whyNameTaken(game, name);
  if (taken !== undefined) return taken;
  return () => {
    const place = member === undefined ? Infinity : membersOf(game).indexOf(member);
    const keys = keysInUse(game);
    const wasRetainer = (lost?.character ?? member?.character)?.retainer !== undefined && (given ?? base) === undefined;
    const estate = lost === undefined ? bury(game, required(member, 'member')) : giveUp(game, lost);
    const request = { options, name, class: base, classId };
    if (treasureCopper(estate) > 0)
      tell(game, 'TREASURE', `That leaves ${printGold(treasureValue(estate))} to the party.`);
    shareRiches(game, estate);
    if (!wasRetainer)
      admit(
        game,
        given ?? required(rollMembers(ruleset, game.dice, [request], keys)[0], 'recruit'),
        'joins the party',
        place,
      );
  };
}
