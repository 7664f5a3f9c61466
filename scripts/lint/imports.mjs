import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';

const saved = new Map();

/** `/any/where/src/rules/town/pay.ts` is `rules/town/pay.ts`. */
export function nameOf(file) {
  return file.replaceAll('\\', '/').replace(/^.*\/src\//, '');
}

function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  if (!ts.isCallExpression(node)) return undefined;
  const loads = node.expression.kind === ts.SyntaxKind.ImportKeyword || node.expression.text === 'require';
  return loads ? node.arguments[0] : undefined;
}

function isTypeOnly(node) {
  if (ts.isImportTypeNode(node) || node.isTypeOnly || node.importClause?.isTypeOnly) return true;
  const names = (node.importClause?.namedBindings ?? node.exportClause)?.elements ?? [];
  return !node.importClause?.name && names.length > 0 && names.every((name) => name.isTypeOnly);
}

function targetOf(file, specifier) {
  const path = resolve(dirname(file), specifier).replace(/\.[jt]s$/, '');
  const index = resolve(path, 'index.ts');
  return (/[./]$/.test(specifier) ? [index] : [`${path}.ts`, index]).find(existsSync);
}

/** The TypeScript files that `text` imports or re-exports by a relative path. */
export function importsIn(file, text) {
  const found = [];
  const visit = (node) => {
    const specifier = specifierOf(node);
    const isRelative = specifier && ts.isStringLiteralLike(specifier) && specifier.text.startsWith('.');
    const target = isRelative && targetOf(file, specifier.text);
    if (target) found.push({ target, typeOnly: isTypeOnly(node), end: specifier.end });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return found;
}

/** The same for a file on disk, which may change or go while an editor keeps ESLint running. */
export function importsOf(file) {
  const changed = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (changed === undefined) return [];
  if (saved.get(file)?.changed !== changed)
    saved.set(file, { changed, imports: importsIn(file, readFileSync(file, 'utf8')) });
  return saved.get(file).imports;
}
