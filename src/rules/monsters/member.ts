import { LIMITS } from '../../core/limits';
import { times } from '../../core/math';
import { spend, WORK } from '../../core/work';
import type { Dice } from '../../dice/dice';
import { spellsOfLevel } from '../characters/spells';
import { hitDiceOf, parseHitDice } from '../model/hit-dice';
import type { Ruleset } from '../model/ruleset';
import type { Monster } from '../model/schemas/monster';
import type { Member } from './combatant';
import { averageHitPoints, fixedHitPoints, rollHitPoints, rollMonsterHitPoints } from './statistics';

/** Hit Dice more or fewer than a dragon of average age has (ruling: dragon-age). */
export const OLDEST_DRAGON = 3;
const AGE_DICE = '2d4-5';
/** What a lair's hoard is multiplied by, from the youngest dragon to the oldest. */
const HOARD_BY_AGE = [0.25, 0.5, 0.5, 1, 1.5, 1.5, 2];

/** What the referee has settled about a dragon. The rest is rolled. */
export interface DragonRequest {
  readonly age?: number | undefined;
  readonly talks?: boolean | undefined;
  readonly asleep?: boolean | undefined;
}

export function unhurt(hitPoints: number): Pick<Member, 'hitPoints' | 'maxHitPoints'> {
  return { hitPoints, maxHitPoints: hitPoints };
}

export function rollMonsterSpells(
  ruleset: Ruleset,
  dice: Dice,
  { spells }: Pick<Monster, 'spells'>,
): Pick<Member, 'spells'> {
  if (spells === undefined) return {};
  const pick = (level: number): string =>
    dice.stream('spells').pick('spell', spellsOfLevel(ruleset, spells.class, level));
  return { spells: spells.slots.flatMap((count, level) => times(count, () => ({ spellId: pick(level) }))) };
}

/** Only a dragon that talks has its spells. Any other monster with spells always has them. */
export function rollTalks(dice: Dice, { dragon }: Monster, key: string): boolean {
  return dice.percent('talks', dragon?.talksPercent ?? 100, key);
}

function rollDragon(ruleset: Ruleset, dice: Dice, monster: Monster, key: string, given: DragonRequest): Member {
  const traits = dice.stream('dragon');
  const age = given.age ?? traits.roll('age', AGE_DICE, key);
  const talks = given.talks ?? rollTalks(traits, monster, key);
  const asleep = given.asleep ?? traits.percent('asleep', monster.dragon?.asleepPercent ?? 0, key);
  const usual = parseHitDice(monster.hitDice);
  const hitDice = hitDiceOf(usual.count + age, usual.modifier, usual.specials);
  const [saveClass, saveLevel] = monster.saveAs;
  return {
    key,
    monsterId: monster.id,
    ...unhurt(rollHitPoints(hitDice, dice, key)),
    ...(age !== 0 && { hitDice: hitDice.text, saveAs: { class: saveClass, level: saveLevel + age } }),
    ...(talks && rollMonsterSpells(ruleset, dice, monster)),
    ...(asleep && { conditions: [{ kind: 'DOZING' }] }),
  };
}

/** One of the rank and file. */
export function rollMember(
  ruleset: Ruleset,
  dice: Dice,
  monster: Monster,
  key: string,
  dragon: DragonRequest = {},
): Member {
  if (monster.dragon !== undefined) return rollDragon(ruleset, dice, monster, key, dragon);
  const hitPoints = rollMonsterHitPoints(monster, dice, key);
  return { key, monsterId: monster.id, ...unhurt(hitPoints), ...rollMonsterSpells(ruleset, dice, monster) };
}

/** Rank and file with no dice rolled: average hit points, and no spells. Their keys are added to `taken`. */
export function averageMembers(monster: Monster, count: number, taken: Set<string>): Member[] {
  spend(count * WORK.effect);
  const hitDice = parseHitDice(monster.hitDice);
  const hitPoints = unhurt(fixedHitPoints(monster, hitDice) ?? averageHitPoints(hitDice));
  const keyFor = (number: number): string => `${monster.id}-${number}`.slice(-LIMITS.keyLength);
  let number = 1;
  return times(count, () => {
    while (taken.has(keyFor(number))) number++;
    const key = keyFor(number);
    taken.add(key);
    return { key, monsterId: monster.id, ...hitPoints };
  });
}

export function dragonAge(monster: Monster, member: Member): number {
  if (monster.dragon === undefined || member.hitDice === undefined) return 0;
  return Math.round(parseHitDice(member.hitDice).count - parseHitDice(monster.hitDice).count);
}

/** The oldest dragon in a lair settles the size of its hoard. Any other monster's is whole. */
export function hoardScale(monster: Monster, members: readonly Member[]): number {
  const oldest = Math.max(...members.map((member) => dragonAge(monster, member)));
  return HOARD_BY_AGE[oldest + OLDEST_DRAGON] ?? 1;
}
