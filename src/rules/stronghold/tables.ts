import { capitalized, grouped, listed, spoken } from '../../core/words';
import { CLASSES, type CharacterClass } from '../model/basics';
import { RULER_CLASSES, type Holding, type Reception, type StrongholdRules } from '../model/edition/stronghold';
import { bookClass, townOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { Table, TableRow } from '../model/schemas/table';
import { printRange, rolledRows } from '../model/table-rows';
import { printAmount } from '../treasure/describe';

export const RECEPTION_WORDS: Readonly<Record<Reception, string>> = {
  CHASE: 'chases travelers off, or asks a toll',
  IGNORE: 'lets travelers be',
  INVITE: 'invites travelers in',
};

function buildingTables({ building }: StrongholdRules): Table[] {
  const { parts, tower, secretTimes, fittingsPercent, townPercent, goldPerDay, goldPerEngineer } = building;
  const rowsOf = (fittings: boolean): TableRow[] =>
    parts.all
      .filter(({ kind }) => (kind === 'FITTING') === fittings)
      .map(({ name, cost, description }) => ({ cells: [name, cost ?? 'By size', description] }));
  return [
    {
      id: 'stronghold-parts',
      name: 'Stronghold Parts',
      aliases: ['Structures', 'Construction'],
      description: `A day builds ${goldPerDay} gp, and each ${grouped(goldPerEngineer)} needs an engineer. In a town, stone is ${townPercent.STONE}% of the price and wood ${townPercent.WOOD}%. For each foot across, 10 feet of a tower’s height are ${tower.lower} gp up to its width and ${tower.upper} above. A bastion is half that.`,
      columns: ['Part', 'Cost in gp', 'Size'],
      rows: rowsOf(false),
    },
    {
      id: 'wall-heights',
      name: 'Wall Heights',
      description: 'The price of 100 feet of wall.',
      columns: ['Feet high', 'Cost in gp'],
      rows: parts.all.flatMap(({ heights = [] }) => heights).map(({ feet, cost }) => ({ cells: [feet, cost] })),
    },
    {
      id: 'stronghold-fittings',
      name: 'Stronghold Fittings',
      description: `Add ${fittingsPercent}% to a plan, or price them singly. A secret door or trapdoor costs ${secretTimes} times as much.`,
      columns: ['Fitting', 'Cost in gp', 'For'],
      rows: rowsOf(true),
    },
  ];
}

function holdingRow(
  ruleset: Ruleset,
  name: CharacterClass,
  { name: place, fromLevel, title, followers, mercenaries, notes }: Holding,
): TableRow {
  const following =
    followers &&
    `${printAmount(followers.number)} of the ${bookClass(ruleset, followers.class).name.toLowerCase()} class, level ${printRange(1, followers.highestLevel)}`;
  const more = [
    ...(followers?.fearless ? ['They never check morale.'] : []),
    ...(title ? [`Titled ${title.name} from level ${title.fromLevel}.`] : []),
    ...notes,
    ...(mercenaries ? [`Only ${mercenaries.toLowerCase()} mercenaries.`] : []),
  ];
  return { cells: [bookClass(ruleset, name).name, fromLevel, capitalized(place), following ?? '-', more.join(' ')] };
}

function domainTables(ruleset: Ruleset, { holdings, domain }: StrongholdRules): Table[] {
  const { tax, patrolMiles, wildPatrolMiles, wild, settlements } = domain;
  return [
    {
      id: 'followers',
      name: 'Strongholds and Followers',
      description: `What each class gets for settling down. A settler pays ${tax} gp a year. Patrols hold cleared land to ${patrolMiles} miles, and to ${wildPatrolMiles} in ${listed(wild.map(spoken), 'or')}.`,
      columns: ['Class', 'From level', 'Stronghold', 'Followers', 'Notes'],
      rows: CLASSES.flatMap((name) => (holdings[name] ? holdingRow(ruleset, name, holdings[name]) : [])),
    },
    {
      id: 'settlements',
      name: 'Settlements',
      description: 'What a place is called, by how many live there.',
      columns: ['Settlement', 'People'],
      rows: settlements.map(({ name, least }, index) => {
        const next = settlements[index + 1];
        return { cells: [name, grouped(least) + (next ? `-${grouped(next.least - 1)}` : '+')] };
      }),
    },
  ];
}

function receptionTables(ruleset: Ruleset, { rulers, patrolSize }: StrongholdRules): Table[] {
  return RULER_CLASSES.map((ruler) => {
    const { id, name } = bookClass(ruleset, ruler);
    const { level, troopId, receptions } = rulers[ruler];
    const troops = townOf(ruleset).prices.get(troopId);
    return {
      id: `stronghold-reaction-${id}`,
      name: `Stronghold Reaction: ${name}`,
      description: `How a ruler of level ${level} meets travelers. Its patrol is ${troops.name} × ${patrolSize}.`,
      columns: ['The patrol'],
      ...rolledRows(receptions, ({ reception }) => ({ cells: [capitalized(RECEPTION_WORDS[reception])] })),
    };
  });
}

export function strongholdTables(ruleset: Ruleset): Table[] {
  const rules = ruleset.strongholds;
  if (rules === undefined) return [];
  return [...buildingTables(rules), ...domainTables(ruleset, rules), ...receptionTables(ruleset, rules)];
}
