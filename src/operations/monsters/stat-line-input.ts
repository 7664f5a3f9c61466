/** A pasted stat line, wherever a monster's name may stand. */
import { z } from 'zod';
import { findNamedMonster, matchMonster } from '../../catalog/find';
import type { NamedMonster } from '../../catalog/monster-names';
import { badInput } from '../../core/errors';
import { definedFields } from '../../core/fields';
import { LIMITS } from '../../core/limits';
import { quoted } from '../../core/words';
import { isStatLine, readStatLine } from '../../imports/monsters';
import type { CombatantRequest } from '../../rules/combat/combatant-request';
import { parseHitDice } from '../../rules/model/hit-dice';
import type { Ruleset } from '../../rules/model/ruleset';
import { figuresOfDraft } from '../../rules/monsters/own-record';

export const LONGEST_STAT_LINE = 2_000;

export const statLineField = z.string().trim().min(1).max(LONGEST_STAT_LINE);

interface MonsterFields {
  readonly monster?: string | undefined;
  readonly statLine?: string | undefined;
}

/** From `statLine`, or from `monster` when that is plainly no name. */
export function statLineOf({ monster, statLine }: MonsterFields): string | undefined {
  return statLine ?? (monster !== undefined && isStatLine(monster) ? monster : undefined);
}

export function findMonsterByName(ruleset: Ruleset, text: string): NamedMonster {
  if (text.length <= LIMITS.nameLength) return findNamedMonster(ruleset, text);
  throw badInput('That is too long for a name, and is no stat line, such as "Ash Rat: AC 7, HD 1, bite 1d4".');
}

/** Other Hit Dice bring their own THAC0, XP and hit points, as they do for a book's monster. */
export function statLineRequest(ruleset: Ruleset, text: string, keepsHitDice: boolean): CombatantRequest {
  const { record, count, hitPoints } = readStatLine(ruleset, text);
  const { hitDice = '1', thac0, xp, weapon: _weapon, ...figures } = figuresOfDraft(record);
  const byHitDice = { hitDice: parseHitDice(hitDice), thac0, xp, listedHitPoints: hitPoints };
  return definedFields({ ...figures, count, ...(keepsHitDice && byHitDice) });
}

export function monsterWarnings(ruleset: Ruleset, input: MonsterFields): readonly string[] {
  const text = statLineOf(input);
  if (text !== undefined) return readStatLine(ruleset, text).warnings;
  const { ignored = [] } = (input.monster === undefined ? undefined : matchMonster(ruleset, input.monster)) ?? {};
  return ignored.map((words) => `${quoted(words)} in the monster’s name was passed over.`);
}
