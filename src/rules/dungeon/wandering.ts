import { sumBy, times } from '../../core/math';
import { spend, WORK } from '../../core/work';
import { bandFor, type Dice, type Notation } from '../../dice/dice';
import { monsterLevel, parseHitDice } from '../model/hit-dice';
import type { NpcPartyKind } from '../model/kinds';
import { pickByOdds, rollOwn, weightOf } from '../model/own-dice';
import type { Ruleset } from '../model/ruleset';
import type { EncounterEntry, WanderingTable } from '../model/schemas/encounter';
import type { Monster } from '../model/schemas/monster';
import type { OwnDice } from '../model/schemas/own-dice';
import { entryName } from '../monsters/entry';
import { numberAppearing } from '../monsters/roll-group';

const LIST_LENGTH = 10;
const LEVELS_EITHER_WAY = 2;
const REROLLS = 2;

/** Whether a monster belongs in this dungeon. */
export type MonsterFilter = (monster: Monster) => boolean;

/** One line of a dungeon's own wandering monster list. */
export interface Wanderer {
  readonly roll: number;
  readonly name: string;
  readonly monsterId: string | null;
  readonly number: Notation | null;
  readonly npcParty: NpcPartyKind | null;
}

export function wanderingTable(ruleset: Ruleset, dungeonLevel: number): WanderingTable {
  return bandFor(ruleset.dungeon.wandering, dungeonLevel);
}

function offers(ruleset: Ruleset, entry: EncounterEntry, test: MonsterFilter): boolean {
  return 'npcParty' in entry || entry.monsterIds.some((id) => test(ruleset.monsters.get(id)));
}

/** A line of the level's table, rolled again a couple of times if it does not suit the place. */
export function rollTableEntry(
  ruleset: Ruleset,
  dice: Dice,
  dungeonLevel: number,
  suits?: MonsterFilter,
): EncounterEntry {
  const { rows, own } = wanderingTable(ruleset, dungeonLevel);
  for (let rerolls = 0; ; rerolls++) {
    const entry = own === undefined ? dice.row('monster', rows) : rollOwn(dice, 'monster', own, rows);
    if (suits === undefined || rerolls === REROLLS) return entry;
    // A party suits any place, so rerolls would crowd the dungeon with them.
    if ('npcParty' in entry ? rerolls === 0 : offers(ruleset, entry, suits)) return entry;
  }
}

function wanderer(ruleset: Ruleset, dice: Dice, entry: EncounterEntry, roll: number): Wanderer {
  if ('npcParty' in entry) {
    return { roll, name: entryName(ruleset, entry), monsterId: null, number: null, npcParty: entry.npcParty };
  }
  const monster = ruleset.monsters.get(dice.pick('wanderingList', entry.monsterIds));
  const number = entry.number ?? numberAppearing(monster, false);
  return { roll, name: monster.name, monsterId: monster.id, number, npcParty: null };
}

/** A short table still fills the list: each spare line goes to the entry that has the fewest for its odds. */
function sharedLines(
  own: OwnDice,
  rows: readonly EncounterEntry[],
  chosen: ReadonlySet<EncounterEntry>,
): EncounterEntry[] {
  const shares = rows.flatMap((entry, index) =>
    chosen.has(entry) ? { entry, weight: weightOf(own, index), lines: 1 } : [],
  );
  const claim = ({ weight, lines }: (typeof shares)[number]): number => weight / (2 * lines + 1);
  for (let lines = shares.length; lines < LIST_LENGTH; lines++) {
    shares.reduce((best, share) => (claim(share) > claim(best) ? share : best)).lines++;
  }
  return shares.flatMap(({ entry, lines }) => times(lines, () => entry));
}

// ruling: wandering-list
export function rollWanderingList(
  ruleset: Ruleset,
  dice: Dice,
  { dungeonLevel, partyLevel, suits }: { dungeonLevel: number; partyLevel: number; suits?: MonsterFilter | undefined },
): Wanderer[] {
  const isNear: MonsterFilter = ({ hitDice }) =>
    Math.abs(monsterLevel(parseHitDice(hitDice)) - partyLevel) <= LEVELS_EITHER_WAY;
  const tests = suits === undefined ? [isNear] : [isNear, suits];
  const { rows, own } = wanderingTable(ruleset, dungeonLevel);
  spend(rows.length * WORK.effect);
  const faults = rows.map((entry) => sumBy(tests, (test) => (offers(ruleset, entry, test) ? 0 : 1)));
  const chosen = new Set<EncounterEntry>();
  for (let allowed = 0; allowed <= tests.length; allowed++) {
    let left = rows.filter((_, index) => faults[index] === allowed);
    while (left.length > 0 && chosen.size < LIST_LENGTH) {
      const open = new Set(left);
      chosen.add(
        own === undefined
          ? dice.pick('wanderingList', left)
          : pickByOdds(dice, 'wanderingList', own, rows, (entry) => open.has(entry)),
      );
      left = left.filter((entry) => !chosen.has(entry));
    }
  }
  const lines = own === undefined ? rows.filter((entry) => chosen.has(entry)) : sharedLines(own, rows, chosen);
  return lines.map((entry, index) => wanderer(ruleset, dice, entry, index + 1));
}
