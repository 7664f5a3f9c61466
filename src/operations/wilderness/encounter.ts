import { z } from 'zod';
import { spoken } from '../../core/words';
import type { View } from '../../formats/card';
import type { CharacterState } from '../../rules/characters/state';
import { TERRAINS } from '../../rules/model/edition/wilderness';
import type { Ruleset } from '../../rules/model/ruleset';
import type { WildernessEncounter } from '../../rules/wilderness/encounter';
import { SurroundingType } from '../common/event';
import { enumType, objectType, type Frozen } from '../define';
import { encounterLines, encounterShape, encounterView } from '../exploration/encounter';
import { hoardLine, HoardType, hoardView } from '../treasure/hoard';

export const TerrainType = enumType(
  'Terrain',
  'A kind of country. FOREST is WOODS, LAKE is RIVER, and BROKEN is BARREN. AERIAL meets only flyers, and PREHISTORIC only the beasts of a lost world.',
  TERRAINS,
);

export const lostWorldField = z.boolean().default(false).describe('Prehistoric beasts take the place of all animals.');

export const WildernessEncounterType = objectType('WildernessEncounter', 'What is met out of doors.', {
  terrain: TerrainType.describe('Where.'),
  subtable: z.string().describe('The subtable that the main table led to.'),
  entry: z.string().describe('What that subtable calls it.'),
  ...encounterShape,
  mounted: z.boolean().describe('Whether an NPC party is on horseback.'),
  treasure: HoardType.nullable().describe('The hoard of a lair.'),
  evasionPercent: z.int().describe('The party’s chance to slip away, for `rollEvasion` to roll.'),
  surroundings: z.array(SurroundingType).describe('Where a fight would happen, for the monsters that care.'),
});
type WildernessEncounterView = z.output<typeof WildernessEncounterType>;

export function wildernessView(
  ruleset: Ruleset,
  encounter: WildernessEncounter,
  party?: readonly CharacterState[],
): Frozen<WildernessEncounterView> {
  const { terrain, subtable, entry, mounted, hoard, evasionPercent, surroundings } = encounter;
  const treasure = hoard && hoardView(ruleset, hoard);
  return {
    terrain,
    subtable,
    entry,
    ...encounterView(ruleset, encounter, party),
    mounted,
    treasure,
    evasionPercent,
    surroundings,
  };
}

export function whereMet({ terrain, subtable, entry }: WildernessEncounterView): string {
  return `${entry}, from the subtable ${subtable} for ${spoken(terrain)} terrain`;
}

export function wildernessLines(encounter: WildernessEncounterView, view: View): string[] {
  const { mounted, treasure, evasionPercent } = encounter;
  return [
    ...encounterLines(encounter, view),
    ...(mounted ? ['They are mounted.'] : []),
    ...(treasure === null || view === 'PLAYER' ? [] : [`Hoard: ${hoardLine(treasure, view)}.`]),
    `The party’s chance to evade is ${evasionPercent}%.`,
  ];
}
