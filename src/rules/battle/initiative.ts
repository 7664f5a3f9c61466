import { listed, spoken } from '../../core/words';
import type { Labels } from '../../dice/dice';
import { abilityBand } from '../characters/statistics';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { circumstanceHolds, initiativeBonus } from '../combat/figures';
import { traitsOf } from '../combat/status';
import { scoreOf } from '../monsters/combatant';
import { collectiveName } from './names';

export const INITIATIVE_LABELS = {
  initiative: "d6 for each side, under the side's name, or for each combatant with `individualInitiative`",
} as const satisfies Labels;

interface InitiativeSide<C extends Creature> {
  readonly name: string;
  readonly creatures: readonly C[];
}

/** Creatures that act together: a side, one combatant, or those of a side whose place is fixed. */
interface Initiative<C extends Creature> extends InitiativeSide<C> {
  /** The index of their side. */
  readonly side: number;
  readonly fixed: 'FIRST' | 'LAST' | null;
  readonly roll: number | null;
  readonly modifier: number;
  /** The highest acts first. */
  readonly rank: number;
}

const FIXED_RANKS = { FIRST: 1_000, LAST: -1_000 } as const;

// ruling: fixed-initiative
function fixedPlace(fight: Fight, creature: Creature): 'FIRST' | 'LAST' | null {
  for (const { acts, when } of traitsOf(creature).initiative) {
    if (circumstanceHolds(fight, creature, when)) return acts;
  }
  return null;
}

function ownModifier(fight: Fight, creature: Creature): number {
  const dexterity = scoreOf(creature.origin, 'dexterity');
  const quickness = dexterity === undefined ? 0 : abilityBand(fight.ruleset, dexterity).initiative;
  return quickness + initiativeBonus(fight, creature);
}

function sharedModifier(fight: Fight, creatures: readonly Creature[]): number {
  let least = Infinity;
  for (const creature of creatures) least = Math.min(least, initiativeBonus(fight, creature));
  return creatures.length === 0 ? 0 : least;
}

/** Everyone's place in the round, earliest first. A side with nobody in it rolls all the same. */
export function rollInitiative<C extends Creature>(fight: Fight, sides: readonly InitiativeSide<C>[]): Initiative<C>[] {
  const places: Initiative<C>[] = [];
  sides.forEach(({ name, creatures }, side) => {
    const rolled = (who: string, actor: string, together: readonly C[], modifier: number): void => {
      const roll = fight.dice.die('initiative', 6, actor);
      places.push({ name: who, creatures: together, side, fixed: null, roll, modifier, rank: roll + modifier });
    };
    const free = creatures.filter((creature) => fixedPlace(fight, creature) === null);
    if (fight.options.individualInitiative === true && free.length > 0) {
      for (const creature of free) rolled(creature.name, creature.key, [creature], ownModifier(fight, creature));
    } else if (free.length > 0 || creatures.length === 0) rolled(name, name, free, sharedModifier(fight, free));
    if (free.length === creatures.length) return;
    for (const fixed of ['FIRST', 'LAST'] as const) {
      const these = creatures.filter((creature) => fixedPlace(fight, creature) === fixed);
      if (these.length === 0) continue;
      const who = these.length === creatures.length ? name : collectiveName(these);
      places.push({ name: who, creatures: these, side, fixed, roll: null, modifier: 0, rank: FIXED_RANKS[fixed] });
    }
  });
  return places.sort((one, other) => other.rank - one.rank);
}

/** Those who tie act simultaneously, as one batch. The earliest batch comes first. */
export function simultaneousBatches<C extends Creature>(places: readonly Initiative<C>[]): (readonly C[])[] {
  const batches: (readonly C[])[] = [];
  places.forEach(({ creatures, rank }, index) => {
    const isTied = index > 0 && places[index - 1]?.rank === rank;
    batches.push(isTied ? [...(batches.pop() ?? []), ...creatures] : creatures);
  });
  return batches;
}

/** `the party (5), then the orcs (3) and the wolves (3) together, then the zombies (always last)`. */
export function initiativeText(places: readonly Omit<Initiative<Creature>, 'creatures'>[]): string {
  const ranks = [...new Set(places.map(({ rank }) => rank))];
  const batches = ranks.map((shared) => {
    const names = places
      .filter(({ rank }) => rank === shared)
      .map(
        ({ name, fixed, roll, modifier }) =>
          `${name} (${roll === null ? `always ${spoken(fixed ?? '')}` : roll + modifier})`,
      );
    return names.length === 1 ? listed(names) : `${listed(names)} together`;
  });
  return batches.join(', then ');
}
