import { z } from 'zod';
import { badInput, TenfootError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { capitalized, listed } from '../../core/words';
import { SHORT_ABILITIES } from '../../imports/characters/draft';
import type { PaperSheet } from '../../imports/characters/paper-sheet';
import { notesSchema } from '../../rules/characters/state';
import { eachAbility, type Abilities } from '../../rules/model/basics';
import { nameField } from '../common/basics';
import { abilityFields } from '../common/character-parts';
import { classIdField } from '../common/class-input';
import { inputType } from '../define';
import type { Parsed } from '../define/operation';

const LONGEST_ENTRY = 1_000;
const MOST_LANGUAGES = 30;

/** A score past the rules' own range is a warning, not a refusal. */
const score = z.int().min(1).max(25).optional();
const entries = z.array(z.string().max(LONGEST_ENTRY)).max(LIMITS.carriedItems).optional();

const SheetAbilitiesInput = inputType('SheetAbilitiesInput', 'All six scores, each by its name or its first letters.', {
  ...abilityFields(score, (name) => `${name}.`),
  str: score.describe('Short for `strength`.'),
  int: score.describe('Short for `intelligence`.'),
  wis: score.describe('Short for `wisdom`.'),
  dex: score.describe('Short for `dexterity`.'),
  con: score.describe('Short for `constitution`.'),
  cha: score.describe('Short for `charisma`.'),
});

export const PAPER_SHEET_FIELDS = {
  name: nameField('Its name. A paper sheet needs this, `class`, `abilities` and `maxHitPoints`.').optional(),
  class: nameField('As the sheet has it: `Magic-User`, `MU`, `Normal Man`, or a pack’s class.').optional(),
  classId: classIdField,
  level: z.int().min(0).max(100).optional().describe('By default what its XP give. 0 is a normal human.'),
  xp: z.int().min(0).max(LIMITS.xp).optional().describe('By default the least for its level.'),
  abilities: SheetAbilitiesInput.optional().describe('Its six scores, without any magic.'),
  maxHitPoints: z.int().min(1).max(LIMITS.hitPoints).optional().describe('Its hit points when unhurt.'),
  hitPoints: z
    .int()
    .min(-LIMITS.hitPointsBelowZero)
    .max(LIMITS.hitPoints)
    .optional()
    .describe('Those left, if it is hurt.'),
  alignment: z
    .string()
    .max(LIMITS.nameLength)
    .optional()
    .describe('`Lawful`, `Law` or `L`, and so on. By default Neutral.'),
  gold: z.number().min(0).max(LIMITS.coins).optional().describe('In gp. Other coins go among the items: `30 sp`.'),
  items: entries.describe(
    'As written on a sheet: `3 torches`, `sword +1 (in hand)`, `scroll of sleep`, `gem (50 gp)`, `chalk`.',
  ),
  spells: entries.describe(
    'They go into its book, and fill its slots in this order: `sleep`, `sleep (cast)`, `web (book)`.',
  ),
  languages: z.array(z.string().max(LIMITS.nameLength)).max(MOST_LANGUAGES).optional().describe('What it speaks.'),
  notes: notesSchema.optional().describe('The player’s own words.'),
};
type Typed = Parsed<typeof PAPER_SHEET_FIELDS>;

const NEEDED = ['name', 'class', 'abilities', 'maxHitPoints'] as const;

function abilitiesFrom(scores: NonNullable<Typed['abilities']>): Abilities {
  return eachAbility((ability) => {
    const short = SHORT_ABILITIES[ability];
    const given = scores[ability] ?? scores[short];
    if (given === undefined)
      throw badInput(`${capitalized(ability)} is missing. Give all six scores.`, `abilities.${ability}`);
    if (given !== (scores[short] ?? given)) {
      throw badInput(`${ability} is ${given}, but ${short} is ${scores[short]}. Give only one.`, `abilities.${short}`);
    }
    return given;
  });
}

export function paperSheetFrom({ classId, ...given }: Typed): PaperSheet {
  const typed = { ...given, class: classId ?? given.class };
  const { name, class: className, abilities, maxHitPoints } = typed;
  if (name !== undefined && className !== undefined && abilities !== undefined && maxHitPoints !== undefined) {
    return { ...typed, name, class: className, abilities: abilitiesFrom(abilities), maxHitPoints };
  }
  const missing = NEEDED.filter((field) => typed[field] === undefined);
  const problems = missing.map((path) => ({ path, message: `A paper sheet needs ${path}.` }));
  throw new TenfootError('BAD_INPUT', `A paper sheet needs ${listed(missing)}. Or send an actor as foundry.`, problems);
}
