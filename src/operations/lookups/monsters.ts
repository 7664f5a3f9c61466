import { z } from 'zod';
import { MONSTERS } from '../../catalog/catalogs';
import { findTreasureType } from '../../catalog/find';
import { at, badInput } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { hitDiceRank, parseHitDice, type HitDice } from '../../rules/model/hit-dice';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Monster } from '../../rules/model/schemas/monster';
import { AlignmentType, HitDiceScalar, nameField, SizeType } from '../common/basics';
import { TagType } from '../common/event';
import type { Parsed } from '../define';
import { allows, anyOf, defineList, defineLookup } from './lookup';
import { MonsterType, monsterView, wandersOn } from './monster-view';

const bestiary = { catalog: MONSTERS, type: MonsterType, view: monsterView };

const filters = {
  hitDiceMin: HitDiceScalar.optional().describe('The fewest Hit Dice. A whole number ignores pluses and minuses.'),
  hitDiceMax: HitDiceScalar.optional().describe('The most Hit Dice. A whole number ignores pluses and minuses.'),
  alignment: anyOf(AlignmentType, 'Keep monsters that may have one of these alignments.'),
  undead: z.boolean().optional().describe('Keep only the undead, or leave them out.'),
  flying: z.boolean().optional().describe('Keep only those that fly, or leave them out.'),
  tag: anyOf(TagType, 'Keep monsters that count as one of these.'),
  size: anyOf(SizeType, 'Keep monsters of these sizes.'),
  treasureType: anyOf(nameField('A letter.'), 'Keep monsters that carry or hoard one of these treasure types.'),
  dungeonLevel: anyOf(z.int().min(1).max(LIMITS.dungeonLevel), 'Keep monsters on these levels’ wandering tables.'),
};

/** How far `hitDice` is above `bound`, measured only as finely as the bound was written. */
function excess(hitDice: HitDice, bound: HitDice): number {
  return bound.modifier === 0 ? hitDice.count - bound.count : hitDiceRank(hitDice) - hitDiceRank(bound);
}

function where(wanted: Parsed<typeof filters>, ruleset: Ruleset): (monster: Monster) => boolean {
  const [least, most] = (['hitDiceMin', 'hitDiceMax'] as const).map((field) => {
    const bound = wanted[field];
    return bound === undefined ? undefined : at(field, () => parseHitDice(bound));
  });
  if (least && most && least.count > most.count) throw badInput('hitDiceMin is above hitDiceMax.', 'hitDiceMin');
  const letters = wanted.treasureType?.map((name) =>
    at('treasureType', () => findTreasureType(ruleset, name).id.toUpperCase()),
  );
  return (monster) => {
    const { hitDice, undead, movement, treasure, tags } = monsterView(ruleset, monster);
    return (
      (least === undefined || excess(hitDice, least) >= 0) &&
      (most === undefined || excess(hitDice, most) <= 0) &&
      (wanted.undead ?? undead) === undead &&
      (wanted.flying === undefined || wanted.flying === (movement.fly !== null)) &&
      allows(wanted.alignment, ...monster.alignments) &&
      allows(wanted.tag, ...tags) &&
      allows(wanted.size, monster.size) &&
      allows(letters, ...treasure.carried, ...treasure.lair) &&
      (wanted.dungeonLevel?.some((level) => wandersOn(ruleset, monster, level)) ?? true)
    );
  };
}

export const monsters = defineList({
  ...bestiary,
  name: 'monsters',
  route: '/v1/monsters',
  description: 'List monsters. Each size and variant is a record of its own.',
  filters,
  where,
  sorts: {
    hitDice: (monster) => hitDiceRank(parseHitDice(monster.hitDice)),
    armorClass: (monster) => monster.armorClass,
    morale: (monster) => monster.morale,
    xp: (monster) => monster.xp,
  },
  defaultSort: 'name',
  columns: {
    Monster: (monster) => monster.name,
    AC: (monster, options) => (options.ascendingArmorClass ? monster.ascendingArmorClass : monster.armorClass),
    HD: (monster) => monster.hitDice.text,
    Morale: (monster) => monster.morale,
    XP: (monster) => monster.xp,
    Id: (monster) => monster.id,
  },
  example: { undead: true, sort: 'hitDice', limit: 2 },
});

export const monster = defineLookup({
  ...bestiary,
  name: 'monster',
  route: '/v1/monsters/{id}',
  description: 'Look up one monster. Names work as people type them: `owlbear`, `Dragon, Red`, `wolves`.',
  example: { id: 'troll' },
});
