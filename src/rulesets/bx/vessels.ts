import { WATERS, type Propulsion, type Ram, type Vessel } from '../../rules/model/schemas/craft';
import type { Equipment } from '../../rules/model/schemas/equipment';
import { bulky } from '../common/goods';

type Figures = Omit<Vessel, 'hullPoints'> & { readonly hull: readonly [min: number, max: number] };

function vessel(name: string, cost: number, description: string, { hull: [min, max], ...figures }: Figures): Equipment {
  return { ...bulky('VESSEL', name, cost, description), vessel: { ...figures, hullPoints: { min, max } } };
}

function speeds(crew: number, milesPerDay: number, feetPerRound: number): Propulsion {
  return { crew, milesPerDay, feetPerRound };
}

const LARGE_RAM: Ram = { cost: 10_000, hullDamage: '(1d6+5)*10', monsterDamage: '6d6' };
const SMALL_RAM: Ram = { cost: 3_000, hullDamage: '(1d4+4)*10', monsterDamage: '3d8' };

const RAFT = { waters: ['RIVER', 'LAKE'], oars: speeds(1, 12, 30), armorClass: 9, hull: [5, 5] } as const;
const GALLEY = { waters: ['COAST'], needsCaptain: true } as const;
const SHIP = { waters: ['COAST', 'OCEAN'], seaworthy: true, needsCaptain: true } as const;

const SMALL_SHIP: Figures = {
  ...SHIP,
  cargo: 100_000,
  sail: speeds(10, 90, 150),
  armorClass: 8,
  hull: [60, 90],
  size: '60-80 × 20-30 × 5-8',
};
const LARGE_SHIP: Figures = {
  ...SHIP,
  cargo: 300_000,
  sail: speeds(20, 72, 120),
  armorClass: 7,
  hull: [120, 180],
  size: '100-150 × 25-30 × 10-12',
};
const LARGE_TRANSPORT: Figures = { ...LARGE_SHIP, troops: 100, hull: [160, 240] };

export const VESSELS: readonly Equipment[] = [
  vessel('River Boat', 4_000, 'A shallow cargo boat, rowed or poled. A roof for it is 1,000 gp more.', {
    waters: ['RIVER', 'LAKE'],
    cargo: 30_000,
    oars: speeds(8, 36, 60),
    armorClass: 8,
    hull: [20, 40],
    size: '20-30 × 10 × 2-3',
  }),
  vessel('Sailing Boat', 2_000, 'A single-masted boat for lakes and coasts.', {
    waters: ['LAKE', 'COAST'],
    cargo: 20_000,
    sail: speeds(1, 72, 120),
    armorClass: 8,
    hull: [20, 40],
    size: '20-40 × 10-15 × 2-3',
  }),
  vessel('Canoe', 50, 'A paddled boat of 500 coins’ weight, which two can carry overland.', {
    waters: ['RIVER', 'SWAMP'],
    cargo: 6_000,
    oars: speeds(1, 18, 60),
    armorClass: 9,
    hull: [5, 10],
    size: '15 × 3 × 1',
  }),
  vessel('Large Galley', 30_000, 'A long oared ship with a big crew of rowers.', {
    ...GALLEY,
    cargo: 40_000,
    oars: speeds(180, 18, 90),
    sail: speeds(20, 72, 120),
    troops: 50,
    armorClass: 7,
    hull: [100, 120],
    catapults: 2,
    ram: LARGE_RAM,
    size: '120-150 × 15-20 × 3',
  }),
  vessel('Small Galley', 10_000, 'A light oared ship that keeps near the coast.', {
    ...GALLEY,
    cargo: 20_000,
    oars: speeds(60, 18, 90),
    sail: speeds(10, 90, 150),
    troops: 20,
    armorClass: 8,
    hull: [80, 100],
    catapults: 2,
    ram: SMALL_RAM,
    size: '60-100 × 10-15 × 2-3',
  }),
  vessel('War Galley', 60_000, 'An oared flagship built to ram and board.', {
    ...GALLEY,
    cargo: 60_000,
    oars: speeds(300, 12, 60),
    sail: speeds(30, 72, 120),
    troops: 75,
    armorClass: 7,
    hull: [120, 150],
    catapults: 3,
    ram: { ...LARGE_RAM, cost: 0 },
    size: '120-150 × 20-30 × 4-6',
  }),
  vessel(
    'Lifeboat',
    1_000,
    'A small boat that takes up 5,000 coins of a ship’s cargo, and holds a week’s food for ten.',
    {
      waters: WATERS,
      seaworthy: true,
      cargo: 15_000,
      sail: speeds(1, 18, 30),
      armorClass: 9,
      hull: [10, 20],
      size: '20 × 4-5 × 1-2',
    },
  ),
  vessel('Longship', 15_000, 'A narrow raider at home on river or sea. One crew rows, sails and fights.', {
    ...SHIP,
    waters: WATERS,
    cargo: 40_000,
    oars: speeds(60, 18, 90),
    sail: speeds(75, 90, 150),
    oneCrew: true,
    armorClass: 8,
    hull: [60, 80],
    catapults: 1,
    size: '60-80 × 10-15 × 2-3',
  }),
  {
    ...vessel(
      'Raft',
      1,
      'A well-built platform of logs, priced and counted by the square foot. Broken up, a square foot sells for 25 cp.',
      {
        ...RAFT,
        cargo: 10_000,
        squares: 12,
        size: 'up to 40 × 30',
      },
    ),
    aliases: ['built raft', 'professional raft'],
  },
  {
    ...vessel('Rough Raft', 0, 'Logs lashed together on the spot. Each 10-foot square is 1 to 3 days’ work.', {
      ...RAFT,
      cargo: 5_000,
      squares: 6,
      size: 'up to 30 × 20',
    }),
    aliases: ['makeshift raft'],
  },
  vessel(
    'Large Sailing Ship',
    20_000,
    'A deep-hulled merchant ship for the open sea. A third of its price refits it for troops or war.',
    LARGE_SHIP,
  ),
  vessel(
    'Small Sailing Ship',
    5_000,
    'A seaworthy trader that a small crew can handle. A third of its price refits it for troops or war.',
    SMALL_SHIP,
  ),
  // ruling: troop-transport
  vessel('Troop Transport', 40_000, 'A large sailing ship built for soldiers and horses.', LARGE_TRANSPORT),
  {
    ...vessel('Large Transport', 26_600, 'A large sailing ship, refitted for soldiers and horses.', LARGE_TRANSPORT),
    aliases: ['large troop transport'],
  },
  {
    ...vessel('Small Transport', 6_600, 'A small sailing ship, refitted for soldiers and horses.', {
      ...SMALL_SHIP,
      troops: 50,
      hull: [80, 120],
    }),
    aliases: ['small troop transport'],
  },
  vessel('Large Warship', 26_600, 'A large sailing ship, refitted for marines and catapults.', {
    ...LARGE_SHIP,
    troops: 50,
    catapults: 2,
  }),
  vessel('Small Warship', 6_600, 'A small sailing ship, refitted for marines and a catapult.', {
    ...SMALL_SHIP,
    troops: 25,
    catapults: 1,
  }),
];

export const RAMS: readonly Equipment[] = [
  bulky('SIEGE', 'Large Galley Ram', LARGE_RAM.cost, 'A beak for a large galley, to hole ships and huge monsters.'),
  bulky('SIEGE', 'Small Galley Ram', SMALL_RAM.cost, 'A beak for a small galley, to hole ships and huge monsters.'),
];
