import { capitalized } from '../../src/core/words';
import type { TypeInfo } from '../../src/operations/define';
import { outputOf } from '../../src/operations/define/envelope';
import { inputOf } from '../../src/operations/define/input';
import { fieldsOf, isWhole, itemOf, outline, type Outline } from '../../src/shapes/outline';
import { OPERATIONS } from '../../src/operations/list';

interface Part {
  readonly info: TypeInfo;
  /** TypeScript that reaches it, such as `RollDiceInput['options']`. */
  readonly path: string;
}

/** The named types within a type. Each is reached through an operation, so that its schema need not be exported. */
function partsOf(type: Outline, path: string, seen: Set<unknown>): Part[] {
  if (isWhole(type) || seen.has(type.bare)) return [];
  seen.add(type.bare);
  const item = itemOf(type);
  const steps: [string, Outline][] =
    item === undefined ? [...fieldsOf(type)].map(([name, field]) => [`'${name}'`, field]) : [['number', item]];
  return steps.flatMap(([step, part]) => {
    const reached = part.optional || part.nullable ? `NonNullable<${path}[${step}]>` : `${path}[${step}]`;
    return [...(part.info === undefined ? [] : [{ info: part.info, path: reached }]), ...partsOf(part, reached, seen)];
  });
}

/** A state is taken from an answer, where it has every field. */
function namedParts(): Part[] {
  const given = OPERATIONS.flatMap((operation) =>
    partsOf(outline(inputOf(operation)), `${capitalized(operation.name)}Input`, new Set()),
  );
  const answered = OPERATIONS.filter((operation) => operation.kind !== 'download').flatMap((operation) =>
    partsOf(outline(outputOf(operation)), `${capitalized(operation.name)}Answer`, new Set()),
  );
  const parts = [
    ...answered.filter(({ info }) => info.kind === 'state'),
    ...given.filter(({ info }) => info.kind === 'scalar'),
    ...answered.filter(({ info }) => info.kind === 'scalar' && !given.some((part) => part.info.name === info.name)),
    ...given.filter(({ info }) => info.kind === 'input'),
  ].filter(({ info }) => info.name !== 'JSON');
  const shortest = parts.toSorted((a, b) => a.path.length - b.path.length);
  return parts.filter((part) => part === shortest.find(({ info }) => info.name === part.info.name));
}

export function libraryTypesSource(): string {
  const parts = namedParts().map(({ info, path }) => `/** ${info.description} */\nexport type ${info.name} = ${path};`);
  const signatures = OPERATIONS.flatMap(({ name }) => [
    `export type ${capitalized(name)}Input = InputOf<typeof all.${name}>;`,
    `export type ${capitalized(name)}Answer = AnswerOf<typeof all.${name}>;`,
  ]);
  return [
    '// Generated from the list of operations by `npm run generate`.',
    "import type * as all from '../operations/all';",
    "import type { AnswerOf, InputOf } from '../operations/define/signature';",
    '',
    ...parts,
    '',
    ...signatures,
  ].join('\n');
}
