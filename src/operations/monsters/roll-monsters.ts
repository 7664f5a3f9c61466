import { z } from 'zod';
import { findMonsterSizes } from '../../catalog/find';
import { at, badInput, required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/words';
import { pickMonster, rollMonsters as rollWithHoard } from '../../rules/monsters/dwellers';
import { OLDEST_DRAGON } from '../../rules/monsters/member';
import { GROUP_LABELS } from '../../rules/monsters/roll-group';
import { nameField } from '../common/basics';
import { defineAction, inputType, objectType } from '../define';
import { hoardCard, HoardType, hoardView } from '../treasure/hoard';
import { dwellersShape, dwellersView, partyFields } from './dwellers';
import { groupActor } from './group';
import { groupBlock, groupsName } from './group-card';

const DragonInput = inputType('DragonInput', 'What is settled about each dragon. The rest is rolled.', {
  age: z.int().min(-OLDEST_DRAGON).max(OLDEST_DRAGON).optional().describe('Hit Dice more or fewer than the average.'),
  talks: z.boolean().optional().describe('Whether it speaks and casts spells.'),
  asleep: z.boolean().optional().describe('Whether it is found asleep.'),
});

export const rollMonsters = defineAction({
  name: 'rollMonsters',
  route: '/v1/monsters/roll',
  topic: 'Dungeons',
  description:
    'Roll a group of monsters, with hit points, leaders, guards and what they carry. A dragon gets its age, sleep, speech and spells, and a lair its hoard.',
  input: {
    monster: nameField('Which monster. For `hydra`, `vampire` and the like, one size is rolled for the group.'),
    count: z
      .int()
      .min(1)
      .max(LIMITS.combatants)
      .optional()
      .describe('Exactly how many, leaders included. Left out, the number appearing is rolled.'),
    lair: z.boolean().default(false).describe('They are at home: in lair numbers, with their chiefs and their hoard.'),
    leaders: z.boolean().default(true).describe('False leaves out leaders, bodyguards and guards.'),
    dragon: DragonInput.optional().describe('For dragons only.'),
    partyLevel: partyFields.partyLevel,
  },
  example: { monster: 'goblin', lair: true, seed: 'warren' },
  labels: GROUP_LABELS,
  cost: ({ count, lair }) => 20 + 4 * (count ?? (lair ? 100 : 20)),
  result: objectType('RolledMonsters', 'A group of monsters, with any guards and hoard.', {
    monsters: dwellersShape.monsters,
    xp: dwellersShape.xp,
    treasure: HoardType.nullable().describe('The hoard of a lair; null elsewhere, and for a kind that keeps none.'),
  }),
  run({ monster: name, ...request }, context) {
    const { ruleset } = context;
    const monsterIds = at('monster', () => findMonsterSizes(ruleset, name)).map(({ id }) => id);
    const monster = pickMonster(context, { monsterIds });
    if (request.dragon !== undefined && monster.dragon === undefined) {
      throw badInput(`${monster.name} has no dragon's age, speech or sleep. Leave "dragon" out.`, 'dragon');
    }
    const dwellers = rollWithHoard(context, monster, request);
    const { monsters, xp } = dwellersView(ruleset, dwellers);
    return { monsters, xp, treasure: dwellers.hoard && hoardView(ruleset, dwellers.hoard) };
  },
  summary: ({ monsters, xp }, view) =>
    `${groupsName(monsters)}${view === 'PLAYER' ? '' : `, worth ${grouped(xp)} XP`}.`,
  foundry: ({ monsters: [group] }, context) => groupActor(required(group, 'group'), context),
  card: ({ monsters, treasure }, view) => ({
    title: groupsName(monsters),
    blocks:
      view === 'PLAYER'
        ? []
        : [
            ...monsters.map((group) => groupBlock(group, view)),
            ...(treasure === null ? [] : hoardCard(treasure, view).blocks),
          ],
  }),
});
