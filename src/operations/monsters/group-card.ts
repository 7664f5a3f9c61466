import { counted, grouped, listed, signed, spoken } from '../../core/words';
import type { Block, Card, View } from '../../formats/card';
import { printArmorClass, printThac0 } from '../../rules/model/armor-words';
import type { RulesContext } from '../../rules/model/context';
import type { Options } from '../../rules/model/options';
import { hoardLine } from '../treasure/hoard';
import type { GroupMember, MonsterGroup } from './group-shape';

/** `12 Goblins`. */
function groupName({ count, name, pluralName }: MonsterGroup): string {
  return counted(count, name, pluralName);
}

function standsOut({ leader, dragon, spells }: GroupMember): boolean {
  return leader || dragon !== null || spells.length > 0;
}

function marksOf({ leader, dragon, hitDice, armorClass, thac0, damageBonus }: GroupMember, options: Options): string[] {
  if (dragon !== null) {
    const age = dragon.age < 0 ? 'young' : dragon.age > 0 ? 'old' : 'adult';
    return [
      age,
      `HD ${hitDice}`,
      printThac0(options, thac0),
      dragon.talks ? 'talks' : 'cannot talk',
      dragon.asleep ? 'asleep' : 'awake',
    ];
  }
  if (!leader) return [];
  const damage = damageBonus === 0 ? [] : [`${signed(damageBonus)} damage`];
  return [printArmorClass(options, armorClass), `HD ${hitDice}`, printThac0(options, thac0), ...damage];
}

function hitPointList(members: readonly GroupMember[]): string {
  return members.map(({ hitPoints }) => hitPoints.current).join(', ');
}

/** Those who differ only in hit points share a line. */
function notableLines(members: readonly GroupMember[], options: Options): string[] {
  const alike = new Map<string, GroupMember[]>();
  for (const member of members) {
    const key = JSON.stringify([member.name, marksOf(member, options), member.spells]);
    alike.set(key, [...(alike.get(key) ?? []), member]);
  }
  return [...alike.values()].flatMap((same) =>
    same.slice(0, 1).map((member) => {
      const name = same.length === 1 ? member.name : `${member.name} × ${same.length}`;
      const spells = member.spells.length === 0 ? '' : ` Spells: ${member.spells.join(', ')}.`;
      return `${name}: ${[...marksOf(member, options), `hp ${hitPointList(same)}`].join(', ')}.${spells}`;
    }),
  );
}

/** A group as a room key has it. Players get only what they can see. */
export function groupLines(group: MonsterGroup, view: View, options: Options): string[] {
  if (view === 'PLAYER') return [`${groupName(group)}.`];
  const ranks = group.members.filter((member) => !standsOut(member));
  const hitPoints = ranks.length === 0 ? '' : ` Hit points ${hitPointList(ranks)}.`;
  return [
    `${groupName(group)} (${spoken(group.alignment)}; ${grouped(group.xp)} XP): ${group.statLine}.${hitPoints}`,
    ...notableLines(group.members.filter(standsOut), options),
    ...(group.carried === null ? [] : [`Carried: ${hoardLine(group.carried, view)}.`]),
  ];
}

export function groupBlock(group: MonsterGroup, view: View, options: Options): Block {
  return { items: groupLines(group, view, options) };
}

export function groupsName(groups: readonly MonsterGroup[]): string {
  return listed(groups.map(groupName));
}

export function groupCard(group: MonsterGroup, view: View, { options }: RulesContext): Card {
  return { title: groupName(group), blocks: view === 'PLAYER' ? [] : [groupBlock(group, view, options)] };
}
