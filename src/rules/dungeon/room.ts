import { required } from '../../core/errors';
import type { Dice } from '../../dice/dice';
import type { CharacterState } from '../characters/state';
import { type Dwellers, NOBODY, type Party, rollDwellers } from '../monsters/dwellers';
import type { Entry } from '../monsters/entry';
import type { GroupState } from '../monsters/group';
import type { Monster } from '../monsters/monster';
import type { Scene } from '../monsters/roll-group';
import { type HoardState, hoardState } from '../treasure/hoard';
import { hasLairTreasure, rollUnguardedTreasure } from '../treasure/roll';
import type { ContentsBand, DungeonRules, RoomContents, Special, Trap } from './rules';
import { rollTableEntry, type Suits } from './wandering';

export interface Room {
  readonly number: number;
  readonly contents: RoomContents;
  readonly lair: boolean;
  readonly groups: readonly GroupState[];
  readonly npcParty: readonly CharacterState[] | null;
  readonly trap: Trap | null;
  readonly special: Omit<Special, 'twists'> | null;
  readonly treasure: HoardState | null;
  readonly details: readonly string[];
}

/** A special monster, which the referee puts in a room before any dice are rolled. */
export interface Placed {
  readonly room: number;
  readonly monster: Monster;
  readonly count?: number | undefined;
  /** Left out, it is a lair if the room's roll gives treasure. */
  readonly lair?: boolean | undefined;
}

/** What a setting changes. */
export interface Theme {
  readonly suits?: Suits | undefined;
  /** In place of the common sights. */
  readonly details?: readonly string[] | undefined;
}

export interface Level extends Party {
  readonly dungeonLevel: number;
  readonly theme?: Theme | undefined;
}

function rollsTreasure({ treasureDie }: DungeonRules, dice: Dice, { treasure }: ContentsBand): boolean {
  return treasure > 0 && dice.die('roomTreasure', treasureDie) <= treasure;
}

function rollSpecial({ specials }: DungeonRules, dice: Dice): Room['special'] {
  const { name, description, twists } = dice.pick('special', specials);
  return { name, description: `${description} ${dice.pick('twist', twists)}` };
}

function rollOccupants(scene: Scene, level: Level, hasTreasure: boolean, placed?: Placed): Dwellers {
  const entry: Entry =
    placed === undefined
      ? rollTableEntry(scene.ruleset, scene.dice, level.dungeonLevel, level.theme?.suits)
      : { monsterIds: [placed.monster.id] };
  return rollDwellers(scene, entry, level, (monster) => ({
    count: placed?.count,
    lair: placed?.lair ?? (hasTreasure && hasLairTreasure(monster.treasure)),
  }));
}

// rulings: unguarded-treasure, trap-special-choice
export function stockRoom(scene: Scene, level: Level, number: number, placed?: Placed): Omit<Room, 'details'> {
  const { ruleset, options, dice } = scene;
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
    contents === 'MONSTER' ? rollOccupants(scene, level, hasTreasure, placed) : NOBODY;
  const loose =
    hasTreasure && hoard === null
      ? rollUnguardedTreasure(ruleset, dice.stream('hoard'), level.dungeonLevel, { partyLevel: level.partyLevel })
      : undefined;
  const traps = hasTreasure ? (rules.treasureTraps ?? rules.traps) : rules.traps;
  return {
    number,
    contents,
    lair: placed?.lair ?? hoard !== null,
    groups,
    npcParty,
    trap: contents === 'TRAP' ? dice.pick('trap', traps) : null,
    special: contents === 'SPECIAL' ? rollSpecial(rules, dice) : null,
    treasure: loose === undefined ? hoard : hoardState(ruleset, options, loose),
  };
}
