/** What armorers and trainers get done. */

import { withoutFalse } from '../../core/lists';
import { sumBy } from '../../core/math';
import { counted } from '../../core/words';
import { DAYS_PER_MONTH, type ArmorersWork, type Price, type TownRules } from '../model/edition/town';

export interface Company {
  readonly price: Price;
  readonly count: number;
}

interface Training {
  readonly animals: number;
  /** For each of them. */
  readonly tricks: number;
}

interface SpecialistsWork {
  readonly armory: ArmorersWork | null;
  readonly training: Training | null;
  readonly notes: readonly string[];
}

/** How many armorers they work as. Helpers do most where they are all with one. */
// ruling: specialists-work
function armorersWorth({ specialists }: TownRules, armorers: number, assistants: number, smiths: number): number {
  const { teamTimes, assistantsPerSmith } = specialists;
  const most = teamTimes.length - 1;
  const teams = Math.min(smiths, Math.floor(assistants / assistantsPerSmith), most * armorers);
  const full = Math.floor(teams / most);
  const gain = (size: number): number => (teamTimes[size] ?? 1) - 1;
  return armorers + full * gain(most) + gain(teams % most);
}

function tricksIn({ specialists: { trainer } }: TownRules, days: number): number {
  return days < trainer.firstTrickDays ? 0 : 1 + Math.floor((days - trainer.firstTrickDays) / trainer.laterTrickDays);
}

// ruling: specialists-work
export function specialistsWork(town: TownRules, companies: readonly Company[], months: number): SpecialistsWork {
  const { ids, armorer, trainer } = town.specialists;
  const hired = (id: string): number => sumBy(companies, ({ price, count }) => (price.id === id ? count : 0));
  const worth = armorersWorth(town, hired(ids.armorer), hired(ids.assistant), hired(ids.smith));
  const armed = sumBy(companies, ({ price, count }) =>
    price.quality === undefined || price.quality === 'MILITIA' ? 0 : count,
  );
  const kept = worth * armorer.troops;
  const spare = Math.max(0, worth - Math.ceil(armed / armorer.troops)) * months;
  const trainers = hired(ids.trainer);
  return {
    armory:
      worth === 0
        ? null
        : {
            troops: kept,
            weapons: spare * armorer.weapons,
            shields: spare * armorer.shields,
            suits: spare * armorer.suits,
          },
    training:
      trainers === 0 ? null : { animals: trainers * trainer.animals, tricks: tricksIn(town, months * DAYS_PER_MONTH) },
    notes: withoutFalse([
      armed > kept &&
        `${counted(armed - kept, 'soldier has', 'soldiers have')} no armorer. One keeps up the gear of ${armorer.troops}.`,
      trainers > 0 && 'A trainer has one species, and a beast whose training is broken off learns no more.',
    ]),
  };
}
