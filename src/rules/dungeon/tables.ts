import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function dungeonTables(_ruleset: Ruleset): Table[] {
  return [];
}
