import { counted, grouped, listed, signed, spoken } from '../../core/words';
import type { Block, Card, View } from '../../formats/card';
import { hoardLine } from '../treasure/hoard';
import type { GroupMember, MonsterGroup } from './group-shape';

/** `12 Goblins`. */
function groupName({ count, name, pluralName }: MonsterGroup): string {
  return counted(count, name, pluralName);
}

function standsOut({ leader, dragon, spells }: GroupMember): boolean {
  return leader || dragon !== null || spells.length > 0;
}

function marksOf({ leader, dragon, hitDice, armorClass, thac0, damageBonus }: GroupMember): string[] {
  if (dragon !== null) {
    const age = dragon.age < 0 ? 'young' : dragon.age > 0 ? 'old' : 'adult';
    return [
      age,
      `HD ${hitDice}`,
      `THAC0 ${thac0}`,
      dragon.talks ? 'talks' : 'cannot talk',
      dragon.asleep ? 'asleep' : 'awake',
    ];
  }
  if (!leader) return [];
  const damage = damageBonus === 0 ? [] : [`${signed(damageBonus)} damage`];
  return [`AC ${armorClass ?? 'none'}`, `HD ${hitDice}`, `THAC0 ${thac0}`, ...damage];
}

function hitPointList(members: readonly GroupMember[]): string {
  return members.map(({ hitPoints }) => hitPoints.current).join(', ');
}

/** Those who differ only in hit points share a line. */
function notableLines(members: readonly GroupMember[]): string[] {
  const alike = new Map<string, GroupMember[]>();
  for (const member of members) {
    const key = JSON.stringify([member.name, marksOf(member), member.spells]);
    alike.set(key, [...(alike.get(key) ?? []), member]);
  }
  return [...alike.values()].flatMap((same) =>
    same.slice(0, 1).map((member) => {
      const name = same.length === 1 ? member.name : `${member.name} × ${same.length}`;
      const spells = member.spells.length === 0 ? '' : ` Spells: ${member.spells.join(', ')}.`;
      return `${name}: ${[...marksOf(member), `hp ${hitPointList(same)}`].join(', ')}.${spells}`;
    }),
  );
}

/** A group as a room key has it. Players get only what they can see. */
export function groupLines(group: MonsterGroup, view: View): string[] {
  if (view === 'PLAYER') return [`${groupName(group)}.`];
  const ranks = group.members.filter((member) => !standsOut(member));
  const hitPoints = ranks.length === 0 ? '' : ` Hit points ${hitPointList(ranks)}.`;
  return [
    `${groupName(group)} (${spoken(group.alignment)}; ${grouped(group.xp)} XP): ${group.statLine}.${hitPoints}`,
    ...notableLines(group.members.filter(standsOut)),
    ...(group.carried === null ? [] : [`Carried: ${hoardLine(group.carried, view)}.`]),
  ];
}

export function groupBlock(group: MonsterGroup, view: View): Block {
  return { items: groupLines(group, view) };
}

export function groupsName(groups: readonly MonsterGroup[]): string {
  return listed(groups.map(groupName));
}

export function groupCard(group: MonsterGroup, view: View): Card {
  return { title: groupName(group), blocks: view === 'PLAYER' ? [] : [groupBlock(group, view)] };
}
