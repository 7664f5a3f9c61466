import { z } from 'zod';
import { at, badInput, required } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { grouped, quoted } from '../../core/words';
import { readStatLine } from '../../imports/monsters';
import type { RulesContext } from '../../rules/model/context';
import type { MonsterDraft } from '../../rules/model/schemas/monster';
import { pickMonster, rollMonsters as rollWithHoard, type Dwellers } from '../../rules/monsters/dwellers';
import { OLDEST_DRAGON } from '../../rules/monsters/member';
import { GROUP_LABELS, type GroupRequest } from '../../rules/monsters/roll-group';
import { rollHomeMade } from '../../rules/monsters/roll-own';
import { defineAction, inputType, objectType } from '../define';
import { hoardCard, HoardType, hoardView } from '../treasure/hoard';
import { dwellersShape, dwellersView, partyFields } from './dwellers';
import { groupActor } from './group';
import { groupBlock, groupsName } from './group-card';
import { findMonsterByName, monsterWarnings, statLineField, statLineOf } from './stat-line-input';

const DragonInput = inputType('DragonInput', 'What is settled about each dragon. The rest is rolled.', {
  age: z.int().min(-OLDEST_DRAGON).max(OLDEST_DRAGON).optional().describe('Hit Dice more or fewer than the average.'),
  talks: z.boolean().optional().describe('Whether it speaks and casts spells.'),
  asleep: z.boolean().optional().describe('Whether it is found asleep.'),
});

function checkDragon({ name, dragon }: MonsterDraft, request: GroupRequest): void {
  if (request.dragon === undefined || dragon !== undefined) return;
  throw badInput(`${name} has no dragon's age, speech or sleep. Leave "dragon" out.`, 'dragon');
}

function rollNamed(context: RulesContext, name: string, request: GroupRequest): Dwellers {
  const { sizes, leader, number } = at('monster', () => findMonsterByName(context.ruleset, name));
  const monster = pickMonster(context, { monsterIds: sizes.map(({ id }) => id) });
  if (leader !== undefined) {
    const wayOut = `Roll ${quoted(monster.id)} with "lair", or send the name to a fight as a combatant`;
    throw badInput(`${quoted(name)} is one of a group. ${wayOut}.`, 'monster');
  }
  checkDragon(monster, request);
  const figure = Number(number);
  const count = request.count ?? (figure >= 1 ? figure : undefined);
  return rollWithHoard(context, monster, { ...request, count, number });
}

function rollAny(context: RulesContext, text: string, request: GroupRequest): Dwellers {
  if (statLineOf({ monster: text }) === undefined) return rollNamed(context, text, request);
  const { record, count, hitPoints } = at('monster', () => readStatLine(context.ruleset, text));
  checkDragon(record, request);
  return rollHomeMade(context, record, { ...request, count: request.count ?? count }, hitPoints);
}

export const rollMonsters = defineAction({
  name: 'rollMonsters',
  route: '/v1/monsters/roll',
  topic: 'Dungeons',
  description:
    'Roll a group of monsters, with hit points, leaders, guards and what they carry. A dragon gets its age, sleep, speech and spells, and a lair its hoard.',
  input: {
    monster: statLineField.describe(
      'Which monster, by id, name or stat line. For `hydra`, `vampire` and the like, one size is rolled for the group.',
    ),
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
    notes: z.array(z.string()).describe('What was assumed about a stat line, or passed over in a name.'),
  }),
  run({ monster: name, ...request }, context) {
    const { ruleset } = context;
    const dwellers = rollAny(context, name, request);
    const { monsters, xp } = dwellersView(context, dwellers);
    return {
      monsters,
      xp,
      treasure: dwellers.hoard && hoardView(ruleset, dwellers.hoard),
      notes: monsterWarnings(ruleset, { monster: name }),
    };
  },
  summary: ({ monsters, xp }, view) =>
    `${groupsName(monsters)}${view === 'PLAYER' ? '' : `, worth ${grouped(xp)} XP`}.`,
  foundry: ({ monsters: [group] }, context) => groupActor(required(group, 'group'), context),
  card: ({ monsters, treasure, notes }, view, { options }) => ({
    title: groupsName(monsters),
    blocks:
      view === 'PLAYER'
        ? []
        : [
            ...monsters.map((group) => groupBlock(group, view, options)),
            ...(treasure === null ? [] : hoardCard(treasure, view).blocks),
            { items: notes },
          ],
  }),
});
