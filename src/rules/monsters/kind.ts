/** When monsters are of a kind of the caller's own making, and what that kind is called. */
import { definedFields } from '../../core/fields';
import { capitalized } from '../../core/words';
import type { Monster } from '../model/schemas/monster';
import type { Member } from './combatant';

type KindName = Pick<Monster, 'name' | 'plural'>;

const NO_FIGURES = '{}';

const PLURALS: readonly (readonly [ending: RegExp, plural: string])[] = [
  [/(?<!hu|sha|Hu|Sha)([Mm])an$/, '$1en'],
  [/(l|ar|ie)f$/, '$1ves'],
  [/([^aeiou])y$/, '$1ies'],
  [/(ss|us|x|z|ch|sh)$/, '$1es'],
  [/s?$/, 's'],
];

export function pluralOf({ name, plural }: KindName): string {
  return plural ?? `${name}s`;
}

/** `Hound of the Moor` gives `Hounds of the Moor`. A name that is plural already stays so. */
function ownName(name: string): KindName {
  const head = name.replace(/ (of|the) .*/, '');
  const [ending, plural] = PLURALS.find(([each]) => each.test(head)) ?? [/$/, ''];
  return { name, plural: head.replace(ending, plural) + name.slice(head.length) };
}

/** The figures of a stat line that it has in place of its record's, as text to compare. */
function ownFigures(member: Member): string {
  const { armorClass, hitDice, thac0, attacks, weapon, damageBonus, movement, saveAs, morale, record, powers } = member;
  return JSON.stringify(
    definedFields({
      armorClass,
      hitDice,
      thac0,
      attacks,
      weapon,
      damageBonus,
      movement,
      saveAs,
      morale,
      record,
      powers,
    }),
  );
}

function stemOf({ key }: Member): string {
  return capitalized(key.replace(/(?<=.)(-\d+)+$/, '').replaceAll('-', ' '));
}

/** Leaders, the summoned and the split-off have figures of their own without being another kind. */
export function rankAndFile(members: readonly Member[]): Member[] {
  return members.filter(({ role }) => role === undefined);
}

/** It is home-made, or has both another name and other figures than its record. A name alone makes an individual. */
export function isOwnKind(member: Member): boolean {
  if (member.monsterId === undefined) return true;
  return member.role === undefined && member.name !== undefined && ownFigures(member) !== NO_FIGURES;
}

/** The same for any two members of one kind. */
export function kindKey(member: Member): string {
  const own = isOwnKind(member) ? [member.name ?? stemOf(member), ownFigures(member)] : [];
  return JSON.stringify([member.monsterId, ...own]);
}

/** The name that the caller gave to them all, or to the rank and file of a kind of its own. */
export function givenName(members: readonly Member[]): KindName | undefined {
  const ranks = rankAndFile(members);
  const named = ranks.some(isOwnKind) ? ranks : members;
  const name = ranks[0]?.name;
  return name !== undefined && named.every((member) => member.name === name) ? ownName(name) : undefined;
}

/** For home-made creatures that were given no name: `imp-2` is an Imp. */
export function nameFromKey(member: Member): KindName {
  return ownName(stemOf(member));
}

/** One of the rank and file, if they all have the same figures in place of their record's. */
export function alteredMember(members: readonly Member[], monster: Monster): Member | undefined {
  const ranks = rankAndFile(members);
  const [first] = ranks;
  if (first === undefined) return undefined;
  // A dragon's age is told beside the usual figures of its color.
  const ageless = monster.dragon !== undefined && first.name === undefined;
  if (ownFigures(ageless ? { ...first, hitDice: undefined, saveAs: undefined } : first) === NO_FIGURES)
    return undefined;
  return ranks.every((member) => ownFigures(member) === ownFigures(first)) ? first : undefined;
}
