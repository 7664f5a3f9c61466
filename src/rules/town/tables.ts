import { capitalized, signed, slug, spoken } from '../../core/words';
import { RESEARCH_PROJECTS, TROOP_QUALITIES, type PriceCategory, type TownRules } from '../model/edition/town';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';

const PRICE_LISTS: readonly (readonly [PriceCategory, name: string, description: string])[] = [
  ['FOOD', 'Food and Drink', 'What an inn charges.'],
  ['SERVICE', 'Services', 'Lodging and small services in town.'],
  ['SPECIALIST', 'Specialist Wages', 'What skilled hirelings are paid.'],
  ['MERCENARY', 'Mercenary Wages', 'What soldiers are paid. Dangerous duty costs more.'],
];

function armorTable({ prices }: TownRules): Table {
  const kinds = prices.all.filter(({ name, people }) => people !== undefined && !name.startsWith(people));
  return {
    id: 'mercenary-armor',
    name: 'Mercenary Armor',
    description: 'The armor class of hired troops, of whatever people.',
    columns: ['Troops', 'AC'],
    rows: kinds.map(({ name, armorClass = '-' }) => ({ cells: [name, armorClass] })),
  };
}

function armorersTable({ specialists: { armorer, assistantsPerSmith, teamTimes } }: TownRules): Table {
  const { troops, weapons, shields, suits } = armorer;
  return {
    id: 'armorers',
    name: 'Armorers',
    description: 'One armorer and any helpers keep up so many troops, or else make one of these lots in a month.',
    columns: ['Assistants', 'Smiths', 'Troops', 'Weapons', 'Shields', 'Suits of armor'],
    rows: teamTimes.map((times, teams) => ({
      cells: [teams * assistantsPerSmith, teams, ...[troops, weapons, shields, suits].map((each) => each * times)],
    })),
  };
}

export function townTables({ town }: Ruleset): Table[] {
  if (town === undefined) return [];
  const priceLists = PRICE_LISTS.map(([category, name, description]) => ({
    id: slug(name),
    name,
    description,
    columns: ['Name', 'Cost in gp', 'Per'],
    rows: town.prices.all
      .filter((price) => price.category === category)
      .map(({ name, cost, per }) => ({ cells: [name, cost, per] })),
  }));
  const morale: Table = {
    id: 'mercenary-morale',
    name: 'Mercenary Morale',
    description: 'The morale of hired troops, and what adds to it.',
    columns: ['Troops', 'Morale'],
    rows: [
      ...TROOP_QUALITIES.map((quality) => ({ cells: [capitalized(spoken(quality)), town.troopMorale[quality]] })),
      { cells: ['Elite', signed(town.eliteMorale)] },
      { cells: ['Fanatics or berserkers', signed(town.fanaticMorale)] },
    ],
  };
  const research: Table = {
    id: 'magical-research',
    name: 'Magical Research',
    description: `The gold and time that research takes for each spell level, and for each use of an item. Failure is rolled once both are spent. Items are made from level ${town.research.MAGIC_ITEM.fromLevel}.`,
    columns: ['Project', 'gp', 'Weeks', 'Least chance of failure'],
    rows: RESEARCH_PROJECTS.map((project) => {
      const { goldPerLevel, weeksPerLevel, leastFailurePercent } = town.research[project];
      return { cells: [capitalized(spoken(project)), goldPerLevel, weeksPerLevel, `${leastFailurePercent}%`] };
    }),
  };
  const items: Table = {
    id: 'magic-item-making',
    name: 'Magic Item Making',
    description: 'What it takes to make some items that copy no spell, as a guide to pricing others.',
    columns: ['Item', 'gp', 'Weeks'],
    rows: town.itemPrices.map(({ name, cost, weeks }) => ({ cells: [name, cost, weeks] })),
  };
  return [...priceLists, morale, armorTable(town), armorersTable(town), research, items];
}
