import { badInput } from '../../core/errors';
import { listed, quoted } from '../../core/words';
import { endBoundConditions } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import { combatantOf, creatureFrom } from '../combat/creatures';
import type { Fight } from '../combat/fight';
import { conditionOf } from '../combat/status';
import type { RulesContext } from '../model/context';
import type { Ruleset } from '../model/ruleset';
import { header } from '../model/state';
import type { Treasure } from '../treasure/hoard';
import type { Order } from './order';
import type { BattleCombatant, BattleSide, BattleState, Departure, MoraleTrigger } from './state';

/** A creature in a battle. Its `side` is the one that it fights for, which a charm can change. */
export interface Participant extends Creature {
  /** The side that it came with, unless it has changed sides for good. */
  home: number;
  readonly group: string | undefined;
  readonly carried: Treasure | undefined;
  defaultOrder: Order | undefined;
  position: number;
  target: Participant | undefined;
  run: number;
  fanatic: boolean;
  failedToTurn: boolean;
  faced: readonly MoraleTrigger[];
  departure: Departure | undefined;
  /** It has turned to run, and will be gone when this round ends. */
  running: boolean;
  /** It found nothing this round that it could harm. */
  cannotHarm: boolean;
}

export interface Battle extends Fight {
  readonly creatures: Participant[];
  sides: readonly BattleSide[];
  adjustments: number;
}

const NOTHING: readonly never[] = [];

/** Spelled out, since a copy made by spreading changes its hidden class as it is written to: a simulation runs 15% faster. */
export function copyParticipant(from: Participant): Participant {
  return {
    key: from.key,
    name: from.name,
    monster: from.monster,
    origin: from.origin,
    character: from.character,
    profile: from.profile,
    status: from.status,
    side: from.side,
    hitPoints: from.hitPoints,
    maxHitPoints: from.maxHitPoints,
    conditions: from.conditions,
    spells: from.spells,
    deathReported: from.deathReported,
    engaged: from.engaged,
    gone: from.gone,
    struck: from.struck,
    disturbed: from.disturbed,
    home: from.home,
    group: from.group,
    carried: from.carried,
    defaultOrder: from.defaultOrder,
    position: from.position,
    target: from.target,
    run: from.run,
    fanatic: from.fanatic,
    failedToTurn: from.failedToTurn,
    faced: from.faced,
    departure: from.departure,
    running: from.running,
    cannotHarm: from.cannotHarm,
  };
}

export function participantFrom(ruleset: Ruleset, entry: BattleCombatant): Participant {
  return copyParticipant({
    ...creatureFrom(ruleset, entry.combatant, entry.side),
    engaged: entry.engaged ?? false,
    struck: entry.struck ?? false,
    gone: entry.departure !== undefined,
    home: entry.side,
    group: entry.group,
    carried: entry.carried,
    defaultOrder: entry.defaultOrder,
    position: entry.position,
    target: undefined,
    run: entry.run ?? 0,
    fanatic: entry.fanatic ?? false,
    failedToTurn: entry.failedToTurn ?? false,
    faced: entry.faced ?? NOTHING,
    departure: entry.departure,
    running: false,
    cannotHarm: false,
  });
}

export function battleFrom({ ruleset, options, dice }: RulesContext, state: BattleState): Battle {
  const { round, adjustments, surroundings, sides } = state;
  const creatures = state.combatants.map((entry) => participantFrom(ruleset, entry));
  const arrivals = [...state.arrivals];
  const battle = { ruleset, options, dice, surroundings, creatures, arrivals, round, events: [], sides, adjustments };
  creatures.forEach((creature, index) => {
    creature.target = participantWith(battle, state.combatants[index]?.target);
  });
  applyCharmedSides(battle);
  return battle;
}

function battleCombatantOf(participant: Participant): BattleCombatant {
  const { home, position, defaultOrder, target, run, faced, departure, carried } = participant;
  return {
    side: home,
    combatant: combatantOf(participant),
    position,
    ...(defaultOrder && { defaultOrder }),
    ...(target && { target: target.key }),
    ...(run > 0 && { run }),
    ...(participant.engaged && { engaged: true }),
    ...(participant.struck && { struck: true }),
    ...(participant.fanatic && { fanatic: true }),
    ...(participant.failedToTurn && { failedToTurn: true }),
    ...(faced.length > 0 && { faced: [...faced] }),
    ...(departure && { departure }),
    ...(participant.group !== undefined && { group: participant.group }),
    ...(carried && { carried }),
  };
}

export function battleStateOf(battle: Battle): BattleState {
  return {
    ...header('BATTLE', battle.ruleset.id, battle.options),
    round: battle.round,
    adjustments: battle.adjustments,
    surroundings: [...battle.surroundings],
    sides: [...battle.sides],
    combatants: battle.creatures.map(battleCombatantOf),
    arrivals: [...battle.arrivals],
  };
}

export function participantWith(battle: Battle, key: string | undefined): Participant | undefined {
  return key === undefined ? undefined : battle.creatures.find((creature) => creature.key === key);
}

/** The charmed fight for whoever charmed them. */
// ruling: charm-changes-sides
export function applyCharmedSides(battle: Battle): void {
  for (const creature of battle.creatures) {
    creature.side = participantWith(battle, conditionOf(creature, 'CHARMED')?.source)?.home ?? creature.home;
  }
}

export function depart(battle: Battle, participant: Participant, departure: Departure): void {
  participant.departure = departure;
  participant.gone = true;
  participant.running = false;
  endBoundConditions(battle, participant);
}

export function isSurprised(battle: Battle, { home }: Participant): boolean {
  return battle.round === 1 && battle.sides[home]?.surprised === true;
}

const MOST_KEYS_SHOWN = 12;

/** By its key, or else by a name that only one has. */
export function findParticipant({ creatures }: Battle, wanted: string): Participant {
  const keyed = creatures.find(({ key }) => key === wanted);
  const [named, other] = keyed ? [keyed] : creatures.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (named !== undefined && other === undefined) return named;
  const keys = creatures.slice(0, MOST_KEYS_SHOWN).map(({ key }) => key);
  throw badInput(`Nobody in this battle has the key ${quoted(wanted)}. Use a key such as ${listed(keys, 'or')}.`);
}
