import type { Labels, Notation } from '../../dice/dice';
import type { BattleRequest } from '../battle/deploy';
import { rollSurprise, SURPRISE_LABELS } from '../battle/surprise';
import type { CharacterState } from '../characters/state';
import type { Creature } from '../combat/creature';
import { creatureIn } from '../combat/creatures';
import { openFight } from '../combat/fight';
import { rollTableEntry } from '../dungeon/wandering';
import { onStream, type RulesContext } from '../model/context';
import type { Surrounding } from '../model/effects/terms';
import type { EncounterEntry } from '../model/schemas/encounter';
import { DWELLER_LABELS, rollDwellers, type Dwellers, type Occupants, type Party } from '../monsters/dwellers';
import { ableCharacters } from './party';
import { REACTION_LABELS, rollReaction, speakerCharisma, type Reaction } from './reaction';

export const ENCOUNTER_LABELS = {
  ...DWELLER_LABELS,
  ...REACTION_LABELS,
  surprise: `${SURPRISE_LABELS.surprise}. The actors are "party" and "monsters"`,
  distance: 'How far apart the two sides are',
} as const satisfies Labels;

/** How two sides stand as they meet. */
interface Meeting {
  /** In feet. */
  readonly distance: number;
  readonly partySurprised: boolean;
  readonly monstersSurprised: boolean;
  readonly reaction: Reaction;
  readonly surroundings: readonly Surrounding[];
}

export type Encounter = Occupants & Meeting;

export interface Approach extends Party {
  /** The party shows a light or has made a noise, and so surprises nobody. */
  readonly noticed?: boolean | undefined;
  /** Of whoever speaks for the party. Left out, it is the best of those who can. */
  readonly charisma?: number | undefined;
}

interface EncounterPlace {
  readonly distance: Notation;
  readonly surprisedDistance?: Notation;
  readonly surroundings?: readonly Surrounding[];
}

/** Surprise, distance and a first reaction, for wanderers or for a stocked room. The place is a dungeon by default. */
export function beginEncounter<Who extends Occupants>(
  context: RulesContext,
  occupants: Who,
  approach: Approach,
  place: EncounterPlace = { distance: context.ruleset.battle.openingDistance },
): Who & Meeting {
  const { dice } = context;
  const { surroundings = [] } = place;
  const party = ableCharacters(context, approach.characters);
  const foes = creaturesOf(context, occupants, 1);
  const fight = openFight(onStream(context, 'surprise'), [...party, ...foes], surroundings);
  const partySurprised = rollSurprise(fight, party, foes, 'party').surprised;
  const monstersSurprised = approach.noticed !== true && rollSurprise(fight, foes, party, 'monsters').surprised;
  const near = partySurprised || monstersSurprised ? place.surprisedDistance : undefined;
  const charisma = approach.charisma ?? speakerCharisma(party);
  return {
    ...occupants,
    distance: dice.stream('distance').roll('distance', near ?? place.distance),
    partySurprised,
    monstersSurprised,
    reaction: rollReaction(context, {
      npcParty: occupants.npcParty !== null,
      monster: foes[0],
      party,
      charisma,
      modifier: 0,
      earlier: [],
      rounds: 1,
    }),
    surroundings,
  };
}

/** The battle that an encounter leads to, with the party as side 0. */
export function battleRequestOf(
  encounter: Omit<Encounter, 'reaction'>,
  party: readonly CharacterState[],
): BattleRequest {
  const { groups, npcParty, distance, surroundings } = encounter;
  const foes = [...groups.map((group) => ({ group })), ...(npcParty ?? []).map((character) => ({ character }))];
  return {
    sides: [
      { surprised: encounter.partySurprised, combatants: party.map((character) => ({ character })) },
      { surprised: encounter.monstersSurprised, combatants: foes },
    ],
    distance,
    surroundings,
  };
}

/** From the caller's own list, or with none from the level's table. */
export function rollWanderers(
  context: RulesContext,
  dungeonLevel: number,
  list: readonly EncounterEntry[],
  party: Party,
): Dwellers {
  const { ruleset, dice } = context;
  const entry = list.length === 0 ? rollTableEntry(ruleset, dice, dungeonLevel) : dice.pick('monster', list);
  return rollDwellers(context, entry, party, () => ({}));
}

export function rollDungeonEncounter(
  context: RulesContext,
  dungeonLevel: number,
  list: readonly EncounterEntry[],
  approach: Approach,
): Encounter {
  return beginEncounter(context, rollWanderers(context, dungeonLevel, list, approach), approach);
}

export function creaturesOf(context: RulesContext, { groups, npcParty }: Occupants, side = 0): Creature[] {
  const combatants = [
    ...groups.flatMap(({ members }) => members),
    ...(npcParty ?? []).map((character) => ({ character })),
  ];
  return combatants.map((combatant) => creatureIn(context, combatant, side));
}
