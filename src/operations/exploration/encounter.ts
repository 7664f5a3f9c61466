import { z } from 'zod';
import { capitalized, counted } from '../../core/words';
import type { Block, View } from '../../formats/card';
import type { CharacterState } from '../../rules/characters/state';
import { battleRequestOf, type Approach, type Encounter } from '../../rules/exploration/encounter';
import { abilityScoreSchema } from '../../rules/model/basics';
import type { Options } from '../../rules/model/options';
import type { Ruleset } from '../../rules/model/ruleset';
import { partyOf } from '../../rules/monsters/dwellers';
import { outline } from '../../shapes/outline';
import { sidesField } from '../battle/sides';
import { JsonType } from '../common/basics';
import { objectType, type Context, type Frozen, type Parsed } from '../define';
import { namingPacks } from '../define/packs';
import {
  charactersField,
  dwellerLines,
  dwellersName,
  dwellersShape,
  dwellersView,
  partyFields,
  sentCharacters,
} from '../monsters/dwellers';
import { reactionText, ReactionType } from './reaction';

/** What an encounter may cost: a large band, or a party of veterans. */
export const ENCOUNTER_COST = 100;

export const approachFields = {
  characters: charactersField
    .optional()
    .describe('The party. Its level, size, Charisma and alertness then come from these.'),
  ...partyFields,
  charisma: abilityScoreSchema
    .optional()
    .describe('Of whoever speaks for the party; else the best among `characters`.'),
  noticed: z.boolean().optional().describe('The party shows a light or has made a noise, and so surprises nobody.'),
};

export function approachFrom(ruleset: Ruleset, input: Parsed<typeof approachFields>, usualLevel: number): Approach {
  sentCharacters(ruleset, input.characters);
  return { ...partyOf(input, usualLevel), charisma: input.charisma, noticed: input.noticed };
}

export const encounterShape = {
  ...dwellersShape,
  distance: z.int().describe('Feet between the sides.'),
  partySurprised: z.boolean().describe('Whether the party is surprised.'),
  monstersSurprised: z.boolean().describe('Whether those whom it meets are surprised.'),
  reaction: ReactionType.describe('Their first reaction, which is rolled in secret.'),
  battleInput: JsonType.nullable().describe(
    'The whole input of `startBattle`, `resolveBattle` or `simulateBattle`, with the party as side 0. Null when no characters were sent.',
  ),
};
type EncounterView = Parsed<typeof encounterShape>;

export const EncounterType = objectType(
  'Encounter',
  'Monsters or NPCs at the moment when they are met.',
  encounterShape,
);

/** With nothing in it but states, the rules' request is also an input of startBattle, whose type says where they are. */
function battleInputOf(context: Context, encounter: Encounter, party: readonly CharacterState[]): unknown {
  const request = battleRequestOf(encounter, party);
  return { ...request, sides: namingPacks(outline(sidesField), request.sides, context) };
}

export function encounterView(
  context: Context,
  encounter: Encounter,
  party: readonly CharacterState[] = [],
): Frozen<EncounterView> {
  const { distance, partySurprised, monstersSurprised, reaction } = encounter;
  return {
    ...dwellersView(context, encounter),
    distance,
    partySurprised,
    monstersSurprised,
    reaction,
    battleInput: party.length === 0 ? null : battleInputOf(context, encounter, party),
  };
}

function surpriseText({ partySurprised, monstersSurprised }: EncounterView): string {
  if (partySurprised) return monstersSurprised ? 'Both sides are surprised.' : 'The party is surprised.';
  return monstersSurprised ? 'They are surprised.' : 'Neither side is surprised.';
}

/** `4 Orcs, 70 feet away`. */
export function encounterTitle(encounter: EncounterView): string {
  return `${capitalized(dwellersName(encounter))}, ${counted(encounter.distance, 'foot', 'feet')} away`;
}

function encounterMood(encounter: EncounterView, view: View): string {
  return view === 'PLAYER' ? surpriseText(encounter) : `${surpriseText(encounter)} ${reactionText(encounter.reaction)}`;
}

export function encounterSummary(encounter: EncounterView, view: View): string {
  return `${encounterTitle(encounter)}. ${encounterMood(encounter, view)}`;
}

/** Under a title that has named them. */
export function encounterLines(encounter: EncounterView, view: View, options: Options): string[] {
  return [encounterMood(encounter, view), ...(view === 'PLAYER' ? [] : dwellerLines(encounter, view, options))];
}

export function encounterBlock(encounter: EncounterView, view: View, options: Options): Block {
  return { heading: encounterTitle(encounter), items: encounterLines(encounter, view, options) };
}
