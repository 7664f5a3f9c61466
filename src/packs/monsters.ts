import { MONSTERS } from '../catalog/catalogs';
import { findNamedMonster } from '../catalog/find';
import { badInput } from '../core/errors';
import { definedFields } from '../core/fields';
import { clamp } from '../core/math';
import { quoted, slug } from '../core/words';
import { readStatLine } from '../imports/monsters';
import { UNARMORED } from '../rules/characters/statistics';
import { hitDiceRank, parseHitDice } from '../rules/model/hit-dice';
import { SAVE_CLASSES, type TreasureKind } from '../rules/model/kinds';
import { ownNameProblems } from '../rules/model/references';
import type { Ruleset } from '../rules/model/ruleset';
import type { Attack } from '../rules/model/schemas/attack';
import type { Monster, SaveAs } from '../rules/model/schemas/monster';
import type { MonsterTreasure } from '../rules/model/schemas/treasure';
import { OLDEST_DRAGON } from '../rules/monsters/member';
import { monsterXp } from '../rules/monsters/statistics';
import { monsterDraftSchema, type WrittenAttack, type WrittenMonster } from './drafts';
import { descending, type Kind, type Making, type Written } from './kind';
import { completePower, mergedPowers } from './powers';
import { checkSpellSlots } from './spells';

type Report = Making<Monster>['report'];

const SAVE_AS = /^([a-z][a-z -]*?)[ :-]*(\d{1,2})?$/i;
const SAVE_WORDS: ReadonlyMap<string, SaveAs[0]> = new Map([
  ...SAVE_CLASSES.flatMap((name) => [[slug(name), name] as const, [slug(name).charAt(0), name] as const]),
  ['mu', 'MAGIC_USER'],
]);
const NORMAL_HUMAN = /^(nm|nh|normal (man|human))$/i;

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

function completeAttacks(attacks: readonly WrittenAttack[]): Attack[] {
  return attacks.map((attack) => ({
    name: attack.power?.toLowerCase() ?? (attack.weapon ? 'weapon' : 'attack'),
    ...attack,
  }));
}

function saveAsOf(written: NonNullable<WrittenMonster['saveAs']>, report: Report): SaveAs | undefined {
  if (typeof written !== 'string') return 'level' in written ? [written.class ?? 'FIGHTER', written.level] : written;
  if (NORMAL_HUMAN.test(written)) return ['FIGHTER', 0];
  const [, word = '', level] = SAVE_AS.exec(written) ?? [];
  const name = SAVE_WORDS.get(slug(word));
  if (name !== undefined && level !== undefined) return [name, Number(level)];
  report('saveAs', `${quoted(written)} is no class and level. Write F4, Cleric 3 or Normal Man.`);
  return undefined;
}

/** Each letter goes where the treasure table puts it: with the creatures, or in their lair. */
function treasureOf(ruleset: Ruleset, text: string, report: Report): MonsterTreasure {
  const letters = /^(none|nil)$/i.test(text) ? [] : (text.toUpperCase().match(/[^\s,+()]+/g) ?? []).slice(0, 10);
  const kindOf = (letter: string): TreasureKind | undefined => ruleset.treasure.types.find(letter.toLowerCase())?.kind;
  const unknown = letters.find((letter) => kindOf(letter) === undefined);
  if (unknown !== undefined) {
    report('treasure', `${ruleset.id} has no treasure type ${quoted(unknown)}. Write letters from A to V, or None.`);
    return {};
  }
  return {
    carried: letters.filter((letter) => kindOf(letter) !== 'LAIR'),
    lair: letters.filter((letter) => kindOf(letter) === 'LAIR'),
  };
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
  const level = isWeak ? 0 : clamp(saveLevel + gained, 1, 100);
  return {
    hitDice: own.text,
    thac0: undefined,
    saves: undefined,
    saveAs: [saveClass, level],
    xp: monsterXp(ruleset, own),
  };
}

function complete(
  written: Omit<WrittenMonster, keyof Written>,
  { id, name, base, ruleset, report }: Making<Monster>,
): Monster {
  const {
    armorClass,
    ascendingArmorClass,
    hitDice = base?.hitDice ?? '1',
    thac0,
    attackBonus,
    attacks,
    otherAttacks,
    movement,
    numberAppearing,
    saveAs,
    treasure,
    alignment,
    powers = [],
    without = [],
    ...plain
  } = written;
  const inherited = { ...USUAL, armorClass: UNARMORED, ...base, ...byHitDice(ruleset, hitDice, base) };
  const numbers =
    typeof numberAppearing === 'string' ? { dungeon: numberAppearing, lair: numberAppearing } : numberAppearing;
  const monster: Monster = {
    ...inherited,
    ...(saveAs !== undefined && { saves: undefined }),
    ...definedFields({
      ...plain,
      ...(alignment !== undefined && { alignments: [alignment] }),
      armorClass: descending(['armorClass', armorClass], ['ascendingArmorClass', ascendingArmorClass], report),
      thac0: descending(['thac0', thac0], ['attackBonus', attackBonus], report),
      attacks: attacks && completeAttacks(attacks),
      otherAttacks: otherAttacks?.map((routine) => ({ ...routine, attacks: completeAttacks(routine.attacks) })),
      movement: typeof movement === 'number' ? { ...inherited.movement, walk: movement } : movement,
      saveAs: saveAs === undefined ? undefined : saveAsOf(saveAs, report),
      treasure: typeof treasure === 'string' ? treasureOf(ruleset, treasure, report) : treasure,
    }),
    id,
    name,
    numberAppearing: { ...inherited.numberAppearing, ...definedFields(numbers ?? {}) },
    powers: mergedPowers(base?.powers ?? [], powers.map(completePower), without, report),
  };
  check(ruleset, monster, powers.length, report);
  return monster;
}

function check(ruleset: Ruleset, monster: Monster, ownPowers: number, report: Report): void {
  for (const { path, message } of ownNameProblems(monster)) {
    const index = Number(/^powers\.(\d+)/.exec(path)?.[1] ?? -1);
    const inherited = index < ownPowers ? undefined : monster.powers?.[index]?.name;
    if (inherited === undefined) report(path, message);
    else
      report(
        'attacks',
        `${quoted(inherited)}, a power of its base, goes with an attack that it lacks. Keep that attack, or name the power in "without".`,
      );
  }
  const { spells, dragon, hitDice } = monster;
  if (spells !== undefined) checkSpellSlots(ruleset, spells.class, spells.slots, 'spells.slots', report);
  const { count } = parseHitDice(hitDice);
  if (dragon !== undefined && (count <= OLDEST_DRAGON || count > 100 - OLDEST_DRAGON)) {
    report(
      'hitDice',
      `Age moves a dragon’s Hit Dice by up to ${OLDEST_DRAGON}. Give it from ${OLDEST_DRAGON + 1} to ${100 - OLDEST_DRAGON}.`,
    );
  }
}

export const MONSTER_KIND: Kind<WrittenMonster, Monster> = {
  list: 'monsters',
  catalog: MONSTERS,
  schema: monsterDraftSchema,
  needs: [['armorClass', 'ascendingArmorClass'], ['hitDice']],
  ownFields: ['plural', 'family', 'sizeOf', 'borrowed'],
  standsAlone: true,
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
