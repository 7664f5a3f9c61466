import { z } from 'zod';
import { badInput } from '../../core/errors';
import { counted } from '../../core/words';
import { checkLevel } from '../../rules/characters/class';
import { HIGHEST_LEVEL } from '../../rules/model/basics';
import { bookClass, classOf, classWithArticle, hasStrongholds } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { ClassRecord } from '../../rules/model/schemas/class';
import { attractFollowers, FOLLOWER_LABELS, holdingOf } from '../../rules/stronghold/followers';
import { notesField } from '../campaign/fields';
import { sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { ClassType } from '../common/basics';
import { classFrom, classIdField } from '../common/class-input';
import { defineAction, objectType, type Parsed } from '../define';

const FollowersType = objectType(
  'Followers',
  'Followers of one class and level. These fields also make them combatants.',
  {
    class: ClassType.describe('Their class.'),
    level: z.int().describe('Their level.'),
    count: z.int().describe('How many.'),
  },
);

const FollowingType = objectType('Following', 'What a character gets for building a stronghold.', {
  name: z.string().describe('Who builds it.'),
  stronghold: z.string().describe('What kind of place it is.'),
  title: z.string().nullable().describe('The title that comes with it.'),
  count: z.int().describe('How many followers come of themselves.'),
  followers: z.array(FollowersType).describe('Those followers, by level.'),
  checksMorale: z.boolean().describe('False for followers who never do.'),
  notes: notesField,
});
type Following = z.output<typeof FollowingType>;

function followingText({ name, stronghold, title, count }: Following): string {
  const drawn = count === 0 ? '' : `, and ${counted(count, 'follower comes', 'followers come')}`;
  return `${name} founds a ${stronghold}${title === null ? '' : ` as its ${title.toLowerCase()}`}${drawn}.`;
}

const input = {
  character: CharacterStateType.optional().describe('Who builds.'),
  class: ClassType.optional().describe('In place of a `character`: its class.'),
  classId: classIdField,
  level: z
    .int()
    .min(1)
    .max(HIGHEST_LEVEL)
    .optional()
    .describe('The level of `class`; else its name level, which is 9, or 11 for a magic-user.'),
};

function builderOf(
  ruleset: Ruleset,
  { character, level, ...classed }: Parsed<typeof input>,
): { name: string; record: ClassRecord; level: number } {
  const record = classFrom(ruleset, classed);
  if (character !== undefined && (record ?? level) === undefined) {
    return {
      name: character.name,
      record: classOf(ruleset, sentCharacter(ruleset, character)),
      level: character.level,
    };
  }
  if (record === undefined || character !== undefined)
    throw badInput('Give either a "character", or a "class" with any "level".', 'class');
  const holding = holdingOf(ruleset, record);
  const settled = level ?? Math.max(holding?.fromLevel ?? 1, holding?.title?.fromLevel ?? 1);
  checkLevel(ruleset, record, settled);
  return { name: classWithArticle(record), record, level: settled };
}

export const rollFollowers = defineAction({
  name: 'rollFollowers',
  route: '/v1/strongholds/followers',
  topic: 'Strongholds',
  description:
    'Roll the followers who come to a character’s new stronghold, with the title and the limits of its class.',
  availableIn: hasStrongholds,
  input,
  example: { class: 'CLERIC', level: 9, seed: 'abbey' },
  labels: FOLLOWER_LABELS,
  cost: () => 20,
  result: FollowingType,
  run(given, context) {
    const { name, record, level } = builderOf(context.ruleset, given);
    return { name, ...attractFollowers(context, record, level) };
  },
  summary: followingText,
  card: (following, _view, { ruleset }) => ({
    title: 'Followers',
    subtitle: followingText(following),
    blocks: [
      {
        facts: following.followers.map((each) => [
          `${bookClass(ruleset, each.class).name}, level ${each.level}`,
          each.count,
        ]),
      },
      { items: [...(following.checksMorale ? [] : ['They never check morale.']), ...following.notes] },
    ],
  }),
});
