import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function explorationTables(_ruleset: Ruleset): Table[] {
  return [];
}
