import { times } from '../../core/math';
import type { Dice } from '../../dice/dice';
import type { Alignment, CharacterClass, SupplementId } from '../model/basics';
import type { RulesContext } from '../model/context';
import { bookClass, classedAs, classOf, type Classed } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import type { ClassRecord } from '../model/schemas/class';
import { allowsAlignment, checkLevel, classesOf, packClasses } from './class';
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
  /** Those who take the first places. */
  readonly classes?: readonly Classed[] | undefined;
}

/** A pack's class can fill a place of its base. A place that nobody of the level can fill goes to a fighter. */
export function balancedClasses(
  ruleset: Ruleset,
  dice: Dice,
  { size, level, supplements = [], classes = [] }: Makeup,
): Classed[] {
  const open = classesOf(ruleset, supplements).filter((record) => record.levels.length >= level);
  const kinOf = (name: CharacterClass): ClassRecord[] => [
    bookClass(ruleset, name),
    ...packClasses(ruleset).filter((record) => record.class === name),
  ];
  const places = times(size, (index) => PLACES[index % PLACES.length] ?? []);
  for (const { class: name } of classes) {
    const filled = places.findIndex((place) => place.includes(name));
    places.splice(filled === -1 ? places.length - 1 : filled, 1);
  }
  const rolled = places.map((place): Classed => {
    const fitting = place.flatMap(kinOf).filter((record) => open.includes(record));
    return fitting.length === 0 ? { class: 'FIGHTER' } : classedAs(dice.pick('class', fitting));
  });
  return [...classes, ...rolled];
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
    const { class: name, classId, alignment } = request;
    const barred =
      name !== undefined &&
      alignment !== undefined &&
      !allowsAlignment(classOf(ruleset, { class: name, classId }), alignment);
    const own = { ...request, takenKeys, capable: true, alignment: barred ? undefined : alignment };
    const member = rollCharacter(ruleset, dice.stream(`member-${index + 1}`), own);
    takenKeys.add(member.key);
    return member;
  });
}

export function rollBalancedParty({ ruleset, options, dice }: RulesContext, makeup: Makeup): CharacterState[] {
  const { level, alignment } = makeup;
  const classes = balancedClasses(ruleset, dice.stream('classes'), makeup);
  for (const classed of classes) checkLevel(ruleset, classOf(ruleset, classed), level);
  return rollMembers(
    ruleset,
    dice,
    classes.map((classed) => ({ level, alignment, options, ...classed })),
  );
}
