/** How a party gets about, and what it takes along. */

import { capitalized, listed, spoken } from '../../core/words';
import { printPace, type WildernessRules } from '../model/edition/wilderness';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';

export function marchTables({ equipment }: Ruleset, { march, transport }: WildernessRules): Table[] {
  const { forced, swimming, restAfter, forageUpTo, foraged, huntUpTo, sightMiles } = march;
  return [
    {
      id: 'overland-travel',
      name: 'Overland Travel',
      description: `Ways to spend a day out of doors. In open country one sees ${sightMiles} miles.`,
      columns: ['Manner', 'Distance', 'What comes of it'],
      rows: [
        ['Forced march', printPace(forced), 'The next day is one of rest'],
        ['Swimming', printPace(swimming), 'The referee sets any chance to drown'],
        ['Foraging', '1', `${forageUpTo} in 6 finds food for ${foraged} people`],
        ['Hunting', '0', `${huntUpTo} in 6 meets game`],
        ['Resting', '0', `Due after ${restAfter} days of travel. Without it, -1 to hit and damage`],
      ].map((cells) => ({ cells })),
    },
    {
      id: 'land-vehicles',
      name: 'Land Vehicles',
      description: `Two mules pull as one draft horse. A vehicle needs a road in ${listed(transport.needsRoad.map(spoken), 'or')}.`,
      columns: ['Vehicle', 'Cost in gp', 'Speed', 'Draft horses', 'Load', 'With a double team', 'AC', 'Hull'],
      rows: equipment.all.flatMap(({ id, name, cost, vehicle }) => {
        if (vehicle === undefined) return [];
        const { speed, horses, load, doubleTeamLoad, armorClass, hullPoints } = vehicle;
        return { itemId: id, cells: [name, cost, speed, horses, load, doubleTeamLoad, armorClass, hullPoints] };
      }),
    },
    {
      id: 'flying-mounts',
      name: 'Flying Mounts',
      description: 'What a winged mount can lift.',
      columns: ['Hit Dice', 'Lifts'],
      rows: transport.lifts.map(({ hitDice, burden }) => ({ cells: [hitDice, capitalized(burden)] })),
    },
  ];
}
