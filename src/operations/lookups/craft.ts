/** The figures of vessels and land vehicles, as the price list shows them. */

import { z } from 'zod';
import { capitalized, counted, grouped, listed, spoken } from '../../core/words';
import type { Fact } from '../../formats/card';
import { armorClassFact } from '../../rules/model/armor-words';
import { ascending } from '../../rules/model/basics';
import type { Options } from '../../rules/model/options';
import { WATERS, type Propulsion, type Vehicle, type Vessel } from '../../rules/model/schemas/craft';
import { printRange } from '../../rules/model/table-rows';
import { printGold } from '../../rules/treasure/coins';
import { printAmount } from '../../rules/treasure/describe';
import { enumType, objectType, type Frozen } from '../define';

export const WaterType = enumType(
  'Water',
  'A kind of water. COAST has land in view, and OCEAN is the open sea.',
  WATERS,
);

const PropulsionFiguresType = objectType('PropulsionFigures', 'What a vessel does under oars, or under sail.', {
  crew: z.int().describe('The rowers or sailors that it needs.'),
  milesPerDay: z.int().describe('In a fresh breeze and still water. Five times this is its feet a turn.'),
  feetPerRound: z.int().describe('In a chase or a fight.'),
});

const RamType = objectType('Ram', 'A galley’s ram, which hits as THAC0 19.', {
  cost: z.number().describe('In gp; 0 where it is built in.'),
  hullDamage: z.string().describe('Hull points, to a ship.'),
  monsterDamage: z.string().describe('Hit points, to a huge monster.'),
});

export const VesselType = objectType('Vessel', 'The figures of a boat or a ship.', {
  waters: z.array(WaterType).describe('Where it can go.'),
  seaworthy: z.boolean().describe('Whether it can run before a gale.'),
  needsCaptain: z.boolean().describe('Whether it needs one besides its crew.'),
  cargo: z.int().describe('In coins. For a raft, that of each 10-foot square.'),
  oars: PropulsionFiguresType.nullable().describe('When it is rowed.'),
  sail: PropulsionFiguresType.nullable().describe('When it sails.'),
  oneCrew: z.boolean().describe('Whether its sailors also row it, and are its troops.'),
  troops: z.int().describe('How many it has berths for.'),
  armorClass: z.int().describe('Descending.'),
  ascendingArmorClass: z.int().describe('19 minus `armorClass`.'),
  hullPoints: objectType('HullRange', 'The hull points that a kind of vessel may have.', {
    min: z.int().describe('The fewest.'),
    max: z.int().describe('The most.'),
  }).describe('For a raft, those of each 10-foot square.'),
  catapults: z.int().describe('The most that it can mount.'),
  ram: RamType.nullable().describe('The ram that it can take.'),
  squares: z.int().nullable().describe('A raft’s greatest size, in 10-foot squares.'),
  size: z.string().nullable().describe('Its length, beam and draft in feet.'),
});
type VesselView = z.output<typeof VesselType>;

export const VehicleType = objectType('Vehicle', 'The figures of a cart or a wagon.', {
  speed: z.int().describe('Feet a turn.'),
  horses: z.int().describe('The draft horses that pull it, or twice as many mules.'),
  load: z.int().describe('In coins, with that team.'),
  doubleTeamLoad: z.int().describe('With twice the team.'),
  armorClass: z.int().describe('Descending.'),
  ascendingArmorClass: z.int().describe('19 minus `armorClass`.'),
  hullPoints: z.string().describe('The dice for them.'),
});

export function vesselView(vessel: Vessel): Frozen<VesselView> {
  const { seaworthy = false, needsCaptain = false, oneCrew = false, troops = 0, catapults = 0 } = vessel;
  const { oars = null, sail = null, ram = null, squares = null, size = null } = vessel;
  const ascendingArmorClass = ascending(vessel.armorClass);
  return {
    ...vessel,
    ascendingArmorClass,
    seaworthy,
    needsCaptain,
    oneCrew,
    troops,
    catapults,
    oars,
    sail,
    ram,
    squares,
    size,
  };
}

export function vehicleView(vehicle: Vehicle): z.output<typeof VehicleType> {
  return { ...vehicle, ascendingArmorClass: ascending(vehicle.armorClass) };
}

function propulsionText({ crew, milesPerDay, feetPerRound }: Propulsion): string {
  return `crew of ${crew}, ${milesPerDay} miles a day, ${feetPerRound} feet a round`;
}

export function vesselFacts(vessel: VesselView, options: Options): Fact[] {
  const { waters, seaworthy, needsCaptain, cargo, oars, sail, troops, hullPoints, catapults, ram, squares, size } =
    vessel;
  const each = squares === null ? '' : ' a 10-foot square';
  const facts: (Fact | null | false)[] = [
    [
      'Waters',
      capitalized(listed(waters.map(spoken))) +
        (seaworthy ? '; seaworthy' : '') +
        (needsCaptain ? '; needs a captain' : ''),
    ],
    ['Cargo', `${grouped(cargo)} cn${each}`],
    oars && ['Oars', propulsionText(oars)],
    sail && ['Sail', propulsionText(sail)],
    troops > 0 && ['Troops', troops],
    armorClassFact(options, vessel.armorClass),
    ['Hull points', printRange(hullPoints.min, hullPoints.max) + each],
    catapults > 0 && ['Catapults', `up to ${catapults}`],
    ram && [
      'Ram',
      `${ram.cost === 0 ? 'built in' : printGold(ram.cost)}; ${printAmount(ram.hullDamage)} hull points, or ${ram.monsterDamage} to a monster`,
    ],
    size !== null && ['Size in feet', size],
  ];
  return facts.filter((fact) => fact !== null && fact !== false);
}

export function vehicleFacts(
  { speed, horses, load, doubleTeamLoad, armorClass, hullPoints }: Vehicle,
  options: Options,
): Fact[] {
  return [
    ['Speed', `${speed} feet a turn`],
    [
      'Load',
      `${grouped(load)} cn behind ${counted(horses, 'draft horse')}, and ${grouped(doubleTeamLoad)} behind ${2 * horses}`,
    ],
    armorClassFact(options, armorClass),
    ['Hull points', hullPoints],
  ];
}
