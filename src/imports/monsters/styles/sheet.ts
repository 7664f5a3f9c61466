import type { Span } from '../block';
export function sheetBlocks(_: readonly string[]): Span[] {
  return [];
}
