import { chmodSync } from 'node:fs';
import { packageFile } from '../src/server/package';

chmodSync(packageFile('dist', 'cli.js'), 0o755);
