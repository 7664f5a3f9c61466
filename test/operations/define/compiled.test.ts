import { z } from 'zod';
import { alsoWritten } from '../../../src/core/written';

describe('a compiled schema still goes through its reader', () => {
  const entry = alsoWritten(
    z.strictObject({ id: z.string().optional(), count: z.int().optional() }),
    (written: { id?: string; count?: number }, refuse) => {
      if (written.count === 13) refuse('count', 'Unlucky');
      return written.id === undefined ? { ...written, id: 'given' } : written;
    },
  );
  const compiled = z.compile(z.array(entry.describe('A copy keeps its reader.')), { strict: true });

  test('for what it completes, though the schema would take that as it is', () => {
    expect(compiled.parse([{ id: 'own' }, {}])).toEqual([{ id: 'own' }, { id: 'given' }]);
  });

  test('for what it refuses, which is reported once', () => {
    expect(compiled.safeParse([{ id: 'own', count: 13 }]).error?.issues).toMatchObject([
      { path: [0, 'count'], message: 'Unlucky' },
    ]);
  });
});
