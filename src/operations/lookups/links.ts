import type { Records } from '../../rules/model/records';
import type { Ruleset } from '../../rules/model/ruleset';
import type { CatalogRecord } from '../../rules/model/schemas/fields';
import type { Link } from '../define';
import { MagicItemType, magicItemView } from './magic-items';
import { MonsterType, monsterView } from './monster-view';
import { SpellType, spellView } from './spells';

/** Something that names catalog records. */
type Naming = Partial<Readonly<Record<IdField, string | null>>>;
type IdField = 'monsterId' | 'itemId' | 'spellId';

function link<T extends CatalogRecord>(
  field: IdField,
  noun: string,
  type: Link<Naming>['type'],
  records: (ruleset: Ruleset) => Records<T>,
  view: (ruleset: Ruleset, record: T) => unknown,
): Link<Naming> {
  return {
    description: `The ${noun} that \`${field}\` names, if it names one.`,
    type: () => type().nullable(),
    resolve(parent, { ruleset }) {
      const record = records(ruleset).find(parent[field] ?? '');
      return record === undefined ? null : view(ruleset, record);
    },
  };
}

const LINKS = {
  monster: link(
    'monsterId',
    'monster',
    () => MonsterType,
    (ruleset) => ruleset.monsters,
    monsterView,
  ),
  spell: link(
    'spellId',
    'spell',
    () => SpellType,
    (ruleset) => ruleset.spells,
    spellView,
  ),
  magicItem: link(
    'itemId',
    'magic item',
    () => MagicItemType,
    (ruleset) => ruleset.magicItems,
    magicItemView,
  ),
};

/** GraphQL fields that lead from an id to its record. */
export function recordLinks(...names: (keyof typeof LINKS)[]): Record<string, Link<Naming>> {
  return Object.fromEntries(names.map((name) => [name, LINKS[name]]));
}
