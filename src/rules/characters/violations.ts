/** The rules of the game that a character's state breaks. Its ids must have been checked. */
import type { Problem } from '../../core/errors';
import { sumBy } from '../../core/math';
import { counted, grouped, listed } from '../../core/words';
import type { CarriedItem } from '../items/carried';
import { apparentName, equipmentOf, handsFor, isCursed, isListed, magicCategoryOf } from '../items/item';
import { whyUnusable } from '../items/usable';
import { classLevel, classOf, classWithArticle } from '../model/lookups';
import type { Ruleset } from '../model/ruleset';
import { shortfalls } from './abilities';
import { hitPointProblems } from './check';
import { nextLevel, whyNotAlignment, whyNotLevel } from './class';
import { hitPointRange } from './hit-points';
import { nativeLanguages } from './languages';
import { capacityOf, containerLoads, loadedSpeed, loadOf, slotsOf } from './load';
import type { Rules } from './rules';
import { preparationProblems, whyUncastable } from './spells';
import type { CharacterState } from './state';
import { abilityBand } from './statistics';
import { MOST_RINGS } from './worn-magic';

export const VIOLATION_KINDS = [
  'LEVEL',
  'EXPERIENCE',
  'ABILITIES',
  'ALIGNMENT',
  'HIT_POINTS',
  'LANGUAGES',
  'SPELLS',
  'EQUIPMENT',
  'LOAD',
] as const;

interface Violation extends Problem {
  readonly kind: (typeof VIOLATION_KINDS)[number];
}

export type CharacterCheck = (ruleset: Ruleset, character: CharacterState) => Problem[];

export const HANDS = 2;

function problem(path: string, message: string | false | undefined): Problem[] {
  return typeof message === 'string' ? [{ path, message }] : [];
}

function under(path: string, problems: readonly Problem[]): Problem[] {
  return problems.map((each) => ({ ...each, path: `${path}.${each.path}` }));
}

const experience: CharacterCheck = (ruleset, character) => {
  const { level, xp, provisional } = character;
  const record = classOf(ruleset, character);
  const { xp: least, duel } = classLevel(record, level);
  const next = nextLevel(record, level)?.xp ?? Infinity;
  return [
    ...problem('xp', xp < least && `Level ${level} takes ${grouped(least)} XP, and there are only ${grouped(xp)}.`),
    ...problem('xp', xp >= next && `${grouped(xp)} XP is enough for level ${level + 1}, which has not been gained.`),
    ...problem('provisional', provisional === true && duel !== 'TO_KEEP' && 'No duel is fought to keep this level.'),
  ];
};

const hitDice: CharacterCheck = (ruleset, character) =>
  character.hitPointsByLevel.slice(0, Math.max(1, character.level)).flatMap((gain, index) => {
    const level = Math.min(index + 1, character.level);
    const [least, most] = hitPointRange(ruleset, classOf(ruleset, character), level, character.abilities.constitution);
    const range = least === most ? String(least) : `${least} to ${most}`;
    return problem(
      `hitPointsByLevel.${index}`,
      (gain < least || gain > most) && `Level ${level} adds ${range} hit points, not ${gain}.`,
    );
  });

const languages: CharacterCheck = (ruleset, character) => {
  const { extraLanguages, abilities } = character;
  const most = abilityBand(ruleset, abilities.intelligence).extraLanguages;
  // A stored halfling may have learned its own tongue as an extra one, which is no fault.
  const native = nativeLanguages(ruleset, character).filter(
    (each) => each !== classOf(ruleset, character).name || !extraLanguages.includes(each),
  );
  const known = [...native, ...extraLanguages].map((each) => each.toLowerCase());
  const tooMany = `Intelligence ${abilities.intelligence} gives ${counted(most, 'extra language')}, not ${extraLanguages.length}.`;
  return [
    ...problem('extraLanguages', extraLanguages.length > most && tooMany),
    ...extraLanguages.flatMap((each, index) =>
      problem(
        `extraLanguages.${index}`,
        known.indexOf(each.toLowerCase()) < native.length + index && `${each} is known already.`,
      ),
    ),
  ];
};

/** A book may hold a spell that is out of reach for now, since a drained level does not erase it. */
const spells: CharacterCheck = (ruleset, character) => {
  const record = classOf(ruleset, character);
  const master = { ...character, level: record.levels.length };
  const written = character.spellBook.flatMap((id, index) => {
    const spell = ruleset.spells.get(id);
    const unbooked =
      record.spellcasting?.book === true ? undefined : `${classWithArticle(record)} keeps no spell book.`;
    const twice = character.spellBook.indexOf(id) < index && `${spell.name} is in the book twice.`;
    return problem(`spellBook.${index}`, unbooked ?? whyUncastable(ruleset, master, spell) ?? twice);
  });
  return [...written, ...under('preparedSpells', preparationProblems(ruleset, character, character.preparedSpells))];
};

/** What is wrong with what is worn and held. Paths start inside the state. */
export const wieldingProblems: CharacterCheck = (ruleset, character) => {
  const { level, equipment } = character;
  const record = classOf(ruleset, character);
  const names = (items: readonly CarriedItem[]): string => listed(items.map((item) => apparentName(ruleset, item)));
  const equipped = equipment.filter((item) => item.equipped === true);
  const forbidden = equipment.flatMap((item, index) => {
    const limit = item.equipped === true ? whyUnusable(ruleset, record, item, level) : undefined;
    return problem(
      `equipment.${index}`,
      limit !== undefined && `${classWithArticle(record)} ${limit}, so ${names([item])} is ruled out.`,
    );
  });
  const doubled = ['ARMOR', 'SHIELD'].flatMap((category) => {
    const worn = equipped.filter((item) => equipmentOf(ruleset, item)?.category === category);
    return problem('equipment', worn.length > 1 && `Only one of ${names(worn)} can be in use.`);
  });
  const held = equipped.filter((item) => handsFor(ruleset, item) > 0);
  const hands = sumBy(held, (item) => handsFor(ruleset, item));
  return [
    ...forbidden,
    ...doubled,
    ...problem('equipment', hands > HANDS && `${names(held)} take ${hands} hands. Put something away.`),
  ];
};

/** For a class that may own only so much magic (ruling: monk-treasure). A curse is not kept by choice. */
export const hoardingProblems: CharacterCheck = (ruleset, character) => {
  const record = classOf(ruleset, character);
  const { mostWeapons = Infinity, mostOthers = Infinity } = record.magicItems ?? {};
  const owned = character.equipment.filter(
    (item) => magicCategoryOf(ruleset, item) !== undefined && !isCursed(ruleset, item),
  );
  const weapons = owned.filter((item) => ['SWORD', 'WEAPON'].includes(magicCategoryOf(ruleset, item) ?? '')).length;
  const others = owned.length - weapons;
  return [
    ...problem(
      'equipment',
      weapons > mostWeapons && `${classWithArticle(record)} owns at most ${mostWeapons} magic weapons, not ${weapons}.`,
    ),
    ...problem(
      'equipment',
      others > mostOthers &&
        `${classWithArticle(record)} owns at most ${mostOthers} magic items besides weapons, not ${others}.`,
    ),
  ];
};

export const ringProblems: CharacterCheck = (ruleset, { equipment }) => {
  const rings = equipment.filter((item) => item.equipped === true && magicCategoryOf(ruleset, item) === 'RING').length;
  return problem('equipment', rings > MOST_RINGS && `With ${rings} magic rings on, none works but a cursed one.`);
};

function optionalGoods({ ruleset, options }: Rules, { equipment }: CharacterState): Problem[] {
  return equipment.flatMap((item, index) => {
    const { option, name } = equipmentOf(ruleset, item) ?? {};
    return problem(
      `equipment.${index}`,
      option !== undefined && options[option] !== true && `${name} needs the option ${option}.`,
    );
  });
}

/** What is wrong with how things are packed. Paths start inside the state. */
export const packingProblems: CharacterCheck = (ruleset, character) => {
  const { equipment } = character;
  const holders = new Set(equipment.map((item) => item.container));
  const unfit = equipment.flatMap((item, index) => {
    const holds = holders.has(item.key) || (item.coinsHeld ?? 0) > 0;
    return problem(
      `equipment.${index}`,
      holds &&
        capacityOf(ruleset, item) === undefined &&
        `${apparentName(ruleset, item)} cannot hold anything.${isListed(ruleset, item) ? '' : ' Give it a "capacity".'}`,
    );
  });
  const overfull = containerLoads(ruleset, character).flatMap(({ item, weight, capacity }) =>
    problem(
      `equipment.${equipment.indexOf(item)}`,
      capacity !== null &&
        weight > capacity &&
        `${apparentName(ruleset, item)} takes ${grouped(capacity)} cn, not ${grouped(weight)}.`,
    ),
  );
  return [...unfit, ...overfull];
};

function burden(rules: Rules, character: CharacterState): Problem[] {
  if (loadedSpeed(rules, character) > 0) return [];
  const slots = slotsOf(rules, character);
  return problem(
    'equipment',
    slots === undefined
      ? `Nobody can move under ${grouped(loadOf(rules, character))} cn.`
      : `${character.name} can move with ${counted(slots.limit, 'slot')} filled, not ${grouped(slots.used)}.`,
  );
}

/** The character at no more than its class's top level, so that a sheet can be worked out for it. */
export function withinClass(ruleset: Ruleset, character: CharacterState): CharacterState {
  return { ...character, level: Math.min(character.level, classOf(ruleset, character).levels.length) };
}

export function violationsOf(rules: Rules, sent: CharacterState): Violation[] {
  const { ruleset } = rules;
  const record = classOf(ruleset, sent);
  const character = withinClass(ruleset, sent);
  const found = (kind: Violation['kind'], ...problems: Problem[][]): Violation[] =>
    problems.flat().map((each) => ({ kind, ...each }));
  const run = (...checks: CharacterCheck[]): Problem[] => checks.flatMap((check) => check(ruleset, character));
  return [
    ...found('LEVEL', problem('level', whyNotLevel(ruleset, record, sent.level))),
    ...found('EXPERIENCE', run(experience)),
    ...found('ABILITIES', under('abilities', shortfalls(record, sent.abilities))),
    ...found('ALIGNMENT', problem('alignment', whyNotAlignment(record, sent.alignment))),
    ...found('HIT_POINTS', hitPointProblems(sent), run(hitDice)),
    ...found('LANGUAGES', run(languages)),
    ...found('SPELLS', run(spells)),
    ...found('EQUIPMENT', run(wieldingProblems, hoardingProblems), optionalGoods(rules, character), run(ringProblems)),
    ...found('LOAD', run(packingProblems), burden(rules, character)),
  ];
}
