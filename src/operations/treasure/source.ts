import { z } from 'zod';
import { findMonsterSizes, findTreasureType } from '../../catalog/find';
import { at, badInput, required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { capitalized, counted } from '../../core/words';
import type { Ruleset } from '../../rules/model/ruleset';
import { monsterParts, typeParts, unguardedParts, type TreasurePart } from '../../rules/treasure/parts';
import { nameField } from '../common/basics';
import type { Parsed } from '../define';

/** Where a treasure comes from, for rolling it and for its odds alike. */
export const sourceFields = {
  type: nameField('A treasure type, A to V. Give one of `type`, `monster` and `dungeonLevel`.').optional(),
  monster: nameField('A monster, for the treasure in its entry.').optional(),
  dungeonLevel: z.int().min(1).max(LIMITS.dungeonLevel).optional().describe('For unguarded treasure on this level.'),
  count: z
    .int()
    .min(1)
    .max(LIMITS.combatants)
    .optional()
    .describe('How many creatures. Types P to T are rolled for each of them, and every other type once.'),
  lair: z
    .boolean()
    .optional()
    .describe(
      'With `monster`: true for its lair’s hoard, together with what `count` creatures carry; false for what is carried alone. When left out it is the lair, unless `count` is given for a monster that carries treasure.',
    ),
};
type SourceInput = Parsed<typeof sourceFields>;

export const partyLevelField = z
  .int()
  .min(1)
  .max(LIMITS.dungeonLevel)
  .optional()
  .describe('Under BX, levels 1 to 3 roll magic on the Basic column, and higher ones or none on the Expert column.');

interface TreasureSource {
  /** `Troll lair (D)`. */
  readonly title: string;
  readonly parts: readonly TreasurePart[];
}

function monsterSource(ruleset: Ruleset, name: string, { count, lair }: SourceInput): TreasureSource {
  // Every size of one monster has the same treasure.
  const sizes = at('monster', () => findMonsterSizes(ruleset, name));
  const monster = required(sizes[0], 'monster');
  const { inLair, parts } = monsterParts(ruleset, monster.treasure, count, lair);
  const who = sizes.length > 1 ? capitalized(monster.sizeOf ?? monster.name) : monster.name;
  const where = inLair ? `${who} lair` : `${who}, carried${count === undefined ? '' : ` by ${count}`}`;
  return { title: `${where} (${parts.length === 0 ? 'none' : parts.map((part) => part.name).join(' + ')})`, parts };
}

function typeSource(ruleset: Ruleset, name: string, count = 1): TreasureSource {
  const type = at('type', () => findTreasureType(ruleset, name));
  const title = type.kind === 'INDIVIDUAL' ? `${type.name}, ${counted(count, 'creature')}` : type.name;
  return { title, parts: typeParts(ruleset, [type.id], count) };
}

export function treasureSourceOf(ruleset: Ruleset, input: SourceInput): TreasureSource {
  const { type, monster, dungeonLevel, count, lair } = input;
  const given = (['type', 'monster', 'dungeonLevel'] as const).filter((field) => input[field] !== undefined);
  const oneOf = 'Give exactly one of type, monster and dungeonLevel, as in {"monster": "troll"}.';
  if (given.length > 1) throw badInput(oneOf, given[1]);
  if (monster !== undefined) return monsterSource(ruleset, monster, input);
  if (lair !== undefined) throw badInput('lair goes with monster. Name a monster, or leave lair out.', 'lair');
  if (type !== undefined) return typeSource(ruleset, type, count);
  if (dungeonLevel === undefined) throw badInput(oneOf);
  if (count !== undefined) throw badInput('Unguarded treasure has no creatures to count. Leave count out.', 'count');
  return { title: `Unguarded treasure, dungeon level ${dungeonLevel}`, parts: unguardedParts(ruleset, dungeonLevel) };
}
