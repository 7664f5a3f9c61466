import { bandFor, type Dice } from '../../dice/dice';
import { notationMean } from '../../dice/odds/notation';
import { checkLevel } from '../characters/class';
import { classSaves } from '../characters/statistics';
import type { Saves } from '../model/basics';
import { hitDiceOf, hitPointDice, monsterLevel, parseHitDice, type HitDice } from '../model/hit-dice';
import { classLevel } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import type { Monster } from '../model/schemas/monster';

interface MonsterStatistics {
  readonly hitDice: HitDice;
  /** Hit Dice plus asterisks. */
  readonly level: number;
  readonly thac0: number;
  readonly saves: Saves;
}

/** Where some Hit Dice fall among the bands of the combat tables. */
// ruling: monster-hit-rows, xp-up-to-1
function place({ count, modifier }: HitDice): number {
  return count < 1 ? 0.5 : count + Math.sign(modifier) / 2;
}

export function monsterThac0(ruleset: Ruleset, hitDice: HitDice): number {
  return bandFor(ruleset.combat.monsterThac0, place(hitDice)).thac0;
}

/** By the table, for what has no printed value. */
export function monsterXp(ruleset: Ruleset, hitDice: HitDice): number {
  const { upTo, base, perSpecial } = bandFor(ruleset.combat.monsterXp, place(hitDice));
  const extra = place(hitDice) > upTo ? hitDice.count - Math.floor(upTo) : 0;
  const more = extra * ruleset.combat.xpPerExtraHitDie;
  return base + more + hitDice.specials * (perSpecial + more);
}

export function monsterStatistics(ruleset: Ruleset, monster: Monster): MonsterStatistics {
  const hitDice = parseHitDice(monster.hitDice);
  return {
    hitDice,
    level: monsterLevel(hitDice),
    thac0: monster.thac0 ?? monsterThac0(ruleset, hitDice),
    saves: monster.saves ?? classSaves(ruleset, ...monster.saveAs),
  };
}

/** The hit points of a creature whose heads fix them, and so are not rolled. */
export function fixedHitPoints(monster: Monster | undefined, hitDice: HitDice): number | undefined {
  const heads = monster?.powers?.flatMap((power) => power.traits ?? []).find((trait) => trait.kind === 'heads');
  return heads && Math.max(1, Math.floor(heads.hitPoints * hitDice.count));
}

/** Under the label `hitPoints`. */
export function rollMonsterHitPoints(monster: Monster, dice: Dice, actor?: string): number {
  const hitDice = parseHitDice(monster.hitDice);
  return fixedHitPoints(monster, hitDice) ?? rollHitPoints(hitDice, dice, actor);
}

/** Under the label `hitPoints`. Every creature has at least one. */
export function rollHitPoints(hitDice: HitDice, dice: Dice, actor?: string): number {
  return Math.max(1, dice.roll('hitPoints', hitPointDice(hitDice), actor));
}

export function averageHitPoints(hitDice: HitDice): number {
  return Math.max(1, Math.round(notationMean(hitPointDice(hitDice))));
}

/** An NPC counts as a monster of its level, with an asterisk for each spell level. */
// ruling: xp-npc-spells
export function npcHitDice(ruleset: Ruleset, record: ClassRecord, level: number): HitDice {
  checkLevel(ruleset, record, level);
  return hitDiceOf(level === 0 ? 0.5 : level, 0, classLevel(record, level).spellSlots.length);
}
