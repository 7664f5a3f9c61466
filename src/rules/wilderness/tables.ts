import type { Ruleset } from '../ruleset';
import type { Table } from '../table';

export function wildernessTables(_ruleset: Ruleset): Table[] {
  return [];
}
