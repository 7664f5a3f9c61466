import { MONSTERS } from '../catalog/catalogs';
import { findNamedMonster } from '../catalog/find';
import { badInput } from '../core/errors';
import { definedFields } from '../core/fields';
import { isRecord } from '../core/is-record';
import { clamp } from '../core/math';
import { quoted } from '../core/words';
import { isStatLine, readStatLine } from '../imports/monsters';
import { UNARMORED } from '../rules/characters/statistics';
import { hitDiceRank, parseHitDice } from '../rules/model/hit-dice';
import { ownNameProblems } from '../rules/model/references';
import type { Ruleset } from '../rules/model/ruleset';
import type { Monster } from '../rules/model/schemas/monster';
import { OLDEST_DRAGON } from '../rules/monsters/member';
import { monsterXp } from '../rules/monsters/statistics';
import { armsOf, isText } from './arms';
import { monsterDraftSchema, type WrittenMonster } from './drafts';
import type { Report } from './findings';
import { descending, type Kind, type Making, type Written } from './kind';
import { printedFigures } from './printed';
import { checkSpellSlots } from './spells';

type Fields = Omit<WrittenMonster, keyof Written>;

/** What a creature has that nothing else settles, as a home-made combatant does. */
const USUAL = {
  description: '',
  size: 'MEDIUM',
  movement: { walk: 120 },
  attacks: [{ name: 'attack', damage: '1d6' }],
  numberAppearing: { dungeon: '1', lair: '1' },
  morale: 7,
  treasure: {},
  alignments: ['NEUTRAL'],
  bodyPlan: 'HUMANOID',
} as const satisfies Partial<Monster>;

function unlessText<T>(value: T | string): T | undefined {
  return isText(value) ? undefined : value;
}

/** With other Hit Dice than its base, a monster's THAC0, saves and XP follow from the tables again. */
function byHitDice(
  ruleset: Ruleset,
  hitDice: string,
  base: Monster | undefined,
): Pick<Monster, 'hitDice' | 'thac0' | 'saves' | 'saveAs' | 'xp'> {
  const own = parseHitDice(hitDice);
  if (base?.hitDice === own.text) return base;
  const [saveClass, saveLevel] = base?.saveAs ?? ['FIGHTER', 0];
  const gained = Math.floor(own.count) - Math.floor(base === undefined ? 0 : parseHitDice(base.hitDice).count);
  const isWeak = hitDiceRank(own) < 1;
  // A normal human's saves are no step on a fighter's ladder, so nothing is gained from them.
  const level = isWeak ? 0 : clamp(saveLevel === 0 ? Math.floor(own.count) : saveLevel + gained, 1, 100);
  return {
    hitDice: own.text,
    thac0: undefined,
    saves: undefined,
    saveAs: [saveClass, level],
    xp: monsterXp(ruleset, own),
  };
}

function complete(written: Fields, making: Making<Monster>): Monster {
  const { id, name, base, ruleset, report, warn } = making;
  const { armorClass, ascendingArmorClass, hitDice = base?.hitDice ?? '1', thac0, attackBonus, ...rest } = written;
  const { movement, numberAppearing, saveAs, treasure, alignment: _alignment, ...unprinted } = rest;
  const {
    attacks: _attacks,
    damage: _damage,
    otherAttacks: _others,
    powers = [],
    without: _without,
    ...plain
  } = unprinted;
  const inherited = { ...USUAL, armorClass: UNARMORED, ...base, ...byHitDice(ruleset, hitDice, base) };
  const printed = printedFigures(written, making);
  const givenClass = isText(armorClass) ? printed.armorClass : armorClass;
  const savesLike = unlessText(saveAs);
  const monster: Monster = {
    ...inherited,
    ...(saveAs !== undefined && { saves: undefined }),
    ...definedFields({
      ...plain,
      movement: typeof movement === 'number' ? { ...inherited.movement, walk: movement } : unlessText(movement),
      numberAppearing: { ...inherited.numberAppearing, ...definedFields(unlessText(numberAppearing) ?? {}) },
      saveAs:
        savesLike && 'level' in savesLike ? ([savesLike.class ?? 'FIGHTER', savesLike.level] as const) : savesLike,
      treasure: unlessText(treasure),
    }),
    ...definedFields({
      ...printed,
      ...armsOf(written, inherited, making),
      armorClass: descending(['armorClass', givenClass], ['ascendingArmorClass', ascendingArmorClass], report),
      thac0: descending(['thac0', isText(thac0) ? printed.thac0 : thac0], ['attackBonus', attackBonus], report),
    }),
    id,
    name,
  };
  if (typeof armorClass === 'number' && armorClass > UNARMORED) {
    warn('armorClass', `${armorClass} is worse than no armor. If it counts upward, write ascendingArmorClass.`);
  }
  const places = powers.flatMap((each, index) => (isText(each) ? [] : index));
  check(ruleset, monster, places, report);
  return monster;
}

/** `places` are where its first powers, those that were written out, stand in the pack. */
function check(ruleset: Ruleset, monster: Monster, places: readonly number[], report: Report): void {
  for (const { path, message } of ownNameProblems(monster)) {
    const index = Number(/^powers\.(\d+)/.exec(path)?.[1] ?? -1);
    const inherited = index < places.length ? undefined : monster.powers?.[index]?.name;
    if (inherited === undefined) report(path.replace(/^powers\.\d+/, `powers.${places[index]}`), message);
    else
      report(
        'attacks',
        `${quoted(inherited)}, a power of its base, goes with an attack that it lacks. Keep that attack, or name the power in "without".`,
      );
  }
  const { spells, dragon, hitDice } = monster;
  if (spells !== undefined) checkSpellSlots(ruleset, spells.class, spells.slots, 'spells.slots', report);
  const { count, modifier } = parseHitDice(hitDice);
  if (-modifier > count) {
    report(
      'hitDice',
      `${hitDice} looks like a range of sizes. Write a monster for each, or have importMonsters do so.`,
    );
  }
  if (dragon !== undefined && (count <= OLDEST_DRAGON || count > 100 - OLDEST_DRAGON)) {
    report(
      'hitDice',
      `Age moves a dragon’s Hit Dice by up to ${OLDEST_DRAGON}. Give it from ${OLDEST_DRAGON + 1} to ${100 - OLDEST_DRAGON}.`,
    );
  }
}

/** YAML reads a stat line with no quotes around it as one field, `Name: figures`. */
function lineIn(given: unknown): string | undefined {
  const [[name, figures] = [], ...more] = isRecord(given) ? Object.entries(given) : [];
  if (name === undefined || more.length > 0 || name in monsterDraftSchema.shape) return undefined;
  return isText(figures) && isStatLine(figures.slice(0, 200)) ? `${name}: ${figures}` : undefined;
}

export const MONSTER_KIND: Kind<WrittenMonster, Monster> = {
  list: 'monsters',
  catalog: MONSTERS,
  schema: monsterDraftSchema,
  needs: [['armorClass', 'ascendingArmorClass'], ['hitDice']],
  ownFields: ['plural', 'family', 'sizeOf', 'borrowed'],
  standsAlone: true,
  abbreviations: new Map([
    ['ac', 'armorClass'],
    ['aac', 'ascendingArmorClass'],
    ['hd', 'hitDice'],
    ['att', 'attacks'],
    ['thac0', 'thac0'],
    ['xp', 'xp'],
    ['mv', 'movement'],
    ['sv', 'saveAs'],
    ['ml', 'morale'],
    ['al', 'alignment'],
    ['na', 'numberAppearing'],
    ['tt', 'treasure'],
  ]),
  lineIn,
  readLine: readStatLine,
  findBase(ruleset, name) {
    const {
      sizes: [kind],
      leader,
    } = findNamedMonster(ruleset, name);
    if (leader === undefined) return undefined;
    throw badInput(`A ${leader.title} has no record of its own. Base it on ${kind?.id}, and give its figures.`);
  },
  complete,
};
