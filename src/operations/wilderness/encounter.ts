import { z } from 'zod';
import { spoken } from '../../core/words';
import type { View } from '../../formats/card';
import type { CharacterState } from '../../rules/characters/state';
import { TERRAINS } from '../../rules/model/edition/wilderness';
import type { Options } from '../../rules/model/options';
import type { WildernessEncounter } from '../../rules/wilderness/encounter';
import { SurroundingType } from '../common/event';
import { enumType, objectType, type Context, type Frozen } from '../define';
import { encounterLines, encounterShape, encounterView } from '../exploration/encounter';
import { hoardLine, HoardType, hoardView } from '../treasure/hoard';

export const TerrainType = enumType(
  'Terrain',
  'A kind of country. FOREST is WOODS, LAKE is RIVER, and BROKEN is BARREN. AERIAL meets only flyers, and PREHISTORIC only the beasts of a lost world.',
  TERRAINS,
);

export const lostWorldField = z.boolean().default(false).describe('Prehistoric beasts take the place of all animals.');

const StandoffType = objectType('Standoff', 'Two sides as they meet, in the fields that `rollEvasion` takes.', {
  partySize: z.int().describe('How many are in the party.'),
  count: z.int().describe('How many it has met.'),
  movement: z.int().describe('The party’s feet a turn.'),
  monsterMovement: z.int().describe('Theirs.'),
  partySurprised: z.boolean().describe('Whether the party is surprised.'),
  monstersSurprised: z.boolean().describe('Whether they are.'),
});

export const WildernessEncounterType = objectType('WildernessEncounter', 'What is met out of doors.', {
  terrain: TerrainType.describe('Where.'),
  subtable: z.string().describe('The subtable that the main table led to.'),
  entry: z.string().describe('What that subtable calls it.'),
  ...encounterShape,
  mayEncircle: z.boolean().describe('Whether they have the numbers and the surprise to have encircled the party.'),
  mounted: z.boolean().describe('Whether an NPC party is on horseback.'),
  treasure: HoardType.nullable().describe('The hoard of a lair.'),
  evasionPercent: z.int().describe('The party’s chance to slip away, by numbers, speed and surprise.'),
  evasionInput: StandoffType.describe('Send this to `rollEvasion` to roll that chance.'),
  surroundings: z
    .array(SurroundingType)
    .describe('Send these, with `distance`, to a battle. OUTDOORS makes its ranges and moves yards.'),
});
type WildernessEncounterView = z.output<typeof WildernessEncounterType>;

export function wildernessView(
  context: Context,
  encounter: WildernessEncounter,
  party?: readonly CharacterState[],
): Frozen<WildernessEncounterView> {
  const { terrain, subtable, entry, mayEncircle, mounted, hoard, evasionPercent, surroundings } = encounter;
  const treasure = hoard && hoardView(context.ruleset, hoard);
  return {
    terrain,
    subtable,
    entry,
    ...encounterView(context, encounter, party),
    mayEncircle,
    mounted,
    treasure,
    evasionPercent,
    evasionInput: encounter.standoff,
    surroundings,
  };
}

export function whereMet({ terrain, subtable, entry }: WildernessEncounterView): string {
  return `${entry}, from the subtable ${subtable} for ${spoken(terrain)} terrain`;
}

export function wildernessLines(encounter: WildernessEncounterView, view: View, options: Options): string[] {
  const { mayEncircle, mounted, treasure, evasionPercent } = encounter;
  return [
    ...encounterLines(encounter, view, options),
    ...(mayEncircle && view !== 'PLAYER' ? ['They may have encircled the party.'] : []),
    ...(mounted ? ['They are mounted.'] : []),
    ...(treasure === null || view === 'PLAYER' ? [] : [`Hoard: ${hoardLine(treasure, view)}.`]),
    `The party’s chance to evade is ${evasionPercent}%.`,
  ];
}
