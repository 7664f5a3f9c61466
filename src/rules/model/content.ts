import type { Ruleset } from './ruleset';
import type { ClassRecord } from './schemas/class';
import type { Subtable, Trap, WanderingTable } from './schemas/encounter';
import type { Equipment } from './schemas/equipment';
import type { CatalogRecord } from './schemas/fields';
import type { MagicItem } from './schemas/magic-item';
import type { Monster } from './schemas/monster';
import type { Spell } from './schemas/spell';
import type { Table } from './schemas/table';
import type { MagicSubtable, SpellList, TreasureType } from './schemas/treasure';

export interface Content {
  readonly monsters: readonly Monster[];
  readonly spells: readonly Spell[];
  readonly equipment: readonly Equipment[];
  readonly magicItems: readonly MagicItem[];
  readonly classes: readonly ClassRecord[];
  readonly glossary: readonly CatalogRecord[];
  readonly treasureTypes: readonly TreasureType[];
  readonly magicItemTables: readonly MagicSubtable[];
  readonly scrollLists: readonly SpellList[];
  readonly wanderingTables: readonly WanderingTable[];
  readonly wildernessTables: readonly Subtable[];
  readonly traps: readonly Trap[];
  readonly tables: readonly Table[];
}

/** A ruleset's content, list by list. The names are the first step of a problem's path. */
export function contentOf(ruleset: Ruleset, tables: readonly Table[]): Content {
  const { dungeon, treasure, wilderness } = ruleset;
  const terrains = Object.values(wilderness?.terrains ?? {});
  return {
    monsters: ruleset.monsters.all,
    spells: ruleset.spells.all,
    equipment: ruleset.equipment.all,
    magicItems: ruleset.magicItems.all,
    classes: ruleset.classes.all,
    glossary: ruleset.glossary.all,
    treasureTypes: treasure.types.all,
    magicItemTables: treasure.magic.flatMap(({ subtables }) => subtables),
    scrollLists: treasure.scrollLists,
    wanderingTables: dungeon.wandering,
    wildernessTables: [...new Set(terrains.flatMap(({ table }) => table.subtables))],
    traps: [...dungeon.traps, ...(dungeon.treasureTraps ?? [])],
    tables,
  };
}

/** `monsters.troll`, or for what has no id, its place: `wanderingTables.0`. */
export function pathOf(kind: string, record: object, index: number): string {
  return `${kind}.${'id' in record ? String(record.id) : index}`;
}
