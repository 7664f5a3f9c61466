import { z } from 'zod';
import { counted } from '../../core/words';
import { bequeath, hasInheritance } from '../../rules/campaign/inheritance';
import type { CharacterState } from '../../rules/characters/state';
import { printGold, toCopper, toGold } from '../../rules/treasure/coins';
import { CharacterType, characterView, sentCharacter } from '../characters/character';
import { CharacterStateType } from '../characters/character-shape';
import { EXAMPLE_FIGHTER, EXAMPLE_MAGIC_USER } from '../characters/example-characters';
import { defineAction, objectType } from '../define';
import { changeCost, gearBlock, goldField, loadLine, notesField } from './fields';

const InheritanceType = objectType('Inheritance', 'An heir who has come into a dead character’s wealth.', {
  heir: CharacterType.describe('The heir, with all that was left.'),
  deceased: CharacterType.describe('The dead character, with nothing.'),
  estate: z.number().describe('The gp that was taxed: coins, gems, jewelry and `otherWealth`.'),
  tax: z.number().describe('The gp that the tax took.'),
  itemCount: z.int().describe('How many kinds of item passed besides.'),
  notes: notesField,
});

function inheritanceText({ heir, deceased, estate, tax, itemCount }: z.output<typeof InheritanceType>): string {
  const goods = itemCount === 0 ? '' : ` and ${counted(itemCount, 'item')}`;
  return `${heir.name} inherits ${printGold(estate)}${goods} from ${deceased.name}, and pays ${printGold(tax)} in tax.`;
}

export const inherit = defineAction({
  name: 'inherit',
  route: '/v1/characters/inherit',
  topic: 'Campaign',
  description: 'Pass all that a dead character owned to a new character of level 1, less a tax of 10%.',
  availableIn: hasInheritance,
  input: {
    deceased: CharacterStateType.describe('The character who is dead, or is dying and given up.'),
    heir: CharacterStateType.describe('A character of level 1, with no XP.'),
    otherWealth: goldField
      .default(0)
      .describe('The gp of whatever else the referee taxes: items, land, money in a bank.'),
  },
  example: {
    deceased: { ...EXAMPLE_FIGHTER, ruleset: 'BX', hitPoints: 0 },
    heir: {
      ...EXAMPLE_MAGIC_USER,
      ruleset: 'BX',
      level: 1,
      xp: 0,
      hitPointsByLevel: [4],
      hitPoints: 4,
      preparedSpells: [],
    },
  },
  labels: {},
  cost: ({ deceased, heir }) => changeCost(heir, deceased.equipment.length) + changeCost(deceased),
  result: InheritanceType,
  run(given, context) {
    const { ruleset } = context;
    const sent = (role: 'deceased' | 'heir'): CharacterState => sentCharacter(ruleset, given[role], role);
    const { heir, deceased, estate, tax, items } = bequeath(
      context,
      sent('deceased'),
      sent('heir'),
      toCopper(given.otherWealth),
    );
    return {
      heir: characterView(context, heir),
      deceased: characterView(context, deceased),
      estate: toGold(estate),
      tax: toGold(tax),
      itemCount: items,
      notes: ['Each player may leave an inheritance only once.'],
    };
  },
  summary: inheritanceText,
  card: (inheritance, view) => ({
    title: 'Inheritance',
    subtitle: inheritanceText(inheritance),
    blocks: [gearBlock(inheritance.heir, view), { items: [loadLine(inheritance.heir), ...inheritance.notes] }],
  }),
});
