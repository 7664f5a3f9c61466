import type { Problem } from '../../core/errors';
import { quoted } from '../../core/words';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Table } from '../../rules/model/schemas/table';
import type { TableDraft } from '../../rules/model/schemas/table-draft';
import { tablesOf } from '../../rules/tables/all';
import { callsOf, endlessAmong } from '../../rules/tables/endless';
import { TableNames, titleOf } from './names';
import { keepingTables, levelsIn, partedAt, placesOf, type Place } from './places';
import { placed } from './placing';
import { ProblemList } from './problems';
import { placesFor, standIns, targetsOf } from './replaces';
import { tableOf } from './table';

/** By a table's id, the index of the draft that makes it. */
type Makers = Map<string, number>;

function checkId(ruleset: Ruleset, draft: TableDraft, isPlace: boolean, report: ProblemList): void {
  if (titleOf(draft).id === '')
    report.at('name').add('The name has no letter or figure to make an id from. Give the table an id.');
  const book = draft.id === undefined || isPlace ? undefined : tablesOf(ruleset).find(draft.id);
  if (book !== undefined && !book.own)
    report.at('id').add(`${book.id} is a book table that cannot be replaced. Give yours another id.`);
}

function claim(
  makers: Makers,
  drafts: readonly TableDraft[],
  draft: TableDraft,
  index: number,
  places: readonly Place[],
  report: ProblemList,
): void {
  const { id: own } = titleOf(draft);
  for (const id of new Set([own, ...places.map((place) => place.id)])) {
    const other = drafts[makers.get(id) ?? -1];
    if (other === undefined) makers.set(id, index);
    else if (id !== own) report.at('replaces').add(`${quoted(other.name)} replaces ${id} too. Keep one of them.`);
    else
      report
        .at(draft.id ? 'id' : 'name')
        .add(`${quoted(other.name)} has the id ${id} too. Give one of them another id.`);
  }
}

function checkEnds(tables: readonly Table[], makers: Makers, report: ProblemList): void {
  const endless = endlessAmong(new Map(tables.map((table) => [table.id, callsOf(table)])));
  for (const index of new Set([...endless].flatMap((id) => makers.get(id) ?? []))) {
    report
      .at(`${index}.rows`)
      .add('Every row leads to tables that call one another without end. Give one a row that calls none.');
  }
}

/** `ruleset` has the pack's other records already. A problem's path starts at the index of its draft. */
export function withTables(ruleset: Ruleset, drafts: readonly TableDraft[]): { ruleset: Ruleset; problems: Problem[] } {
  if (drafts.length === 0 && ruleset.tables.length === 0) return { ruleset, problems: [] };
  const report = new ProblemList();
  const bookPlaces = placesOf(ruleset);
  const targets = drafts.map((draft) => targetsOf(draft, bookPlaces));
  const parted = partedAt(
    ruleset,
    targets.flat().flatMap(({ name }) => levelsIn(name) ?? []),
  );
  const all = placesOf(parted);
  const names = new TableNames(parted, drafts.map(titleOf));
  const makers: Makers = new Map();

  const made = drafts.flatMap((draft, index) => {
    const here = report.at(index);
    const places = placesFor(parted, all, targets[index] ?? [], draft, here);
    checkId(
      ruleset,
      draft,
      bookPlaces.some(({ id }) => id === draft.id),
      here,
    );
    claim(makers, drafts, draft, index, places, here);
    return standIns(parted, all, tableOf({ ruleset, tables: names, gives: places[0]?.gives }, draft, here), places);
  });
  const byId = new Map([...parted.tables, ...made].map((table) => [table.id, table]));
  const listed = { ...parted, tables: [...byId.values()] };
  checkEnds(listed.tables, makers, report);
  if (report.problems.length > 0) return { ruleset, problems: report.problems };
  if (!all.some(({ id }) => byId.get(id)?.own)) return { ruleset: listed, problems: [] };

  const result = keepingTables(
    listed,
    placed(listed, (id) => report.at(`${makers.get(id) ?? 0}.rows`)),
  );
  // A table in several places has its problem in each.
  const problems = [...new Map(report.problems.map((problem) => [problem.path, problem])).values()];
  return { ruleset: problems.length === 0 ? result : ruleset, problems };
}
