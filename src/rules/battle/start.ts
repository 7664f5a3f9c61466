import type { Labels } from '../../dice/dice';
import { inFight } from '../combat/status';
import type { Surrounding } from '../effects/terms';
import { freeKey } from '../state';
import type { Battle, Terms } from './battle';
import { standApart } from './field';
import { enlist } from './join';
import { sideName } from './names';
import type { Entry } from './state';
import { dropWeapons, rollSurprise, SURPRISE_LABELS } from './surprise';

export const OPENING_LABELS = {
  distance: 'Feet between the sides, when none is given',
  ...SURPRISE_LABELS,
} as const satisfies Labels;

/** A combatant about to take the field. Its position is in feet behind its side's front. */
export type Recruit = Pick<Entry, 'combatant' | 'position' | 'defaultOrder' | 'carried'>;

export interface Force {
  readonly name?: string | undefined;
  /** Rolled when left out. */
  readonly surprised?: boolean | undefined;
  readonly recruits: readonly Recruit[];
}

/** A battle as it is proposed. */
export interface Muster {
  readonly forces: readonly Force[];
  /** Rolled when left out. */
  readonly distance?: number | undefined;
  readonly surroundings: readonly Surrounding[];
}

/** The sides in their ranks. Nothing is rolled. */
export function drawUp({ ruleset, options, dice }: Terms, { forces, surroundings }: Muster): Battle {
  const battle: Battle = {
    ruleset,
    options,
    dice,
    surroundings,
    creatures: [],
    arrivals: [],
    round: 0,
    events: [],
    sides: [],
    adjustments: 0,
  };
  const taken = new Set(forces.flatMap(({ name }) => name ?? []));
  battle.sides = forces.map(({ name, surprised, recruits }, side) => {
    const creatures = recruits.map((recruit) => enlist(battle, { ...recruit, side }));
    const called = name ?? freeKey(sideName(creatures, side), taken);
    taken.add(called);
    return { name: called, surprised };
  });
  return battle;
}

function catchOffGuard(battle: Battle, side: number, name: string, known: boolean | undefined): boolean {
  if (known === false) return false;
  const own = battle.creatures.filter((creature) => creature.home === side && inFight(creature));
  const foes = battle.creatures.filter((creature) => creature.home !== side && inFight(creature));
  if (known === undefined && !rollSurprise(battle, own, foes, name).surprised) return false;
  battle.events?.push({ kind: 'SURPRISE', text: `Surprise: ${name} will lose the first round.`, success: false });
  dropWeapons(battle, own);
  return true;
}

/** Settles the distance and who is surprised. */
export function open(battle: Battle, distance: number | undefined): void {
  const feet = distance ?? battle.dice.roll('distance', battle.ruleset.battle.openingDistance);
  standApart(battle.creatures, feet);
  battle.sides = battle.sides.map(({ name, surprised }, side) =>
    catchOffGuard(battle, side, name, surprised) ? { name, surprised: true } : { name },
  );
}
