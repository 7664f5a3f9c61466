import { required } from '../../core/errors';
import { clamp } from '../../core/math';
import { bandFor } from '../../dice/dice';
import { hitDiceOf } from '../model/hit-dice';
import type { Ruleset } from '../model/ruleset';
import { monsterXp } from '../monsters/statistics';

export interface Mission {
  readonly level: number;
  readonly victimLevel: number;
  /** The victim's special abilities, each counted as an asterisk (ruling: assassin-xp-asterisks). */
  readonly asterisks: number;
  /** Added to the percentage. */
  readonly modifier: number;
  /** In place of the guild's rate. */
  readonly fee?: number | undefined;
}

export interface Contract {
  readonly chancePercent: number;
  readonly fee: number;
  readonly guildShare: number;
  readonly assassinShare: number;
  /** What success would earn. */
  readonly victimXp: number;
  readonly feeXp: number;
}

/** For a level that has been checked. */
export function contractFor(ruleset: Ruleset, mission: Mission): Contract {
  const { level, victimLevel, asterisks, modifier } = mission;
  const { victims, contracts, guildPercent } = ruleset.blackmoor.assassin;
  const { fee: rate, percents } = required(contracts[level - 1], `contract of level ${level}`);
  const percent = required(percents[victims.indexOf(bandFor(victims, victimLevel))], 'column of victims');
  const fee = mission.fee ?? rate;
  const net = (fee * (100 - guildPercent)) / 100;
  const guildShare = level === contracts.length ? 0 : (fee * guildPercent) / 100;
  const worth = monsterXp(ruleset, hitDiceOf(Math.max(1, victimLevel), 0, asterisks));
  return {
    chancePercent: clamp(percent + modifier, 0, 100),
    fee,
    guildShare,
    assassinShare: guildShare === 0 ? fee : net,
    // ruling: assassin-xp-example
    victimXp: Math.floor((worth * victimLevel) / level),
    feeXp: Math.floor(net),
  };
}

/** The daily chance that an observer sees through a disguise. `wits` is its Intelligence plus its Wisdom. */
// ruling: assassin-disguise
export function recognitionPercent({ blackmoor }: Ruleset, wits: number, oppositeSex: boolean): number {
  const { percent, oppositeSexPercent, dullBelow, sharpAbove } = blackmoor.assassin.disguise;
  const change = wits < dullBelow ? wits - dullBelow : Math.floor(Math.max(0, wits - sharpAbove) / 2);
  return Math.max(0, (oppositeSex ? oppositeSexPercent : percent) + change);
}
