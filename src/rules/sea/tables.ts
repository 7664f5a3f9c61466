import { capitalized, listed, slug, spoken } from '../../core/words';
import { WIND_DICE, type SeaRules, type Wind } from '../model/edition/sea';
import { printPace } from '../model/edition/wilderness';
import type { Ruleset } from '../model/ruleset';
import type { Propulsion } from '../model/schemas/craft';
import type { Table, TableRow } from '../model/schemas/table';
import { bandRows, printRange } from '../model/table-rows';
import { printAmount } from '../treasure/describe';

const LOWEST_WIND = 2;

function propulsionCell(figures: Propulsion | undefined): string {
  return figures === undefined ? '-' : `${figures.crew}/${figures.milesPerDay}/${figures.feetPerRound}`;
}

function vesselTables({ equipment }: Ruleset, { ramThac0 }: SeaRules): Table[] {
  const vessels = equipment.all.flatMap(({ id, name, cost, vessel }) => (vessel ? { ...vessel, id, name, cost } : []));
  return [
    {
      id: 'vessels',
      name: 'Vessels',
      aliases: ['Ships', 'Water Vessels'],
      description:
        'Oars and sail are crew, miles a day and feet a round. A raft’s cost is for a square foot, and its cargo and hull for a 10-foot square.',
      columns: [
        'Vessel',
        'Cost in gp',
        'Waters',
        'Seaworthy',
        'Cargo',
        'Oars',
        'Sail',
        'Troops',
        'AC',
        'Hull',
        'Catapults',
      ],
      rows: vessels.map(
        ({
          id,
          name,
          cost,
          waters,
          seaworthy,
          cargo,
          oars,
          sail,
          troops = '-',
          armorClass,
          hullPoints,
          catapults = '-',
        }) => ({
          itemId: id,
          cells: [
            name,
            cost,
            waters.map(spoken).join(', '),
            seaworthy ? 'Yes' : 'No',
            cargo,
            propulsionCell(oars),
            propulsionCell(sail),
            troops,
            armorClass,
            printRange(hullPoints.min, hullPoints.max),
            catapults,
          ],
        }),
      ),
    },
    {
      id: 'rams',
      name: 'Rams',
      description: `A ram hits as THAC0 ${ramThac0}, and only ships and huge monsters.`,
      columns: ['Vessel', 'Cost in gp', 'Hull points', 'Damage to a monster'],
      rows: vessels.flatMap(({ name, ram }) =>
        ram ? { cells: [name, ram.cost || 'Built in', printAmount(ram.hullDamage), ram.monsterDamage] } : [],
      ),
    },
  ];
}

function windTable(
  { storms, safeShores, harborUpTo }: SeaRules,
  winds: readonly Wind[],
  name: string,
  more: string,
): Table {
  const dangers = {
    SHIPS_WATER: `Ships water on ${storms.seaworthyShipsWater}%, or ${storms.otherShipsWater}% if not seaworthy`,
    GALE: `A seaworthy sailer runs on a d6 heading, and land wrecks it on ${storms.wrecked}%. Any other beaches on ${listed(safeShores.map(spoken), 'or')} terrain, finds a harbor on ${harborUpTo} in 6 elsewhere, or sinks on ${storms.sinks}%`,
  };
  const cellsOf = ({ name: wind, sail, oars = [1, 1], danger }: Wind): TableRow => ({
    cells: [capitalized(wind), printPace(sail), printPace(oars), danger ? dangers[danger] : '-'],
  });
  return {
    id: slug(name),
    name,
    description: `What a day’s wind multiplies a vessel’s speed by. ${more}`,
    die: WIND_DICE,
    columns: ['Wind', 'Sail', 'Oars', 'Danger'],
    rows: bandRows(winds, cellsOf, LOWEST_WIND),
  };
}

function fightTables({ evasion, leastGain, catapult, fire, sight }: SeaRules): Table[] {
  const slower = (index: number, upTo: number): string => {
    const least = (evasion[index - 1]?.upTo ?? 0) + 1;
    return upTo < 0 ? 'Faster' : `${upTo === Infinity ? `${least}+` : printRange(least, upTo)} slower`;
  };
  return [
    {
      id: 'sea-evasion',
      name: 'Sea Evasion',
      description: `The chance that a vessel gets away. After a failure, hunters gain at least ${leastGain} feet a round. A ship is made out at ${sight.shipYards} yards, or ${sight.fogYards} in thick fog, and land at ${sight.landMiles} miles.`,
      columns: ['Quarry’s feet a round', 'Chance %'],
      rows: evasion.map(({ upTo, percent }, index) => ({ cells: [slower(index, upTo), percent] })),
    },
    {
      id: 'catapult-crews',
      name: 'Catapult Crews',
      description: `A catapult reaches from ${catapult.range.least} to ${catapult.range.most} feet. A stone does ${catapult.stoneDamage} hull points, and pitch starts a fire.`,
      columns: ['Crew', 'THAC0', 'Rounds to a shot'],
      rows: catapult.crews.map(({ hands, thac0, rounds }) => ({ cells: [hands, thac0, rounds] })),
    },
    {
      id: 'ship-fires',
      name: 'Ship Fires',
      description: `A fire takes ${fire.damage} hull points a turn, at least once, until it is put out.`,
      columns: ['Hands', 'Turns to put it out'],
      rows: fire.dousing.map(({ hands, turns }) => ({ cells: [hands, turns] })),
    },
  ];
}

export function seaTables(ruleset: Ruleset): Table[] {
  const rules = ruleset.sea;
  if (rules === undefined) return [];
  return [
    ...vesselTables(ruleset, rules),
    windTable(rules, rules.winds, 'Wind', `A river’s current is ${rules.current} miles a day.`),
    windTable(rules, rules.simpleWinds, 'Simple Wind', 'Only a calm and a gale matter.'),
    ...fightTables(rules),
  ];
}
