/** Safe ways into a document of unknown shape. */

export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The text or number at a dotted path, as text. */
export function textAt(document: unknown, path: string): string {
  const value = path.split('.').reduce((part, key) => fieldsOf(part)[key], document);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
