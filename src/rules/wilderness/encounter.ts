import type { Dice, Labels } from '../../dice/dice';
import { creatureIn } from '../combat/creatures';
import { speedOf } from '../combat/figures';
import { beginEncounter, ENCOUNTER_LABELS, type Approach, type Encounter } from '../exploration/encounter';
import { partySpeed } from '../exploration/party';
import type { RulesContext } from '../model/context';
import type { Terrain, WildernessRules } from '../model/edition/wilderness';
import type { Surrounding } from '../model/effects/terms';
import { wildernessOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { EncounterEntry, Subtable } from '../model/schemas/encounter';
import { headCount, rollDwellers, type Dwellers } from '../monsters/dwellers';
import { entryName, rollSubtableEntry } from '../monsters/entry';
import { numberAppearing } from '../monsters/roll-group';
import { evasionPercent, type Standoff } from './evasion';

export const WILDERNESS_ENCOUNTER_LABELS = {
  ...ENCOUNTER_LABELS,
  subtable: 'd8 on the main table for the terrain',
  mounted: 'd100 for a seasoned NPC party to have horses',
} as const satisfies Labels;

export interface WildernessRequest extends Approach {
  readonly terrain: Terrain;
  /** The prehistoric list stands in for the animals. */
  readonly lostWorld?: boolean | undefined;
  readonly lair?: boolean | undefined;
  /** The party's, in feet a turn. Left out, that of its slowest. */
  readonly speed?: number | undefined;
  /** The party is on a vessel, which nothing that lives in the water fails to notice. */
  readonly afloat?: boolean | undefined;
}

export interface WildernessEncounter extends Encounter, Dwellers {
  readonly terrain: Terrain;
  readonly subtable: string;
  /** What the table calls it. */
  readonly entry: string;
  readonly mayEncircle: boolean;
  readonly mounted: boolean;
  readonly standoff: Standoff;
  readonly evasionPercent: number;
}

/** Feet a turn: that of the rank and file, who come last in a group, or of an NPC party's slowest. */
function speedOfMet(context: RulesContext, { groups, npcParty }: Dwellers): number {
  const member = groups[0]?.members.at(-1);
  return member === undefined ? partySpeed(context, npcParty ?? []) : speedOf(creatureIn(context, member));
}

function isAquatic(ruleset: Ruleset, { groups: [group] }: Dwellers): boolean {
  return group !== undefined && ruleset.monsters.find(group.monsterId)?.movement.swim !== undefined;
}

function rollSubtable(rules: WildernessRules, dice: Dice, { terrain, lostWorld }: WildernessRequest): Subtable {
  const { own, subtables } = rules.terrains[terrain].table;
  const rolled = own ?? dice.pick('subtable', subtables);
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
  const entry = rollSubtableEntry(dice, subtable);
  const dwellers = rollDwellers(context, entry, request, (monster) => {
    const number = ('monsterIds' in entry ? entry.number : undefined) ?? numberAppearing(monster, true);
    return {
      lair,
      number: lair ? `(${number})*${rules.lairMultiplier}` : number,
      // A dragon on the wing is never asleep.
      dragon: terrain === 'AERIAL' ? { asleep: false } : {},
    };
  });
  const surroundings: Surrounding[] = ['DAYLIGHT', ...(rules.terrains[terrain].surroundings ?? [])];
  if (lair) surroundings.push('LAIR');
  surroundings.push('OUTDOORS');
  const { distance, surprisedDistance } = rules;
  const noticed = request.noticed === true || (request.afloat === true && isAquatic(ruleset, dwellers));
  const met = beginEncounter(context, dwellers, { ...request, noticed }, { distance, surprisedDistance, surroundings });
  const mounted = rules.terrains[terrain].openSea !== true && isMounted(rules, dice, entry);
  const standoff: Standoff = {
    partySize: request.partySize,
    count: headCount(dwellers),
    movement: request.speed ?? partySpeed(context, request.characters),
    monsterMovement: mounted ? rules.mounted.speed : speedOfMet(context, dwellers),
    partySurprised: met.partySurprised,
    monstersSurprised: met.monstersSurprised,
  };
  return {
    ...met,
    terrain,
    subtable: subtable.name,
    entry: entryName(ruleset, entry),
    mayEncircle: met.partySurprised && !met.monstersSurprised && standoff.count >= rules.march.encircleFrom,
    mounted,
    standoff,
    evasionPercent: evasionPercent(rules, standoff),
  };
}
