import { z } from 'zod';
import { hasWilderness } from '../../rules/model/lookups';
import {
  rollWildernessEncounter as rollInTerrain,
  WILDERNESS_ENCOUNTER_LABELS,
} from '../../rules/wilderness/encounter';
import { defineAction } from '../define';
import {
  approachFields,
  approachFrom,
  ENCOUNTER_COST,
  encounterSummary,
  encounterTitle,
} from '../exploration/encounter';
import {
  lostWorldField,
  TerrainType,
  whereMet,
  WildernessEncounterType,
  wildernessLines,
  wildernessView,
} from './encounter';

export const rollWildernessEncounter = defineAction({
  name: 'rollWildernessEncounter',
  route: '/v1/wilderness/encounter',
  topic: 'Wilderness',
  description:
    'Roll a wilderness encounter through the main table and its subtables, with hit points, leaders, distance, surprise and reaction.',
  input: {
    terrain: TerrainType.describe('Where the party is.'),
    lostWorld: lostWorldField,
    lair: z.boolean().default(false).describe('The party has found their home: five times as many, and their hoard.'),
    ...approachFields,
  },
  example: { terrain: 'WOODS', ruleset: 'BX', seed: 'greenwood' },
  availableIn: hasWilderness,
  labels: WILDERNESS_ENCOUNTER_LABELS,
  cost: ({ lair, characters = [] }) => ENCOUNTER_COST * (lair ? 6 : 2) + 10 * characters.length,
  result: WildernessEncounterType,
  run(input, context) {
    const { terrain, lostWorld, lair } = input;
    const request = { ...approachFrom(context.ruleset, input, 1), terrain, lostWorld, lair };
    return wildernessView(context, rollInTerrain(context, request), input.characters);
  },
  summary: encounterSummary,
  card: (encounter, view, { options }) => ({
    title: encounterTitle(encounter),
    subtitle: whereMet(encounter),
    blocks: [{ items: wildernessLines(encounter, view, options) }],
  }),
});
