import { counted } from '../../../core/words';
import { ask } from '../api';
import type { Call } from '../call';
import type { PackRecord } from '../kept/pack';
import { table } from '../views/card';
import type { Reader } from './reading';

interface Row {
  readonly from: number | null;
  readonly to: number | null;
  readonly chance: number | null;
  readonly text: string;
  readonly monster: string | null;
  readonly npcParty: string | null;
  readonly item: string | null;
  readonly spell: string | null;
  readonly tables: readonly string[];
}

interface Table {
  readonly name: string;
  readonly die: string | null;
  readonly rows: readonly Row[];
  readonly warnings: readonly string[];
  readonly record: PackRecord;
}

const FIELDS = [
  'tables {',
  '  name die warnings record',
  '  rows { from to chance text monster npcParty item spell tables }',
  '}',
  'warnings',
];

function cellsOf({ from, to, chance, text, monster, npcParty, item, spell, tables }: Row): string[] {
  const roll = from === null ? `${chance}%` : from === to ? String(from) : `${from}–${to}`;
  return [roll, text, monster ?? npcParty ?? item ?? spell ?? tables.join(', ')];
}

export const tableReader: Reader = {
  id: 'tables',
  name: 'Random tables',
  example: `d6 In the cellars
1-2 Giant rats (2d4)
3 Kobolds (1d6), arguing
4-5 Skeletons (1d4)
6 A purse of [3d6] sp`,
  read(text, rules) {
    const input = { text, ...rules };
    const call: Call = {
      operation: 'importTables',
      kind: 'calculation',
      route: '/v1/tables/import',
      input,
      fields: FIELDS,
    };
    return {
      call,
      async run(signal) {
        const { tables, warnings } = await ask<{ tables: Table[]; warnings: string[] }>(call, signal);
        const found = tables.map((each) => ({
          ...each,
          draw: () => table([each.die ?? 'Chance', 'Result', 'Linked to'], each.rows.map(cellsOf)),
        }));
        return { title: `${counted(found.length, 'table')} read`, warnings, list: 'tables', found };
      },
    };
  },
};
