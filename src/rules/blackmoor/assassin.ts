import { required, ruleViolation } from '../../core/errors';
import { clamp } from '../../core/math';
import { bandFor } from '../../dice/dice';
import { earn } from '../campaign/experience';
import { checkLevel } from '../characters/class';
import type { CharacterState } from '../characters/state';
import type { Rank } from '../characters/statistics';
import { applyAura } from '../combat/auras';
import { addCondition } from '../combat/conditions';
import type { Creature } from '../combat/creature';
import type { Fight } from '../combat/fight';
import { inFight, traitsOf } from '../combat/status';
import type { RulesContext } from '../model/context';
import { hitDiceOf } from '../model/hit-dice';
import { classOf } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import { monsterXp } from '../monsters/statistics';

interface Mission {
  readonly assassin: Rank;
  readonly victimLevel: number;
  readonly victimClass?: ClassRecord | undefined;
  /** Each counts as an asterisk. Left out, one for each spell level of its class (ruling: assassin-xp-asterisks). */
  readonly victimSpecials?: number | undefined;
  /** Added to the percentage. */
  readonly modifier: number;
  /** In place of the guild's rate. */
  readonly fee?: number | undefined;
}

interface Contract {
  readonly chancePercent: number;
  readonly fee: number;
  readonly guildShare: number;
  readonly assassinShare: number;
  /** What success would earn. */
  readonly victimXp: number;
  readonly feeXp: number;
}

export function contractFor(ruleset: Ruleset, mission: Mission): Contract {
  const { assassin, victimLevel, victimClass, modifier } = mission;
  const { level } = assassin;
  checkLevel(ruleset, classOf(ruleset, assassin), level);
  if (level === 0) throw ruleViolation('A normal human is no assassin yet. Send one of level 1 or more.', 'character');
  const reached = victimClass?.levels.slice(0, victimLevel) ?? [];
  const asterisks = mission.victimSpecials ?? reached.at(-1)?.spellSlots.length ?? 0;
  const { victims, contracts, guildPercent } = ruleset.blackmoor.assassin;
  const { fee: rate, percents } = required(
    contracts[Math.min(level, contracts.length) - 1],
    `contract of level ${level}`,
  );
  const percent = required(percents[victims.indexOf(bandFor(victims, victimLevel))], 'column of victims');
  const fee = mission.fee ?? rate;
  const net = (fee * (100 - guildPercent)) / 100;
  const guildShare = level >= contracts.length ? 0 : (fee * guildPercent) / 100;
  const xp = monsterXp(ruleset, hitDiceOf(Math.max(1, victimLevel), 0, asterisks));
  return {
    chancePercent: clamp(percent + modifier, 0, 100),
    fee,
    guildShare,
    assassinShare: guildShare === 0 ? fee : net,
    // ruling: assassin-xp-example
    victimXp: Math.floor((xp * victimLevel) / level),
    feeXp: Math.floor(net),
  };
}

interface Assassination {
  readonly roll: number;
  readonly success: boolean;
  readonly xp: number;
  readonly character: CharacterState | undefined;
}

export function assassinate(
  { ruleset, options, dice }: RulesContext,
  contract: Contract,
  assassin?: CharacterState,
): Assassination {
  const roll = dice.die('assassination', 100, assassin?.key);
  const success = roll <= contract.chancePercent;
  const xp = success ? contract.victimXp + contract.feeXp : 0;
  return {
    roll,
    success,
    xp,
    character: assassin && success ? earn({ ruleset, options }, dice, assassin, xp).character : assassin,
  };
}

/** The daily chance that an observer sees through a disguise. `perception` is its Intelligence plus its Wisdom. */
// ruling: assassin-disguise
export function recognitionPercent({ blackmoor }: Ruleset, perception: number, oppositeSex: boolean): number {
  const { percent, oppositeSexPercent, dullBelow, sharpAbove } = blackmoor.assassin.disguise;
  const change = perception < dullBelow ? perception - dullBelow : Math.floor(Math.max(0, perception - sharpAbove) / 2);
  return Math.max(0, (oppositeSex ? oppositeSexPercent : percent) + change);
}

/** Rolls for each day, and stops on the one when the disguise is seen through. */
export function wearDisguise(
  { dice }: RulesContext,
  chancePercent: number,
  days: number,
): { recognized: boolean; days: number } {
  for (let day = 1; day <= days; day++) {
    if (dice.secretly().percent('disguise', chancePercent)) return { recognized: true, days: day };
  }
  return { recognized: false, days };
}

/** Each round, those within sight of a poisoned weapon may notice it, and are then OUTRAGED. */
export function showPoison(
  fight: Fight,
  assassin: Creature,
  onlookers: readonly Creature[],
  { distance, rounds }: { readonly distance: number; readonly rounds: number },
): void {
  if (!inFight(assassin)) throw ruleViolation(`${assassin.name} is in no state to draw a weapon.`, 'assassin');
  const watching = onlookers.filter((each) => each !== assassin && inFight(each));
  const own = new Set(assassin.profile.unaffected.traits.aura);
  addCondition(fight, assassin, { kind: 'POISONED_WEAPON' });
  const auras = traitsOf(assassin).aura.filter((aura) => !own.has(aura) && distance <= aura.range);
  for (let round = 0; round < rounds; round++) {
    for (const aura of auras) applyAura(fight, assassin, aura, watching);
  }
}
