import { times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { Alignment, CharacterClass, SupplementId } from '../model/basics';
import type { RulesContext } from '../model/context';
import { bookClass } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { allowsAlignment, checkLevel, classesOf } from './class';
import { rollCharacter, type CharacterRequest } from './roll';
import type { CharacterState } from './state';

/** The four that every party needs come first. Each place lists who can fill it. */
const PLACES: readonly (readonly CharacterClass[])[] = [
  ['FIGHTER'],
  ['CLERIC'],
  ['MAGIC_USER'],
  ['THIEF'],
  ['DWARF', 'FIGHTER'],
  ['ELF', 'MONK'],
  ['HALFLING', 'ASSASSIN'],
  ['FIGHTER', 'DWARF', 'ELF'],
];

interface Makeup {
  readonly size: number;
  readonly level: number;
  readonly alignment?: Alignment | undefined;
  readonly supplements?: readonly SupplementId[] | undefined;
}

/** A place that nobody of the level can fill goes to a fighter. */
export function balancedClasses(
  ruleset: Ruleset,
  dice: Dice,
  { size, level, supplements = [] }: Makeup,
): CharacterClass[] {
  const open = classesOf(ruleset, supplements).filter((record) => record.levels.length >= level);
  return times(size, (index) => {
    const fitting = PLACES[index % PLACES.length]?.filter((name) => open.includes(bookClass(ruleset, name))) ?? [];
    return fitting.length === 0 ? 'FIGHTER' : dice.pick('class', fitting);
  });
}

/** Each member has a stream of dice, a key and a given name of its own, and its own alignment if its class bars the one asked. */
export function rollMembers(
  ruleset: Ruleset,
  dice: Dice,
  requests: readonly CharacterRequest[],
  otherKeys: Iterable<string> = [],
): CharacterState[] {
  const takenKeys = new Set(otherKeys);
  return requests.map((request, index) => {
    const { class: name, alignment } = request;
    const barred =
      name !== undefined && alignment !== undefined && !allowsAlignment(bookClass(ruleset, name), alignment);
    const own = { ...request, takenKeys, capable: true, alignment: barred ? undefined : alignment };
    const member = rollCharacter(ruleset, dice.stream(`member-${index + 1}`), own);
    takenKeys.add(member.key);
    return member;
  });
}

export function rollBalancedParty({ ruleset, options, dice }: RulesContext, makeup: Makeup): CharacterState[] {
  const { level, alignment } = makeup;
  checkLevel(ruleset, bookClass(ruleset, 'FIGHTER'), level);
  const classes = balancedClasses(ruleset, dice.stream('classes'), makeup);
  return rollMembers(
    ruleset,
    dice,
    classes.map((name) => ({ class: name, level, alignment, options })),
  );
}
