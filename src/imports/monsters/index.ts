/**
 * Stat blocks into monster records. Each of the `styles` finds blocks and labels their text, the readers in `fields`
 * and `powers` turn that text into figures, and `record.ts` puts them together.
 */
import { badInput } from '../../core/errors';
import { quoted } from '../../core/words';
import type { Ruleset } from '../../rules/model/ruleset';
import { readBlock, type ImportedMonster } from './record';
import { withIds } from './ids';
import { textBlocks } from './styles/text';

export const EXAMPLE_LINE = 'Marsh Stalker: AC 6, HD 2+1, Att 1 × bite (1d8), ML 8';

/** Whether a text holds figures, and so is no monster's name. `readStatLine` may still refuse it. */
export function isStatLine(text: string): boolean {
  const armor = /(?<![a-z])(?:a?ac|armou?r class)[\s:*]{1,6}[-–−[(]?\d|(?<![a-z])ac(?:-?\d|\s(?:none|\[))/i;
  return (
    armor.test(text) ||
    /(?<![a-z(])(?:hd|hit dice)[\s:*]{0,6}[\d½][^)]{0,200}(?<![a-z])(?:ac|ml|morale|att|#at|mv)(?![a-z])/i.test(text)
  );
}

/** Exactly one monster, from a line or a block in any style. */
export function readStatLine(ruleset: Ruleset, text: string): ImportedMonster {
  const blocks = textBlocks(text);
  const [block] = blocks;
  if (block === undefined) {
    throw badInput(
      `${quoted(text)} is not a stat line. It needs an Armor Class and Hit Dice, as in "${EXAMPLE_LINE}".`,
    );
  }
  if (blocks.length > 1) throw badInput(`${quoted(text)} holds ${blocks.length} stat lines. Give each by itself.`);
  const [monster, ...others] = withIds(readBlock(ruleset, block));
  if (monster === undefined || others.length > 0) {
    throw badInput(
      `Hit Dice ${quoted(block.fields.hitDice ?? '')} stand for several sizes. Give the one that you want.`,
    );
  }
  return monster;
}
