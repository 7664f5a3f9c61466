import { readFile } from 'node:fs/promises';
import { packageFile } from './package';

/** The OpenAPI document as YAML. It takes half a second, so the build writes it to `openapi.yaml`. */
export async function openApiYaml(): Promise<string> {
  // A development dependency, which an installed package does not have.
  const { stringify } = await import('yaml');
  const document: unknown = JSON.parse(await readFile(packageFile('schema', 'openapi.json'), 'utf8'));
  return stringify(document, { lineWidth: 0, version: '1.1' });
}
