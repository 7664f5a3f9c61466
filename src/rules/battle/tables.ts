import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function battleTables(_ruleset: Ruleset): Table[] {
  return [];
}
