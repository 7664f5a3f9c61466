import { badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { listed, quoted } from '../../core/words';
import type { Rules } from '../characters/rules';
import { endBoundConditions } from '../combat/conditions';
import type { Creature, StrikeRoutine } from '../combat/creature';
import { combatantOf, creatureIn } from '../combat/creatures';
import type { Fight } from '../combat/fight';
import { conditionOf } from '../combat/status';
import type { RulesContext } from '../model/context';
import { header } from '../model/state';
import type { Treasure } from '../treasure/hoard';
import type { MagicAction } from './magic-actions';
import type { Order } from './order';
import type { BattleCombatant, BattleSide, BattleState, Departure, MoraleTrigger, Pool, Tactics } from './state';

/** What one is bound to from the start of a round. `DONE` has spent its turn ahead of time. */
export type Declaration =
  | { readonly kind: 'SPELL'; readonly action: MagicAction; readonly ordered: boolean }
  | { readonly kind: 'BRACE'; readonly routine: StrikeRoutine }
  | { readonly kind: 'RETREAT' | 'DONE' };

/** A creature in a battle. Its `side` is the one that it fights for, which a charm can change. */
export interface Participant extends Creature {
  /** The side that it came with, unless it has changed sides for good. */
  home: number;
  readonly group: string | undefined;
  carried: Treasure | undefined;
  defaultOrder: Order | undefined;
  tactics: Tactics | undefined;
  position: number;
  target: Participant | undefined;
  run: number;
  fanatic: boolean;
  passedMorale: boolean;
  swooped: boolean;
  beating: boolean;
  gaveUp: boolean;
  failedToTurn: boolean;
  faced: readonly MoraleTrigger[];
  departure: Departure | undefined;
  /** It has turned to run, and will be gone when this round ends. */
  running: boolean;
  /** It found nothing this round that it could harm. */
  cannotHarm: boolean;
  declared: Declaration | undefined;
  /** Whether it has saved against its confusion this round. Undefined until it has tried. */
  lucid: boolean | undefined;
  /** It is under orders to wait this round, and has attacked nobody. */
  watching: boolean;
  /** Those whom each of its auras has had in range this round, by the aura's name. */
  auraFoes: Map<string, Participant[]> | undefined;
}

export interface Battle extends Fight {
  readonly creatures: Participant[];
  sides: readonly BattleSide[];
  adjustments: number;
  frontage: number | undefined;
  pools: readonly Pool[];
  /** What became of orders that were not carried out in this call, by what each note is about. */
  lapses: Map<string, string> | undefined;
}

const NOTHING: readonly never[] = [];

/** Spelled out, since a copy made by spreading changes its hidden class as it is written to: a simulation runs 15% faster. */
export function copyParticipant(from: Participant): Participant {
  return {
    key: from.key,
    name: from.name,
    monster: from.monster,
    options: from.options,
    origin: from.origin,
    character: from.character,
    profile: from.profile,
    status: from.status,
    side: from.side,
    hitPoints: from.hitPoints,
    maxHitPoints: from.maxHitPoints,
    deathAt: from.deathAt,
    conditions: from.conditions,
    spells: from.spells,
    bothHands: from.bothHands,
    splinter: from.splinter,
    deathReported: from.deathReported,
    dyingReported: from.dyingReported,
    engaged: from.engaged,
    gone: from.gone,
    struck: from.struck,
    disturbed: from.disturbed,
    home: from.home,
    group: from.group,
    carried: from.carried,
    defaultOrder: from.defaultOrder,
    tactics: from.tactics,
    position: from.position,
    target: from.target,
    run: from.run,
    fanatic: from.fanatic,
    passedMorale: from.passedMorale,
    swooped: from.swooped,
    beating: from.beating,
    gaveUp: from.gaveUp,
    failedToTurn: from.failedToTurn,
    faced: from.faced,
    departure: from.departure,
    running: from.running,
    cannotHarm: from.cannotHarm,
    declared: from.declared,
    lucid: from.lucid,
    watching: from.watching,
    auraFoes: from.auraFoes,
  };
}

export function participantIn(context: Rules, entry: BattleCombatant): Participant {
  const participant = Object.assign(creatureIn(context, entry.combatant, entry.side), {
    engaged: entry.engaged ?? false,
    struck: entry.struck ?? false,
    gone: entry.departure !== undefined,
    home: entry.side,
    group: entry.group,
    carried: entry.carried,
    defaultOrder: entry.defaultOrder,
    tactics: entry.tactics,
    position: entry.position,
    target: undefined,
    run: entry.run ?? 0,
    fanatic: entry.fanatic ?? false,
    passedMorale: entry.passedMorale ?? false,
    swooped: entry.swooped ?? false,
    beating: entry.beating ?? false,
    gaveUp: entry.gaveUp ?? false,
    failedToTurn: entry.failedToTurn ?? false,
    faced: entry.faced ?? NOTHING,
    departure: entry.departure,
    running: false,
    cannotHarm: false,
    declared: undefined,
    lucid: undefined,
    watching: false,
    auraFoes: undefined,
  });
  return copyParticipant(participant);
}

export function battleFrom({ ruleset, options, dice }: RulesContext, state: BattleState): Battle {
  const { round, adjustments, surroundings, sides, frontage, pools = NOTHING } = state;
  const creatures = state.combatants.map((entry) => participantIn({ ruleset, options }, entry));
  const arrivals = [...state.arrivals];
  const battle: Battle = {
    ruleset,
    options,
    dice,
    surroundings,
    creatures,
    arrivals,
    round,
    events: [],
    sides,
    adjustments,
    frontage,
    pools,
    lapses: undefined,
  };
  creatures.forEach((creature, index) => {
    creature.target = participantWith(battle, state.combatants[index]?.target);
  });
  applyCharmedSides(battle);
  return battle;
}

function battleCombatantOf(participant: Participant): BattleCombatant {
  const { home, position, defaultOrder, tactics, target, run, faced, departure, carried } = participant;
  return {
    side: home,
    combatant: combatantOf(participant),
    position,
    ...(defaultOrder && { defaultOrder }),
    ...(tactics && { tactics }),
    ...(target && { target: target.key }),
    ...(run > 0 && { run }),
    ...(participant.engaged && { engaged: true }),
    ...(participant.struck && { struck: true }),
    ...(participant.fanatic && { fanatic: true }),
    ...(participant.passedMorale && { passedMorale: true }),
    ...(participant.swooped && { swooped: true }),
    ...(participant.beating && { beating: true }),
    ...(participant.gaveUp && { gaveUp: true }),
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
    ...(battle.frontage !== undefined && { frontage: battle.frontage }),
    ...(battle.pools.length > 0 && { pools: [...battle.pools] }),
    // There could never be room for more.
    arrivals: battle.arrivals.slice(0, LIMITS.combatants),
  };
}

export function participantWith(battle: Battle, key: string | undefined): Participant | undefined {
  return key === undefined ? undefined : battle.creatures.find((creature) => creature.key === key);
}

/** The charmed fight for whoever charmed them. */
// ruling: charm-changes-sides
export function applyCharmedSides(battle: Battle): void {
  for (const creature of battle.creatures) {
    const charmer = creature.status.fragile ? conditionOf(creature, 'CHARMED')?.source : undefined;
    creature.side = charmer === undefined ? creature.home : (participantWith(battle, charmer)?.home ?? creature.home);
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

export function tacticsOf({ sides }: Pick<Battle, 'sides'>, { tactics, home }: Participant): Tactics {
  return tactics ?? sides[home]?.tactics ?? 'STANDARD';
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
