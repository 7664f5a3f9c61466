import type { Labels } from '../../dice/dice';
import { inFight } from '../combat/status';
import type { RulesContext } from '../model/context';
import type { Surrounding } from '../model/effects/terms';
import { freeKey } from '../model/state';
import type { Battle, Participant } from './battle';
import { formRanks } from './formation';
import { sideName } from './names';
import { distanceText, standApart } from './positions';
import { concludeIfOver } from './round';
import type { BattleSide } from './state';
import { dropWeapons, rollSurprise, SURPRISE_LABELS, type SurpriseRoll } from './surprise';

export const OPENING_LABELS = {
  distance: 'Feet between the sides, when none is given',
  ...SURPRISE_LABELS,
} as const satisfies Labels;

export function emptyBattle({ ruleset, options, dice }: RulesContext, surroundings: readonly Surrounding[]): Battle {
  return {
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
    frontage: undefined,
    pools: [],
    lapses: undefined,
  };
}

/** A side with no name is called after those who are on it. */
export function nameSides(battle: Battle, sides: readonly Partial<BattleSide>[]): void {
  const taken = new Set(sides.flatMap(({ name }) => name ?? []));
  battle.sides = sides.map(({ name, surprised, tactics }, side) => {
    const own = battle.creatures.filter(({ home }) => home === side);
    const usual = sideName(own, side);
    const free = name ?? freeKey(taken.has(usual) ? `side ${side + 1}` : usual, taken);
    taken.add(free);
    return { name: free, surprised, tactics };
  });
}

interface SideSurprise {
  readonly surprised: boolean;
  /** Left out when the referee has said. */
  readonly check?: SurpriseRoll;
  readonly dropped: readonly Participant[];
}

/** Rolls for a side unless it is known already, and then for what its characters drop. */
export function surpriseSide(battle: Battle, { name, surprised: known }: BattleSide, side: number): SideSurprise {
  if (known === false) return { surprised: false, dropped: [] };
  const own = battle.creatures.filter((creature) => creature.home === side && inFight(creature));
  const foes = battle.creatures.filter((creature) => creature.home !== side && inFight(creature));
  const check = known ? undefined : rollSurprise(battle, own, foes, name);
  if (check?.surprised === false) return { surprised: false, check, dropped: [] };
  battle.events?.push({ kind: 'SURPRISE', text: `Surprise: ${name} will lose the first round.`, amount: check?.roll });
  return { surprised: true, check, dropped: dropWeapons(battle, own) };
}

/** Settles the distance and who is surprised. */
export function rollOpening(battle: Battle, distance: number | undefined): void {
  const { ruleset, surroundings } = battle;
  const outdoors = surroundings.includes('OUTDOORS') ? ruleset.wilderness?.distance : undefined;
  const feet = distance ?? battle.dice.roll('distance', outdoors ?? ruleset.battle.openingDistance);
  formRanks(battle);
  standApart(battle.creatures, feet);
  battle.events?.push({ kind: 'MOVE', text: distanceText(feet), amount: feet });
  battle.sides = battle.sides.map((side, index) => {
    const { name, tactics } = side;
    const settled = surpriseSide(battle, side, index).surprised ? { name, surprised: true } : { name };
    return tactics === undefined ? settled : { ...settled, tactics };
  });
  concludeIfOver(battle);
}
