/** Leaves out whatever is `undefined`, so that spreading the result overwrites nothing with it. */
export function definedFields<T extends object>(value: T): Partial<T> {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Partial<T>;
}
