import { z } from 'zod';
import { times } from '../../core/math';
import { foundryMonster } from '../../formats/foundry/monster';
import {
  damageOf,
  printAttacks,
  printCompany,
  printMovement,
  printSaveAs,
  printTreasure,
  typeOfShare,
} from '../../formats/stat-block';
import { wanderingTable } from '../../rules/dungeon/wandering';
import { ascending } from '../../rules/model/basics';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Attack } from '../../rules/model/schemas/attack';
import type { Monster } from '../../rules/model/schemas/monster';
import { monsterStatistics } from '../../rules/monsters/statistics';
import { powerView } from '../common/power';
import { objectType, type Frozen, type Parsed } from '../define';
import { cachedView, recordView } from './lookup';
import { monsterCard } from './monster-card';
import { monsterShape } from './monster-type';
import { TreasureTypeType, treasureTypeView } from './treasure-types';

type MonsterView = Frozen<Parsed<typeof monsterShape>>;

/** All that the supplement prints of a creature. */
const SUPPLEMENT_FIGURES = ['attacks', 'damage'] as const;

export const MonsterType = objectType('Monster', 'A monster’s stat block.', monsterShape, {
  card: monsterCard,
  foundry: ({ id }, { ruleset }) => foundryMonster(ruleset, ruleset.monsters.get(id)),
  links: {
    treasureTypes: {
      description: 'The treasure types that it carries or keeps in its lair.',
      type: () => z.array(TreasureTypeType),
      resolve({ treasure }, { ruleset }) {
        const letters = new Set([...treasure.carried, ...treasure.lair]);
        return [...letters].map((letter) =>
          treasureTypeView(ruleset, ruleset.treasure.types.get(letter.toLowerCase())),
        );
      },
    },
  },
});

export function wandersOn(ruleset: Ruleset, monster: Monster, dungeonLevel: number): boolean {
  return wanderingTable(ruleset, dungeonLevel).rows.some(
    (row) => 'monsterIds' in row && row.monsterIds.includes(monster.id),
  );
}

function attackView(attack: Attack): MonsterView['attacks'][number] {
  const { name, count = 1, weapon = false, range = null } = attack;
  return {
    name,
    count: typeof count === 'number' ? count : null,
    countDice: typeof count === 'number' ? null : count,
    damage: damageOf(attack),
    byWeapon: weapon,
    range: typeof range === 'number' ? range : (range?.[2] ?? null),
  };
}

export const monsterView = cachedView((ruleset: Ruleset, monster: Monster): MonsterView => {
  const { armorClass, treasure, tags = [] } = monster;
  const statistics = monsterStatistics(ruleset, monster);
  const deepest = ruleset.dungeon.wandering.at(-1)?.upTo ?? 0;
  const { walk = null, fly = null, swim = null, glide = null, burrow = null, web = null } = monster.movement;
  return {
    ...recordView(ruleset, monster),
    ...statistics,
    family: monster.family ?? null,
    size: monster.size,
    tags,
    undead: tags.includes('UNDEAD'),
    armorClass,
    ascendingArmorClass: ascending(armorClass),
    attackBonus: ascending(statistics.thac0),
    attacks: monster.attacks.map(attackView),
    otherAttacks: (monster.otherAttacks ?? []).map(({ attacks, percent = null }) => ({
      attacks: attacks.map(attackView),
      percent,
    })),
    attacksText: printAttacks(monster),
    movement: { text: printMovement(monster.movement), walk, fly, swim, glide, burrow, web },
    saveAs: printSaveAs(monster.saveAs),
    morale: monster.morale,
    alignments: monster.alignments,
    xp: monster.xp,
    numberAppearing: monster.numberAppearing,
    dungeonLevels: times(deepest, (index) => index + 1).filter((level) => wandersOn(ruleset, monster, level)),
    treasure: {
      text: printTreasure(treasure),
      carried: (treasure.carried ?? []).map(typeOfShare),
      lair: (treasure.lair ?? []).map(typeOfShare),
    },
    abilities: (monster.powers ?? []).map(powerView),
    company: printCompany(monster, (id) => ruleset.monsters.get(id).name),
    spellSlots: monster.spells?.slots ?? [],
    dragon: monster.dragon ?? null,
    bodyPlan: monster.bodyPlan,
    fromSupplement: SUPPLEMENT_FIGURES.filter((figure) => monster.borrowed?.includes(figure) === false),
    borrowed: monster.borrowed ?? [],
  };
});
