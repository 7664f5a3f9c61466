import type { PreparedSpell } from '../characters/state';
import { isDead, isDying } from '../combat/status';
import { CONDITIONS } from '../model/effects/conditions';
import { ROUNDS_PER } from '../model/effects/duration';
import type { Battle, Participant } from './battle';
import { NO_ORDERS } from './order';
import { fateOf, isOver, outcomeOf, xpEarned } from './outcome';
import { playRound } from './round';

/** The normal deviate that leaves 2.5% in each tail. */
const Z = 1.959963984540054;

interface Estimate {
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

/** Wilson's 95% interval, which stays honest near 0 and 1. */
export function estimate(successes: number, trials: number): Estimate {
  const chance = successes / trials;
  const weight = (Z * Z) / trials;
  const middle = (chance + weight / 2) / (1 + weight);
  const spread = (Z * Math.sqrt((chance * (1 - chance) + weight / 4) / trials)) / (1 + weight);
  return { chance, low: successes === 0 ? 0 : middle - spread, high: successes === trials ? 1 : middle + spread };
}

export interface SideTotals {
  wins: number;
  /** Won with nobody lost or dying. */
  cleanWins: number;
  anyLost: number;
  allLost: number;
  anyDying: number;
  /** All of it lost or dying. */
  wipeOuts: number;
  /** Not won, with some of it having run. */
  flights: number;
  xp: number;
  /** By each spell's id, the trials in which it was cast. */
  readonly casts: Map<string, number>;
}

interface CombatantTotals {
  readonly participant: Participant;
  deaths: number;
  dying: number;
  hitPointsLost: number;
}

/** Running totals over trials. Its size depends on the battle alone. */
export interface TrialTotals {
  trials: number;
  draws: number;
  unfinished: number;
  rounds: number;
  /** Rounds times the combatants in them: the measure of the work done. */
  work: number;
  readonly sides: readonly SideTotals[];
  readonly combatants: readonly CombatantTotals[];
}

export function emptyTotals({ sides, creatures }: Battle): TrialTotals {
  return {
    trials: 0,
    draws: 0,
    unfinished: 0,
    rounds: 0,
    work: 0,
    sides: sides.map(() => ({
      wins: 0,
      cleanWins: 0,
      anyLost: 0,
      allLost: 0,
      anyDying: 0,
      wipeOuts: 0,
      flights: 0,
      xp: 0,
      casts: new Map(),
    })),
    combatants: creatures.map((participant) => ({ participant, deaths: 0, dying: 0, hitPointsLost: 0 })),
  };
}

/** Dead, turned to stone, left helpless among foes, or due to die within the day. */
function isLost(participant: Participant): boolean {
  if (isDead(participant) || ['PETRIFIED', 'CAPTURED'].includes(fateOf(participant))) return true;
  return participant.conditions.some(
    ({ kind, rounds = Infinity }) => CONDITIONS[kind].fatal && rounds < ROUNDS_PER.day,
  );
}

interface Beginning {
  readonly hitPoints: number;
  readonly spells: readonly PreparedSpell[];
}

function spellsCastSince({ spells }: Participant, began: Beginning | undefined): string[] {
  return spells
    .filter(({ cast }, slot) => cast === true && began?.spells[slot]?.cast !== true)
    .map(({ spellId }) => spellId);
}

function record(totals: TrialTotals, battle: Battle, began: readonly Beginning[]): void {
  const { outcome, winner } = outcomeOf(battle);
  totals.trials++;
  totals.rounds += battle.round;
  if (outcome === 'DRAW') totals.draws++;
  if (outcome === 'ONGOING') totals.unfinished++;
  totals.sides.forEach((side, home) => {
    let lost = 0;
    let dying = 0;
    let spared = 0;
    let ran = false;
    const cast: string[] = [];
    totals.combatants.forEach((combatant, index) => {
      const participant = battle.creatures[index];
      if (participant?.home !== home || participant.departure === 'LEFT') return;
      combatant.hitPointsLost += Math.max(0, (began[index]?.hitPoints ?? 0) - participant.hitPoints);
      ran ||= participant.departure === 'FLED';
      if (participant.spells !== began[index]?.spells) cast.push(...spellsCastSince(participant, began[index]));
      if (isLost(participant)) {
        lost++;
        combatant.deaths++;
      } else if (isDying(participant)) {
        dying++;
        combatant.dying++;
      } else spared++;
    });
    if (winner === home) side.wins++;
    if (winner === home && lost + dying === 0) side.cleanWins++;
    if (lost > 0) side.anyLost++;
    if (lost > 0 && dying + spared === 0) side.allLost++;
    if (dying > 0) side.anyDying++;
    if (lost + dying > 0 && spared === 0) side.wipeOuts++;
    if (ran && winner !== home) side.flights++;
    cast.forEach((id, place) => cast.indexOf(id) === place && side.casts.set(id, (side.casts.get(id) ?? 0) + 1));
    side.xp += xpEarned(battle, home);
  });
}

/** Fights an opened battle on the default tactics, and adds what came of it to the totals. */
export function runTrial(totals: TrialTotals, battle: Battle, maxRounds: number): void {
  const began = battle.creatures.map(({ hitPoints, spells }) => ({ hitPoints, spells }));
  while (battle.round < maxRounds && !isOver(battle)) {
    playRound(battle, NO_ORDERS);
    totals.work += battle.creatures.length;
  }
  record(totals, battle, began);
}
