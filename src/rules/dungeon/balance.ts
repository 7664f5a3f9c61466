import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { Battle } from '../battle/battle';
import { addUnits, giveStandingOrders, type BattleRequest, type Deployment, type UnitRequest } from '../battle/deploy';
import { takeMarchingOrder, type Formation } from '../battle/formation';
import { largestWithin, limitsFor, type Probe, type Risk, type RiskLimits } from '../battle/risk';
import { emptyTotals, runTrial, type TrialTotals } from '../battle/simulate';
import type { Tactics } from '../battle/state';
import { deployModel, openTrial, ROUNDS_ALLOWED, type TrialDice } from '../battle/trials';
import type { RulesContext } from '../model/context';
import type { Ruleset } from '../model/ruleset';
import type { Monster } from '../model/schemas/monster';
import { wanderingTable } from './wandering';

interface BalanceRequest extends Omit<BattleRequest, 'sides'> {
  readonly party: readonly UnitRequest[];
  readonly tactics?: Tactics | undefined;
  readonly formation?: Formation | undefined;
  readonly risk: Risk;
  /** The monsters to try. Left out, those of the wandering table for `dungeonLevel`, or for the party's level. */
  readonly monsters?: readonly Monster[] | undefined;
  readonly dungeonLevel?: number | undefined;
  /** The most suggestions. */
  readonly limit: number;
  readonly trials: number;
}

/** So many of one monster against the party, and what came of it. */
export interface Matchup {
  readonly monster: Monster;
  readonly count: number;
  readonly totals: TrialTotals;
}

interface Balance {
  /** The party, on a field with no monsters. */
  readonly battle: Battle;
  readonly limits: RiskLimits;
  /** Null when no table was used. */
  readonly dungeonLevel: number | null;
  readonly suggestions: readonly Matchup[];
  readonly tooDangerous: readonly Matchup[];
}

function probeFor(party: Deployment, monster: Monster, trialDice: TrialDice, distance: number | undefined): Probe {
  const runs = new Map<number, { readonly model: Deployment; readonly totals: TrialTotals }>();
  const against = (count: number): { model: Deployment; totals: TrialTotals } => {
    const battle = { ...party.battle, dice: trialDice('foes'), creatures: [...party.battle.creatures] };
    const foes = at('monster', () => addUnits(battle, 1, [{ sizes: [monster], count }]));
    return { model: { battle, units: [...party.units, ...foes] }, totals: emptyTotals(battle) };
  };
  return (count, more) => {
    const { model, totals } = runs.get(count) ?? against(count);
    runs.set(count, { model, totals });
    for (let left = more; left > 0; left--) {
      runTrial(
        totals,
        openTrial(model, trialDice(`${monster.id} ${count} ${totals.trials}`), distance),
        ROUNDS_ALLOWED,
      );
    }
    return totals;
  };
}

function shuffledTable(ruleset: Ruleset, dice: Dice, dungeonLevel: number): Monster[] {
  const ids = new Set(
    wanderingTable(ruleset, dungeonLevel).rows.flatMap((row) => ('npcParty' in row ? [] : row.monsterIds)),
  );
  const drawn = [...ids].map((id) => ({ monster: ruleset.monsters.get(id), lot: dice.die('order', LIMITS.dieSides) }));
  return drawn.sort((one, other) => one.lot - other.lot).map(({ monster }) => monster);
}

/** Finds how many of each monster a party can face at a level of risk. */
export function balance(context: RulesContext, trialDice: TrialDice, request: BalanceRequest): Balance {
  const { monsters, trials, tactics, surroundings, frontage } = request;
  const { battle } = deployModel(context, trialDice, {
    sides: [{ combatants: [], tactics }, { combatants: [] }],
    surroundings,
    frontage,
  });
  const units = at('party', () => addUnits(battle, 0, request.party));
  takeMarchingOrder(battle, 0, request.formation);
  giveStandingOrders(battle, units);
  const { creatures } = battle;
  const dungeonLevel =
    request.dungeonLevel ?? Math.round(sumBy(creatures, ({ profile }) => profile.level) / creatures.length);
  const limits = limitsFor(request.risk, creatures.length);
  const suggestions: Matchup[] = [];
  const tooDangerous: Matchup[] = [];
  for (const monster of monsters ?? shuffledTable(context.ruleset, trialDice('order'), dungeonLevel)) {
    if (suggestions.length === request.limit) break;
    const probe = probeFor({ battle, units }, monster, trialDice, request.distance);
    const count = largestWithin(probe, limits, trials);
    if (count > 0) suggestions.push({ monster, count, totals: probe(count, 0) });
    else tooDangerous.push({ monster, count: 1, totals: probe(1, monsters ? trials - probe(1, 0).trials : 0) });
  }
  return { battle, limits, dungeonLevel: monsters ? null : dungeonLevel, suggestions, tooDangerous };
}
