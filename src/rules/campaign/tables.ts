import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function campaignTables(_ruleset: Ruleset): Table[] {
  return [];
}
