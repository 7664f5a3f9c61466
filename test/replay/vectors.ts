import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Envelope } from '../../src/operations/define/envelope';
import type { Operation } from '../../src/operations/define';
import { answer, plainLink } from '../../src/operations/define/perform';
import { prepare } from '../../src/operations/define/prepare';
import { OPERATIONS } from '../../src/operations/list';
import type { RulesetId } from '../../src/rules/model/basics';
import type { Selection } from './fingerprint';

export interface Vector {
  input: object;
  ruleset: RulesetId;
  revision: number;
  /** Which of the file's selections it pins. */
  selection: number;
  /** Of the answers to seeds 1, 2, 3 and so on. */
  fingerprints: string[];
}

export interface VectorFile {
  selections: Selection[];
  vectors: Vector[];
}

export const SEEDED = OPERATIONS.filter(({ kind }) => kind === 'action' || kind === 'simulation');

export function fileOf({ name }: Operation): string {
  return join(__dirname, 'vectors', `${name}.json`);
}

export function stored(operation: Operation): VectorFile {
  const file = fileOf(operation);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { selections: [], vectors: [] };
}

export function answers(operation: Operation, input: object, seeds: number): Envelope<unknown>[] {
  const host = { freshSeed: () => 'unused', link: plainLink };
  return Array.from({ length: seeds }, (_, index) =>
    JSON.parse(JSON.stringify(answer(prepare(operation, { ...input, seed: index + 1 }), host))),
  );
}
