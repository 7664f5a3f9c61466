import { z } from 'zod';
import { findNamedMonster } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { parseNotation } from '../../dice/notation/formula';
import { LONGEST_LIST, type WanderingEntry } from '../../rules/dungeon/wandering-list';
import { PLAIN_DICE } from '../../rules/model/plain-dice';
import type { Ruleset } from '../../rules/model/ruleset';
import { NpcPartyKindType } from '../characters/roll-party';
import { plainDiceField } from '../combat/combatant-input';
import { nameField } from '../common/basics';
import { inputType } from '../define';

const WandererInput = inputType(
  'WanderingMonsterInput',
  'One line of a wandering monster list. All are equally likely.',
  {
    monster: nameField('Which monster.').optional(),
    monsterId: nameField('The same as `monster`, so that a stocked dungeon’s list can be sent as it is.').optional(),
    npcParty: NpcPartyKindType.optional().describe('A party of NPCs, in place of a monster.'),
    number: plainDiceField.optional().describe('Dice for how many, as text: `2d4` or `3`. Else its number appearing.'),
    roll: z
      .int()
      .min(1)
      .max(LONGEST_LIST)
      .optional()
      .describe('A label from a stocked dungeon’s list; the order decides.'),
    name: nameField('A label from a stocked dungeon’s list.').optional(),
  },
);

export const wanderingField = z
  .array(WandererInput)
  .max(LONGEST_LIST)
  .optional()
  .describe('Your own list to roll on, in place of the table for the dungeon level.');

function checkNumber(number: string): void {
  const { min, max } = parseNotation(number);
  if (PLAIN_DICE.test(number) && min >= 1 && max <= LIMITS.combatants) return;
  throw badInput(`Write plain dice that give 1 to ${LIMITS.combatants}, such as 2d4, 1d4+1 or 1d6*10.`, 'number');
}

function entryFrom(
  ruleset: Ruleset,
  { monster, monsterId, npcParty, number }: z.output<typeof WandererInput>,
): WanderingEntry {
  if ([monster, monsterId, npcParty].filter((given) => given !== undefined).length !== 1) {
    throw badInput('A line of the list names one thing: give either "monster" or "npcParty".');
  }
  if (npcParty !== undefined) {
    if (number !== undefined) throw badInput('An NPC party rolls its own size. Leave "number" out.', 'number');
    return { npcParty };
  }
  const field = monster === undefined ? 'monsterId' : 'monster';
  const named = at(field, () => findNamedMonster(ruleset, monster ?? monsterId ?? ''));
  const monsterIds = named.sizes.map(({ id }) => id);
  const appearing = number ?? named.number;
  if (appearing === undefined) return { monsterIds };
  checkNumber(appearing);
  return { monsterIds, number: appearing };
}

export function wanderingList(ruleset: Ruleset, list: readonly z.output<typeof WandererInput>[]): WanderingEntry[] {
  return list.map((line, index) => at(`wanderingMonsters.${index}`, () => entryFrom(ruleset, line)));
}
