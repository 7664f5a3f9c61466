import { z } from 'zod';
import { at } from '../../core/errors';
import type { View } from '../../formats/card';
import { contestControl, CONTROL_LABELS } from '../../rules/characters/sword-control';
import { findCarried } from '../../rules/items/inventory';
import { sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { EXAMPLE_FIGHTER } from '../characters/example-characters';
import { nameField } from '../common/basics';
import { defineAction, objectType } from '../define';

const ContestType = objectType('SwordContest', 'A sentient sword’s bid to rule its wielder.', {
  name: z.string().describe('The wielder’s name.'),
  success: z.boolean().describe('Whether the wielder stays in control.'),
  swordWill: z.int().describe('Intelligence, ego and extraordinary powers, and a die if the alignments differ.'),
  wielderWill: z.int().describe('Strength and Wisdom, less dice for wounds.'),
  touchDamage: z.string().nullable().describe('Dice for each round that it is held, if the alignments differ.'),
});

function outcome({ name, success, swordWill, wielderWill }: z.output<typeof ContestType>, view: View): string {
  const wills = view === 'PLAYER' ? '' : `, with a will of ${wielderWill} against its ${swordWill}`;
  return `${name} ${success ? 'masters' : 'is ruled by'} the sword${wills}.`;
}

export const checkSwordControl = defineAction({
  name: 'checkSwordControl',
  route: '/v1/magic-items/check-control',
  topic: 'Treasure',
  description:
    'Pit a sentient sword’s will against its wielder’s. Check on first touch, at half hit points, when another magic weapon is gained, whenever its purpose applies, and at each use if their alignments differ.',
  input: {
    character: CharacterStateType.describe('The wielder.'),
    item: nameField('The sword’s key.'),
  },
  example: {
    character: {
      ...EXAMPLE_FIGHTER,
      ruleset: 'BX',
      equipment: [
        {
          key: 'sword',
          itemId: 'sword-plus-1',
          sentience: { intelligence: 8, ego: 11, alignment: 'NEUTRAL', languages: 0, powers: ['Detect gems'] },
        },
      ],
    },
    item: 'sword',
    seed: 'crypt',
  },
  availableIn: (ruleset) => ruleset.treasure.sentience !== undefined,
  labels: CONTROL_LABELS,
  result: ContestType,
  run({ character, item }, context) {
    const { equipment } = sentCharacter(context.ruleset, character);
    const sword = at('item', () => findCarried(context.ruleset, equipment, item));
    return { name: character.name, ...contestControl(context, character, sword) };
  },
  summary: outcome,
  card: (contest, view) => ({
    title: 'A contest of wills',
    blocks: [
      { text: outcome(contest, view) },
      { text: contest.touchDamage === null ? '' : `Holding it does ${contest.touchDamage} damage a round.` },
    ],
  }),
});
