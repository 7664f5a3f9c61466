import { dungeonModule } from '../../../src/operations/foundry';
import { call } from '../../support/call';
import { followed, openModule, type Json, type Module } from '../../support/foundry-module';

export const PIXELS = 20;

/** A dungeon's module, all of whose links lead somewhere, and its Adventure. */
export function moduleOf(input: object): Module & { adventure: Json } {
  const module = openModule(call(dungeonModule, { pixelsPerSquare: PIXELS, ...input }).body);
  expect(followed(module).problems).toEqual([]);
  expect(module.packs.adventure).toHaveLength(1);
  return { ...module, adventure: module.packs.adventure![0] };
}

export function named(documents: readonly Json[], name: string): Json {
  const found = documents.filter((document) => document.name === name);
  expect(found.map((document) => document.name)).toEqual([name]);
  return found[0];
}
