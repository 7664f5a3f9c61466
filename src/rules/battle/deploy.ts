import { at, badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import { checkCombatantCount, combatantCount, type CombatantRequest } from '../combat/combatant-request';
import { enlist } from '../combat/enlist';
import { onStream, type RulesContext } from '../model/context';
import type { Surrounding } from '../model/effects/terms';
import { keyOf } from '../monsters/combatant';
import type { Battle, Participant } from './battle';
import { takeMarchingOrder, type Formation } from './formation';
import { addParticipant } from './join';
import type { Order } from './order';
import { checkRoom } from './size';
import { emptyBattle, nameSides, rollOpening } from './start';
import { MOST_FEET, type BattleSide, type Tactics } from './state';

/** Combatants of one request, with their place in the battle. */
export interface UnitRequest extends CombatantRequest {
  readonly feetBehind?: number | undefined;
  readonly tactics?: Tactics | undefined;
  /** Asked for each member once everyone is there to be named as a target. */
  readonly standingOrder?: ((battle: Battle, member: Participant) => Order) | undefined;
}

interface SideRequest extends Partial<BattleSide> {
  readonly combatants: readonly UnitRequest[];
  readonly formation?: Formation | undefined;
}

export interface BattleRequest {
  readonly sides: readonly SideRequest[];
  /** In feet. Rolled when left out. */
  readonly distance?: number | undefined;
  readonly surroundings?: readonly Surrounding[] | undefined;
  readonly frontage?: number | undefined;
}

/** What one request became. */
export interface Unit {
  readonly request: UnitRequest;
  readonly members: readonly Participant[];
}

export interface Deployment {
  readonly battle: Battle;
  readonly units: readonly Unit[];
}

/** Adds combatants to a side, each as far behind `front` as it asks. Paths start at the index. */
export function addUnits(battle: Battle, side: number, requests: readonly UnitRequest[], front = 0): Unit[] {
  const taken = new Set(battle.creatures.map(({ key }) => key));
  return requests.map((request, index) => {
    const { group, member, count, tactics, feetBehind = 0 } = request;
    const position = Math.min(MOST_FEET, front + feetBehind);
    const combatants = at(String(index), () => enlist(onStream(battle, `combatant-${taken.size}`), request, taken));
    const groupKey = group && combatants.map(keyOf)[0];
    const members = combatants.map((combatant, place) => {
      const carried = place === 0 && (member ?? count) === undefined ? group?.carried : undefined;
      return addParticipant(battle, { side, combatant, position, tactics, carried, group: groupKey });
    });
    return { request, members };
  });
}

export function giveStandingOrders(battle: Battle, units: readonly Unit[]): void {
  for (const { request, members } of units) {
    for (const member of members) member.defaultOrder = request.standingOrder?.(battle, member);
  }
}

function checkNames(sides: readonly SideRequest[]): void {
  sides.forEach(({ name }, index) => {
    if (name === undefined || sides.findIndex((side) => side.name === name) === index) return;
    throw badInput(`Two sides are called ${quoted(name)}. Give each its own name.`, `sides.${index}.name`);
  });
}

export function checkNoSideEmpty(sides: readonly SideRequest[]): void {
  const empty = sides.findIndex(({ combatants }) => combatants.length === 0);
  if (empty < 0) return;
  throw badInput('Each side needs a combatant, such as { "monster": "ogre" }.', `sides.${empty}.combatants`);
}

/** Hit points are rolled, but not yet the distance or surprise. */
export function deploy(context: RulesContext, { sides, surroundings = [], frontage }: BattleRequest): Deployment {
  at('sides', () => checkCombatantCount(combatantCount(sides.flatMap(({ combatants }) => combatants))));
  checkNames(sides);
  const battle = emptyBattle(context, surroundings);
  const units = sides.flatMap(({ combatants }, side) =>
    at(`sides.${side}.combatants`, () => addUnits(battle, side, combatants)),
  );
  battle.frontage = frontage;
  sides.forEach(({ formation }, side) => takeMarchingOrder(battle, side, formation));
  nameSides(battle, sides);
  giveStandingOrders(battle, units);
  return { battle, units };
}

/** The battle as it stands before its first round. */
export function startBattle(context: RulesContext, request: BattleRequest): Battle {
  checkNoSideEmpty(request.sides);
  const { battle } = deploy(context, request);
  at('sides', () => checkRoom(battle));
  battle.dice = context.dice.stream('opening');
  rollOpening(battle, request.distance);
  return battle;
}
