import { OPERATIONS } from '../../src/operations/list';
import { titleOf } from './examples';

/** A named export for each operation, which is what editors, bundlers and `import` need to find it. */
export function librarySource(): string {
  const exported = OPERATIONS.map((operation) => {
    const { name } = operation;
    const title = titleOf(operation).replaceAll('*/', '* /');
    const value = `OperationFunction<typeof all.${name}> = asFunction(all.${name})`;
    const reserved = `const classFunction: ${value};\nexport { classFunction as class };`;
    return `/** ${title}. */\n${name === 'class' ? reserved : `export const ${name}: ${value};`}`;
  });
  return [
    '// Generated from the list of operations by `npm run generate`.',
    "import * as all from '../operations/all';",
    "import { asFunction, type OperationFunction } from './function';",
    '',
    ...exported,
  ].join('\n');
}
