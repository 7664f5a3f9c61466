import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function combatTables(_ruleset: Ruleset): Table[] {
  return [];
}
