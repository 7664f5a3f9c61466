import { z } from 'zod';
import { at, badInput } from '../../core/errors';
import { isRecord } from '../../core/is-record';
import { LIMITS } from '../../core/limits';
import { sumBy } from '../../core/math';
import { listed } from '../../core/words';
import type { Imported } from '../../imports/characters/character';
import { importFoundryActor } from '../../imports/characters/foundry-actor';
import { MOST_FOUNDRY_ITEMS } from '../../imports/characters/foundry-schema';
import { importPaperSheet, piecesIn } from '../../imports/characters/paper-sheet';
import type { RulesContext } from '../../rules/model/context';
import { keySchema } from '../../rules/model/state';
import { characterActor, CharacterType, characterView } from '../characters/character';
import { characterCard } from '../characters/character-card';
import { defineQuery, objectType, scalarType } from '../define';
import type { Parsed } from '../define/operation';
import { PAPER_SHEET_FIELDS, paperSheetFrom } from './paper-sheet-input';

const FoundryActorType = scalarType(
  'FoundryActor',
  'An actor of Foundry’s `ose` system as Export Data writes it: the object, or its JSON as text.',
  z.union([z.string().max(LIMITS.bodyBytes), z.record(z.string().max(LIMITS.nameLength), z.unknown())], {
    error: 'An actor is one object, or its JSON as text',
  }),
);

const INPUT = {
  ...PAPER_SHEET_FIELDS,
  foundry: FoundryActorType.optional().describe('A Foundry actor, in place of all the fields above.'),
  key: keySchema.optional().describe('Names it in orders, events and dice. By default it follows from the name.'),
};
type Input = Parsed<typeof INPUT>;

const CharacterImportType = objectType(
  'CharacterImport',
  'A character from a paper sheet or from Foundry, ready to play.',
  {
    character: CharacterType.describe('Its sheet, with the state to store.'),
    warnings: z.array(z.string()).describe('Whatever was assumed, changed or left unread, and each rule broken.'),
  },
  {
    foundry: ({ character }, context) => characterActor(character, context),
    // A warning may name an item that the players have not identified.
    card: ({ character, warnings }, view, context) =>
      characterCard({ ...character, warnings: view === 'REFEREE' ? warnings : [] }, view, context),
  },
);

const COST = { character: 30, item: 15, letter: 0.5, jsonLetter: 0.02 };

function costOf({ foundry, items = [], spells = [] }: Input): number {
  if (typeof foundry === 'string') return COST.character + COST.jsonLetter * foundry.length;
  const count = Array.isArray(foundry?.items) ? foundry.items.length : piecesIn(items) + piecesIn(spells);
  const letters = sumBy([...items, ...spells], (entry) => entry.length);
  return COST.character + COST.item * Math.min(count, MOST_FOUNDRY_ITEMS) + COST.letter * letters;
}

function imported(context: RulesContext, { foundry, key, ...sheet }: Input): Imported {
  if (foundry === undefined) return importPaperSheet(context, { ...paperSheetFrom(sheet), key });
  const typed = Object.entries(sheet).flatMap(([field, value]) => (value === undefined ? [] : field));
  if (typed.length > 0)
    throw badInput(`An actor is a whole character. Leave out ${listed(typed)}, or else foundry.`, typed[0]);
  return at('foundry', () => importFoundryActor(context, foundry, key));
}

export const importCharacter = defineQuery({
  name: 'importCharacter',
  route: '/v1/characters/import',
  method: 'POST',
  topic: 'Imports',
  description:
    'Read a character from the figures of a paper sheet, or from a Foundry actor. It comes back ready to fight, and a breach of the rules is a warning. Over REST the exported file itself may be the body.',
  input: INPUT,
  file: {
    field: 'foundry',
    isFile: (json) => isRecord(json.system ?? json.data) || ('type' in json && !('class' in json)),
  },
  example: {
    name: 'Hesper Dunn',
    class: 'Cleric',
    level: 2,
    xp: 1_720,
    abilities: { strength: 12, intelligence: 9, wisdom: 14, dexterity: 10, constitution: 13, charisma: 11 },
    maxHitPoints: 10,
    alignment: 'Lawful',
    gold: 35,
    items: ['Plate mail & shield', 'mace', '3 torches', 'potion of healing', 'gem (50 gp)'],
    spells: ['cure light wounds'],
  },
  output: CharacterImportType,
  cost: costOf,
  run(input, context) {
    const { state, warnings } = imported(context, input);
    return { character: characterView(context, state), warnings };
  },
});
