/** The referee's word, and what is passed on to the referee. */

import { at, limitExceeded, ruleViolation } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { capitalized } from '../../core/words';
import { applyAdjustment } from '../battle/adjust';
import { findParticipant } from '../battle/battle';
import { checkOrder } from '../battle/obey';
import { concludeIfOver } from '../battle/round';
import type { CombatantRequest } from '../combat/combatant-request';
import { enlist } from '../combat/enlist';
import { newGroup } from '../combat/groups';
import type { Holdings } from '../maps/state';
import { ROUNDS_PER_TURN } from '../model/basics';
import { inSecret } from '../model/context';
import type { ReactionOutcome } from '../model/edition/exploration';
import { isMember } from '../monsters/combatant';
import { NOBODY } from '../monsters/dwellers';
import { concludeBattle, endGame } from './aftermath';
import { refereePlace } from './arrival';
import { passRounds } from './clock';
import type { CommandOf, GivenOrder, RefereeCommand } from './command';
import { areUnsettled, dwellerCreatures, dwellersText, occupantsOf, setOccupants, theDwellers } from './dwellers';
import { bandOf, closeEncounter } from './encounter';
import { noteForReferee, positionOf, tell, type CommandPlan, type Game } from './game';
import { agreeing, moodText } from './moods';
import { keepOrder } from './orders';
import { findMember, lostCalled, membersOf, updateMember } from './party';
import { hasDwellers, holdingsHere, newSpot } from './places';
import { admit, release } from './recruits';
import { applyRuling } from './referee-adjust';
import { changePlace, moveParty, replaceDungeon } from './referee-map';
import { checkGameSize } from './start';
import { returnToTown } from './trips';

const OUTSIDE_BATTLE = ['dungeon', 'join', 'remove', 'moveTo', 'toTown', 'turns'] as const;
const UNDERGROUND = ['reaction', 'monsters', 'door', 'reveal', 'disarm'] as const;

export function planAct(game: Game, { character, text }: CommandOf<'ACT'>): CommandPlan {
  const actor = character === undefined ? undefined : findMember(game, character);
  const where = game.state.position === undefined ? 'In town' : refereePlace(game);
  return () => {
    tell(game, 'STORY', `${actor?.name ?? 'The party'}: ${text}`, { actor: actor?.key });
    noteForReferee(game, `${where}, ${actor?.name ?? 'the party'} tries this: ${text}`);
  };
}

/** They join any battle, or those who are met already. */
function addMonsters(game: Game, requests: readonly CombatantRequest[]): void {
  const { battle, state } = game;
  if (battle !== undefined)
    return applyAdjustment(battle, { join: [{ side: 1, combatants: requests }], adjustments: [] });
  const band = state.encounter === undefined ? newSpot(game, positionOf(game)) : bandOf(game);
  const { groups, npcParty } = occupantsOf(game, band);
  const taken = new Set(dwellerCreatures(game, band).map(({ key }) => key));
  const made = requests.map((request, index) => at(`monsters.${index}`, () => enlist(inSecret(game), request, taken)));
  const members = made.map((each) => each.filter(isMember)).filter((each) => each.length > 0);
  const npcs = made.flat().flatMap((each) => (isMember(each) ? [] : each.character));
  setOccupants(band, {
    groups: [...groups, ...members.map((each) => newGroup(game, each))],
    npcParty: [...(npcParty ?? []), ...npcs],
  });
  if (state.encounter !== undefined) tell(game, 'ENCOUNTER', `Now you face ${dwellersText(game.ruleset, band)}.`);
  if (band.npcParty !== undefined && band.npcParty.length > LIMITS.partySize)
    throw limitExceeded(`At most ${LIMITS.partySize} characters are met at once.`, 'monsters');
}

/** Ends any battle and any encounter, and gives those whom it was with. */
function breakOff(game: Game, mood: ReactionOutcome): Holdings[] {
  const bands = game.state.encounter === undefined ? holdingsHere(game).filter(hasDwellers) : [bandOf(game)];
  if (game.battle !== undefined) concludeBattle(game, game.battle, mood);
  else if (game.state.encounter !== undefined) closeEncounter(game);
  return bands.filter(hasDwellers);
}

function setReaction(game: Game, reaction: ReactionOutcome): void {
  for (const band of breakOff(game, reaction)) {
    band.reaction = reaction;
    if (!areUnsettled(band)) tell(game, 'ENCOUNTER', moodText(band, reaction));
  }
}

function changeParty(game: Game, { join = [], remove = [] }: RefereeCommand): void {
  const lost = [...join.map(({ key }) => key), ...remove].map((key) => lostCalled(game, key));
  const leaving = remove.filter((key) => lostCalled(game, key) === undefined).map((key) => findMember(game, key));
  game.state.leftBehind = game.state.leftBehind.filter((each) => !lost.includes(each));
  for (const character of join) {
    if (membersOf(game).some(({ key }) => key === character.key)) updateMember(game, character);
    else admit(game, character, 'joins the party');
  }
  for (const member of leaving) {
    release(game, member);
    tell(game, 'PARTY', `${member.name} leaves the party.`, { target: member.key });
  }
  if (membersOf(game).length === 0)
    throw ruleViolation('That would leave nobody in the party. Set "ended" instead.', 'remove');
  if (membersOf(game).length > LIMITS.partySize)
    throw limitExceeded(`A party has at most ${LIMITS.partySize} characters.`, 'join');
}

function changeSettings(game: Game, { alarm, wanderingChance, templePrices, xp = 0, ended }: RefereeCommand): void {
  const { state, expedition } = game;
  Object.assign(expedition.state, definedFields({ alarm, wanderingChance }));
  if (templePrices !== undefined) state.templePrices = { ...state.templePrices, ...templePrices };
  state.xp += xp;
  if (ended === false) delete state.ended;
  if (ended === true) endGame(game, 'The referee closes the book.');
}

function overruleOrder(game: Game, given: GivenOrder): void {
  const { battle } = game;
  if (battle === undefined) throw ruleViolation('The battle is over by then. Leave "orders" out.');
  checkOrder(battle, findParticipant(battle, given.combatant), given.order);
  keepOrder(game, given);
}

/** Those who were being faced are met afresh afterward, in the mood that they had. */
function passTurns(game: Game, turns: number): void {
  const { encounter, trip } = game.state;
  if (encounter !== undefined) breakOff(game, encounter.outcome).forEach((band) => (band.reaction = encounter.outcome));
  delete trip.regrouping;
  passRounds(game, turns * ROUNDS_PER_TURN);
}

/** A reaction ends a battle ahead of all that has to wait for that, unless it is meant for newcomers too. */
function isTruceIn({ battle }: Game, { reaction, monsters }: RefereeCommand): boolean {
  return battle !== undefined && reaction !== undefined && monsters === undefined;
}

/** Its parts are applied in the order in which they are listed here. */
function overrule(game: Game, command: RefereeCommand): void {
  const { state } = game;
  const {
    say,
    dungeon,
    adjustments = [],
    clear,
    monsters,
    reaction,
    moveTo,
    toTown = false,
    turns,
    orders = [],
  } = command;
  const isTruce = isTruceIn(game, command);
  if (say !== undefined) tell(game, 'STORY', say);
  adjustments.forEach((ruling, index) => at(`adjustments.${index}`, () => applyRuling(game, ruling)));
  if (game.battle !== undefined) concludeIfOver(game.battle);
  for (const band of clear === true ? breakOff(game, 'LEAVES') : []) {
    tell(game, 'ENCOUNTER', `${capitalized(theDwellers(game.ruleset, band))} ${agreeing(band, 'is', 'are')} gone.`);
    setOccupants(band, NOBODY);
  }
  if (reaction !== undefined && isTruce) setReaction(game, reaction);
  if (dungeon !== undefined) replaceDungeon(game, dungeon, moveTo !== undefined || toTown);
  if (game.battle === undefined) changeParty(game, command);
  if ((moveTo !== undefined || toTown) && state.encounter !== undefined) closeEncounter(game);
  if (moveTo !== undefined) moveParty(game, moveTo);
  if (toTown) returnToTown(game);
  if (monsters !== undefined) addMonsters(game, monsters);
  // Who they are decides the chart that they react on.
  if (state.encounter !== undefined && (monsters !== undefined || adjustments.length > 0)) state.encounter.totals = [];
  if (reaction !== undefined && !isTruce) setReaction(game, reaction);
  orders.forEach((given, index) => at(`orders.${index}`, () => overruleOrder(game, given)));
  changePlace(game, command);
  if (turns !== undefined) passTurns(game, turns);
  changeSettings(game, command);
  checkGameSize(game);
}

export function planReferee(game: Game, command: RefereeCommand): CommandPlan {
  const { battle, state } = game;
  const given = (field: keyof RefereeCommand): boolean => command[field] !== undefined && command[field] !== false;
  const isFighting = battle !== undefined && command.clear !== true && !isTruceIn(game, command);
  const unfit = isFighting ? OUTSIDE_BATTLE.find(given) : undefined;
  if (unfit !== undefined)
    return `"${unfit}" must wait until the battle is over. End it first, with "reaction" or "clear".`;
  const isInTown = state.position === undefined;
  if (isInTown && command.clear === true) return 'There is nobody in town to "clear". Move the party first.';
  if (given('toTown') && given('moveTo')) return 'Give "moveTo" or "toTown", but not both.';
  if (given('toTown') && isInTown) return 'The party is in town already.';
  const endsInTown = given('toTown') || (isInTown && !given('moveTo'));
  const needsPlace = UNDERGROUND.find(
    (field) => endsInTown && given(field) && !(field === 'reaction' && isTruceIn(game, command)),
  );
  if (needsPlace !== undefined)
    return `"${needsPlace}" is for a party that is underground. Give "moveTo"${isInTown ? ' as well' : ', or leave "toTown" out'}.`;
  return () => overrule(game, command);
}
