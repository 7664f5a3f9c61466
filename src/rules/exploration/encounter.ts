import type { Labels, Notation } from '../../dice/dice';
import { rollSurprise, SURPRISE_LABELS } from '../battle/surprise';
import type { CharacterState } from '../characters/state';
import { abilityBand } from '../characters/statistics';
import type { Creature } from '../combat/creature';
import { creatureFrom } from '../combat/creatures';
import { openFight } from '../combat/fight';
import { speedOf } from '../combat/figures';
import { can, inFight } from '../combat/status';
import { rollTableEntry } from '../dungeon/wandering';
import { onStream, type RulesContext } from '../model/context';
import type { Surrounding } from '../model/effects/terms';
import type { Ruleset } from '../model/ruleset';
import type { EncounterEntry } from '../model/schemas/encounter';
import { DWELLER_LABELS, rollDwellers, type Dwellers, type Party } from '../monsters/dwellers';
import { REACTION_LABELS, rollReaction, type Reaction } from './reaction';

export const ENCOUNTER_LABELS = {
  ...DWELLER_LABELS,
  ...REACTION_LABELS,
  surprise: `${SURPRISE_LABELS.surprise}. The actors are "party" and "monsters"`,
  distance: 'How far apart the two sides are',
} as const satisfies Labels;

export interface Encounter extends Dwellers {
  /** In feet. */
  readonly distance: number;
  readonly partySurprised: boolean;
  readonly monstersSurprised: boolean;
  readonly reaction: Reaction;
}

export interface Approach extends Party {
  /** The party shows a light or has made a noise, and so surprises nobody. */
  readonly noticed?: boolean | undefined;
  /** Of whoever speaks for the party. Left out, it is the best of those who can. */
  readonly charisma?: number | undefined;
}

export interface EncounterPlace {
  readonly distance: Notation;
  readonly surprisedDistance?: Notation;
  readonly surroundings?: readonly Surrounding[];
}

export function ableCharacters(ruleset: Ruleset, characters: readonly CharacterState[] = []): Creature[] {
  return characters.map((character) => creatureFrom(ruleset, { character })).filter(inFight);
}

/** Feet a turn; null for nobody. */
export function slowestSpeed(creatures: readonly Creature[]): number | null {
  const speeds = creatures.filter(inFight).map((creature) => speedOf(creature));
  return speeds.length === 0 ? null : Math.min(...speeds);
}

function reactionModifier(ruleset: Ruleset, party: readonly Creature[], charisma?: number): number {
  const speakers = party.filter((each) => can(each, 'ACT'));
  const scores =
    charisma === undefined ? speakers.flatMap(({ character }) => character?.abilities.charisma ?? []) : [charisma];
  return scores.length === 0 ? 0 : abilityBand(ruleset, Math.max(...scores)).reaction;
}

/** Surprise, distance and a first reaction. */
export function beginEncounter(
  context: RulesContext,
  dwellers: Dwellers,
  approach: Approach,
  place: EncounterPlace,
): Encounter {
  const { ruleset, dice } = context;
  const party = ableCharacters(ruleset, approach.characters);
  const foes = creaturesOf(ruleset, dwellers, 1);
  const fight = openFight(onStream(context, 'surprise'), [...party, ...foes], place.surroundings);
  const partySurprised = rollSurprise(fight, party, foes, 'party').surprised;
  const monstersSurprised = approach.noticed !== true && rollSurprise(fight, foes, party, 'monsters').surprised;
  const near = partySurprised || monstersSurprised ? place.surprisedDistance : undefined;
  const { monsterReactions, npcReactions } = ruleset.exploration;
  const request = { modifier: reactionModifier(ruleset, party, approach.charisma), earlier: [], rounds: 1 };
  return {
    ...dwellers,
    distance: dice.stream('distance').roll('distance', near ?? place.distance),
    partySurprised,
    monstersSurprised,
    reaction: rollReaction(dwellers.npcParty === null ? monsterReactions : npcReactions, dice.secretly(), request),
  };
}

/** From the caller's own list, or with none from the level's table. */
export function rollDungeonEncounter(
  context: RulesContext,
  dungeonLevel: number,
  list: readonly EncounterEntry[],
  approach: Approach,
): Encounter {
  const { ruleset, dice } = context;
  const entry = list.length === 0 ? rollTableEntry(ruleset, dice, dungeonLevel) : dice.pick('monster', list);
  const dwellers = rollDwellers(context, entry, approach, () => ({}));
  return beginEncounter(context, dwellers, approach, { distance: ruleset.battle.openingDistance });
}

export function creaturesOf(ruleset: Ruleset, { groups, npcParty }: Dwellers, side = 0): Creature[] {
  const combatants = [
    ...groups.flatMap(({ members }) => members),
    ...(npcParty ?? []).map((character) => ({ character })),
  ];
  return combatants.map((combatant) => creatureFrom(ruleset, combatant, side));
}
