/** For a list that is written as `[isLost && 'The party is lost.', …]`. */
export function withoutFalse<T>(entries: readonly (T | false)[]): T[] {
  return entries.filter((entry): entry is T => entry !== false);
}
