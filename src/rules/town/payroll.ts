import { badInput, ruleViolation } from '../../core/errors';
import { toCopper } from '../treasure/coins';
import type { Price, TownRules, TroopQuality } from './rules';

const BEST_MORALE = 12;

export interface Company {
  readonly count: number;
  readonly quality?: TroopQuality | undefined;
  readonly elite: boolean;
  readonly fanatic: boolean;
}

export interface Terms {
  /** In copper, for all of them for one month. */
  readonly monthly: number;
  readonly morale: number | null;
}

// ruling: bx-mercenary-morale
function moraleOf(town: TownRules, quality: TroopQuality, { elite, fanatic }: Company): number {
  const bonus = (elite ? town.eliteMorale : 0) + (fanatic ? town.fanaticMorale : 0);
  return Math.min(BEST_MORALE, town.troopMorale[quality] + bonus);
}

export function termsOf(town: TownRules, hireling: Price, company: Company, dangerous: boolean): Terms {
  if (hireling.per !== 'month') {
    throw ruleViolation(`${hireling.name} is paid by the ${hireling.per}, and cannot be put on a monthly payroll.`);
  }
  const monthly = toCopper(hireling.cost) * company.count;
  if (hireling.quality === undefined) {
    if (company.quality !== undefined || company.elite || company.fanatic) {
      throw badInput(`${hireling.name} is a specialist and has no morale: leave out quality, elite and fanatic.`);
    }
    return { monthly, morale: null };
  }
  return {
    monthly: monthly * (dangerous ? town.dangerPay : 1),
    morale: moraleOf(town, company.quality ?? hireling.quality, company),
  };
}
