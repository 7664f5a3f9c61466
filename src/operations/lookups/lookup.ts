import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog';
import { matching, sorted, type Sorts } from '../../catalog/listing';
import { isIncluded } from '../../catalog/search';
import { at, required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { memoized } from '../../core/memo';
import { capitalized, grouped, listed } from '../../core/words';
import type { Card, View } from '../../formats/card';
import type { RulesContext } from '../../rules/model/context';
import type { Options } from '../../rules/model/options';
import type { Ruleset } from '../../rules/model/ruleset';
import type { CatalogRecord } from '../../rules/model/schemas/fields';
import { nameField, supplementsField, SupplementType } from '../common/basics';
import { defineQuery, objectType, typeInfo, type Frozen, type Given, type Parsed, type Query } from '../define';
import { RulesetType } from '../define/request-types';

/** The fields that every catalog record's type starts with. */
export const recordFields = {
  id: z.string().describe('Its id, the same in every ruleset that has it.'),
  ruleset: RulesetType.describe('The ruleset whose figures these are. With `id`, it identifies the record.'),
  supplement: SupplementType.nullable().describe('The supplement that it comes from, if any.'),
  name: z.string().describe('Its name.'),
  description: z.string().describe('What it is, in enough detail to use it at the table.'),
};

export function recordView(ruleset: Ruleset, record: CatalogRecord): Parsed<typeof recordFields> {
  const { id, name, description, supplement = null } = record;
  return { id, ruleset: ruleset.id, supplement, name, description };
}

/** Builds each record's view once per ruleset, and freezes it so that the service can cache what it makes of it. */
export function cachedView<T extends object, View extends object>(
  build: (ruleset: Ruleset, record: T) => View,
): (ruleset: Ruleset, record: T) => View {
  const views = memoized((ruleset: Ruleset) => memoized((record: T) => Object.freeze(build(ruleset, record))));
  return (ruleset, record) => views(ruleset)(record);
}

/** A filter that takes one value or several, and keeps records that have any of them. */
export function anyOf<Item extends z.ZodType>(item: Item, description: string): z.ZodOptional<z.ZodArray<Item>> {
  return z.array(item).min(1).max(30).optional().describe(description);
}

/** True when the filter was not given, or holds one of `values`. */
export function allows<T>(filter: readonly T[] | undefined, ...values: readonly T[]): boolean {
  return filter === undefined || values.some((value) => filter.includes(value));
}

export function pageFields(size: number): { limit: z.ZodDefault<z.ZodInt>; offset: z.ZodDefault<z.ZodInt> } {
  return {
    limit: z.int().min(0).max(LIMITS.pageSize).default(size).describe('The most records to return.'),
    offset: z.int().min(0).max(1_000_000).default(0).describe('How many records to skip.'),
  };
}

type Columns<Item> = Readonly<Record<string, (item: Item, options: Options) => string | number | null>>;

type PageType<Item extends z.ZodType> = z.ZodObject<{ total: z.ZodInt; items: z.ZodArray<Item> }>;

/** The `{ total, items }` type for a record type. Its card is a table of `columns`. */
export function pageType<Item extends z.ZodType>(
  item: Item,
  title: string,
  columns: Columns<z.output<Item>>,
): PageType<Item> {
  const shape = {
    total: z.int().describe('How many records match, on all pages together.'),
    items: z.array(item).describe('The records on this page.'),
  };
  const card = (
    { total, items }: { total: number; items: z.output<Item>[] },
    _view: View,
    { options }: RulesContext,
  ): Card => ({
    title,
    subtitle: `${grouped(items.length)} of ${grouped(total)}`,
    blocks: [
      {
        columns: Object.keys(columns),
        rows: items.map((each) => Object.values(columns).map((cell) => String(cell(each, options) ?? '-'))),
      },
    ],
  });
  const name = required(typeInfo(item), 'name of a listed type').name;
  return objectType(`${name}List`, `One page of ${name} records.`, shape, { card });
}

interface Listing<T extends CatalogRecord, Item extends z.ZodType> {
  readonly name: string;
  readonly description: string;
  readonly catalog: Catalog<T>;
  readonly type: Item;
  view(ruleset: Ruleset, record: T): Frozen<z.output<Item>>;
}

interface List<T extends CatalogRecord, Item extends z.ZodType, Filters extends z.ZodRawShape> extends Listing<
  T,
  Item
> {
  readonly route: `/v1/${string}`;
  availableIn?(ruleset: Ruleset): boolean;
  readonly filters: Filters;
  readonly example: Given<Filters & typeof listFields>;
  /** Builds the test for a record once, so that a bad filter value is refused even when nothing would match. */
  where?(filters: Parsed<Filters>, ruleset: Ruleset): (record: T) => boolean;
  /** Besides `name`, which every list has. */
  readonly sorts?: Sorts<T>;
  /** The order when none is asked for; the book's when left out. */
  readonly defaultSort?: string;
  readonly columns: Columns<z.output<Item>>;
}

const listFields = {
  q: nameField('Part of a name. When no name has it, typos and descriptions are tried.').optional(),
  supplements: supplementsField,
  sort: nameField('').optional(),
  ...pageFields(50),
};
type ListQuery<Filters extends z.ZodRawShape, Item extends z.ZodType> = Query<
  Filters & typeof listFields,
  PageType<Item>
>;

/** A look-up of many records, with filters, sorting and paging. */
export function defineList<T extends CatalogRecord, Item extends z.ZodType, Filters extends z.ZodRawShape>(
  list: List<T, Item, Filters>,
): { readonly kind: 'query' } & ListQuery<Filters, Item> {
  const sorts: Sorts<T> = { name: (record) => record.name, ...list.sorts };
  const sort = listFields.sort.describe(
    `One of ${listed(Object.keys(sorts), 'or')}; a minus before it reverses the order. By default the best match for \`q\` comes first, or else the order is ${list.defaultSort ? `by ${list.defaultSort}` : 'the book’s'}.`,
  );
  const inDefaultOrder = memoized((ruleset: Ruleset) => {
    const { all } = list.catalog.records(ruleset);
    return list.defaultSort === undefined ? all : sorted(all, sorts, list.defaultSort);
  });
  // The compiler cannot see through a shape that is spread together from a generic one.
  const common = (input: unknown): Parsed<typeof listFields> => input as Parsed<typeof listFields>;
  return defineQuery<Filters & typeof listFields, PageType<Item>>({
    name: list.name,
    route: list.route,
    method: 'GET',
    topic: 'Look-ups',
    description: list.description,
    availableIn: list.availableIn,
    input: { ...list.filters, ...listFields, sort },
    output: pageType(list.type, capitalized(list.route.slice('/v1/'.length).replaceAll('-', ' ')), list.columns),
    example: list.example as ListQuery<Filters, Item>['example'],
    cost: (input) => (common(input).q === undefined ? 1 : 30) + Math.ceil(common(input).limit / 10),
    run(input, { ruleset }) {
      const { q, supplements, limit, offset, sort } = common(input);
      const wanted = list.where?.(input as Parsed<Filters>, ruleset) ?? ((): boolean => true);
      const all = (q ?? sort) === undefined ? inDefaultOrder(ruleset) : list.catalog.records(ruleset).all;
      let records = all.filter((record) => isIncluded(record, supplements));
      if (q !== undefined) records = matching(records, q);
      records = records.filter(wanted);
      if (sort !== undefined) records = sorted(records, sorts, sort);
      const items = records.slice(offset, offset + limit).map((record) => list.view(ruleset, record));
      return { total: records.length, items } as Frozen<z.output<PageType<Item>>>;
    },
  });
}

interface One<T extends CatalogRecord, Item extends z.ZodType> extends Listing<T, Item> {
  readonly route: `/v1/${string}/{id}`;
  readonly example: { readonly id: string };
  find?(ruleset: Ruleset, name: string): T;
}

/** A look-up of one record by id or name. */
export function defineLookup<T extends CatalogRecord, Item extends z.ZodType>(
  one: One<T, Item>,
): { readonly kind: 'query' } & Query<{ id: z.ZodString }, Item> {
  const find = one.find ?? ((ruleset: Ruleset, name: string): T => one.catalog.find(ruleset, name));
  return defineQuery({
    name: one.name,
    route: one.route,
    method: 'GET',
    topic: 'Look-ups',
    description: one.description,
    input: { id: nameField(`The id of a ${one.catalog.noun}, or its name as people type it.`) },
    output: one.type,
    example: one.example,
    run: ({ id }, { ruleset }) =>
      one.view(
        ruleset,
        at('id', () => find(ruleset, id)),
      ),
  });
}
