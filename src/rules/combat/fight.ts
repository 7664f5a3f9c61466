import { LIMITS } from '../../core/limits';
import type { Dice, Labels } from '../../dice/dice';
import type { RulesContext } from '../model/context';
import type { Surrounding } from '../model/effects/terms';
import type { Member } from '../monsters/combatant';
import type { Creature } from './creature';
import type { CombatEvent } from './events';

/** Every label that one creature's acting on another can roll. */
export const COMBAT_LABELS = {
  attack: 'd20 to hit',
  damage: 'Damage dice',
  save: 'd20 saving throw',
  healing: 'Hit points healed',
  duration: 'How long an effect lasts',
  number: 'How many targets, Hit Dice, attacks, images or summoned creatures',
  chance: "The odds of a power's taking effect, and a creature's choice of attack",
  hitPoints: 'Hit points of creatures that are given none',
  location: 'd100 for the part of the body that a hit lands on',
  relocation: 'Which of the rolls still open, when the d100 gave a part out of reach',
  limb: 'Which limb, when a location gives several',
  figure: 'Figures rolled for the referee',
} as const satisfies Labels;

/** A creature that was summoned or split off, and has yet to be let into the fight. Its key is only a suggestion. */
export interface Arrival {
  readonly member: Member;
  readonly side: number;
  /** Rounds until it comes; 0 is now. */
  readonly rounds: number;
}

/** Rounds. A battle lasts no longer. */
export const LONGEST_DELAY = 10_000;
const MOST_ARRIVALS = 2 * LIMITS.combatants;

/** Where creatures act on one another: a battle, or a single attack, spell or trap. */
export interface Fight extends RulesContext {
  readonly surroundings: readonly Surrounding[];
  /** Everyone there, the fallen too. */
  readonly creatures: Creature[];
  readonly arrivals: Arrival[];
  dice: Dice;
  /** From 1. */
  round: number;
  /** Null when nobody will read them. Write `fight.events?.push(...)`, which then builds no text. */
  events: CombatEvent[] | null;
}

/** How many more can be summoned or split off before those who are waiting have been let in. */
export function roomForArrivals({ arrivals }: Fight): number {
  return Math.max(0, MOST_ARRIVALS - arrivals.length);
}

export function openFight(
  { ruleset, options, dice }: RulesContext,
  creatures: Creature[],
  surroundings: readonly Surrounding[] = [],
): Fight {
  return { ruleset, options, dice, surroundings, creatures, arrivals: [], round: 1, events: [] };
}
