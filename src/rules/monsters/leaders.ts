import { sum, times } from '../../core/math';
import { capitalized, slug } from '../../core/words';
import type { Dice } from '../../dice/dice';
import { thac0At } from '../characters/class';
import { rollLevelHitPoints } from '../characters/hit-points';
import { AVERAGE_SCORE } from '../model/basics';
import { parseHitDice } from '../model/hit-dice';
import { classLevel, bookClass } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassedLeader, Leader, Monster, Presence } from '../model/schemas/monster';
import type { Member } from './combatant';
import { rollMonsterSpells, unhurt } from './member';
import { npcHitDice, rollHitPoints } from './statistics';

export interface GroupSize {
  readonly count: number;
  readonly lair: boolean;
}

export type AnyLeader = Leader | ClassedLeader;

/** How many times over these come with a group: a 0 for each time that their chance fails. */
export function rollPresence(dice: Dice, presence: Presence, { count, lair }: GroupSize): number[] {
  const { inLair = false, from = 1, per, percent = 100, number = '1' } = presence;
  if ((inLair && !lair) || count < from) return [];
  return times(per === undefined ? 1 : Math.floor(count / per), () =>
    dice.percent('leaders', percent) ? dice.roll('leaders', number) : 0,
  );
}

/** One entry for each leader and bodyguard that the group has. */
export function rollLeadersPresent(dice: Dice, monster: Monster, groupSize: GroupSize): AnyLeader[] {
  const present: AnyLeader[] = [...(monster.leaders ?? []), ...(monster.classedLeaders ?? [])];
  return present.flatMap((leader) => times(sum(rollPresence(dice, leader, groupSize)), () => leader));
}

export function leaderKey(monster: Monster, leader: AnyLeader): string {
  return `${monster.id}-${slug(leader.title)}`;
}

type LeaderFigures = Omit<Member, 'key'>;

function championFigures(ruleset: Ruleset, dice: Dice, monster: Monster, leader: Leader, key: string): LeaderFigures {
  const { hitDice, hitPoints, damageBonus, saveLevel, xp } = leader;
  const rolled =
    hitPoints === undefined
      ? rollHitPoints(parseHitDice(hitDice ?? monster.hitDice), dice, key)
      : dice.roll('hitPoints', hitPoints, key);
  return {
    ...unhurt(rolled),
    ...(hitDice !== undefined && { hitDice }),
    ...(damageBonus !== undefined && { damageBonus }),
    ...(saveLevel !== undefined && { saveAs: { class: monster.saveAs[0], level: saveLevel } }),
    ...(xp !== undefined && { xp }),
    ...rollMonsterSpells(ruleset, dice, monster),
  };
}

// rulings: classed-leaders, xp-npc-spells
function classedFigures(ruleset: Ruleset, dice: Dice, leader: ClassedLeader, key: string): LeaderFigures {
  const record = bookClass(ruleset, leader.class);
  const rolled =
    typeof leader.level === 'string' ? dice.roll('level', leader.level, key) : dice.pick('level', leader.level, key);
  const level = Math.min(rolled, record.levels.length);
  const slots = classLevel(record, level).spellSlots;
  const list = slots.length === 0 ? undefined : record.spellcasting?.list;
  const gains = times(level, (index) =>
    rollLevelHitPoints(ruleset, dice, {
      record,
      level: index + 1,
      constitution: AVERAGE_SCORE,
      options: {},
      actor: key,
    }),
  );
  return {
    ...unhurt(sum(gains)),
    hitDice: npcHitDice(ruleset, record, level).text,
    thac0: thac0At(record, level),
    saveAs: { class: leader.class, level },
    ...(leader.armorClass !== undefined && { armorClass: leader.armorClass }),
    ...(list !== undefined && rollMonsterSpells(ruleset, dice, { spells: { class: list, slots } })),
  };
}

export function rollLeader(ruleset: Ruleset, dice: Dice, monster: Monster, leader: AnyLeader, key: string): Member {
  return {
    key,
    monsterId: monster.id,
    name: `${monster.name} ${capitalized(leader.title)}`,
    role: leader.bodyguard === true ? 'BODYGUARD' : 'LEADER',
    ...('class' in leader
      ? classedFigures(ruleset, dice, leader, key)
      : championFigures(ruleset, dice, monster, leader, key)),
  };
}
