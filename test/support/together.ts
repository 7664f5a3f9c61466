import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Runs the test files under `folder` as one. Apart, each would load the service and warm it up again, which takes longer
 * than most of their tests. They share modules, so a spy must be set in a test or a hook, and ends with its file.
 */
export function runTogether(folder: string): void {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  describe.each(files.filter((file) => file.endsWith('.test.ts') && file !== 'all.test.ts').sort())('%s', (file) => {
    jest.requireActual(join(folder, file));
    afterAll(() => jest.restoreAllMocks());
  });
}
