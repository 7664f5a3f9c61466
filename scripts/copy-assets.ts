import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { openApiYaml } from '../src/server/openapi-yaml';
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

/** With its compressed forms, so that no request has to make them. */
function writeVendorFile(name: string, content: string | Buffer): void {
  const path = packageFile('dist', 'web', 'vendor', name);
  writeFileSync(path, content);
  writeFileSync(`${path}.gz`, gzipSync(content));
  writeFileSync(`${path}.br`, brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }));
}

for (const folder of ['static', 'vendor']) rmSync(packageFile('dist', 'web', folder), { recursive: true, force: true });
mkdirSync(packageFile('dist', 'web', 'vendor'), { recursive: true });
cpSync(packageFile('src', 'web', 'static'), packageFile('dist', 'web', 'static'), { recursive: true });
for (const file of VENDOR_FILES) {
  writeVendorFile(basename(file), readFileSync(packageFile('node_modules', file)));
}
writeVendorFile('graphiql.min.js.LICENSE.txt', licensesOf(['graphiql', 'graphql']));
chmodSync(packageFile('dist', 'cli.js'), 0o755);
void openApiYaml().then((yaml) => writeFileSync(packageFile('openapi.yaml'), yaml));
