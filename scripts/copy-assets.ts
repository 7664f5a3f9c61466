import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packageFile } from '../src/server/package';
import { licensesOf } from './licenses-of';

/** These come from development dependencies, which an installed package does not have. */
const VENDOR_FILES = [
  'swagger-ui-dist/swagger-ui-bundle.js',
  'swagger-ui-dist/swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui-dist/swagger-ui.css',
  'graphiql/graphiql.min.js',
  'graphiql/graphiql.min.css',
  'react/umd/react.production.min.js',
  'react-dom/umd/react-dom.production.min.js',
];

rmSync(packageFile('dist', 'web', 'static'), { recursive: true, force: true });
cpSync(packageFile('src', 'web', 'static'), packageFile('dist', 'web', 'static'), { recursive: true });
for (const file of VENDOR_FILES) {
  cpSync(packageFile('node_modules', file), packageFile('dist', 'web', 'vendor', basename(file)));
}
writeFileSync(packageFile('dist', 'web', 'vendor', 'graphiql.min.js.LICENSE.txt'), licensesOf(['graphiql', 'graphql']));
chmodSync(packageFile('dist', 'cli.js'), 0o755);
