/**
 * Stat blocks into monster records. Each of the `styles` finds blocks and labels their text, the readers in `fields`
 * and `powers` turn that text into figures, and `record.ts` puts them together.
 */
import { badInput, limitExceeded, TenfootError } from '../../core/errors';
import { grouped, quoted } from '../../core/words';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Block } from './block';
import { withIds } from './ids';
import { readBlock, type ImportedMonster } from './record';
import { findBlocks } from './styles';
import { textBlocks } from './styles/text';

export type { ImportedMonster };

const MOST_MONSTERS = 10_000;
const MOST_FAULTS = 100;
const ADVICE =
  'A block needs an Armor Class and Hit Dice, as in "Marsh Stalker: AC 6, HD 2+1, Att 1 × bite (1d8), ML 8".';

const ARMOR = /(?<![a-z])(?:(?:a?ac|armou?r class)[\s:*]{0,6}[-–−[]?\d|ac\s(?:none|\[))/i;
const DICE_AND_MORE =
  /(?<![a-z(])(?:hd|hit dice)[\s:*]{0,6}[\d½].{0,80}(?<![a-z])(?:ac|ml|morale|att|#at|mv)(?![a-z])/i;

/** Whether a text holds figures, and so is no monster's name. `readStatLine` may still refuse it. */
export function isStatLine(text: string): boolean {
  return ARMOR.test(text) || DICE_AND_MORE.test(text);
}

/** Exactly one monster, from a line or a block of text in any style. */
export function readStatLine(ruleset: Ruleset, text: string): ImportedMonster {
  const { blocks } = textBlocks(text);
  const [block] = blocks;
  if (block === undefined) throw badInput(`${quoted(text)} is not a stat line. ${ADVICE}`);
  if (blocks.length > 1) throw badInput(`${quoted(text)} holds ${blocks.length} stat lines. Give each by itself.`);
  const [monster, ...others] = withIds(readBlock(ruleset, block));
  if (monster === undefined || others.length > 0) {
    throw badInput(`Hit Dice ${quoted(block.fields.hitDice ?? '')} stand for several sizes. Give the one you want.`);
  }
  return monster;
}

function faultOf({ fields: { name }, line }: Block, error: unknown): string {
  if (!(error instanceof TenfootError) || error.code !== 'BAD_INPUT') throw error;
  return `${name ? quoted(name) : 'The block'} at line ${line} was not read. ${error.message}`;
}

/** A block that cannot be read is a warning, unless no other can be. */
export function readMonsters(ruleset: Ruleset, text: string): { monsters: ImportedMonster[]; warnings: string[] } {
  const { blocks, warnings } = findBlocks(text);
  const monsters: ImportedMonster[] = [];
  const faults: string[] = [];
  for (const block of blocks) {
    try {
      monsters.push(...readBlock(ruleset, block));
    } catch (error) {
      faults.push(faultOf(block, error));
    }
    if (monsters.length > MOST_MONSTERS) {
      throw limitExceeded(`One import reads at most ${grouped(MOST_MONSTERS)} monsters. Split the file.`);
    }
  }
  if (monsters.length === 0) throw badInput(faults[0] ?? `No stat block was found. ${ADVICE}`);
  const more =
    faults.length > MOST_FAULTS ? [`${grouped(faults.length - MOST_FAULTS)} more blocks were not read.`] : [];
  return { monsters: withIds(monsters), warnings: [...faults.slice(0, MOST_FAULTS), ...more, ...warnings] };
}
