import { z } from 'zod';
import { EQUIPMENT } from '../../catalog/catalogs';
import { findEquipment, findMonster } from '../../catalog/find';
import { at } from '../../core/errors';
import { sumBy } from '../../core/math';
import { loadOf } from '../../rules/characters/load';
import type { CharacterState } from '../../rules/characters/state';
import type { RulesContext } from '../../rules/model/context';
import { wildernessOf } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import { speedOn, type Leg } from '../../rules/wilderness/route';
import {
  monsterMounts,
  packAnimals,
  vehicles,
  walkers,
  type Mover,
  type Transport,
} from '../../rules/wilderness/transport';
import type { TravelersRequest } from '../../rules/wilderness/travelers';
import { nameField } from '../common/basics';
import { inputType, objectType, type Parsed } from '../define';

const countField = z.int().min(1).max(10_000).optional();
const loadField = z.int().min(0).max(10_000_000).optional();

const AnimalsInput = inputType(
  'AnimalsInput',
  'Animals of one kind. Over REST, the name alone will do.',
  {
    animal: nameField('An animal on the price list, such as `riding horse`, or any monster, such as `griffon`.'),
    count: countField.describe('How many. Left out, a mount for everyone, or one pack animal.'),
    load: loadField.describe(
      'Coins of weight on each, with any rider. Left out, what the characters have packed on one, and on a mount what the most laden of them carries.',
    ),
  },
  { bare: 'animal' },
);

const VehiclesInput = inputType(
  'VehiclesInput',
  'Carts or wagons of one kind. Over REST, the name alone will do.',
  {
    vehicle: nameField('`cart` or `wagon`.'),
    count: countField.describe('How many; else 1.'),
    animal: nameField('What pulls it: `draft horse` or `mule`.').default('draft horse'),
    team: z.int().min(1).max(100).optional().describe('How many pull each. Left out, as few as its load needs.'),
    load: loadField.describe('Coins of weight in each. Left out, what the characters have packed in one.'),
  },
  { bare: 'vehicle' },
);

const MOST_KINDS = 20;

export const transportFields = {
  movement: z
    .int()
    .min(1)
    .max(1_000)
    .optional()
    .describe('Feet a turn, in place of the slowest character’s, or of 120.'),
  mounts: z
    .array(AnimalsInput)
    .max(MOST_KINDS)
    .default([])
    .describe('What the party rides. With too few, its fastest members walk.'),
  packAnimals: z.array(AnimalsInput).max(MOST_KINDS).default([]).describe('What it leads.'),
  vehicles: z.array(VehiclesInput).max(MOST_KINDS).default([]).describe('What it drives.'),
};

export const TransportType = objectType('Transport', 'Animals or vehicles of one kind on a journey.', {
  name: z.string().describe('What they are.'),
  count: z.int().describe('How many.'),
  movement: z.int().describe('Feet a turn under that load, as they set out.'),
  load: z.int().nullable().describe('Coins of weight on each.'),
  capacity: z.int().nullable().describe('The most that each can move. Null for a monster.'),
  team: z.string().nullable().describe('What pulls each vehicle.'),
});

export function transportView(ruleset: Ruleset, transport: Transport, leg: Leg): z.output<typeof TransportType> {
  const { name, count, load, limit, team } = transport;
  return { name, count, movement: speedOn(wildernessOf(ruleset), [transport], leg), load, capacity: limit, team };
}

function animalsOf(
  ruleset: Ruleset,
  party: readonly CharacterState[],
  given: z.output<typeof AnimalsInput>,
  usual: { readonly count: number; readonly ridersLoad?: number },
): Transport {
  const { animal: name, count = usual.count, load } = given;
  const [listedAnimal, rival] = EQUIPMENT.match(ruleset, name).filter(({ speeds }) => speeds !== undefined);
  if (listedAnimal !== undefined && rival === undefined)
    return packAnimals(ruleset, party, listedAnimal, { ...usual, count, load });
  const monster = at('animal', () => findMonster(ruleset, name));
  return monsterMounts(ruleset, monster, { count, load });
}

/** What a party has with it, and everything that sets its pace. */
export function transportOf(
  context: RulesContext,
  party: readonly CharacterState[],
  given: Parsed<typeof transportFields> & Pick<TravelersRequest, 'partySize' | 'statedSize'>,
): { transport: Transport[]; movers: Mover[] } {
  const { ruleset } = context;
  const ridersLoad = Math.ceil(Math.max(0, ...party.map((character) => loadOf(context, character))));
  const mounts = given.mounts.map((each, index) =>
    at(`mounts.${index}`, () => animalsOf(ruleset, party, each, { count: given.partySize, ridersLoad })),
  );
  const led = given.packAnimals.map((each, index) =>
    at(`packAnimals.${index}`, () => animalsOf(ruleset, party, each, { count: 1 })),
  );
  const driven = given.vehicles.map(({ count = 1, ...each }, index) =>
    at(`vehicles.${index}`, () => {
      const vehicle = at('vehicle', () => findEquipment(ruleset, each.vehicle));
      const animal = at('animal', () => findEquipment(ruleset, each.animal));
      return vehicles(ruleset, party, vehicle, { ...each, count, animal });
    }),
  );
  const transport = [...mounts, ...led, ...driven];
  const riders = sumBy(mounts, ({ count }) => count);
  return {
    transport,
    movers: [
      ...walkers(context, party, { riders, statedSize: given.statedSize, movement: given.movement }),
      ...transport,
    ],
  };
}
