import { required } from '../../core/errors';
import type { Ruleset } from '../model/ruleset';
import type { Attack } from '../model/schemas/attack';
import type { Monster } from '../model/schemas/monster';
import type { Member } from '../monsters/combatant';
import { HOME_MADE_ID, type GroupState } from '../monsters/group';
import { alteredMember, givenName, nameFromKey, rankAndFile } from '../monsters/kind';
import { HOME_MADE, recordWith } from '../monsters/own-record';
import { creatureFrom } from './creatures';

function withFiguresOf(ruleset: Ruleset, monster: Monster, member: Member): Monster {
  const { armorClass, hitDice, thac0, saves, morale, speed, routines, damageBonus } = creatureFrom(
    ruleset,
    member,
  ).profile;
  const attacks = (routines[0]?.attacks ?? []).map((attack): Attack => {
    const bonus = (attack.bonus ?? 0) + damageBonus;
    return { ...attack, bonus: bonus === 0 ? undefined : bonus };
  });
  const record = recordWith(member, monster);
  const movement = member.movement === undefined ? record.movement : { walk: speed };
  return { ...record, armorClass, hitDice: hitDice.text, thac0, saves, morale, movement, attacks };
}

/** What an ordinary member of a group is: its kind's record, under any name and figures that the caller gave. */
export function recordOfGroup(ruleset: Ruleset, { monsterId, members }: GroupState): Monster {
  const name = givenName(members);
  if (monsterId === HOME_MADE_ID) {
    const first = required(rankAndFile(members)[0] ?? members[0], 'member');
    return { ...withFiguresOf(ruleset, HOME_MADE, first), ...(name ?? nameFromKey(first)) };
  }
  const monster = ruleset.monsters.get(monsterId);
  const altered = alteredMember(members, monster);
  return { ...(altered === undefined ? monster : withFiguresOf(ruleset, monster, altered)), ...name };
}
