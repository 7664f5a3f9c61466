import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function blackmoorTables(_ruleset: Ruleset): Table[] {
  return [];
}
