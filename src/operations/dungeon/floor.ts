import { z } from 'zod';
import { sumBy } from '../../core/math';
import { counted, grouped, listed } from '../../core/words';
import type { Block } from '../../formats/card';
import type { StockedFloor } from '../../rules/dungeon/stock';
import type { Rules } from '../../rules/characters/rules';
import { toCopper, toGold } from '../../rules/treasure/coins';
import { NpcPartyKindType } from '../characters/roll-party';
import { type Frozen, objectType, type Parsed } from '../define';
import type { Hoard } from '../treasure/hoard';
import { type RoomView, roomView } from './room';

const WandererType = objectType('WanderingMonster', 'One line of a dungeon’s own wandering monster list.', {
  roll: z.int().describe('The face of the die that gives it.'),
  name: z.string().describe('What is met.'),
  monsterId: z.string().nullable().describe('The monster; null for an NPC party.'),
  number: z.string().nullable().describe('Dice for how many; null for an NPC party.'),
  npcParty: NpcPartyKindType.nullable().describe('The kind of NPC party; null for a monster.'),
});

const totalsShape = {
  monsters: z.int().describe('Creatures and NPCs in the rooms.'),
  xp: z.int().describe('What defeating all of them earns. Treasure earns a point for each gp besides.'),
  gp: z.number().describe('All coins, gems and jewelry, whether hoarded or carried.'),
  magicItems: z.int().describe('Magic items, whether hoarded or carried.'),
};
type Totals = Parsed<typeof totalsShape>;
export const TotalsType = objectType('DungeonTotals', 'What there is to be won.', totalsShape);

export const floorShape = {
  dungeonLevel: z.int().describe('How deep it lies.'),
  wanderingMonsters: z
    .array(WandererType)
    .describe(
      'Ten lines for a d10, or a sent dungeon’s own. `rollEncounter` and `startExpedition` take the list as it is.',
    ),
  totals: TotalsType.describe('What the rooms hold in all.'),
};
type FloorView = Parsed<typeof floorShape>;

/** `caches` are the hoards that the rooms have besides their `treasure`. */
export function totalsOf(rooms: Frozen<RoomView[]>, caches: Frozen<Hoard[]> = []): Totals {
  const groups = rooms.flatMap(({ monsters }) => monsters);
  const npcs = rooms.flatMap(({ npcParty }) => npcParty ?? []);
  const hoards = [
    ...caches,
    ...rooms.flatMap(({ treasure }) => treasure ?? []),
    ...groups.flatMap(({ carried }) => carried ?? []),
  ];
  const items = [...hoards.flatMap(({ magicItems }) => magicItems), ...npcs.flatMap(({ equipment }) => equipment)];
  return {
    monsters: sumBy(groups, ({ count }) => count) + npcs.length,
    xp: sumBy(rooms, ({ xp }) => xp),
    gp: toGold(sumBy(hoards, ({ totalValue }) => toCopper(totalValue)) + sumBy(npcs, ({ wealth }) => toCopper(wealth))),
    magicItems: items.filter(({ magic }) => magic).length,
  };
}

export function floorView(rules: Rules, floor: StockedFloor): Frozen<FloorView & { rooms: RoomView[] }> {
  const rooms = floor.rooms.map((room) => roomView(rules, room));
  return { dungeonLevel: floor.dungeonLevel, rooms, wanderingMonsters: floor.wandering, totals: totalsOf(rooms) };
}

export function totalsText({ monsters, xp, gp, magicItems }: Totals): string {
  return listed([
    monsters === 0 ? 'no monsters' : `${counted(monsters, 'monster')} (${grouped(xp)} XP)`,
    gp === 0 ? 'no money' : `${Number.isInteger(gp) ? '' : 'nearly '}${grouped(Math.ceil(gp))} gp of treasure`,
    ...(magicItems === 0 ? [] : [counted(magicItems, 'magic item')]),
  ]);
}

export function wanderingBlock({ wanderingMonsters }: Pick<FloorView, 'wanderingMonsters'>): Block {
  const heading = 'Wandering monsters';
  if (wanderingMonsters.length === 0) return { heading, text: 'Roll on the table for the dungeon level.' };
  return {
    heading,
    columns: [`d${wanderingMonsters.length}`, 'Monster', 'Number'],
    rows: wanderingMonsters.map(({ roll, name, number }) => [String(roll), name, number ?? '1 party']),
  };
}
