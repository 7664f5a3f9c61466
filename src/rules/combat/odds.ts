import { limitExceeded } from '../../core/errors';
import { clamp, sumBy } from '../../core/math';
import { grouped } from '../../core/words';
import { spend, WORK } from '../../core/work';
import { parseNotation } from '../../dice/notation/formula';
import { certain, mapped, mixture, type Distribution } from '../../dice/odds/distribution';
import { notationOdds } from '../../dice/odds/notation';
import type { Power } from '../model/schemas/power';
import { holdsOf, needsNoHitRoll } from './attack';
import type { Creature, Strike, StrikeRoutine } from './creature';
import { damageIn, effectOdds, either, FELLED, NO_HARM, SLAIN, together, type Harm } from './effects/odds';
import { whyPassedOver } from './effects/targets';
import { SPELL_NATURES, useOf } from './effects/use';
import { attacksAtRate, powerOf, reachOfStrike, shotsLeft } from './routines';
import type { AttackTurn } from './situation';
import { amountOf, hasTrait, hitPointsLeft } from './status';
import { strikeFigures, type StrikeFigures } from './strike-figures';
import { dodgeChance, type HitHistory, type Matchup, strikeBranches, weightOf } from './strike-odds';

const MOST_DAMAGE = 2_000;

interface StrikeOdds {
  readonly name: string;
  readonly strike: Strike;
  /** As it stands before any attack has hit. Null for a power or a hold, which takes no hit roll. */
  readonly figures: StrikeFigures | null;
  readonly hitChance: number;
  readonly damage: Distribution;
}

interface RoutineOdds {
  readonly attacks: readonly StrikeOdds[];
  readonly damage: Distribution;
  /** That the target ends the round dead, dying, helpless or gone. */
  readonly dropChance: number;
  readonly deathChance: number;
}

function powerHarm(matchup: Matchup, power: Power): Harm {
  const { fight, attacker: user, target } = matchup;
  const use = useOf(fight.ruleset, power);
  if (use?.target !== 'FOE' || whyPassedOver(user, use, target) !== undefined) return NO_HARM;
  const natures = [...(power.casts ? SPELL_NATURES : []), ...(use.nature ?? [])];
  const cause = { name: power.name, user, level: power.casts?.level, natures, alone: true };
  return either(dodgeChance(matchup, natures), NO_HARM, effectOdds(fight, target, use.effects, cause));
}

type WeightedHistory = readonly [chance: number, history: HitHistory];

/** Those that leave the next attack the same choices become one. */
function merged(histories: readonly WeightedHistory[]): HitHistory[] {
  const alike = new Map<string, { history: HitHistory; harms: [number, Harm][] }>();
  for (const [chance, history] of histories) {
    if (chance === 0) continue;
    const key = `${history.images} ${history.splinters} ${history.landed.join()}`;
    const group = alike.get(key) ?? { history, harms: [] };
    group.harms.push([chance, history.harm]);
    alike.set(key, group);
  }
  return [...alike.values()].map(({ history, harms }) => ({ ...history, harm: mixture(harms) }));
}

/** The chance of each number of attacks. */
function countOdds({ fight, attacker, situation }: Matchup, strike: Strike): Distribution {
  if ((situation.distance ?? 0) > reachOfStrike(fight.ruleset, attacker, strike)) return certain(0);
  const { count = 1 } = strike;
  const usual = typeof count === 'number' ? certain(count) : notationOdds(count);
  return mapped(usual, (each) => clamp(attacksAtRate(fight, attacker, strike, each), 0, shotsLeft(attacker, strike)));
}

function checkWork(matchup: Matchup, { attacks }: StrikeRoutine): void {
  const most = sumBy(
    attacks,
    (strike) => (countOdds(matchup, strike).at(-1)?.total ?? 0) * parseNotation(strike.damage ?? '0').max,
  );
  if (most <= MOST_DAMAGE) return;
  throw limitExceeded(
    `Exact odds cover up to ${grouped(MOST_DAMAGE)} damage a round, and these attacks can do ${grouped(most)}.`,
  );
}

function fallOdds({ target, situation }: Matchup, harm: Harm): Pick<RoutineOdds, 'dropChance' | 'deathChance'> {
  const left = hitPointsLeft(target);
  const toDrop = left - (situation.subduing ? amountOf(target, 'BATTERED') : 0);
  const toKill = situation.subduing || hasTrait(target, 'escapes') ? Infinity : left - target.deathAt;
  return {
    dropChance: weightOf(harm.filter(({ total }) => total >= toDrop)),
    deathChance: weightOf(harm.filter(({ total }) => total >= SLAIN || total % FELLED >= toKill)),
  };
}

/** The exact odds of one whole routine on one target. */
export function routineOdds(turn: Omit<AttackTurn, 'landed'>, target: Creature, routine: StrikeRoutine): RoutineOdds {
  const { fight, attacker } = turn;
  const holds = holdsOf(fight, attacker);
  const matchup = { ...turn, target, certain: needsNoHitRoll(target, holds) };
  checkWork(matchup, routine);
  const attacks: StrikeOdds[] = [];
  const images = amountOf(target, 'MIRROR_IMAGES');
  let histories: HitHistory[] = [{ landed: [], images, target, splinters: 0, harm: NO_HARM }];

  for (const strike of routine.attacks) {
    const counts = countOdds(matchup, strike);
    const power = powerOf(attacker, strike);
    const held = holds.filter(({ condition }) => condition.cause === strike.name);
    const stages = [histories];
    for (let made = 0; made < (counts.at(-1)?.total ?? 0); made++) {
      spend(histories.length * WORK.profile);
      const squeeze = held[made]?.condition;
      const crush = { kind: 'damage', dice: squeeze?.damage ?? '0', nature: strike.nature } as const;
      const sure = power
        ? powerHarm(matchup, power)
        : squeeze && effectOdds(fight, target, [crush], { name: strike.name });
      const branches = histories.flatMap((history) =>
        sure ? [{ ...history, chance: 1, hit: true, added: sure }] : strikeBranches(matchup, strike, history),
      );
      const happens = sumBy(counts, ({ total, chance }) => (total > made ? chance : 0));
      const weighted = branches.map((branch) => ({
        ...branch,
        chance: happens * weightOf(branch.harm) * branch.chance,
      }));
      attacks.push({
        name: strike.name,
        strike,
        figures: sure ? null : strikeFigures({ ...matchup, landed: [] }, target, strike),
        hitChance: sumBy(weighted, ({ hit, chance }) => (hit ? chance : 0)),
        damage: mixture(
          [
            [1 - happens, NO_HARM] as const,
            ...weighted.map(({ chance, added }) => [chance, damageIn(added)] as const),
          ].filter(([chance]) => chance > 1e-12),
        ),
      });
      histories = merged(
        branches.map((branch) => [branch.chance, { ...branch, harm: together(branch.harm, branch.added) }]),
      );
      stages.push(histories);
    }
    histories = merged(
      counts.flatMap(({ total, chance }) => (stages[total] ?? []).map((history) => [chance, history] as const)),
    );
  }

  const harm = mixture(histories.map((history) => [1, history.harm]));
  return { attacks, damage: damageIn(harm), ...fallOdds(matchup, harm) };
}
