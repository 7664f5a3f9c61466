import { clamp } from '../../core/math';
import { bandFor, type Dice, type Labels } from '../../dice/dice';
import { beginEncounter, ENCOUNTER_LABELS, type Approach, type Encounter } from '../exploration/encounter';
import type { RulesContext } from '../model/context';
import type { Terrain, WildernessRules } from '../model/edition/wilderness';
import type { Surrounding } from '../model/effects/terms';
import { wildernessOf } from '../model/lookups';
import type { EncounterEntry, Subtable } from '../model/schemas/encounter';
import { headCount, rollDwellers, type Dwellers } from '../monsters/dwellers';
import { entryName } from '../monsters/entry';
import { numberAppearing } from '../monsters/roll-group';

export const WILDERNESS_ENCOUNTER_LABELS = {
  ...ENCOUNTER_LABELS,
  subtable: 'd8 on the main table for the terrain',
  mounted: 'd100 for a seasoned NPC party to have horses',
} as const satisfies Labels;

interface WildernessRequest extends Approach {
  readonly terrain: Terrain;
  /** The prehistoric list stands in for the animals. */
  readonly lostWorld?: boolean | undefined;
  readonly lair?: boolean | undefined;
}

export interface WildernessEncounter extends Encounter, Dwellers {
  readonly terrain: Terrain;
  readonly subtable: string;
  /** What the table calls it. */
  readonly entry: string;
  readonly mounted: boolean;
  readonly evasionPercent: number;
}

function evasionPercent({ evasion }: WildernessRules, partySize: number, creatures: number): number {
  return bandFor(bandFor(evasion, partySize).against, creatures).percent;
}

export function rollEvasion(
  { ruleset, dice }: RulesContext,
  partySize: number,
  creatures: number,
  modifier: number,
): { chancePercent: number; success: boolean } {
  const chancePercent = clamp(evasionPercent(wildernessOf(ruleset), partySize, creatures) + modifier, 0, 100);
  return { chancePercent, success: dice.percent('evasion', chancePercent) };
}

function rollSubtable(rules: WildernessRules, dice: Dice, { terrain, lostWorld }: WildernessRequest): Subtable {
  const rolled = dice.pick('subtable', rules.terrains[terrain].table.subtables);
  return lostWorld === true && rolled.kind === rules.prehistoric.kind ? rules.prehistoric : rolled;
}

function isMounted({ mounted }: WildernessRules, dice: Dice, entry: EncounterEntry): boolean {
  return 'npcParty' in entry && mounted.parties.includes(entry.npcParty) && dice.percent('mounted', mounted.percent);
}

// ruling: wilderness-numbers
export function rollWildernessEncounter(context: RulesContext, request: WildernessRequest): WildernessEncounter {
  const { ruleset, dice } = context;
  const rules = wildernessOf(ruleset);
  const { terrain, lair = false } = request;
  const subtable = rollSubtable(rules, dice, request);
  const entry = dice.pick('monster', subtable.entries);
  const dwellers = rollDwellers(context, entry, request, (monster) => {
    const number = numberAppearing(monster, true);
    return {
      lair,
      number: lair ? `(${number})*${rules.lairMultiplier}` : number,
      // A dragon on the wing is never asleep.
      dragon: terrain === 'AERIAL' ? { asleep: false } : {},
    };
  });
  const surroundings: Surrounding[] = ['DAYLIGHT', ...(rules.terrains[terrain].surroundings ?? [])];
  if (lair) surroundings.push('LAIR');
  const { distance, surprisedDistance } = rules;
  return {
    ...beginEncounter(context, dwellers, request, { distance, surprisedDistance, surroundings }),
    terrain,
    subtable: subtable.name,
    entry: entryName(ruleset, entry),
    mounted: rules.terrains[terrain].openSea !== true && isMounted(rules, dice, entry),
    evasionPercent: evasionPercent(rules, request.partySize, headCount(dwellers)),
  };
}
