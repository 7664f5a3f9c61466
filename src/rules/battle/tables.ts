import { capitalized } from '../../core/words';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';

export function battleTables({ battle: { turning } }: Ruleset): Table[] {
  return [
    {
      id: 'turning-undead',
      name: 'Turning Undead',
      aliases: ['turn undead', 'turning'],
      description:
        'What a cleric must roll on 2d6 to drive off each kind of undead. T turns and D destroys with no roll, and a dash cannot succeed. The last row serves for any higher level.',
      columns: ['Cleric level', ...turning.undead.map(capitalized)],
      rows: turning.levels.map((cells, index) => ({ cells: [index + 1, ...cells.map((cell) => cell ?? '-')] })),
    },
  ];
}
