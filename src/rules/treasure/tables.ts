import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function treasureTables(_ruleset: Ruleset): Table[] {
  return [];
}
