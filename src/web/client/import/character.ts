import { isRecord } from '../../../core/is-record';
import { ask, Refusal } from '../api';
import { Variable, type Call, type Input } from '../call';
import { parsed } from '../kept/storage';
import { sheetParts, SHEET_FIELDS, type Character } from '../views/sheet';
import { readSheet } from './read-sheet';
import type { Reader } from './reading';

interface Imported {
  readonly character: Character & { readonly markdown: string };
  readonly warnings: readonly string[];
}

const FIELDS = ['character {', '  markdown', ...SHEET_FIELDS, '}', 'warnings'];
const UNLISTED = /^"([^:"]+).*(?:is carried by name|cannot be cast)/;
const NEEDED = {
  name: 'a name, as in “Name: Hesper”',
  class: 'a class, as in “Class: Cleric”',
  maxHitPoints: 'hit points, as in “HP 7”',
};

function importCall(input: Input): Call {
  return { operation: 'importCharacter', kind: 'calculation', route: '/v1/characters/import', input, fields: FIELDS };
}

/** A file that this page saved, which has its own ruleset. */
function stateCall(state: object, { packs }: Input): Call {
  const input = { character: new Variable('character', 'CharacterState!', state), packs };
  return { operation: 'characterSheet', kind: 'calculation', route: '/v1/characters/sheet', input, fields: FIELDS };
}

/** The service would name its own fields, which a sheet does not have. */
function checkFound(input: Input): void {
  const errors = Object.entries(NEEDED).flatMap(([field, words]) =>
    field in input ? [] : { path: 'text', message: `The sheet needs ${words}.` },
  );
  if (errors.length > 0) throw new Refusal('The sheet is not whole.', { errors });
}

/** Whether the service has found no item or spell in the line of this label. */
function isStranger(label: string, warnings: readonly string[]): boolean {
  return warnings.some((warning) => UNLISTED.exec(warning)?.[1]?.trim().toLowerCase() === label.toLowerCase());
}

export const characterReader: Reader = {
  id: 'character',
  name: 'A character sheet',
  example: `Name: Odile Varn
Class: Cleric, Level 2, Alignment: Lawful
STR 13  INT 9  WIS 15
DEX 10  CON 12  CHA 11
HP 9, XP 1,650, Gold 24
Items: chain mail, shield, mace, holy symbol, 6 torches, rations (7 days), a tin whistle
Spells: cure light wounds`,
  read(text, rules) {
    const isJson = text.trimStart().startsWith('{');
    const json = isJson ? parsed(text) : undefined;
    let sheet = isJson ? undefined : readSheet(text);
    const isState = isRecord(json) && json.kind === 'CHARACTER';
    let call = isState ? stateCall(json, rules) : importCall({ ...(sheet?.input ?? { foundry: text }), ...rules });
    return {
      get call() {
        return call;
      },
      async run(signal) {
        if (sheet !== undefined) checkFound(sheet.input);
        let imported = await ask<Imported>(call, signal);
        const strangers = sheet?.doubtful.filter((label) => isStranger(label, imported.warnings)) ?? [];
        if (strangers.length > 0) {
          sheet = readSheet(text, strangers);
          call = importCall({ ...sheet.input, ...rules });
          imported = await ask<Imported>(call, signal);
        }
        const { character, warnings } = imported;
        return {
          title: character.name,
          warnings: [...(sheet?.warnings ?? []), ...warnings],
          character,
          sheet: sheetParts(character.markdown, character, ['Warnings']),
        };
      },
    };
  },
};
