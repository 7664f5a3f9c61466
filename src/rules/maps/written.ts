/**
 * The short forms in which a referee may write the lists of a dungeon. Each schema here describes what may be written,
 * for the JSON Schema's sake, and is typed as what it is read into.
 */

import { z } from 'zod';
import { isRecord } from '../../core/is-record';
import { LIMITS } from '../../core/limits';
import { alsoWritten } from '../../core/written';
import { LONGEST_LIST, wanderingListSchema, type WanderingEntry } from '../dungeon/wandering-list';
import { plainDiceSchema } from '../model/plain-dice';
import { freeKey, idSchema, keySchema } from '../model/state';
import { groupStateSchema, HOME_MADE_ID } from '../monsters/group';

export const MOST_GROUPS = 50;

type Identified<Entry> = Omit<Entry, 'id'> & { id: string };

/** A list in which an entry with no `id` gets the first free one of `door-1`, `door-2` and so on. */
export function identified<Entry extends z.ZodType<{ id?: string | undefined }>>(
  entry: Entry,
  stem: string,
  most: number,
): z.ZodType<Identified<z.output<Entry>>[], z.input<Entry>[]> {
  const list: z.ZodType = alsoWritten(z.array(entry).max(most), (entries: unknown) => {
    const lacksId = (each: unknown): each is object => isRecord(each) && each.id === undefined;
    if (!Array.isArray(entries) || entries.length > most || !entries.some(lacksId)) return entries;
    const taken = new Set(entries.map((each) => (isRecord(each) ? each.id : undefined)));
    return entries.map((each, index) => {
      if (!lacksId(each)) return each;
      const id = freeKey(`${stem}-${index + 1}`, taken);
      taken.add(id);
      return { ...each, id };
    });
  });
  return list as z.ZodType<Identified<z.output<Entry>>[], z.input<Entry>[]>;
}

const { members, carried } = groupStateSchema.shape;

const writtenGroupSchema = z.strictObject({
  id: keySchema.optional(),
  monsterId: idSchema.optional(),
  /** In place of `monsterId`, for the group and for any member that has none. */
  monster: idSchema.optional(),
  members: members.optional(),
  /** In place of `members`: this many, with average hit points. Settling the state makes them, and takes this out. */
  count: z.int().min(1).max(LIMITS.combatants).optional(),
  carried,
});
type WrittenGroup = z.output<typeof writtenGroupSchema>;

/** A group's state without its header. Its id tells it from the others in its place. */
export interface PlacedGroup extends Pick<WrittenGroup, 'count' | 'carried'> {
  id: string;
  monsterId: string;
  members: z.output<typeof members>;
}

const groupSchema = alsoWritten(writtenGroupSchema, (group: z.input<typeof writtenGroupSchema>, refuse) => {
  if (!isRecord(group)) return group;
  if ((group.monster === undefined) === (group.monsterId === undefined))
    refuse('monster', 'Say what they are, in either "monster" or "monsterId"');
  if (group.members !== undefined && group.count !== undefined) refuse('count', 'Give "count" or "members", not both');
  if (group.monster === undefined) return group;
  const { monster, ...rest } = group;
  const ofThatKind = (member: unknown): unknown =>
    isRecord(member) && monster !== HOME_MADE_ID ? { monsterId: monster, ...member } : member;
  return { ...rest, monsterId: monster, ...(Array.isArray(rest.members) && { members: rest.members.map(ofThatKind) }) };
}).overwrite((group) => (group.members === undefined ? { ...group, members: [], count: group.count ?? 1 } : group));

export const placedGroupsSchema = identified(groupSchema, 'group', MOST_GROUPS) as z.ZodType<
  PlacedGroup[],
  z.input<typeof writtenGroupSchema>[]
>;

const lineSchema = z.union([
  ...wanderingListSchema.element.options,
  z.strictObject({ monster: idSchema, number: plainDiceSchema.optional() }),
]);

/** A line may name one `monster`, as in the lists that operations take. */
export const wanderingLinesSchema = z
  .array(lineSchema)
  .max(LONGEST_LIST)
  .overwrite((lines) =>
    lines.map((line) => {
      if (!('monster' in line)) return line;
      const { monster, ...rest } = line;
      return { monsterIds: [monster], ...rest };
    }),
  ) as z.ZodType<WanderingEntry[], z.input<typeof lineSchema>[]>;
