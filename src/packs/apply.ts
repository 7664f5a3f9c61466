import type { Problem } from '../core/errors';
import { quoted } from '../core/words';
import { spend, WORK } from '../core/work';
import { comesWithItself } from '../rules/model/references';
import type { Ruleset } from '../rules/model/ruleset';
import type { Equipment } from '../rules/model/schemas/equipment';
import type { CatalogRecord } from '../rules/model/schemas/fields';
import type { MagicItem } from '../rules/model/schemas/magic-item';
import { tableDraftSchema } from '../rules/model/schemas/table-draft';
import { CLASS_KIND } from './classes';
import { entriesOf, type Entries } from './entries';
import { Findings } from './findings';
import { EQUIPMENT_KIND, MAGIC_ITEM_KIND } from './items';
import type { Kind, Written } from './kind';
import { withRecords, type Laid } from './lay';
import { MONSTER_KIND } from './monsters';
import type { Pack } from './read';
import { References } from './references';
import { withSpellLists } from './spell-lists';
import { SPELL_KIND } from './spells';
import { withTables } from './tables';
import { checked } from './tidy';

export interface Applied {
  /** Of no use while there are problems. */
  readonly ruleset: Ruleset;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** A carried item names equipment or a magic item by its id alone, and a purchase brings what it comes with. */
function checkItems(
  ruleset: Ruleset,
  equipment: readonly Laid<Written, Equipment>[],
  magic: readonly Laid<Written, MagicItem>[],
  { report }: Findings,
): void {
  for (const { id, path } of [...equipment, ...magic]) {
    if (ruleset.equipment.find(id) === undefined || ruleset.magicItems.find(id) === undefined) continue;
    report(
      `${path}.id`,
      `Both a piece of equipment and a magic item have the id ${quoted(id)}. Give this one another.`,
    );
  }
  for (const { record, path } of equipment) {
    spend(record.comesWith === undefined ? 0 : equipment.length * WORK.field);
    if (comesWithItself(ruleset, record))
      report(`${path}.comesWith`, `${record.name} comes with itself in the end. Leave "comesWith" out of one link.`);
  }
}

function withPackTables(ruleset: Ruleset, tables: readonly unknown[], findings: Findings): Ruleset {
  const drafts = tables.flatMap((table, index) => {
    const { value, problems } = checked(tableDraftSchema, table, `tables.${index}`);
    findings.add(problems);
    return value === undefined ? [] : { draft: value, index };
  });
  const laid = withTables(
    ruleset,
    drafts.map(({ draft }) => draft),
  );
  const asWritten = (path: string): string => path.replace(/^\d+/, (place) => `tables.${drafts[Number(place)]?.index}`);
  findings.add(laid.problems.map(({ path, message }) => ({ path: asWritten(path), message })));
  return laid.ruleset;
}

/** Lays a pack over a ruleset: it adds, changes and replaces records, and checks all that they name. */
export function applyPack(under: Ruleset, pack: Pack): Applied {
  const findings = new Findings();
  findings.add(pack.problems);
  const read = <W extends Written, R extends CatalogRecord>(kind: Kind<W, R>): Entries<W> =>
    entriesOf(kind, under, pack.records[kind.list] ?? [], findings);
  const own = {
    monsters: read(MONSTER_KIND),
    spells: read(SPELL_KIND),
    equipment: read(EQUIPMENT_KIND),
    magicItems: read(MAGIC_ITEM_KIND),
    classes: read(CLASS_KIND),
  };
  const references = new References(under, own, findings);

  let ruleset: Ruleset = { ...under, packs: [...under.packs, pack.id] };
  function lay<W extends Written, R extends CatalogRecord>(kind: Kind<W, R>, entries: Entries<W>): Laid<W, R>[] {
    const [next, laid] = withRecords(kind, ruleset, references.linked(kind.list, entries), findings);
    ruleset = next;
    return laid;
  }
  const equipment = lay(EQUIPMENT_KIND, own.equipment);
  const magicItems = lay(MAGIC_ITEM_KIND, own.magicItems);
  checkItems(ruleset, equipment, magicItems, findings);
  const spells = lay(SPELL_KIND, own.spells);
  ruleset = withSpellLists(under, ruleset, spells, findings.report);
  lay(CLASS_KIND, own.classes);
  lay(MONSTER_KIND, own.monsters);
  ruleset = withPackTables(ruleset, pack.records.tables ?? [], findings);
  return { ruleset, problems: inWrittenOrder(findings.problems), warnings: findings.warnings };
}

const BY_PATH = new Intl.Collator('en', { numeric: true });

/** Each record's problems together, and each message once. */
function inWrittenOrder(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [`${problem.path} ${problem.message}`, problem]));
  return [...distinct.values()].sort((a, b) => BY_PATH.compare(a.path, b.path));
}
