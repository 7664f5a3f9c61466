import { badInput, ruleViolation } from '../../core/errors';
import type { Price, TownRules, TroopQuality } from '../model/edition/town';
import { toCopper } from '../treasure/coins';

const BEST_MORALE = 12;

interface Hirelings {
  readonly count: number;
  readonly quality?: TroopQuality | undefined;
  readonly elite: boolean;
  readonly fanatic: boolean;
}

interface Wages {
  /** In copper, for all of them for one month. */
  readonly monthly: number;
  readonly morale: number | null;
}

// ruling: bx-mercenary-morale
function moraleOf(town: TownRules, quality: TroopQuality, { elite, fanatic }: Hirelings): number {
  const bonus = (elite ? town.eliteMorale : 0) + (fanatic ? town.fanaticMorale : 0);
  return Math.min(BEST_MORALE, town.troopMorale[quality] + bonus);
}

export function wagesOf(town: TownRules, hireling: Price, hirelings: Hirelings, dangerous: boolean): Wages {
  if (hireling.per !== 'month') {
    throw ruleViolation(`${hireling.name} is paid by the ${hireling.per}, and cannot be put on a monthly payroll.`);
  }
  const monthly = toCopper(hireling.cost) * hirelings.count;
  if (hireling.quality === undefined) {
    if (hirelings.quality !== undefined || hirelings.elite || hirelings.fanatic) {
      throw badInput(`${hireling.name} is a specialist and has no morale: leave out quality, elite and fanatic.`);
    }
    return { monthly, morale: null };
  }
  return {
    monthly: monthly * (dangerous ? town.dangerPay : 1),
    morale: moraleOf(town, hirelings.quality ?? hireling.quality, hirelings),
  };
}
