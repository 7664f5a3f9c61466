/** Mounts, pack animals and vehicles: what they carry, and how fast. */

import { badInput, ruleViolation, type TenfootError } from '../../core/errors';
import { counted, grouped, listed } from '../../core/words';
import { containerLoads, speedUnder } from '../characters/load';
import type { Rules } from '../characters/rules';
import type { CharacterState } from '../characters/state';
import { speedOf } from '../combat/figures';
import { can } from '../combat/status';
import { ableCharacters, partySpeed, slowestSpeed } from '../exploration/party';
import { bookIdOf } from '../items/counts-as';
import type { Terrain } from '../model/edition/wilderness';
import { parseHitDice, wholeHitDice } from '../model/hit-dice';
import { wildernessOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Equipment } from '../model/schemas/equipment';
import type { Monster, Movement } from '../model/schemas/monster';

/** Anything that a party can go no faster than. Speeds are feet a turn. */
export interface Mover {
  readonly name: string;
  readonly movement: Movement;
  /** Where it is not slowed. */
  readonly atHomeIn?: readonly Terrain[] | undefined;
  readonly wheeled?: true;
  /** What the referee should know, if it flies. */
  readonly flightNote?: string | undefined;
}

/** Some animals or vehicles of one kind. */
export interface Transport extends Mover {
  readonly count: number;
  /** Coins of weight on each, and the most that each can take. Null for a monster, which has no printed limit. */
  readonly load: number | null;
  readonly limit: number | null;
  /** What pulls each vehicle. */
  readonly team: string | null;
}

interface Wanted {
  readonly count: number;
  /** Left out, what the characters have packed on one of theirs. */
  readonly load?: number | undefined;
  /** What its rider carries, which a load that is left out takes in. */
  readonly ridersLoad?: number;
}

function packedLoad(ruleset: Ruleset, party: readonly CharacterState[], { id }: Equipment): number {
  const loads = party
    .flatMap((character) => containerLoads(ruleset, character))
    .filter(({ item }) => item.itemId === id);
  return Math.ceil(Math.max(0, ...loads.map(({ item, weight }) => weight / item.quantity)));
}

function tooHeavy(what: string, limit: number, load: number, wayOut: string): TenfootError {
  return ruleViolation(
    `${what} moves at most ${grouped(limit)} coins, and the load is ${grouped(load)}. ${wayOut}.`,
    'load',
  );
}

export function packAnimals(
  ruleset: Ruleset,
  party: readonly CharacterState[],
  animal: Equipment,
  wanted: Wanted,
): Transport {
  const { name, speeds = [] } = animal;
  const { count, ridersLoad = 0, load = packedLoad(ruleset, party, animal) + ridersLoad } = wanted;
  const limit = speeds.at(-1)?.upTo ?? 0;
  if (load > limit) throw tooHeavy(`One ${name.toLowerCase()}`, limit, load, 'Spread it over more animals');
  const atHomeIn = wildernessOf(ruleset).transport.atHomeIn[bookIdOf(animal)];
  return { name, count, movement: { walk: speedUnder(speeds, load) }, atHomeIn, load, limit, team: null };
}

export function monsterMounts(
  ruleset: Ruleset,
  { name, movement, hitDice }: Monster,
  { count, load }: Wanted,
): Transport {
  if (load !== undefined) throw badInput(`The rules give no load for ${name}. Leave "load" out.`, 'load');
  const { liftsRiderFrom } = wildernessOf(ruleset).transport;
  const dice = wholeHitDice(parseHitDice(hitDice));
  const flightNote =
    dice < liftsRiderFrom
      ? `It takes ${liftsRiderFrom} Hit Dice to lift a man, and ${name} has ${dice}. The referee says whether it flies with its rider.`
      : undefined;
  return { name, count, movement, flightNote, load: null, limit: null, team: null };
}

interface WantedVehicles extends Wanted {
  readonly animal: Equipment;
  /** How many pull each. Left out, as few as will do. */
  readonly team?: number | undefined;
}

// ruling: mounts-and-vehicles
export function vehicles(
  ruleset: Ruleset,
  party: readonly CharacterState[],
  record: Equipment,
  wanted: WantedVehicles,
): Transport {
  const { name, vehicle } = record;
  if (vehicle === undefined) throw badInput(`${name} is no land vehicle. Ask for a cart or a wagon.`, 'vehicle');
  const { animal, count, load = packedLoad(ruleset, party, record) } = wanted;
  const { draftAnimals } = wildernessOf(ruleset).transport;
  const perHorse = draftAnimals[bookIdOf(animal)];
  if (perHorse === undefined) {
    const ids = listed(Object.keys(draftAnimals), 'or');
    throw ruleViolation(`${animal.name} is not put in harness. Use ${ids}.`, 'animal');
  }
  const single = vehicle.horses * perHorse;
  const { team = load > vehicle.load ? 2 * single : single } = wanted;
  const teamOf = (size: number): string => counted(size, animal.name.toLowerCase());
  if (team < single) throw ruleViolation(`One ${name.toLowerCase()} needs ${teamOf(single)}, not ${team}.`, 'team');
  const isDouble = team >= 2 * single;
  const limit = isDouble ? vehicle.doubleTeamLoad : vehicle.load;
  if (load > limit) {
    const wayOut = isDouble ? 'Spread it over more vehicles' : `Harness ${teamOf(2 * single)}`;
    throw tooHeavy(`One ${name.toLowerCase()} behind ${teamOf(team)}`, limit, load, wayOut);
  }
  return { name, count, movement: { walk: vehicle.speed }, wheeled: true, load, limit, team: teamOf(team) };
}

interface Footing {
  readonly riders: number;
  /** With those who are not among the characters, where the caller has said. */
  readonly statedSize: number | undefined;
  /** It stands for all who have no mount. */
  readonly movement: number | undefined;
}

/** Those on foot, if any are. The slowest have the mounts. */
export function walkers(
  rules: Rules,
  party: readonly CharacterState[],
  { riders, statedSize = 0, movement }: Footing,
): Mover[] {
  const able = ableCharacters(rules, party).sort((one, other) => speedOf(one) - speedOf(other));
  const onFoot = able.slice(riders);
  if (movement === undefined && riders > 0 && riders >= Math.max(able.length, statedSize)) return [];
  const speed = movement ?? slowestSpeed(onFoot) ?? partySpeed(rules);
  const stuck = onFoot.filter((creature) => speed === 0 && speedOf(creature) === 0);
  if (stuck.length > 0) {
    const cause = stuck.every((creature) => can(creature, 'MOVE')) ? 'Lighten the load' : 'End what holds them';
    const names = listed(stuck.map(({ name }) => name));
    throw ruleViolation(`${names} cannot move. ${cause}, or give "mounts" or a "movement".`, 'characters');
  }
  if (riders > 0 && movement === undefined) return [{ name: 'Whoever has no mount', movement: { walk: speed } }];
  // With no mounts, flight is by a carpet or a broom, and is not asked about.
  return [{ name: 'The party', movement: { walk: speed, fly: speed } }];
}
