import * as npcs from '../../rules/characters/npc-party';
import { z } from 'zod';
import { CLASS_RECORDS } from '../../catalog/catalogs';
import { at, badInput, ruleViolation } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted, listed } from '../../core/words';
import type { Card, View } from '../../formats/card';
import { rollBalancedParty } from '../../rules/characters/party';
import { CHARACTER_LABELS } from '../../rules/characters/roll';
import { NPC_PARTY_KINDS } from '../../rules/model/kinds';
import { classedAs } from '../../rules/model/lookups';
import type { Options } from '../../rules/model/options';
import { AlignmentType, nameField, supplementsField } from '../common/basics';
import { itemName } from '../common/item';
import { defineAction, enumType, objectType } from '../define';
import { CharacterType, characterView } from './character';
import { rosterBlock } from './character-card';
import type { Character } from './character-shape';
import { CHARACTER_COST, levelField, levelOrNoneField } from './inputs';

const LARGEST_NPC_ESCORT = 9;

const PartyType = objectType('Party', 'Characters who travel together.', {
  characters: z.array(CharacterType).describe('Its members. Each has its own key and `state`.'),
});

export const NpcPartyKindType = enumType(
  'NpcPartyKind',
  'One of BX’s NPC parties: adventurers of levels 1 to 3, seasoned ones, or a high-level leader with followers.',
  NPC_PARTY_KINDS,
);

const sizeField = z.int().min(1).max(LIMITS.partySize).default(4);

function partyLine({ characters }: { characters: readonly Character[] }): string {
  const members = characters.map(({ name, className, level }) => `${name} (${className.toLowerCase()} ${level})`);
  return `${counted(characters.length, 'adventurer')}: ${listed(members)}.`;
}

function partyCard(title: string, characters: readonly Character[], view: View, options: Options): Card {
  const readiness = ({ equipment, spells }: Character): string =>
    [
      equipment.filter((item) => item.equipped || item.magic).map((item) => itemName(view, item)),
      spells.map(({ name }) => name),
    ]
      .filter((names) => names.length > 0)
      .map((names) => names.join(', '))
      .join('. Spells: ');
  return {
    title,
    subtitle: counted(characters.length, 'member'),
    blocks: [
      rosterBlock(characters, options),
      { heading: 'Arms and magic', facts: characters.map((each) => [each.name, readiness(each)]) },
    ],
  };
}

export const rollParty = defineAction({
  name: 'rollParty',
  route: '/v1/parties/roll',
  topic: 'Characters',
  description: 'Roll a balanced party. A fighter, a cleric, a magic-user and a thief come first, then the demihumans.',
  input: {
    count: sizeField.describe('How many characters.'),
    level: levelOrNoneField.describe(
      'The level of each; 0 for normal humans. A class that stops below it is left out.',
    ),
    classIds: z
      .array(nameField('A class, by id or name.'))
      .max(LIMITS.partySize)
      .optional()
      .describe('The classes of the first members. The rest fill the places that those leave.'),
    alignment: AlignmentType.optional().describe(
      'The alignment of all who may have it. By default each rolls its own.',
    ),
    supplements: supplementsField.describe('Supplements whose classes may fill the later places.'),
  },
  example: { seed: 'crypt', count: 4 },
  labels: CHARACTER_LABELS,
  result: PartyType,
  cost: ({ count }) => count * CHARACTER_COST,
  run({ count, classIds = [], ...request }, context) {
    if (classIds.length > count)
      throw badInput(`That is ${classIds.length} classes for a party of ${count}. Raise "count".`, 'classIds');
    const classes = classIds.map((name, index) =>
      classedAs(at(`classIds.${index}`, () => CLASS_RECORDS.find(context.ruleset, name))),
    );
    const members = rollBalancedParty(context, { size: count, classes, ...request });
    return { characters: members.map((member) => characterView(context, member)) };
  },
  summary: partyLine,
  card: ({ characters }, view, { options }) => partyCard('Party', characters, view, options),
});

export const rollNpcParty = defineAction({
  name: 'rollNpcParty',
  route: '/v1/npc-parties/roll',
  topic: 'Characters',
  description:
    'Roll a party of NPC adventurers, with the treasure that its leader carries. Under BASIC it matches the players’ party and adds 1d4 fighters; under BX it comes from the table for its kind.',
  input: {
    kind: NpcPartyKindType.optional().describe(
      'Under BX only. By default BASIC up to party level 3, and EXPERT above.',
    ),
    partyLevel: levelField.describe('The level of the player characters.'),
    partySize: sizeField.describe('How many player characters there are, for a BASIC party to match.'),
  },
  example: { seed: 'crypt', ruleset: 'BX', kind: 'CLERIC' },
  labels: npcs.NPC_PARTY_LABELS,
  result: PartyType,
  cost: ({ partySize }) => (partySize + LARGEST_NPC_ESCORT) * CHARACTER_COST,
  run(input, { ruleset, options, dice }) {
    if (input.kind !== undefined && ruleset.characters.npcParties.length === 0) {
      throw ruleViolation(
        `${ruleset.id} has only one kind of NPC party. Leave "kind" out, or choose a ruleset that has several.`,
        'kind',
      );
    }
    return {
      characters: npcs
        .rollNpcParty(ruleset, dice, { ...input, options })
        .map((member) => characterView({ ruleset, options }, member)),
    };
  },
  summary: (party, view) =>
    view === 'PLAYER' ? `${counted(party.characters.length, 'adventurer')}.` : partyLine(party),
  card({ characters }, view, { options }) {
    if (view === 'REFEREE') return partyCard('NPC party', characters, view, options);
    const seen = ({ className, equipment }: Character): string =>
      [
        className.toLowerCase(),
        ...equipment.filter((item) => item.equipped && !item.magic).map((item) => item.name.toLowerCase()),
      ].join(', ');
    return {
      title: 'NPC party',
      subtitle: counted(characters.length, 'member'),
      blocks: [{ items: characters.map(seen) }],
    };
  },
});
