import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function townTables(_ruleset: Ruleset): Table[] {
  return [];
}
