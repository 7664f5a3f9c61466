import { z } from 'zod';
import { at } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted } from '../../core/words';
import type { Block, Card } from '../../formats/card';
import { damageOf, printAttacks } from '../../formats/stat-block';
import { readMonsters, type ImportedMonster } from '../../imports/monsters';
import { defineQuery, objectType, scalarType, type Frozen, type Parsed } from '../define';
import { HitDiceType } from '../lookups/monster-type';

const AttackType = objectType('ImportedAttack', 'One kind of attack that was read.', {
  name: z.string().describe('What it attacks with; `attack`, `second attack` and so on where no name is printed.'),
  count: z.number().nullable().describe('How many a round; null when `countDice` are rolled for it.'),
  countDice: z.string().nullable().describe('The dice for how many, where the number changes every round.'),
  damage: z.string().nullable().describe('The dice for each hit; null when it has only an effect.'),
});

const RecordType = scalarType('MonsterRecord', 'A monster as a pack holds it.', z.record(z.string(), z.unknown()));

const MonsterType = objectType('ImportedMonster', 'A monster that was read.', {
  name: z.string().describe('As printed, and told apart from any other of that name.'),
  armorClass: z.int().nullable().describe('Descending; null when it is always hit.'),
  ascendingArmorClass: z.int().nullable().describe('As printed, or else 19 minus `armorClass`.'),
  hitDice: HitDiceType.describe('Its Hit Dice.'),
  morale: z.int().nullable().describe('The first figure; null when there is none.'),
  attacks: z.array(AttackType).describe('Its usual routine. The others are in `record`.'),
  attacksText: z.string().describe('All its routines, as a stat block prints them.'),
  count: z.int().nullable().describe('How many there are, where a module prints that beside the name.'),
  hitPoints: z.array(z.int()).describe('Their hit points, where a module lists them.'),
  warnings: z.array(z.string()).describe('What was assumed or left unread.'),
  record: RecordType.describe('Goes into a pack’s `monsters` as it is.'),
});
type MonsterView = Frozen<z.output<typeof MonsterType>>;

const resultShape = {
  monsters: z
    .array(MonsterType)
    .describe('In the order of the file. A block that has several sizes gives one for each.'),
  warnings: z.array(z.string()).describe('The blocks that could not be read, and the text outside any block.'),
};

function monsterView({ record, count, hitPoints = [], ...read }: ImportedMonster): MonsterView {
  const { name, morale = null, attacks = [], otherAttacks } = record;
  return {
    ...read,
    name,
    morale,
    attacks: attacks.map((attack) => ({
      name: attack.name,
      count: typeof attack.count === 'string' ? null : (attack.count ?? 1),
      countDice: typeof attack.count === 'string' ? attack.count : null,
      damage: damageOf(attack),
    })),
    attacksText: printAttacks({ attacks, otherAttacks }),
    count: count ?? null,
    hitPoints,
    record: { ...record },
  };
}

function monsterBlocks(monster: MonsterView): Block[] {
  const { name, armorClass, ascendingArmorClass, hitDice, attacksText, morale, warnings } = monster;
  const facts = [
    ['Armor class', armorClass === null ? 'Always hit' : `${armorClass} [${ascendingArmorClass}]`],
    ['Hit Dice', hitDice.text],
    ['Attacks', attacksText],
    ['Morale', morale ?? 'None'],
  ] as const;
  return [{ heading: name, facts }, { items: warnings }];
}

function importCard({ monsters, warnings }: Frozen<Parsed<typeof resultShape>>): Card {
  return {
    title: `${counted(monsters.length, 'monster')} read`,
    blocks: [{ heading: 'Warnings', items: warnings }, ...monsters.flatMap(monsterBlocks)],
  };
}

export const importMonsters = defineQuery({
  name: 'importMonsters',
  route: '/v1/monsters/import',
  method: 'POST',
  topic: 'Imports',
  description:
    'Read one stat block or a whole bestiary: one-line styles, labelled lines, Markdown, Obsidian, spreadsheets or Foundry actors. Each monster comes back as a record for a pack.',
  input: { text: z.string().min(1).max(LIMITS.bodyBytes).describe('Pasted text, or a whole file.') },
  file: { field: 'text' },
  output: objectType('MonsterImport', 'The monsters of a file.', resultShape, { card: importCard }),
  example: {
    text: 'Marsh Stalker: AC 6 [13], HD 2+1*, Att 2 × claw (1d4), 1 × sting (1d6 + poison), MV 90’ (30’), ML 8',
  },
  cost: ({ text }) => 50 + text.length / 2,
  run({ text }, { ruleset }) {
    const { monsters, warnings } = at('text', () => readMonsters(ruleset, text));
    return { monsters: monsters.map(monsterView), warnings };
  },
});
