import { required } from '../../core/errors';
import type { Dice } from '../../dice/dice';
import type { RulesContext } from '../model/context';
import type { ContentsBand, DungeonRules, RoomContents } from '../model/edition/dungeon';
import type { EncounterEntry, RoomSpecial, Trap } from '../model/schemas/encounter';
import type { Monster } from '../model/schemas/monster';
import { NOBODY, rollDwellers, type Dwellers, type Occupants, type Party } from '../monsters/dwellers';
import { hoardState, type HoardState } from '../treasure/hoard';
import { hasLairTreasure, rollUnguardedTreasure } from '../treasure/roll';
import { rollSpecial, rollTrap, type Neighbors } from './features';
import { rollTableEntry, type MonsterFilter } from './wandering';

export interface Room extends Occupants {
  readonly number: number;
  readonly contents: RoomContents;
  readonly lair: boolean;

  readonly trap: Trap | null;
  readonly special: RoomSpecial | null;
  readonly treasure: HoardState | null;
  readonly details: readonly string[];
}

/** A special monster, which the referee puts in a room before any dice are rolled. */
export interface PlacedMonster {
  readonly room: number;
  readonly monster: Monster;
  readonly count?: number | undefined;
  /** Left out, it is a lair if the room's roll gives treasure. */
  readonly lair?: boolean | undefined;
}

/** What a setting changes. */
interface Theme {
  readonly suits?: MonsterFilter | undefined;
  /** In place of the common sights. */
  readonly details?: readonly string[] | undefined;
}

export interface DungeonLevel extends Party {
  readonly dungeonLevel: number;
  readonly theme?: Theme | undefined;
  /** Left out, the dungeon goes on down, and up as far as level 1. */
  readonly neighbors?: Neighbors | undefined;
}

function rollsTreasure({ treasureDie }: DungeonRules, dice: Dice, { treasure }: ContentsBand): boolean {
  return treasure > 0 && dice.die('roomTreasure', treasureDie) <= treasure;
}

function rollOccupants(
  context: RulesContext,
  level: DungeonLevel,
  hasTreasure: boolean,
  placed?: PlacedMonster,
): Dwellers {
  const entry: EncounterEntry =
    placed === undefined
      ? rollTableEntry(context.ruleset, context.dice, level.dungeonLevel, level.theme?.suits)
      : { monsterIds: [placed.monster.id] };
  return rollDwellers(context, entry, level, (monster) => ({
    count: placed?.count,
    lair: placed?.lair ?? (hasTreasure && hasLairTreasure(monster.treasure)),
  }));
}

// rulings: unguarded-treasure, trap-special-choice
export function stockRoom(
  context: RulesContext,
  level: DungeonLevel,
  number: number,
  placed?: PlacedMonster,
): Omit<Room, 'details'> {
  const { ruleset, options, dice } = context;
  const rules = ruleset.dungeon;
  const band =
    placed === undefined
      ? dice.row('contents', rules.contents)
      : required(
          rules.contents.find(({ contents }) => contents === 'MONSTER'),
          'monster rooms',
        );
  const { contents } = band;
  const hasTreasure = placed?.lair ?? rollsTreasure(rules, dice, band);
  const { groups, npcParty, hoard } =
    contents === 'MONSTER' ? rollOccupants(context, level, hasTreasure, placed) : NOBODY;
  const loose =
    hasTreasure && hoard === null
      ? rollUnguardedTreasure(ruleset, dice.stream('hoard'), level.dungeonLevel, { partyLevel: level.partyLevel })
      : undefined;
  const traps = hasTreasure ? (rules.treasureTraps ?? rules.traps) : rules.traps;
  const { neighbors = { UP: level.dungeonLevel > 1, DOWN: true } } = level;
  return {
    number,
    contents,
    lair: placed?.lair ?? hoard !== null,
    groups,
    npcParty,
    trap: contents === 'TRAP' ? rollTrap(traps, dice, neighbors) : null,
    special: contents === 'SPECIAL' ? rollSpecial(rules.specials, dice, neighbors) : null,
    treasure: loose === undefined ? hoard : hoardState(ruleset, options, loose),
  };
}
