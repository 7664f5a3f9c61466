import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Server } from './server';
import { ROOT, useScratch } from './shell';

export interface CodeBlock {
  readonly language: string;
  /** The nearest one above it. */
  readonly heading: string;
  readonly code: string;
}

export const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

export function codeBlocks(page: string): CodeBlock[] {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const blocks: CodeBlock[] = [];
  let heading = '';
  for (const [, title, indent = '', language = '', code = ''] of text.matchAll(
    /^#+ ([^\n]+)|^( *)```(\w*)\n(.*?)^ *```$/gms,
  )) {
    if (title !== undefined) heading = title;
    else blocks.push({ language, heading, code: code.replace(new RegExp(`^${indent}`, 'gm'), '') });
  }
  return blocks;
}

export function sample(page: string, heading: string, language: string): string {
  const found = codeBlocks(page).find((block) => block.heading === heading && block.language === language);
  if (found === undefined) throw new Error(`${page} has no ${language} block under "${heading}".`);
  return found.code;
}

export function aimedAt(server: Server, code: string): string {
  return code.replaceAll('http://localhost:4000', server.url);
}

/** What a sample says that it prints, in comments after `console.log`. */
export function promisedLines(code: string): string[] {
  return Array.from(code.matchAll(/^console\.log\(.*\); \/\/ (.+)$/gm), ([, line]) => line!);
}

/** A reader's own project, in which Tenfoot and the packages that the samples name are installed. */
export function useProject(): string {
  const folder = useScratch();
  const modules = join(folder, 'node_modules');
  mkdirSync(modules);
  symlinkSync(ROOT, join(modules, 'tenfoot'));
  for (const name of ['@types', 'express']) symlinkSync(join(ROOT, 'node_modules', name), join(modules, name));
  for (const name of ['@apollo', '@graphql-codegen', 'openapi-fetch'])
    symlinkSync(join(__dirname, '..', 'node_modules', name), join(modules, name));
  return folder;
}
