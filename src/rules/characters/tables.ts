import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function characterTables(_ruleset: Ruleset): Table[] {
  return [];
}
