/** All that the players may know, listed field by field. Nothing is copied from the referee's side and then cut. */

import { required } from '../../core/errors';
import { capitalized, counted, grouped, listed, spoken } from '../../core/words';
import { fateOf, type Fate } from '../battle/outcome';
import { feetToNearestFoe } from '../battle/positions';
import { classNameAt } from '../characters/class';
import { spellName } from '../characters/spells';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { creatureIn } from '../combat/creatures';
import { armorClassOf, speedOf } from '../combat/figures';
import { isDead, isDying } from '../combat/status';
import type { CarriedItem } from '../items/carried';
import { apparentName, equipmentOf, isIdentified } from '../items/item';
import type { Direction } from '../maps/grid';
import { ascending } from '../model/basics';
import { conditionText, shownConditions } from '../model/effects/condition';
import { ROUNDS_PER } from '../model/effects/duration';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { treasureValue } from '../treasure/hoard';
import { elapsedText } from './clock';
import { areUnsettled, dwellerCount, dwellersText } from './dwellers';
import { bandOf } from './encounter';
import { phaseOf, type Game, type GameEvent } from './game';
import { isWayOut } from './go';
import { hasLight } from './light';
import { treasureHere } from './loot';
import { knowledgeOf, placeNumber } from './memory';
import { knownObstacle, obstacleText } from './obstacles';
import { membersOf, stateOfMember } from './party';
import { exitKind, exitNoun, placeText, type ExitKind } from './place-words';
import { hasDwellers, holdingsHere } from './places';
import { sceneText, sceneTitle } from './scene';
import { endOf, exitsHere, isWayBack, stretchFrom, type GameExit, type Way } from './ways';

export interface KnownExit {
  readonly key: string;
  readonly direction: Direction;
  readonly kind: ExitKind;
  readonly text: string;
  /** A number on the players' map. */
  readonly leadsTo: number | null;
  readonly explored: boolean;
}

interface SeenItem {
  readonly key: string;
  readonly name: string;
  readonly quantity: number;
  readonly equipped: boolean;
}

interface Standing {
  readonly key: string;
  readonly name: string;
  readonly className: string;
  readonly level: number;
  readonly xp: number;
  readonly hitPoints: { readonly current: number; readonly max: number };
  readonly dead: boolean;
  readonly hasOrder: boolean;
  readonly armorClass: number | null;
  readonly ascendingArmorClass: number | null;
  readonly movement: number;
  readonly conditions: readonly string[];
  readonly spells: readonly string[];
  readonly wealth: number;
  readonly items: readonly SeenItem[];
}

interface SeenCreatures {
  readonly key: string | null;
  readonly name: string;
  readonly count: number;
  readonly status: Fate | null;
  readonly distance: number | null;
}

export interface Observation {
  readonly title: string;
  readonly text: string;
  readonly place: number | null;
  readonly exits: readonly KnownExit[];
  readonly creatures: readonly SeenCreatures[];
  readonly items: readonly SeenItem[];
  readonly party: readonly Standing[];
  readonly leftBehind: readonly string[];
  readonly light: string;
  readonly time: string;
  readonly events: readonly GameEvent[];
  /** Those whom the events may name. */
  readonly combatants: readonly Pick<Creature, 'key' | 'name'>[];
}

export function knownExits(game: Game): (KnownExit & { readonly way: GameExit })[] {
  if (game.state.position === undefined) return [];
  const isKnown = knowledgeOf(game);
  const isNew = ({ to }: Way): boolean => to === undefined || !isKnown(to);
  return exitsHere(game).map((way) => {
    const explored = !isNew(way) || isWayOut(game, way);
    const end = isNew(way) ? undefined : endOf(stretchFrom(game, way, isNew));
    const leadsTo = (end && placeNumber(game, end)) ?? null;
    const obstacle = knownObstacle(game, way);
    const remarks = [
      obstacle && obstacleText(obstacle).replace(/^is /, ''),
      way.door?.spiked === true && explored && 'spiked',
      end && leadsTo !== null && `${isWayBack(game, way) ? 'back ' : ''}to ${placeText(game, end, true)}`,
      leadsTo === null && isWayBack(game, way) && 'the way you came',
      !explored && obstacle === undefined && 'unexplored',
    ];
    const text = [capitalized(exitNoun(game, way)), ...remarks.filter(Boolean)].join(', ');
    return { key: way.id, direction: way.direction, kind: exitKind(game, way), text, leadsTo, explored, way };
  });
}

function seenItem(ruleset: Ruleset, item: CarriedItem): SeenItem {
  return {
    key: item.key,
    name: apparentName(ruleset, item),
    quantity: item.quantity,
    equipped: item.equipped === true,
  };
}

/** As it would be if what has not been identified were what it looks like. */
function apparentArmorClass(game: Game, member: Creature, character: CharacterState): number | null {
  const { ruleset } = game;
  const isSecret = (item: CarriedItem): boolean => item.equipped === true && !isIdentified(ruleset, item);
  if (!character.equipment.some(isSecret)) return armorClassOf(member);
  const equipment = character.equipment.flatMap((item) => {
    const itemId = equipmentOf(ruleset, item)?.id;
    if (!isSecret(item)) return item;
    return itemId === undefined ? [] : { key: item.key, itemId, quantity: item.quantity, equipped: true };
  });
  return armorClassOf(creatureIn(game, { character: { ...stateOfMember(member), equipment } }));
}

function standingOf(game: Game, member: Creature): Standing {
  const { ruleset } = game;
  const { key, name, hitPoints, maxHitPoints, conditions, spells } = member;
  const character = required(member.character, 'character');
  const armorClass = hitPoints > 0 ? apparentArmorClass(game, member, character) : null;
  // How long a potion or a poison has to run is for the referee to know.
  const ills = shownConditions(conditions).map(({ kind, cause, amount }) => conditionText({ kind, cause, amount }));
  return {
    key,
    name,
    className: classNameAt(classOf(ruleset, character), character.level),
    level: character.level,
    xp: character.xp,
    hitPoints: { current: hitPoints, max: maxHitPoints },
    dead: isDead(member),
    hasOrder: game.state.orders.some(({ combatant }) => combatant === key),
    armorClass,
    ascendingArmorClass: ascending(armorClass),
    movement: speedOf(member),
    conditions: [...(isDying(member) ? ['dying'] : []), ...ills],
    spells: spells.filter(({ cast }) => cast !== true).map((slot) => spellName(ruleset, slot)),
    wealth: treasureValue(character),
    items: character.equipment.map((item) => seenItem(ruleset, item)),
  };
}

function creaturesInSight(game: Game): SeenCreatures[] {
  const { battle, ruleset, state } = game;
  if (battle !== undefined) {
    const others = battle.creatures.filter((each) => !membersOf(game).includes(each));
    return others.map((each) => ({
      key: each.key,
      name: each.name,
      count: 1,
      status: fateOf(each),
      distance: feetToNearestFoe(battle, each),
    }));
  }
  const bands =
    state.encounter === undefined
      ? holdingsHere(game).filter((each) => hasDwellers(each) && !areUnsettled(each))
      : [bandOf(game)];
  const distance = state.encounter?.distance ?? null;
  return bands.map((band) => ({
    key: null,
    name: dwellersText(ruleset, band),
    count: dwellerCount(band),
    status: null,
    distance,
  }));
}

function lightText(game: Game): string {
  const { state, expedition } = game;
  if (state.position === undefined) return 'Daylight';
  const lights = expedition.state.lights.map(
    ({ source, turnsLeft }) => `${spoken(source)} (${counted(turnsLeft, 'turn')} left)`,
  );
  return capitalized(listed(lights) || (hasLight(game) ? 'magical light' : 'none'));
}

function timeText({ state: { clock, trip, position } }: Game): string {
  const day = `Day ${grouped(1 + Math.floor(clock / ROUNDS_PER.day))}`;
  return position === undefined ? day : `${day}, ${elapsedText(clock - trip.began)} underground`;
}

export function observe(game: Game): Observation {
  const { ruleset, state } = game;
  const phase = phaseOf(game);
  const items = phase === 'EXPLORING' || phase === 'TOWN' ? (treasureHere(game)?.treasure.items ?? []) : [];
  return {
    title: sceneTitle(game),
    text: sceneText(game),
    place: (state.position && placeNumber(game, state.position)) ?? null,
    exits: knownExits(game).map(({ way: _way, ...exit }) => exit),
    creatures: creaturesInSight(game),
    items: items.map((item) => seenItem(ruleset, item)),
    party: membersOf(game).map((member) => standingOf(game, member)),
    leftBehind: state.leftBehind.map(({ character }) => character.key),
    light: lightText(game),
    time: timeText(game),
    combatants: [...game.fought, ...(game.battle?.creatures ?? membersOf(game))].map(({ key, name }) => ({
      key,
      name,
    })),
    events: game.events.filter(({ secret }) => secret !== true),
  };
}
